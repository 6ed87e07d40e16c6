"""Undoes the ways in which exports flatten a tree: dotted and numbered keys, name and value pairs, long tables."""

import re
from collections import Counter
from collections.abc import Sequence

from prestart.extract.labelled.labels import Labels
from prestart.extract.phrases import words_of
from prestart.extract.syntax.outline import Node, group
from prestart.facts.limits import check_depth
from prestart.facts.words import Role

_DOTTED = re.compile(r"[A-Za-z0-9][\w-]*(?:\.[\w-]+|\[[\w-]+\])+")
_NUMBERED = re.compile(r"(|.*?[A-Za-z]{2})[ _#(-]{0,2}(0*\d{1,2})(?!\d)\)?(?:[ _:.–-]+|(?=[A-Z][a-z])|$)(.*)")
_LONGEST_ROW_NUMBER = 2
_MOST_LABEL_WORDS = 4
_FEWEST_LONG_ROWS = 4
# In a long table, at most one row in this many is more than a name and a value.
_ODD_ROW_IN = 8
Path = tuple[str, ...]


def fold(node: Node, labels: Labels, in_section: bool = False) -> None:
    if not node.children:
        return
    in_section = in_section or labels.is_section(labels.heading(node.label))
    if labels.heading(node.label) == "remark" and not in_section:
        return
    for child in node.children:
        _fold_answer_columns(child, labels)
        _fold_titled_list(child, labels)
        _fold_columns_and_rows(child, labels)
    if not in_section:
        node.children[:0] = _take_repeated_columns(node.children, labels)
    paths = _paths_of_rows(node.children, labels, in_section)
    prefixes = Counter(found.group(1, 2) for child in node.children if (found := _NUMBERED.fullmatch(child.label)))
    keys = [_key_path(child.label, labels, prefixes) for child in node.children]
    numbered = Counter(key[:-1] for key in keys)
    for position, (child, key) in enumerate(zip(node.children, keys, strict=True)):
        # "Hazard 2" is a label. "Tag 2" is part of an entry only beside "State 2".
        if len(key) > 1 and (key[0] or (numbered[key[:-1]] > 1 and not child.children)):
            paths[position] += tuple(filter(None, key[:-1]))
            child.label = key[-1]
    for child in node.children:
        fold(child, labels, in_section)
    if any(paths):
        node.children = _nested(list(zip(paths, node.children, strict=True)))


def _nested(placed: Sequence[tuple[Path, Node]]) -> list[Node]:
    branches: dict[str | int, list[tuple[Path, Node]]] = {}
    for position, (path, node) in enumerate(placed):
        branches.setdefault(path[0] if path else position, []).append((path[1:], node))
    return [group(name, _nested(under)) if isinstance(name, str) else under[0][1] for name, under in branches.items()]


def _key_path(label: str, labels: Labels, prefixes: Counter[tuple[str, ...]]) -> Path:
    """`isolation.1.tag`, `iso1_tag` and `Isolation 1 tag` are all three steps."""
    steps = re.findall(r"[\w-]+", label)
    # L.E.L. is an abbreviation, and V-1.2 a tag.
    if _DOTTED.fullmatch(label) and max(map(len, steps)) > 2 and not re.fullmatch(r"[A-Z]{1,4}-\d+", steps[0]):
        check_depth(len(steps))
        return (*steps[:-1], *_key_path(steps[-1], labels, prefixes))
    numbered = _NUMBERED.fullmatch(label)
    if not numbered or labels.measured_in(numbered[1] + numbered[2]):
        return (label,)
    before, number, after = numbered[1], numbered[2].lstrip("0"), numbered[3]
    is_tag = before.isupper() and (label[len(before)] == "-" or (after[:1] == "(" or " " in after))
    is_repeated = before and prefixes[numbered.group(1, 2)] > 1 and not labels.is_label(before)
    if after and not is_tag and (is_repeated or labels.is_section(labels.heading(before))):
        return before, number, after
    if (after and labels.is_label(before)) or (not before and labels.is_label(after) and " " not in label):
        return "", f"{before} {number}", after
    return ("", number, before) if not after and labels.is_label(before) else (label,)


def _fold_titled_list(node: Node, labels: Labels) -> None:
    """`{"title": "Isolations", "rows": [...]}` is a section with that title."""
    title = next((cell for cell in node.children if cell.text and labels.lexicon.is_only(cell.label, "title")), None)
    rest = [
        cell
        for cell in node.children
        if cell is not title and not (cell.text and labels.lexicon.is_only(cell.label, "plumbing", "index"))
    ]
    if not (node.closed and title and rest) or labels.is_section(labels.heading(node.label)):
        return
    if all(labels.lexicon.is_only(cell.label, "contents") and not cell.text for cell in rest):
        inside = [each for cell in rest for each in ([cell] if cell.closed else cell.children)]
        node.label, node.children, node.closed, node.end = title.text, inside, False, title.end


def _fold_columns_and_rows(node: Node, labels: Labels) -> None:
    """`{"columns": ["tag", "state"], "rows": [["V-1", "locked"]]}` is a table."""
    lists = [child for child in node.children if not child.closed and not child.text]
    header = next((child for child in lists if labels.lexicon.is_only(child.label, "columns") and child.children), None)
    if not header or len(lists) != 2 or any(name.children or name.label for name in header.children):
        return
    rows = next(child for child in lists if child is not header).children
    if all(len(row.children) == len(header.children) and not row.closed for row in rows):
        for row in rows:
            row.closed = True
            for cell, name in zip(row.children, header.children, strict=True):
                cell.label = name.text
        others = [child for child in node.children if child not in lists]
        title = next((child for child in others if labels.lexicon.is_only(child.label, "title")), None)
        node.label = title.text if title else node.label
        node.children, node.closed = [*(child for child in others if child is not title), *rows], False


def _fold_answer_columns(row: Node, labels: Labels) -> None:
    """A tick under one of the columns Yes, No and N/A becomes the row's answer."""
    names = [" ".join(words_of(cell.label)) for cell in row.children]
    if not row.closed or not {"yes", "y"} & set(names) or not {"no", "n"} & set(names):
        return
    # The last "No" is the answer. One before it numbers the rows.
    columns = {
        name: cell
        for name, cell in zip(names, row.children, strict=True)
        if name in ("yes", "y", "no", "n", "n a", "na")
    }
    ticked = [name for name, cell in columns.items() if labels.lexicon.is_only(cell.text, "affirmative")]
    row.children = [cell for cell in row.children if cell not in columns.values()]
    row.children.append(Node("answer", ticked[0] if len(ticked) == 1 else "?", row.start, row.end))


def _paths_of_rows(rows: list[Node], labels: Labels, in_section: bool) -> list[Path]:
    """Where each row of a long table belongs. A row that is a name and a value becomes that field."""
    sections = [_cell(row, "group", labels) if not in_section else None for row in rows]
    if len({labels.heading(cell.text) for cell in sections if cell} - {None}) < 2:
        sections = [cell if cell and _pair(row, labels) else None for cell, row in zip(sections, rows, strict=True)]
    filled = [row for row in rows if _cell(row, "field_name", labels) and _cell(row, "field_value", labels)]
    is_long = sum(not _pair(row, labels) for row in filled) * _ODD_ROW_IN <= len(filled)
    paths: list[Path] = []
    indexes: list[Node | None] = []
    for row, section in zip(rows, sections, strict=True):
        row.children = [cell for cell in row.children if cell is not section]
        # A section's name is often written on its first row only.
        paths.append(
            tuple(section.text.split(" > ")) if section and section.text else paths[-1] if section and paths else ()
        )
        indexes.append(_fold_pair(row, labels) if is_long else None)
        if section and row.closed and paths[-1]:
            _fold_typed_row(row, paths[-1][0], labels)
    repeats = Counter((path, index.text) for path, index in zip(paths, indexes, strict=True) if index)
    repeating = {path for (path, text), count in repeats.items() if count > 1 and text}
    for position, (row, index) in enumerate(zip(rows, indexes, strict=True)):
        if index and index.text and paths[position] in repeating:
            paths[position] += (index.text,)
        elif index and re.search(r"[A-Za-z].*\d\d", index.text):
            row.children.append(index)
    return paths


def _take_repeated_columns(rows: list[Node], labels: Labels) -> list[Node]:
    """In a long table, a column that says the same on every row, such as the permit's number, is one field."""
    if len(rows) < _FEWEST_LONG_ROWS or not all(
        row.closed and (_cell(row, "group", labels) or _cell(row, "field_value", labels)) for row in rows
    ):
        return []
    taken = []
    for cell in list(rows[0].children):
        same = [[each for each in row.children if (each.label, each.text) == (cell.label, cell.text)] for row in rows]
        if (
            cell.text
            and all(same)
            and not labels.lexicon.is_only(cell.label, "group", "field_value", "field_name", "index")
        ):
            taken.append(cell)
            for row, cells in zip(rows, same, strict=True):
                row.children.remove(cells[0])
    return taken


def _fold_typed_row(row: Node, kind: str, labels: Labels) -> None:
    """One set of columns serves every type of row, so an empty cell says nothing and a label may be in a cell."""
    row.children = [cell for cell in row.children if cell.text or cell.children]
    for cell in row.children:
        if (inner := re.fullmatch(r"([^:=]{2,30})(?:: |=)(.*)", cell.text)) and labels.is_label(inner[1]):
            cell.label, cell.text = inner[1], inner[2]
    meaning = labels.heading(kind)
    cells = [cell for cell in row.children if not cell.text.isdigit() or len(cell.text) > _LONGEST_ROW_NUMBER]
    if not labels.is_section(meaning) and meaning != "remark" and _is_label_and_value(cells, labels):
        row.label, row.text = cells[0].text, " ".join(cell.text for cell in cells[1:])
        row.children, row.closed = [], False


def _is_label_and_value(cells: list[Node], labels: Labels) -> bool:
    """`Site | North`, or `Valid to | 17 Sep | 18:00`."""
    if len(cells) not in (2, 3) or re.search(r"\d\d", label := cells[0].text):
        return False
    return len(cells) == 2 or (labels.could_be_label(label) and len(words_of(label)) <= _MOST_LABEL_WORDS)


def _cell(row: Node, role: Role, labels: Labels, besides: Sequence[Node | None] = ()) -> Node | None:
    cells = [cell for cell in row.children if row.closed and cell not in besides]
    found = [
        cell
        for cell in cells
        if labels.lexicon.is_only(cell.label, role) and (role == "field_value" or not cell.children)
    ]
    # Of `id` and `label`, or `item` and `field`, the later is the name.
    return found[-1 if role == "field_name" else 0] if found else None


def _pair(row: Node, labels: Labels) -> tuple[Node, Node] | None:
    name = _cell(row, "field_name", labels)
    value = _cell(row, "field_value", labels)
    if name and not value and row.text:
        value = Node("", row.text, row.start, row.end)
    if not name or not value or not re.search(r"[A-Za-z]", name.text):
        return None
    others = [cell for cell in row.children if cell not in (name, value) and cell.text]
    roles: tuple[Role, ...] = ("group", "index", "remark", "field_name", "plumbing")
    return (name, value) if sum(not labels.lexicon.is_only(cell.label, *roles) for cell in others) < 2 else None


def _fold_pair(row: Node, labels: Labels) -> Node | None:
    """Gives the row's index, if it has one."""
    if not (pair := _pair(row, labels)):
        return None
    name, value = pair
    index = _cell(row, "index", labels, besides=pair)
    others = [
        cell
        for cell in row.children
        if cell not in (*pair, index)
        and (cell.children or cell.text)
        and not labels.lexicon.is_only(cell.label, "plumbing", "field_name")
    ]
    row.label, row.text, row.children, row.closed = name.text, value.text, [*value.children, *others], value.closed
    return index
