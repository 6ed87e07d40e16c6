"""A spreadsheet cell's value as text: what is stored, in the units that its format shows."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal

_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_NOT_SHOWN = re.compile(r"\[[^\]]*\]|[_*].")
_SECTION = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_CONDITION = re.compile(r"\[[<>=]")
_COLOURS = ("black", "white", "red", "green", "blue", "yellow", "magenta", "cyan")
_COLOUR = re.compile(rf"\[({'|'.join(_COLOURS)}|color ?\d\d?)\]", re.IGNORECASE)
_DIGITS = re.compile(r"(?i)general|@|[0#?][0#?,./ ]*(?:E[+-]0+)?(?<! )|\.[0#]+")


def cell_text(value: object, number_format: str) -> str | None:
    """None where the format hides the value, or shows something else in its place."""
    sections = _SECTION.split(number_format)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime | date | time | timedelta):
        return _date_or_time(value, sections[0])
    if isinstance(value, int | float):
        if _CONDITION.search(number_format) and _LITERAL.search(number_format):
            return None
        return _number(value, _section_for(value, sections))
    section = next((each for each in sections if "@" in each), sections[3] if len(sections) > 3 else "@")
    return _with_literals(str(value), section)


def colour_numbers(value: object, number_format: str) -> list[int]:
    """The colours that a format can give the value, as in `[White]@`, each by its place in the palette from 1."""
    sections = _SECTION.split(number_format)
    if isinstance(value, int | float):
        sections = sections[:3] if _CONDITION.search(number_format) else [_section_for(value, sections)]
    elif isinstance(value, datetime | date | time | timedelta):
        sections = sections[:1]
    else:
        sections = [each for position, each in enumerate(sections) if "@" in each or position == 3]
    codes = (code.lower() for each in sections for code in _COLOUR.findall(_LITERAL.sub("", each)))
    return [_COLOURS.index(code) + 1 if code in _COLOURS else int(code[len("color") :]) for code in codes]


def _section_for(number: float, sections: list[str]) -> str:
    """A format can have one each for positive numbers, negative numbers and zero."""
    position = 2 if number == 0 else 1 if number < 0 else 0
    return sections[position if position < len(sections) else 0]


def _number(value: float, section: str) -> str | None:
    codes = _NOT_SHOWN.sub("", _LITERAL.sub("", section))
    # A spreadsheet keeps 15 digits. The rest is the noise of binary fractions.
    number = Decimal(f"{value:.15g}") * 100 ** codes.count("%")
    digits = f"{number.normalize():f}"
    if (padding := re.fullmatch(r"\W*(0+)\W*", codes)) and digits.isdigit():
        digits = digits.zfill(len(padding[1]))
    return None if re.search(r"[0#],+(?![0#,])", codes) else _with_literals(digits, section)


def _with_literals(text: str, section: str) -> str | None:
    """With the words that the format puts round it, such as a unit."""
    shown, places = "", 0
    for position, part in enumerate(re.split(r'("[^"]*"|\\.)', section)):
        if position % 2:
            shown += _LITERAL.sub(r"\1\2", part)
        else:
            filled, count = _DIGITS.subn(lambda _: text, _NOT_SHOWN.sub("", part))
            shown, places = shown + filled, places + count
    return shown.replace("--", "-", text.startswith("-")) if places == 1 else None


def _date_or_time(value: datetime | date | time | timedelta, section: str) -> str:
    words = " ".join(re.findall(r"[A-Za-z]{2,}[+\d:-]*|Z", "".join(map("".join, _LITERAL.findall(section)))))
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        text = f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    elif isinstance(value, time):
        text = value.isoformat("seconds" if value.second else "minutes")
    elif isinstance(value, datetime) and (value.time() != time() or "h" in _LITERAL.sub("", section).lower()):
        text = value.isoformat(" ", "seconds" if value.second else "minutes")
    else:
        text = value.isoformat()[:10]
    # A format's own words can name the zone.
    return f"{text} {words}".strip()
