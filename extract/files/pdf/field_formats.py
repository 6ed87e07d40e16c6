"""Whether a text field shows the value that it stores."""

import re
from decimal import Decimal

from prestart.extract.files.symbols import without_spaces

_FIGURE = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
# Acrobat's own formats that change only how a value is spelt.
_SPELLING = re.compile(r"""\s*AF(?:Date|Time|Special)_Format(?:Ex)?\([^()]*\);?\s*""")
_PLAIN_NUMBER = re.compile(r"""\s*AFNumber_Format\((?:\s*\d+\s*,){4}\s*(?:""|'')\s*,\s*\w+\s*\);?\s*""")


def shows_as_stored(stored: str, shown: str | None, script: str) -> bool:
    """`shown` is None if the viewer draws it. `script` formats it, when it is next edited or opened."""
    if stored and script and not (_SPELLING.fullmatch(script) or _PLAIN_NUMBER.fullmatch(script)):
        return shown is not None and without_spaces(shown) == without_spaces(stored) and "AFPercent" not in script
    if shown is None or without_spaces(shown) == without_spaces(stored):
        return True
    if _PLAIN_NUMBER.fullmatch(script):
        return any(
            _is_rounded(stored, each) for each in (shown.replace(",", ""), shown.replace(".", "").replace(",", "."))
        )
    if "AFSpecial" in script:
        return re.sub(r"\W", "", shown) == re.sub(r"\W", "", stored)
    return bool(script) and _parts(shown) == _parts(stored)


def _is_rounded(stored: str, shown: str) -> bool:
    stored, shown = stored.replace(",", "."), shown.strip()
    if not (_FIGURE.fullmatch(stored) and _FIGURE.fullmatch(shown)):
        return False
    return abs(Decimal(stored) - Decimal(shown)) <= Decimal(5).scaleb(-len(shown.partition(".")[2]) - 1)


def _parts(moment: str) -> list[str]:
    """Of a date or time, so that 1/2/27 is 01/02/2027."""
    return [part[-2:].lstrip("0") if part.isdigit() else part.lower() for part in re.findall(r"\d+|[^\W\d]+", moment)]
