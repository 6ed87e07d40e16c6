"""What another scheme would have said of a logged package."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.read import read
from prestart.facts.reading import Reading
from prestart.facts.shape import Shape
from prestart.facts.site import Site
from prestart.log.entry import CHECK, NOTHING_FOUND, Entry, LogError
from prestart.log.fit import misfit
from prestart.log.replay import decide_again, reading_of, scheme_of_entry, start_of
from prestart.log.store import DecisionLog
from prestart.rules.scheme import SATISFIED, Scheme

# In the order in which they are listed: what could hurt someone comes first.
NEWLY_CLEARED, LOOSENED, NEWLY_HELD, CHANGED = CHANGES = ("newly-cleared", "loosened", "newly-held", "changed")
AS_LOGGED, READ_AGAIN, FOR_OTHER_RECORDS = "as-logged", "read-again", "made-for-other-records"


class Flip(NamedTuple):
    control: str
    subject: str
    # None where the control is not required.
    old: str | None
    new: str | None

    @property
    def clears(self) -> bool:
        return self.old not in (None, SATISFIED) and self.new in (None, SATISFIED)


@dataclass(frozen=True)
class Compared:
    entry: Entry
    may_start: bool
    flips: tuple[Flip, ...]
    reading: str

    @property
    def change(self) -> str | None:
        if self.may_start != (self.entry.outcome == NOTHING_FOUND):
            return NEWLY_CLEARED if self.may_start else NEWLY_HELD
        if any(flip.clears for flip in self.flips):
            return LOOSENED
        return CHANGED if self.flips else None

    def to_json(self) -> dict[str, Any]:
        return {
            "entry": self.entry.number,
            "package": self.entry.package,
            "change": self.change,
            "may_start": self.may_start,
            "reading": self.reading,
            "flips": [flip._asdict() for flip in self.flips],
        }


def compare(log: DecisionLog, entry: Entry, scheme: Scheme) -> Compared:
    """Raises PrestartError where the entry cannot be decided under this scheme."""
    reading, source = _reading_for(log, entry, scheme)
    report = decide_again(log, entry, scheme, reading)
    old = {(row.control, row.subject): row.verdict for row in entry.verdicts}
    new = {(row.control, row.subject): row.verdict for row in report.controls}
    flips = [Flip(*key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]
    return Compared(entry, report.may_start, tuple(sorted(flips, key=lambda flip: not flip.clears)), source)


def _reading_for(log: DecisionLog, entry: Entry, scheme: Scheme) -> tuple[Reading, str]:
    """A reading holds only what its scheme asked for. So a scheme that asks for other things needs a new one."""
    reading = reading_of(log, entry)
    if _asked_for(scheme.shape) == _asked_for(scheme_of_entry(log, entry).shape):
        return reading, AS_LOGGED
    if entry.kind == CHECK and reading.usage is None:
        site_part, name = log.part(entry, "site"), json.loads(log.part(entry, "desk"))["file"]
        site, lexicon = _reader_for(scheme, site_part)
        document = Document.from_bytes(log.part(entry, "document"), name, site.encoding)
        return read(document, lexicon, site, start_of(entry)), READ_AGAIN
    if fault := misfit(reading, scheme.shape):
        raise LogError(f"a model or a person made its reading, which does not fit: {fault}")
    return reading, FOR_OTHER_RECORDS


@lru_cache(maxsize=8)
def _reader_for(scheme: Scheme, site_part: bytes) -> tuple[Site, Lexicon]:
    site = Site.model_validate(json.loads(site_part)["site"])
    return site, Lexicon(scheme.shape, scheme.words, site.words)


def _asked_for(shape: Shape) -> object:
    types = {field.type for record in shape.records.values() for field in record.fields.values()}
    return shape.records, {name: (set(it.values), it.open) for name, it in shape.vocabularies.items() if name in types}
