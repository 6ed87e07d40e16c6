"""The rate limit on wrong passwords and tokens."""

import math
import threading
from collections.abc import Hashable, Mapping
from time import monotonic

from prestart.facts.errors import PrestartError
from prestart.facts.plurals import counted

WINDOW_SECONDS = 300


class TooManyTries(PrestartError):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        minutes = math.ceil(seconds / 60)
        super().__init__(f"too many wrong tries: try again in {counted(minutes, 'minute')}")


class RateLimiter:
    """A try that is refused is not counted, so every wait ends by itself."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # For each thing that is counted, such as an address: its tries, oldest first, and when each is forgotten.
        self._counts: dict[Hashable, dict[Hashable, float]] = {}

    def begin(self, limits: Mapping[Hashable, int], attempt: Hashable) -> None:
        """Counts a try as wrong until it is forgiven, so that many at once cannot pass the limit."""
        with self._lock:
            now = monotonic()
            self._forget(now)
            full = [tries for key, most in limits.items() if len(tries := self._counts.get(key, {})) >= most]
            if full:
                raise TooManyTries(max(min(tries.values()) for tries in full) - now)
            for key in limits:
                self._counts.setdefault(key, {}).setdefault(attempt, now + WINDOW_SECONDS)

    def forgive(self, limits: Mapping[Hashable, int], attempt: Hashable) -> None:
        with self._lock:
            for key in limits:
                self._counts.get(key, {}).pop(attempt, None)

    def _forget(self, now: float) -> None:
        for key, tries in [*self._counts.items()]:
            self._counts[key] = {attempt: until for attempt, until in tries.items() if until > now}
            if not self._counts[key]:
                del self._counts[key]
