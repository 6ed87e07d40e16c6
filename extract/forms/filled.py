"""A document with its form subtracted: the entries in each slot, and the printed text that was or was not there."""

from dataclasses import dataclass, field

from prestart.extract.claims import Range
from prestart.extract.forms.page import Part


@dataclass(eq=False, slots=True)
class Entry:
    slot: str
    # Which of its table's rows it is in. A slot that stands once has none, and a list within a list has two.
    row: tuple[int, ...]
    text: str = ""
    # The same, as it was cut by the ends of lines.
    lines: list[str] = field(default_factory=list, kw_only=True)
    # Of a slot with tick boxes: what stands in each, by its answer.
    boxes: dict[str, str] = field(default_factory=dict)
    places: list[Range] = field(default_factory=list)
    # With its label, where that stands beside it.
    quote: Range = (0, 0)
    # The whole row of a table, or else the same.
    context: Range = (0, 0)

    def moved(self, by: int) -> "Entry":
        """A copy, so many characters further on."""
        places = [(start + by, end + by) for start, end in self.places]
        quote, context = (self.quote[0] + by, self.quote[1] + by), (self.context[0] + by, self.context[1] + by)
        return Entry(self.slot, self.row, self.text, {**self.boxes}, places, quote, context, lines=[*self.lines])


@dataclass
class Filled:
    entries: list[Entry] = field(default_factory=list)
    printed: dict[Part, list[Range]] = field(default_factory=dict)
    # Printed text that is not there, with the place where it should have been.
    missing: dict[Part, int] = field(default_factory=dict)
    syntax: list[Range] = field(default_factory=list)
    # Characters that say nothing, wherever they stand.
    ignored: str = ""
    # How much of the document is this form, from 0 to 1.
    likeness: float = 0
