"""Outlines an export: each path is a line of the profile, and ends in a slot or a fixed value."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import count
from operator import and_
from typing import NamedTuple

from prestart.extract.forms.match_keys import COMMENT, Step, key_of
from prestart.extract.forms.page import Line, Part
from prestart.extract.layout.marks import tokens_of
from prestart.extract.layout.nodes import Node, Nodes
from prestart.extract.phrases import words_of
from prestart.extract.teach.blanks.slots import FoundSlot, Names, Outline, slug
from prestart.extract.teach.labels import Labels

# A flat export numbers its rows within their labels: "Gas test 2 result".
_NUMBERED = re.compile(r"(?P<item>(?P<heading>\D{3,40}) #?\d{1,2}) (?P<label>[A-Z]\D{1,20})")


class _Place(NamedTuple):
    path: tuple[Step, ...] = ()
    table: str = ""
    line: int = 0
    section: int = 0


def outline_export(blank: Nodes | None, examples: Sequence[Nodes], labels: Labels) -> Outline:
    return _Walker(blank.root if blank else None, [example.root for example in examples], labels).outline


def printed_comments(blank: Nodes | None, examples: Sequence[Nodes]) -> list[Line]:
    """Those that all the examples have, or with no example, the blank's."""
    copies = examples or [*filter(None, [blank])]
    shared = reduce(and_, (Counter(tokens_of(comment.text) for comment in copy.comments) for copy in copies))
    texts = {tokens_of(comment.text): comment.text for comment in copies[0].comments}
    return [Line([Part(0, COMMENT), Part(1, texts[tokens])]) for tokens in shared.elements() if tokens]


class _Walker:
    """Walks the blank and the examples together, a key at a time."""

    def __init__(self, blank: Node | None, examples: Sequence[Node], labels: Labels) -> None:
        self.outline = Outline([], [], {})
        self._labels, self._tables, self._objects = labels, Names(), count(1)
        self._items: dict[str, int] = {}
        roots = [*filter(None, [blank]), *examples]
        self._of_blank = set(roots[: blank is not None])
        # A lone key at the top only wraps the rest.
        self._wrappers = int(all(len(root.children) == 1 for root in roots))
        self._walk(roots, _Place())

    def _walk(self, parents: list[Node], place: _Place) -> None:
        naming, line = place.path[-1].by if place.path else "", next(self._objects)
        is_within = place.section and (place.table or naming)
        place = place._replace(line=line, section=place.section if is_within else line)
        most = Counter[tuple[str, ...]]()
        children: list[Node] = []
        for parent in parents:
            own = [child for child in parent.children if child.key != naming]
            most |= Counter(key_of(child.key) for child in own)
            self._of_blank.update(own if parent in self._of_blank else ())
            children += own
        groups = _grouped(children, (child.key for child in children))
        for nodes in groups:
            name = nodes[0].key
            is_list = most[key_of(name)] > 1 or self._could_be_many(nodes, place, is_alone=len(groups) == 1)
            if is_list and (by := self._naming_key(nodes)):
                for items in _grouped(nodes, (_text_of(node, by) for node in nodes)):
                    step = Step(name, by=by, name=_text_of(items[0], by))
                    self._visit(items, place._replace(path=(*place.path, step)))
                continue
            below = place._replace(path=(*place.path, Step(name, is_list)))
            if is_list and not place.table and any(node.children for node in nodes):
                below = below._replace(table=self._tables.unused(slug(name, 2) or "table"), section=0)
            self._visit(nodes, below)

    def _could_be_many(self, nodes: list[Node], place: _Place, *, is_alone: bool) -> bool:
        """Though no copy has more than one. What holds the start of the permit's own window cannot."""
        labels, keys = self._labels, [child.key for child in nodes[0].children]
        if any(map(labels.opens_the_window, keys)):
            return False
        parent = place.path[-1].key if is_alone and place.path and not place.path[-1].by else ""
        is_plural = parent.lower().endswith(("s", "list")) or (bool(keys) and any(labels.headed_by(parent)))
        return is_plural or any(node.is_item for node in nodes)

    def _naming_key(self, nodes: list[Node]) -> str:
        """The key that says which item each is, where the form fixes that: its question, say."""
        labels, all_keys = self._labels, [child.key for child in nodes[0].children]
        keys = [key for key in all_keys if all(tokens_of(_text_of(node, key)) for node in nodes)]
        if len(blanks := [node for node in nodes if node in self._of_blank]) > 1:
            fixed = {key: {_text_of(node, key) for node in blanks} for key in keys}
            keys = [key for key in keys if len(fixed[key]) == len(blanks) and not any(map(str.isdecimal, fixed[key]))]
            keys = [key for key in keys if all(_text_of(node, key) in fixed[key] for node in nodes)]
            return max(keys, key=lambda key: sum(len(words_of(text)) for text in fixed[key]), default="")
        holds_a_list = any(child.is_item and child.children for child in nodes[0].children)
        if holds_a_list and len(keys) == 1 and labels.role(keys[0], "group", "field_name"):
            # Each is a part of the form, with its title.
            return keys[0]
        is_answered = any(node.text for node in nodes) or any(labels.is_role(key, "field_value") for key in all_keys)
        fields = [key for key in all_keys if not labels.is_role(key, "field_name", "field_value", "index")]
        is_a_record = sum(map(labels.names_a_field, fields)) > 1
        return next((key for key in keys if is_answered and not is_a_record and labels.is_role(key, "field_name")), "")

    def _visit(self, nodes: list[Node], place: _Place) -> None:
        if any(child.key != place.path[-1].by for node in nodes for child in node.children):
            self._walk(nodes, place)
            if not any(node.text for node in nodes):
                return
        path, slot = Part(0, " > ".join(map(str, place.path))), self._slot(place)
        shown = [node.text for node in nodes if node in self._of_blank and tokens_of(node.text)]
        # A blank export has false and 0 where a blank page has nothing.
        prompts = [text for text in shown if not self._labels.reply(text) and text.strip("0.-")]
        is_constant = len({tokens_of(node.text) for node in nodes}) == 1 and not slot.has_rows
        about = f"{slot.parent} {slot.title}"
        if is_constant and (prompts or self._labels.is_a_limit(about, nodes[0].text)):
            self.outline.lines.append(Line([path, fixed := Part(1, " ".join(nodes[0].text.split()))]))
            self.outline.captions[fixed] = about
            return
        given = {node.text for node in nodes if node not in self._of_blank}
        slot.prompts = [text for text in dict.fromkeys(prompts) if text not in given and not text[0].isdigit()]
        slot.printed = [path]
        self.outline.lines.append(Line([path, *slot.parts]))
        self.outline.slots.append(slot)

    def _slot(self, place: _Place) -> FoundSlot:
        *above, label = [step.name or step.key for step in place.path[self._wrappers :] or place.path]
        column = ""
        if above and place.path[-2].by and not place.path[-1].by:
            column, label = "" if self._labels.is_role(label, "field_value") else label, above.pop()
        # A key such as "Permit" holds the whole document, and heads no part of it.
        is_whole = above and not any(step.repeats for step in place.path) and self._labels.is_role(above[0], "document")
        heading = " ".join(above[bool(is_whole) :][-2:])
        slot = FoundSlot([Part(1, slot="entry")], label, column, heading, table=place.table)
        slot.line, slot.section, slot.parent = place.line, place.section, "".join(above[-1:])
        slot.has_rows = any(step.repeats for step in place.path)
        if numbered := _NUMBERED.fullmatch(label):
            slot.heading, slot.label = numbered["heading"], numbered["label"]
            slot.line = slot.section = self._items.setdefault(numbered["item"], next(self._objects))
        return slot


def _grouped(nodes: list[Node], names: Iterable[str]) -> list[list[Node]]:
    groups = defaultdict(list)
    for node, name in zip(nodes, names, strict=True):
        groups[key_of(name)].append(node)
    return list(groups.values())


def _text_of(node: Node, key: str) -> str:
    return next((child.text for child in node.children if child.key == key), "")
