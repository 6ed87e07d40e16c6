"""A form's history: one line of JSON for each thing that was done to it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ValidationError

from prestart.facts.config import Model, format_up_to
from prestart.facts.errors import InputError
from prestart.facts.files import read_text
from prestart.facts.person import TYPED, Person

HISTORY_FILE = "history.jsonl"
HISTORY_FORMAT = 1

Action = Literal[
    "taught", "drafted", "discarded", "approved", "withdrawn", "retired", "proposed", "accepted", "refused"
]


class Act(Model):
    format: Annotated[int, format_up_to(HISTORY_FORMAT)] = HISTORY_FORMAT
    act: Action
    at: datetime
    person: str = ""
    known_by: str = TYPED
    why: str = ""
    # Of the profile that it was done to, or that a draft began from. For `taught`, of the files that were given.
    digest: str = ""
    # The form that was `taught` is a revision of the one in this folder.
    revises: str = ""
    # A standing answer, and the log entry and the package that it was proposed from.
    answer: dict[str, Any] = {}
    entry: int | None = None
    package: str = ""

    @property
    def by(self) -> Person:
        return Person(self.person, self.known_by)


def read_history(folder: Path) -> list[Act]:
    path = folder / HISTORY_FILE
    lines = read_text(path).split("\n") if path.is_file() else []
    try:
        return [Act.model_validate_json(line) for line in lines if line.strip()]
    except ValidationError as error:
        raise InputError(f"{path}: {error.errors()[0]['msg']}") from error


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
