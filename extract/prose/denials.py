"""Sentences that say a thing is not there: "No lift plan has been drawn up", "Nobody has signed"."""

from prestart.extract.prose.clauses import Clause, Tables
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Note
from prestart.extract.prose.papers import with_titles
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.subjects import kinds_in
from prestart.extract.prose.words import field_of

_DENIAL = "-[bwdqpxy]{0,3}[KV]|K[Kngd]*[bw]*(?:-[bw]*[xyV]|A)|A[dpq]*K"


def read_denials(note: Note) -> None:
    """Only of what no other sentence gave, so that a denial never clears anything and never hides a dispute."""
    book = note.book
    for record, record_type in note.shape.records.items():
        # A signature with no time is no more than a name on the form.
        names_only = [
            claim
            for claim in note.claims_of(record)
            if (time := field_of(record_type, "time"))
            and time not in claim.fields
            and field_of(record_type, "name")
            and not any(piece.clock for piece in note.literals[claim.passages[0]])
        ]
        given = [claim for claim in note.claims_of(record) if not claim.absent and claim not in names_only]
        is_state = bool(field_of(record_type, *book.lexicon.whole))
        has_kinds = bool(record_type.topic) and not field_of(record_type, "name") and not is_state
        if record_type.shape == "list" or (given and not has_kinds):
            continue
        vocabularies = [
            each.type for name, each in record_type.fields.items() if name == record_type.topic or each.within
        ]
        tables: Tables = [
            *((Sym.KIND, table) for name in vocabularies if has_kinds for table in book.values(name)),
            (Sym.SAYS, book.labels(record) if is_state else book.says(record)),
            (Sym.AWAITED, book.roles("awaited")),
            (Sym.NOUN, book.parts(record)),
        ]
        if record_type.shape == "one" and record not in book.lexicon.period[1:]:
            continue
        read = {topic for claim in given if claim.may_be is None for topic in note.topics(claim)}
        for passage in note.passages:
            unread = note.unread(passage)
            if not book.lexicon.roles("negation").find(unread) and not book.roles("awaited").find(unread):
                continue
            named = [match for name in vocabularies if has_kinds for match in book.named(name, unread)]
            clauses = [with_titles(each, named) for each in note.clauses(passage, tables) if unread[each.start] != " "]
            for clause in clauses:
                if has_kinds:
                    _deny_kinds(note, record, passage, clause, read)
                elif clause.has("-[bwdpx]{0,4}V|V[bwx]{0,4}(?:-|A)") and not any(each.has("[TR]") for each in clauses):
                    for claim in names_only:
                        claim.absent, claim.faults, claim.fields = True, [], {}
                    note.deny(record, passage, {})
                    note.account_for(record, [clause])


def _deny_kinds(note: Note, record: str, passage: Passage, clause: Clause, read: set[str]) -> None:
    kinds = kinds_in(note, record, clause.text, cues=False)
    if kinds and not kinds & read and clause.has(_DENIAL) and not clause.has("[RNTD]|-.*-"):
        for kind in sorted(kinds):
            note.deny(record, passage, {note.shape.records[record].topic or "": kind})
        note.account_for(record, [clause])
