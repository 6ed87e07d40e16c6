"""Questions of a log of decisions that were each really made, from a cold start."""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from eval.benchmarks.log import gold_readings
from eval.benchmarks.timing import PRESTART, SETS, cost_of
from prestart.api import Checker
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
    readings = gold_readings(folder)
    for number, (record, text) in enumerate(islice(cycle(readings), count)):
        later = timedelta(days=number // len(readings))
        start = checker.start_of(record.work_start) + later + timedelta(seconds=number % 600)
        for moment in [start + timedelta(minutes=1)] * (number % _MOVED == 0) + [start]:
            own = {"id": f"PK-{number:06}", "work_start": spell_time(moment)}
            document = _postponed(text, later).encode()
            yield check_draft(checker, checker.check_bytes(record.model_copy(update=own), document))


def _postponed(text: str, by: timedelta) -> str:
    return _DAY.sub(lambda day: str(date.fromisoformat(day[0]) + by), text)


def _cost(question: str, log: Path) -> tuple[float, str]:
    with TemporaryFile("w+") as output:
        cost = cost_of(PRESTART, "query", question, "--log", log, "--format", "json", output=output)
        output.seek(0)
        answer = json.load(output)
    counts = f"{len(answer['answers']):,} rows from {answer['covered']['asked']:,} decisions"
    return cost.when_idle, f"{question}: {cost.cpu:.1f} s of CPU ({cost.elapsed:.1f} s elapsed), {counts}"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheme", choices=["osha", "worksafe"], default="osha")
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="make the log here, or use it if it is there")
    arguments = parser.parse_args(argv)
    checker, status = Checker(scheme=arguments.scheme, engine="compiled"), 0
    with TemporaryDirectory() as folder:
        path = arguments.keep or Path(folder, "decisions.log")
        if not path.exists():
            with DecisionLog(path, create=True) as log:
                waiting = decisions(checker, SETS / f"{arguments.scheme}-forms", arguments.decisions)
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
