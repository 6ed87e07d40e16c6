"""A row of a table as a sentence: each cell, after its column's heading."""

from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SUBJECTS, tagged, with_subjects
from prestart.extract.statements.syntax.tags import LABEL, STOP, THING, UNKNOWN, Tag, kinds, tags_of

_OF_A_NAME = {UNKNOWN, LABEL, "filler", "ordinary", "pause", "at", "and"}


def row_tags(header: str, row: str, book: Phrasebook) -> list[Tag]:
    headings, cells = (text.strip().strip("|").split("|") for text in (header, row))
    if len(headings) != len(cells):
        return [*tagged(row, book), Tag(UNKNOWN, 0, 0, "|")]
    columns = [(tags_of(heading, book), tags_of(cell, book)) for heading, cell in zip(headings, cells, strict=True)]
    # Where the columns are things, each cell stands alone. Otherwise the row is about one thing.
    joint = Tag(STOP if any(THING in kinds(heading) for heading, _ in columns) else "and", 0, 0, "|")
    placed: list[Tag] = []
    rest: list[Tag] = []
    for heading, cell in columns:
        is_plain = all(it.kind in (*_OF_A_NAME, THING) and not it.value for it in cell)
        is_a_name = is_plain and kinds(heading) <= _OF_A_NAME
        if any(tag.kind != "pause" for tag in cell) and not is_a_name:
            tags = with_subjects([*heading, *cell], book)
            (placed if kinds(tags) == {SUBJECTS} else rest).extend([*tags, joint])
    return [*placed, *rest]
