"""What another scheme would have said of a logged package."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from prestart.api import NO_START, job_suggests
from prestart.checking.assumptions import doubt_assumptions, read_noting_date_order
from prestart.checking.borrowed_controls import doubt_borrowed_controls
from prestart.checking.lexicons import lexicon_for
from prestart.engine.decide import decide
from prestart.engine.inputs.context import Context
from prestart.engine.inputs.registers import Registers
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.lexicon import Lexicon
from prestart.extract.package.contents import Contents
from prestart.facts.errors import Source
from prestart.facts.migration import migrate_site
from prestart.facts.reading import FormUsed, Reading
from prestart.facts.shape import Shape
from prestart.facts.site import Site
from prestart.log.entry import CHECK, NOTHING_FOUND, Entry, LogError
from prestart.log.replaying.replay import context_of, reading_of, scheme_of_entry, start_of
from prestart.log.serialise import registers_from
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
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
    report = decide(scheme, reading, start_of(entry), entry.package, _context_for(log, entry, scheme, reading))
    old = {(row.control, row.subject): row.verdict for row in entry.verdicts}
    new = {(row.control, row.subject): row.verdict for row in report.controls}
    flips = [Flip(*key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]
    return Compared(entry, report.may_start, tuple(sorted(flips, key=lambda flip: not flip.clears)), source)


def _reading_for(log: DecisionLog, entry: Entry, scheme: Scheme) -> tuple[Reading, str]:
    """A reading holds only what its scheme asked for. So a scheme that asks for other things needs a new one."""
    reading = reading_of(log, entry)
    if _asked_for(scheme.shape) == _asked_for(scheme_of_entry(log, entry).shape):
        return reading, AS_LOGGED
    if entry.kind == CHECK and reading.usage is None and not reading.papers and "person" not in reading.read_by:
        return _read_again(log, entry, scheme, reading.forms()), READ_AGAIN
    if fault := why_invalid(reading, scheme.shape):
        raise LogError(f"a model or a person made its reading, which does not fit: {fault}")
    return reading, FOR_OTHER_RECORDS


def _read_again(log: DecisionLog, entry: Entry, scheme: Scheme, used: list[FormUsed]) -> Reading:
    """With the logged site settings and forms, and no model."""
    site, lexicon = _reader_for(scheme, log.part(entry, "site"))
    name = json.loads(log.part(entry, "desk"))["file"]
    forms = [
        replace(load_profile(Source(it.name, it.text), lexicon), approved_by=it.approved_by, known_by=it.known_by)
        for it in used
    ]
    contents = Contents.from_bytes(log.part(entry, "document"), name, site.encoding, forms)
    start = start_of(entry)
    reading = read_noting_date_order(contents, lexicon, site, start or NO_START, None, forms)
    context = _context_for(log, entry, scheme, reading)
    reading = doubt_borrowed_controls(scheme, reading, start, context)
    decided = partial(decide, scheme, start=start, context=context)
    return doubt_assumptions(reading, start, site, scheme.shape, decided)


def _context_for(log: DecisionLog, entry: Entry, scheme: Scheme, reading: Reading) -> Context:
    """The other permits say what they said under the logged scheme."""
    context, old, new = context_of(log, entry), scheme_of_entry(log, entry).file, scheme.file
    changes: dict[str, Any] = {"registers": {}}
    for name in context.registers.keys() & new.registers.keys():
        if old.registers[name].columns != new.registers[name].columns:
            raise LogError(f"its {old.registers[name].called} has other columns than this scheme's")
    if "registers" in entry.parts:
        changes["registers"] = _registers_for(log, entry.parts["registers"], scheme).rows_for(reading, context.asset)
    if scheme.reads_the_job:
        changes["job_suggests"] = job_suggests(scheme, context.job, _reader_for(scheme, log.part(entry, "site"))[1])
    if not new.shared:
        changes |= {"others": None, "unread": (), "provisional": None}
    elif context.others and (old.shared, old.depends) != (new.shared, new.depends):
        raise LogError("its neighbours did not tell it what this scheme shares between permits: check the desk again")
    return context.model_copy(update=changes)


@lru_cache(maxsize=8)
def _registers_for(log: DecisionLog, digest: str, scheme: Scheme) -> Registers:
    return registers_from(log.kept(digest), scheme)


@lru_cache(maxsize=8)
def _reader_for(scheme: Scheme, site_part: bytes) -> tuple[Site, Lexicon]:
    keeps_boilerplate = scheme.words.statements is not None
    site = Site.model_validate(
        migrate_site(json.loads(site_part)["site"], scheme.shape, keeps_boilerplate=keeps_boilerplate)[0]
    )
    return site, lexicon_for(scheme, site)


def _asked_for(shape: Shape) -> object:
    types = {field.type for record in shape.records.values() for field in record.fields.values()}
    records = {name: it.model_copy(update={"on_the_permit": False}) for name, it in shape.records.items()}
    return records, {name: (set(it.values), it.open) for name, it in shape.vocabularies.items() if name in types}
