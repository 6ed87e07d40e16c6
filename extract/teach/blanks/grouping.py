"""Gathers a page's blanks into slots: a column of a table is one, and so is a set of boxes to choose among."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import groupby

from prestart.extract.forms.page import Part, tidy
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.blanks.lines import SheetLine
from prestart.extract.teach.blanks.page import Sketch
from prestart.extract.teach.blanks.slots import Names, Spot, slug
from prestart.extract.teach.labels import Labels

MOST_WORDS_IN_AN_OPTION = 4
_LONGEST_UNIT = 5


def gathered(spots: list[Spot], sketch: Sketch, labels: Labels) -> list[Spot]:
    gatherer = _Gatherer(sketch, labels)
    return list(gatherer.in_blocks(gatherer.in_sets(list(gatherer.in_tables(spots)))))


class _Gatherer:
    def __init__(self, sketch: Sketch, labels: Labels) -> None:
        self._lines, self._rows_used, self._labels = sketch.lines, sketch.rows_used, labels
        self._tables = Names()

    def in_tables(self, spots: list[Spot]) -> Iterator[Spot]:
        for key, same in groupby(spots, key=self._table_of):
            group = list(same)
            line = self._lines[group[0].line]
            if line.repeats:
                yield from self._repeating(group, line)
            elif line.header and not line.printed and all(spot.options == [""] for spot in group):
                yield from self._as_set(group, line.header.text_in(0) if line.parts[0].column else "")
            elif line.header and self._is_a_column_of_boxes(group):
                yield from self._as_set([replace(spot, column="") for spot in group], line.header.text_in(0))
            elif line.header and line.is_anchored:
                yield from self._labelled(group)
            elif isinstance(key, int) and any(self._tells(spot.label) for spot in group):
                yield from self._merged(group, lambda spot: spot.line)
            else:
                yield from group

    def _is_a_column_of_boxes(self, spots: list[Spot]) -> bool:
        is_one_a_line = len({spot.line for spot in spots}) == len(spots) and len({it.column for it in spots}) == 1
        return is_one_a_line and all(spot.options == [""] for spot in spots)

    def _table_of(self, spot: Spot) -> Hashable:
        """Lines with no header are a table too if each has one label, and as many blanks as the next."""
        line = self._lines[spot.line]
        if not line.is_anchored:
            return line
        is_a_row = all(re.search(r"\d[ %.]", limit.text) for limit in line.printed[1:]) and not line.boxes
        return line.header or (len(line.blanks) if is_a_row and len(line.blanks) > 1 else line)

    def _repeating(self, spots: list[Spot], line: SheetLine) -> list[Spot]:
        """Labels with one row of entries beneath them, or above them, are fields and no table."""
        labels = self._labels
        is_once = all(self._rows_used[spot.parts[0].slot] <= 1 for spot in spots)
        singles = [it for it in spots if labels.names_a_single(it.label) and not labels.names_a_field(it.label)]
        singles += [spot for spot in spots if labels.opens_the_window(spot.label)]
        has_figures = any(labels.names_a_topic(spot.label, "number") for spot in spots)
        if is_once and (line.is_captioned or (len(spots) > 1 and singles and not has_figures)):
            line.repeats = False
            return spots
        return self._as_table(spots)

    def _labelled(self, spots: list[Spot]) -> list[Spot]:
        """Its slots are its rows, or its columns, or else each cell is its own."""
        rows = list(dict.fromkeys(spot.label for spot in spots))
        columns = list(dict.fromkeys(spot.column for spot in spots))
        if any(spot.options or not spot.column for spot in spots) or len(rows) == 1:
            return spots
        if not any(map(self._tells, rows)):
            if not any(map(self._tells, columns)):
                return spots
            merged = self._merged(spots, lambda spot: spot.column)
            for spot in merged:
                spot.label, spot.column, spot.fixed_rows = spot.column, "", self._every_time(rows)
            return merged
        if len(occasions := self._occasions(columns)) < 2:
            return spots
        merged = self._merged([spot for spot in spots if spot.column in occasions], lambda spot: spot.line)
        apart = [spot for spot in spots if spot.column not in occasions]
        for spot in merged:
            spot.column, spot.fixed_rows = "", self._every_time(occasions)
        return sorted([*merged, *apart], key=lambda spot: spot.line)

    def _occasions(self, columns: list[str]) -> list[str]:
        """The columns that are each one round of tests. Those after them name fields."""
        labels = self._labels
        unknown = [at for at, it in enumerate(columns) if not labels.is_known(it) or labels.role(it, "again")]
        rounds = columns[: max(unknown, default=-1) + 1]
        return [it for it in rounds if not self._tells(it) and not labels.role(it, "limit")]

    def _tells(self, label: str) -> bool:
        """It says something of a figure, as "Oxygen" and "Inside" do, or names a kind of item."""
        labels = self._labels
        fields = (it for rows in labels.row_types if rows.main_field.unit for it in rows.type.fields.values())
        vocabularies = (field.type for field in fields if field.type in labels.shape.vocabularies)
        return labels.names_a_topic(label) or any(labels.value(vocabulary, label) for vocabulary in vocabularies)

    def _every_time(self, names: list[str]) -> int:
        """Top, Middle and Bottom are all to be tested. A retest may not be due yet."""
        return max(1, sum(not re.search(r"\d", it) and not self._labels.role(it, "again") for it in names))

    def _merged(self, spots: list[Spot], key: Callable[[Spot], Hashable]) -> list[Spot]:
        merged: dict[Hashable, Spot] = {}
        for spot in spots:
            if (first := merged.setdefault(key(spot), spot)) is not spot:
                first.parts += spot.parts
                first.printed += spot.printed
        return self._as_table(list(merged.values()))

    def _as_table(self, columns: list[Spot]) -> list[Spot]:
        stem = slug(columns[0].heading, 1) or slug(columns[0].label, 1) or "table"
        table = self._tables.unused(stem) if len(columns) > 1 else ""
        for spot in columns:
            spot.table, spot.has_rows = table, True
        return columns

    def in_sets(self, spots: list[Spot]) -> list[Spot]:
        """Boxes to choose among, as for hazards or gear, are one slot. Each line of a checklist is its own."""
        runs: list[list[Spot]] = []
        others = []
        for spot in spots:
            line, last = self._lines[spot.line], runs[-1][-1] if runs else None
            is_a_line_to_tick = line.parts[1:] == spot.parts
            if spot.options != [""] or spot.has_rows or spot.column or is_a_line_to_tick:
                others.append(spot)
            elif last and last.section == spot.section and spot.line - last.line <= _has_no_lead_in(line):
                runs[-1].append(spot)
            else:
                runs.append([spot])
        kept = [*others, *(spot for run in runs for spot in self._as_set(run))]
        return sorted(kept, key=lambda spot: (spot.line, self._lines[spot.line].parts.index(spot.parts[0])))

    def _as_set(self, run: list[Spot], label: str = "") -> list[Spot]:
        first, lead = run[0], self._lead_in(run[0])
        label = label or (lead[0].text if lead else first.heading)
        if not self._is_a_choice(run, label):
            return run
        for spot in run:
            spot.parts[0].option = tidy(spot.label)
        parts, printed = [spot.parts[0] for spot in run], [*lead, *(part for spot in run for part in spot.printed)]
        return [replace(first, parts=parts, label=label, beside="", printed=printed, is_set=True)]

    def _lead_in(self, first: Spot) -> list[Part]:
        """The words before the first box, or else a line above it that ends in a colon."""
        line, above = self._lines[first.line], self._lines[max(0, first.line - 1)]
        before = [it for it in line.parts[: line.parts.index(first.parts[0])] if not (it.slot or it in first.printed)]
        return before[-1:] or [part for part in above.parts[-1:] if part.text.endswith(":") and not above.blanks]

    def _is_a_choice(self, run: list[Spot], label: str) -> bool:
        labels, options = self._labels, {spot.label for spot in run}
        words = sum(len(without_brackets(option).split()) for option in options)
        if not 1 < len(options) == len(run) or words > MOST_WORDS_IN_AN_OPTION * len(run):
            return False
        is_listed = any(labels.section(name, label) for name in labels.lists)
        is_asked = is_listed or labels.role(label, "context") or labels.names_a_text(label)
        is_asked = is_asked or bool(labels.listed_under([*options]))
        precautions = sum(bool(labels.lexicon.wordings_of(option, specific=True)) for option in options)
        is_a_checklist = labels.role(label, "checklist", "afterwards") or 3 * precautions > len(run)
        is_side_by_side = len({spot.line for spot in run}) < len(run)
        return bool(is_asked or (is_side_by_side and not is_a_checklist))

    def in_blocks(self, spots: list[Spot]) -> Iterator[Spot]:
        """Lines that say the same but for a number, as "Entrant 1" and "Entrant 2" do, are rows of a table."""
        counts = Counter(_likeness(spot) for spot in spots if not spot.has_rows)
        runs = groupby(spots, key=lambda spot: (0 if spot.has_rows else counts[_likeness(spot)], spot.section))
        for (count, _), same in runs:
            run = list(same)
            is_whole = count > 1 and len(run) == count * len({*map(_likeness, run)})
            is_a_table = is_whole and not self._labels.names_a_single(run[0].label)
            yield from self._merged(run, _likeness) if is_a_table else run


def _has_no_lead_in(line: SheetLine) -> bool:
    is_in_pairs = bool(line.width) and len(line.printed) == len(line.blanks) and not line.parts[0].text.endswith(":")
    return bool(line.parts[0].slot) or (is_in_pairs and not line.header)


def _likeness(spot: Spot) -> Hashable:
    label = words_of(re.sub(r"(?<![A-Za-z])#?\d+\b", "", tidy(spot.label)))
    unit = spot.beside if len(spot.beside) <= _LONGEST_UNIT else ""
    return spot.section, label, spot.column, tuple(spot.options), unit
