"""`make bench-log`, second part: questions of a log of decisions that were each really made, from a cold start."""

import argparse
import json
import re
import subprocess
import sysconfig
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory
from time import perf_counter

from prestart.api import Checker
from prestart.facts.desk import read_desk
from prestart.facts.values import spell_time
from prestart.log.entry import Draft
from prestart.log.record import check_draft
from prestart.log.store import DecisionLog
from prestart.rules.questions import load_questions, question_files

LIMIT_SECONDS = 10
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_AT_A_TIME = 200
# One in so many is checked twice, the first time for a start that is then moved.
_MOVED = 10
# The last needs nearly every clause of a scheme, and the wording of messages.
_TYPED = ("verdict(Control, _, expired)", "to_do(Control, _, Who, What)")


def decisions(checker: Checker, folder: Path, count: int) -> Iterator[Draft]:
    """A set's gold readings, each round of them a day later. No two have the same document, start or facts."""
    lines = map(json.loads, (folder / "gold.jsonl").read_text(encoding="utf-8").splitlines())
    readings = {gold["id"]: json.dumps(gold["reading"], indent=1) for gold in lines}
    records = read_desk(folder / "desk.csv")
    for number, record in enumerate(islice(cycle(records), count)):
        later = timedelta(days=number // len(records))
        start = checker.start_of(record.work_start) + later + timedelta(seconds=number % 600)
        for moment in [start + timedelta(minutes=1)] * (number % _MOVED == 0) + [start]:
            own = {"id": f"PK-{number:06}", "file": Path("reading.json"), "work_start": spell_time(moment)}
            document = _postponed(readings[record.id], later).encode()
            yield check_draft(checker, checker.check_bytes(record.model_copy(update=own), document))


def _postponed(text: str, by: timedelta) -> str:
    return _DAY.sub(lambda day: str(date.fromisoformat(day[0]) + by), text)


def _cost(question: str, log: Path) -> tuple[float, str]:
    command = [str(Path(sysconfig.get_path("scripts"), "prestart")), "query", question, "--log", str(log)]
    began, before = perf_counter(), sum(getrusage(RUSAGE_CHILDREN)[:2])
    done = subprocess.run([*command, "--format", "json"], stdout=subprocess.PIPE, check=True)
    cpu, elapsed = sum(getrusage(RUSAGE_CHILDREN)[:2]) - before, perf_counter() - began
    answer = json.loads(done.stdout)
    counts = f"{len(answer['answers']):,} rows from {answer['covered']['asked']:,} decisions"
    # On busy cores, its CPU time is the most that it would take on idle ones.
    return min(cpu, elapsed), f"{question}: {cpu:.1f} s of CPU ({elapsed:.1f} s elapsed), {counts}"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scheme")
    parser.add_argument("set", type=Path, help="a folder with a desk.csv and gold readings")
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="make the log here, or use it if it is there")
    arguments = parser.parse_args(argv)
    checker, status = Checker(scheme=arguments.scheme, engine="compiled"), 0
    with TemporaryDirectory() as folder:
        path = arguments.keep or Path(folder, "decisions.log")
        if not path.exists():
            with DecisionLog(path, create=True) as log:
                waiting = decisions(checker, arguments.set, arguments.decisions)
                while log.append_all([*islice(waiting, _AT_A_TIME)]):
                    pass
        print(f"{arguments.scheme}: {path.stat().st_size / 1e6:.0f} MB", flush=True)
        for question in (*load_questions(question_files(checker.scheme_texts, None)), *_TYPED):
            seconds, line = _cost(question, path)
            print(line if seconds < LIMIT_SECONDS else f"{line}: OVER the limit of {LIMIT_SECONDS} s", flush=True)
            status |= seconds >= LIMIT_SECONDS
    return status


if __name__ == "__main__":
    raise SystemExit(main())
