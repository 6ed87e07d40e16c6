"""Reads a note in prose with no model. Every sentence is a doubt, and carries the records that it seems to state."""

from datetime import datetime

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.notes import lists, measures, papers, people, points, singles
from prestart.extract.notes.moments import Moments
from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.sentence import Sentence, sentences_of
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.reading import Doubt, Proposal, Reading
from prestart.facts.shape import RecordType
from prestart.facts.site import Site

# Any sentence may bear on any other, so the work grows with the square of a note's length.
MAX_NOTE_CHARACTERS = 20_000
MAX_SENTENCES = 300
MAX_SENTENCE_CHARACTERS = 2_000
MAX_REFERENCES = 100
IN_PROSE = "This is prose, which only a person or a qualified model can read."


def read_note(document: Document, lexicon: Lexicon, site: Site, start: datetime) -> Reading:
    sentences = _within_limits(document.text, lexicon)
    said = "\n".join(sentence.text for sentence in sentences)
    calendar = Calendar(said, site, start, lexicon.zones, lexicon.date_order)
    _propose(Note(sentences, lexicon, Moments(calendar, sentences)))
    doubts = []
    for sentence in sentences:
        span = document.span(sentence.start, sentence.end)
        proposals = tuple(Proposal.of(it.record, it.fields) for it in sentence.proposals)
        doubts.append(Doubt(quote=span.quote, reason=IN_PROSE, span=span, proposals=proposals))
    return Reading(doubts=tuple(doubts), zone=calendar.zone_used, read_by=("prose",))


def _within_limits(text: str, lexicon: Lexicon) -> list[Sentence]:
    if len(text) > MAX_NOTE_CHARACTERS:
        raise InputError(f"it is prose, and longer than the limit of {MAX_NOTE_CHARACTERS:,} characters for a note")
    sentences = list(sentences_of(text, lexicon))
    if len(sentences) > MAX_SENTENCES or any(len(each.text) > MAX_SENTENCE_CHARACTERS for each in sentences):
        limits = f"{MAX_SENTENCES} sentences of {MAX_SENTENCE_CHARACTERS:,} characters"
        raise InputError(f"it is prose, and past the limit of {limits} for a note")
    if sum(len(sentence.references) for sentence in sentences) > MAX_REFERENCES:
        raise InputError(f"it is prose, and past the limit of {MAX_REFERENCES} tags and references for a note")
    return sentences


def _propose(note: Note) -> None:
    """A record type's shape picks its proposer. Each takes only what those before it did not use."""
    lexicon = note.lexicon
    of_kind: dict[str, list[str]] = {}
    for name, record in lexicon.shape.records.items():
        of_kind.setdefault(_kind(name, record, lexicon), []).append(name)
    number = next(iter(of_kind.get("number", ())), None)
    anchor = singles.propose_number(note, number) if number else None
    if lexicon.period:
        singles.propose_period(note, anchor)
    for kind, propose in (
        ("measure", measures.propose_measures),
        ("paper", papers.propose_papers),
        ("point", points.propose_points),
        ("state", lambda note, name: singles.propose_state(note, name, number)),
        ("signature", people.propose_signatures),
        ("list", lambda note, name: lists.propose_list(note, name, anchor)),
        ("signature", people.fill_in_scope),
        ("role", people.propose_roles),
        ("suggested", lists.propose_suggested),
        ("entry", lists.propose_entries),
        ("place", lists.propose_place),
    ):
        for name in of_kind.get(kind, ()):
            propose(note, name)


def _kind(name: str, record: RecordType, lexicon: Lexicon) -> str:
    has_a_state = field_of(record, *lexicon.whole)
    if record.shape == "one":
        return "state" if has_a_state else "number" if field_of(record, "reference") else ""
    if record.shape == "list":
        field = record.fields[record.sole_field]
        if field.type in lexicon.shape.vocabularies:
            return "suggested" if name in lexicon.suggested else "list"
        return "place" if field.names_a == "place" else ""
    if record.topic and any(field.unit for field in record.fields.values()):
        return "measure"
    named_by = record.fields[record.identity].type if record.identity else None
    if named_by == "reference":
        return "point" if has_a_state else "paper" if record.topic else ""
    if named_by == "name":
        return "signature" if field_of(record, "time") else "role" if record.topic else ""
    return "entry" if record.topic and not record.optional else ""
