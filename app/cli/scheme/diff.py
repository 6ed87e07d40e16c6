"""`prestart scheme diff`"""

import argparse
from collections.abc import Iterator

from prestart.api import Checker, Outcome
from prestart.cli.scheme.output import save, say_bound, say_unknown, show_package
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, one_line, say, with_progress
from prestart.engine.backends.choice import DEFAULT_ENGINE
from prestart.eval.authoring.cases.saving import case_of
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.diff.comparison import Comparison
from prestart.eval.authoring.diff.shared_facts import risky_changes, shared_by_both
from prestart.eval.authoring.diff.unproved import Difference, unproved_differences
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.prove.search import Answer
from prestart.eval.authoring.runner import Runner
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.errors import InputError
from prestart.facts.plurals import counted
from prestart.rules.load import load_scheme
from prestart.rules.scheme import SATISFIED, Scheme


def run_diff(arguments: argparse.Namespace) -> int:
    if arguments.site and not arguments.desk:
        raise InputError("--site is for reading the packages of --desk")
    old, new = load_scheme(arguments.old), load_scheme(arguments.new)
    checkers, desk = [], []
    if arguments.desk:
        names = arguments.old, arguments.new
        checkers = [Checker(scheme=name, site=arguments.site, forms=arguments.forms) for name in names]
        desk = read_desk(arguments.desk, checkers[0].site, needs_start=old.needs_start or new.needs_start)
    bound = Bound(arguments.records, seconds=arguments.seconds)
    unproved = [each for each in unproved_differences(old, new) if not (arguments.known_words and each.is_new_name)]
    statuses = {_loosenings(arguments, old, new, bound, covers_all=not unproved)}
    if unproved:
        _say_unproved(unproved)
        statuses.add(COULD_NOT_RUN)
    _tightenings(old, new, bound)
    if desk:
        statuses |= set(_flips(checkers, desk))
    return FOUND if FOUND in statuses else max(statuses)


def _say_unproved(unproved: list[Difference]) -> None:
    cause = "These differences could clear a package by changing the facts that clauses are given, which is not proved:"
    say_unknown(cause)
    say("\n".join(one_line(str(each)) for each in unproved), 4)
    say("Review each. --desk shows what they do to real packages, and proves nothing of any other.")
    if any(each.is_new_name for each in unproved):
        say("--known-words leaves out the packages that use a record type, a field or a value that NEW adds.")


def _loosenings(arguments: argparse.Namespace, old: Scheme, new: Scheme, bound: Bound, *, covers_all: bool) -> int:
    comparison = Comparison(old, new, bound, shared_by_both(old, new))
    say_bound(comparison.bound, comparison.bound.limits(input_shape(new), comparison.unlimited))
    if arguments.known_words:
        say("Packages that OLD cannot read, or that use a record type, a field or a value that NEW adds, are left out.")
    say()
    answer, in_new_words = comparison.cleared(), False
    if answer.is_none and not arguments.known_words:
        answer, in_new_words = comparison.unreadable(), True
    if answer.unknown:
        say_unknown(f"whether NEW clears anything that OLD holds: {answer.unknown}")
        return COULD_NOT_RUN
    if not answer.package:
        return _eased_rows(comparison, old, new, covers_all=covers_all)
    size = "the smallest package" if answer.is_smallest else "a package (time ran out before the smallest)"
    say(f"This is {size} that OLD holds and NEW clears, replayed on pyDatalog:", label="LOOSER", style="red")
    show_package(new, answer.package)
    say("OLD holds it because:")
    say(answer.shows, 4)
    if in_new_words:
        say("It uses words that only NEW has. If that is the change you meant, compare with --known-words.")
        return FOUND
    by_control = {name: comparison.cleared(name) for name in old.file.controls}
    _list("NEW clears packages that these controls held:", by_control)
    verdicts = Runner(old, DEFAULT_ENGINE).report(answer.package).verdicts
    save(arguments.save, "diff", {"held before the change": case_of(new, answer.package, verdicts)})
    return FOUND


def _eased_rows(comparison: Comparison, old: Scheme, new: Scheme, *, covers_all: bool) -> int:
    """If the bound is too small to clear a package at all, then "none within the bound" would be an empty promise."""
    eased = {name: answer for name in old.file.controls if not (answer := comparison.eased(name)).is_none}
    unsettled = [name for name in eased if not comparison.clearable(name).package] or comparison.never_satisfied()
    if unsettled:
        cause = f"NEW may ease {', '.join(unsettled)}, but nothing within the bound gets past it to show that"
        say_unknown(f"{cause}: try more --records")
    shared = {name: answer for name, answer in risky_changes(comparison, old, new) if not answer.is_none}
    if shared:
        say_unknown("NEW changes what a permit tells the others on its desk, which may clear one of them.")
        for name, answer in shared.items():
            say(f"{answer.shows} That is on this package:" if answer.package else f"{name}: {answer.unknown}", 4)
            if answer.package:
                show_package(new, answer.package, 8)
    if not (unsettled or shared or covers_all):
        say("Given the same facts, no package within the bound is held by OLD's clauses and cleared by NEW's.")
    elif not (unsettled or shared):
        say("No package within the bound is held by OLD and cleared by NEW.", label="not looser", style="green")
    _list("These rows ease, though within the bound something else still holds the package:", eased)
    return COULD_NOT_RUN if unsettled or shared else NOTHING_FOUND


def _tightenings(old: Scheme, new: Scheme, bound: Bound) -> None:
    comparison = Comparison(new, old, bound._replace(doubts=0))
    if (anything := comparison.cleared()).unknown:
        answers = {"any control": anything}
    else:
        answers = {name: comparison.cleared(name) for name in new.file.controls if anything.package}
    answers["words that only OLD has"] = comparison.unreadable()
    if anything.package and all(answer.is_none for answer in answers.values()):
        answers["any control"] = anything
    if not _list("Tightenings, where NEW holds a package that OLD cleared:", answers):
        say("\nNo tightening within the bound.")


def _list(heading: str, answers: dict[str, Answer]) -> bool:
    lines = [
        f"{name}: unknown: {answer.unknown}" if answer.unknown else answer.shows.splitlines()[0]
        for name, answer in answers.items()
        if not answer.is_none
    ]
    if lines:
        say(f"\n{heading}")
        say("\n".join(lines), 4)
    return bool(lines)


def _flips(checkers: list[Checker], desk: list[DeskRecord]) -> Iterator[int]:
    """Each scheme reads the documents for itself, so what a change to words.yaml does shows here."""
    old, new = (checker.check_all(desk) for checker in checkers)
    say(f"\nOf the desk's {counted(len(desk), 'package')}:")
    flipped = 0
    for before, after in with_progress(zip(old, new, strict=True), len(desk), "Checking"):
        name = one_line(before.package)
        if before.crashed or after.crashed:
            say(f"{name} was not checked: {one_line(_cause(before if before.crashed else after))}", 4)
            yield COULD_NOT_RUN
        elif before.may_start != after.may_start:
            flipped += 1
            now, held = ("now clears. It was held", before) if after.may_start else ("is now held", after)
            say(f"{name} {now}: {one_line(_cause(held))}", 4)
            yield FOUND if after.may_start else NOTHING_FOUND
        elif after.error:
            say(f"{name} was not checked: {one_line(after.error)}", 4)
            yield COULD_NOT_RUN
    say(f"{flipped:,} flipped.", 4)


def _cause(outcome: Outcome) -> str:
    if outcome.report is None:
        return outcome.error or ""
    held = [f"{row.name} {row.verdict}" for row in outcome.report.controls if row.verdict != SATISFIED]
    return ", ".join(held) or "a doubt, or no required control"
