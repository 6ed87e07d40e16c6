"""One spelling for each person, tag and place that a package meets, so that clauses can use plain equality."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from prestart.engine.inputs.context import Context
from prestart.engine.provisional import provisional_reading
from prestart.facts.person_names import PersonName, could_be_one, person_name
from prestart.facts.places import PlaceIndex, PlaceName, TypoIndex, is_within, key_of, place_name, tag_of
from prestart.facts.reading import Doubt, Reading, Record
from prestart.facts.shape import Field, Shape
from prestart.rules.scheme import Scheme

_MOST_NAMED = 3


def named_in(fields: Mapping[str, Field], values: Mapping[str, object]) -> list[tuple[str, str, str]]:
    """Each name in a record or a register's row: its field, what it names, and its text."""
    found: list[tuple[str, str, str]] = []
    for name, field in fields.items():
        if field.names_a and (value := values.get(name)):
            for text in value if isinstance(value, tuple) else (value,):
                found.append((name, field.names_a, str(text)))
    return found


def own_names(shape: Shape, reading: Reading) -> dict[str, list[str]]:
    """By what they name."""
    texts: dict[str, list[str]] = {"person": [], "tag": [], "place": []}
    for record in reading.records:
        if fields := shape.name_fields[record.type]:
            for _, kind, text in named_in(fields, record.fields):
                texts[kind].append(text)
    return texts


class Names:
    def __init__(self, scheme: Scheme, reading: Reading, context: Context) -> None:
        self._shape, self._reading, self._asset = scheme.shape, reading, context.asset
        own = own_names(scheme.shape, reading)
        registered: dict[str, dict[str, list[str]]] = {kind: defaultdict(list) for kind in own}
        doubted = []
        for register, rows in context.registers.items():
            for row in rows:
                for _, kind, text in named_in(scheme.file.registers[register].columns, row.cells):
                    registered[kind][register].append(text)
                    if row.doubt and kind == "place":
                        doubted.append(text)
        self._spelt = _FirstSpelling()
        self._people = _People(own["person"], [text for texts in registered["person"].values() for text in texts])
        self.places = _Places(own["place"], context.asset, registered["place"], self._spelt)
        self._unread_rows = [row for rows in context.registers.values() for row in rows if row.doubt]
        places = [*own["place"], context.asset]
        if registered["place"] and reading.doubts:
            places += own_names(scheme.shape, provisional_reading(scheme.shape, reading))["place"]
        self._typos = [
            (number, listed, scheme.file.registers[register].called)
            for number, listed, register in _typos(places, registered["place"])
        ]
        # What a register may be calling the package's place, or one that it leads to.
        self.doubted_places = sorted({*doubted, *(listed for _, listed, _ in self._typos)})

    def of(self, kind: str, text: str, register: str | None = None) -> tuple[str, ...]:
        """A name from the reading or the desk, or else from that register. A place can be several."""
        if kind == "place":
            return self.places.of(text, register)
        if kind == "tag":
            return (self._spelt(tag_of(text)),)
        return (self._people.registered(text) if register else self._people.own(text),)

    def of_another_permit(self, text: str, known_as: Sequence[str]) -> tuple[str, ...]:
        """A place that fits two of this package's is given as both, since a match here can only hold the job."""
        if known_as:
            return self.places.met_by(text, known_as)
        return (self._people.met_by(text) or self._spelt(text),)

    def doubts(self) -> Iterator[Doubt]:
        """A name that fits two matches neither. That could hide a fault, so it is never passed over in silence."""
        for number, listed, register in self._typos:
            reason = (
                f"The {register} has no {number}, and has {listed}. If they are one, spell them alike; "
                "if not, list both in a register."
            )
            yield Doubt(quote="", reason=reason)
        for row in self._unread_rows:
            yield Doubt(quote="", reason=f"{row.file}, row {row.row}: {row.doubt}")
        if not self._people.unclear and not self.places.unclear:
            return
        for record in self._reading.records:
            record_type = self._shape.records[record.type]
            for field, kind, text in named_in(record_type.fields, record.fields):
                if kind == "place" and text in self.places.unclear:
                    yield self._doubt(record, f"“{text}” could be {self.places.unclear[text]}.")
                elif kind == "person" and field == record_type.identity and text in self._people.unclear:
                    yield self._doubt(record, f"“{text}” could be {self._people.unclear[text]}.")
        if self._asset in self.places.unclear:
            records = self._shape.records.items()
            about = (name for name, each in records if any(it.names_a == "place" for it in each.fields.values()))
            reason = f"The desk's asset, “{self._asset}”, could be {self.places.unclear[self._asset]}."
            yield Doubt(quote="", reason=reason, record=next(about, None))

    def _doubt(self, record: Record, reason: str) -> Doubt:
        span = next(iter(record.evidence), None)
        topics = record.topics(self._shape.records[record.type])
        return Doubt(quote=span.quote if span else "", reason=reason, span=span, record=record.type, topics=topics)


def _typos(places: list[str], registers: Mapping[str, list[str]]) -> Iterator[tuple[str, str, str]]:
    """Rows under a typo for the package's own equipment number would otherwise be lost without a word."""
    own = sorted(_numbers_in(places)) if registers else []
    listed = {register: _numbers_in(texts) for register, texts in registers.items()}
    for register, numbers in listed.items():
        index = TypoIndex(numbers)
        for number in own:
            for typo in index.typos_for(number):
                if typo not in own and not any(each >= {number, typo} for each in listed.values()):
                    yield number, typo, register


def _numbers_in(texts: Iterable[str]) -> set[str]:
    return {number for text in texts for number in place_name(text).numbers}


class _FirstSpelling(dict[str, str]):
    def __call__(self, text: str) -> str:
        return self.setdefault(key_of(text), text)


class _People:
    def __init__(self, own: list[str], registered: list[str]) -> None:
        # A person is known by a key: their name's in the register, else that of the package's fullest name for them.
        self._shown: dict[str, str] = {}
        self._known: dict[str, dict[PersonName, str]] = defaultdict(dict)
        self._person: dict[str, str] = {}
        self.unclear: dict[str, str] = {}
        for text in dict.fromkeys(registered):
            name = person_name(text)
            self._known[name.initials][name] = name.key
            self._shown.setdefault(name.key, text)
        spellings: dict[str, list[str]] = defaultdict(list)
        for text in sorted(set(own), key=_fullest_first):
            name = person_name(text)
            fitting = self._fitting(name)
            if len(fitting) > 1:
                self.unclear[text] = _either(self._shown[key] for key in fitting)
                continue
            key = self._person[text] = self._known[name.initials][name] = next(iter(fitting), name.key)
            if not spellings[key] and (name.is_in_full or key not in self._shown):
                self._shown[key] = text
            spellings[key].append(text)
        for key, texts in spellings.items():
            if len(texts) > 1:
                self._keep_apart(key, texts, registered)

    def _fitting(self, name: PersonName) -> set[str]:
        known = self._known.get(name.initials, {})
        if name.is_in_full and name.key in self._shown:
            return {name.key}
        return {key for other, key in known.items() if could_be_one(name, other)}

    def _keep_apart(self, key: str, texts: list[str], registered: list[str]) -> None:
        """The register's J. Smith cannot be both of the package's John and Jane."""
        names = [*dict.fromkeys(map(person_name, texts))]
        if any(not could_be_one(one, other) for one in names for other in names if not other.is_initials):
            self._shown[key] = next((text for text in registered if person_name(text).key == key), self._shown[key])
            self.unclear |= dict.fromkeys(texts, f"{self._shown[key]} or someone else")

    def own(self, text: str) -> str:
        return f"{text} ({self.unclear[text]})" if text in self.unclear else self._shown[self._person[text]]

    def registered(self, text: str) -> str:
        return self._shown[person_name(text).key]

    def met_by(self, text: str) -> str | None:
        name = person_name(text)
        fitting = self._fitting(name) if not name.marks and not name.is_initials else ()
        return self._shown[next(iter(fitting))] if len(fitting) == 1 else None


class _Places:
    def __init__(self, in_document: list[str], asset: str, registers: dict[str, list[str]], spelt: _FirstSpelling):
        self._spelt = spelt
        self.unclear: dict[str, str] = {}
        texts = [*filter(None, [asset]), *in_document]
        self._own: dict[PlaceName, tuple[str, ...]] = {}
        self._unclear: dict[PlaceName, str] = {}
        self._registered: dict[tuple[str, PlaceName], dict[PlaceName, None]] = defaultdict(dict)
        self._join_own([*dict.fromkeys(map(place_name, texts))], {place_name(text) for text in in_document})
        self._registers = {name: [*dict.fromkeys(map(place_name, each))] for name, each in registers.items()}
        for register, names in self._registers.items():
            self._join_register(register, names)
        self.unclear = {text: self._unclear[place_name(text)] for text in texts if place_name(text) in self._unclear}

    def _as_written(self, name: PlaceName) -> tuple[str, ...]:
        return tuple(map(self._spelt, name.places))

    def _join_own(self, names: list[PlaceName], in_document: set[PlaceName]) -> None:
        if all(name.numbers for name in names):
            self._own = {name: self._as_written(name) for name in sorted(names, key=lambda name: -len(name.words))}
            return
        index = PlaceIndex(names)
        has_number = any(name.numbers for name in in_document)
        for name in sorted(names, key=lambda name: (not name.numbers, -len(name.words))):
            fuller = [] if name.numbers else [other for other in index.alike(name) if other in self._own]
            if has_number and name in in_document:
                # "Tank farm" on a permit for T-2 does not make it a permit for the desk's "Tank farm, T-1".
                fuller = [other for other in fuller if other in in_document or not other.numbers]
            choices = {self._own[other] for other in fuller}
            if len(choices) > 1:
                self._unclear[name] = _either(" and ".join(places) for places in choices)
            self._own[name] = choices.pop() if len(choices) == 1 else self._as_written(name)

    def _join_register(self, register: str, names: list[PlaceName]) -> None:
        if all(name.numbers for name in (*names, *self._own)):
            return  # Equipment numbers are joined by their spelling alone.
        index = PlaceIndex(names)
        for name in self._own:
            places = self._own[name]
            is_numbered = bool(place_name(places[0]).numbers)
            fitting = _best_fits(name, [other for other in index.alike(name) if not (is_numbered and other.numbers)])
            if not is_numbered and len({tuple(map(key_of, other.places)) for other in fitting}) > 1:
                self._unclear[name] = _either(other.text for other in fitting)
                continue
            for other in fitting:
                if other.numbers:
                    self._own |= {each: self._as_written(other) for each, its in self._own.items() if its == places}
                else:
                    self._registered[register, other][name] = None

    def of(self, text: str, register: str | None) -> tuple[str, ...]:
        name = place_name(text)
        own = [name] if register is None else self._registered.get((register, name), ())
        if not own:
            return self._as_written(name)
        return tuple(dict.fromkeys(place for each in own for place in self._own[each]))

    @cached_property
    def known_as(self) -> dict[str, list[str]]:
        """Each place, with every text that was taken to mean it."""
        texts: dict[str, dict[str, None]] = defaultdict(dict)
        for register, names in [(None, list(self._own)), *self._registers.items()]:
            for name in names:
                for place in self.of(name.text, register):
                    texts[place][name.text] = None
        return {place: list(each) for place, each in texts.items()}

    @cached_property
    def _meetings(self) -> "PlaceMeetings":
        return PlaceMeetings(self.known_as.items())

    def met_by(self, place: str, known_as: Sequence[str]) -> tuple[str, ...]:
        met = self._meetings.of(place, known_as)
        return tuple(each for each in self.known_as if key_of(each) in met) or (self._spelt(place),)


class PlaceMeetings:
    """Which of these places could be one that another permit names."""

    def __init__(self, places: Iterable[tuple[str, Sequence[str]]]) -> None:
        self._meant: dict[PlaceName, dict[str, bool]] = defaultdict(dict)
        for place, texts in places:
            for text in texts:
                self._meant[place_name(text)][key_of(place)] = bool(place_name(place).numbers)
        self._index = PlaceIndex(self._meant)

    def of(self, place: str, known_as: Sequence[str]) -> set[str]:
        """Their keys. Two equipment numbers are one only if they are equal."""
        has_number = bool(place_name(place).numbers)
        meant = (self._meant[other] for text in known_as for other in self._index.alike(place_name(text)))
        by_words = (key for keys in meant for key, is_number in keys.items() if not (is_number and has_number))
        return {key_of(place), *by_words}


def _best_fits(name: PlaceName, others: list[PlaceName]) -> list[PlaceName]:
    if same := [other for other in others if set(other.words) == set(name.words)]:
        return same
    shorter = [other for other in others if is_within(other, name)]
    return [other for other in others if not any(set(other.words) < set(more.words) for more in shorter)]


def _fullest_first(text: str) -> tuple[bool, int, bool, str]:
    name = person_name(text)
    return not name.is_in_full, -len(name.key), not text.istitle() or "," in text, text


def _either(choices: Iterable[str]) -> str:
    named = sorted(choices)
    more = [f"one of {len(named) - _MOST_NAMED + 1} others"] if len(named) > _MOST_NAMED else named[_MOST_NAMED - 1 :]
    return " or ".join([*named[: _MOST_NAMED - 1], *more])
