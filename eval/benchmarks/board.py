"""How long forty taught permits take to reach the board: `python -m eval.benchmarks.board [ENGINE]`."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import httpx

from eval.benchmarks.turnaround import write_turnaround
from prestart.engine.backends.choice import DEFAULT_ENGINE

PERMITS, RUNS, MOST_SECONDS = 40, 5, 2.0


def _cpu_seconds(process: int) -> float:
    """Not a number on a system with no /proc."""
    stat = Path(f"/proc/{process}/stat")
    if not stat.exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _drop(web: httpx.Client, folder: Path) -> None:
    files = [("file", (path.name, path.read_bytes())) for path in (folder / "desk.csv", *folder.glob("*.txt"))]
    page = web.post("/board", files=files).raise_for_status().text
    while "data-busy" in page:
        sleep(0.5)
        # As the page itself does.
        state = web.get("/board/state").json()["state"]
        if f'data-state="{state}"' not in page:
            page = web.get("/board?day=all").text
    shown = sum(f">{path.stem}</a>" in page for path in folder.glob("*.txt"))
    if shown != PERMITS or "NOT CHECKED" in page or "Teach this form" in page:
        raise SystemExit("not every permit reached the board as a copy of a taught form")


def _timed(engine: str) -> tuple[float, float]:
    """Elapsed, and the server's CPU: from the first upload to a new desk, to the last byte of the board."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_turnaround(folder, PERMITS)
        command = [str(Path(sysconfig.get_path("scripts"), "prestart")), "serve", "--port", "0", "--engine", engine]
        command += ["--site", str(folder / "site.yaml"), "--log", str(folder / "decisions.log")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+", server.stdout.readline())[0]
                with httpx.Client(base_url=address, follow_redirects=True, timeout=120, trust_env=False) as web:
                    # As its user would. The front page shows the samples, so the scheme has been run before.
                    web.get("/").raise_for_status()
                    elapsed, cpu = perf_counter(), _cpu_seconds(server.pid)
                    _drop(web, folder)
                    return perf_counter() - elapsed, _cpu_seconds(server.pid) - cpu
            finally:
                server.send_signal(signal.SIGTERM)


def main(engine: str = DEFAULT_ENGINE) -> int:
    elapsed, cpu = map(median, zip(*(_timed(engine) for _ in range(RUNS)), strict=True))
    print(f"{PERMITS} taught osha permits on {engine}, median of {RUNS} new servers, load {os.getloadavg()[0]:.1f}")
    print(f"uploaded, checked, compared, logged and shown: {elapsed:.2f} s elapsed, {cpu:.2f} s CPU")
    print(f"The target is {MOST_SECONDS:.0f} s elapsed: {'met' if elapsed < MOST_SECONDS else 'MISSED'}.")
    return int(elapsed >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
