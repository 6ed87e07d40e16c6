"""Characters that mean what their font draws, such as the tick boxes of Wingdings."""

import re
import unicodedata

UNKNOWN = "\ufffd"

# By the code within the font, which files give either bare or moved up to U+F000.
_PICTURE_FONTS = {
    "wingdings2": {0xA3: "☐", 0x2A: "☐", 0x52: "☑", 0x53: "☒", 0x54: "☒", 0x50: "✓", 0x4F: "✗"},
    "wingdings3": {},
    "wingdings": {
        **dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8), "☐"),
        **dict.fromkeys((0x9F, 0xA7, 0xD8), "•"),
        **{0x78: "☒", 0xFD: "☒", 0xFE: "☑", 0xFC: "✓", 0xFB: "✗"},
    },
    "webdings": {0x61: "✓", 0x63: "☐", 0x72: "✗"},
    "marlett": {0x61: "✓", 0x62: "✓", 0x72: "✗"},
    "dingbats": {0x33: "✓", 0x34: "✓", 0x37: "✗", 0x38: "✗", 0x6F: "☐", 0x71: "☐"},
}
_SYMBOL_FONT = {"\uf0b7": "•", "\uf0b0": "°", "\uf0a3": "≤", "\uf0b3": "≥", "\uf020": " "}
_PLAIN = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " ", "\u2011": "-", "\xad": "", "\u200b": ""}
)
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PAGE_NUMBER = re.compile(r"(?i)\b(?:page|sheet) +(\d{1,3})(?: *(?:of|/) *(\d{1,3}))?\b")


def as_drawn(text: str, font: str | None) -> str:
    """A character whose meaning is not known becomes UNKNOWN."""
    name = re.sub(r"[\s_-]", "", (font or "").lower())
    if (codes := next((codes for known, codes in _PICTURE_FONTS.items() if known in name), None)) is not None:
        text = "".join(_picture(character, codes) for character in text)
    elif "symbol" in name:
        text = "".join(_SYMBOL_FONT.get(character, character) for character in text)
    text = text.translate(_PLAIN)
    if text.isprintable():
        return text
    return "".join(UNKNOWN if unicodedata.category(c) in ("Co", "Cc", "Cs") and not c.isspace() else c for c in text)


def superscript(text: str) -> str:
    """So that a footnote's mark does not become the last digit of a figure."""
    return text.translate(_SUPERSCRIPTS)


def without_spaces(text: str) -> str:
    return "".join(text.split())


def without_page_number(text: str) -> str:
    return _PAGE_NUMBER.sub("", text)


def pages_claimed(text: str) -> int:
    return max((int(found[2] or 0) for found in _PAGE_NUMBER.finditer(text)), default=0)


def _picture(character: str, codes: dict[int, str]) -> str:
    code = ord(character) - 0xF000 if "\uf000" <= character <= "\uf0ff" else ord(character)
    if code == ord(" "):
        return " "
    return character if code > 0xFF or character in "\t\n" else codes.get(code, UNKNOWN)
