"""How long forty taught permits take to reach the board, on each engine."""

import re
import signal
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import httpx

from eval.benchmarks.timing import PRESTART
from eval.benchmarks.turnaround import write_turnaround
from prestart.engine.backends.choice import ENGINES

PERMITS, RUNS, MOST_SECONDS = 40, 5, 2


def _drop(web: httpx.Client, folder: Path) -> None:
    files = [("file", (path.name, path.read_bytes())) for path in (folder / "desk.csv", *folder.glob("*.txt"))]
    page = web.post("/board", files=files).raise_for_status().text
    while "data-busy" in page:
        # As the page itself does.
        sleep(0.5)
        state = web.get("/board/state").json()["state"]
        if f'data-state="{state}"' not in page:
            page = web.get("/board?day=all").text
    shown = sum(f">{path.stem}</a>" in page for path in folder.glob("*.txt"))
    if shown != PERMITS or "NOT CHECKED" in page or "Teach this form" in page:
        raise SystemExit("not every permit reached the board as a copy of a taught form")


def timed(engine: str) -> float:
    """Seconds from the first upload to a new desk, to the last byte of the board."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_turnaround(folder, PERMITS)
        command = [str(PRESTART), "serve", "--port", "0", "--engine", engine]
        command += ["--site", str(folder / "site.yaml"), "--log", str(folder / "decisions.log")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+", server.stdout.readline())[0]
                with httpx.Client(base_url=address, follow_redirects=True, timeout=120, trust_env=False) as web:
                    # As its user would. The front page shows the samples, so the scheme has been run before.
                    web.get("/").raise_for_status()
                    began = perf_counter()
                    _drop(web, folder)
                    return perf_counter() - began
            finally:
                server.send_signal(signal.SIGTERM)


def main() -> int:
    print(f"{PERMITS} taught osha permits uploaded, checked, compared, logged and shown: median of {RUNS} new servers")
    times = {engine: median(timed(engine) for _ in range(RUNS)) for engine in ENGINES}
    for engine, seconds in times.items():
        print(f"{engine}: {seconds:.2f} s" + f": OVER the limit of {MOST_SECONDS} s" * (seconds >= MOST_SECONDS))
    return int(max(times.values()) >= MOST_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
