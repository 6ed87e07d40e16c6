"""What a slot's tick boxes say."""

from functools import lru_cache

from prestart.extract.layout.marks import is_listed, mark_in
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import YES, reply_in
from prestart.extract.values.entry import Value

_BARE_CROSSES = frozenset("✗✘❌×")


@lru_cache(maxsize=1024)
def judge_boxes(
    boxes: tuple[tuple[str, str], ...],
    lexicon: Lexicon,
    *,
    is_one_of: bool,
    is_among_checks: bool,
    only: tuple[str, ...] | None,
) -> tuple[Value | None, str]:
    """The value, and why it is refused. `boxes` has each answer with what stands in its box.

    Beside check marks, a cross may be a no. An undecided slot takes `only` the answers that its examples had.
    """
    texts = [text for _, text in boxes]
    marks = [*map(mark_in, texts)]
    ticked = [option for (option, _), mark in zip(boxes, marks, strict=True) if mark]
    is_yes_or_no = is_one_of and len(boxes) > 1
    if None in marks:
        return Value(""), "something other than a tick stands in a box"
    if not all(texts) and any(text and not mark_in(text) for text in texts):
        return Value(""), "one of its boxes is not there"
    if "cross" in marks and (is_among_checks or not (is_yes_or_no or _BARE_CROSSES.isdisjoint(texts))):
        return Value(""), "a cross could mean either yes or no"
    if is_one_of and len(ticked) > 1:
        return Value(""), "more than one answer is ticked"
    if not ticked:
        return None, ""
    replies = [(reply_in(option, lexicon) if is_one_of else None) or option or YES for option in ticked]
    is_decided = only is None or all(is_listed(option, only) for option in ticked)
    value = Value("; ".join(option or YES for option in ticked), answers=replies)
    return value, "" if is_decided else "nobody has decided whether this answer is safe"
