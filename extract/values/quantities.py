"""Figures and references as people write them: `20,9 %`, `<1`, `25ppm`, `HV-3406`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from prestart.facts.values import parse_number

BOUND_SIGNS = {"<": "below", "≤": "below", "<=": "below", ">": "above", "≥": "above", ">=": "above"}
_BOUND_WORDS = {"less than": "below", "under": "below", "below": "below", "more than": "above", "over": "above"}
_BOUNDS = {**BOUND_SIGNS, **_BOUND_WORDS, "above": "above", "greater than": "above"}
_FIGURE = re.compile(
    rf"(?:(?P<bound>{'|'.join(sorted(_BOUNDS, key=len, reverse=True))})\s*)?"
    r"(?<![^\W_])(?<![.,])(?P<digits>(?:(?<![^\s(=:<>])[-−])?(?:[0-9]+(?:[.,][0-9]+)*|\.[0-9]+)(?:e[+-]?[0-9]+)?)",
    re.IGNORECASE,
)
# A digit and a letter or a joiner: HV-3406, F/3318, 31-KV-002, WP0048213, and RP 26-114 with its spaced prefix.
_REFERENCE = re.compile(
    r"(?<![\w/-])(?:[A-Z]{1,5} (?=[0-9]{2}))?(?=(?:[\w/-]|\.(?=\w)){0,40}?[0-9])[^\W_]+(?:[-/_.][^\W_]+)*"
)
_PLACEHOLDER = re.compile(r"(?i)(?<![a-z])(?:x{2,}|n{3,})(?![a-z])|##|^[^1-9]*00[^1-9]*$|[-/][_. ]*$")
_MEASURE = re.compile(r"[0-9.]+(?:st|nd|rd|th|k?[VAWg]|[cm]?m|in|ft|barg?|psig?|t|te|ppm|h|hrs?|mins?|[ap]m)?")
_FEET_AND_INCHES = re.compile(r"(?i)(?<![\d.,/-])(\d{1,3}) ?(?:ft\.?|feet|foot)[ ,-]*(\d{1,2}) ?(?:inch(?:es)?|in)\b")
_MARKS = dict.fromkeys("'’′", " feet ") | dict.fromkeys('"”″', " inches ") | dict.fromkeys("°º", " degrees ")
_MARK = re.compile(rf"(?<=\d) ?([{''.join(_MARKS)}])")
_OPENING_QUOTE = re.compile(r"""\s*['"‘“]""")


@dataclass(frozen=True, slots=True)
class Figure:
    digits: str
    # `below` or `above`, where the figure is written as a bound.
    bound: str | None
    start: int
    end: int

    def number(self) -> Decimal:
        """Raises ValueError where a separator could mark either decimals or thousands."""
        digits = self.digits.replace("−", "-")
        if re.fullmatch(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}", digits) and ("," in digits or digits.endswith("000")):
            raise ValueError(f"the separator in “{self.digits}” could mark decimals or thousands")
        try:
            return parse_number(digits.replace(",", "."))
        except ValueError:
            raise ValueError(f"“{self.digits}” is not a number that can be read") from None


def find_figures(text: str) -> list[Figure]:
    """Blank out times and references first, or their digits are found too."""
    return [
        Figure(match["digits"], _BOUNDS.get((match["bound"] or "").lower()), *match.span())
        for match in _FIGURE.finditer(text)
    ]


def spelt_out(text: str, written_figures: Mapping[str, str]) -> str:
    """With one figure and a word in place of `18"`, `3 ft 6 in` and each of `written_figures`."""
    for written, figure in written_figures.items():
        if written in text:
            text = re.sub(rf"(?<![\d.,/]){re.escape(written)}(?![\d/])", figure, text)
    if not _OPENING_QUOTE.match(text):
        text = _MARK.sub(lambda mark: _MARKS[mark[1]], text.replace("''", '"'))
    return _FEET_AND_INCHES.sub(lambda found: f"{int(found[1]) * 12 + int(found[2])} inches", text)


def is_placeholder(text: str) -> bool:
    """`XXXX`, `RP-####`, `RP-0000` or `RP-`: where a number is still to be put."""
    return bool(_PLACEHOLDER.search(text))


def find_references(text: str) -> list[re.Match[str]]:
    """Tags and document numbers. A bare number, or one with a unit such as 400V, is not one."""
    return [match for match in _REFERENCE.finditer(text) if not _MEASURE.fullmatch(match[0])]
