"""The pages of a PDF, a scan or a photograph, as JPEGs that we render. A user's own file is never served as one."""

import threading
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from pathlib import PurePath
from time import monotonic
from typing import Any, NamedTuple

from prestart.extract.files.child_process import TimedOut, run_in_child
from prestart.extract.files.formats import is_pdf, is_picture
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.log.entry import digest_of

MAX_SECONDS = 20
# A machine that was only busy gets another try, but not at each view.
_RETRY_SECONDS = 300
_FRAMES = 0
_AT_ONCE = threading.Semaphore(2)
_CACHE_LOCK = threading.Lock()


class Frame(NamedTuple):
    """What a page's picture shows, in the units of a span's `rect`."""

    left: float
    top: float
    width: float
    height: float


@dataclass
class _Cached:
    lock: threading.Lock = field(default_factory=threading.Lock)
    result: Any = None
    expires: float = -inf


def frames_of(data: bytes, name: str = "page.pdf") -> tuple[Frame, ...]:
    """One for each page. A file that is read as another kind has none, and nor has one that does not open."""
    if len(data) > MAX_FILE_BYTES or not (is_picture(data) or is_pdf(data, PurePath(name).suffix.lower())):
        return ()
    frames = (Frame(*(round(edge, 1) for edge in each)) for each in _rendered(data, _FRAMES) or ())
    return tuple(frames)


def picture_of(data: bytes, number: int) -> bytes:
    """A JPEG of the page with this number, counted from 1."""
    if not 0 < number <= len(frames_of(data)):
        raise InputError(f"it has no page {number} that can be shown")
    picture: bytes | None = _rendered(data, number)
    if not picture:
        raise InputError(f"page {number} is damaged, or takes more than {MAX_SECONDS} seconds to draw")
    return picture


def _rendered(data: bytes, number: int) -> Any:
    """None if it cannot be rendered. Those who ask at the same time share one run."""
    with _CACHE_LOCK:
        cached = _cache_entry(digest_of(data), number)
    with cached.lock:
        if monotonic() > cached.expires:
            call = ("jpeg", data, number) if number else ("frames", data)
            try:
                with _AT_ONCE:
                    cached.result = run_in_child("prestart.web.page_renderer", *call, seconds=MAX_SECONDS)
                cached.expires = inf
            except (InputError, OSError) as error:
                cached.expires = monotonic() + _RETRY_SECONDS if isinstance(error, TimedOut | OSError) else inf
        return cached.result


@lru_cache(maxsize=128)
def _cache_entry(digest: str, number: int) -> _Cached:
    """By digest, so that the files themselves are not kept."""
    return _Cached()
