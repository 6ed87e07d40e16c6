"""`prestart eval`: score the reader on a set, check it against targets, or compare two saved runs."""

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from prestart.api import Checker, Outcome
from prestart.cli.corpus import build_set
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.terminal import (
    COULD_NOT_RUN,
    FOUND,
    NOTHING_FOUND,
    aligned,
    complain,
    one_line,
    styled,
    with_progress,
)
from prestart.eval.scoring import tables
from prestart.eval.scoring.figures import UNSAFE, figures, summarise
from prestart.eval.scoring.gold import LabelledSet, Where, load_set
from prestart.eval.scoring.run import Run, changes, check_can_save, load_run, newly_released, save_run, score_set
from prestart.eval.scoring.score import Mark
from prestart.eval.scoring.targets import measure_targets
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import InputError, suggest

OUTPUT_FORMAT = 1
_USUAL_BREAKDOWNS = ("format", "case", "remark")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("set", nargs="?", type=Path, metavar="SET_DIR", help="desk.csv, its packages and gold.jsonl")
    task.add_argument("--targets", "--bars", type=Path, metavar="FILE", help="measure each target; fail on a miss")
    task.add_argument("--compare", nargs=2, type=Path, metavar=("OLD", "NEW"), help="compare two saved runs")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="what to print (%(default)s)")
    of_set = parser.add_argument_group("with SET_DIR")
    of_set.add_argument(
        "--where", action="append", default=[], metavar="KEY=VALUE,...", help="only packages whose gold says so"
    )
    of_set.add_argument(
        "--by", action="append", metavar="KEY", help=f"break down by a gold key ({', '.join(_USUAL_BREAKDOWNS)})"
    )
    of_set.add_argument("--misses", action="store_true", help="list each miss with its cause and passage")
    of_set.add_argument("--save", type=Path, metavar="FILE", help="keep the run, to compare later")
    add_checker_options(parser)


def run(arguments: argparse.Namespace) -> int:
    # The packages that prestart failed on. They are scored as not checked, so the figures are not the reader's own.
    crashed: list[str] = []
    if arguments.set:
        found = _score(arguments, crashed)
    elif stray := [name for name in ("where", "by", "misses", "save") if getattr(arguments, name)]:
        raise InputError(f"--{stray[0]} goes with SET_DIR, not with --targets or --compare")
    else:
        found = _check_targets(arguments, crashed) if arguments.targets else _compare(arguments)
    return COULD_NOT_RUN if crashed else FOUND if found else NOTHING_FOUND


def _score(arguments: argparse.Namespace, crashed: list[str]) -> bool:
    if arguments.save:
        check_can_save(arguments.save)
    checker = checker_from(arguments)
    labelled = load_set(arguments.set, checker.scheme, _where(arguments.where))
    if unknown := [key for key in arguments.by or () if key not in labelled.tag_keys]:
        raise InputError(f"--by {unknown[0]}: no package's gold has that key; {suggest(unknown[0], labelled.tag_keys)}")
    scored = _run_on(checker, labelled, crashed)
    if arguments.save:
        save_run(scored, arguments.save)
    summary = summarise(scored.packages, arguments.by or _USUAL_BREAKDOWNS)
    misses = [miss for package in scored.packages for miss in tables.misses(package)] if arguments.misses else []
    if arguments.format == "json":
        listed = {"misses": misses} if arguments.misses else {}
        _print_json({**_identity(scored), **summary.model_dump(), **listed})
    else:
        _print_blocks(tables.scorecard(scored, summary))
        for miss in misses:
            _print_miss(miss)
    return any(summary.figures[name].count for name in UNSAFE)


def _check_targets(arguments: argparse.Namespace, crashed: list[str]) -> bool:
    checker = checker_from(arguments)
    results = measure_targets(
        arguments.targets, lambda folder: _run_on(checker, load_set(folder, checker.scheme), crashed), build_set
    )
    missed = sum(result.margin < 0 for result in results)
    if arguments.format == "json":
        _print_json({"missed": missed, "bars": [result.to_json() for result in results]})
    else:
        _print_blocks([tables.targets(results)])
        print("\n" + styled(f"{missed} of {len(results)} targets missed.", "red" if missed else "green"))
    return missed > 0


def _compare(arguments: argparse.Namespace) -> bool:
    before, after = map(load_run, arguments.compare)
    changed, released = changes(before, after), newly_released(before, after)
    if arguments.format == "json":
        sides = {
            side: _identity(scored) | {"figures": {k: v.model_dump() for k, v in figures(scored.packages).items()}}
            for side, scored in (("before", before), ("after", after))
        }
        _print_json({**sides, "changes": [change._asdict() for change in changed], "newly_released": released})
    else:
        _print_blocks(tables.comparison(before, after, changed))
        if released:
            print("\n" + styled(one_line(f"Now released, and should be held: {', '.join(released)}"), "red"))
    return bool(released) or any(change.after is Mark.FALSE_CLEAR for change in changed)


def _run_on(checker: Checker, labelled: LabelledSet, crashed: list[str]) -> Run:
    def check(desk: Sequence[DeskRecord]) -> Iterable[Outcome]:
        for checked in with_progress(checker.check_all(desk), len(desk), "Scoring"):
            # Provisional rows are decided on first asking, and a crash there must not end the run.
            outcome, _ = checked.try_step(lambda it: it.report and it.report.provisional)
            if outcome.crashed:
                complain(str(outcome.error))
                crashed.append(outcome.package)
            yield outcome

    return score_set(labelled, check, checker.settings)


def _where(conditions: list[str]) -> Where:
    where: dict[str, list[str]] = {}
    for condition in conditions:
        key, equals, values = condition.partition("=")
        if not equals:
            raise InputError(f"--where {condition}: give a gold key and its values, such as format=form,csv")
        where.setdefault(key.strip(), []).extend(value.strip() for value in values.split(","))
    return where


def _identity(scored: Run) -> dict[str, Any]:
    return scored.model_dump(include={"set", "scheme", "reader"})


def _print_json(content: dict[str, Any]) -> None:
    print(json.dumps({"format": OUTPUT_FORMAT, **content}))


def _print_blocks(blocks: Iterable[tables.Block]) -> None:
    print("\n\n".join("\n".join(aligned(block)) for block in blocks))


def _print_miss(miss: dict[str, str | None]) -> None:
    print("\n" + styled(one_line(f"{miss['package']} {miss['what']}: {miss['cause']}"), "bold"))
    for part in ("expected", "got", "why", "passage"):
        if text := miss[part]:
            print(f"  {part:<9}{one_line(text)}")
