"""Whether a document names the desk's asset. This only finds words: a scheme's clauses say what follows."""

import re
from typing import NamedTuple

# An equipment number such as T-212, SL1 or P-101A.
_TAG = re.compile(r"\b[^\W\d_]{1,5}[-/_.]?\d+(?:[-/]?[^\W\d_])?\b")
_PART = re.compile(r"[^\W\d_]+|\d+")


class DeskAsset(NamedTuple):
    name: str
    in_document: bool


def look_for(asset: str, text: str) -> DeskAsset:
    """By one of its equipment numbers. An asset that has none needs all its words, in any order."""
    if tags := _TAG.findall(asset):
        spellings = (r"[\W_]{0,3}".join(_PART.findall(tag)) for tag in tags)
        return DeskAsset(asset, bool(re.search(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])", text, re.I)))
    return DeskAsset(asset, set(_PART.findall(asset.casefold())) <= set(_PART.findall(text.casefold())))
