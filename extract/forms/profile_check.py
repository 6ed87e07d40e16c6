"""Loads a profile, and refuses one that does not fit its own page or the scheme, with the line of each fault."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from prestart.extract.forms.match_keys import COMMENT
from prestart.extract.forms.page import Line, has_phrase, parse_line, table_of
from prestart.extract.forms.profile import ANY, Meaning, Profile, ProfileFile, Slot
from prestart.extract.layout.marks import tokens_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import reply_in
from prestart.extract.values.slot_types import FILLED_BY, ONLY_FOR, TYPED
from prestart.facts.config import Config, KeyPath
from prestart.facts.errors import Place, Problem, ProblemsFound, Source, suggest
from prestart.facts.shape import Field, Shape
from prestart.facts.values import parse_number


@lru_cache(maxsize=32)
def load_profile(source: Source, lexicon: Lexicon) -> Profile:
    config = Config.parse(source)
    file = config.validate(ProfileFile)
    checker = _Checker(config, file, lexicon)
    if problems := checker.page_problems or list(checker.problems()):
        raise ProblemsFound(*problems)
    return Profile(file, checker.lines, source.text)


def can_fill(kinds: Iterable[str], field: Field, shape: Shape) -> bool:
    takers = _takers(field, shape)
    return not takers or not takers.isdisjoint(kinds)


def _takers(field: Field, shape: Shape) -> set[str]:
    return FILLED_BY.get("vocabulary" if field.type in shape.vocabularies else field.type, set())


class _Checker:
    def __init__(self, config: Config, file: ProfileFile, lexicon: Lexicon) -> None:
        self._config, self._file, self._lexicon, self._shape = config, file, lexicon, lexicon.shape
        self.lines: list[Line] = []
        self.page_problems = list(self._read_page())
        blanks = Counter((part.slot, part.option) for line in self.lines for part in line.blanks)
        self._options = {name: [it for slot, it in blanks if slot == name and it is not None] for name in file.slots}
        self._in_rows = {slot for (slot, _), count in blanks.items() if count > 1}
        self._in_rows |= {part.slot for line in self.lines if self._repeats(line) for part in line.blanks}

    def _repeats(self, line: Line) -> bool:
        return line.repeats or (bool(self._file.keys) and "[]" in line.parts[0].text)

    def _read_page(self) -> Iterator[Problem]:
        file, source = self._file, self._config.source
        if bool(file.page) == bool(file.keys):
            yield self._problem("a profile has either a `page` or `keys`", ["page"])
        offset = self._config.place(["keys" if file.keys else "page"]).start
        for text in filter(None, map(str.strip, (file.page or file.keys).splitlines())):
            offset = max(offset, source.text.find(text, offset))
            place = [Place(source, offset, offset + len(text))]
            try:
                line = parse_line(text)
            except ValueError as error:
                yield Problem(str(error), place)
                continue
            if file.keys and (len(line.parts) != 2 or line.parts[0].slot or line.repeats):
                yield Problem("a line of `keys` is a path, a bar, and then a slot or a fixed value", place)
            elif file.keys and line.parts[0].text == COMMENT and line.blanks:
                yield Problem("a comment is printed text, and can have no slot", place)
            if line.repeats and not line.blanks:
                yield Problem("a line that repeats needs a slot", place)
            for part in line.blanks:
                if part.slot not in file.slots:
                    yield Problem(f"`{part.slot}` is not under `slots`", place, suggest(part.slot, file.slots))
            self.lines += [line] if line.parts else []
        if self.lines and not any(line.is_anchored for line in self.lines):
            yield self._problem("the page has no printed text to be known by", ["page"])

    def problems(self) -> Iterator[Problem]:
        on_the_page = Counter(part.slot for line in self.lines for part in line.blanks)
        for name, slot in self._file.slots.items():
            path = ["slots", name]
            if name not in on_the_page:
                yield self._problem(f"the slot `{name}` is nowhere on the page", path, f"write {{{name}}} in its place")
            own = [sum(part.slot == name for part in line.blanks) for line in self.lines if line.repeats]
            if any(own) and (max(own) < on_the_page[name] or max(own) > max(1, len(self._options[name]))):
                yield self._problem(f"`{name}` is on a line that repeats, so it can stand only once", path)
            yield from self._slot_problems(name, slot, path)
            for position, meaning in enumerate((slot, *slot.also)):
                yield from self._meaning_problems(name, meaning, [*path, "also", position - 1] if position else path)
        for answer in (it for it in self._file.safe if not reply_in(it, self._lexicon)):
            yield self._problem(f"“{answer}” is not an answer", ["safe"], "choose from yes, no, n/a")
        printed = [part.tokens for line in self.lines for part in line.printed]
        for position, saying in enumerate(self._file.says):
            if not any(has_phrase(words, tokens_of(saying.text)) for words in printed):
                yield self._problem(
                    f"“{saying.text}” is not printed in one cell of the page", ["says", position, "text"]
                )
            if "." in saying.means or not saying.means or any(it.startswith("$") for it in saying.fields.values()):
                yield self._problem("printed text `means` a record, `with` constants alone", ["says", position])
            else:
                yield from self._meaning_problems("", saying, ["says", position])

    def _slot_problems(self, name: str, slot: Slot, path: list[str]) -> Iterator[Problem]:
        kinds, options = set(slot.kinds), self._options[name]
        if len(slot.kinds) > 1 and not kinds <= set(TYPED):
            yield self._problem("only typed values can share a slot", [*path, "kind"], suggest("", TYPED))
        if options and not kinds & {"tick", "ticks"}:
            yield self._problem(f"`{name}` has boxes on the page, so its kind is `tick` or `ticks`", [*path, "kind"])
        if "ticks" in kinds and not options:
            yield self._problem(f"`{name}` has no boxes on the page, such as {{{name}: Gloves}}", [*path, "kind"])
        if "choice" in kinds and not any(f"${name}" in it.sources(lead).values() for lead, it in self._meanings()):
            yield self._problem("a `choice` must fill a field", [*path, "kind"], "use `standing`, with `accepts`")
        if slot.required == "row" and name not in self._in_rows and table_of(name) == name:
            yield self._problem(f"`{name}` is in no table, so it has no row", [*path, "required"], "write `true`")
        for key, takers in ONLY_FOR.items():
            if getattr(slot, key) != Slot.model_fields[key].default and not kinds & takers:
                yield self._problem(f"`{key}` is only for a {' or '.join(sorted(takers))} slot", [*path, key])
        for key in ("dated", "signer", "same_as"):
            yield from self._reference_problems(name, getattr(slot, key), [*path, key])
        for source in slot.differs_from:
            yield from self._reference_problems(name, source, [*path, "differs_from"], many=True)
            if source == f"${name}":
                yield self._problem("a slot cannot differ from itself", [*path, "differs_from"], "use `unique: true`")
        if slot.unique and name not in self._in_rows:
            yield self._problem("`unique` is only for a column of a table", [*path, "unique"])
        if slot.needs and "ticks" not in kinds and name not in self._in_rows:
            yield self._problem("`needs` is only for a ticks slot, or a column of a table", [*path, "needs"])
        for key, answers in (("safe", slot.safe or ()), ("needs", slot.needs if "ticks" in kinds else ())):
            yield from self._answer_problems(name, [it for it in answers if it != ANY], [*path, key])

    def _meanings(self) -> Iterator[tuple[str, Meaning]]:
        return Profile(self._file, self.lines).meanings()

    def _answer_problems(self, name: str, answers: Iterable[str], path: KeyPath) -> Iterator[Problem]:
        options = self._options[name]
        is_reply = "ticks" not in self._file.slots[name].kinds
        for answer in answers:
            if tokens_of(answer) not in map(tokens_of, options) and not (is_reply and reply_in(answer, self._lexicon)):
                known = ["yes", "no", "n/a"] if is_reply else options
                yield self._problem(f"“{answer}” is not an answer of `{name}`", path, suggest(answer, known))

    def _reference_problems(self, name: str, source: str, path: KeyPath, *, many: bool = False) -> Iterator[Problem]:
        other = source.removeprefix("$")
        if source and (source == other or other not in self._file.slots):
            yield self._problem(
                f"“{source}” is not a slot", path, suggest(source, (f"${it}" for it in self._file.slots))
            )
        elif other in self._in_rows and table_of(other) != table_of(name) and not many:
            yield self._problem(f"`{other}` is a column of a table that `{name}` is not in", path)

    def _meaning_problems(self, name: str, meaning: Meaning, path: KeyPath) -> Iterator[Problem]:
        records = self._shape.records
        if not meaning.means:
            if meaning.fields or meaning.when or meaning.only_if or meaning.reversed:
                yield self._problem("it has no `means` for these to go with", path)
            return
        if meaning.record not in records:
            message = f"the scheme has no record type `{meaning.record}`"
            yield self._problem(message, [*path, "means"], suggest(meaning.record, records))
            return
        fields, sources = records[meaning.record].fields, meaning.sources(name)
        if meaning.means.partition(".")[2] in meaning.fields:
            yield self._problem("the entry fills that field, so `with` cannot", [*path, "with"])
        for field, source in sources.items():
            place = [*path, "with", field] if field in meaning.fields else [*path, "means"]
            if field not in fields:
                yield self._problem(f"`{meaning.record}` has no field `{field}`", place, suggest(field, fields))
            elif source.startswith("$"):
                faults = list(self._reference_problems(name, source, place, many=fields[field].many))
                yield from faults or self._kind_problems(source[1:], field, fields[field], place)
            else:
                yield from self._constant_problems(source, fields[field], place)
        given = {*sources, *(fields[it].unit for it in sources if it in fields)}
        if not name or self._file.slots[name].kinds[0] in ("tick", "ticks"):
            given |= {field for field, it in fields.items() if it.type == "text"}
        if lacking := [field for field, it in fields.items() if it.needed and field not in given]:
            yield self._problem(
                f"`{meaning.record}` needs its `{lacking[0]}`", [*path, "means"], "give it under `with`"
            )
        if name:
            yield from self._reference_problems(name, meaning.only_if, [*path, "only_if"])
            yield from self._answer_problems(name, meaning.when, [*path, "when"])

    def _kind_problems(self, name: str, field_name: str, field: Field, path: KeyPath) -> Iterator[Problem]:
        slot = self._file.slots[name]
        if not can_fill(slot.kinds, field, self._shape) and not slot.stands_for and slot.kinds != ("undecided",):
            takers = _takers(field, self._shape)
            message = f"`{name}` is a {slot.kinds[0]} slot, and cannot fill `{field_name}`"
            yield self._problem(message, path, f"make it one of {', '.join(sorted(takers))}")

    def _constant_problems(self, text: str, field: Field, path: KeyPath) -> Iterator[Problem]:
        vocabulary = self._shape.vocabularies.get(field.type)
        if vocabulary and not vocabulary.open and text not in vocabulary.values:
            yield self._problem(f"the scheme has no {field.type} `{text}`", path, suggest(text, vocabulary.values))
        elif field.type in ("time", "date"):
            yield self._problem(f"a {field.type} must come from a slot", path)
        elif field.type == "number":
            try:
                parse_number(text)
            except ValueError as error:
                yield self._problem(str(error), path)

    def _problem(self, message: str, path: KeyPath, hint: str | None = None) -> Problem:
        return Problem(message, [self._config.place(path)], hint)
