"""Each call runs in a fresh process, within its limits. Functions of the standard library stand in for a reader."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from prestart.extract.files.child_process import TimedOut, run_in_child
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_PDF_MEMORY_BYTES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a fork server and a limit on memory.")


def test_one_call_leaves_nothing_for_the_next():
    before = run_in_child("sys", "getrecursionlimit")
    run_in_child("sys", "setrecursionlimit", before + 1)
    assert run_in_child("sys", "getrecursionlimit") == before


def test_calls_from_several_threads_each_get_their_own_reply():
    with ThreadPoolExecutor(3) as pool:
        assert [*pool.map(lambda number: run_in_child("builtins", "abs", -number), range(12))] == [*range(12)]


def test_what_a_library_prints_is_no_part_of_the_reply():
    assert run_in_child("os", "write", 1, b"warning") == len(b"warning")


def test_a_call_that_is_stuck_in_c_is_stopped_and_the_next_is_answered():
    with pytest.raises(TimedOut, match=r"limit of 0\.01 seconds"):
        run_in_child("builtins", "sum", range(10**12), seconds=0.01)
    assert run_in_child("builtins", "sum", range(4)) == 6


def test_an_exception_or_an_exit_is_an_input_error_and_the_next_call_is_answered():
    with pytest.raises(InputError, match="FileNotFoundError"):
        run_in_child("os", "stat", "")
    for status in (7, 0):
        with pytest.raises(InputError, match=f"status {status}"):
            run_in_child("os", "_exit", status)
    assert run_in_child("os", "getpid") != os.getpid()


@on_linux
def test_memory_is_bounded():
    with pytest.raises(InputError, match="MemoryError"):
        run_in_child("builtins", "bytearray", MAX_PDF_MEMORY_BYTES)


@on_linux
def test_the_server_is_kept_and_one_that_was_killed_is_replaced():
    server = run_in_child("os", "getppid")
    assert run_in_child("os", "getppid") == server != os.getpid()
    os.kill(server, signal.SIGKILL)
    os.waitid(os.P_PID, server, os.WEXITED | os.WNOWAIT)
    assert run_in_child("os", "getppid") != server


def test_a_reply_can_only_be_data():
    with pytest.raises(InputError, match="the library that opens it stopped"):
        run_in_child("builtins", "eval", "print")


@on_linux
def test_a_server_that_hangs_is_stopped_and_the_next_call_is_answered():
    server = run_in_child("os", "getppid")
    os.killpg(server, signal.SIGSTOP)
    with pytest.raises(TimedOut):
        run_in_child("os", "getppid", seconds=0.01)
    assert run_in_child("os", "getppid") != server


@on_linux
def test_a_forked_worker_has_a_server_of_its_own():
    server = run_in_child("os", "getppid")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(run_in_child, ("os", "getppid")) != server
    assert run_in_child("os", "getppid") == server


@on_linux
@pytest.mark.parametrize(
    "call",
    ["work()", "import threading; threading.Thread(target=work, daemon=True).start(); threading.Event().wait()"],
    ids=["main thread", "other thread"],
)
def test_ctrl_c_leaves_no_child_at_work(call, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    stuck = f"import time; held = open({str(pipe)!r}, 'w'); time.sleep(30); held.write('still at work'); held.flush()"
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from prestart.extract.files.child_process import run_in_child;"
        f"work = lambda: run_in_child('builtins', 'exec', {stuck!r}); {call}"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.DEVNULL) as caller, pipe.open() as child:
        caller.send_signal(signal.SIGINT)
        assert child.read() == ""
    assert caller.returncode == -signal.SIGINT
