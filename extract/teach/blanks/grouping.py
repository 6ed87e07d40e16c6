"""Groups a page's blanks into slots: a column of a table is one, and so is a set of boxes to choose among."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import groupby

from prestart.extract.forms.page import Part, tidy
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.blanks.lines import DraftLine
from prestart.extract.teach.blanks.slots import FoundSlot, Names, slug
from prestart.extract.teach.labels import Labels

MOST_WORDS_IN_AN_OPTION = 4
_LONGEST_UNIT = 5


def group_slots(
    slots: list[FoundSlot], lines: list[DraftLine], rows_used: Counter[str], labels: Labels
) -> list[FoundSlot]:
    """`rows_used` has, by the name of a blank, the most rows that any example fills in."""
    grouper = _Grouper(lines, rows_used, labels)
    slots = grouper.box_sets(list(grouper.tables(slots)))
    return list(grouper.numbered_lines(slots))


class _Grouper:
    def __init__(self, lines: list[DraftLine], rows_used: Counter[str], labels: Labels) -> None:
        self._lines, self._rows_used, self._labels = lines, rows_used, labels
        self._tables = Names()

    def tables(self, slots: list[FoundSlot]) -> Iterator[FoundSlot]:
        for key, same in groupby(slots, key=self._table_of):
            group = list(same)
            line = self._lines[group[0].line]
            if line.repeats:
                yield from self._repeating_line(group, line)
            elif line.header and not line.printed and all(slot.options == [""] for slot in group):
                yield from self._as_set(group, line.header.text_in(0) if line.parts[0].column else "")
            elif line.header and self._is_a_column_of_boxes(group):
                yield from self._as_set([replace(slot, column="") for slot in group], line.header.text_in(0))
            elif line.header and line.is_anchored:
                yield from self._labelled_table(group)
            elif isinstance(key, int) and any(self._names_a_measurement(slot.label) for slot in group):
                yield from self._merged(group, lambda slot: slot.line)
            else:
                yield from group

    def _is_a_column_of_boxes(self, slots: list[FoundSlot]) -> bool:
        is_one_a_line = len({slot.line for slot in slots}) == len(slots) and len({it.column for it in slots}) == 1
        return is_one_a_line and all(slot.options == [""] for slot in slots)

    def _table_of(self, slot: FoundSlot) -> Hashable:
        """Lines with no header are a table too if each has one label, and as many blanks as the next."""
        line = self._lines[slot.line]
        if not line.is_anchored:
            return line
        is_a_row = all(re.search(r"\d[ %.]", limit.text) for limit in line.printed[1:]) and not line.boxes
        return line.header or (len(line.blanks) if is_a_row and len(line.blanks) > 1 else line)

    def _repeating_line(self, slots: list[FoundSlot], line: DraftLine) -> list[FoundSlot]:
        """Labels with one row of entries beneath them, or above them, are fields and no table."""
        labels = self._labels
        is_once = all(self._rows_used[slot.parts[0].slot] <= 1 for slot in slots)
        singles = [it for it in slots if labels.names_a_single(it.label) and not labels.names_a_field(it.label)]
        singles += [slot for slot in slots if labels.opens_the_window(slot.label)]
        has_figures = any(labels.names_a_topic(slot.label, "number") for slot in slots)
        if is_once and (line.is_captioned or (len(slots) > 1 and singles and not has_figures)):
            line.repeats = False
            return slots
        return self._as_table(slots)

    def _labelled_table(self, slots: list[FoundSlot]) -> list[FoundSlot]:
        """Its slots are its rows, or its columns, or else each cell is its own."""
        rows = list(dict.fromkeys(slot.label for slot in slots))
        columns = list(dict.fromkeys(slot.column for slot in slots))
        if any(slot.options or not slot.column for slot in slots) or len(rows) == 1:
            return slots
        if not any(map(self._names_a_measurement, rows)):
            if not any(map(self._names_a_measurement, columns)):
                return slots
            merged = self._merged(slots, lambda slot: slot.column)
            for slot in merged:
                slot.label, slot.column, slot.fixed_rows = slot.column, "", self._required_rows(rows)
            return merged
        if len(occasions := self._test_rounds(columns)) < 2:
            return slots
        merged = self._merged([slot for slot in slots if slot.column in occasions], lambda slot: slot.line)
        apart = [slot for slot in slots if slot.column not in occasions]
        for slot in merged:
            slot.column, slot.fixed_rows = "", self._required_rows(occasions)
        return sorted([*merged, *apart], key=lambda slot: slot.line)

    def _test_rounds(self, columns: list[str]) -> list[str]:
        """The columns that are each one round of tests. Those after them name fields."""
        labels = self._labels
        unknown = [at for at, it in enumerate(columns) if not labels.is_known(it) or labels.role(it, "again")]
        rounds = columns[: max(unknown, default=-1) + 1]
        return [it for it in rounds if not self._names_a_measurement(it) and not labels.role(it, "limit")]

    def _names_a_measurement(self, label: str) -> bool:
        """It says something of a figure, as "Oxygen" and "Inside" do, or names a kind of item."""
        labels = self._labels
        vocabularies = (it for rows in labels.row_types if rows.main_field.unit for it in rows.vocabularies.values())
        return labels.names_a_topic(label) or any(labels.value(vocabulary, label) for vocabulary in vocabularies)

    def _required_rows(self, names: list[str]) -> int:
        """Top, Middle and Bottom are all to be tested. A retest may not be due yet."""
        return max(1, sum(not re.search(r"\d", it) and not self._labels.role(it, "again") for it in names))

    def _merged(self, slots: list[FoundSlot], key: Callable[[FoundSlot], Hashable]) -> list[FoundSlot]:
        merged: dict[Hashable, FoundSlot] = {}
        for slot in slots:
            if (first := merged.setdefault(key(slot), slot)) is not slot:
                first.parts += slot.parts
                first.printed += slot.printed
        return self._as_table(list(merged.values()))

    def _as_table(self, columns: list[FoundSlot]) -> list[FoundSlot]:
        stem = slug(columns[0].heading, 1) or slug(columns[0].label, 1) or "table"
        table = self._tables.unused(stem) if len(columns) > 1 else ""
        for slot in columns:
            slot.table, slot.has_rows = table, True
        return columns

    def box_sets(self, slots: list[FoundSlot]) -> list[FoundSlot]:
        """Boxes to choose among, as for hazards or gear, are one slot. Each line of a checklist is its own."""
        runs: list[list[FoundSlot]] = []
        others = []
        for slot in slots:
            line, last = self._lines[slot.line], runs[-1][-1] if runs else None
            is_a_line_to_tick = line.parts[1:] == slot.parts
            if slot.options != [""] or slot.has_rows or slot.column or is_a_line_to_tick:
                others.append(slot)
            elif last and last.section == slot.section and slot.line - last.line <= _has_no_lead_in(line):
                runs[-1].append(slot)
            else:
                runs.append([slot])
        kept = [*others, *(slot for run in runs for slot in self._as_set(run))]
        return sorted(kept, key=lambda slot: (slot.line, self._lines[slot.line].parts.index(slot.parts[0])))

    def _as_set(self, run: list[FoundSlot], label: str = "") -> list[FoundSlot]:
        first, lead = run[0], self._lead_in(run[0])
        label = label or (lead[0].text if lead else first.heading)
        if not self._is_a_list_of_options(run, label):
            return run
        for slot in run:
            slot.parts[0].option = tidy(slot.label)
        parts, printed = [slot.parts[0] for slot in run], [*lead, *(part for slot in run for part in slot.printed)]
        return [replace(first, parts=parts, label=label, beside="", printed=printed, is_set=True)]

    def _lead_in(self, first: FoundSlot) -> list[Part]:
        """The words before the first box, or else a line above it that ends in a colon."""
        line, above = self._lines[first.line], self._lines[max(0, first.line - 1)]
        before = [it for it in line.parts[: line.parts.index(first.parts[0])] if not (it.slot or it in first.printed)]
        return before[-1:] or [part for part in above.parts[-1:] if part.text.endswith(":") and not above.blanks]

    def _is_a_list_of_options(self, run: list[FoundSlot], label: str) -> bool:
        labels, options = self._labels, {slot.label for slot in run}
        words = sum(len(without_brackets(option).split()) for option in options)
        if not 1 < len(options) == len(run) or words > MOST_WORDS_IN_AN_OPTION * len(run):
            return False
        is_listed = any(labels.section(name, label) for name in labels.lists)
        if is_listed or labels.role(label, "context") or labels.text_topics(label) or labels.listed_under([*options]):
            return True
        precautions = sum(bool(labels.lexicon.wordings_of(option, specific=True)) for option in options)
        is_a_checklist = labels.role(label, "checklist", "afterwards") or 3 * precautions > len(run)
        is_side_by_side = len({slot.line for slot in run}) < len(run)
        return is_side_by_side and not is_a_checklist

    def numbered_lines(self, slots: list[FoundSlot]) -> Iterator[FoundSlot]:
        """Lines that say the same but for a number, as "Entrant 1" and "Entrant 2" do, are rows of a table."""
        counts = Counter(_without_number(slot) for slot in slots if not slot.has_rows)
        runs = groupby(slots, key=lambda slot: (0 if slot.has_rows else counts[_without_number(slot)], slot.section))
        for (count, _), same in runs:
            run = list(same)
            is_whole = count > 1 and len(run) == count * len({*map(_without_number, run)})
            is_a_table = is_whole and not self._labels.names_a_single(run[0].label)
            yield from self._merged(run, _without_number) if is_a_table else run


def _has_no_lead_in(line: DraftLine) -> bool:
    is_in_pairs = bool(line.width) and len(line.printed) == len(line.blanks) and not line.parts[0].text.endswith(":")
    return bool(line.parts[0].slot) or (is_in_pairs and not line.header)


def _without_number(slot: FoundSlot) -> Hashable:
    label = words_of(re.sub(r"(?<![A-Za-z])#?\d+\b", "", tidy(slot.label)))
    unit = slot.beside if len(slot.beside) <= _LONGEST_UNIT else ""
    return slot.section, label, slot.column, tuple(slot.options), unit
