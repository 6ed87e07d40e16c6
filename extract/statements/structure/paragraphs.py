"""A section's lines as a tree of paragraphs, and a paragraph as sentences."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from prestart.extract.phrases import words_of
from prestart.extract.statements.structure.headings import is_title
from prestart.extract.statements.structure.lines import Line, is_unfinished
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SUBJECTS, tagged
from prestart.extract.statements.syntax.tags import kinds, tags_of
from prestart.facts.limits import check_depth

_MARKER = re.compile(r"(\d{1,2}(?:\.\d{1,2})+\.?|\(?(?:[A-Za-z]|[1-9]\d?|[ivx]{2,4})[.)]|\.\d{1,2}|[-*•–·▪])\s+(?=\S)")
_COUNTED = re.compile(r"\(?\d{1,2}\)?\s+(?i:ea\b|each\b|sets?\b|pr\b)|\d\s+[A-Z]")
_PART, _PLAIN = "part", "plain"
_NARROWEST_WRAP = 50
_LONGEST_TITLE = 6
_NEVER_FIRST = ("and", "by", "is", "with", "which", "of")


@dataclass(eq=False)
class Paragraph:
    # The form of its number or bullet. Paragraphs of one list have the same.
    style: str
    indent: int
    lines: list[Line]
    children: list["Paragraph"] = field(default_factory=list)
    marker: str = ""

    @property
    def is_article(self) -> bool:
        return self.style.startswith("article")

    @property
    def is_part(self) -> bool:
        return self.style == _PART

    @property
    def is_row(self) -> bool:
        return _is_row(self.lines[0].text)

    @property
    def is_counted(self) -> bool:
        """A line of a schedule, such as "2 EA Hinge"."""
        return bool(_COUNTED.match(self.lines[0].text))


def paragraphs_of(lines: list[Line], book: Phrasebook) -> list[Paragraph]:
    """Those at the top, each with all that stands under it."""
    part = re.compile(rf"{book.pattern('part')}\s+(?:\d|(?i:one|two|three|i+)\b)")
    widths = sorted(line.indent + len(line.text) for line in lines)
    width = max(_NARROWEST_WRAP, widths[len(widths) * 9 // 10] if widths else 0)
    found: list[Paragraph] = []
    for line in lines:
        before = found[-1].lines[-1] if found else None
        marker = _MARKER.match(line.text)
        if part.match(line.text):
            found.append(Paragraph(_PART, 0, [line]))
        elif marker and not (before and _is_wrapped(marker, before, book)):
            skip = marker.end()
            text = line._replace(start=line.start + skip, text=line.text[skip:], indent=line.indent + skip)
            found.append(Paragraph(_style(marker[1]), line.indent, [text], marker=marker[1].rstrip(".")))
        elif before and found[-1].style != _PART and _runs_on(found[-1], line, width, book):
            found[-1].lines.append(line)
        else:
            found.append(Paragraph(_PLAIN, line.indent, [line]))
    for before_it, paragraph, after in zip([None, *found], found, found[1:], strict=False):
        if _is_a_part(before_it, paragraph, after):
            paragraph.style = _PART
    return _nested(found, book)


def text_of(paragraph: Paragraph) -> str:
    """From its first line on, at the document's own offsets, with spaces for whatever stands between its lines."""
    gaps = [0, *(line.start - before.end for before, line in pairwise(paragraph.lines))]
    return "".join(" " * gap + line.text for gap, line in zip(gaps, paragraph.lines, strict=True))


def sentences_in(text: str, book: Phrasebook) -> list[tuple[int, int]]:
    ends = []
    for match in re.finditer(r"[.!?][\"'”’)*\]]*(?=[\s\[]|$)", text):
        word = text[max(0, match.start() - 12) : match.start()].split()[-1:]
        following = text[match.end() : match.end() + 400].lstrip()[:1]
        is_short = bool(word) and book.has(words_of(word[0]), "abbreviation")
        is_initials = bool(word) and "." in word[0] and not following.isupper()
        if not following or not (is_short or is_initials or following.islower()):
            ends.append(match.end())
    places = zip([0, *ends], [*ends, len(text)], strict=True)
    return [(start, end) for start, end in places if text[start:end].strip()]


def _style(marker: str) -> str:
    if re.match(r"\d+\.\d", marker):
        return f"article {marker.rstrip('.').count('.')}"
    return re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]", "A", re.sub(r"\d+", "1", marker)))


def _is_a_part(before: Paragraph | None, paragraph: Paragraph, after: Paragraph) -> bool:
    """As "2. Products" or "2.0 PRODUCTS" is over 2.1, unless it goes on from a "1." just above."""
    number = re.fullmatch(r"(\d+)(?:\.0+)?", paragraph.marker)
    if not number or not after.marker.startswith(f"{number[1]}.") or not is_title(text_of(paragraph)):
        return False
    return before is None or before.style != paragraph.style or paragraph.is_article


def _is_row(text: str) -> bool:
    return text.count("|") >= 2


def _ends_before_a_number(line: Line, book: Phrasebook) -> bool:
    last = words_of(line.text[-30:])[-1:]
    return line.text[-1].isalpha() and book.has(last, "section", "group", "subject", "number")


def _is_wrapped(marker: re.Match[str], before: Line, book: Phrasebook) -> bool:
    """The "28." that ends a sentence can begin a line, and so can the dash of a range."""
    if marker[1] == "–":
        return before.text[-1].isdigit() and before.text[0] != "–" and marker.string[marker.end()].isdigit()
    return bool(re.fullmatch(r"\d\d\.", marker[1])) and _ends_before_a_number(before, book)


def _runs_on(paragraph: Paragraph, line: Line, width: int, book: Phrasebook) -> bool:
    before = paragraph.lines[-1]
    if _is_row(line.text) or _is_row(before.text) or _COUNTED.match(line.text):
        return False
    if is_unfinished(before.text, book):
        return True
    is_closed = before.text.endswith((".", ":", ";"))
    if line.text[0].islower() and not is_closed:
        return True
    if line.after_blank or paragraph.is_counted:
        return False
    is_full = before.indent + len(before.text) + len(line.text.split()[0]) + 1 > 0.85 * width
    is_hanging = paragraph.style != _PLAIN and line.indent > paragraph.indent
    if is_closed:
        return before.text[-1] != ":" and (is_hanging or (is_full and paragraph.style != _PLAIN))
    if line.text[0].isdigit() and _ends_before_a_number(before, book):
        return True
    # A line with no full stop is a title, or an entry of a list, unless it was cut short.
    above, below = tags_of(before.text, book), tags_of(line.text, book)
    is_cut_in_a_phrase = len(tags_of(f"{before.text} {line.text}", book)) < len(above) + len(below)
    if not above or not below:
        return False
    is_a_title = paragraph.is_article and len(paragraph.lines) == 1 and len(above) <= _LONGEST_TITLE
    is_begun = bool(kinds(above) & {"do", "is", "shall"})
    if is_a_title and not is_begun:
        return False
    if below[0].kind == "do" and not is_cut_in_a_phrase:
        return above[-1].kind in ("not", "party") and (is_hanging or is_full or len(above) < 3)
    is_joined = below[0].kind in _NEVER_FIRST
    return is_full or is_hanging or is_joined or (is_begun and (line.after_page or line.text.endswith(".")))


def _nested(paragraphs: list[Paragraph], book: Phrasebook) -> list[Paragraph]:
    top = Paragraph("", -1, [])
    open_ones = [top]
    for paragraph in paragraphs:
        del open_ones[_depth(paragraph, open_ones, book) :]
        open_ones[-1].children.append(paragraph)
        if paragraph.style != _PLAIN or _leads_in(paragraph, book):
            open_ones.append(paragraph)
            check_depth(len(open_ones))
    return top.children


def _depth(paragraph: Paragraph, open_ones: list[Paragraph], book: Phrasebook) -> int:
    """How many of the open paragraphs stand above it."""
    if paragraph.style == _PART:
        return 1
    if paragraph.is_article:
        above = (each.style == _PART or "article" <= each.style < paragraph.style for each in open_ones[1:])
        return 1 + next((at for at, is_above in enumerate(above) if not is_above), len(open_ones))
    if paragraph.style != _PLAIN:
        for depth in range(len(open_ones) - 1, 0, -1):
            step = paragraph.indent - open_ones[depth].indent
            is_further_out = step <= -3 and any(each.style == paragraph.style for each in open_ones[:depth])
            if open_ones[depth].style == paragraph.style and step < 3 and not is_further_out:
                return depth
        return len(open_ones)
    # With no number to go by, a list ends at the next lead-in, at an empty line, or where its bullets stop.
    for depth, each in enumerate(open_ones):
        if each.style == _PLAIN and paragraph.indent <= each.indent + 1:
            has_ended = each.children and (paragraph.lines[0].after_blank or each.children[-1].style != _PLAIN)
            # Two lead-ins in a row both govern what follows.
            if has_ended or (each.children and _leads_in(paragraph, book)):
                return depth
    last = open_ones[-1]
    while last.style not in ("", _PART, _PLAIN) and not last.is_article:
        is_led = last.lines[-1].text.endswith(":") or not last.lines[-1].text.endswith(".")
        if paragraph.indent > last.indent or (is_led and not (last.children and paragraph.lines[0].after_blank)):
            break
        open_ones = open_ones[:-1]
        last = open_ones[-1]
    return len(open_ones)


def _leads_in(paragraph: Paragraph, book: Phrasebook) -> bool:
    text = paragraph.lines[-1].text
    if text.endswith(":"):
        return True
    if text.endswith(".") or paragraph.is_row or paragraph.is_counted or len(paragraph.lines) > 2:
        return False
    found = kinds(tagged(text_of(paragraph), book))
    is_a_reference = "party" in found and not found & {"by", "not", "shall"} and any(map(str.isdigit, text))
    is_a_title = (text.isupper() or text.istitle() or SUBJECTS in found) and not is_a_reference
    return is_a_title and not (found & {"thing", "marks"} and found & {SUBJECTS, "party", "do"})
