"""A loaded scheme, and the layout of its scheme.yaml."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, StringConstraints, field_validator

from prestart.facts.config import Model, check_format
from prestart.facts.errors import Place
from prestart.facts.shape import Name, RecordType, Shape, Vocabulary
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


class Table(Model):
    columns: dict[Name, str]
    rows: Any = None


class SchemeFile(Model):
    format: int
    id: str
    version: str
    title: str
    # Printed with every report.
    notice: str = ""
    precedence: tuple[VerdictName, ...]
    row_order: Literal["listed", "worst_first"] = "listed"
    # The name of a shipped scheme whose words.yaml this one starts from.
    words_from: str | None = None
    vocabularies: dict[Name, Vocabulary] = {}
    records: dict[Name, RecordType]
    hazards: dict[Name, tuple[str, ...]] = {}
    controls: dict[str, Control]
    tables: dict[Name, Table] = {}

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        return check_format(version, SCHEME_FORMAT)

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
