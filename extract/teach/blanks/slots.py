"""A slot before it has a meaning: its blanks, the words round it, and its name."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from prestart.extract.forms.page import Line, Part, tidy
from prestart.extract.phrases import tokens, without_brackets
from prestart.facts.word_lists import word_list

_WORDS_IN_A_NAME = 4
_LONGEST_NAME = 60
_LEFT_OUT = word_list("not_in_slot_names")


@dataclass(eq=False)
class FoundSlot:
    parts: list[Part]
    label: str = ""
    # The header above it, where its row has a label too.
    column: str = ""
    heading: str = ""
    # Other printed text of its row, such as a unit or a limit.
    beside: str = ""
    # Slots with the same number share a line or an object, and a section.
    line: int = 0
    section: int = 0
    # What its table is called, if it has rows that are read together.
    table: str = ""
    has_rows: bool = False
    # The key above it in an export, where a label can be split over two.
    parent: str = ""
    # The printed text that labels it.
    printed: list[Part] = field(default_factory=list)
    # Any of its boxes may be ticked, and not just one.
    is_set: bool = False
    # The form asks for a yes or a no in it.
    is_a_question: bool = False
    # What the blank form shows in it, such as "[name]".
    prompts: list[str] = field(default_factory=list)
    # How many of its rows must be filled in on every copy, if the examples fill them.
    fixed_rows: int = 1
    name: str = ""

    @property
    def options(self) -> list[str]:
        return list(dict.fromkeys(part.option for part in self.parts if part.option is not None))

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (tidy(self.label), tidy(self.column))))


class Outline(NamedTuple):
    """A page or an export, before anything in it has a meaning."""

    lines: list[Line]
    slots: list[FoundSlot]
    # By printed figure: the label of its row or column, which may say what it is a limit on.
    captions: dict[Part, str]


class Names:
    """Numbers each name that is taken already."""

    def __init__(self) -> None:
        self._counts = Counter[str]()

    def unused(self, stem: str) -> str:
        self._counts[stem] += 1
        return stem if self._counts[stem] == 1 else self.unused(f"{stem}_{self._counts[stem]}")


def name_slots(slots: Sequence[FoundSlot]) -> None:
    """After their labels, so that the page reads like the paper. One "Time" of many goes by its line's first slot."""
    names, first_on_line = Names(), {slot.line: slot for slot in reversed(slots)}
    stems = ["_".join(filter(None, (slug(slot.label), slug(slot.column, 2)))) or "entry" for slot in slots]
    counts = Counter(stem for stem, slot in zip(stems, slots, strict=True) if not slot.table)
    for stem, slot in zip(stems, slots, strict=True):
        first = first_on_line[slot.line]
        prefix = f"{slot.table}." if slot.table else ""
        if not prefix and counts[stem] > 1 and first.label != slot.label:
            prefix = f"{first.name.rpartition('.')[2]}_"
        slot.name = names.unused(prefix + stem)
        for part in slot.parts:
            part.slot = slot.name


def slug(label: str, most: int = _WORDS_IN_A_NAME) -> str:
    text = tidy(without_brackets(html.unescape(label)).partition(";")[0]) or label
    text = re.sub(r"^\d+ +(?=\D)", "", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())
    words = [word for each in tokens(text) if (word := re.sub(r"[^a-z0-9]", "", text[each.start : each.end].lower()))]
    kept = [word for word in words if word not in _LEFT_OUT][:most] or words[:most]
    # "Tested by" and "Time on" need their last word.
    if len(kept) < most and words[-1:] != kept[-1:]:
        kept.append(words[-1])
    return re.sub(r"^(?=\d)", "n", "_".join(kept))[:_LONGEST_NAME] or ("number" if "#" in label else "")
