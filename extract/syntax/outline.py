"""What every syntax is turned into: a tree of labels and texts."""

from collections.abc import Iterator
from dataclasses import dataclass, field

COMMENT_MARKS = ("#", ";", "//")


@dataclass(slots=True, eq=False)
class Node:
    """A field, a line of text (no label), or a group of them. `start` and `end` bound what to quote."""

    label: str
    text: str
    start: int
    end: int
    children: list["Node"] = field(default_factory=list)
    # Its children belong together, as the cells of a row or the keys of an object do.
    closed: bool = False
    # Whether its box is ticked, if it has one.
    ticked: bool | None = None
    # An empty line stands above it.
    apart: bool = False

    @property
    def last(self) -> int:
        return max([self.end, *(child.last for child in self.children)])

    @property
    def is_comment(self) -> bool:
        return self.text.startswith(COMMENT_MARKS)

    def walk(self) -> Iterator["Node"]:
        yield self
        yield from self.descendants()

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            yield from child.walk()

    def saying(self, label: str, text: str) -> "Node":
        """A plain field in the same place."""
        return Node(label, text, self.start, self.end)

    def alone(self) -> "Node":
        """Its own line, without what stands under it."""
        return self.saying(self.label, self.text)


def group(label: str, children: list[Node], *, closed: bool = False) -> Node:
    """A group that has no line of its own is quoted by its first."""
    return Node(label, "", children[0].start, children[0].end, children, closed)
