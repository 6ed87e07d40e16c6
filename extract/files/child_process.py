"""Runs a function in a child process, the one way to bound the time and memory that a small file can ask for.

Starting Python and importing a PDF library costs more than most files do. So on Linux a fork server imports the module
once, and forks a fresh child for each call. The server itself never reads a request, so no file can affect the next.
"""

import atexit
import faulthandler
import gc
import os
import pickle
import sys
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from subprocess import DEVNULL, PIPE, Popen
from time import monotonic
from typing import IO, Any

from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PDF_MEMORY_BYTES, MAX_PDF_SECONDS

# On macOS, a process that has loaded the system's graphics libraries cannot fork safely.
_FORKS = sys.platform == "linux"
_MOST_IDLE = 4
# By module, and by the process that started them: a fork of it must not share their pipes.
_idle: dict[tuple[str, int], list[Popen[bytes]]] = defaultdict(list)


class TimedOut(InputError):
    """On a machine that is less busy, the same file might open."""


def run_in_child(module: str, function: str, *arguments: object, seconds: float | None = None) -> Any:
    """What the function returns. Any failure is an InputError. It is named, so the caller need not import it."""
    seconds = seconds or MAX_PDF_SECONDS
    idle = _idle[module, os.getpid()]
    server, began = _live_server(module, idle), monotonic()
    assert server.stdin and server.stdout
    try:
        pickle.dump((function, arguments, seconds), server.stdin)
        server.stdin.flush()
        reply = pickle.load(server.stdout)
    except (EOFError, OSError, pickle.UnpicklingError) as error:
        _stop(server)
        if monotonic() - began >= seconds:
            raise TimedOut(f"it takes longer to open than the limit of {seconds} seconds") from error
        raise InputError(f"the library that opens it stopped (status {server.returncode})") from error
    except BaseException:
        _stop(server)
        raise
    if _FORKS and len(idle) < _MOST_IDLE:
        idle.append(server)
    else:
        _stop(server)
    if isinstance(reply, InputError):
        raise reply
    return reply


def _live_server(module: str, idle: list[Popen[bytes]]) -> Popen[bytes]:
    with suppress(IndexError):
        while (server := idle.pop()).poll() is not None:
            _stop(server)
        return server
    # -P keeps the working folder, where packages arrive, off the import path.
    return Popen([sys.executable, "-P", "-m", __name__, module], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)


def _stop(server: Popen[bytes]) -> None:
    """A child that waits for a request ends as its pipe is closed, and one at work ends at its time limit."""
    with suppress(OSError), server:
        server.kill()


@atexit.register
def _stop_idle() -> None:
    for (_, owner), servers in _idle.items():
        while servers and owner == os.getpid():
            _stop(servers.pop())


def _serve(module: str) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    # Nothing that a library prints may get into a reply.
    os.dup2(2, 1)
    # The child tries again, and reports it.
    with suppress(ImportError):
        import_module(module)
    gc.freeze()
    while _FORKS and (child := os.fork()):
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            # The caller learns of a child's death by the end of the pipe.
            os._exit(abs(status))
    _answer(module, replies)
    os._exit(0)


def _answer(module: str, replies: IO[bytes]) -> None:
    function, arguments, seconds = pickle.load(sys.stdin.buffer)
    # Its watchdog thread ends the process even while a library's C code is running.
    faulthandler.dump_traceback_later(seconds, exit=True)
    _limit_memory()
    try:
        reply = pickle.dumps(getattr(import_module(module), function)(*arguments))
    except InputError as error:
        reply = pickle.dumps(error)
    except Exception as error:
        reply = pickle.dumps(InputError(f"the library that opens it stopped ({repr(error)[:200]})"))
    faulthandler.cancel_dump_traceback_later()
    replies.write(reply)
    replies.flush()


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses it, as does a system whose own limit is lower.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_PDF_MEMORY_BYTES, MAX_PDF_MEMORY_BYTES))


if __name__ == "__main__":
    _serve(sys.argv[1])
