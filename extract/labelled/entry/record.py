"""Fills one record from an entry's cells, field by field, and accounts for every word that is left."""

from collections import Counter
from collections.abc import Callable, Iterator

from prestart.extract.calendar import Calendar
from prestart.extract.labelled.entry.cells import KEY, LOOSE, Cell, EntryType
from prestart.extract.labelled.entry.leftovers import account_for_leftovers
from prestart.extract.labelled.entry.literals import fill_date, fill_number, fill_reference, fill_time, is_only_unit
from prestart.extract.labelled.entry.people import fill_name, fill_text
from prestart.extract.labelled.entry.scraps import Scrap
from prestart.extract.labelled.entry.sheet import Sheet
from prestart.extract.labelled.entry.standing import fill_standing, fill_state
from prestart.extract.labelled.entry.topics import fill_value, fill_values
from prestart.extract.labelled.lists.values import answer_in
from prestart.facts.values import Value
from prestart.facts.words import STANDING

_Fill = Callable[[Sheet, str], Value | None]


def _steps(kind: EntryType) -> Iterator[tuple[str, _Fill]]:
    """Literals go first, so that the HV of HV-3406 is not read as high voltage."""
    yield from ((name, fill_time) for name in kind.fields_of("time"))
    yield from ((name, fill_date) for name in kind.fields_of("date"))
    yield from ((name, fill_reference) for name in kind.fields_of("reference"))
    filled_elsewhere = {kind.state, *(name for field in kind.fields.values() for name in (field.unit, field.bound))}
    for name, field in kind.fields.items():
        if field.type in kind.lexicon.shape.vocabularies and name not in filled_elsewhere and not field.within:
            yield name, fill_values if field.many else fill_value
    yield from ((name, fill_number) for name in kind.fields_of("number"))
    if kind.state:
        yield kind.state, fill_state
    yield from ((name, fill_name) for name in kind.fields_of("name"))
    yield from ((name, fill_text) for name in kind.fields_of("text"))
    yield STANDING, fill_standing


class Entry(Sheet):
    """A sheet that has been filled in."""

    def __init__(self, kind: EntryType, cells: list[Cell], calendar: Calendar) -> None:
        super().__init__(kind, cells, calendar)
        for name, fill in _steps(kind):
            try:
                if (value := fill(self, name)) is not None and value != ():
                    self.fields[name] = value
            except ValueError as error:
                self.faults.append(str(error))
                for scrap in self.own(name):
                    scrap.take_all()
        if not self.faults and not self.lacks and self.standing != "absent":
            account_for_leftovers(self)

    @property
    def has_topic(self) -> bool:
        return self.kind.topic in self.fields

    @property
    def is_complete(self) -> bool:
        return all(self.awaits_day and self.kind.fields[name].type == "time" for name in self.lacks)

    @property
    def unread_lines(self) -> list[Cell]:
        """Lines of text that stand in the entry and gave it nothing, or nothing that says what it is."""
        cells_on_line = Counter(cell.node.start for cell in self.cells if cell.field != KEY)
        return [
            scrap.cell
            for scrap in self.scraps
            if _is_text(scrap.cell) and cells_on_line[scrap.cell.node.start] == 1 and not self._was_read(scrap)
        ]

    @property
    def is_blank(self) -> bool:
        """A printed row that nobody filled in."""
        kind = self.kind
        if kind.measure and any(cell.key for cell in self.cells):
            figures = [scrap.cell for scrap in self.scraps if scrap.cell.key and scrap.field in (LOOSE, kind.measure)]
            return kind.measure not in self.fields and all(is_only_unit(cell, kind) for cell in figures)
        if kind.identity in self.fields and not kind.measure and not kind.is_signed:
            return False
        return all(map(self._is_printed, self.scraps))

    @property
    def is_not_evidence(self) -> bool:
        """A photograph or a sketch, among the documents."""
        if self.has_topic or not self.kind.has_standing or self.kind.is_signed:
            return False
        titles = self.tier(self.kind.topic, KEY, LOOSE, "detail", "index")
        return any(self.lexicon.roles("not_evidence").find(scrap.cell.text) for scrap in titles)

    def _was_read(self, scrap: Scrap) -> bool:
        if scrap.rest == scrap.cell.text:
            return False
        is_sound = self.has_topic and not self.faults and not self.lacks
        return is_sound or (not self.kind.is_signed and bool(self.kind.topics_in(scrap.cell.text)))

    def _is_printed(self, scrap: Scrap) -> bool:
        """It could be on the empty form: a row's number, title, post or unit, or a `No`."""
        kind = self.kind
        if scrap.cell.shared or scrap.field in (KEY, "index", "decoy", kind.topic, kind.unit, *kind.fields_of("text")):
            return True
        is_denied = scrap.field in (LOOSE, STANDING) and answer_in(scrap.cell.text, self.lexicon) is False
        return is_denied and not kind.measure


def _is_text(cell: Cell) -> bool:
    return not cell.label and cell.field != KEY and cell.node.ticked is None
