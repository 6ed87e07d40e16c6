"""A table of a PDF or a Word document, as rows between bars."""

from dataclasses import replace

from prestart.extract.files.transcript import Line, Piece, text_of

# The lines of one cell, as its author broke them.
Cell = list[Line]
# None stands where the cell to the left reaches across.
GridRow = list[Cell | None]

_NO_BARS = str.maketrans({"|": "¦", "│": "¦", "┃": "¦", "║": "¦", "\t": " "})


def table_lines(rows: list[GridRow]) -> list[Line]:
    # An empty column stays: it may be the one for ticks.
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell is not None})
    lines: list[Line] = []
    for row in rows:
        cells = [cell for cell in row if cell is not None]
        if len(cells) == 1 or any(map(_holds_a_table, cells)):
            # A banner, or a frame round ordinary text.
            lines += [line for cell in cells for line in cell]
            continue
        filled = [list(filter(_has_text, row[column] or [])) if column < len(row) else [] for column in used]
        asides = [piece for cell in cells for line in cell if not _has_text(line) for piece in line if piece.aside]
        written = [_between_bars(each) for each in _side_by_side(filled)] if any(filled) else []
        if asides:
            written[:1] = [[*(written[0] if written else []), *asides]]
        lines += written
    return lines


def _has_text(line: Line) -> bool:
    return bool(text_of(line).strip())


def _holds_a_table(cell: Cell) -> bool:
    return any(line and line[0].text == "| " for line in cell)


def _side_by_side(cells: list[Cell]) -> list[list[Line]]:
    """Cells of two lines each are two rows with no rule between them."""
    heights = [len(cell) for cell in cells if cell]
    has_labels = any(text_of(cell[0]).rstrip().endswith(":") for cell in cells if cell)
    if len(heights) > 1 and len(set(heights)) == 1 and not has_labels:
        return [[cell[level] if cell else [] for cell in cells] for level in range(heights[0])]
    return [[_on_one_line(cell) for cell in cells]]


def _on_one_line(cell: Cell) -> Line:
    joined: Line = []
    for line in cell:
        if joined:
            runs_on = text_of(joined).rstrip()[-1] in ":;,." or text_of(line).lstrip()[0] in "(☐☒☑"
            joined.append(Piece(" " if runs_on else "; "))
        joined += line
    return joined


def _between_bars(cells: list[Line]) -> Line:
    line = [Piece("| ")]
    for cell in cells:
        line += [*(replace(piece, text=piece.text.translate(_NO_BARS)) for piece in cell), Piece(" | ")]
    return [*line[:-1], Piece(" |")]
