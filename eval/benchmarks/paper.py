"""Checks simulated scans and photographs against their typed copies."""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from eval.benchmarks.forms import teach_and_approve
from prestart.api import Checker
from prestart.corpus.paper.camera import photograph, scan
from prestart.corpus.paper.forms import HAND, NAMES, START, Form, add_note
from prestart.engine.report import Report
from prestart.rules.scheme import SATISFIED

_LEAST_EQUAL, _MOST_SECONDS = 0.95, 5
_STRAY = "ink outside every slot"


def teach_invented(name: str, forms: Path) -> None:
    """From its blank and three clean copies, and approved as drafted."""
    form = Form(name)
    with TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{number}.pdf") for number in range(4)]
        for number, file in enumerate(files):
            file.write_bytes(form.typed(form.entries(Random(number)) if number else {}))
        teach_and_approve(forms / name, files[0], files[1:])


def _try(
    name: str, number: int, random: Random, checker: Checker, folder: Path, hand: Path
) -> tuple[Counter[str], float]:
    """With the CPU that a page took."""
    form = Form(name)
    is_by_hand, is_scan, is_folded, has_note = number % 2 == 1, number % 4 > 1, number % 3 == 0, number % 5 < 2
    entries = form.entries(random) | (random.choice(form.faults) if random.random() < 0.5 else {})
    pages = form.written(entries, random, hand) if is_by_hand else form.printed(entries)
    if has_note:
        add_note(random.choice(pages), random, hand)
    random.shuffle(pages)
    (paper := folder / f"{name}-{number}").mkdir()
    if is_scan:
        (paper / "scan.pdf").write_bytes(scan(pages, random, is_folded=is_folded, turns=random.choice((0, 2))))
    for at, page in enumerate([] if is_scan else pages):
        (paper / f"{at}.jpg").write_bytes(photograph(page, random, is_folded=is_folded, turns=random.randrange(4)))
    (typed := paper.with_suffix(".pdf")).write_bytes(form.typed(entries))
    began = sum(os.times()[:4])
    report = checker.check(paper, START)
    seconds = (sum(os.times()[:4]) - began) / len(pages)
    as_typed = checker.check(typed, START)
    wanted, got = _verdicts(as_typed), _verdicts(report)
    rows = wanted.keys() | got.keys()
    others = [it.reason for it in report.reading.doubts if not it.unconfirmed and not it.breach]
    is_noted = any(_STRAY in reason for reason in others)
    counts = {
        "copies": 1,
        "pages": len(pages),
        "rows": len(rows),
        "equal": sum(wanted.get(row) == got.get(row) for row in rows),
        "wrongly satisfied": sum(got.get(row) == SATISFIED != wanted.get(row, SATISFIED) for row in rows),
        "notes": has_note,
        "notes doubted": has_note and is_noted,
        "stray ink with no note": is_noted and not has_note,
        "released as typed": as_typed.may_start,
        "released": report.may_start,
    }
    return Counter(counts), seconds


def _verdicts(report: Report) -> dict[object, str]:
    return {row.name: row.verdict for row in report.provisional or report.controls}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--copies", type=int, default=14, help="of each form")
    parser.add_argument("--forms", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--hand", type=Path, default=HAND, metavar="FONT", help="a handwriting face")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder for the forms and the pictures")
    arguments = parser.parse_args()
    groups: dict[str, Counter[str]] = {}
    seconds = []
    with TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        for name in arguments.forms:
            teach_invented(name, folder / "forms")
        checker = Checker(scheme="osha", forms=folder / "forms", engine="compiled")
        for name, number in ((name, number) for name in arguments.forms for number in range(arguments.copies)):
            counts, spent = _try(
                name, number, Random(f"{arguments.seed} {name} {number}"), checker, folder, arguments.hand
            )
            seconds.append(spent)
            for group in (name, "by hand" if number % 2 else "typed", "all"):
                groups.setdefault(group, Counter()).update(counts)
    for group in (*arguments.forms, "typed", "by hand", "all"):
        print(f"{group}: {', '.join(f'{count:d} {what}' for what, count in groups.get(group, {}).items())}")
    total = groups["all"]
    print(f"{total['equal'] / total['rows']:.1%} of provisional rows equal those of the typed copy")
    print(f"CPU a page: {sum(seconds) / len(seconds):.1f} s on average, {max(seconds):.1f} s at most")
    is_right = total["equal"] >= _LEAST_EQUAL * total["rows"] and total["notes doubted"] == total["notes"]
    return 0 if is_right and not total["released"] and max(seconds) < _MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
