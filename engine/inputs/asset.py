"""Whether a document names the desk's asset. This only finds words: a scheme's clauses say what follows."""

import re

# An equipment number such as T-212, SL1 or P-101A.
_TAG = re.compile(r"\b[^\W\d_]{1,5}[-/_.]?\d+(?:[-/]?[^\W\d_])?\b")
_PART = re.compile(r"[^\W\d_]+|\d+")


def names_asset(asset: str, text: str, *, in_prose: bool = False) -> bool:
    """By one of its equipment numbers or, where it has none, by all its words in any order.

    A note says "the flash drum", so there half of the words will do, unless it has another number of the same series.
    """
    if any(_has_as_written(text, tag) for tag in _TAG.findall(asset)):
        return True
    tags = [_PART.findall(tag) for tag in _TAG.findall(asset)]
    if any(_has(text, r"[\W_]{0,3}".join(parts)) for parts in tags):
        return True
    words = set(_PART.findall(_TAG.sub(" ", asset).casefold()))
    missing = words - set(_PART.findall(text.casefold()))
    if not in_prose:
        return not tags and not missing
    has_rival = any(_has(text, rf"{parts[0]}[-/_.]?\d+\w?") for parts in tags)
    return bool(words) and not has_rival and 2 * len(missing) <= len(words)


def _has(text: str, pattern: str) -> bool:
    return bool(re.search(rf"(?<![^\W_]){pattern}(?![^\W_])", text, re.IGNORECASE))


def _has_as_written(text: str, tag: str) -> bool:
    """The usual case, which saves compiling a pattern for each asset."""
    before, found, after = text.partition(tag)
    return bool(found) and not before[-1:].isalnum() and not after[:1].isalnum()
