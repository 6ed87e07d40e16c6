"""Sentences that say a thing is not there: "No lift plan has been drawn up", "Nobody has signed"."""

from prestart.extract.prose.clauses import Clause, Tables
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.papers import with_titles
from prestart.extract.prose.subjects import kinds_in
from prestart.extract.prose.words import field_of

_DENIAL = "-[bwdqpxy]{0,3}[KV]|K[Kngd]*[bw]*(?:-[bw]*[xyV]|A)|A[dpq]*K"
_DENIAL_OF_ALL = "-[bwdpx]{0,4}V|V[bwx]{0,4}[-A]"


def read_denials(note: Note) -> None:
    """Only of what no other sentence gave, so that a denial never clears anything and never hides a dispute."""
    book = note.book
    for record in [*book.lexicon.period[1:], *book.records("rows")]:
        record_type = note.shape.records[record]
        is_state = bool(field_of(record_type, *book.lexicon.whole))
        has_kinds = bool(record_type.topic) and not field_of(record_type, "name") and not is_state
        kinds = [each.type for name, each in record_type.fields.items() if name == record_type.topic or each.within]
        tables: Tables = [
            *((Sym.KIND, table) for name in kinds * has_kinds for table in book.values(name)),
            (Sym.SAYS, book.labels(record) if is_state else book.says(record)),
            (Sym.AWAITED, book.roles("awaited")),
            (Sym.NOUN, book.parts(record)),
        ]
        for passage in note.passages:
            unread = note.unread(passage)
            if book.lexicon.roles("negation").find(unread) or book.roles("awaited").find(unread):
                named = [match for name in kinds * has_kinds for match in book.named(name, unread)]
                clauses = [with_titles(each, named) for each in note.unread_clauses(passage, tables)]
                (_deny_kinds if has_kinds else _deny_all)(note, record, clauses)


def _deny_all(note: Note, record: str, clauses: list[Clause]) -> None:
    given = [claim for claim in note.claims_of(record) if not claim.absent]
    denying = [clause for clause in clauses if clause.has(_DENIAL_OF_ALL)]
    if (
        denying
        and all(_is_a_name_only(note, claim) for claim in given)
        and not any(each.has("[TR]") for each in clauses)
    ):
        for claim in given:
            note.claims.remove(claim)
        note.deny(record, denying[0].passage, {})
        note.account_for(record, denying)


def _is_a_name_only(note: Note, claim: Claim) -> bool:
    """A signature with no time may be no more than a name on the form."""
    is_timed = claim.passages[0].stamp is not None or any(piece.clock for piece in note.literals[claim.passages[0]])
    return bool(field_of(note.shape.records[claim.record], "name")) and not is_timed


def _deny_kinds(note: Note, record: str, clauses: list[Clause]) -> None:
    given = [claim for claim in note.claims_of(record) if not claim.absent and claim.may_be is None]
    read = {topic for claim in given for topic in note.topics(claim)}
    for clause in clauses:
        kinds = kinds_in(note, record, clause.text, cues=False)
        if kinds and not kinds & read and clause.has(_DENIAL) and not clause.has("[RNTD]|-.*-"):
            for kind in sorted(kinds):
                note.deny(record, clause.passage, {note.shape.records[record].topic or "": kind})
            note.account_for(record, [clause])
