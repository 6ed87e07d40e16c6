"""An entry while it is being filled in."""

from dataclasses import replace

from prestart.extract.calendar import Calendar
from prestart.extract.labelled.entry.cells import Cell, EntryType
from prestart.extract.labelled.entry.scraps import Scrap
from prestart.extract.labelled.findings import Unknown
from prestart.extract.phrases import Match
from prestart.facts.values import Value


class Sheet:
    """Each field takes what it understands from the scraps, and raises ValueError if they do not settle it."""

    def __init__(self, kind: EntryType, cells: list[Cell], calendar: Calendar) -> None:
        self.kind = kind
        self.lexicon = kind.lexicon
        self.calendar = calendar
        self.cells = cells
        # Each has a copy of its cell, since one that turns out not to be its field is given another.
        self.scraps = [Scrap(replace(cell), cell.text) for cell in cells if not kind.lexicon.is_blank(cell.text)]
        self.fields: dict[str, Value] = {}
        self.faults: list[str] = []
        self.unknowns: list[Unknown] = []
        # `in_place`, `absent` or `lapsed`, where the entry says.
        self.standing: str | None = None
        # It has a time that may only be readable once the permit's window is.
        self.awaits_day = False
        self.is_two_things = False
        # Parts of a list, such as what a signature covers, that could name more than was read.
        self.may_cover: list[str] = []
        # The texts that said what kind of item it is, with where they said so.
        self.topic_texts: list[tuple[str, list[Match]]] = []
        # Where its state begins, if that was found in running text.
        self.state_at: tuple[Scrap, int] | None = None

    @property
    def lacks(self) -> list[str]:
        return [name for name, field in self.kind.fields.items() if field.needed and name not in self.fields]

    def tier(self, *fields: str | None, shared: bool = False) -> list[Scrap]:
        """The scraps of these fields, in the order of the fields."""
        return [
            scrap
            for field in fields
            for scrap in self.scraps
            if scrap.cell.field == field and scrap.cell.shared == shared
        ]

    def own(self, name: str) -> list[Scrap]:
        """The cells labelled as this field. A blank one of the entry's own is not filled in from above."""
        has_own = any(cell.field == name and not cell.shared for cell in self.cells)
        return self.tier(name, shared=not has_own)
