"""Merges what models read in a specification into what code read, a sentence at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.calls.client import MAX_SENT_CHARACTERS
from prestart.extract.model.calls.provenance import notices_of
from prestart.extract.model.grounding.literals import check_reference
from prestart.extract.model.opinion import concerns_of
from prestart.extract.model.passages import Passages
from prestart.extract.model.prompt import message
from prestart.extract.model.reply import Claim, Replies
from prestart.extract.statements.articles import doubt_articles
from prestart.extract.statements.reader import parse, reading_of
from prestart.extract.statements.sentence import Sentence, Statement, Unread
from prestart.extract.statements.syntax.chunks import Thing
from prestart.extract.statements.syntax.phrasebook import phrasebook
from prestart.extract.statements.syntax.subjects import label_of
from prestart.facts.reading import Doubt, Reading, Span
from prestart.facts.shape import Shape
from prestart.facts.site import Site
from prestart.facts.statement_words import ASPECT, PARTY, PRODUCT, SECTION, STATEMENT, WORK

# One share of the work, on one thing, at one subject, by one party.
Atom = tuple[Thing, str, str, str, frozenset[str]]


class _Opinion(NamedTuple):
    """One model's replies, by the sentence that each part is about."""

    reader: str
    is_qualified: bool
    said: dict[Sentence, list[Statement]]
    concerns: dict[Sentence, str]
    harmless: set[Sentence]


def shape_asked_for(shape: Shape) -> Shape:
    """A reply has no place for a statement's section."""
    record = shape.records[STATEMENT]
    fields = {name: field for name, field in record.fields.items() if name not in ("source", SECTION)}
    return Shape(shape.vocabularies, {STATEMENT: record.model_copy(update={"fields": fields})})


class Specification:
    def __init__(self, document: Document, lexicon: Lexicon, site: Site) -> None:
        self._book = phrasebook(lexicon)
        self._site = site
        self._parsed = parse(document, self._book)
        self._headings = [span for record in self._parsed.sections for span in record.evidence]
        spans = [*self._headings, *(span for sentence in self._parsed.sentences for span in sentence.spans)]
        self._passages = Passages.of(document, spans)
        self._relevant = [sentence for sentence in self._parsed.sentences if sentence.statements or sentence.unread]
        self._sentences = {number: each for each in self._parsed.sentences for number in self._numbers(each)}

    def message(self) -> str:
        """Where the whole is too long, it has only the headings, what could affect a row, and its lead-ins."""
        passages = self._passages
        asked = passages.touched_by(span for sentence in self._relevant for span in sentence.spans)
        if len(whole := message(passages.marked(), asked)) <= MAX_SENT_CHARACTERS:
            return whole
        needed = passages.touched_by([*self._headings, *(it for each in self._relevant for it in _with_context(each))])
        return message(passages.marked(needed), asked)

    def merged(self, replies: Sequence[Replies]) -> Reading:
        # Added to each doubt that stands for want of a qualified model.
        notice = " ".join(notices_of([each.model for each in replies]))
        doubts: list[Doubt] = []
        opinions = [self._opinion(each, doubts) for each in replies]
        sentences = [self._merged(sentence, opinions, notice) for sentence in self._parsed.sentences]
        # A sentence that is still in doubt reaches the statements that models added to its article, too.
        sentences = [replace(it, is_unparsed=it.is_unparsed and bool(it.unread)) for it in sentences]
        doubt_articles(sentences, self._parsed.citations, self._book)
        reading = reading_of(replace(self._parsed, sentences=sentences), self._book, self._site)
        return reading.model_copy(update={"doubts": (*reading.doubts, *doubts)})

    def _numbers(self, sentence: Sentence) -> set[int]:
        return self._passages.touched_by(sentence.spans)

    def _opinion(self, replies: Replies, doubts: list[Doubt]) -> _Opinion:
        passed = {each for each in self._relevant if set() < self._numbers(each) <= replies.extraction.harmless}
        opinion = _Opinion(replies.model.name, replies.is_qualified, defaultdict(list), {}, passed)
        for claim in replies.extraction.claims:
            sentence = None
            try:
                sentence = self._quoted(claim)
                statement = self._statement(claim, sentence)
                opinion.said[sentence].append(statement)
            except ValueError as fault:
                reason = f"A statement that {opinion.reader} read cannot be used: {fault}."
                doubts.append(self._doubt_on_its_aspect(claim, reason))
                # The aspect may be wrong too, so whatever code doubted in the sentence stays in doubt.
                if sentence and sentence.unread:
                    opinion.concerns[sentence] = reason
        for concern in concerns_of(replies, self._passages):
            numbers = self._passages.touched_by(filter(None, [concern.span]))
            if about := [each for each in self._relevant if numbers & self._numbers(each)]:
                opinion.concerns.update(dict.fromkeys(about, concern.reason))
            else:
                doubts.append(concern)
        return opinion

    def _doubt_on_its_aspect(self, claim: Claim, reason: str) -> Doubt:
        if (aspect := claim.fields.get(ASPECT)) in self._book.shape.topics(STATEMENT):
            return Doubt(quote="", reason=reason, record=STATEMENT, topics=(str(aspect),))
        return Doubt(quote="", reason=reason)

    def _quoted(self, claim: Claim) -> Sentence:
        """The last that could affect a row, since a lead-in comes before its items."""
        quoted = [self._passages.quoted(quote) for quote in claim.quotes]
        sentences = [self._sentences[it] for each in sorted(quoted) for it in each if it in self._sentences]
        if not sentences or not all(quoted):
            raise ValueError("its quote is not in the document")
        return ([each for each in sentences if each.statements or each.unread] or sentences)[-1]

    def _statement(self, claim: Claim, sentence: Sentence) -> Statement:
        """Whose statement it is comes from where its quote stands."""
        fields, shape = claim.fields, self._book.shape
        if ASPECT not in fields:
            raise ValueError(f"it has no {ASPECT}")
        for name, value in fields.items():
            vocabulary = shape.vocabularies.get(shape.records[STATEMENT].fields[name].type)
            if vocabulary and not vocabulary.open and value not in vocabulary.values:
                raise ValueError(f"“{value}” is no {name} of this scheme")
        subjects, excepted = (
            tuple(label_of(label.split()[-1]) for label in fields.get(name, ())) for name in ("subjects", "excepted")
        )
        thing = Thing(str(fields[ASPECT]), str(fields[PRODUCT]) if PRODUCT in fields else None)
        party = str(fields.get(PARTY) or sentence.source or "")
        return Statement(thing, self._book.shares(str(fields.get(WORK, ""))), party, subjects, excepted)

    def _merged(self, sentence: Sentence, opinions: list[_Opinion], notice: str) -> Sentence:
        read = [said for opinion in opinions for said in opinion.said.get(sentence, [])]
        labels = (label for said in read for label in said.labels if _has_label(sentence, label))
        merged = replace(sentence, subjects=(*sentence.subjects, *labels))
        reasons = [opinion.concerns[sentence] for opinion in opinions if sentence in opinion.concerns]
        if sentence.statements or not sentence.unread:
            reasons += self._differences(sentence, opinions)
            unread = [_unread(reason, [*sentence.statements, *read]) for reason in reasons]
            return replace(merged, unread=[*sentence.unread, *unread])
        why = "" if reasons else _why_unsettled(sentence, opinions)
        if why is None:
            said = next(opinion for opinion in opinions if opinion.is_qualified).said.get(sentence, [])
            rests_on = () if sentence.named or not said else sentence.context.where_from
            return replace(merged, statements=said, unread=[], rests_on=rests_on, is_remark=not said)
        notes = [*reasons, *(self._proposal(it, sentence) for it in opinions if sentence in it.said), why or notice]
        unread = [replace(it, reason=" ".join([it.reason, *notes]).strip()) for it in sentence.unread]
        return replace(merged, unread=unread)

    def _differences(self, sentence: Sentence, opinions: list[_Opinion]) -> Iterator[str]:
        for opinion in opinions:
            theirs, ours = _atoms(opinion.said.get(sentence, [])), _atoms(sentence.statements)
            if not theirs <= ours:
                yield f"Code and {opinion.reader} differ on this passage. {self._proposal(opinion, sentence)}"
            elif theirs != ours and opinion.is_qualified:
                yield f"The reading by {opinion.reader} does not account for all that this passage says."

    def _proposal(self, opinion: _Opinion, sentence: Sentence) -> str:
        def described(said: Statement) -> str:
            where = f" at {', '.join(said.subjects)}" if said.subjects else ""
            party = self._book.describe(PARTY, said.party) if said.party else "its writer"
            return f"{self._book.describe(ASPECT, said.thing.aspect)}{where} by {party}"

        return f"{opinion.reader} reads it as {'; '.join(dict.fromkeys(map(described, opinion.said[sentence])))}."


def _why_unsettled(sentence: Sentence, opinions: list[_Opinion]) -> str | None:
    """None where the models settle a sentence that code did not understand. Otherwise, anything to add to its doubt."""
    qualified = [opinion for opinion in opinions if opinion.is_qualified]
    if not qualified or not all(sentence in each.said or sentence in each.harmless for each in qualified):
        return ""
    said = qualified[0].said.get(sentence, [])
    readings = (it.said.get(sentence, []) for it in opinions if it.is_qualified or sentence in it.said)
    if any(_atoms(reading) != _atoms(said) for reading in readings):
        return "The models differ."
    labels = {label for each in said for label in each.labels}
    written = {label for named in sentence.named for label in named.labels}
    if said and sentence.source is None:
        return "That needs confirming: it is not known whose section this is."
    if not all(_has_label(sentence, label) for label in labels) or (said and not written <= labels):
        return "That needs confirming: its numbers are not those of the passage."
    return None


def _has_label(sentence: Sentence, label: str) -> bool:
    with suppress(ValueError):
        check_reference(label, "\n".join(span.quote for span in _with_context(sentence)))
        return True
    return any(label in named.labels for named in sentence.named)


def _with_context(sentence: Sentence) -> tuple[Span, ...]:
    context = sentence.context
    return (*sentence.evidence, *context.things_from, *context.where_from, *context.acts_from)


def _atoms(statements: list[Statement]) -> set[Atom]:
    return {
        (said.thing, share, said.party, subject, frozenset(() if subject else said.excepted))
        for said in statements
        for share in said.shares
        for subject in said.subjects or [""]
        if subject not in said.excepted
    }


def _unread(reason: str, statements: list[Statement]) -> Unread:
    aspects = tuple(dict.fromkeys(said.thing.aspect for said in statements))
    is_general = not all(said.subjects for said in statements)
    labels = () if is_general else tuple(dict.fromkeys(label for said in statements for label in said.subjects))
    return Unread(reason, aspects, labels)
