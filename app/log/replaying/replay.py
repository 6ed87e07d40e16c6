"""Deciding a logged package again, from the log alone and with no model."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from prestart.api import Outcome
from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.engine.report import Report
from prestart.facts.crashes import Crash, contained
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.facts.reading import Reading
from prestart.log.entry import NOTHING_FOUND, DamagedLog, Entry
from prestart.log.replaying.report_diff import Difference, Reworded, difference, with_keys_of
from prestart.log.serialise import context_from, facts_from, facts_part, reading_from, report_part, texts_from
from prestart.log.store import DecisionLog
from prestart.rules.load import scheme_of
from prestart.rules.scheme import Scheme

SAME, SAME_WITH_NEW_KEYS, REWORDED = "same", "same-with-new-keys", "reworded"
DIFFERS, CANNOT = "differs", "cannot-replay"


@dataclass(frozen=True)
class Replayed:
    entry: Entry
    result: str
    # The report just made, less any key that the logged one lacks. Empty if none could be made.
    line: bytes
    # Why it failed, if it did.
    cause: str = ""
    crashed: bool = False
    reworded: tuple[Reworded, ...] = ()


def report_of(log: DecisionLog, entry: Entry) -> Report:
    """Decided again, so that it has derivations to explain."""
    with contained(entry.package):
        scheme = scheme_of_entry(log, entry)
        return decide(scheme, reading_of(log, entry), start_of(entry), entry.package, context_of(log, entry))


def outcome_of(log: DecisionLog, entry: Entry) -> Outcome:
    """A check or a correction, as it was when it was logged."""
    record = DeskRecord.model_validate(json.loads(log.part(entry, "desk")))
    document = log.part(entry, "document") if "document" in entry.parts else None
    if entry.is_decision:
        return Outcome(entry.package, report_of(log, entry), None, 0, record, document)
    return Outcome(entry.package, None, json.loads(log.part(entry, "report"))["error"], 0, record, document)


def replay(log: DecisionLog, entry: Entry) -> Replayed:
    try:
        with contained(entry.package):
            return _replayed(log, entry)
    except DamagedLog:
        raise
    except PrestartError as error:
        return Replayed(entry, CANNOT, b"", str(error), crashed=isinstance(error, Crash))


def _replayed(log: DecisionLog, entry: Entry) -> Replayed:
    logged, report = log.part(entry, "report"), report_of(log, entry)
    written, then = report.to_json(), json.loads(logged)
    line = report_part(with_keys_of(then, written))
    changed, reworded = difference(then, written) if line != logged else Difference([], [])
    cause = f"its report differs at {changed[0]}" if changed else _other_difference(log, entry, report)
    if cause:
        return Replayed(entry, DIFFERS, line, cause)
    if reworded:
        return Replayed(entry, REWORDED, line, reworded=tuple(reworded))
    return Replayed(entry, SAME if report_part(written) == logged else SAME_WITH_NEW_KEYS, line)


def _other_difference(log: DecisionLog, entry: Entry, report: Report) -> str:
    logged, given = facts_from(log.part(entry, "facts")), facts_from(facts_part(report))
    # A later release may give the engine new kinds of fact, which a scheme of that day cannot have read.
    for name in sorted(logged.keys() | (given.keys() & report.scheme.reads)):
        if set(logged.get(name, ())) != set(given.get(name, ())):
            return f"the engine was not given the logged facts of `{name}`"
    stated = [(row.control, row.subject, row.verdict) for row in entry.verdicts], entry.outcome == NOTHING_FOUND
    if stated != ([(row.control, row.subject, row.verdict) for row in report.controls], report.may_start):
        return "the verdicts that the entry lists are not those of its report"
    return ""


def scheme_of_entry(log: DecisionLog, entry: Entry) -> Scheme:
    return _kept_scheme(log, entry.parts["scheme"])


def context_of(log: DecisionLog, entry: Entry) -> Context:
    if "context" in entry.parts:
        return context_from(log.part(entry, "context"))
    facts = facts_from(log.part(entry, "facts"))
    is_named = "document_names" in facts if "desk_asset" in facts else None
    return Context(asset=entry.asset, asset_in_document=is_named, job=entry.job)


@lru_cache(maxsize=8)
def _kept_scheme(log: DecisionLog, digest: str) -> Scheme:
    return scheme_of(texts_from(log.kept(digest)))


def reading_of(log: DecisionLog, entry: Entry) -> Reading:
    profiles = (log.part(entry, name) if name in entry.parts else b"" for name in ("form", "forms"))
    return reading_from(log.part(entry, "reading"), *profiles)


def start_of(entry: Entry) -> datetime | None:
    return datetime.fromisoformat(entry.work_start) if entry.work_start else None
