"""An entry of the log: what it says, the bytes that are hashed, and the rows by which it is found."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from prestart.facts.errors import PrestartError
from prestart.facts.person import TYPED, Person

LOG_FORMAT = 1
KINDS = ("check", "correction", "confirmation", "removal", "withdrawal", "handover")
CHECK, CORRECTION, CONFIRMATION, REMOVAL, WITHDRAWAL, HANDOVER = KINDS
# Why the desk made a check. By SURROUNDINGS, nothing was done to the package itself.
DROPPED, START_MOVED, SUSPENDED, RESUMED, ATTACHED, ANSWERED, UNDONE, SURROUNDINGS = (
    "dropped", "start-moved", "suspended", "resumed", "attached", "answered", "undone", "surroundings",
)  # fmt: skip
NOTHING_FOUND, HELD, NOT_CHECKED = OUTCOMES = ("nothing-found", "held", "not-checked")
PARTS = (
    "document", "desk", "site", "scheme", "form", "forms", "registers", "batch", "reading", "replies", "context",
    "facts", "report", "board", "refused", "attachment",
)  # fmt: skip
# What the first entry has for the hash of the one before it.
NO_ENTRY = "0" * 64
# The last fields of a Listed, which the table `listing` has no column for.
_FROM_BODY = ("known_by", "cause", "same_as")
# What to select from `listing` for a Listed. A body is opened only where it could have any of those.
LISTED = "listing.*, " + ", ".join(
    "CASE WHEN coalesce(listing.about, listing.person) IS NOT NULL THEN "
    f"(SELECT json_extract(body, '$.{key}') FROM entries AS own WHERE own.number = listing.number AND json_valid(body))"
    " END"
    for key in _FROM_BODY
)
_ACTS = {
    CORRECTION: "the correction of {package}",
    REMOVAL: "the removal of {package}",
    DROPPED: "{detail} for {package}",
    START_MOVED: "the moved start of {package}",
    SUSPENDED: "the suspension of {package}",
    RESUMED: "the resumption of {package}",
    ATTACHED: "a file added to {package}",
    ANSWERED: "the answer about {package}",
    UNDONE: "the undoing of an act on {package}",
}


class LogError(PrestartError):
    """A log that cannot be used as asked."""


class DamagedLog(LogError):
    """What the file holds is not what was written."""


def _person(name: str | None, known_by: str | None) -> Person | None:
    return Person(name, known_by or TYPED) if name else None


class Act(NamedTuple):
    """Something that made the desk decide again."""

    # A kind of entry, or the cause of a check.
    cause: str
    package: str = ""
    person: str | None = None
    known_by: str | None = None
    detail: str = ""

    @property
    def by(self) -> Person | None:
        return _person(self.person, self.known_by)

    def __str__(self) -> str:
        what = _ACTS.get(self.cause, "{detail}").format(package=self.package, detail=self.detail)
        return what + (f"{', dropped' * (self.cause == DROPPED)} by {self.by}" if self.by else "")


class Verdict(NamedTuple):
    control: str
    subject: str
    # The rule of the control, whether or not it fired.
    rule: str
    verdict: str
    fired: bool


class Listed(NamedTuple):
    """An entry as a list shows it. The fields are what LISTED selects."""

    number: int
    logged_at: str
    kind: str
    about: int | None
    person: str | None
    why: str | None
    package: str
    asset: str
    job: str
    work_start: str | None
    outcome: str
    # The controls that are not satisfied, with a space between each two.
    failing: str
    scheme: str
    scheme_part: str
    known_by: str | None = None
    cause: str | None = None
    same_as: int | None = None

    @property
    def by(self) -> Person | None:
        return _person(self.person, self.known_by)

    @property
    def columns(self) -> tuple[Any, ...]:
        """Its row of the table `listing`."""
        return self[: -len(_FROM_BODY)]

    @property
    def is_held_with_no_failure(self) -> bool:
        """A doubt can hold a package and touch no row."""
        return self.kind in (CHECK, CORRECTION) and self.outcome == HELD and not self.failing

    def to_json(self) -> dict[str, Any]:
        written = self._asdict() | {"failing": self.failing.split(), "known_by": self.by and self.by.known_by}
        del written["scheme_part"], written["same_as"]
        return written


class Statement(BaseModel):
    """The fields that a writer gives. A later release may add keys and kinds, so unknown ones are ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)

    kind: str
    # The entry that a person corrects or confirms, who they are, and their reason.
    about: int | None = None
    person: str | None = None
    why: str | None = None
    # As a Person has it. A name with none was typed.
    known_by: str | None = None
    package: str
    # The desk's, or else the place that was read.
    asset: str = ""
    job: str = ""
    # With the offset that the desk gave. None where the scheme has no start, or the desk's could not be used.
    work_start: str | None = None
    outcome: str
    scheme: str
    verdicts: tuple[Verdict, ...] = ()
    # The permit's number and places, as read.
    permit: str = ""
    places: tuple[str, ...] = ()
    # Of a decision on the board: why it was made, and the acts that led to it.
    cause: str | None = None
    because: tuple[Act, ...] = ()
    # The decision before it held the job, and this one does not.
    clears: bool = False
    # The first decision that had this reading and these verdicts. They share their confirmations.
    same_as: int | None = None
    # The entry that it undoes, the name of the file that it adds, or whom the desk was handed to.
    undoes: int | None = None
    attachment: str | None = None
    to: str | None = None

    @property
    def by(self) -> Person | None:
        return _person(self.person, self.known_by)

    @property
    def cleared_by(self) -> str:
        return "; ".join(map(str, self.because)) if self.clears else ""


@dataclass(frozen=True)
class Draft:
    """An entry that has not been appended yet."""

    statement: Statement
    parts: Mapping[str, bytes] = field(repr=False)


class Entry(Statement):
    number: int
    previous: str
    logged_at: str
    release: str
    # The name of each part, and the digest under which its bytes are kept.
    parts: dict[str, str]
    # Of the body, and so not in it.
    hash: str

    @classmethod
    def of(cls, body: bytes) -> "Entry":
        """Raises ValueError where the body is not an entry's."""
        said = json.loads(body)
        return cls.model_validate(said | {"hash": digest_of(body)} if isinstance(said, dict) else said)

    @property
    def is_decision(self) -> bool:
        """The engine ran, so there is a report to replay."""
        return "facts" in self.parts

    def listed(self) -> Listed:
        failing = " ".join(dict.fromkeys(row.control for row in self.verdicts if row.fired))
        added = {"failing": failing, "scheme_part": self.parts.get("scheme", "")}
        values = vars(self) | added
        values |= {} if self.about or self.person else dict.fromkeys(_FROM_BODY)
        return Listed(*(storable(values[column]) for column in Listed._fields))

    def verdict_rows(self) -> list[tuple[Any, ...]]:
        """In the order of the columns of the table `verdicts`."""
        scheme = storable(self.scheme)
        return [(self.number, position, scheme, *map(storable, row)) for position, row in enumerate(self.verdicts)]


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def packed(value: Any) -> bytes:
    """JSON in ASCII, which can hold any text."""
    return json.dumps(value, separators=(",", ":")).encode()


def storable(value: Any) -> Any:
    """A file name that is not UTF-8 reaches Python with lone surrogates, which SQLite does not take."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
