"""What one run of the installed command costs."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from time import perf_counter
from typing import IO, NamedTuple

PRESTART = Path(sysconfig.get_path("scripts"), "prestart")
SETS = Path(__file__).parents[2] / "corpus/sets"
OSHA_SAMPLES = Path(__file__).parents[2] / "corpus/samples/osha"


class Cost(NamedTuple):
    elapsed: float
    # Of all its processes together. Other work on the machine moves it less than it does the elapsed time.
    cpu: float
    # Of the largest of its processes.
    megabytes: float

    @property
    def when_idle(self) -> float:
        """The most seconds that it would take on an idle machine."""
        return min(self.elapsed, self.cpu)


def cost_of(*command: object, output: IO[str] | None = None) -> Cost:
    """A command that could not run, or that complained, is never timed as a fast one."""
    words, began = [*map(str, command)], perf_counter()
    with subprocess.Popen(words, stdout=output or subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        complaint = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    # `check` exits 1 for a held package. For any other command, 1 means that it found a fault.
    if os.waitstatus_to_exitcode(status) not in ((0, 1) if "check" in words else (0,)) or complaint:
        raise SystemExit(f"{' '.join(words)} failed: {complaint}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)
