"""Text on the two sides of an upright rule, where its lines do not pair off as a table's would."""

from prestart.extract.files.pdf.words import Word, group_lines
from prestart.extract.files.transcript import Rect

_FEWEST_UNPAIRED = 2


def two_columns(words: list[Word], dividers: list[Rect]) -> list[tuple[Rect, list[Word], list[Word]]]:
    """Each such rule, with the words on its left and those on its right."""
    found = []
    for rule in dividers:
        if any(other != rule and other[1] < rule[3] and rule[1] < other[3] for other in dividers):
            continue
        beside = [word for word in words if rule[1] <= word.middle < rule[3]]
        lines = group_lines(word for word in beside if not word.entry)
        on_the_left = sum(line[-1].left < rule[0] for line in lines)
        on_the_right = sum(line[0].left >= rule[0] for line in lines)
        if min(on_the_left, on_the_right) >= _FEWEST_UNPAIRED and 2 * (on_the_left + on_the_right) > len(lines):
            left = [word for word in beside if word.left + word.right < 2 * rule[0]]
            found.append((rule, left, [word for word in beside if word.left + word.right >= 2 * rule[0]]))
    return found
