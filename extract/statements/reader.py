"""Reads a specification: parses each section's sentences, and turns their statements into records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.extract.statements.articles import check_record_count, doubt_articles
from prestart.extract.statements.citations import Citations
from prestart.extract.statements.section_reader import SectionReader
from prestart.extract.statements.sentence import Sentence, Statement, Unread
from prestart.extract.statements.structure.sections import Section, sections_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook, phrasebook
from prestart.extract.statements.syntax.subjects import lies_in
from prestart.extract.statements.syntax.tags import MARKING
from prestart.facts.errors import InputError
from prestart.facts.reading import Doubt, Reading, Record, Span
from prestart.facts.site import Site
from prestart.facts.statement_words import ADDS, ASPECT, PARTY, PRODUCT, SECTION, STATEMENT, SUBJECT, UNREAD, WORK
from prestart.facts.values import Value

MOST_SUBJECTS = 1_000
_FEWEST_WORDS = 4


@dataclass(frozen=True)
class Parsed:
    sections: list[Record]
    sentences: list[Sentence]
    citations: Citations


def read_statements(document: Document, lexicon: Lexicon, site: Site) -> Reading:
    book = phrasebook(lexicon)
    return reading_of(parse(document, book), book, site)


def parse(document: Document, book: Phrasebook) -> Parsed:
    sections = sections_of(document, book)
    parsed = Parsed([], [], Citations(sections, book))
    for section in sections:
        reader = SectionReader(document, section, book)
        parsed.sentences.extend([*reader.headings, *reader.sentences])
        if section.heading and section.number and reader.party and _has_relevant_content(section, reader, book):
            heading = reader.span(section.heading.start, section.heading.end)
            fields: dict[str, Value] = {"number": section.number, PARTY: reader.party}
            parsed.sections.append(Record(type=SECTION, fields=fields, evidence=(heading,)))
    doubt_articles(parsed.sentences, parsed.citations, book)
    return parsed


def _has_relevant_content(section: Section, reader: SectionReader, book: Phrasebook) -> bool:
    """A heading over nothing, or a section about other things, shows nothing of what its party leaves out."""
    if any(sentence.statements for sentence in reader.sentences):
        return True
    opening = [line.text for line in (section.heading, *section.lines[:3]) if line]
    is_withheld = any(book.find(text, "withheld") and not book.find(text, "part") for text in opening)
    has_body = any(len(it.tags) >= _FEWEST_WORDS or it.text.endswith(".") for it in reader.sentences)
    is_about_the_subjects = any(it.subjects or (it.unread and it.kinds & MARKING) for it in reader.sentences)
    return has_body and not is_withheld and (reader.is_home or is_about_the_subjects)


def reading_of(parsed: Parsed, book: Phrasebook, site: Site) -> Reading:
    subjects: dict[str, tuple[Span, ...]] = {}
    for sentence in parsed.sentences:
        for label in sentence.subjects:
            subjects.setdefault(label, sentence.spans)
    if len(subjects) > MOST_SUBJECTS:
        called = book.shape.records[SUBJECT].called
        raise InputError(f"it names more than the limit of {MOST_SUBJECTS:,} of this: {called}")
    records = [*parsed.sections]
    records += [Record(type=SUBJECT, fields={"label": label}, evidence=spans) for label, spans in subjects.items()]
    doubts: list[Doubt] = []
    remarks: list[Span] = []
    approved = {words_of(text) for text in site.boilerplate}
    for sentence in parsed.sentences:
        for statement in sentence.statements:
            records += _statements(_with_rest_named(statement, sentence, parsed.sentences), sentence, book)
        is_approved = sentence.is_unparsed and words_of(sentence.text) in approved
        aimed = [] if is_approved else list(_with_known_subjects(sentence, subjects))
        for unread in aimed:
            if UNREAD in book.shape.records:
                records += _unread(unread, sentence, book)
            else:
                # Without that record, only a doubt about everything is sure to reach its rows.
                doubts.append(Doubt(quote=sentence.spans[0].quote, span=sentence.spans[0], reason=unread.reason))
        if not aimed and not sentence.statements and (sentence.is_remark or sentence.unread):
            remarks += sentence.spans
    check_record_count(len(records))
    return Reading(records=tuple(records), doubts=tuple(doubts), remarks=tuple(remarks), read_by=("statements",))


def _with_rest_named(statement: Statement, sentence: Sentence, sentences: list[Sentence]) -> Statement:
    if not statement.is_of_the_rest:
        return statement
    others = (other for each in sentences if each.source == sentence.source for other in each.statements)
    named = [label for other in others if other.thing.aspect == statement.thing.aspect for label in other.subjects]
    return replace(statement, excepted=tuple(dict.fromkeys([*statement.excepted, *named])))


def _statements(statement: Statement, sentence: Sentence, book: Phrasebook) -> Iterator[Record]:
    for work in [None] if statement.shares == book.all_shares else sorted(statement.shares):
        fields = {
            "source": sentence.source,
            SECTION: sentence.section,
            "subjects": statement.subjects,
            "excepted": statement.excepted,
            ASPECT: statement.thing.aspect,
            PRODUCT: statement.thing.product,
            WORK: work,
            PARTY: statement.party,
        }
        yield _record(STATEMENT, fields, sentence.evidence, book)


def _with_known_subjects(sentence: Sentence, subjects: dict[str, tuple[Span, ...]]) -> Iterator[Unread]:
    """Only now is it known which labels are subjects."""
    ranges = [ends for each in sentence.named for ends in each.ranges]
    between = [label for label in subjects if any(lies_in(label, *ends) for ends in ranges)]
    for unread in sentence.unread:
        known = tuple(label for label in dict.fromkeys([*unread.subjects, *between]) if label in subjects)
        if known or not unread.subjects:
            yield replace(unread, subjects=known if unread.subjects else ())
    named = {label for statement in sentence.statements for label in statement.labels}
    if sentence.statements and (left := tuple(label for label in between if label not in named)):
        aspects = tuple(dict.fromkeys(statement.thing.aspect for statement in sentence.statements))
        yield Unread(f"The range in this passage may take in {', '.join(left)}.", aspects, left, only_adds=True)


def _unread(unread: Unread, sentence: Sentence, book: Phrasebook) -> Iterator[Record]:
    for aspect in unread.aspects:
        fields = {
            "source": sentence.source if unread.may_be_own else None,
            "subjects": unread.subjects,
            ASPECT: aspect,
            "reach": ADDS if unread.only_adds else None,
            "reason": unread.reason,
        }
        yield _record(UNREAD, fields, sentence.spans, book)


def _record(
    kind: str, fields: dict[str, str | tuple[str, ...] | None], evidence: tuple[Span, ...], book: Phrasebook
) -> Record:
    declared = book.shape.records[kind].fields
    given: dict[str, Value] = {name: it for name, it in fields.items() if it and name in declared}
    return Record(type=kind, fields=given, evidence=evidence)
