"""A sheet's printed headers and footers. openpyxl loses the words between two of its codes."""

import re
from xml.etree.ElementTree import Element

from prestart.extract.files.symbols import without_page_number
from prestart.extract.files.transcript import Line, Piece, doubt

# A font, a size, a colour, a page number with what is added to it, or any other.
_CODE = re.compile(r'(&(?:"[^"]*"|\d{1,3}|K[\w+-]{6}|P[+-]\d+|.))', re.DOTALL)
_SHOWN = {"&&": "&", "&P": "1", "&N": "1", "&L": "\n", "&C": "\n", "&R": "\n"}


def headers_and_footers(sheet: Element) -> list[Line]:
    """Their distinct lines, without those that only number the page."""
    texts: list[str] = []
    struck: list[str] = []
    for margin in sheet.iterfind("{*}headerFooter/*"):
        shown, is_struck = "", False
        codes = (margin.text or "").replace("_x000D_", "").replace("_x000a_", "\n")
        for position, part in enumerate(_CODE.split(codes)):
            if position % 2:
                shown += _SHOWN.get(part[:2], "")
                is_struck = not is_struck if part == "&S" else is_struck and part not in ("&L", "&C", "&R")
            elif is_struck:
                struck.append(part)
            else:
                shown += part
        texts += (without_page_number(line).strip() for line in shown.splitlines())
    lines = [[Piece(text)] for text in dict.fromkeys(texts) if any(map(str.isalpha, text))]
    reason = "Text in a header or footer is struck through, and was not read"
    return [*lines, *([doubt(reason, words)] for words in struck if words.strip())]
