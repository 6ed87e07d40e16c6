"""Runs a function in a child process, the one way to bound the time and memory that a small file can ask for.

Starting Python and importing a PDF library costs more than most files do. So on Linux a fork server imports the module
once, and forks a fresh child for each call. The server itself never reads a request, so no file can affect the next.

The fork server of multiprocessing will not do. It runs the user's main script again, and a forked worker cannot use it.
"""

import atexit
import faulthandler
import gc
import os
import pickle
import signal
import sys
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from subprocess import DEVNULL, PIPE, Popen
from threading import Timer
from time import monotonic
from typing import IO, Any

from prestart.extract.files.transcript import Piece, Placed, Transcript
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PDF_MEMORY_BYTES, MAX_PDF_SECONDS

# On macOS, a process that has loaded the system's graphics libraries cannot fork safely.
_FORKS = sys.platform == "linux"
_MOST_IDLE = 4
# The exit status of a child that replied. It is not 0, with which a library may exit.
_REPLIED = 100
_REPLY_CLASSES = {(it.__module__, it.__name__): it for it in (InputError, Piece, Placed, Transcript)}
# Both are by the process that started the servers, since a fork of it must neither use nor stop them.
_running: dict[int, set[Popen[bytes]]] = defaultdict(set)
_idle: dict[tuple[int, str], list[Popen[bytes]]] = defaultdict(list)


class TimedOut(InputError):
    """On a machine that is less busy, the same file might open."""


class _ReplyUnpickler(pickle.Unpickler):
    """The child has read a stranger's file, so its reply may only be data."""

    def find_class(self, module: str, name: str) -> type:
        if (module, name) not in _REPLY_CLASSES:
            raise pickle.UnpicklingError(f"a reply cannot hold {module}.{name}")
        return _REPLY_CLASSES[module, name]


def run_in_child(module: str, function: str, *arguments: object, seconds: float | None = None) -> Any:
    """What the function returns, which must be built-in data or a Transcript. Any failure of it is an InputError.

    The function is named, so that the caller need not import it.
    """
    seconds = seconds or MAX_PDF_SECONDS
    idle = _idle[os.getpid(), module]
    server, deadline = _live_server(module, idle), monotonic() + seconds
    assert server.stdin and server.stdout
    timer, can_serve_again = Timer(seconds, _kill, [server]), False
    timer.daemon = True
    timer.start()
    try:
        pickle.dump((function, arguments, seconds), server.stdin)
        server.stdin.flush()
        reply = _ReplyUnpickler(server.stdout).load()
        can_serve_again = _FORKS and len(idle) < _MOST_IDLE
    # A reply that is cut short or garbled raises whatever it happens to.
    except Exception as error:
        if monotonic() >= deadline:
            raise TimedOut(f"it takes longer to open than the limit of {seconds} seconds") from error
        _stop(server)
        raise InputError(f"the library that opens it stopped (status {server.returncode})") from error
    finally:
        timer.cancel()
        # The caller may fork next, which is safe only with no other thread.
        timer.join()
        if can_serve_again and monotonic() < deadline:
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
    command = [sys.executable, "-P", "-m", __name__, module]
    # In a session of its own, it can be killed together with its child. Nor does Ctrl-C pass for a damaged file.
    server = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=_FORKS)
    _running[os.getpid()].add(server)
    return server


def _kill(server: Popen[bytes]) -> None:
    if server in _running[os.getpid()]:
        with suppress(OSError):
            if _FORKS:
                os.killpg(server.pid, signal.SIGKILL)
            else:
                server.kill()


def _stop(server: Popen[bytes]) -> None:
    # Leaving the block closes its pipes and waits for it.
    with suppress(OSError), server:
        _kill(server)
        _running[os.getpid()].discard(server)


@atexit.register
def _stop_all() -> None:
    """If we are killed instead, a child that waits ends as its pipe is closed, and one at work at its time limit."""
    for server in [*_running[os.getpid()]]:
        _stop(server)


def _serve(module: str) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    # Nothing that a library prints may get into a reply.
    os.dup2(2, 1)
    # The child tries again, and reports it.
    with suppress(Exception):
        import_module(module)
    gc.freeze()
    while _FORKS and (child := os.fork()):
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != _REPLIED:
            # The caller learns of a child's death by the end of the pipe.
            os._exit(abs(status))
    _answer(module, replies)
    os._exit(_REPLIED)


def _answer(module: str, replies: IO[bytes]) -> None:
    function, arguments, seconds = pickle.load(sys.stdin.buffer)
    # In case the caller is killed. This watchdog ends the process even while a library's C code is running.
    faulthandler.dump_traceback_later(seconds, exit=True)
    _limit_memory()
    try:
        reply = pickle.dumps(getattr(import_module(module), function)(*arguments))
    except InputError as error:
        reply = pickle.dumps(InputError(str(error)))
    except Exception as error:
        reply = pickle.dumps(InputError(f"the library that opens it stopped ({repr(error)[:200]})"))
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
