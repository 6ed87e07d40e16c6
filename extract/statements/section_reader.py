"""Reads each sentence of one section, in the context of the titles and lead-ins above it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from prestart.extract.document import Document, check_passage_length
from prestart.extract.phrases import words_of
from prestart.extract.statements.citations import article_of, part_of
from prestart.extract.statements.context import after_sentence, below_lead_in, guess_title, overlaid
from prestart.extract.statements.meaning import interpret
from prestart.extract.statements.sentence import WHOLE, Context, Place, Sentence
from prestart.extract.statements.structure.headings import is_placeholder, is_plain, is_title, says_more
from prestart.extract.statements.structure.lines import Line
from prestart.extract.statements.structure.paragraphs import Paragraph, paragraphs_of, sentences_in, text_of
from prestart.extract.statements.structure.sections import Section
from prestart.extract.statements.structure.tables import row_tags
from prestart.extract.statements.syntax.grammar import Frame, NotUnderstood, frames_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SUBJECTS, SubjectList, tagged
from prestart.extract.statements.syntax.tags import (
    DASHES,
    LABEL,
    MARKING,
    PAUSE,
    STOP,
    UNKNOWN,
    Tag,
    kinds,
    tags_of,
    without_codes,
)
from prestart.extract.statements.unread import Keywords, doubt
from prestart.facts.reading import Span

_LONGEST_LABEL = 6
# A master specification offers its options [so] or // so //, for its editor to keep or delete.
_OPTION = re.compile(r"[\[\]]|(?<!:)//")
_OF_NAMING = {SUBJECTS, LABEL, PAUSE, STOP, "is", "qualifies", "following", "and", "filler", "whole"}
_OF_TITLES = {"ordinary", "related", *MARKING}


class SectionReader:
    def __init__(self, document: Document, section: Section, book: Phrasebook) -> None:
        self._document = document
        self._section = section
        self._book = book
        self.party = book.party_of(section.number) if section.number else None
        title = " ".join(line.text for line in (section.heading, *section.lines[:1]) if line and len(line.text) < 80)
        self.is_home = not section.number or book.is_home(section.number) or "qualifies" in kinds(tags_of(title, book))
        self.sentences: list[Sentence] = []
        self._article = self._part = WHOLE
        # The last article that had anything in it.
        self._above = WHOLE
        self.headings = list(self._doubted_headings())
        self._is_in_an_option = False
        self._read_paragraphs(paragraphs_of(section.lines, book), Context(), is_at_the_top=True)

    def span(self, start: int, end: int) -> Span:
        span = self._document.span(start, end)
        feeds = self._document.form_feeds
        page = span.page or (bisect_left(feeds, span.start) + 1 if feeds else None)
        return span.model_copy(update={"section": self._section.number, "page": page})

    def _doubted_headings(self) -> Iterator[Sentence]:
        """Those that say more than the section's name. On a later page, a name has no new words."""
        section, book = self._section, self._book
        name = set(words_of(section.name))
        for line in filter(None, (section.heading, *section.other_headings)):
            tags = tagged(line.text, book)
            is_repeated = section.heading is not None and line.start > section.heading.start
            if is_repeated:
                is_doubted = not all(is_plain(tag, book) or {*words_of(tag.text)} <= name for tag in tags)
            else:
                is_doubted = says_more(line.text, book)
            if is_doubted:
                spans = (self.span(line.start, line.end),)
                yield Sentence(spans, tags, self.party, self.is_home, Context(), is_unparsed=True)

    def _read_paragraphs(self, paragraphs: list[Paragraph], context: Context, *, is_at_the_top: bool = False) -> None:
        header = ""
        before: Context | None = None
        for paragraph, after in zip(paragraphs, [*paragraphs[1:], None], strict=False):
            text = text_of(paragraph)
            if not paragraph.is_row:
                header = ""
                self._note_article(paragraph, text, is_at_the_top=is_at_the_top)
                before = self._read_paragraph(paragraph, text, context, before)
            elif header:
                tags = row_tags(header, text, self._book)
                self._read(self._add_sentence(paragraph, 0, len(text), tags, context, None), paragraph)
            else:
                before = self._read_paragraph(paragraph, text, context, None)
                header = "" if self.sentences[-1].has_labels else text
                self.sentences[-1].is_unparsed &= not (header and after and after.is_row)

    def _note_article(self, paragraph: Paragraph, text: str, *, is_at_the_top: bool) -> None:
        """An article runs on until the next. Where none is numbered, a title that names no subject begins one."""
        if paragraph.is_part:
            self._article = self._part = part_of(paragraph.marker or text)
        elif paragraph.is_article:
            self._article, self._is_in_an_option = article_of(paragraph.marker), False
            self._part = part_of(paragraph.marker) if is_at_the_top else self._part
        elif is_at_the_top and paragraph.children and not self._article[:1].isdigit():
            is_a_title = is_title(text) and text[-1] != ":" and not paragraph.marker[:1].isalpha()
            if is_a_title and SUBJECTS not in kinds(tagged(text, self._book)):
                is_name = paragraph.lines == [self._section.name_line]
                self._article = WHOLE if is_name else f"at {paragraph.lines[0].start}"
        if paragraph.children or not ((paragraph.is_article or paragraph.is_part) and is_title(text)):
            self._above = self._article

    def _read_paragraph(
        self, paragraph: Paragraph, text: str, context: Context, before: Context | None
    ) -> Context | None:
        earlier: Context | None = None
        places = sentences_in(text, self._book)
        below = context
        for start, end in places:
            check_passage_length(text[start:end])
            tags = tagged(text[start:end], self._book)
            tags = without_codes(tags) if paragraph.is_counted else tags
            if earlier is None and _refers_back(tags):
                earlier = before
            sentence = self._add_sentence(paragraph, start, end, tags, context, earlier)
            if (start, end) == places[-1] and paragraph.children and self._is_lead_in(sentence, paragraph):
                self._read_under_lead_in(sentence, paragraph)
                return earlier
            frames = self._parse(sentence, paragraph)
            if frames is None and (colon := _end_of_label(tags)):
                # A label such as "Power:" leads in to the rest of its paragraph.
                context = self._context_under(replace(sentence, tags=tags[:colon]), is_label=True)
                if kinds(tags[:colon]) == {UNKNOWN} and tags[colon + 1].kind == "do":
                    # It may be the name of whoever is addressed.
                    context = replace(context, unparsed_title=" ".join(tag.text for tag in tags[:colon]))
                self.sentences[-1] = sentence = replace(sentence, tags=tags[colon + 1 :], context=context)
                frames = self._parse(sentence, paragraph)
            if frames is None:
                self._doubt(sentence, paragraph)
            _note_subjects(sentence)
            earlier = after_sentence(sentence, frames) or earlier
            below = overlaid(context, earlier)
        self._read_paragraphs(paragraph.children, below)
        return earlier

    def _read_under_lead_in(self, sentence: Sentence, paragraph: Paragraph) -> None:
        first = len(self.sentences)
        self._read_paragraphs(paragraph.children, self._context_under(sentence))
        is_used = any(each.unread or sentence.spans[0] in each.rests_on for each in self.sentences[first:])
        keywords = Keywords(sentence)
        assigns_work = keywords.has_verb or keywords.parties or keywords.takes_back
        if not is_used and assigns_work and (keywords.carried or sentence.has_labels):
            self._read(sentence, paragraph)

    def _add_sentence(
        self, paragraph: Paragraph, start: int, end: int, tags: list[Tag], context: Context, earlier: Context | None
    ) -> Sentence:
        at = paragraph.lines[0].start
        spans = self._spans(paragraph.lines, at + start, at + end)
        sentence = Sentence(spans, tags, self.party, self.is_home, context, earlier)
        sentence.article, sentence.part = self._article, self._part
        if self._section.follows:
            sentence.follows = Place(self._section.follows, WHOLE)
        elif self._above not in (self._article, WHOLE):
            sentence.follows = Place(self._section.number, self._above)
        marks = _OPTION.findall(sentence.text)
        sentence.is_optional = self._is_in_an_option or bool(marks)
        for mark in marks:
            self._is_in_an_option = mark == "[" or (mark == "//" and not self._is_in_an_option)
        self.sentences.append(sentence)
        return sentence

    def _spans(self, lines: list[Line], start: int, end: int) -> tuple[Span, ...]:
        places: list[list[int]] = []
        for line in lines:
            first, last = max(line.start, start), min(line.end, end)
            if self._document.text[first:last].strip():
                if line.after_page or not places:
                    places.append([first, last])
                places[-1][1] = last
        return tuple(self.span(*place) for place in places)

    def _read(self, sentence: Sentence, paragraph: Paragraph) -> None:
        if self._parse(sentence, paragraph) is None:
            self._doubt(sentence, paragraph)
        _note_subjects(sentence)

    def _parse(self, sentence: Sentence, paragraph: Paragraph) -> list[Frame] | None:
        with suppress(NotUnderstood):
            frames = frames_of(sentence.tags, self.party, self._book)
            return interpret(sentence, frames, is_counted=paragraph.is_counted, whole=self._book.all_shares)
        return None

    def _doubt(self, sentence: Sentence, paragraph: Paragraph) -> None:
        """A title with nothing under it is a sentence, unless it names the section, ends it or only keeps a number."""
        if sentence.tags:
            is_end = self._section.follows and paragraph.lines[0] == self._section.lines[0]
            is_heading = bool(is_end) or paragraph.lines == [self._section.name_line]
            is_empty = (paragraph.is_article or paragraph.is_part) and not paragraph.children
            only_keeps_a_number = is_empty and is_placeholder(sentence.text, self._book)
            sentence.is_unparsed = not only_keeps_a_number and self._could_take_back(sentence, is_heading=is_heading)
            doubt(sentence, self._book)

    def _could_take_back(self, sentence: Sentence, *, is_heading: bool) -> bool:
        is_a_name = is_heading and is_title(sentence.text) and not says_more(sentence.text, self._book)
        return not is_a_name and not _only_names(sentence)

    def _is_lead_in(self, sentence: Sentence, paragraph: Paragraph) -> bool:
        """It is a title, or it lacks something that the paragraphs under it supply."""
        if paragraph.lines[-1].text.endswith(".") and "following" not in sentence.kinds | sentence.scopes:
            return False
        keywords = Keywords(sentence)
        if not (keywords.has_verb or keywords.parties) or not keywords.carried:
            return True
        if sentence.has_labels or sentence.scopes & {"every", "rest"}:
            return False
        return any(SUBJECTS in kinds(tagged(text_of(child), self._book)) for child in paragraph.children)

    def _context_under(self, sentence: Sentence, *, is_label: bool = False) -> Context:
        context, found = sentence.context, sentence.kinds
        denies = bool(found & {"not", "without"})
        titles = (found & _OF_TITLES) | ({"qualifies"} if sentence.is_qualified else set())
        context = replace(context, kinds=frozenset(context.kinds - MARKING if denies else context.kinds | titles))
        try:
            frames = frames_of(sentence.tags, self.party, self._book)
            if len({(each.things, each.where) for each in frames}) > 1:
                raise NotUnderstood
            frame = replace(frames[0], acts=tuple(act for each in frames for act in each.acts)) if frames else Frame()
        except NotUnderstood:
            frame, context = guess_title(sentence, context)
            sentence.is_unparsed = not is_label and self._could_take_back(sentence, is_heading=True)
        if frame.where and not frame.where.labels and frame.where.value != "every":
            frame = replace(frame, where=None)
        if not is_label:
            _note_subjects(sentence)
        return below_lead_in(context, frame, sentence.spans)


def _note_subjects(sentence: Sentence) -> None:
    """A subject is one that a statement names, or one that is said to qualify."""
    found = sentence.kinds
    sentence.subjects += tuple(label for each in sentence.statements for label in each.labels)
    named = [each for each in sentence.named if each.kind == SUBJECTS and each.labels]
    is_marked = bool(found & MARKING) or sentence.is_qualified
    if is_marked and not named and (where := sentence.context.frame.where):
        named = [where]
    if not found & {"not", "without", "retraction"}:
        is_listed = bool(sentence.context.kinds & MARKING) and isinstance(next(iter(sentence.tags), None), SubjectList)
        if is_marked or is_listed:
            is_sure = is_listed or not found & {UNKNOWN}
            sentence.subjects += tuple(it for each in named if is_sure or not each.is_bare for it in each.labels)


def _only_names(sentence: Sentence) -> bool:
    """It says which subjects there are, and no more."""
    only_names = sentence.kinds <= _OF_NAMING and "some" not in sentence.scopes
    return only_names and ("qualifies" in sentence.kinds or not sentence.named)


def _refers_back(tags: list[Tag]) -> bool:
    return any(tag.kind in ("it", "same") or (isinstance(tag, SubjectList) and tag.value == "same") for tag in tags)


def _end_of_label(tags: list[Tag]) -> int:
    colon = next((at for at, tag in enumerate(tags[: _LONGEST_LABEL + 1]) if tag.text in (":", *DASHES)), 0)
    return colon if colon + 1 < len(tags) and not kinds(tags[:colon]) & {"do", "is", "shall"} else 0
