"""What is logged: a check, a person's correction of its reading, and a person's confirmation of its report."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from prestart.api import Checker, Outcome
from prestart.checking.particulars import particulars_of
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import summary_of
from prestart.engine.decide import decide
from prestart.engine.report import Report
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_REFUSED_BYTES_LOGGED
from prestart.facts.person import Person
from prestart.facts.reading import Reading
from prestart.facts.values import spell_time
from prestart.log.entry import (
    CHECK,
    CONFIRMATION,
    CORRECTION,
    HELD,
    NOT_CHECKED,
    NOTHING_FOUND,
    Draft,
    Entry,
    LogError,
    Statement,
    Verdict,
    digest_of,
    packed,
)
from prestart.log.replaying.replay import context_of, scheme_of_entry, start_of
from prestart.log.serialise import (
    batch_part,
    context_from,
    context_part,
    facts_part,
    form_part,
    forms_part,
    reading_part,
    registers_from,
    registers_part,
    report_part,
    scheme_part,
    summaries_from,
)
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
from prestart.rules.scheme import SATISFIED, Scheme

_INPUTS = ("document", "desk", "site", "scheme", "registers", "replies")
_OF_THE_PACKAGE = {"package", "asset", "job", "work_start", "outcome", "scheme", "permit", "places"}
_Among = tuple[Neighbours, int] | None


def logged(path: Path, checker: Checker, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """Each is passed on only once its entry is on the disk. A file that is no log is refused now, before any work."""
    log = DecisionLog(path, create=True)

    def passed_on() -> Iterator[Outcome]:
        with log:
            for checked in outcomes:
                outcome, draft = checked.put_through(partial(check_draft, checker))
                try:
                    log.append(draft)
                except LogError as error:
                    raise LogError(f"{error}. The batch stopped at {outcome.package}, which is not reported") from error
                yield outcome

    return passed_on()


def check_draft(checker: Checker, outcome: Outcome) -> Draft:
    """A package that could not be checked is logged too, with whatever there was of it."""
    record, report = outcome.record, outcome.report
    parts = _document_parts(outcome)
    parts |= {
        "desk": packed(vars(record) | {"file": str(record.file)}),
        "site": packed(_without_key_names(checker.settings)),
        "scheme": scheme_part(checker.scheme_texts),
    }
    if checker.registers.rows:
        parts["registers"] = registers_part(checker.registers)
    if report and report.reading.replies:
        parts["replies"] = packed([reply.model_dump() for reply in report.reading.replies])
    parts |= _decision_parts(report, outcome.among) if report else {"report": report_part(outcome.to_json())}
    statement = Statement(
        kind=CHECK,
        package=outcome.package,
        job=record.job,
        work_start=_start(checker, record.work_start),
        scheme=checker.scheme.file.id,
        **(_findings(report) if report else {"outcome": NOT_CHECKED, "asset": record.asset}),
    )
    return Draft(statement, parts)


def _document_parts(outcome: Outcome) -> dict[str, bytes]:
    """Nothing can ever be taken out of a log, so a large file on which no decision rests is only identified."""
    if (data := outcome.document) is None:
        return {}
    if outcome.report is None and len(data) > MAX_REFUSED_BYTES_LOGGED:
        return {"refused": packed({"bytes": len(data), "sha256": digest_of(data)})}
    return {"document": data}


def correct(log: DecisionLog, number: int, reading: Reading, *, person: Person, why: str) -> tuple[Entry, Report]:
    """Runs the entry's own scheme on a reading that a person has corrected. The entry itself stays as it is.

    It meets the other permits as they were at that check.
    """
    original = _decision(log, number, person)
    scheme = scheme_of_entry(log, original)
    check_correction(scheme, reading, why)
    report, among = _corrected(log, original, scheme, reading)
    inputs = {name: log.part(original, name) for name in _INPUTS if name in original.parts}
    statement = _about(original, kind=CORRECTION, **said_by(person, why), **_findings(report))
    return log.append(Draft(statement, inputs | _decision_parts(report, among))), report


def check_correction(scheme: Scheme, reading: Reading, why: str) -> None:
    if not why.strip():
        raise InputError("a correction needs its reason")
    if fault := why_invalid(reading, scheme.shape):
        raise InputError(f"the corrected reading cannot be used: {fault}")


def _corrected(log: DecisionLog, entry: Entry, scheme: Scheme, reading: Reading) -> tuple[Report, _Among]:
    """The new reading may name another person, place or time, so its rows and neighbours are looked for afresh."""
    start, context = start_of(entry), context_of(log, entry)
    if "registers" in entry.parts:
        context = context.alone(registers_from(log.part(entry, "registers"), scheme).rows_for(reading, context.asset))
    else:
        context = context.alone({})
    summaries, position = [], None
    if "batch" in entry.parts:
        summaries, position = summaries_from(log.part(entry, "batch")), context_from(log.part(entry, "context"))[1]
    if position is None:
        return decide(scheme, reading, start, entry.package, context), None
    summaries[position] = summary_of(scheme, summaries[position].id, reading, start, context)
    neighbours = Neighbours(scheme, summaries)
    return decide(scheme, reading, start, entry.package, neighbours.around(position, context)), (neighbours, position)


def confirm(log: DecisionLog, number: int, *, person: Person, why: str | None = None) -> Entry:
    """That a person has read this report and stands by it, held or not. It authorises nothing."""
    return log.append(act_draft(log, _decision(log, number, person), CONFIRMATION, person, why))


def act_draft(log: DecisionLog, entry: Entry, kind: str, person: Person, why: str | None) -> Draft:
    """Of an act that decides nothing."""
    statement = _about(entry, kind=kind, **said_by(person, why), verdicts=())
    return Draft(statement, {name: log.part(entry, name) for name in ("scheme", "report")})


def _decision(log: DecisionLog, number: int, person: Person) -> Entry:
    if not person.name.strip():
        raise InputError("give the name of the person")
    entry = log.entry(number)
    if not entry.is_decision:
        raise LogError(f"entry {number} has no verdicts of its own")
    return entry


def said_by(person: Person, why: str | None) -> dict[str, Any]:
    """The keys of a statement that say who acted, and their reason."""
    return {"person": person.name.strip(), "known_by": person.known_by, "why": (why or "").strip() or None}


def _about(original: Entry, **changes: Any) -> Statement:
    return Statement.model_validate(original.model_dump(include=_OF_THE_PACKAGE) | {"about": original.number} | changes)


def _findings(report: Report) -> dict[str, Any]:
    rules, particulars = report.scheme.file.controls, particulars_of(report.scheme, report.reading)
    return {
        "asset": report.context.asset or particulars.place,
        "permit": particulars.number,
        "places": particulars.places,
        "outcome": NOTHING_FOUND if report.may_start else HELD,
        "verdicts": [
            Verdict(row.control, row.subject, rules[row.control].rule, row.verdict, row.verdict != SATISFIED)
            for row in report.controls
        ],
    }


def _decision_parts(report: Report, among: _Among) -> dict[str, bytes]:
    parts = {"batch": batch_part(among[0])} if among else {}
    parts["reading"] = reading_part(report.reading)
    if report.reading.form:
        parts["form"] = form_part(report.reading.form)
    if any(file.form for file in report.reading.files):
        parts["forms"] = forms_part(report.reading)
    context = report.context
    # Where it is only the desk's asset and job, the entry and its facts say it all.
    is_bare = context.asset and not (context.registers or context.job_suggests or context.time_zone)
    if among or not is_bare or context.desk_holds or context.others is not None:
        parts["context"] = context_part(context, among[1] if among else None)
    return parts | {"facts": facts_part(report), "report": report_part(report.to_json())}


def _start(checker: Checker, written: str) -> str | None:
    try:
        return spell_time(checker.start_of(written))
    except InputError:
        return None


def _without_key_names(settings: dict[str, Any]) -> dict[str, Any]:
    """Settings hold no key, only its variable's name. But a key pasted there by mistake could never be taken out."""
    settings = deepcopy(settings)
    for reader in settings["site"].get("models", {}).get("readers", ()):
        reader.pop("key_variable", None)
    return settings
