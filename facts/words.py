"""What people call each field and value. A word decides what is read, never what it means."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from prestart.facts.config import Config, KeyPath, Model, format_up_to
from prestart.facts.errors import Problem, ProblemsFound, suggest
from prestart.facts.shape import Shape
from prestart.facts.statement_words import StatementWords
from prestart.facts.word_lists import Meanings, Phrases

WORDS_FORMAT = 2
# A meaning that any vocabulary may use: the phrase is known, and is known not to settle the value.
UNCLEAR = "unclear"
# A field that any record may have a label for: whether the item is really there.
STANDING = "standing"

# docs/reference/words.md says what each of these is for.
Role = Literal[
    "remark", "job", "context", "detail", "limit", "period", "issue", "day", "when", "zone", "who", "where", "contact",
    "document", "checklist", "afterwards", "again", "group", "index", "field_name", "field_value", "qualifier",
    "affirmative", "negative", "not_applicable", "blank", "everything", "in_place", "signed", "absent", "not_a_name",
    "filler", "negation", "hedge", "retraction", "warning", "harmless", "statement", "thing", "modifier",
    "no_person", "firm", "named", "asset",
]  # fmt: skip


class Polarity(Model):
    """Of a vocabulary such as a point's state: the one value that can help to clear, and what its denial means."""

    clears: str
    denied: str | None = None


class RecordWords(Model):
    sections: Phrases = ()
    labels: dict[str, Phrases] = {}
    # Words that only name this type of record.
    nouns: Phrases = ()
    # What it says that a slot with such a label is filled in at all: a lock's number says "locked".
    filled_means: dict[str, Phrases] = {}


class Fit(Model):
    """A text fits if it has a phrase from each list of `says`, and none of `unless`."""

    says: tuple[Phrases, ...] = ()
    unless: Phrases = ()


class Wording(Fit):
    """What a line of a form amounts to. One with no `says` is for any line that no other fits."""

    # A value, by its vocabulary.
    gives: dict[str, str]
    # A yes to the line is a no in the record.
    reversed: bool = False
    # The one reply that says anything.
    only: Literal["yes", "no"] | None = None
    # It counts as printed text too, with no box to tick.
    printed: bool = False
    # Words in place of a tick say that it is so.
    described: bool = False
    # Of a figure in the line: the units that it may have.
    units: tuple[str, ...] = ()


class Limits(Model):
    """The record for a limit that a form prints, and the values of the field that says which side it is."""

    record: str = ""
    field: str = ""
    upper: str = ""
    lower: str = ""
    # The fields of a limit that its own figure breaks, as 10 does "under 10".
    strict: dict[str, str] = {}


class Figures(Model):
    # Units in which the comma of "5,000" can only mark thousands.
    thousands: tuple[str, ...] = ()
    # By figure, what is written for it: a system of "480/277" volts is one of 480.
    written: dict[str, tuple[str, ...]] = {}


class Words(Model):
    format: Annotated[int, format_up_to(WORDS_FORMAT)] = WORDS_FORMAT
    records: dict[str, RecordWords] = {}
    values: Meanings = {}
    # Meanings that hold only for one kind of item: a breaker locked open is isolated, a valve is not.
    values_for: dict[str, Meanings] = {}
    # Kinds of item that no field names, and that the rest of a row shows. They serve as keys of `values_for`.
    contexts: dict[str, Fit] = {}
    # Words that point at a value, but are too loose to read it from.
    cues: Meanings = {}
    # Vocabularies whose clearing value is outweighed by any other in the same entry.
    whole: dict[str, Polarity] = {}
    # Vocabularies of which an entry may name several values. The first in the scheme's order is taken.
    ranked: tuple[str, ...] = ()
    # The records that a period such as "07:00 to 15:00" fills, first and last.
    period: list[str] = []
    # The records that take what the job's description suggests. The first is for hazards.
    job_suggests: Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = []
    # How to read 03/04/2026 where neither the document nor the site file says.
    date_order: Literal["day_first", "month_first"] | None = None
    # For a field that is found within another, the value that it gives that other: any substance is toxic.
    implied: dict[str, str] = {}
    # By kind of item, the unit of a figure that has none.
    usual_units: dict[str, str] = {}
    # Names of things, which a tag or a list may have in it.
    terms: Phrases = ()
    wordings: tuple[Wording, ...] = ()
    # Those that hold only on a form for one kind of work: a ladder is a way out of a trench, and not off a roof.
    wordings_for: dict[str, tuple[Wording, ...]] = {}
    figures: Figures = Figures()
    limits: Limits = Limits()
    # Abbreviations of time zones, each with the offsets that it can mean.
    zones: dict[str, tuple[str, ...]] = {}
    roles: dict[Role, Phrases] = {}
    statements: StatementWords | None = None

    def plus(self, more: "Words") -> "Words":
        """The first wording that fits holds, so the later layer's go first."""
        own, added = self.model_dump(), more.model_dump(exclude_unset=True)
        wordings = {key: _merged(added[key], own[key]) for key in ("wordings", "wordings_for") if key in added}
        return Words.model_validate(_merged(own, added) | wordings)

    def check(self, shape: Shape, config: Config, under: KeyPath = (), contexts: Iterable[str] = ()) -> None:
        """Refuse words given for a record, field or value that the scheme does not have."""
        problems = [
            Problem(
                f"the scheme has no {what} `{path[-1]}`",
                [config.place([*under, *path], key=True)],
                suggest(path[-1], known),
            )
            for what, path, known in self._names(shape, {*self.contexts, *contexts})
            if path[-1] not in known
        ]
        if problems:
            raise ProblemsFound(*problems)

    def _names(self, shape: Shape, contexts: set[str]) -> Iterator[tuple[str, list[str], list[str]]]:
        for record, words in self.records.items():
            yield "record type", ["records", record], list(shape.records)
            if record in shape.records:
                fields = [*shape.records[record].fields, STANDING]
                yield from (("field", ["records", record, "labels", label], fields) for label in words.labels)
        for key, records in (("period", self.period), ("job_suggests", self.job_suggests)):
            yield from (("record type", [key, record], list(shape.records)) for record in records)
        for vocabulary, polarity in self.whole.items():
            yield "vocabulary", ["whole", vocabulary], list(shape.vocabularies)
            if vocabulary in shape.vocabularies:
                known = list(shape.vocabularies[vocabulary].values)
                values = filter(None, [polarity.clears, polarity.denied])
                yield from (("value", ["whole", vocabulary, value], known) for value in values)
        topics = [topic for record in shape.records for topic in shape.topics(record)]
        yield from (
            ("kind of item", ["values_for", topic], topics) for topic in self.values_for if topic not in contexts
        )
        special = [(["values_for", topic], meanings) for topic, meanings in self.values_for.items()]
        for path, meanings in [(["values"], self.values), (["cues"], self.cues), *special]:
            for vocabulary, phrases in meanings.items():
                yield "vocabulary", [*path, vocabulary], list(shape.vocabularies)
                if vocabulary in shape.vocabularies:
                    known = [*shape.vocabularies[vocabulary].values, UNCLEAR]
                    yield from (("value", [*path, vocabulary, value], known) for value in phrases)
        vocabularies = shape.vocabularies
        yield from (("vocabulary", ["ranked", name], list(vocabularies)) for name in self.ranked)
        yield from (("kind of work", ["wordings_for", kind], topics) for kind in self.wordings_for)
        scoped = [(["wordings_for", kind], wordings) for kind, wordings in self.wordings_for.items()]
        for path, wordings in [(["wordings"], self.wordings), *scoped]:
            for vocabulary, value in (pair for wording in wordings for pair in wording.gives.items()):
                yield "vocabulary", [*path, vocabulary], list(vocabularies)
                if vocabulary in vocabularies:
                    yield vocabulary, [*path, value], list(vocabularies[vocabulary].values)
        units = [unit for vocabulary in vocabularies.values() for unit in vocabulary.values]
        yield from (("unit", ["figures", "thousands", unit], units) for unit in self.figures.thousands)
        if record := self.limits.record:
            yield "record type", ["limits", "record", record], list(shape.records)
            if record in shape.records:
                yield "field", ["limits", "field", self.limits.field], list(shape.records[record].fields)
                for name in self.limits.strict:
                    yield "field", ["limits", "strict", name], list(shape.records[record].fields)
        if self.statements:
            yield from self.statements.names(shape)


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict):
        return {
            **first,
            **{key: _merged(first[key], value) if key in first else value for key, value in second.items()},
        }
    return (*first, *second) if isinstance(first, tuple) else second
