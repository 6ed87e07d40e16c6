"""What openpyxl does not give: a workbook's size before it is loaded, and what floats above its cells."""

import re
from collections import Counter
from dataclasses import dataclass
from html import unescape
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl.utils import range_boundaries

from prestart.extract.files.excel.controls import controls_of
from prestart.extract.files.excel.package import Package
from prestart.extract.files.transcript import Piece, doubt, logo, printed
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_CELLS

_CELL = re.compile(rb"<(?:\w+:)?c[\s>]")
# openpyxl makes a cell for each place in these ranges.
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref=["']([^"']+)""")
_CHOICES = re.compile(r"<(?:\w+:)?formula1>(?:<xm:f>)?([^<]+)")
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
_LOGO_ROWS, _LOGO_COLUMNS = 4, 3
# In English Metric Units: 75 by 30 mm.
_LOGO_WIDTH, _LOGO_HEIGHT = 2_700_000, 1_080_000


@dataclass(frozen=True)
class Area:
    sheet: str
    rows: range
    columns: range

    @classmethod
    def of(cls, sheet: str, cells: str) -> "Area":
        left, top, right, bottom = range_boundaries(cells)
        return cls(sheet, range(top or 1, (bottom or _LAST_ROW) + 1), range(left or 1, (right or _LAST_COLUMN) + 1))

    def holds(self, sheet: str, row: int, column: int) -> bool:
        """The cell above a list is its heading."""
        return sheet == self.sheet and column in self.columns and (row in self.rows or row + 1 in self.rows)


def check_size(parts: dict[str, bytes], most_cells: int = MAX_CELLS) -> None:
    cells = sum(len(_CELL.findall(part)) for part in parts.values() if b"sheetData" in part)
    areas = [Area.of("", found.decode()) for part in parts.values() for found in _RANGE.findall(part)]
    if max(cells, sum(len(area.rows) * len(area.columns) for area in areas)) > most_cells:
        raise InputError(f"it has more cells than the limit of {most_cells:,}")


def choice_lists(parts: dict[str, bytes], names: dict[str, str]) -> list[Area]:
    """The cells that only feed drop-down lists. Forms keep them on a hidden sheet."""
    sheets = (part.decode(errors="replace") for part in parts.values() if b"sheetData" in part)
    sources = {unescape(source).lstrip("=") for sheet in sheets for source in _CHOICES.findall(sheet)}
    found = (re.fullmatch(r"'?(.+?)'?!([$A-Z\d]+:[$A-Z\d]+)", names.get(source, source)) for source in sources)
    return [Area.of(each[1], each[2]) for each in found if each]


def all_that_floats(package: Package) -> list[Piece]:
    """Tick boxes too, for a reader that has no place for them."""
    asides = floating_things(package)
    for ticks, unread in (controls_of(part) for name, part in package.parts.items() if name.lower().endswith(".vml")):
        asides += [*unread, *(doubt("A tick box floats above the cells", tick.caption) for tick in ticks)]
    return asides


def floating_things(package: Package) -> list[Piece]:
    asides: list[Piece] = []
    for name, part in package.parts.items():
        if name.endswith(".xml") and b"wsDr" in part[:1000]:
            sources = {key: package.parts[path] for key, path in package.related(name).items()}
            # A control is here only as a stand-in for its VML.
            anchors = (each for each in fromstring(part) if not _is_a_stand_in(each))
            asides += (_marked(anchor, sources) for anchor in anchors)
        elif re.search(r"/(?:embeddings|activeX)/[^/]+$", name):
            asides.append(doubt("An embedded object was not read", name.rpartition("/")[2]))
        elif b"sheetData" in part and re.search(rb"<(?:\w+:)?picture\s", part):
            asides.append(doubt("A picture behind the cells was not read"))
    # A second copy of a picture is not the one that the form prints.
    counts = Counter(aside.fingerprint for aside in asides)
    return list(
        dict.fromkeys(
            printed(each, each.fingerprint, counts[each.fingerprint]) if each.fingerprint else each for each in asides
        )
    )


def _is_a_stand_in(anchor: Element) -> bool:
    shapes = anchor.findall(".//{*}cNvPr")
    return bool(shapes) and all(each.get("hidden") and each.find(".//{*}compatExt") is not None for each in shapes)


def _marked(anchor: Element, sources: dict[str, bytes]) -> Piece:
    """A chart or a control shows what was entered, and so is never print."""
    aside = _drawn(anchor)
    if anchor.find(".//{*}graphicFrame") is not None or anchor.find(".//{*}contentPart") is not None:
        return aside
    top, left, bottom, right = (
        int(anchor.findtext(f".//{{*}}{corner}/{{*}}{axis}") or 0)
        for corner in ("from", "to")
        for axis in ("row", "col")
    )
    pictures = [sources.get(key, b"") for blip in anchor.iterfind(".//{*}blip") for key in blip.attrib.values()]
    if anchor.find("{*}pic") is not None:
        # A picture below a table moves down as the table grows.
        return printed(aside, *filter(None, pictures), min(top, _LOGO_ROWS), left) if any(pictures) else aside
    shapes = [each.get("prst") for each in anchor.iterfind(".//{*}prstGeom")]
    points = [sorted(each.attrib.items()) for each in anchor.iterfind(".//{*}pt")]
    words = [each.text for each in anchor.iterfind(".//{*}t")]
    return printed(aside, *pictures, shapes, points, words, top, left, bottom, right)


def _drawn(anchor: Element) -> Piece:
    row, column = (int(anchor.findtext(f".//{{*}}from/{{*}}{axis}") or 0) for axis in ("row", "col"))
    if anchor.find("{*}pic") is not None and anchor.find("{*}from") is not None and row <= 1:
        size = anchor.find(".//{*}ext[@cx]")
        if size is not None:
            is_small = int(size.attrib["cx"]) <= _LOGO_WIDTH and int(size.attrib["cy"]) <= _LOGO_HEIGHT
        else:
            last_row, last_column = (
                int(anchor.findtext(f"{{*}}to/{{*}}{axis}") or _LAST_ROW) for axis in ("row", "col")
            )
            is_small = last_row <= _LOGO_ROWS and last_column - column <= _LOGO_COLUMNS
        if is_small:
            return logo()
    words = " ".join(each.text or "" for each in anchor.iterfind(".//{*}t"))
    return doubt(f"A picture, chart or text box at row {row + 1} was not read", words)
