"""A fault in prestart itself, as the error of whatever was being worked on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb

from prestart.facts.errors import PrestartError

# Has each crash's traceback, at the level DEBUG.
CRASH_LOG = logging.getLogger("prestart.crash")
TRACEBACK_VARIABLE = "PRESTART_TRACEBACK"


class Crash(PrestartError):
    """Nothing that the user did is known to be wrong."""


@contextmanager
def contained(subject: object) -> Iterator[None]:
    """Turns all but a PrestartError or an interrupt into a Crash: even a library's panic, or its call to exit."""
    try:
        yield
    except (PrestartError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:
        raise crash_of(subject, error) from error


def crash_of(subject: object, error: BaseException) -> Crash:
    """The message leaves out the exception's own text, which could put a key in a decision log for good."""
    CRASH_LOG.debug("%s", subject, exc_info=error)
    return Crash(
        f"{subject}: prestart failed, through a fault of its own ({fingerprint(error)}). "
        f"Set {TRACEBACK_VARIABLE}=1 to see the traceback"
    )


def fingerprint(error: BaseException) -> str:
    """Its type, and the last line of prestart's that it passed."""
    places = [
        f" at {Path(frame.f_code.co_filename).name}:{line}"
        for frame, line in walk_tb(error.__traceback__)
        if (module := frame.f_globals.get("__name__", "")).startswith("prestart.") and module != __name__
    ]
    return type(error).__name__ + "".join(places[-1:])
