"""Makes the entries that are logged: of a check, and of a person's act on its report."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from prestart.api import Checker, Outcome
from prestart.checking.particulars import particulars_of
from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.report import Report
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_REFUSED_BYTES_LOGGED
from prestart.facts.person import Person
from prestart.facts.reading import Reading
from prestart.facts.values import spell_time
from prestart.log.entry import (
    CHECK,
    CONFIRMATION,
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
from prestart.log.serialise import (
    batch_part,
    context_part,
    facts_part,
    form_part,
    forms_part,
    reading_part,
    registers_part,
    report_part,
    scheme_part,
)
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
from prestart.rules.scheme import SATISFIED, Scheme

_OF_THE_PACKAGE = {"package", "asset", "job", "work_start", "outcome", "scheme", "permit", "places"}


def logged(path: Path, checker: Checker, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """Each is passed on only once its entry is on the disk. A file that is no log is refused now, before any work."""
    log = DecisionLog(path, create=True)

    def passed_on() -> Iterator[Outcome]:
        with log:
            for checked in outcomes:
                outcome, draft = checked.try_step(partial(check_draft, checker))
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


def check_correction(scheme: Scheme, reading: Reading, why: str) -> None:
    if not why.strip():
        raise InputError("a correction needs its reason")
    if fault := why_invalid(reading, scheme.shape):
        raise InputError(f"the corrected reading cannot be used: {fault}")


def confirm(log: DecisionLog, number: int, *, person: Person, why: str | None = None) -> Entry:
    """That a person has read this report and stands by it, held or not. It authorises nothing."""
    if not person.name.strip():
        raise InputError("give the name of the person")
    if not (entry := log.entry(number)).is_decision:
        raise LogError(f"entry {number} has no verdicts of its own")
    return log.append(act_draft(log, entry, CONFIRMATION, person, why))


def act_draft(log: DecisionLog, entry: Entry, kind: str, person: Person, why: str | None) -> Draft:
    """Of an act that decides nothing."""
    inherited = entry.model_dump(include=_OF_THE_PACKAGE)
    statement = Statement(**inherited, kind=kind, about=entry.number, **said_by(person, why))
    return Draft(statement, {name: log.part(entry, name) for name in ("scheme", "report")})


def said_by(person: Person, why: str | None) -> dict[str, Any]:
    """The keys of a statement that say who acted, and their reason."""
    return {"person": person.name.strip(), "known_by": person.known_by, "why": (why or "").strip() or None}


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


def _decision_parts(report: Report, among: tuple[Neighbours, int] | None) -> dict[str, bytes]:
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
