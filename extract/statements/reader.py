"""Reads a document of numbered sections, and makes records of what its sentences say."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.extract.statements.articles import doubt_articles
from prestart.extract.statements.citations import Citations
from prestart.extract.statements.section_reader import Walk
from prestart.extract.statements.sentence import Passage, Said, Unread
from prestart.extract.statements.structure.sections import Section, sections_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook, phrasebook
from prestart.extract.statements.syntax.subjects import lies_in
from prestart.extract.statements.syntax.tags import kinds
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.reading import Doubt, Reading, Record, Span
from prestart.facts.site import Site
from prestart.facts.statement_words import ADDS, ASPECT, PARTY, PRODUCT, SECTION, STATEMENT, SUBJECT, UNREAD, WORK
from prestart.facts.values import Value

MOST_SUBJECTS = 1_000
_FEWEST_WORDS = 4


@dataclass(frozen=True)
class Parsed:
    sections: list[Record]
    passages: list[Passage]
    citations: Citations


def read_statements(document: Document, lexicon: Lexicon, site: Site) -> Reading:
    book = phrasebook(lexicon)
    return reading_of(parse(document, book), book, site)


def parse(document: Document, book: Phrasebook) -> Parsed:
    sections = sections_of(document, book)
    parsed = Parsed([], [], Citations(sections, book))
    for section in sections:
        walk = Walk(document, section, book)
        parsed.passages.extend([*walk.headings, *walk.passages])
        if section.heading and section.number and walk.party and _is_supplied(section, walk, book):
            heading = walk.span(section.heading.start, section.heading.end)
            fields: dict[str, Value] = {"number": section.number, PARTY: walk.party}
            parsed.sections.append(Record(type=SECTION, fields=fields, evidence=(heading,)))
    doubt_articles(parsed.passages, parsed.citations, book)
    return parsed


def _is_supplied(section: Section, walk: Walk, book: Phrasebook) -> bool:
    """A heading over nothing, or a section about other things, shows nothing of what its party leaves out."""
    if any(passage.said for passage in walk.passages):
        return True
    opening = [line.text for line in (section.heading, *section.lines[:3]) if line]
    is_withheld = any(book.table("withheld").find(text) and not book.table("part").find(text) for text in opening)
    has_body = any(
        len(passage.tags) >= _FEWEST_WORDS or passage.spans[-1].quote.endswith(".") for passage in walk.passages
    )
    is_of_them = any(it.subjects or (it.unread and kinds(it.tags) & {"qualifies", "marks"}) for it in walk.passages)
    return has_body and not is_withheld and (walk.is_home or is_of_them)


def reading_of(parsed: Parsed, book: Phrasebook, site: Site) -> Reading:
    subjects: dict[str, tuple[Span, ...]] = {}
    for passage in parsed.passages:
        for label in passage.subjects:
            subjects.setdefault(label, passage.spans)
    if len(subjects) > MOST_SUBJECTS:
        raise InputError(
            f"it names more than the limit of {MOST_SUBJECTS:,} of this: {book.shape.records[SUBJECT].called}"
        )
    records = [*parsed.sections]
    records += [Record(type=SUBJECT, fields={"label": label}, evidence=spans) for label, spans in subjects.items()]
    doubts: list[Doubt] = []
    remarks: list[Span] = []
    approved = {words_of(text) for text in site.boilerplate}
    for passage in parsed.passages:
        for said in passage.said:
            records += _statements(_with_rest_named(said, passage, parsed.passages), passage, book)
        is_approved = passage.is_unparsed and words_of(" ".join(span.quote for span in passage.spans)) in approved
        aimed = [] if is_approved else list(_aimed(passage, subjects))
        for unread in aimed:
            if UNREAD in book.shape.records:
                records += _unread(unread, passage, book)
            else:
                # Without that record, only a doubt about everything is sure to reach its rows.
                doubts.append(Doubt(quote=passage.spans[0].quote, span=passage.spans[0], reason=unread.reason))
        if not aimed and not passage.said and (passage.is_remark or passage.unread):
            remarks += passage.spans
    if len(records) > MAX_RECORDS:
        raise InputError(f"it comes to more than the limit of {MAX_RECORDS:,} records")
    return Reading(records=tuple(records), doubts=tuple(doubts), remarks=tuple(remarks), read_by=("statements",))


def _with_rest_named(said: Said, passage: Passage, passages: list[Passage]) -> Said:
    if not said.is_of_the_rest:
        return said
    others = (other for each in passages if each.source == passage.source for other in each.said)
    named = [label for other in others if other.thing.aspect == said.thing.aspect for label in other.subjects]
    return replace(said, excepted=tuple(dict.fromkeys([*said.excepted, *named])))


def _statements(said: Said, passage: Passage, book: Phrasebook) -> Iterator[Record]:
    for work in [None] if said.shares == book.all_shares else sorted(said.shares):
        fields = {
            "source": passage.source,
            SECTION: passage.spans[0].section,
            "subjects": said.subjects,
            "excepted": said.excepted,
            ASPECT: said.thing.aspect,
            PRODUCT: said.thing.product,
            WORK: work,
            PARTY: said.party,
        }
        yield _record(STATEMENT, fields, passage.evidence, book)


def _aimed(passage: Passage, subjects: dict[str, tuple[Span, ...]]) -> Iterator[Unread]:
    """Only now is it known which labels are subjects."""
    ranges = [ends for each in passage.named for ends in each.ranges]
    between = [label for label in subjects if any(lies_in(label, *ends) for ends in ranges)]
    for unread in passage.unread:
        known = tuple(label for label in dict.fromkeys([*unread.subjects, *between]) if label in subjects)
        if known or not unread.subjects:
            yield replace(unread, subjects=known if unread.subjects else ())
    named = {label for said in passage.said for label in (*said.subjects, *said.excepted)}
    if passage.said and (left := tuple(label for label in between if label not in named)):
        aspects = tuple(dict.fromkeys(said.thing.aspect for said in passage.said))
        yield Unread(f"The range in this passage may take in {', '.join(left)}.", aspects, left, only_adds=True)


def _unread(unread: Unread, passage: Passage, book: Phrasebook) -> Iterator[Record]:
    for aspect in unread.aspects:
        fields = {
            "source": passage.source if unread.may_be_own else None,
            "subjects": unread.subjects,
            ASPECT: aspect,
            "reach": ADDS if unread.only_adds else None,
            "reason": unread.reason,
        }
        yield _record(UNREAD, fields, passage.spans, book)


def _record(
    kind: str, fields: dict[str, str | tuple[str, ...] | None], evidence: tuple[Span, ...], book: Phrasebook
) -> Record:
    declared = book.shape.records[kind].fields
    return Record(
        type=kind, fields={name: it for name, it in fields.items() if it and name in declared}, evidence=evidence
    )
