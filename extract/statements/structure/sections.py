"""Tells a document's section headings from its contents, its cross-references and its running headers and footers."""

import re
from collections import Counter
from dataclasses import dataclass, field

from prestart.extract.document import Document
from prestart.extract.phrases import words_of
from prestart.extract.statements.structure.headings import is_title
from prestart.extract.statements.structure.lines import Line, is_unfinished, lines_of
from prestart.extract.statements.syntax.phrasebook import Phrasebook, digits
from prestart.extract.statements.syntax.tags import kinds, tags_of

_ARTICLE = re.compile(r"(\d{1,2})\.(\d{1,2})\b")
_MARKED = re.compile(r"\(?(?:[A-Za-z]|\d{1,2})[.)]\s|[-*•]\s|\d{1,2}\.\d{1,2}\b")
_LEADERS = re.compile(r"(?:\.\s?){3,}|_{3,}|\s\d{1,3}(?: pages?)?$", re.IGNORECASE)
_MOST_TITLE_WORDS = 14
_OF_A_SENTENCE = {"do", "done", "shall", "is", "by", "see"}


@dataclass(eq=False)
class Section:
    """Text before the first heading, or after a section's end, is a section with no number."""

    number: str | None = None
    heading: Line | None = None
    lines: list[Line] = field(default_factory=list)
    # Its name, where that has the line under its number.
    name_line: Line | None = None
    # The heading of its group, and its own again on later pages.
    other_headings: list[Line] = field(default_factory=list)
    # The number of the section whose end it comes after.
    follows: str | None = None

    @property
    def name(self) -> str:
        return " ".join(line.text for line in (self.heading, self.name_line) if line)


def sections_of(document: Document, book: Phrasebook) -> list[Section]:
    return _SectionFinder(book, lines_of(document, book)).sections()


class _SectionFinder:
    def __init__(self, book: Phrasebook, lines: list[Line]) -> None:
        self._book = book
        section = rf"{book.pattern('section')}\.?[\s:#]*(?i:no\.?\s*)?"
        self._heading = re.compile(
            rf"(?:{book.pattern('group')}\s*\d+\W+(?:[A-Z]+\W+){{0,6}}?)?({section})?({book.number})(.*)"
        )
        self._group = re.compile(rf"{book.pattern('group')}\s*\d+\b[^.]*")
        self._part = re.compile(rf"{book.pattern('part')}\s+(?:1|(?i:one|i))\b|1\.0?[01]\b")
        page = rf"{book.pattern('page')}\s*\d+"
        self._page_number = re.compile(rf"{book.number}\s*[-–—/]\s*\d{{1,3}}(?![\w.])|{page}|^[-–\s]*\d{{1,2}}[-–\s]*$")
        # A section's title and then its number, on page after page.
        self._footer = re.compile(rf"(?!.*{book.pattern('section')})[A-Z][A-Z ,&/-]+ {book.number}")
        self._lines = self._without_page_headers(lines)

    def sections(self) -> list[Section]:
        sections = [Section()]
        listed: set[str] = set()
        for position, line in enumerate(self._lines):
            current = sections[-1]
            number = self._number(position)
            if number and number == current.number and not self._continues(position):
                current.other_headings.append(line)
                if position + 1 < len(self._lines):
                    self._lines[position + 1] = self._lines[position + 1]._replace(after_page=True, after_blank=False)
                continue
            if number and self._is_heading(position, number, sections, listed):
                sections.append(self._new_section(number, position, current))
                listed.clear()
            elif self._is_end(line):
                sections.append(Section(lines=[line], follows=current.number or current.follows))
            else:
                current.lines.append(line)
                listed.update(filter(None, [number]))
        return sections

    def _new_section(self, number: str, position: int, before: Section) -> Section:
        line = self._lines[position]
        section = Section(number, line)
        above = before.lines[-1].text if before.lines else ""
        if self._group.fullmatch(above) and is_title(above) and number.startswith(digits(above).zfill(2)):
            section.other_headings.append(before.lines.pop())
        if line.text.rstrip(" -–—:")[-1].isdigit():
            below = self._lines[position + 1 : position + 2]
            names = (it for it in below if not _MARKED.match(it.text) and not self._part.match(it.text))
            section.name_line = next((it for it in names if is_title(it.text)), None)
        return section

    def _is_end(self, line: Line) -> bool:
        found = self._book.find(line.text[:60], "end")
        is_first = bool(found) and (found[0].start < 4 or not words_of(line.text[: found[0].start]))
        return is_first and not self._is_sentence(line.text) and not line.text[0].islower()

    def _is_sentence(self, text: str) -> bool:
        return len(text.split()) > _MOST_TITLE_WORDS or bool(kinds(tags_of(text, self._book)) & _OF_A_SENTENCE)

    def _number(self, position: int) -> str | None:
        """Of a line that has the form of a heading."""
        text = self._lines[position].text if 0 <= position < len(self._lines) else ""
        match = self._heading.fullmatch(text)
        if not match:
            # Some pages have it only in their top right corner.
            *others, corner = re.split(r"\s{3,}", text)
            match = self._heading.fullmatch(corner)
            if not match or not match[1] or match[3] or not self._is_like_a_header(" ".join(others), numbered=True):
                return None
        title = match[3].strip(" \t-–—:.*_")
        is_in_a_sentence = match[3] == "." or title[:1].islower() or title[:1] in (",", ";", ")")
        if is_in_a_sentence or (self._is_sentence(title) and not self._book.find(title, "withheld")):
            return None
        return self._book.formatted(match[2]) if match[1] or (title and len(digits(match[2])) > 5) else None

    def _continues(self, position: int) -> bool:
        """The line is the rest of a sentence."""
        line, before = self._lines[position], position - 1
        if before > 0 and self._lines[before].after_page and self._number(before):
            # That one is a running header.
            line, before = line._replace(after_page=True), before - 1
        is_apart = (line.after_blank or line.after_page) and not line.text.endswith(".")
        return before >= 0 and not is_apart and is_unfinished(self._lines[before].text, self._book)

    def _is_heading(self, position: int, number: str, sections: list[Section], listed: set[str]) -> bool:
        line, current = self._lines[position], sections[-1]
        if self._continues(position):
            return False
        ahead = self._ahead(position, number)
        if any(self._part.match(each.text) for each in ahead[:4]) and self._starts_anew(current):
            return True
        title = self._heading.sub(r"\3", line.text).replace(number, "")
        if not ahead or _LEADERS.search(title):
            return False
        before = position - 1
        while before >= 0 and self._group.fullmatch(self._lines[before].text):
            before -= 1
        is_in_a_list = self._number(before) not in (None, number, current.number)
        if current.number is None:
            # What follows the last entry of the contents is no numbered paragraph.
            is_listing = is_in_a_list or any(self._book.find(it.text, "contents") for it in current.lines[-2:])
            return not is_listing or number in listed or any(_MARKED.match(each.text) for each in ahead[:2])
        assert current.heading
        is_lesser = current.heading.text[:3].isupper() and not line.text[:3].isupper()
        is_led = bool(current.lines) and self._leads_in(current.lines[-1].text)
        is_indented = line.indent > current.heading.indent + 1 and not line.after_blank
        return not (is_in_a_list or is_lesser or is_led or is_indented or self._numbering_continues(ahead, current))

    def _leads_in(self, text: str) -> bool:
        return text.endswith(":") or (bool(self._book.find(text, "related")) and not text.endswith("."))

    def _ahead(self, position: int, number: str) -> list[Line]:
        """The next few lines, up to another heading."""
        ahead = []
        for at in range(position + 1, min(position + 12, len(self._lines))):
            found = self._number(at)
            if found not in (None, number) and not self._continues(at):
                break
            if not found and not self._group.fullmatch(self._lines[at].text):
                ahead.append(self._lines[at])
        return ahead

    def _starts_anew(self, current: Section) -> bool:
        """A list of related sections can stand just before a section's own first part."""
        is_body = (_MARKED.match(it.text) or self._is_sentence(it.text) for it in current.lines)
        return current.number is None or not current.lines or any(is_body)

    def _numbering_continues(self, ahead: list[Line], current: Section) -> bool:
        """The numbering of the articles goes on past it."""
        last = next(filter(None, (_ARTICLE.match(line.text) for line in reversed(current.lines[-500:]))), None)
        first = next(filter(None, (_ARTICLE.match(line.text) for line in ahead)), None)
        return bool(last and first and (int(first[1]), int(first[2])) == (int(last[1]), int(last[2]) + 1))

    def _without_page_headers(self, lines: list[Line]) -> list[Line]:
        """Drops page numbers, and the lines beside a page break that are repeated."""
        repeats = Counter(line.text for line in lines)
        numbered = {
            at
            for at, line in enumerate(lines)
            if (self._page_number.search(line.text) or (repeats[line.text] > 2 and self._footer.fullmatch(line.text)))
            and self._is_like_a_header(line.text, numbered=True)
        }
        breaks = numbered | {at for at, line in enumerate(lines) if line.after_page}
        near = {at + step for at in breaks for step in range(-3, 4) if 0 <= at + step < len(lines)}
        running = {
            at
            for at in near
            if repeats[lines[at].text] > 1
            and not self._heading.fullmatch(lines[at].text)
            and not self._is_end(lines[at])
            and self._is_like_a_header(lines[at].text, numbered=False)
        }
        kept = []
        is_cut = False
        for at, line in enumerate(lines):
            if at in numbered or at in running:
                is_cut = True
            else:
                kept.append(line._replace(after_page=True, after_blank=False) if is_cut else line)
                is_cut = False
        return kept

    def _is_like_a_header(self, text: str, *, numbered: bool) -> bool:
        """Nothing in it could bear on a statement."""
        is_a_paragraph = _MARKED.match(text.lstrip("-– ")) or re.match(self._book.pattern("part"), text)
        if is_a_paragraph or len(text.split()) > _MOST_TITLE_WORDS + 6:
            return False
        tags = tags_of(text, self._book)
        found = kinds(tags)
        if numbered:
            return not found & (_OF_A_SENTENCE - {"see"}) and not any(it.kind == "thing" and it.value for it in tags)
        significant = {*_OF_A_SENTENCE, "subject", "party", "not", "except", "hedge"}
        return not found & significant and not any(tag.value for tag in tags) and not text.endswith((".", ":", ","))
