"""The pages of a PDF, a scan or a photograph, as pictures that we drew. A user's own file is never served as one."""

import json
import subprocess
import sys
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from time import monotonic
from typing import NamedTuple

from prestart.extract.files.convert import is_picture
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.log.entry import digest_of

MAX_SECONDS = 20
_KEPT = 128
# A machine that was only busy gets another try, but not at each view.
_RETRY_SECONDS = 300
_FRAMES = 0
_AT_ONCE = threading.Semaphore(2)
_CLAIMING = threading.Lock()


class Frame(NamedTuple):
    """What a page's picture shows, in the units of a span's `rect`."""

    left: float
    top: float
    width: float
    height: float


@dataclass
class _Place:
    answer: Future[bytes] = field(default_factory=Future)
    good_until: float = inf


def frames_of(data: bytes) -> tuple[Frame, ...]:
    """One for each page. A file of another kind has none, and nor has one that does not open."""
    if len(data) > MAX_FILE_BYTES or not (is_picture(data) or b"%PDF-" in data[:1024]):
        return ()
    frames = (Frame(*(round(edge, 1) for edge in each)) for each in json.loads(_answer(data, _FRAMES) or "[]"))
    return tuple(frames)


def picture_of(data: bytes, number: int) -> bytes:
    """A JPEG of the page with this number, counted from 1."""
    if not 0 < number <= len(frames_of(data)):
        raise InputError(f"it has no page {number} that can be shown")
    if not (picture := _answer(data, number)):
        raise InputError(f"page {number} is damaged, or takes more than {MAX_SECONDS} seconds to draw")
    return picture


def _answer(data: bytes, number: int) -> bytes:
    """Empty if there is none. Those who ask at the same time share one."""
    with _CLAIMING:
        place = _place_for(digest_of(data), number)
        if monotonic() > place.good_until:
            place.answer, place.good_until = Future(), inf
        answer = place.answer
        is_ours = not (answer.running() or answer.done()) and answer.set_running_or_notify_cancel()
    if is_ours:
        # -P keeps the working folder, where packages arrive, off the import path.
        command = [sys.executable, "-P", "-m", "prestart.web.page_renderer", str(number)]
        try:
            with _AT_ONCE:
                done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
            answer.set_result(b"" if done.returncode else done.stdout)
        except (subprocess.TimeoutExpired, OSError):
            place.good_until = monotonic() + _RETRY_SECONDS
            answer.set_result(b"")
    return answer.result()


@lru_cache(maxsize=_KEPT)
def _place_for(digest: str, number: int) -> _Place:
    """By digest, so that the files themselves are not kept."""
    return _Place()
