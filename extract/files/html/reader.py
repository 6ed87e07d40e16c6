"""A saved web page, as a person sees it. Nothing is fetched, and no script is run."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from prestart.extract.files.grid import GridRow, table_lines
from prestart.extract.files.html.styles import Colours, Styles, added_text, colours_within, hides, picture_in, strikes
from prestart.extract.files.symbols import superscript
from prestart.extract.files.transcript import EMPTY_SLOT, Line, Piece, Transcript, doubt, fingerprint, numbered, text_of
from prestart.facts.errors import InputError
from prestart.facts.files import decode
from prestart.facts.limits import MAX_CELLS, MAX_PAGE_DEPTH, MAX_PAGE_ELEMENTS, MAX_TEXT_BYTES

_BLOCKS = {
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "dialog", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "legend",
    "li", "main", "nav", "ol", "p", "pre", "section", "summary", "ul",
}  # fmt: skip
_NEVER_SHOWN = {"style", "template", "title", "meta", "link", "datalist"}
_UNREAD = {
    **dict.fromkeys(["img", "svg", "canvas"], "A picture was not read"),
    **dict.fromkeys(["iframe", "frame", "object", "embed", "video", "audio"], "Something embedded was not read"),
    "script": "A script, which can change what the page shows, was not run",
}
_HIDDEN, _STRUCK = "Text here is hidden, and was left out", "Text here is struck out, and was left out"
_CHARSET = re.compile(rb"""<meta[^<>]{0,200}charset\s*=\s*["']?([\w-]{1,30})""", re.IGNORECASE)
# A line break, and the edge of a block. Several edges together make one break.
_BREAK, _EDGE = Piece("\n"), Piece("\n")


def transcribe(data: bytes, encoding: str) -> Transcript:
    stated = _CHARSET.search(data[:4096])
    text = decode(data, stated[1].decode() if stated else encoding)
    if (elements := text.count("<") - text.count("</")) > MAX_PAGE_ELEMENTS:
        raise InputError(f"it holds more than the limit of {MAX_PAGE_ELEMENTS:,} HTML elements")
    page = LexborHTMLParser(text)
    styles = Styles(page, elements)
    assert page.root
    sheets = (doubt("A style sheet, which can hide text, is not in the file", it) for it in styles.external_sheets)
    return Transcript.of(
        [*([fingerprint(it, it.aside)] for it in sheets), *_Page(styles).lines(page.root, Colours(), 0)]
    )


class _Page:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._fingerprints: Counter[str] = Counter()
        self._cells = self._characters = 0

    def lines(self, element: LexborNode, colours: Colours, depth: int) -> list[Line]:
        lines: list[Line] = [[]]
        for piece in self._pieces(element, colours, depth):
            above = text_of(lines[-1][-1:])
            if piece is _BREAK or (piece is _EDGE and text_of(lines[-1]).strip()):
                lines.append([])
            elif piece is not _EDGE and (piece.text != " " or above[-1:].strip()):
                lines[-1].append(piece)
        trimmed = (line[:-1] if text_of(line[-1:]) == " " else line for line in lines)
        return [line for at, line in enumerate(trimmed, 1) if line or at < len(lines)]

    def _pieces(self, node: LexborNode, colours: Colours, depth: int) -> Iterator[Piece]:
        if depth > MAX_PAGE_DEPTH:
            raise InputError(f"it is nested more than {MAX_PAGE_DEPTH} levels deep")
        if node.is_text_node:
            yield from self._text(node.text(), colours)
        if node.tag == "template" and any(name.startswith("shadowroot") for name in node.attributes):
            yield self._fingerprint(doubt(_UNREAD["iframe"], ""), node.html)
        if not node.is_element_node or node.tag in _NEVER_SHOWN:
            return
        declared = self._styles.of(node)
        colours = colours_within(colours, declared)
        if words := added_text(declared):
            yield self._fingerprint(doubt("A style writes something here that was not read", words))
        if picture := picture_in(declared):
            yield self._fingerprint(doubt(_UNREAD["img"], ""), picture)
        yield from self._tooltip(node)
        content = self._content(node, colours, depth + 1)
        is_struck = node.tag in ("del", "s", "strike") or strikes(declared)
        if not is_struck and not hides(declared):
            yield from content
            return
        pieces = list(content)
        yield from (piece for piece in pieces if piece.aside)
        if is_struck and text_of(pieces).strip():
            yield doubt(_STRUCK, text_of(pieces))
        elif text_of(pieces).strip():
            # A menu can be hidden in every copy. It is the same one only while its styles are.
            styled = [self._styles.of(it) for it in node.traverse() if it.is_element_node]
            yield self._fingerprint(doubt(_HIDDEN, text_of(pieces)), text_of(pieces), styled)

    def _tooltip(self, element: LexborNode) -> Iterator[Piece]:
        words = (element.attributes.get("title") or "").strip()
        if words and words != element.text().strip():
            yield self._fingerprint(doubt("A tooltip was not read", words), words)

    def _text(self, text: str, colours: Colours) -> Iterator[Piece]:
        self._characters += len(text := re.sub(r"\s{2,}", " ", text))
        if self._characters > MAX_TEXT_BYTES:
            raise InputError(f"its text is longer than the limit of {MAX_TEXT_BYTES:,} characters")
        if colours.are_alike and text.strip():
            yield doubt(_HIDDEN, text)
        else:
            yield from (Piece(" " if is_space else "".join(run)) for is_space, run in groupby(text, str.isspace))

    def _content(self, element: LexborNode, colours: Colours, depth: int) -> Iterator[Piece]:
        tag = element.tag or ""
        tag = "img" if tag == "input" and (element.attributes.get("type") or "").lower() == "image" else tag
        if tag in _UNREAD:
            yield self._fingerprint(doubt(_UNREAD[tag], element.attributes.get("alt") or ""), element.html)
        elif tag in ("input", "select", "textarea"):
            yield from self._text(f" {_entry_in(element)} ", colours)
        elif tag == "sup":
            # 2 with a footnote mark is not 21.
            pieces = self._children(element, colours, depth)
            yield from (piece if piece.aside else Piece(superscript(piece.text)) for piece in pieces)
        elif tag == "br":
            yield _BREAK
        elif tag == "table":
            yield _EDGE
            yield from (piece for line in self._table(element, colours, depth) for piece in (*line, _BREAK))
            yield _BREAK
        elif tag == "pre" and not any(child.is_element_node for child in element.iter()) and not colours.are_alike:
            yield from (piece for line in element.text().splitlines() for piece in (_EDGE, Piece(line), _BREAK))
        else:
            edge = [_EDGE] * (tag in _BLOCKS or tag == "tr") or [Piece(" ")] * (tag in ("td", "th"))
            yield from (*edge, *self._children(element, colours, depth), *edge)

    def _children(self, parent: LexborNode, colours: Colours, depth: int) -> Iterator[Piece]:
        for child in parent.iter(include_text=True):
            yield from self._pieces(child, colours, depth)

    def _table(self, table: LexborNode, colours: Colours, depth: int) -> list[Line]:
        rows: list[GridRow] = []
        left_out: list[GridRow] = []
        # By column: the last row that a cell reaches down to.
        reach: dict[int, int] = {}
        for element, within in self._rows_in(table, colours):
            if within is None:
                lines = self.lines(element, colours, depth)
                (rows if any(text_of(line).strip() for line in lines) else left_out).append([lines])
                continue
            row: GridRow = []
            for cell in [*element.iter(), None]:
                while reach.get(len(row), -1) >= len(rows) and len(row) < len(rows[-1]):
                    row.append(rows[-1][len(row)])
                if cell is not None and cell.is_element_node:
                    across = _span(cell, "colspan")
                    reach |= dict.fromkeys(range(len(row), len(row) + across), len(rows) + _span(cell, "rowspan") - 1)
                    row += [self.lines(cell, within, depth + 2), *[None] * (across - 1)]
                if self._cells + len(row) > MAX_CELLS:
                    raise InputError(f"it has more cells than the limit of {MAX_CELLS:,}")
            self._cells += len(row)
            rows.append(row)
        asides = [piece for (cell,) in left_out for line in cell or () for piece in line if piece.aside]
        asides += [piece for it in self._groups_in(table) for piece in self._tooltip(it)]
        return [*table_lines([row for row in rows if row]), *[asides] * bool(asides)]

    def _groups_in(self, parent: LexborNode) -> Iterator[LexborNode]:
        for child in (it for it in parent.iter() if it.tag in ("thead", "tbody", "tfoot", "tr")):
            yield from (child, *self._groups_in(child))

    def _rows_in(self, parent: LexborNode, colours: Colours) -> Iterator[tuple[LexborNode, Colours | None]]:
        """Each plain row with its colours. Anything else, a hidden row too, is read as it would be outside a table."""
        for child in (it for it in parent.iter() if it.is_element_node):
            declared = self._styles.of(child)
            is_plain = not (hides(declared) or strikes(declared) or added_text(declared) or picture_in(declared))
            if is_plain and child.tag in ("thead", "tbody", "tfoot"):
                yield from self._rows_in(child, colours_within(colours, declared))
            else:
                yield child, colours_within(colours, declared) if is_plain and child.tag == "tr" else None

    def _fingerprint(self, aside: Piece, *marks: object) -> Piece:
        return numbered(fingerprint(aside, aside.aside, *marks), self._fingerprints)


def _entry_in(field: LexborNode) -> str:
    """As it was saved. A prompt is no entry, and a hidden input is for the server."""
    given = field.attributes
    if field.tag == "select":
        options = field.css("option")
        chosen = [it for it in options if "selected" in it.attributes]
        # A list that drops down shows its first option, and one of several lines has none chosen.
        shown = chosen if "multiple" in given else chosen[-1:] or options[: _span(field, "size") == 1]
        return "; ".join(it.attributes.get("label") or it.text() for it in shown).strip() or EMPTY_SLOT
    if field.tag == "textarea":
        return "; ".join(filter(None, map(str.strip, field.text().splitlines()))) or EMPTY_SLOT
    match (given.get("type") or "").lower():
        case "checkbox" | "radio":
            return "☒" if "checked" in given else "☐"
        case "hidden":
            return ""
        case "password":
            return "•" * len(given.get("value") or "") or EMPTY_SLOT
    return (given.get("value") or "").strip() or EMPTY_SLOT


def _span(cell: LexborNode, name: str) -> int:
    written = re.match(r"\s*([0-9]{1,3})", cell.attributes.get(name) or "")
    return max(1, int(written[1])) if written else 1
