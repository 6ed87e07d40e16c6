"""A row that is not in a table, as labelled fields: `Label: value`, leaders, `key=value`, tick boxes."""

import re
from bisect import bisect_left, bisect_right

from prestart.extract.labelled.cover import Cover
from prestart.extract.labelled.labels import Labels
from prestart.extract.phrases import words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import COMMENT_MARKS, Node
from prestart.extract.syntax.rows import Row
from prestart.extract.syntax.ticks import BOX, options_in, spell_answers
from prestart.extract.times import find_times

BULLET = re.compile(
    r"(?:[-*•·–▪◦]|>+|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]|([A-Z])\1\.|\d{1,2}\.\d{1,2}\.?(?= +[A-Z]|$))(?:\s+|$)"
)
# A colon that is not inside a time, an offset or an address; an equals sign; leaders; or a blank to write on.
_MARK = re.compile(
    r" ?(?:\.{3,}|…+|(?:\. ){3,}\.?)(?: ?:)? ?|(?:::|(?<!\d):|:(?!\d))(?!//)"
    r"|(?<![<>=-])=(?!=)|(?<=\w) +(?:>>|=>|->|→) |(?<=\?) (?=\S)|(?<![\w%])(?=__)|(?<=[a-z])(?=__)"
)
_KEY = re.compile(r"(?:^|(?<=[\s;,&|]))([A-Za-z][\w.\[\]-]{0,60})=")
# "____ % > 19.5" is a blank, and the limit printed beside it.
_BLANK_THEN_LIMIT = re.compile(r"^\s*_{2,}\s*(?:[^\s\d_<>≤≥]{1,5}\s*){0,2}[<>≤≥][^_]*$")
_WORD = re.compile(r"[^\s_,;]+")
_MOST_LABEL_WORDS = 16
# Of a label in the middle of a line: its words, and its characters.
_MOST_INNER_WORDS = 4
_LONGEST_INNER_LABEL = 200


def fields_of(row: Row, labels: Labels) -> list[Node]:
    cells = list(row.cells)
    first = cells.index(row.filled[0])
    if not BOX.match(cells[first]) and (bullet := BULLET.match(cells[first])):
        cells[first] = cells[first][bullet.end() :]
    cells = [spell_answers(cell) for cell in cells]
    line = "  ".join(cells).strip()
    if line.startswith(COMMENT_MARKS) and (row.columns or len(row.filled) == 1):
        return [Node("", line, row.start, row.end)]
    if BOX.search(line) and not BOX.search(BOX.split("  ".join(cells))[0]):
        return _with_options(line, row, labels)
    keys = list(_KEY.finditer(line))
    if _is_assignments(line, keys, labels):
        return _assignments(line, keys, row, labels)
    return [Node(label, text, row.start, row.end) for label, text in _pairs(cells, labels)]


def cell_node(label: str, text: str, row: Row) -> Node:
    """A cell of a table, which can hold boxes of its own."""
    text = spell_answers(text)
    if not BOX.search(text):
        return Node(label, _cleaned(text), row.start, row.end)
    before, options = options_in(text)
    if len(options) == 1 and not options[0][0] and not before:
        return Node(label, "yes" if options[0][1] else "no", row.start, row.end)
    boxes = [Node("", option, row.start, row.end, ticked=ticked) for option, ticked in options]
    return Node(label, before, row.start, row.end, boxes)


def has_field(cell: str) -> bool:
    return _split(cell) is not None


def _is_assignments(line: str, keys: list[re.Match[str]], labels: Labels) -> bool:
    """Several of `key=value` that are not inside a remark, or one after a heading, as in `PERMIT status=issued`."""
    if len(keys) != 1:
        return bool(keys) and labels.heading(keys[0][1]) != "remark"
    follows_word = re.fullmatch(r"\w+ +", line[: keys[0].start()])
    return bool(follows_word and labels.is_label(keys[0][1]) and labels.exact_heading(line.split()[0]))


def _with_options(line: str, row: Row, labels: Labels) -> list[Node]:
    """`[X] Hot work  [ ] Digging`, perhaps after other fields and a label of their own."""
    label, options = options_in(line)
    nodes = [Node("", text, row.start, row.end, ticked=ticked) for text, ticked in options]
    if not label:
        return nodes
    *others, last = re.split(r"\s{2,}", label)
    fields = [Node(name, text, row.start, row.end) for name, text in _pairs(others, labels)]
    return [*fields, Node(last, "", row.start, row.end, nodes)]


def _assignments(line: str, keys: list[re.Match[str]], row: Row, labels: Labels) -> list[Node]:
    """`ISO tag=V-1 state="locked shut"`. Whatever stands before the first key labels them all."""
    quoted = Cover(match.span() for match in re.finditer(r'"[^"]*"', line))
    keys = [key for key in keys if not quoted.touches(key.start(), key.start() + 1)] or keys
    ends = [*(key.start() for key in keys[1:]), len(line)]
    nodes = [
        Node(key[1], _cleaned(line[key.end() : end].strip(" ;,&|")), row.start, row.end)
        for key, end in zip(keys, ends, strict=True)
    ]
    label = line[: keys[0].start()].strip(" :;,|=")
    if not label and labels.is_section(labels.exact_heading(nodes[0].text)) and len(nodes) > 2:
        label = nodes.pop(0).text
    return [Node(label, "", row.start, row.end, nodes, closed=True)]


def _pairs(cells: list[str], labels: Labels) -> list[tuple[str, str]]:
    pairs: list[list[str]] = []
    filled = [cell for cell in cells if cell]
    is_grid = len(filled) in (4, 6)
    seen = 0
    after_empty = False
    for cell in cells:
        if not cell:
            after_empty = True
            continue
        seen += 1
        current = pairs[-1] if pairs else None
        has_next = seen < len(filled)
        awaits_value = current is not None and len(current) == 1
        split = _split(cell) or _split_at_dash(cell, labels)
        if current and labels.exact_heading(current[0]) == "remark":
            current.append(cell)
        elif split and (not awaits_value or _is_plainly_a_field(*split, labels)):
            pairs += _inner_pairs(*split, labels)
        elif current is None:
            is_label = has_next and len(words_of(cell)) <= _MOST_LABEL_WORDS
            is_title = has_next and has_field(filled[seen]) and not labels.could_be_label(cell)
            pairs.append([cell] if is_label and not is_title else ["", cell])
        elif (
            has_next and is_grid and len(current) == 2 and _starts_second_pair(cell, filled[seen], pairs, labels)
        ) or (has_next and (after_empty or not awaits_value) and _starts_pair(cell, pairs, after_empty, labels)):
            pairs.append([cell])
        else:
            current.append(cell)
        after_empty = False
    return [(label.strip(" *"), _cleaned(", ".join(values))) for label, *values in pairs]


def _is_plainly_a_field(label: str, value: str, labels: Labels) -> bool:
    """`Time: 09:10` or `Anything:` is no value of the label before it."""
    return not value.strip() or (labels.could_be_label(label) and "," not in label)


def _starts_second_pair(cell: str, value: str, pairs: list[list[str]], labels: Labels) -> bool:
    """In `Good from | 07:00 | Good to | 16:30`, whether or not the labels are known."""
    first = pairs[0][0]
    is_entry = labels.is_section(labels.exact_heading(first)) and not labels.could_be_label(cell)
    is_plain = not re.search(r"\d", f"{first} {cell}") and not labels.is_value(cell) and not labels.is_value(first)
    return (
        is_plain
        and not is_entry
        and (labels.could_be_label(cell) or bool(re.search(r"\d", value) and re.search(r"\d", pairs[-1][1])))
    )


def _starts_pair(cell: str, pairs: list[list[str]], after_empty: bool, labels: Labels) -> bool:
    """In `Name | A. Signer | Time | 09:10`, but not in `ISO, V-1, valve, locked`."""
    first = pairs[0][0]
    is_entry = labels.is_section(labels.exact_heading(first)) and not after_empty
    return labels.is_label(cell) and not is_entry and not find_references(first)


def _split(cell: str) -> tuple[str, str] | None:
    for mark in _MARK.finditer(cell):
        label = cell[: mark.start()]
        if label.count("(") > label.count(")"):
            continue
        is_sentence = re.search(r"[a-z]{4}\. [A-Z]", label) or len(label.split()) > _MOST_LABEL_WORDS
        return None if is_sentence or not words_of(label) else (label.strip(), cell[mark.end() :])
    return None


def _split_at_dash(cell: str, labels: Labels) -> tuple[str, str] | None:
    """`Valid from - 08:00`. Dashes are everywhere, so only a known label counts."""
    found = re.fullmatch(r"([^\d]{3,40}?)(?: [-–] |(?<=\w)/ )(.+)", cell)
    return (found[1], found[2]) if found and labels.exact_heading(found[1]) and not labels.is_label(found[2]) else None


def _inner_pairs(label: str, rest: str, labels: Labels) -> list[list[str]]:
    """`Name: A. Signer Time: 09:10` has only single spaces, so its second field is found by its label."""
    pairs = [[label]]
    position = 0
    word_starts = [word.start() for word in _WORD.finditer(rest)]
    for mark in _MARK.finditer(rest) if labels.heading(label) not in ("remark", "job") else ():
        first, last = bisect_right(word_starts, position), bisect_left(word_starts, mark.start())
        glued = [position] if 0 < position < mark.start() and _WORD.match(rest[position]) else []
        starts = [*glued, *word_starts[max(first, last - _MOST_INNER_WORDS) : last]][-_MOST_INNER_WORDS:]
        starts = [start for start in starts if mark.start() - start <= _LONGEST_INNER_LABEL]
        inner = next((start for start in starts if _is_inner_label(rest[start : mark.start()], labels)), None)
        if inner is not None and (mark[0] or rest[:inner].rstrip().endswith(("_", ","))):
            pairs[-1].append(rest[position:inner].strip(" ,;"))
            pairs.append([rest[inner : mark.start()].strip()])
            position = mark.end()
    if rest[position:].strip():
        pairs[-1].append(rest[position:].strip())
    return pairs


def _is_inner_label(text: str, labels: Labels) -> bool:
    is_value = text[:1].isdigit() or find_times(text).places or re.search(r"[,;]|\w\. ", text) or text[:1] in "%(-"
    return not is_value and labels.is_label(text)


def _cleaned(text: str) -> str:
    if _BLANK_THEN_LIMIT.match(text):
        return ""
    text = re.sub(r"_{2,}|(?<!\w)_|_(?!\w)|^\*\*|\*\*$", " ", text).strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
