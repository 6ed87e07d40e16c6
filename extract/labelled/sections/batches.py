"""Parts a run of cells into entries: first where a field comes again, then by the items that labels name."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from prestart.extract.labelled.entry.cells import KEY, LOOSE, UNKNOWN, Cell, EntryType
from prestart.extract.phrases import words_of
from prestart.extract.syntax.outline import Node
from prestart.facts.words import STANDING

# A place that an entry has only one of: the item that is named, the field, and the words of its label.
_Slot = tuple[str | None, str, tuple[str, ...]]


def batches_of(cells: list[Cell], parent: Node, kind: EntryType) -> list[list[Cell]]:
    """A line that repeats a field begins the next batch."""
    lines: dict[int, list[Cell]] = {}
    for cell in cells:
        lines.setdefault(cell.node.start, []).append(cell)
    if cells and _is_one_object(parent, cells, kind):
        return [[cell for line in lines.values() for cell in line]]
    children = set(parent.children)
    batches: list[list[Cell]] = []
    taken: set[_Slot] = set()
    for line in lines.values():
        if batches and _is_text_between(line, parent, kind):
            # The entry above stays last, since the next line may go on with it.
            batches.insert(-1, line)
            continue
        slots = {slot for cell in line if (slot := _slot(cell, parent, kind, is_child=cell.node in children))}
        if not batches or slots & taken:
            batches.append([])
            taken = set()
        batches[-1] += line
        taken |= slots
    return batches


def _is_one_object(parent: Node, cells: list[Cell], kind: EntryType) -> bool:
    """A row or an object that repeats no key, and holds no more than one item."""
    if not parent.closed or len({node.label for node in parent.children}) < len(parent.children):
        return False
    return not any(cell.key for cell in cells) and sum(map(kind.is_item, cells)) <= 1


def _is_text_between(line: list[Cell], parent: Node, kind: EntryType) -> bool:
    """A line of plain text among the entries, which goes on from none of them."""
    first = line[0]
    if parent.closed or first.node is parent or not (first.node.apart or not (first.label or parent.text)):
        return False
    return all(cell.field in (LOOSE, UNKNOWN) and not kind.is_item(cell) for cell in line)


def _slot(cell: Cell, parent: Node, kind: EntryType, *, is_child: bool) -> _Slot | None:
    if cell.field == UNKNOWN and kind.is_signed and not parent.closed and kind.is_post(cell.label):
        return None, LOOSE, ()
    if cell.field in (LOOSE, UNKNOWN):
        return (cell.key, LOOSE, ()) if kind.is_item(cell) and not _is_wrapped(cell, parent, kind) else None
    if parent.closed and cell.field != kind.anchor:
        return None
    declared = kind.fields.get(cell.field)
    is_whole_list = cell.label and cell.text and is_child
    if cell.field == STANDING or (declared and (not declared.many or is_whole_list)):
        return cell.key, cell.field, words_of(cell.label)
    return None


def _is_wrapped(cell: Cell, parent: Node, kind: EntryType) -> bool:
    """It is the rest of its parent's value, on a line of its own."""
    is_below = not cell.label and cell.node.start != parent.start
    return is_below and bool(parent.label and parent.text) and kind.labels.exact_heading(parent.label) != kind.record


def by_key(batch: list[Cell], kind: EntryType) -> Iterator[list[Cell]]:
    """Measurements share the cells that name no gas. Any other such cell goes with the item above it."""
    if not any(cell.key for cell in batch):
        yield batch
        return
    for cell in batch:
        if not (kind.measure or cell.key or cell.label) and cell.field == LOOSE and kind.is_item(cell):
            cell.key = f"line {cell.node.start}"
    entries: dict[str, list[Cell]] = {cell.key: [] for cell in batch if cell.key}
    shared = _shared_by_measurements(batch) if kind.measure and len(entries) > 1 else set()
    current = next(iter(entries))
    for cell in batch:
        current = cell.key or current
        if cell in shared:
            for entry in entries.values():
                entry.append(replace(cell, shared=True))
        else:
            entries[current].append(cell)
    for entry in entries.values():
        named = dict.fromkeys((cell.label, cell.node) for cell in entry if cell.key and cell.label)
        yield [*(Cell(node, "", label, KEY) for label, node in dict(list(named)).items()), *entry]


def _shared_by_measurements(batch: list[Cell]) -> set[Cell]:
    """A cell on the line of just one gas is that gas's own, unless it is given once only, on the first line."""
    keys_on_line = Counter(start for start, _ in {(cell.node.start, cell.key) for cell in batch if cell.key})
    times_given = Counter((cell.field, cell.label) for cell in batch)

    def opens_the_batch(cell: Cell) -> bool:
        is_sole = cell.field != LOOSE and times_given[cell.field, cell.label] == 1
        return is_sole and cell.node.start == batch[0].node.start

    return {cell for cell in batch if not cell.key and (keys_on_line[cell.node.start] != 1 or opens_the_batch(cell))}
