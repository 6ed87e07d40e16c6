"""What lies above a page: form fields and typed text are read where they stand. Notes, stamps and marks are doubts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import atan2, degrees
from typing import Any

from pdfminer.fontmetrics import FONT_METRICS
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral
from pdfminer.utils import decode_text
from pdfplumber.page import Page
from pdfplumber.pdf import PDF

from prestart.extract.files.grid import as_one_cell
from prestart.extract.files.pdf.appearance import appearance_of, can_be_seen, drawn_characters, draws_a_mark, is_dark
from prestart.extract.files.pdf.field_formats import shows_as_stored
from prestart.extract.files.pdf.rotation import page_rect
from prestart.extract.files.pdf.words import Word, glyph_text, rough_place, text_in
from prestart.extract.files.symbols import UNKNOWN, as_drawn, without_spaces
from prestart.extract.files.transcript import EMPTY_SLOT, Piece, Rect, doubt, fingerprint
from prestart.facts.limits import MAX_DEPTH

Entry = dict[str, Any]

_NOT_SHOWN = 0x2 | 0x20
_RADIO, _PUSH_BUTTON, _DROP_DOWN = 1 << 15, 1 << 16, 1 << 17
_ONLY_EMPHASIS = ("Link", "Highlight", "Underline")
_CALLED = {"Stamp": "a stamp", "Text": "a note", "FreeText": "added text", "Ink": "handwriting"}
_CALLED |= {"FileAttachment": "an attached file", "Redact": "a redaction", "Highlight": "a note", "Underline": "a note"}
_LINE_HEIGHT = 10


class Annotations:
    def __init__(self, page: Page, characters: list[Word]) -> None:
        self._page = page
        self.fields: list[Word] = []
        # The characters of "typewriter" notes, which are how people fill in a form that has no fields.
        self.typed: list[Word] = []
        # What the fields show, where it is drawn.
        self.entered: list[Word] = []
        # Where a highlight, underline or link draws itself over the page.
        self.highlighted: list[Rect] = []
        self.struck: set[Word] = set()
        self.asides: list[Piece] = []
        for entry in _entries(page.page_obj.annots):
            kind, rect = _text(entry.get("Subtype")), page_rect(self._page, resolve1(entry["Rect"]))
            words = _text(entry.get("Contents")) or _text(entry.get("RC"))
            if kind == "Widget":
                self._read_field(entry, rect)
            elif kind == "FreeText" and (typed := self._typewriter_text(entry, rect)):
                self.typed += typed
            elif kind == "StrikeOut" and (struck := [each for each in characters if self._strikes(entry, rect, each)]):
                self.struck.update(struck)
                if words and words != text_in(struck):
                    self._doubt("has a note", words, rect)
            elif kind == "Highlight" and is_dark(entry.get("C")):
                self._doubt("has a passage that is blacked out", words, rect)
            elif kind in _ONLY_EMPHASIS and not words:
                self.highlighted += [rect] if "AP" in entry else []
            elif kind not in ("Popup", "Link"):
                name = _text(entry.get("Name")) if kind == "Stamp" else ""
                self._doubt(f"has {_CALLED.get(kind, 'a mark')} on it", words or name, rect)

    def _doubt(self, what: str, words: str, rect: Rect) -> None:
        self.asides.append(doubt(f"Page {self._page.page_number} {what}", words, self._page.page_number, rect))

    def _typewriter_text(self, note: Entry, rect: Rect) -> list[Word]:
        """Nothing for a note that points at something, is hidden or turned, or shows other words than it stores."""
        # Some programs give every note a pointer, which only a callout draws.
        if _text(note.get("IT")) == "FreeTextCallout" or _is_hidden(note):
            return []
        stored = _text(note.get("Contents"))
        if (drawn := drawn_characters(self._page, note)) is None:
            is_plain = not resolve1(note.get("Rotate")) and not self._page.rotation
            return list(_typeset(stored, rect, _text(note.get("DA")))) if is_plain else []
        typed = []
        for each in drawn:
            across, rise = each.matrix[:2]
            if abs((degrees(atan2(rise, across)) - self._page.rotation + 180) % 360 - 180) > 1:
                return []
            text = glyph_text(each.get_text(), each.fontname)
            typed.append(Word(text, page_rect(self._page, each.bbox), each.fontname, rect))
        shown = without_spaces("".join(each.text for each in typed)), "".join(each.get_text() for each in drawn)
        is_as_stored = not stored or without_spaces(stored) in shown
        return [each for each in typed if each.text.strip()] if is_as_stored else []

    def _strikes(self, entry: Entry, rect: Rect, character: Word) -> bool:
        corners = resolve1(entry.get("QuadPoints")) or []
        parts = [page_rect(self._page, corners[start : start + 8]) for start in range(0, len(corners) - 7, 8)]
        return any(map(character.is_in, parts or [rect]))

    def _read_field(self, widget: Entry, rect: Rect) -> None:
        kind, flags = _text(_inherited(widget, "FT")), _inherited(widget, "Ff") or 0
        stored = _inherited(widget, "V")
        if kind == "Btn" and flags & _PUSH_BUTTON:
            looks = resolve1(widget.get("MK")) or {}
            if "I" in looks:
                self._doubt("has a picture in a form field", "", rect)
            elif caption := _text(looks.get("CA")):
                button = replace(doubt("There is a button", caption, self._page.page_number, rect), holds=False)
                self.asides.append(fingerprint(button, "button", caption, rough_place(rect)))
            return
        if kind == "Btn":
            text = self._tick(widget, _text(stored), rect, is_radio=bool(flags & _RADIO))
        elif kind == "Sig":
            text = ""
            if stored:
                self._doubt("has a digital signature, which was not checked", _text(stored.get("Name")), rect)
        else:
            pairs = (resolve1(option) for option in _inherited(widget, "Opt") or [])
            shown = {_text(pair[0]): _text(pair[1]) for pair in pairs if isinstance(pair, list)}
            chosen = [shown.get(each, each) for each in map(_text, stored if isinstance(stored, list) else [stored])]
            text = as_drawn(as_one_cell("\n".join(chosen)), None)
            if UNKNOWN in text:
                self._doubt("has a form field whose text was not read", _text(_inherited(widget, "T")), rect)
            elif not _is_hidden(widget) and not (kind == "Ch" and not flags & _DROP_DOWN):
                self._check_appearance(widget, " ".join(chosen), rect)
        if _is_hidden(widget) or rect[0] == rect[2] or rect[1] == rect[3]:
            if text not in ("", "☐"):
                self._doubt("has a hidden form field, which was not read", text, rect)
            return
        # A tall field begins at its top, level with its label.
        middle = rect[1] + min(rect[3] - rect[1], 2.2 * _LINE_HEIGHT) / 2
        line = rect[0], middle - _LINE_HEIGHT / 2, rect[2], middle + _LINE_HEIGHT / 2
        self.fields.append(Word(text or EMPTY_SLOT, line, entry=None if kind == "Btn" else rect))

    def _check_appearance(self, widget: Entry, stored: str, rect: Rect) -> None:
        drawn = drawn_characters(self._page, widget) or []
        shown: str | None = "".join(glyph_text(each.get_text(), each.fontname) for each in drawn).strip()
        form = resolve1(self._page.pdf.doc.catalog.get("AcroForm")) or {}
        is_left_to_the_viewer = not shown and ("AP" not in widget or resolve1(form.get("NeedAppearances")))
        # A font may not say what its glyphs spell.
        if is_left_to_the_viewer or (stored and UNKNOWN in (shown or "")):
            shown = None
        action = resolve1((_inherited(widget, "AA") or {}).get("F")) or {}
        if not shows_as_stored(as_drawn(stored, None).strip(), shown, _text(action.get("JS"))):
            words = f"{stored}, shown as {shown or 'nothing'}" if shown is not None else stored
            self._doubt("has a form field that does not show the value that it stores", words, rect)
        elif shown and not all(can_be_seen(each, widget) for each in drawn if each.get_text().strip()):
            self._doubt("has a form field whose text cannot be seen", stored, rect)
        self.entered += [Word(it.get_text(), page_rect(self._page, it.bbox)) for it in drawn if shown]
        if stored and not drawn and rect[3] - rect[1] <= 2.2 * _LINE_HEIGHT:
            self.entered += _typeset(stored, (rect[0], (rect[1] + rect[3]) / 2 - 7, *rect[2:]), "")

    def _tick(self, widget: Entry, stored: str, rect: Rect, *, is_radio: bool) -> str:
        streams = appearance_of(widget)
        own = set(streams) - {"Off"} if isinstance(streams, dict) else set()
        is_stored = stored in own if own or is_radio else stored not in ("", "Off")
        is_shown = _text(widget["AS"]) != "Off" if "AS" in widget else is_stored
        name = _text(_inherited(widget, "T"))
        if stored and is_shown != is_stored:
            self._doubt("has a tick box that shows one state and stores the other", name, rect)
        if is_shown and not draws_a_mark(self._page, widget, _text(widget.get("AS")) or stored):
            self._doubt("has a tick box that stores a tick and shows none", name, rect)
        return "☒" if is_shown else "☐"


def file_asides(pdf: PDF) -> Iterator[Piece]:
    catalog = pdf.doc.catalog
    form = resolve1(catalog.get("AcroForm")) or {}
    if "XFA" in form:
        yield doubt("The file is an XFA form, whose own data was not read")
    if "EmbeddedFiles" in (resolve1(catalog.get("Names")) or {}):
        attached = resolve1(resolve1(catalog["Names"])["EmbeddedFiles"])
        if resolve1(attached.get("Names")) or attached.get("Kids"):
            yield doubt("The file has other files attached, which were not read")
    on_pages = {_name(entry) for page in pdf.pages for entry in _entries(page.page_obj.annots)}
    waiting, seen = list(_entries(form.get("Fields"))), set()
    while waiting:
        if id(field := waiting.pop()) in seen:
            continue
        seen.add(id(field))
        waiting += _entries(field.get("Kids"))
        if (text := _text(field.get("V"))) not in ("", "Off") and _name(field) not in on_pages:
            yield doubt(f"The form field {_name(field)} is on no page, and was not read", text)


def _typeset(text: str, rect: Rect, style: str) -> Iterator[Word]:
    """Places each character as a viewer would, for a note that has no appearance stream."""
    size = float(found[1]) if (found := re.search(r"(\d+(?:\.\d+)?) +Tf", style)) else 0
    size = size or _LINE_HEIGHT
    widths = FONT_METRICS["Helvetica"][1]
    for number, line in enumerate(text.splitlines()):
        left, top = rect[0] + 1, rect[1] + 1.15 * size * number + min(2, max(rect[3] - rect[1] - size, 0) / 2)
        for character in line:
            right = left + size * widths.get(character, 600) / 1000
            if character.strip():
                yield Word(as_drawn(character, None), (left, top, right, top + size), entry=rect)
            left = right


def _is_hidden(annotation: Entry) -> bool:
    return bool((resolve1(annotation.get("F")) or 0) & _NOT_SHOWN)


def _entries(listed: Any) -> Iterator[Entry]:
    return (entry for entry in map(resolve1, resolve1(listed) or []) if isinstance(entry, dict))


def _ancestry(field: Entry) -> Iterator[Entry]:
    for _ in range(MAX_DEPTH):
        yield field
        if not isinstance(field := resolve1(field.get("Parent")), dict):
            return


def _inherited(field: Entry, key: str) -> Any:
    return next((resolve1(each[key]) for each in _ancestry(field) if key in each), None)


def _name(field: Entry) -> str:
    return ".".join(reversed([_text(each["T"]) for each in _ancestry(field) if "T" in each]))


def _text(value: Any) -> str:
    value = resolve1(value)
    value = value.name if isinstance(value, PSLiteral) else value.get_data() if isinstance(value, PDFStream) else value
    if isinstance(value, bytes):
        return value[3:].decode(errors="replace") if value.startswith(b"\xef\xbb\xbf") else decode_text(value)
    return "" if value is None or isinstance(value, dict | list) else str(value)
