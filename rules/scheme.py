"""A loaded scheme, and the layout of its scheme.yaml."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, StringConstraints, field_validator

from prestart.facts.config import Model, format_up_to
from prestart.facts.errors import Place, Source
from prestart.facts.shape import Field, Name, RecordType, Shape, Vocabulary
from prestart.facts.words import Words
from prestart.rules.program import Program, Row

SCHEME_FORMAT = 1
SATISFIED, UNDETERMINED = "SATISFIED", "UNDETERMINED"
VerdictName = Annotated[str, StringConstraints(pattern=r"^[A-Z][A-Z0-9_]*$")]


class Control(Model):
    """Any further key names a table, and gives this control's rows of it."""

    model_config = ConfigDict(extra="allow")

    rule: str
    text: str
    citation: str | None = None
    basis: Literal["law", "policy"] | None = None
    # Ends the sentence "It applies only when ...". It is only shown: the clauses decide.
    only_when: str | None = None


class Table(Model):
    columns: dict[Name, str]
    rows: Any = None
    # A table of two columns: one of this table's, and the unit that its last column is then in. It is only shown.
    unit_from: Name | None = None


class Register(Model):
    """A table that a site keeps in a file of its own."""

    called: str
    columns: dict[Name, Field]
    # No two rows may agree in all of these.
    identity: tuple[Name, ...]
    # A package is given the rows that hold one of its own names in any of these columns. With none, it gets all.
    found_by: tuple[Name, ...] = ()
    # The names in a row that has these values find further rows.
    follow: dict[Name, str] = {}
    # Other headings that a column may have in a site's file.
    headers: dict[Name, tuple[str, ...]] = {}
    # A row can only ask more of a package, so one that should have been set aside clears nothing.
    only_adds: bool = False


class Shared(Model):
    """A predicate that the scheme derives for each permit, and that its neighbours see as `other_NAME`."""

    columns: dict[Name, str] = {}


class Depends(Model):
    """Shared predicates of one column each, by which a permit finds those that it names."""

    # The numbers that it names, its own, and what it is for.
    names: Name
    number: Name
    place: Name
    # Its kind of work. Only permits of one kind add up to cover several pieces of equipment.
    work: str = ""


class Standing(Model):
    """The records that say how a permit stands, for the desk's board."""

    # A record of one value, the value that means suspended, and those that mean that the work is over.
    status: Name
    suspended: str
    closed: tuple[str, ...] = ()
    # A record that closes the permit whatever its status.
    closed_by: Name | None = None
    # The record of an isolation point, and the values of one that is in place.
    isolation: Name | None = None
    in_place: dict[Name, str] = {}
    # Predicates that give when it begins and when it ends, with any extension that counts.
    window: tuple[Name, Name] | None = None


class Terms(Model):
    """What reports call things, for a scheme that is not about permits."""

    cure: str = "Cure"
    who: str = "To sign"
    # The heading over the doubts.
    doubts: str = "Not understood"
    # Takes the place of the line that says that a person must authorise the work.
    caution: str | None = None


class SchemeFile(Model):
    format: Annotated[int, format_up_to(SCHEME_FORMAT)]
    # The shipped scheme that this one adds to.
    extends: str | None = None
    id: str
    version: str
    title: str
    # Printed with every report.
    notice: str = ""
    precedence: tuple[VerdictName, ...]
    row_order: Literal["listed", "worst_first"] = "listed"
    # The name of a shipped scheme whose words.yaml this one starts from.
    words_from: str | None = None
    # With this, a doubt lands on the rows whose clauses read its record, or else on this control.
    doubts_fall_to: str | None = None
    # The vocabulary of what else, besides hazards, the desk's description of a job can imply.
    job_features: Name | None = None
    # What a new extension begins with, in place of a list of the numbers that are not law.
    template: str = ""
    vocabularies: dict[Name, Vocabulary] = {}
    records: dict[Name, RecordType]
    hazards: dict[Name, tuple[str, ...]] = {}
    controls: dict[str, Control]
    tables: dict[Name, Table] = {}
    registers: dict[Name, Register] = {}
    shared: dict[Name, Shared] = {}
    depends: Depends | None = None
    standing: Standing | None = None
    severities: dict[VerdictName, str] = {}
    terms: Terms = Terms.model_construct()

    @field_validator("precedence")
    @classmethod
    def _ends_satisfied(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if names[-1:] != (SATISFIED,) or UNDETERMINED in names or len(set(names)) < len(names):
            raise ValueError(f"list each verdict once, worst first, ending with {SATISFIED} and without {UNDETERMINED}")
        return names


@dataclass(frozen=True, eq=False)
class Scheme:
    file: SchemeFile
    # Of scheme.yaml, the clauses and the prelude. Words and tests are no part of it.
    digest: str
    shape: Shape
    program: Program
    words: Words
    # Where scheme.yaml gives each fact of its tables.
    places: dict[tuple[str, Row], Place]
    # The files that a site added to a shipped scheme. Empty unless it extends one.
    site_files: frozenset[Source] = frozenset()
    # What its files of an earlier format have that is no longer used.
    notices: tuple[str, ...] = ()

    @cached_property
    def job_features(self) -> tuple[str, ...]:
        return tuple(self.shape.vocabularies[self.file.job_features].values) if self.file.job_features else ()

    @property
    def reads(self) -> frozenset[str]:
        return self.program.reads

    @cached_property
    def reads_the_job(self) -> bool:
        """Whether a clause asks what the desk's own words for the job suggest."""
        return not self.reads.isdisjoint({"desk_job_suggests", "desk_job_involves"})

    @cached_property
    def needs_start(self) -> bool:
        has_times = any(
            field.type == "time" for record in self.shape.records.values() for field in record.fields.values()
        )
        return has_times or not self.reads.isdisjoint({"start", "start_day"})
