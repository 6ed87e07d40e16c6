"""Undoes the line breaks that a margin or a narrow cell forced, and keeps those that the author made."""

import re
from itertools import pairwise

from prestart.extract.files.pdf.words import Word

# A bullet, a number, a tick box, or a label and what follows it.
_NEW_ENTRY = re.compile(r"[-*•–☐☒☑\[|+]|\(?\w{1,2}[.)] |\d{4} [A-Z]|[^.,;]{1,40}?(?::(?!\d)|=|\.{3}|__)")
_FEWEST_WORDS = 6


def in_paragraphs(lines: list[list[Word]], right_margin: float) -> list[list[list[Word]]]:
    paragraphs = [[line] for line in lines[:1]]
    steps = [below[0].middle - above[0].middle for above, below in pairwise(lines)]
    for (above, line), step in zip(pairwise(lines), steps, strict=True):
        if step < 1.6 * line[0].height and _is_full(above, line, right_margin) and _runs_on(above, line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def joint(above: list[Word], line: list[Word], room: float) -> str | None:
    """What stands between two lines of a cell that has this much room. None is a break of the author's."""
    last, first = above[-1], line[0]
    if not _is_full(above, line, above[0].left + room):
        return None
    is_cut = len(above) == 1 and last.width + 1.2 * first.width / len(first.text) > room
    if is_cut and re.fullmatch(r"\d\d{1,3}|[a-z][b-z]", last.text[-1] + first.text):
        return ""
    return "" if re.search(r"\w-$", last.text) else " "


def _is_full(above: list[Word], line: list[Word], right: float) -> bool:
    """The next word would not have fitted."""
    return above[-1].right + 0.6 * line[0].height + line[0].width > right


def _runs_on(above: list[Word], line: list[Word]) -> bool:
    has_columns = any(after.left - word.right > 1.1 * word.height for word, after in pairwise(line))
    if has_columns or len(above) < _FEWEST_WORDS or _NEW_ENTRY.match(" ".join(word.text for word in line)):
        return False
    # Two entries of a list can each fill a line, so one that starts afresh must follow an unfinished phrase.
    last = above[-1].text
    return line[0].text[0].islower() or (
        len(above) >= 10 and (last.rstrip(",.;").isalpha() and last.islower()) and line[0].left <= above[0].left + 1
    )
