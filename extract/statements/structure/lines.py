"""A specification's lines, without markup, and with paragraphs that were run together set apart."""

import re
from typing import NamedTuple

from prestart.extract.document import Document, check_passage_length
from prestart.extract.files.excel.sheet_text import as_running_text
from prestart.extract.phrases import words_of
from prestart.extract.statements.syntax.phrasebook import ENGLISH, Phrasebook
from prestart.facts.statement_words import StatementRole

_RUN_IN = re.compile(r"(?<!\S)(?:\d\.\d\d? (?=[A-Z]{4})|([A-Z])\. (?=[A-Z]))")
_MARKUP = " \t\r\n\f\v#*_=|\ufeff"
_NEVER_LAST: list[StatementRole] = ["by", "at", "for", "of", "and", "with", "is", "see", "through", "except", "shall"]


class Line(NamedTuple):
    start: int
    end: int
    # Without white space, or marks of emphasis, at either end.
    text: str
    indent: int
    after_blank: bool
    after_page: bool


def lines_of(document: Document, book: Phrasebook) -> list[Line]:
    return _with_run_ins_apart(_lines(document), book)


def is_unfinished(text: str, book: Phrasebook) -> bool:
    """It stops at a word that no sentence or title ends with."""
    if text.endswith((".", ":", ";")) or not (words := words_of(text[-40:])[-1:]):
        return False
    is_small = words[0] in ENGLISH.never_last and text[-1].islower()
    return text.endswith(",") or is_small or book.has(words, *_NEVER_LAST)


def _lines(document: Document) -> list[Line]:
    lines: list[Line] = []
    blank = page = False
    for start, written in zip(document.line_starts, as_running_text(document.lines), strict=False):
        check_passage_length(written)
        text = written.strip(_MARKUP if written.count("|") < 3 else _MARKUP.replace("|", "")).strip()
        if re.match(r"\s*\*\s", written):
            text = written.strip()
        if any(map(str.isalnum, text)):
            at = written.index(text)
            lines.append(Line(start + at, start + at + len(text), text, len(written[:at].expandtabs(4)), blank, page))
            blank = page = False
        else:
            blank = blank or "|" not in written
        page = page or "\f" in written
    return lines


def _with_run_ins_apart(lines: list[Line], book: Phrasebook) -> list[Line]:
    """Text taken from a PDF often runs paragraphs together. One begins where the numbering goes on in mid-line."""
    apart: list[Line] = []
    due = "A"
    for line in lines:
        cut = 0
        for marker in _RUN_IN.finditer(line.text):
            letter, before = marker[1], line.text[cut : marker.start()].rstrip()
            is_after_an_end = before.endswith((".", ":")) or (before[-4:].isupper() and not is_unfinished(before, book))
            last = words_of(before[-30:])[-1:]
            is_a_label = book.has(last, "subject", "section", "above", "number")
            # "A" follows a title, and any other letter the end of a sentence.
            fits = before.isupper() if letter == "A" else not letter or (letter == due and before.endswith("."))
            if before and is_after_an_end and fits and not is_a_label and "|" not in line.text:
                apart.append(line._replace(start=line.start + cut, end=line.start + cut + len(before), text=before))
                line, cut = line._replace(after_blank=False, after_page=False), marker.start()
            if letter and cut == marker.start():
                due = chr(ord(letter) + 1)
        apart.append(line._replace(start=line.start + cut, text=line.text[cut:]))
    return apart
