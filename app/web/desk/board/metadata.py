"""What the desk knows of a package besides its document. Each decision on the board stores it, in the part `board`."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from prestart.facts.desk import DeskRecord
from prestart.log.entry import DROPPED, Entry
from prestart.log.store import DecisionLog

BOARD_PART = "board"
BOARD_FORMAT = 2
REPLACES, SEPARATE, DISCARD, SEEN = "replaces", "separate", "discard", "seen"
_LOOKED = {
    "file": "I have looked: it changes nothing",
    "corrections": "I have checked the reading",
    "start": "I have checked the start",
    "standing": "I have looked: use the new reading",
}
# The log's last entry when a drop was accepted, and the clock in nanoseconds. It only puts drops in order.
Received = tuple[int, int]


class StoredQuestion(NamedTuple):
    """A question that holds the package until a person answers it."""

    about: Literal["copy", "file", "corrections", "start", "standing"]
    # The package that this one may be a copy of, or the digest of the file that was added.
    subject: str
    text: str


class Question(NamedTuple):
    """A stored question, with its answers, ready for a page."""

    id: str
    text: str
    # What each answer's button says.
    answers: dict[str, str]
    other: str = ""
    # The entry that has the added file.
    attachment: int | None = None


class Metadata(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)

    format: int = BOARD_FORMAT
    cause: str = ""
    # The file that a desk file's row gave for it. Empty for one that came loose.
    listed_as: str = ""
    received: Received = (0, 0)
    # The start that came with it, whatever a person has since moved it to.
    dropped_start: str = ""
    # The start by which its document was read, so that a note's "09:30 today" does not follow a moved one.
    read_at: str = ""
    # Who suspended it at the desk and why, as a sentence.
    suspended: str = ""
    asks: tuple[StoredQuestion, ...] = ()
    # The package whose document it took, by a person's answer.
    taken_from: str = ""

    def holds(self, questions: Iterable[Question]) -> tuple[str, ...]:
        """Why the desk holds the job, whatever its verdicts."""
        return (*filter(None, [self.suspended]), *(question.text for question in questions))

    def but(self, **changes: object) -> "Metadata":
        return self.model_copy(update=changes)

    def without(self, ask: StoredQuestion) -> "Metadata":
        return self.but(asks=tuple(it for it in self.asks if it != ask))

    def asking(self, *asks: StoredQuestion) -> "Metadata":
        return self.but(asks=tuple(dict.fromkeys((*self.asks, *asks))))


def metadata_of(log: DecisionLog, entry: Entry, before: Metadata) -> Metadata:
    """Format 1 had only the cause, and its corrections had no such part."""
    if BOARD_PART not in entry.parts:
        return before.but(cause="")
    metadata = Metadata.model_validate(json.loads(log.part(entry, BOARD_PART)))
    if metadata.format > 1:
        return metadata
    if metadata.cause != DROPPED:
        return before.but(cause=metadata.cause)
    record = logged_record(log, entry)
    listed_as = record.file.name if record.asset or record.job or record.id != record.file.stem else ""
    return Metadata(cause=DROPPED, listed_as=listed_as, dropped_start=record.work_start, read_at=record.work_start)


def logged_record(log: DecisionLog, entry: Entry) -> DeskRecord:
    return DeskRecord.model_validate(json.loads(log.part(entry, "desk")))


def copy_question(copy: str, ask: StoredQuestion) -> Question:
    answers = {
        REPLACES: f"It replaces {ask.subject}",
        SEPARATE: "It is another permit: keep both",
        DISCARD: f"Keep {ask.subject}, and take {copy} off",
    }
    return Question(f"copy:{copy}", f"Is {copy} a new copy of {ask.subject}? {ask.text}", answers, ask.subject)


def questions_in(board: dict[str, Metadata]) -> dict[str, list[Question]]:
    """By package. Whether one is a copy of another is asked of both, for as long as both are on the board."""
    asked: dict[str, list[Question]] = {package: [] for package in board}
    for package, metadata in board.items():
        for ask in metadata.asks:
            if ask.about != "copy":
                asked[package].append(Question(f"{ask.about}:{ask.subject}", ask.text, {SEEN: _LOOKED[ask.about]}))
            elif ask.subject in board:
                question = copy_question(package, ask)
                asked[package].append(question)
                asked[ask.subject].append(question._replace(other=package))
    return asked
