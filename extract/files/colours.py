"""Whether text of one colour can be seen on another."""

import re

WHITE = "FFFFFF"
# Of 255, in whichever of red, green and blue differs most.
_LEAST_CONTRAST = 24
# In points.
SMALLEST_TYPE = 2


def as_rgb(parts: list[float]) -> list[float]:
    """A PDF's colour, which has four parts if it is CMYK."""
    return [(1 - part) * (1 - parts[3]) for part in parts[:3]] if len(parts) == 4 else parts


def are_alike(one: str, other: str) -> bool:
    """Whether two colours, as six hexadecimal digits, are too close to tell apart. False for any other spelling."""
    if not re.fullmatch(r"[0-9A-Fa-f]{6} [0-9A-Fa-f]{6}", f"{one} {other}"):
        return False
    return all(abs(a - b) < _LEAST_CONTRAST for a, b in zip(bytes.fromhex(one), bytes.fromhex(other), strict=True))
