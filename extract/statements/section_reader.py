"""Goes through a section's paragraphs, reading each sentence in the light of the titles and lead-ins above it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from prestart.extract.document import Document, check_passage_length
from prestart.extract.phrases import words_of
from prestart.extract.statements.citations import article_of, part_of
from prestart.extract.statements.meaning import settle
from prestart.extract.statements.sentence import WHOLE, Lead, Passage, Place
from prestart.extract.statements.structure.headings import is_placeholder, is_plain, is_title, says_more
from prestart.extract.statements.structure.paragraphs import Paragraph, paragraphs_of, sentences_in, text_of
from prestart.extract.statements.structure.sections import Line, Section
from prestart.extract.statements.structure.tables import row_tags
from prestart.extract.statements.syntax.chunks import Thing
from prestart.extract.statements.syntax.grammar import Frame, NotUnderstood, frames_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SUBJECTS, Named, with_subjects
from prestart.extract.statements.syntax.tags import (
    LABEL,
    PAUSE,
    STOP,
    THING,
    UNKNOWN,
    Tag,
    kinds,
    tags_of,
    without_codes,
)
from prestart.extract.statements.unread import Cues, doubt
from prestart.facts.reading import Span

_LONGEST_LABEL = 6
# A master specification offers its options [so] or // so //, for its editor to keep or delete.
_OPTION = re.compile(r"[\[\]]|(?<!:)//")
_OF_NAMING = {SUBJECTS, LABEL, PAUSE, STOP, "is", "qualifies", "following", "and", "filler", "whole"}
_OF_TITLES = {"ordinary", "related", "qualifies", "marks"}


class Walk:
    def __init__(self, document: Document, section: Section, book: Phrasebook) -> None:
        self._document = document
        self._section = section
        self._book = book
        self.party = book.party_of(section.number) if section.number else None
        title = " ".join(line.text for line in (section.heading, *section.lines[:1]) if line and len(line.text) < 80)
        self.is_home = not section.number or book.is_home(section.number) or "qualifies" in kinds(tags_of(title, book))
        self.passages: list[Passage] = []
        self._article = self._part = WHOLE
        # The last article that had anything in it.
        self._above = WHOLE
        self.headings = list(self._doubted_headings())
        self._is_in_an_option = False
        self._paragraphs(paragraphs_of(section.lines, book), Lead(), is_at_the_top=True)

    def span(self, start: int, end: int) -> Span:
        span = self._document.span(start, end)
        feeds = self._document.form_feeds
        page = span.page or (bisect_left(feeds, span.start) + 1 if feeds else None)
        return span.model_copy(update={"section": self._section.number, "page": page})

    def _doubted_headings(self) -> Iterator[Passage]:
        """Those that say more than the section's name. On a later page, a name has no new words."""
        section, book = self._section, self._book
        name = set(words_of(section.name))
        for line in filter(None, (section.heading, *section.other_headings)):
            tags = with_subjects(tags_of(line.text, book), book)
            is_repeated = section.heading is not None and line.start > section.heading.start
            if is_repeated:
                is_doubted = not all(is_plain(tag, book) or {*words_of(tag.text)} <= name for tag in tags)
            else:
                is_doubted = says_more(line.text, book)
            if is_doubted:
                spans = (self.span(line.start, line.end),)
                yield Passage(spans, tags, self.party, self.is_home, Lead(), is_unparsed=True)

    def _paragraphs(self, paragraphs: list[Paragraph], lead: Lead, *, is_at_the_top: bool = False) -> None:
        header = ""
        before: Lead | None = None
        for paragraph, after in zip(paragraphs, [*paragraphs[1:], None], strict=False):
            text = text_of(paragraph)
            if not paragraph.is_row:
                header = ""
                self._note_article(paragraph, text, is_at_the_top=is_at_the_top)
                before = self._paragraph(paragraph, text, lead, before)
            elif header:
                passage = self._passage(paragraph, 0, len(text), row_tags(header, text, self._book), lead, None)
                self._read(passage, paragraph)
            else:
                before = self._paragraph(paragraph, text, lead, None)
                header = "" if any(each.labels for each in self.passages[-1].named) else text
                self.passages[-1].is_unparsed &= not (header and after and after.is_row)

    def _note_article(self, paragraph: Paragraph, text: str, *, is_at_the_top: bool) -> None:
        """An article runs on until the next. Where none is numbered, a title that names no subject begins one."""
        if paragraph.is_part:
            self._article = self._part = part_of(paragraph.marker or text)
        elif paragraph.is_article:
            self._article, self._is_in_an_option = article_of(paragraph.marker), False
            self._part = part_of(paragraph.marker) if is_at_the_top else self._part
        elif is_at_the_top and paragraph.children and not self._article[:1].isdigit():
            is_a_title = is_title(text) and text[-1] != ":" and not paragraph.marker[:1].isalpha()
            if is_a_title and SUBJECTS not in kinds(with_subjects(tags_of(text, self._book), self._book)):
                is_name = paragraph.lines == [self._section.name_line]
                self._article = WHOLE if is_name else f"at {paragraph.lines[0].start}"
        if paragraph.children or not ((paragraph.is_article or paragraph.is_part) and is_title(text)):
            self._above = self._article

    def _paragraph(self, paragraph: Paragraph, text: str, lead: Lead, before: Lead | None) -> Lead | None:
        earlier: Lead | None = None
        places = sentences_in(text, self._book)
        below = lead
        for start, end in places:
            check_passage_length(text[start:end])
            tags = with_subjects(tags_of(text[start:end], self._book), self._book)
            tags = without_codes(tags) if paragraph.is_counted else tags
            if earlier is None and _points_back(tags):
                earlier = before
            passage = self._passage(paragraph, start, end, tags, lead, earlier)
            if (start, end) == places[-1] and paragraph.children and self._is_lead_in(passage, paragraph):
                self._lead_on(passage, paragraph)
                return earlier
            frames = self._understood(passage, paragraph)
            if frames is None and (colon := _end_of_label(tags)):
                # A label such as "Power:" leads in to the rest of its paragraph.
                lead = self._lead_in(replace(passage, tags=tags[:colon]), is_label=True)
                if kinds(tags[:colon]) == {UNKNOWN} and tags[colon + 1].kind == "do":
                    # It may be the name of whoever is addressed.
                    lead = replace(lead, clouded_by=" ".join(tag.text for tag in tags[:colon]))
                rest = replace(passage, tags=tags[colon + 1 :], lead=lead)
                self.passages[-1] = passage = rest
                frames = self._understood(passage, paragraph)
            if frames is None:
                self._doubt(passage, paragraph)
            self._note_subjects(passage)
            earlier = _after(passage, frames) or earlier
            below = _beneath(lead, earlier)
        self._paragraphs(paragraph.children, below)
        return earlier

    def _lead_on(self, passage: Passage, paragraph: Paragraph) -> None:
        first = len(self.passages)
        self._paragraphs(paragraph.children, self._lead_in(passage))
        is_used = any(each.unread or passage.spans[0] in each.rests_on for each in self.passages[first:])
        cues = Cues(passage.tags, self.party)
        if (
            not is_used
            and (cues.carried or any(it.labels for it in passage.named))
            and (cues.has_verb or cues.parties or cues.takes_back)
        ):
            self._read(passage, paragraph)

    def _passage(
        self, paragraph: Paragraph, start: int, end: int, tags: list[Tag], lead: Lead, earlier: Lead | None
    ) -> Passage:
        at = paragraph.lines[0].start
        passage = Passage(
            self._spans(paragraph.lines, at + start, at + end), tags, self.party, self.is_home, lead, earlier
        )
        passage.article, passage.part = self._article, self._part
        if self._section.follows:
            passage.follows = Place(self._section.follows, WHOLE)
        elif self._above not in (self._article, WHOLE):
            passage.follows = Place(self._section.number, self._above)
        marks = _OPTION.findall(" ".join(span.quote for span in passage.spans))
        passage.is_optional = self._is_in_an_option or bool(marks)
        for mark in marks:
            self._is_in_an_option = mark == "[" or (mark == "//" and not self._is_in_an_option)
        self.passages.append(passage)
        return passage

    def _spans(self, lines: list[Line], start: int, end: int) -> tuple[Span, ...]:
        places: list[list[int]] = []
        for line in lines:
            first, last = max(line.start, start), min(line.end, end)
            if self._document.text[first:last].strip():
                if line.after_page or not places:
                    places.append([first, last])
                places[-1][1] = last
        return tuple(self.span(*place) for place in places)

    def _read(self, passage: Passage, paragraph: Paragraph) -> None:
        if self._understood(passage, paragraph) is None:
            self._doubt(passage, paragraph)
        self._note_subjects(passage)

    def _understood(self, passage: Passage, paragraph: Paragraph) -> list[Frame] | None:
        with suppress(NotUnderstood):
            frames = frames_of(passage.tags, self.party, self._book)
            return settle(passage, frames, is_counted=paragraph.is_counted, whole=self._book.all_shares)
        return None

    def _doubt(self, passage: Passage, paragraph: Paragraph) -> None:
        """A title with nothing under it is a sentence, unless it names the section, ends it or only keeps a number."""
        if passage.tags:
            text = " ".join(span.quote for span in passage.spans)
            is_end = self._section.follows and paragraph.lines[0] == self._section.lines[0]
            is_heading = bool(is_end) or paragraph.lines == [self._section.name_line]
            is_empty = (paragraph.is_article or paragraph.is_part) and not paragraph.children
            is_placed = is_empty and is_placeholder(text, self._book)
            passage.is_unparsed = not is_placed and self._could_take_back(passage, is_heading=is_heading)
            doubt(passage, self._book)

    def _could_take_back(self, passage: Passage, *, is_heading: bool) -> bool:
        text = " ".join(span.quote for span in passage.spans)
        is_a_name = is_heading and is_title(text) and not says_more(text, self._book)
        return not is_a_name and not _only_names(passage)

    def _note_subjects(self, passage: Passage) -> None:
        """A subject is one that a statement names, or one that is said to qualify."""
        found = kinds(passage.tags)
        passage.subjects += tuple(label for said in passage.said for label in (*said.subjects, *said.excepted))
        named = [each for each in passage.named if each.kind == SUBJECTS and each.labels]
        is_marked = bool(found & {"qualifies", "marks"}) or any(each.is_qualified for each in passage.named)
        if is_marked and not named and (where := passage.lead.frame.where):
            named = [where]
        if not found & {"not", "without", "retraction"}:
            is_listed = bool(passage.lead.kinds & {"qualifies", "marks"}) and isinstance(
                next(iter(passage.tags), 0), Named
            )
            if is_marked or is_listed:
                is_sure = is_listed or not found & {UNKNOWN}
                passage.subjects += tuple(it for each in named if is_sure or not each.is_bare for it in each.labels)

    def _is_lead_in(self, passage: Passage, paragraph: Paragraph) -> bool:
        """It is a title, or it lacks something that the paragraphs under it supply."""
        found = kinds(passage.tags)
        last = paragraph.lines[-1].text[-1]
        if last == "." and "following" not in found and not any(each.value == "following" for each in passage.named):
            return False
        below = kinds(
            [
                tag
                for child in paragraph.children
                for tag in with_subjects(tags_of(text_of(child), self._book), self._book)
            ]
        )
        cues = Cues(passage.tags, self.party)
        if not (cues.has_verb or cues.parties) or not cues.carried:
            return True
        has_labels = any(each.labels for each in passage.named)
        is_general = any(each.value in ("every", "rest") for each in passage.named)
        return not has_labels and not is_general and SUBJECTS in below

    def _lead_in(self, passage: Passage, *, is_label: bool = False) -> Lead:
        lead, found = passage.lead, kinds(passage.tags)
        is_qualified = any(each.is_qualified for each in passage.named)
        denies = bool(found & {"not", "without"})
        titles = (found & _OF_TITLES) | ({"qualifies"} if is_qualified else set())
        lead = replace(lead, kinds=frozenset(lead.kinds - {"qualifies", "marks"} if denies else lead.kinds | titles))
        try:
            frames = frames_of(passage.tags, self.party, self._book)
            if len({(each.things, each.where) for each in frames}) > 1:
                raise NotUnderstood
            frame = replace(frames[0], acts=tuple(act for each in frames for act in each.acts)) if frames else Frame()
        except NotUnderstood:
            frame, lead = self._guessed(passage, lead)
            passage.is_unparsed = not is_label and self._could_take_back(passage, is_heading=True)
        if frame.where and not frame.where.labels and frame.where.value != "every":
            frame = replace(frame, where=None)
        if not is_label:
            self._note_subjects(passage)
        own = Lead(frame, passage.spans, passage.spans, passage.spans)
        merged = _beneath(lead, own)
        if frame.acts:
            marks, is_pointer = frame.marks, frame.is_pointer and "shall" not in frame.marks
            acts = replace(
                merged.frame, acts=frame.acts, marks=marks, is_pointer=is_pointer, is_party_first=frame.is_party_first
            )
            merged = replace(merged, frame=acts, acts_from=passage.spans, is_open=True)
        return merged

    def _guessed(self, passage: Passage, lead: Lead) -> tuple[Frame, Lead]:
        """A title that was not understood still says where. One that could say more clouds what follows."""
        cues = Cues(passage.tags, self.party)
        named = [each for each in passage.named if each.labels and not each.is_bare]
        is_vague = any(each.value == "some" for each in passage.named) and cues.has_verb
        is_weighty = cues.others or cues.denies or cues.takes_back or cues.kinds & {"hedge", "not", "without"}
        leads_in = passage.tags[-1].text == ":" and kinds(passage.tags[-2:]) & {"shall", "by"}
        if not named and UNKNOWN in cues.kinds and any(each.value == "some" for each in passage.named):
            lead = replace(lead, kinds=lead.kinds | {"some"})
        if is_weighty or leads_in or len(named) > 1 or is_vague:
            lead = replace(lead, clouded_by=" ".join(passage.spans[0].quote.split())[:80])
        labels = tuple(label for each in named for label in each.labels)
        where = replace(named[0], kind=SUBJECTS, labels=labels) if named else None
        things = [Thing(tag.value, tag.product) for tag in passage.tags if tag.kind in (THING, "marks")]
        if things and cues.kinds & {UNKNOWN, "ordinary"}:
            # It may be about something else, so it only aims a doubt.
            return Frame(where=where), replace(lead, hints=tuple(cues.carried))
        return Frame(things=tuple(things[-1:]), where=where), lead


def _only_names(passage: Passage) -> bool:
    """It says which subjects there are, and no more."""
    only_names = kinds(passage.tags) <= _OF_NAMING and all(each.value != "some" for each in passage.named)
    return only_names and ("qualifies" in kinds(passage.tags) or not passage.named)


def _points_back(tags: list[Tag]) -> bool:
    return any(tag.kind in ("it", "same") or (isinstance(tag, Named) and tag.value == "same") for tag in tags)


def _end_of_label(tags: list[Tag]) -> int:
    colon = next((at for at, tag in enumerate(tags[: _LONGEST_LABEL + 1]) if tag.text in (":", "-", "–", "—")), 0)
    return colon if colon + 1 < len(tags) and not kinds(tags[:colon]) & {"do", "is", "shall"} else 0


def _after(passage: Passage, frames: list[Frame] | None) -> Lead | None:
    """What a sentence lends to the next of its paragraph."""
    spans = passage.evidence
    if frames:
        things = tuple(thing for frame in frames for thing in frame.things)
        places = {(frame.where, frame.excepted) for frame in frames}
        if len(places) == 1:
            return Lead(replace(frames[-1], things=tuple(dict.fromkeys(things)), acts=()), spans, spans)
    else:
        things = tuple(Thing(aspect) for aspect in Cues(passage.tags, passage.source).carried)
    labels = tuple(label for each in passage.named if not each.is_bare for label in each.labels)
    if not things and not labels:
        return None
    where = Named(SUBJECTS, 0, 0, "", labels=labels) if labels else None
    # With more than one thing that it could mean, a sentence that borrows from it is not understood.
    is_plain = not frames and not passage.unread and len(passage.named) == 1
    return Lead(
        Frame(things=things, where=where), spans, spans, is_unsure=not is_plain and bool(where or passage.unread)
    )


def _beneath(lead: Lead, nearer: Lead | None) -> Lead:
    if nearer is None:
        return lead
    frame = nearer.frame
    if frame.things:
        things = replace(lead.frame, things=frame.things, served=frame.served)
        lead = replace(lead, frame=things, things_from=nearer.things_from, is_unsure=lead.is_unsure or nearer.is_unsure)
    if frame.where:
        where = replace(lead.frame, where=frame.where, excepted=frame.excepted)
        lead = replace(lead, frame=where, where_from=nearer.where_from, is_unsure=lead.is_unsure or nearer.is_unsure)
    return lead
