"""Sentences that take back a document or a signature: "Safety pulled it", "She has crossed her name out"."""

from prestart.extract.phrases import words_of
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.rest import Rest
from prestart.extract.prose.subjects import kinds_in
from prestart.extract.prose.words import field_of


def read_withdrawals(note: Note) -> None:
    """The passage stays unread, so it still doubts whatever else it could be about."""
    for record in note.shape.records:
        # The item that the passages so far have been speaking of.
        spoken_of: list[Claim] = []
        for passage in note.passages:
            made = [claim for claim in note.claims if passage in claim.passages]
            if made:
                spoken_of = [claim for claim in made if claim.record == record]
            elif note.claims_of(record):
                spoken_of = _subject(note, record, passage, spoken_of)
                if len(spoken_of) == 1 and _withdraws(note, record, passage) and _is_alone(note, spoken_of[0]):
                    spoken_of[0].absent, spoken_of[0].faults = True, []


def _subject(note: Note, record: str, passage: Passage, spoken_of: list[Claim]) -> list[Claim]:
    earlier = [claim for claim in note.claims_of(record) if claim.passages[0].number < passage.number]
    words = set(words_of(passage.text))
    if field_of(note.shape.records[record], "name"):
        return [claim for claim in earlier if words & set(words_of(note.item(claim) or ""))] or earlier
    rest = Rest(note, passage, is_opening=False)
    if references := {words_of(piece.text) for piece in rest.pieces(Sym.REFERENCE)}:
        return [claim for claim in earlier if references == {words_of(note.item(claim) or "")}]
    if kinds := kinds_in(note, record, passage.text, cues=False):
        return [claim for claim in earlier if kinds == set(note.topics(claim))]
    return spoken_of if not rest.clauses or rest.has_no_subject or rest.pieces(Sym.THING) else []


def _withdraws(note: Note, record: str, passage: Passage) -> bool:
    """With nothing before the words that denies or hedges them."""
    if passage.text.endswith("?") or not (found := note.book.withdraws(record).find(passage.text)):
        return False
    before = passage.text[: found[0].start].rpartition(",")[2]
    hedges = note.book.lexicon.roles("negation", "hedge").find(before)
    return all(note.book.roles("past", "contrast").find(before[each.start : each.end]) for each in hedges)


def _is_alone(note: Note, claim: Claim) -> bool:
    """To take out one of two documents of a kind could clear a control, so that is left to a person."""
    others = [each for each in note.claims_of(claim.record) if each is not claim and not each.absent]
    return (
        claim.may_be is None
        and note.is_expected(claim)
        and not any(set(note.topics(each)) & set(note.topics(claim)) for each in others if each.may_be is None)
    )
