"""The shape of a reading, as a scheme declares it: vocabularies and record types."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import StringConstraints, model_validator

from prestart.facts.config import Model

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][A-Za-z0-9_]*$")]
# Clauses see `reference` and `name` as text. The difference tells a reader what to look for.
TEXT_TYPES = ("text", "reference", "name")
FIELD_TYPES = (*TEXT_TYPES, "number", "time", "date")


class Vocabulary(Model):
    """The values of one type, each with the way a report says it."""

    values: dict[str, str]
    # An open vocabulary keeps a value that it does not list as written.
    open: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_short_forms(cls, data: Any) -> Any:
        data = data if isinstance(data, dict) and "values" in data else {"values": data}
        if isinstance(data["values"], list):
            if not all(isinstance(value, str) for value in data["values"]):
                raise ValueError("list each value as one word, or give a mapping from each value to its label")
            return {**data, "values": {value: str(value).replace("_", " ") for value in data["values"]}}
        return data


class Field(Model):
    type: str
    about: str = ""
    optional: bool = False
    many: bool = False
    # What clauses see when the package does not say.
    default: str | None = None
    # A number's companions: the fields that take the unit and the < or > written with it.
    unit: Name | None = None
    bound: Name | None = None
    # The field in whose words this one is found, as "H2S" is in "Toxic (H2S)".
    within: Name | None = None
    # Spellings of one person, one tag or one piece of plant are made alike before clauses compare them.
    names_a: Literal["person", "tag", "place"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_type_name(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data

    @property
    def may_be_absent(self) -> bool:
        return self.optional or self.many

    @property
    def lists_what_is_named(self) -> bool:
        return self.many and bool(self.within)

    @property
    def needed(self) -> bool:
        return not self.may_be_absent and self.default is None


class DoubtReach(Model):
    """Where a doubt about a type of record lands, so far as the clauses do not show it."""

    # Of the controls that read it, no others.
    only: tuple[str, ...] | None = None
    # Controls that it lands on though no clause of theirs reads it.
    also: tuple[str, ...] = ()
    # Controls that read it and that it passes by, each with the topics. With none, it is every topic.
    spares: dict[str, tuple[str, ...]] = {}
    # A table of controls and topics. It lands on a control of that table only for that control's topics.
    by: Name | None = None
    # The control that takes a topic which no other required control reads.
    stray: str | None = None


class RecordType(Model):
    """In a reading's JSON it is `one` bare value, a `list` of bare values, or `rows` of fields."""

    shape: Literal["one", "list", "rows"] = "rows"
    key: Name
    called: str
    about: str = ""
    fields: dict[Name, Field]
    # The field that names an item, and the one that says what kind of item it is. Doubts aim by both.
    identity: Name | None = None
    topic: Name | None = None
    # Left out of the JSON when there is none.
    optional: bool = False
    # How a message says one. A part in square brackets is left out unless each of its fields has a value.
    says: str | None = None
    doubts: DoubtReach | None = None
    # For a package of several files. It speaks only for the permit that it is on, as a record of shape `one` does.
    per_permit: bool = False
    # Another paper's is checked too, but meets no control for the permit.
    on_the_permit: bool = False
    # Its reference is the number of another permit or certificate.
    names_another: bool = False
    # By field, the `record.field` that fills it. No reader makes this record: an enclosed paper's own become one.
    gathers: dict[Name, str] = {}

    @property
    def is_per_permit(self) -> bool:
        return self.per_permit or self.shape == "one"

    @property
    def can_be_lent(self) -> bool:
        return not (self.is_per_permit or self.on_the_permit)

    @property
    def is_kind_of_work(self) -> bool:
        return self.on_the_permit and self.shape == "list" and self.fields[self.sole_field].type == "hazard"

    @property
    def is_own_number(self) -> bool:
        return self.shape == "one" and self.fields[self.sole_field].type == "reference"

    @property
    def sole_field(self) -> str:
        return next(iter(self.fields))


@dataclass(frozen=True)
class Shape:
    vocabularies: dict[str, Vocabulary]
    records: dict[str, RecordType]

    @cached_property
    def record_by_key(self) -> dict[str, str]:
        return {record.key: name for name, record in self.records.items()}

    @cached_property
    def name_fields(self) -> dict[str, dict[str, Field]]:
        """By record: the fields that name a person, a tag or a place."""
        return {
            name: {at: it for at, it in record.fields.items() if it.names_a} for name, record in self.records.items()
        }

    @cached_property
    def as_read(self) -> "Shape":
        """With only the records that a reader of one file can make."""
        return Shape(self.vocabularies, {name: it for name, it in self.records.items() if not it.gathers})

    def topics(self, record: str) -> list[str]:
        """Every kind of item that a record of this type can be."""
        record_type = self.records[record]
        if record_type.topic is None:
            return []
        return list(self.vocabularies[record_type.fields[record_type.topic].type].values)
