"""The pictures, charts and shapes that float above a workbook's cells. openpyxl drops most of them."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl.xml.constants import MAX_ROW

from prestart.extract.files.excel.archive import Archive
from prestart.extract.files.transcript import LOGO_EMU, Piece, doubt, fingerprint, logo

_LOGO_ROWS, _LOGO_COLUMNS = 4, 3


def drawings_of(archive: Archive) -> list[Piece]:
    asides: list[Piece] = []
    for name, part in archive.parts.items():
        if name.endswith(".xml") and b"wsDr" in part[:1000]:
            sources = {key: archive.parts[path] for key, path in archive.related(name).items()}
            # A control is here only as a stand-in for its VML.
            anchors = (each for each in fromstring(part) if not _is_a_placeholder(each))
            asides += (_with_fingerprint(anchor, sources) for anchor in anchors)
        elif re.search(r"/(?:embeddings|activeX)/[^/]+$", name):
            asides.append(doubt("An embedded object was not read", name.rpartition("/")[2]))
        elif b"sheetData" in part and re.search(rb"<(?:\w+:)?picture\s", part):
            asides.append(doubt("A picture behind the cells was not read"))
    # A second copy of a picture is not the one that the form prints.
    counts = Counter(aside.fingerprint for aside in asides)
    counted = (fingerprint(it, it.fingerprint, counts[it.fingerprint]) if it.fingerprint else it for it in asides)
    return list(dict.fromkeys(counted))


def _is_a_placeholder(anchor: Element) -> bool:
    shapes = anchor.findall(".//{*}cNvPr")
    return bool(shapes) and all(each.get("hidden") and each.find(".//{*}compatExt") is not None for each in shapes)


def _with_fingerprint(anchor: Element, sources: dict[str, bytes]) -> Piece:
    """A chart or a control shows what was entered, and so is never print."""
    aside = _aside_for(anchor)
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
        return fingerprint(aside, *filter(None, pictures), min(top, _LOGO_ROWS), left) if any(pictures) else aside
    shapes = [each.get("prst") for each in anchor.iterfind(".//{*}prstGeom")]
    points = [sorted(each.attrib.items()) for each in anchor.iterfind(".//{*}pt")]
    words = [each.text for each in anchor.iterfind(".//{*}t")]
    return fingerprint(aside, *pictures, shapes, points, words, top, left, bottom, right)


def _aside_for(anchor: Element) -> Piece:
    row, column = (int(anchor.findtext(f".//{{*}}from/{{*}}{axis}") or 0) for axis in ("row", "col"))
    if anchor.find("{*}pic") is not None and anchor.find("{*}from") is not None and row <= 1:
        size = anchor.find(".//{*}ext[@cx]")
        if size is not None:
            is_small = int(size.attrib["cx"]) <= LOGO_EMU[0] and int(size.attrib["cy"]) <= LOGO_EMU[1]
        else:
            last_row, last_column = (int(anchor.findtext(f"{{*}}to/{{*}}{axis}") or MAX_ROW) for axis in ("row", "col"))
            is_small = last_row <= _LOGO_ROWS and last_column - column <= _LOGO_COLUMNS
        if is_small:
            return logo()
    words = " ".join(each.text or "" for each in anchor.iterfind(".//{*}t"))
    return doubt(f"A picture, chart or text box at row {row + 1} was not read", words)
