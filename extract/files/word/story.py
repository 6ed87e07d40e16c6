"""The paragraphs and tables of one part of a Word document. An element that is not known is opened, never skipped."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

from docx.opc.part import Part

from prestart.extract.files.grid import GridRow, table_lines
from prestart.extract.files.symbols import UNKNOWN, as_drawn, superscript
from prestart.extract.files.transcript import LOGO_EMU, Line, Piece, doubt, fingerprint, logo, numbered, text_of
from prestart.extract.files.word.bindings import Bindings
from prestart.extract.files.word.drawings import marks_of
from prestart.extract.files.word.styles import Element, Styles, W, is_on, value
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_CELLS

_BREAK = Piece("\n")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_UNREAD = {"altChunk": "An embedded document", "subDoc": "A linked document", "object": "An embedded object"}
_UNREAD |= {"contentPart": "Handwriting", "oMath": "An equation"}
_CHANGES = {"ins": "adds", "moveTo": "adds", "cellIns": "adds", "del": "removes", "moveFrom": "removes"}
_CHANGES |= {"cellDel": "removes"}
_STRUCK = "Text is struck through, and was not read"
_HIDDEN = "Text is hidden, and was not read"
_CLOCK_FIELD = re.compile(r"(?i)\s*(?:DATE|TIME)\b")
_PROSE_WORDS = 20
_MOST_COLUMNS = 64


def all_text(element: Element) -> str:
    return "".join(
        " " if _name(each) == "p" else each.text or "" for each in element.iter("{*}t", "{*}delText", "{*}p")
    )


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2] if isinstance(element.tag, str) else ""


class Story:
    def __init__(
        self, part: Part, styles: Styles, bindings: Bindings, notes: dict[tuple[str, str], Element], *, margin: str = ""
    ) -> None:
        self._part = part
        self._styles = styles
        self._bindings = bindings
        # Footnotes and comments. Each is taken out as its mark is met.
        self._notes = notes
        # "header" or "footer", if it is one.
        self._margin = margin
        self._fingerprints: Counter[str] = Counter()
        self._cells = 0
        # Those with text.
        self._paragraphs_so_far = 0

    def lines(self, parent: Element) -> list[Line]:
        lines: list[Line] = []
        after_block = False
        for child in _outermost(parent, "p", "tbl", "sdt", *_UNREAD, *_CHANGES):
            name = _name(child)
            new = self._table(child) if name == "tbl" else self._block(child)
            is_prose = name == "p" and any(len(text_of(line).split()) >= _PROSE_WORDS for line in new)
            is_heading = name == "p" and self._styles.is_heading(child)
            above = text_of(lines[-1]).strip() if lines else ""
            is_apart = after_block or is_heading or (is_prose and not above.endswith(":"))
            if above and new and text_of(new[0]).strip() and is_apart:
                lines.append([])
            lines += new
            after_block = name == "tbl" or is_prose
        return lines

    def _block(self, element: Element) -> list[Line]:
        if _name(element) == "sdt" and element.find(f"{W}sdtContent//{W}p") is not None and not self._is_field(element):
            within = self.lines(element.find(W + "sdtContent"))
            return [*within, *([aside] for aside in self._check_binding(element, all_text(element)))]
        pieces = list(self._pieces(element))
        if _name(element) == "p" and text_of(pieces).strip():
            self._paragraphs_so_far += 1
            pieces.insert(0, Piece(self._styles.prefix(element)))
        if UNKNOWN in text_of(pieces):
            pieces.append(self._unknown(element, text_of(pieces)))
        lines: list[Line] = [[]]
        for piece in pieces:
            if piece is _BREAK:
                lines.append([])
            else:
                lines[-1].append(piece)
        return lines

    def _unknown(self, paragraph: Element, text: str) -> Piece:
        symbols = [(value(each, "font"), value(each, "char")) for each in paragraph.iter(W + "sym")]
        runs = [each.text for each in paragraph.iter(W + "t") if UNKNOWN in self._text(each)]
        return self._fingerprint(doubt("A symbol here is not known"), paragraph, symbols, runs, text.count(UNKNOWN))

    def _fingerprint(self, aside: Piece, element: Element, *marks: object) -> Piece:
        """Text moves as it is filled in, so a place is only a part and a column."""
        columns = [len(list(cell.itersiblings(W + "tc", preceding=True))) for cell in element.iterancestors(W + "tc")]
        return numbered(fingerprint(aside, *marks, self._margin, columns), self._fingerprints)

    def _table(self, table: Element) -> list[Line]:
        rows: list[GridRow] = []
        for element in _outermost(table, "tr"):
            row: GridRow = [[] for _ in range(_count(element.find(f"{W}trPr/{W}gridBefore"), 0))]
            for cell in _outermost(element, "tc"):
                content = [self._asides_in(cell)] if self._is_empty(cell.getparent().getparent()) else self.lines(cell)
                merge = cell.find(f"{W}tcPr/{W}vMerge")
                if merge is not None and value(merge) != "restart" and rows and len(row) < len(rows[-1]):
                    content = [*(rows[-1][len(row)] or []), *filter(None, content)]
                marks = [
                    it for path in (f"{W}trPr/*", f"{W}tcPr/*") for of in (element, cell) for it in of.findall(path)
                ]
                content += (
                    [aside]
                    for control in _controls_around(cell)
                    for aside in self._check_binding(control, all_text(control))
                )
                if any(_name(mark) in _CHANGES for mark in marks):
                    content.append([doubt("A tracked change to this row has not been accepted")])
                if any(value(line) not in ("nil", "none") for line in cell.iter(W + "tl2br", W + "tr2bl")):
                    content.append([doubt("A cell of this row is crossed out")])
                row += [content, *[None] * (_count(cell.find(f"{W}tcPr/{W}gridSpan"), 1) - 1)]
            self._cells += len(row)
            if self._cells > MAX_CELLS:
                raise InputError(f"it has more cells than the limit of {MAX_CELLS:,}")
            rows.append(row)
        return table_lines(rows)

    def _is_empty(self, control: Element) -> bool:
        return _name(control) == "sdt" and self._bindings.shows_placeholder(control, all_text(control))

    def _is_field(self, control: Element) -> bool:
        return self._is_empty(control) or control.find(f"{W}sdtPr/{{*}}checkbox") is not None

    def _check_binding(self, control: Element, shown: str) -> Iterator[Piece]:
        if (
            data := self._bindings.differing_data(control, "" if self._is_empty(control) else shown.strip())
        ) is not None:
            yield doubt("A field here was saved with one value, and Word will show another", data)

    def _asides_in(self, holder: Element) -> Line:
        """An empty field shows a prompt, which nobody entered."""
        return [piece for piece in self._children(holder) if piece.aside]

    def _children(self, parent: Element) -> Iterator[Piece]:
        # Word splits a word over runs at will, so those left out are quoted together.
        for reason, children in groupby(parent, self._why_left_out):
            if not reason:
                yield from (piece for child in children for piece in self._pieces(child))
                continue
            pieces = [piece for child in children for piece in self._pieces(child)]
            yield from (piece for piece in pieces if piece.aside)
            if (words := text_of(pieces)).strip():
                yield doubt(reason, words)

    def _why_left_out(self, run: Element) -> str | None:
        if run.tag != W + "r" or next(_outermost(run, "t", "sym", "symEx", "ffData"), None) is None:
            return None
        if any(is_on(self._styles.of_run(run, name)) for name in ("strike", "dstrike")):
            return _STRUCK
        return _HIDDEN if self._styles.is_unseen(run) else None

    def _pieces(self, element: Element) -> Iterator[Piece]:
        match name := _name(element):
            case "t":
                yield Piece(self._text(element))
            case "sym" | "symEx":
                given = {key.rpartition("}")[2]: each for key, each in element.attrib.items()}
                yield Piece(as_drawn(chr(int(given["char"], 16)), given.get("font")))
            case "br" | "cr":
                yield _BREAK
            case _ if name in _CHARACTERS:
                yield Piece(_CHARACTERS[name])
            case _ if name in _UNREAD:
                yield doubt(f"{_UNREAD[name]} was not read", all_text(element))
            case _ if name in _CHANGES:
                yield doubt(f"A tracked change that {_CHANGES[name]} text has not been accepted", all_text(element))
                yield from self._children(element) if _CHANGES[name] == "adds" else ()
            case "footnoteReference" | "endnoteReference" | "commentReference":
                yield from self._note(name.removesuffix("Reference"), value(element, "id"))
            case "sdt":
                yield from self._control(element)
            case "ffData":
                yield from _legacy_field(element)
            case "instrText" | "fldSimple":
                if _CLOCK_FIELD.match(value(element, "instr") or element.text or "") and not self._margin:
                    yield doubt("A date or time here is filled in by the clock, whenever the file is opened")
                yield from self._children(element)
            case "drawing" | "pict":
                yield from self._drawing(element)
            case "AlternateContent":
                # The rest are the same thing again, for older programs.
                yield from self._children(element[0]) if len(element) else ()
            case _ if not name.endswith("Pr"):
                yield from self._children(element)

    def _text(self, element: Element) -> str:
        run = element.getparent()
        text = as_drawn(re.sub(r"[\r\n]", " ", element.text or ""), value(self._styles.of_run(run, "rFonts"), "ascii"))
        return superscript(text) if value(self._styles.of_run(run, "vertAlign")) == "superscript" else text

    def _note(self, kind: str, number: str) -> Iterator[Piece]:
        if (note := self._notes.pop((kind, number), None)) is None:
            yield doubt(f"A {kind} that is marked here was not read")
        elif kind == "comment":
            yield doubt("There is a comment on this", all_text(note))
        else:
            yield fingerprint(doubt(f"The {kind} on this may qualify it", all_text(note)), kind, all_text(note).split())

    def _control(self, control: Element) -> Iterator[Piece]:
        box = control.find(f"{W}sdtPr/{{*}}checkbox")
        shown = self._asides_in(control) if self._is_empty(control) else list(self._children(control))
        if box is None:
            yield from (*shown, *self._check_binding(control, all_text(control)))
            return
        is_ticked = any(state in ("1", "true") for each in box.findall("{*}checked") for state in each.attrib.values())
        mark = "☒" if is_ticked else "☐"
        if text_of(shown).strip():
            yield Piece(mark)
        elif not any(piece.aside for piece in shown):
            yield doubt("A tick box here shows nothing") if is_ticked else Piece(mark)
        yield from self._check_binding(control, mark)
        yield from (piece for piece in shown if piece.aside)
        if text_of(shown).strip() in (("☐",) if is_ticked else ("☒", "☑", "✓", "✔", "x", "X")):
            yield doubt("A tick box here shows one state and stores the other")

    def _drawing(self, drawing: Element) -> Iterator[Piece]:
        boxes = list(_outermost(drawing, "txbxContent"))
        for box in boxes:
            for line in self.lines(box):
                yield from (_BREAK, *line)
            yield _BREAK
        words = " ".join(path.get("string", "") for path in drawing.iter("{*}textpath"))
        has_picture = next(drawing.iter("{*}blip", "{*}imagedata"), None) is not None
        is_rule = any(name.endswith("}hr") for shape in drawing for name in shape.attrib)
        if words.strip():
            aside = doubt("There is a watermark", words)
        elif has_picture and self._is_logo(drawing):
            aside = logo()
        elif has_picture or not (boxes or is_rule):
            described = " ".join(each.get("descr", "") for each in drawing.iter("{*}docPr"))
            aside = doubt("A picture or drawing was not read", described)
        elif boxes and drawing.find("{*}inline") is None:
            aside = doubt("A text box floats over the page, and what it points at is not known", all_text(drawing))
        else:
            return
        yield self._fingerprint(aside, drawing, *marks_of(drawing, self._part))

    def _is_logo(self, drawing: Element) -> bool:
        size = drawing.find("*/{*}extent")
        if size is None or int(size.get("cx")) > LOGO_EMU[0] or int(size.get("cy")) > LOGO_EMU[1]:
            return False
        # One that floats can be anchored at the top and lie anywhere.
        offset = drawing.findtext("*/{*}positionV/{*}posOffset")
        stays = drawing.find("{*}inline") is not None or (offset is not None and abs(int(offset)) <= LOGO_EMU[1])
        return stays and (bool(self._margin) or self._paragraphs_so_far <= 1)


def _outermost(parent: Element, *names: str) -> Iterator[Element]:
    """The outermost elements of these names, through whatever wraps them."""
    for child in parent:
        if _name(child) in names:
            yield child
        elif not _name(child).endswith("Pr") and _name(child) != "Fallback":
            yield from _outermost(child, *names)


def _count(element: Element, default: int) -> int:
    return min(int(value(element) or default), _MOST_COLUMNS)


def _controls_around(cell: Element) -> Iterator[Element]:
    """The controls that wrap a cell, or that wrap rows and begin with it."""
    controls = takewhile(lambda each: each.tag != W + "tbl", cell.iterancestors())
    return (each for each in controls if each.tag == W + "sdt" and next(each.iter(W + "tc")) is cell)


def _legacy_field(field: Element) -> Iterator[Piece]:
    """An old-style tick box or drop-down list, which has a state and no text."""
    if (box := field.find(W + "checkBox")) is not None:
        state = box.find(W + "checked")
        yield Piece("☒" if is_on(box.find(W + "default") if state is None else state) else "☐")
    if (choices := field.find(W + "ddList")) is not None:
        chosen = int(value(choices.find(W + "result")) or value(choices.find(W + "default")) or 0)
        yield from (Piece(value(entry)) for entry in choices.findall(W + "listEntry")[chosen : chosen + 1])
