"""Finds the label and the heading of each of a page's blanks. A row of Yes and No boxes is one slot."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from prestart.extract.forms.page import Part, tidy
from prestart.extract.phrases import without_brackets
from prestart.extract.teach.blanks.lines import REPLY_PROMPT, DraftLine
from prestart.extract.teach.blanks.slots import FoundSlot
from prestart.extract.teach.blanks.tables import is_heading
from prestart.extract.teach.labels import Labels
from prestart.facts.sequences import with_neighbours

_MOST_WORDS_IN_A_HEADING, _MOST_WORDS_IN_A_RULED_HEADING = 8, 12
# "at" and "No." need the words before them.
_LONGEST_LABEL_END = 3
_WORDS = re.compile(r"[^\W\d]{2}|[A-Z]\d")
_A_FIGURE = re.compile(r"[<>≤≥]|^\d")


def label_blanks(lines: list[DraftLine], labels: Labels) -> list[FoundSlot]:
    return list(_Labeller(labels).slots(lines))


class _Labeller:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._heading, self._section = "", -1
        # The last printed text so far, for a line to write on that has none of its own.
        self._last: list[Part] = []

    def slots(self, lines: list[DraftLine]) -> Iterator[FoundSlot]:
        for number, (above, line, below) in enumerate(with_neighbours(lines)):
            heading = self._heading_on(above, line, below)
            if heading and (heading != self._heading or not line.blanks):
                self._heading, self._section = heading, number
            names = self._box_names(line)
            own = [part for part in line.printed if part not in names.values()]
            for parts in self._blanks_by_slot(line, names):
                slot = FoundSlot(parts, heading=self._heading, line=number, section=self._section)
                self._label(slot, line, own, names.get(parts[0]) if len(parts) == 1 else None)
                if len(line.printed) == 1:
                    slot.label = _unwrapped(slot.label, above, below)
                yield slot
            self._last = line.printed[-1:] or self._last

    def _heading_on(self, above: DraftLine | None, line: DraftLine, below: DraftLine | None) -> str:
        labels = self._labels
        if line.header and line.blanks:
            # A column can say which part of the form each row is in.
            return next((it.text for it in line.printed if labels.is_role(line.heading_of(it), "group")), "")
        if line.blanks or not below or (above and above.header is line):
            return ""
        first = line.text_in(line.parts[0].column)
        if below.header is line:
            is_marked = first.isupper() or tidy(first) != first.strip(" :#") or any(labels.headed_by(first))
            return first if is_marked and not labels.names_a_field(first) and not labels.reply(first) else ""
        most_words = _MOST_WORDS_IN_A_RULED_HEADING if line.width and below.blanks else _MOST_WORDS_IN_A_HEADING
        is_short = len(line.cells) == 1 and len(first.partition("(")[0].split()) <= most_words
        is_plain_heading = is_short and first[0].isupper() and not re.search(r"\w\.$", first) and not line.header
        return first if is_plain_heading or is_heading(line, labels) else ""

    def _box_names(self, line: DraftLine) -> dict[Part, Part | None]:
        """The words that go with each box. One under a header has none of its own."""
        boxes = [each for each in with_neighbours(line.parts) if each[1].option is not None]
        ends_in_a_box = len(boxes) > 1 and not boxes[-1][2]
        is_paired = line.width and line.parts[-1].slot and all(len(cell) == 1 for cell in line.cells)
        follows = (ends_in_a_box or is_paired) and all(before and not before.slot for before, _, _ in boxes)
        names = {}
        for before, box, after in boxes:
            name, heading = before if follows else after, line.heading_of(box)
            is_apart = name and heading and name.column != box.column and (before or line.repeats)
            names[box] = None if not name or name.slot or is_apart or self._labels.reply(heading) else name
        return names

    def _blanks_by_slot(self, line: DraftLine, names: dict[Part, Part | None]) -> list[list[Part]]:
        """Boxes side by side that give different replies are one."""
        said = {box: tidy(name.text if name else line.heading_of(box)) for box, name in names.items()}
        replies = {box: text for box, text in said.items() if self._labels.reply(text)}
        groups: list[list[Part]] = []
        for part in line.blanks:
            given = [replies.get(other) for other in groups[-1]] if groups else [None]
            if part in replies and None not in given and replies[part] not in given:
                groups[-1].append(part)
            else:
                groups.append([part])
        for box in (part for parts in groups if len(parts) > 1 for part in parts):
            box.option = replies[box]
        return groups

    def _label(self, slot: FoundSlot, line: DraftLine, own: list[Part], box_name: Part | None) -> None:
        blank = slot.parts[0]
        named_by = [box_name] if box_name else self._label_parts(line, blank, own)
        is_in_the_label = line.is_anchored and line.width and not blank.column and bool(own) and not own[0].column
        heading = line.heading_of(blank) if len(slot.parts) == 1 and not is_in_the_label else ""
        after = _unit_after(line, slot.parts[-1])
        slot.beside = " ".join(it.text for it in own if it not in named_by and (line.header or it in after))
        slot.is_a_question = bool(REPLY_PROMPT.search(heading))
        is_the_answer = slot.is_a_question or self._labels.is_role(heading, "field_value")
        if line.header and not line.is_anchored:
            slot.label = line.heading_of(blank).strip("()") if line.is_captioned else line.heading_of(blank)
        else:
            slot.printed = list(named_by or self._last)
            slot.label = html.unescape(" ".join(part.text for part in slot.printed)).strip()
            slot.column = "" if is_the_answer else heading
        columns = {part.column for part in slot.parts}
        slot.printed += [part for part in line.header.parts if part.column in columns] if line.header else []

    def _label_parts(self, line: DraftLine, blank: Part, own: list[Part]) -> list[Part]:
        position = line.parts.index(blank)
        before = [part for part in line.parts[:position] if not part.slot and part in own]
        after = own[len(before) : len(before) + 1]
        if line.header:
            worded = [it for it in before if _WORDS.search(it.text) and not _A_FIGURE.search(tidy(it.text))]
            asked = [it for it in worded if self._labels.is_role(line.heading_of(it), "field_name")]
            return asked[-1:] or worded[:1] or own[:1]
        labels_follow = bool(line.parts[0].slot) and not line.parts[-1].slot and len(own) == len(line.blanks)
        if labels_follow or not before:
            return after
        # As in "Start | Date | ... | Time | ...", where the first label is for both.
        groups = [part for part, next_part in pairwise(line.parts[:position]) if not (part.slot or next_part.slot)]
        if groups and self._labels.is_role(before[-1].text, "when") and self._labels.names_a_single(groups[-1].text):
            return [groups[-1], before[-1]]
        end = without_brackets(before[-1].text).strip()
        is_incomplete = len(end) <= _LONGEST_LABEL_END and not end.endswith(":") and not self._labels.topics(end)
        is_incomplete = is_incomplete and not (end.isupper() and self._labels.is_role(end, "context"))
        return before[-2:] if is_incomplete or not end.strip(" :") else before[-1:]


def _unit_after(line: DraftLine, blank: Part) -> list[Part]:
    """The printed text that follows it, unless that is the next blank's label."""
    following = line.parts[line.parts.index(blank) + 1 :][:2]
    is_a_label = len(following) == 2 and following[1].slot and following[0].text[:1].isupper()
    return [] if is_a_label else following[:1]


def _unwrapped(label: str, above: DraftLine | None, below: DraftLine | None) -> str:
    """A label that begins in lower case goes on from the line above, and may go on below."""
    if label[:1].islower() and above and not above.blanks and len(above.cells) == 1:
        label = f"{above.text} {label}"
    if below and not below.blanks and not below.after_gap and below.text[:1].islower():
        label = f"{label} {below.text}"
    return label
