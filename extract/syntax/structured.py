"""JSON and YAML as an outline."""

from prestart.extract.document import check_passage_length
from prestart.extract.syntax.outline import Node
from prestart.facts.errors import InputError
from prestart.facts.tree import Tree


def outline_of_tree(tree: Tree, label: str = "", start: int | None = None) -> Node:
    check_passage_length(label + (tree.text or ""))
    # An alias's text stands at its anchor, above its key.
    start = tree.start if start is None else min(start, tree.start)
    node = Node(label, tree.text or "", start, tree.end, closed=tree.is_mapping)
    if not tree.is_mapping:
        node.children = [outline_of_tree(child) for child in tree.children or []]
    for key, value in tree.pairs:
        if key.children is not None:
            raise InputError("it has a YAML key that is not plain text")
        child = outline_of_tree(value, key.text or "", key.start)
        node.children += child.children if key.text == "<<" else [child]
    return node
