"""`prestart why`"""

import argparse
import json
import sys
from pathlib import Path

from prestart.api import Checker, Outcome
from prestart.checking.spool import Spool
from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.packages import add_start_options, desk_records, reading_progress
from prestart.cli.report_text import closing_lines
from prestart.cli.terminal import FOUND, NOTHING_FOUND, write_utf8
from prestart.cli.why_text import why_lines
from prestart.engine.explanations.why import Why, why, why_no_row, why_not
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import InputError, PrestartError, suggest
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the package; with --desk, its id or its file")
    parser.add_argument("control", metavar="CONTROL", help="a control or its rule id, or CONTROL/SUBJECT for one row")
    parser.add_argument("--not", dest="wanted", metavar="VERDICT", help="ask why the row does not have this verdict")
    add_start_options(parser)
    parser.add_argument("--format", choices=["text", "json", "html"], default="text", help="json is one line a row")
    parser.add_argument("--verify", action="store_true", help="have a second program check each step of the proof")
    add_checker_options(parser)


def run(arguments: argparse.Namespace) -> int:
    checker = checker_from(arguments)
    control, subject = _row_named(arguments.control, checker.scheme)
    wanted = None if arguments.wanted is None else _verdict_named(arguments.wanted, checker.scheme)
    outcome = _outcome(arguments, checker)
    if (report := outcome.report) is None:
        raise InputError(outcome.error)
    rows = [row for row in report.controls if row.control == control and subject in (None, row.subject)]
    answers = [why_not(report, row, wanted) if wanted else why(report, row) for row in rows]
    answers = answers or [why_no_row(report, control, subject)]
    if arguments.verify:
        _verify(answers, outcome, checker)
    if arguments.format == "html":
        from prestart.render.html import why_page

        write_utf8()
        print(why_page(answers))
    elif arguments.format == "json":
        print(*(json.dumps(answer.to_json()) for answer in answers), sep="\n")
    else:
        for answer in answers:
            print(*why_lines(answer), "", sep="\n")
        print(*closing_lines(checker.scheme), sep="\n")
    return NOTHING_FOUND if all(row.verdict == SATISFIED for row in rows) else FOUND


def _verify(answers: list[Why], outcome: Outcome, checker: Checker) -> None:
    from prestart.eval.proof_check import faults_in

    documents = checker.contents_of(outcome.record, outcome.document or b"").documents
    texts = {file: document.text for document in documents for file in document.files or [""]}
    for answer in answers:
        if faults := faults_in(answer.to_json(), checker.scheme.program, answer.report.given, texts):
            raise PrestartError("\n".join(["the proof does not verify, so do not rely on this verdict:", *faults]))
    print(f"All {sum(len(answer.steps) for answer in answers)} steps of the proof verify.", file=sys.stderr)


def _outcome(arguments: argparse.Namespace, checker: Checker) -> Outcome:
    records = desk_records([] if arguments.desk else [Path(arguments.file)], arguments, checker)
    position = _position(arguments, records)
    if not checker.scheme.file.shared:
        return next(checker.check_all([records[position]]))
    batch = checker.first_pass(records, reading_progress(len(records)), is_desk=bool(arguments.desk))
    return checker.outcome(batch.packages[position], batch.neighbours, position)


def _position(arguments: argparse.Namespace, records: Spool[DeskRecord]) -> int:
    file = Path(arguments.file).resolve()
    found = [position for position, record in enumerate(records) if record.id == arguments.file]
    found = found or [position for position, record in enumerate(records) if record.file.resolve() == file]
    if not found:
        hint = suggest(arguments.file, (record.id for record in records))
        raise InputError(f"{arguments.desk} has no package `{arguments.file}`: {hint}")
    if len(found) > 1:
        raise InputError(f"{arguments.desk} lists that file more than once: give its id")
    return found[0]


def _row_named(name: str, scheme: Scheme) -> tuple[str, str | None]:
    controls = scheme.file.controls
    if name in controls:
        return name, None
    rules = [control.rule.upper() for control in controls.values()]
    known = {rule: control for rule, control in zip(rules, controls, strict=True) if rules.count(rule) == 1}
    known |= {control.upper(): control for control in controls}
    control, _, subject = name.strip().partition("/")
    if control.upper() not in known:
        raise InputError(f"{scheme.file.id} has no control `{control}`: {suggest(control, controls)}")
    return known[control.upper()], subject or None


def _verdict_named(name: str, scheme: Scheme) -> str:
    verdicts = [*scheme.file.precedence, UNDETERMINED]
    if name.upper() not in verdicts:
        raise InputError(f"{scheme.file.id} has no verdict `{name}`: {suggest(name, verdicts)}")
    return name.upper()
