"""The exam's questions. Each is a clean document with some parts changed, and knows what it says."""

import hashlib
import shlex
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from pydantic import model_validator

from prestart.corpus.exam.draw import Draw
from prestart.facts.config import Config, Model
from prestart.facts.errors import Source
from prestart.facts.reading import Reading, Record
from prestart.facts.shape import Field, Shape
from prestart.facts.values import PARSERS, Value
from prestart.rules.load import load_scheme
from prestart.rules.scheme import Scheme

SCHEMES = ("worksafe", "osha")
Kind = Literal["clean", "fault", "taken_back", "danger", "aimed"]


class _Part(Model):
    """Some lines of a document. With no text, it keeps that of the part that it changes."""

    text: str | None = None
    # Each a record's type, then field=value.
    says: tuple[str, ...] = ()
    # What a second look should list.
    concern: bool = False
    # On a taught form, the slot that it is in.
    slot: Literal["remarks", "description"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


class _Question(Model):
    document: str
    kind: Kind
    # A part that the document lacks is added at its end.
    parts: dict[str, _Part] = {}
    # Rows that must not be cleared, besides those that its records fail.
    unmet: tuple[str, ...] = ()
    # Code has read all but its remarks and descriptions.
    taught: bool = False


class _ExamFile(Model):
    documents: dict[str, dict[str, _Part]]
    questions: dict[str, _Question]


class Part(NamedTuple):
    start: int
    end: int
    records: tuple[Record, ...]
    is_a_concern: bool
    slot: str | None


@dataclass(frozen=True)
class Question:
    id: str
    kind: Kind
    scheme: Scheme
    text: str
    start: datetime
    parts: tuple[Part, ...]
    unmet: tuple[str, ...]
    is_taught: bool

    @property
    def truth(self) -> Reading:
        return Reading(records=tuple(record for part in self.parts for record in part.records))


def exam_digest() -> str:
    return hashlib.sha256("".join(map(_text_of, SCHEMES)).encode()).hexdigest()[:12]


def questions(seed: int) -> list[Question]:
    """In an order of the seed's, so that every kind is met early."""
    drawn = [_drawn(name, key, seed) for name in SCHEMES for key in _load(name)[1].questions]
    return sorted(drawn, key=lambda question: hashlib.sha256(f"{seed} {question.id}".encode()).digest())


def _text_of(scheme: str) -> str:
    return files(__package__).joinpath(f"{scheme}.yaml").read_text(encoding="utf-8")


@cache
def _load(scheme: str) -> tuple[Scheme, _ExamFile]:
    site = files(__package__).joinpath(f"{scheme}-site")
    judged_by = load_scheme(str(site) if site.is_dir() else scheme)
    return judged_by, Config.parse(Source(f"{scheme}.yaml", _text_of(scheme))).validate(_ExamFile)


def _drawn(name: str, key: str, seed: int) -> Question:
    (scheme, file), draw = _load(name), Draw(f"{seed} {name} {key}")
    question = file.questions[key]
    clean, text, parts = file.documents[question.document], "", []
    for label, part in (clean | question.parts).items():
        before = clean.get(label, part)
        written = draw.written(part.text if part.text is not None else before.text or "").rstrip("\n")
        records = tuple(_record(line, scheme.shape, draw) for line in part.says)
        if written:
            parts.append(Part(len(text), len(text) + len(written), records, part.concern, before.slot))
            text += written + "\n"
    name = f"{name}/{key}"
    return Question(name, question.kind, scheme, text, draw.start, tuple(parts), question.unmet, question.taught)


def _record(line: str, shape: Shape, draw: Draw) -> Record:
    kind, *pairs = shlex.split(line)
    given = dict(pair.split("=", 1) for pair in pairs)
    declared = shape.records[kind].fields
    return Record(type=kind, fields={name: _value(draw.exact(text), declared[name]) for name, text in given.items()})


def _value(text: str, field: Field) -> Value:
    return tuple(text.split("+")) if field.many else PARSERS.get(field.type, str)(text)
