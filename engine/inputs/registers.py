"""A site's registers, and the few rows of them that one package is given."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from prestart.engine.inputs.context import Context, RegisterRow
from prestart.engine.inputs.names import Names, named_in, own_names
from prestart.engine.inputs.register_doubts import LooseNames, LoosePlaces
from prestart.engine.provisional import provisional_reading
from prestart.facts.person_names import PersonName, could_be_one, person_name
from prestart.facts.places import PlaceIndex, PlaceName, TypoIndex, key_of, place_name
from prestart.facts.reading import Reading
from prestart.rules.scheme import Register, Scheme


class Registers:
    def __init__(self, scheme: Scheme, rows: Mapping[str, Sequence[RegisterRow]]) -> None:
        self.rows = rows
        self._scheme, self._shape = scheme, scheme.shape
        self._finders = {name: _Finder(scheme.file.registers[name], each) for name, each in rows.items()}

    def rows_for(self, reading: Reading, asset: str = "") -> dict[str, tuple[RegisterRow, ...]]:
        """Every row whose name could be one of the package's, so that a name that fits two is seen to.

        Names that are only proposed count too, for the provisional rows.
        """
        if not self._finders:
            return {}
        names = own_names(self._shape, reading)
        if reading.doubts:
            proposed = own_names(self._shape, provisional_reading(self._shape, reading))
            names = {kind: [*dict.fromkeys([*texts, *proposed[kind]])] for kind, texts in names.items()}
        names["place"] += filter(None, [asset])
        rows = {name: finder.found(names) for name, finder in self._finders.items()}
        # One register may tell the equipment number of a place in words, which another lists by that number alone.
        in_words = [place_name(text) for text in names["place"] if not place_name(text).numbers]
        learnt = [other.text for finder in self._finders.values() for name in in_words for other in finder.alike(name)]
        if learnt := [number for text in learnt for number in place_name(text).numbers]:
            names["place"] += learnt
            rows = {name: finder.found(names) for name, finder in self._finders.items()}
        numbers = {number for text in names["place"] for number in place_name(text).numbers}
        for name, finder in self._finders.items():
            if typos := {
                it for number in numbers for it in finder.typos_for(number) if not self._tells_apart(number, it)
            }:
                rows[name] = finder.found(names | {"place": [*names["place"], *sorted(typos)]})
        return {name: finder.with_doubts(names, rows[name]) for name, finder in self._finders.items()}

    def doubted_places(self, asset: str) -> tuple[str, ...]:
        """What a register may be calling the asset of a package that was not read."""
        context = Context(asset=asset, registers=self.rows_for(Reading(), asset))
        return tuple(Names(self._scheme, Reading(), context).doubted_places)

    def _tells_apart(self, *numbers: str) -> bool:
        return any(finder.numbers.issuperset(numbers) for finder in self._finders.values())


class _Finder:
    def __init__(self, register: Register, rows: Sequence[RegisterRow]) -> None:
        self._register, self._rows = register, rows
        self._columns = {name: register.columns[name] for name in register.found_by}
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._by_initials: dict[str, list[tuple[PersonName, int]]] = defaultdict(list)
        self._by_place: dict[PlaceName, list[int]] = defaultdict(list)
        for position, row in enumerate(rows):
            for _, kind, text in named_in(self._columns, row.cells):
                if kind == "person":
                    self._by_initials[person_name(text).initials].append((person_name(text), position))
                    continue
                if kind == "place":
                    self._by_place[place_name(text)].append(position)
                for key in _keys(kind, text):
                    self._by_key[key].append(position)
        self.alike = PlaceIndex(self._by_place).alike
        self.numbers = {number for name in self._by_place for number in name.numbers}
        self.typos_for = TypoIndex(self.numbers).typos_for
        self._loose_places, self._loose_names = LoosePlaces(register, rows), LooseNames(register, rows)

    def with_doubts(self, names: dict[str, list[str]], found: set[int]) -> tuple[RegisterRow, ...]:
        """Those rows, and any other that could be meant for one of the names, or for a place that they lead to."""
        followed = (self._rows[at].cells for at in sorted(found) if self._register.follow and self._leads_on(at))
        reached = (text for cells in followed for _, kind, text in named_in(self._columns, cells) if kind == "place")
        places = dict.fromkeys(map(place_name, [*names["place"], *reached]))
        doubts = dict(self._loose_places.doubted(places, found))
        doubts |= self._loose_names.doubted([*map(person_name, names["person"])], found)
        return tuple(
            self._rows[at].model_copy(update={"doubt": doubts[at]}) if at in doubts else self._rows[at]
            for at in sorted({*found, *doubts})
        )

    def _leads_on(self, at: int) -> bool:
        return all(self._rows[at].cells.get(column) == value for column, value in self._register.follow.items())

    def found(self, names: dict[str, list[str]]) -> set[int]:
        if not self._columns:
            return set(range(len(self._rows)))
        found = {position for kind, texts in names.items() for text in texts for position in self._holding(kind, text)}
        found |= {at for text in names["place"] for name in self.alike(place_name(text)) for at in self._by_place[name]}
        waiting = list(found) if self._register.follow else []
        followed: set[tuple[str, str]] = set()
        while waiting:
            if self._leads_on(at := waiting.pop()):
                cells = self._rows[at].cells
                named = {(kind, text) for _, kind, text in named_in(self._columns, cells)} - followed
                more = {position for kind, text in named for position in self._holding(kind, text)} - found
                followed |= named
                found |= more
                waiting += more
        return found

    def _holding(self, kind: str, text: str) -> Iterator[int]:
        if kind == "person":
            name = person_name(text)
            return (at for other, at in self._by_initials.get(name.initials, ()) if could_be_one(name, other))
        return (position for key in _keys(kind, text) for position in self._by_key.get(key, ()))


def _keys(kind: str, text: str) -> Iterator[str]:
    return map(key_of, place_name(text).places if kind == "place" else [text])
