"""Permit forms, as plain text."""

from collections.abc import Callable
from random import Random

from prestart.corpus.generator.job import Job
from prestart.corpus.generator.sheet import WRITTEN, Sheet, Table, fill_in, text
from prestart.corpus.generator.words import LABELS


def aligned(job: Job, rng: Random) -> str:
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    fields = [f"{label}: {value}" for label, value in sheet.fields.items()]
    fields.append(f"{sheet.hazards_label}: {'; '.join(sheet.hazards)}")
    return _page([rng.choice(LABELS["titles"])], fields, *_sections(sheet, str.upper, _aligned_table))


def tick_boxes(job: Job, rng: Random) -> str:
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    fields = [f"{label + ':':<22}{value}" for label, value in sheet.fields.items()]
    boxes = [f"[{'X' if ticked else ' '}] {hazard}" for hazard, ticked in sheet.ticks.items()]
    ticks = [f"  {left:<32}{right}" for left, right in zip(boxes[::2], boxes[1::2], strict=True)]
    return _page(
        [rng.choice(LABELS["titles"])], fields, [sheet.hazards_label, *ticks], *_sections(sheet, str, _pipe_table)
    )


def boxed(job: Job, rng: Random) -> str:
    sheet = fill_in(job, rng.choice(WRITTEN), rng)
    fields = [f"{label + ' ':.<28} {value}" for label, value in sheet.fields.items()]
    hazards = [sheet.hazards_label.upper(), *(f"  - {hazard}" for hazard in sheet.hazards)]
    sections = [hazards, *_sections(sheet, str.upper, _boxed_table)]
    numbered = [[f"{number}. {title}", *lines] for number, (title, *lines) in enumerate(sections, 1)]
    return _page([rng.choice(LABELS["titles"]), "=" * 60], fields, *numbered)


def _page(*blocks: list[str]) -> str:
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks) + "\n"


def _sections(sheet: Sheet, heading: Callable[[str], str], draw: Callable[[Table], list[str]]) -> list[list[str]]:
    return [[heading(table.title), *(draw(table) if table.rows else ["  None"])] for table in sheet.tables]


def _padded(table: Table) -> list[list[str]]:
    """The header, a rule, then the rows."""
    header, *rows = cells = [table.header, *([text(cell) for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    rule = ["-" * width for width in widths]
    return [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in [header, rule, *rows]]


def _aligned_table(table: Table) -> list[str]:
    return ["  " + "   ".join(row) for row in _padded(table)]


def _pipe_table(table: Table) -> list[str]:
    return [f"| {' | '.join(row)} |" for row in _padded(table)]


def _boxed_table(table: Table) -> list[str]:
    header, _, *rows = _pipe_table(table)
    border = "".join("+" if character == "|" else "-" for character in header)
    return [border, header, border, *rows, border]
