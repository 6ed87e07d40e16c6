"""Tries corrupted inputs on one target, and keeps the shortest that shows each crash."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from fuzzing.mutations import corrupted
from fuzzing.targets import Seed
from prestart.facts.crashes import contained, fingerprint
from prestart.facts.errors import PrestartError
from support.crashes import crashes_seen


class TooSlow(BaseException):
    """No Exception, so that a parser's own handlers let it by."""


class Finding(NamedTuple):
    seed: Seed
    data: bytes
    error: BaseException


@contextmanager
def _within(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise TooSlow

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


@dataclass
class Search:
    seeds: list[Seed]
    # The CPU time after which one input counts as a hang. 0 is no limit.
    seconds_each: float = 0
    tried: int = 0
    # Those that raised no error. With few of them, only the first checks of a parser are being tried.
    accepted: int = 0
    findings: dict[str, Finding] = field(default_factory=dict)

    def run(self, examples: int, random_seed: int, deadline: float = float("inf")) -> None:
        @seed(random_seed)
        @settings(
            max_examples=examples,
            phases=[Phase.generate],
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.data())
        def each(data: st.DataObject) -> None:
            chosen = self.seeds[data.draw(st.integers(0, len(self.seeds) - 1))]
            text = data.draw(corrupted(chosen.text))
            if monotonic() < deadline:
                self.attempt(chosen, text)

        each()

    def attempt(self, chosen: Seed, data: bytes) -> None:
        self.tried += 1
        with (
            TemporaryDirectory() as folder,
            crashes_seen() as crashes,
            suppress(PrestartError),
            contained(chosen.name),
            _within(self.seconds_each),
        ):
            chosen.use(data, Path(folder))
            self.accepted += 1
        for error in crashes:
            known = self.findings.get(fingerprint(error))
            if known is None or len(data) < len(known.data):
                self.findings[fingerprint(error)] = Finding(chosen, data, error)
