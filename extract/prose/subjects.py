"""Which types of record an unread passage speaks of. It may hold one that was missed, or undo one that was read."""

import re

from prestart.extract.phrases import meanings_of, words_of
from prestart.extract.prose.literals import Piece, Sym
from prestart.extract.prose.note import Note
from prestart.extract.prose.rest import Rest
from prestart.extract.prose.words import field_of
from prestart.facts.words import UNCLEAR

# By record type, the kinds of item spoken of. An empty set is any kind.
Subjects = dict[str, set[str]]


def subjects_of(rest: Rest) -> Subjects:
    note = rest.note
    rows = {name: record for name, record in note.shape.records.items() if record.shape == "rows"}
    found = {name: kinds_in(note, name, rest.text) for name in rows if _speaks_of(rest, name)}
    referenced = [name for name, record in rows.items() if field_of(record, "reference")]
    if not rest.is_opening and _strangers(rest) and not set(referenced) & set(found):
        found |= {name: kinds_in(note, name, rest.text) for name in referenced}
    if any(piece.day for piece in rest.other_days) and not rest.is_opening and not rest.own:
        found = {
            name: set() for name, record in rows.items() if field_of(record, "date") and note.claims_of(name)
        } | found
    return found


def _speaks_of(rest: Rest, record: str) -> bool:
    note, lexicon = rest.note, rest.note.book.lexicon
    record_type, claims = note.shape.records[record], note.claims_of(record)
    kinds = kinds_in(note, record, rest.text)
    # "Oxygen" speaks of a test and "lift plan" of a document, but "pressure" need not speak of a point.
    kinds_are_cues = not field_of(record_type, "name", *lexicon.whole)
    is_cued = record in meanings_of(lexicon.record_cues().find(rest.text)) or bool(kinds and kinds_are_cues)
    is_stated = bool(note.book.says(record).find(rest.text))
    is_loose = record in meanings_of(lexicon.record_nouns().find(rest.text)) or bool(
        kinds and not field_of(record_type, "name")
    )
    if field_of(record_type, "number"):
        if _has_measure(rest, record):
            return True
        is_timed = bool(rest.times and note.book.labels(record).find(rest.text))
        is_new, is_stated = is_timed or (is_stated and is_cued and not rest.is_opening), False
    elif field_of(record_type, "reference"):
        is_new = bool(_strangers(rest)) and (
            is_stated and (is_cued or kinds_are_cues) if rest.is_opening else is_stated or is_cued or is_loose
        )
        is_new = is_new or _states_one(rest, record) or _counts_more(rest, record)
    else:
        is_new = is_stated or (is_cued and not claims)
    if is_new or (record in rest.failing and (bool(claims) or is_cued) and not (rest.is_opening and not claims)):
        return True
    has_sign = bool(rest.warnings or rest.pieces(Sym.OTHER))
    read = {topic for claim in claims for topic in note.topics(claim)}
    if not claims or (kinds and kinds_are_cues and not kinds & read):
        # With nothing read, only the thing's own name says that it may be there.
        is_named = kinds_are_cues and bool(kinds_in(note, record, rest.text, cues=False)) and not rest.is_opening
        is_named = is_named and not (field_of(record_type, "reference") and _is_one_word(note, record, rest.text))
        return is_named and not any(note.shape.records[each.record].shape == "rows" for each in rest.own)
    about = [claim for claim in claims if not (kinds and kinds_are_cues) or kinds & set(note.topics(claim))]
    is_after = any(claim.passages[-1].number < rest.passage.number for claim in about)
    is_statement = any(note.shape.records[each.record].shape == "rows" for each in rest.own)
    if is_after and not is_statement:
        is_subject = not kinds_are_cues and any(
            clause.has("^d") and record in meanings_of(lexicon.record_nouns().find(clause.text))
            for clause in rest.clauses[:1]
        )
        return is_cued or is_subject or ((is_loose or is_stated) and bool(has_sign or (is_loose and rest.cautions)))
    return is_cued and bool(rest.warnings)


def _states_one(rest: Rest, record: str) -> bool:
    """It gives an item with no reference: "We also locked off the agitator"."""
    note = rest.note
    is_cued = record in meanings_of(note.book.lexicon.record_cues().find(rest.text)) or kinds_in(
        note, record, rest.text, cues=False
    )
    return bool(note.book.says(record).find(rest.text) and is_cued) and not rest.own and rest.follows_period


def _counts_more(rest: Rest, record: str) -> bool:
    """ "There are three lines", where two were read."""
    lexicon, read = rest.note.book.lexicon, {rest.note.item(claim) for claim in rest.note.claims_of(record)}
    for figure in (each for each in rest.pieces(Sym.FIGURE) if each.text.isdigit() and read):
        counted = " ".join(rest.text[figure.end :].split()[:3])
        names = [each for table in (lexicon.record_nouns(), lexicon.record_cues()) for each in table.find(counted)]
        if (
            any(record in each.meanings and counted[: each.end].endswith("s") for each in names)
            and len(read) < int(figure.text) < 20
        ):
            return True
    return False


def _is_one_word(note: Note, record: str, text: str) -> bool:
    """ "Sparks" alone is too little to be a document."""
    record_type = note.shape.records[record]
    named = note.book.named(record_type.fields[record_type.topic or ""].type, text)
    return (
        len(named) == 1
        and text[named[0].start : named[0].end].isalpha()
        and not text[named[0].start : named[0].end].isupper()
    )


def _has_measure(rest: Rest, record: str) -> bool:
    fields = rest.note.shape.records[record].fields
    units = [
        match
        for each in fields.values()
        if each.unit
        for match in rest.note.book.named(fields[each.unit].type, rest.text)
    ]
    after_figure = [match for match in units if re.search(r"\d ?$", rest.text[: match.start])]
    return any(match.meanings != (UNCLEAR,) for match in after_figure) or bool(
        rest.pieces(Sym.FIGURE) and not rest.is_opening and kinds_in(rest.note, record, rest.text)
    )


def kinds_in(note: Note, record: str, text: str, *, cues: bool = True) -> set[str]:
    record_type, book = note.shape.records[record], note.book
    if not record_type.topic:
        return set()
    vocabulary = record_type.fields[record_type.topic].type
    named = [*book.named(vocabulary, text), *(book.lexicon.cues(vocabulary).find(text) if cues else [])]
    named = [match for match in named if not book.roles("other").exactly(words_of(text[match.start : match.end]))]
    narrower = [each.type for each in record_type.fields.values() if each.within and book.named(each.type, text)]
    return {*meanings_of(named), *book.implied(vocabulary, narrower)} - {UNCLEAR}


def _strangers(rest: Rest) -> list[Piece]:
    """References that no claim has, and that the job's description did not give to some piece of plant."""
    note = rest.note
    opening = note.passages[: min(note.first_evidence, rest.passage.number)]
    known = {note.item(claim) or "" for claim in note.claims}
    known |= {piece.text for passage in opening for piece in note.literals[passage]}
    spellings = {"".join(words_of(each)) for each in known}
    return [piece for piece in rest.pieces(Sym.REFERENCE) if "".join(words_of(piece.text)) not in spellings]


def doubt_subjects(rest: Rest, subjects: Subjects) -> None:
    note = rest.note
    for record, kinds in subjects.items():
        record_type = note.shape.records[record]
        claims = [claim for claim in note.claims_of(record) if not claim.absent]
        read = {topic for claim in claims for topic in note.topics(claim)}
        is_new = (
            _has_measure(rest, record)
            if field_of(record_type, "number")
            else bool(field_of(record_type, "reference") and _strangers(rest))
        )
        if not is_new:
            if rest.cautions and _is_denied(note, record, kinds, read):
                continue
            if own := [claim for claim in rest.own if claim.record == record]:
                # The sentence's own claims have their own doubts.
                if not (kinds := kinds - {topic for claim in own for topic in note.topics(claim)}):
                    continue
            elif (
                field_of(record_type, *note.book.lexicon.whole)
                and _states_one(rest, record)
                and not (rest.warnings or rest.points_back)
            ):
                kinds = kinds | read if kinds else set()
            elif field_of(record_type, "name", *note.book.lexicon.whole) or not kinds:
                kinds = read | (kinds if rest.failing or not read or field_of(record_type, "name") else set())
        elif (
            any(claim.faults and claim.record == record for claim in rest.own)
            and field_of(record_type, "number")
            and not kinds
        ):
            continue
        is_plain = not (rest.warnings or rest.pieces(Sym.OTHER)) and all(
            note.moments.is_to_come(day, rest.passage) for day in rest.pieces(Sym.DAY)
        )
        if is_new and field_of(record_type, "reference"):
            # One more document, in date and with nothing said against it, can fail no kind that was read.
            is_harmless = field_of(record_type, "date") and (is_plain or kinds)
            kinds |= set(note.shape.topics(record)) - (read if is_harmless else set())
        reason = f"This passage was not understood, and may be about a {record_type.called}."
        note.doubt(rest.passage, reason, record, sorted(kinds))


def _is_denied(note: Note, record: str, kinds: set[str], read: set[str]) -> bool:
    """The note says that there is none, and none was read: more words to that effect change nothing."""
    absent = [note.topics(claim) for claim in note.claims_of(record) if claim.absent and not claim.faults]
    denied = {topic for topics in absent for topic in topics}
    return (
        not read
        if () in absent or (absent and field_of(note.shape.records[record], "name"))
        else bool(kinds) and kinds <= denied and not kinds & read
    )
