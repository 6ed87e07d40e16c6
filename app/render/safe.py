"""Keeping a package's text as text: on a terminal, in a spreadsheet and in Markdown."""

import re

# Control codes, and the marks that reorder or hide the text round them.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[ \"]*[=+\-@＝＋－＠])")
# Punctuation that could open markup, and the parts of an address that would be made a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#!$@]|:(?=\S\D)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]", re.IGNORECASE)


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def spreadsheet_text(text: str) -> str:
    """An apostrophe stops a formula, also after a semicolon, where some locales begin a new cell."""
    return _FORMULA.sub("'", one_line(text))


def markdown_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
