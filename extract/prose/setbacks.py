"""Bad news in a passage that was not understood whole: an expiry, a figure, or the permit's own status.

Each is shown with its doubt beside it, so it can fail a control but never clear one.
"""

from contextlib import suppress
from datetime import date

from prestart.extract.phrases import meanings_of
from prestart.extract.prose.clauses import Clause, pieces_in
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.papers import Papers
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.period import Permit
from prestart.extract.prose.rest import Rest
from prestart.extract.prose.subjects import kinds_in
from prestart.extract.prose.words import field_of
from prestart.facts.values import Value
from prestart.facts.words import UNCLEAR


def show_expiries(note: Note, papers: Papers) -> None:
    """Where the last date given for a document has gone by."""
    last: dict[str, Claim | None] = {}
    spoken_of: list[Claim] = []
    for passage in note.passages:
        clauses = note.clauses(passage, papers.tables)
        for position, clause in enumerate(clauses):
            spoken_of = _documents_in(note, papers, clauses[: position + 1]) or spoken_of
            if len(spoken_of) != 1 or not papers.until or not (day := _expiry_in(note, clause)):
                continue
            claim, item = spoken_of[0], note.item(spoken_of[0]) or ""
            is_gone = (
                _is_its_date(claim, clauses[: position + 1])
                and day < note.moments.start.date()
                and _stands(note, papers, claim, passage)
            )
            fields = {**claim.fields, papers.until: day}
            is_news = is_gone and (bool(claim.faults) or claim.fields != fields)
            last[item] = Claim(claim.record, fields, [claim.passages[0], passage]) if is_news else None
    for expired in filter(None, last.values()):
        note.show_failure(expired)


def _documents_in(note: Note, papers: Papers, clauses: list[Clause]) -> list[Claim]:
    """Those that the last of the clauses names, by reference or by kind."""
    clause, passage = clauses[-1], clauses[-1].passage
    claims = [claim for claim in note.claims_of(papers.record) if claim.passages[0].number <= passage.number]
    kinds = kinds_in(note, papers.record, " ".join(each.text for each in clauses[-2:]), cues=False)
    if references := [piece.text for piece in clause.of(Sym.REFERENCE)]:
        known = [claim for claim in claims if note.item(claim) == references[-1] and claim.may_be is None]
        kinds = kinds if len(kinds) == 1 else kinds_in(note, papers.record, passage.text)
        fields: dict[str, Value] = {papers.reference: references[-1]}
        fields |= {papers.kind: min(kinds)} if len(kinds) == 1 else {}
        return known or [Claim(papers.record, fields, [passage])]
    return [claim for claim in claims if clause.has("K") and claim.may_be is None and kinds & set(note.topics(claim))]


def _is_its_date(claim: Claim, clauses: list[Clause]) -> bool:
    """A sentence with several references that were not read may have given the kind to the wrong one."""
    return len(pieces_in(clauses, Sym.REFERENCE)) < 2 or bool(claim.faults)


def _expiry_in(note: Note, clause: Clause) -> date | None:
    days = [piece for piece in clause.of(Sym.DAY) if piece.day] or clause.of(Sym.DAY)
    if clause.has("L[^!D]{0,5}D") and not clause.has("-") and len(days) == 1:
        with suppress(ValueError):
            return note.moments.last_day(days[0], clause.passage)
    return None


def _stands(note: Note, papers: Papers, claim: Claim, passage: Passage) -> bool:
    """The document is the one that the work relies on, and not one that it has replaced."""
    if claim.absent or papers.kind not in claim.fields or not note.is_expected(claim):
        return False
    others = [each for each in note.claims_of(claim.record) if note.item(each) != note.item(claim)]
    is_replaced = any(each.fields.get(papers.kind) == claim.fields[papers.kind] and not each.absent for each in others)
    is_set_aside = note.book.withdraws(claim.record).find(passage.text) or note.book.roles("future").find(passage.text)
    return not is_replaced and not is_set_aside


def show_figures(note: Note, record: str) -> None:
    """A figure that was read, among words that were not. A correction has the time of the test that it corrects."""
    record_type = note.shape.records[record]
    when = field_of(record_type, "time") or ""
    needed = {name for name, each in record_type.fields.items() if each.needed} | {record_type.topic}
    claims = note.claims_of(record)
    for claim in claims:
        passage = claim.passages[-1]
        if claim.absent or not claim.faults or needed - {when, *claim.fields} or not _is_a_result(note, passage):
            continue
        if time := claim.fields.get(when) or _time_before(note, claim, when):
            note.show_failure(Claim(record, {**claim.fields, when: time}, claim.passages))


def _is_a_result(note: Note, passage: Passage) -> bool:
    """And no limit, forecast or figure of another day."""
    clauses = note.clauses(passage)
    is_today = all(note.moments.is_own_day(day, passage) for day in pieces_in(clauses, Sym.DAY))
    is_denied = any(clause.has("-.*N") for clause in clauses[:1]) or passage.text.endswith("?")
    return is_today and not is_denied and not note.book.roles("future", "limit", "unsure").find(passage.text)


def _time_before(note: Note, claim: Claim, when: str) -> Value | None:
    passage = claim.passages[-1]
    if not passage.number or any(piece.clock for piece in note.literals[passage]):
        return None
    before = note.passages[passage.number - 1]
    if note.book.labels(claim.record).find(before.text) and _is_a_result(note, before):
        with suppress(ValueError):
            return note.moments.event(note.literals[before], before)
    earlier = [each for each in note.claims_of(claim.record) if each.passages[-1].number < passage.number]
    times = {each.fields[when] for each in earlier if when in each.fields}
    rests = [Rest(note, each, is_opening=False) for each in (passage, before)]
    is_a_correction = rests[0].points_back or any(rest.retracts for rest in rests)
    return times.pop() if len(times) == 1 and is_a_correction else None


def show_status(note: Note, permit: Permit) -> None:
    """ "The manager has cancelled the permit", where nothing after it puts the permit back in force."""
    whole = note.book.lexicon.whole
    for record, record_type in note.book.records("one").items():
        if not (field := field_of(record_type, *whole)) or note.claims_of(record):
            continue
        vocabulary, stopped = record_type.fields[field].type, None
        tables = [(Sym.STATE, note.book.withdraws(record)), (Sym.SAYS, permit.nouns)]
        for passage in note.passages:
            restores = note.book.says(record).find(passage.text)
            stopped = None if restores else stopped
            if restores or not permit.is_named(passage.text) or not _is_a_result(note, passage):
                continue
            clauses = note.clauses(passage, tables)
            for clause in clauses:
                is_of_it = clause.has("^[!]?d?Vn?[bw]*S|S[di]?V(?![xR])|^n[bw]*S") and not clause.has("-.*S")
                values = meanings_of(note.book.named(vocabulary, " ".join(each.text for each in clause.of(Sym.STATE))))
                if is_of_it and not pieces_in(clauses, Sym.REFERENCE, Sym.OTHER) and values not in ([], [UNCLEAR]):
                    stopped = Claim(record, {field: values[0]}, [passage])
        if stopped:
            note.show_failure(stopped)
