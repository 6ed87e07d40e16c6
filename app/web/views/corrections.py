"""What people changed in a report's reading, and the rows that each change bears on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from typing import Any

from prestart.engine.decide import decide
from prestart.engine.derivation import leaves
from prestart.engine.report import ControlRow, Report
from prestart.facts.errors import PrestartError
from prestart.facts.person import Person
from prestart.facts.reading import Answer, Reading, Record, Settled
from prestart.log.entry import Entry
from prestart.log.replaying.replay import report_of
from prestart.log.store import DecisionLog
from prestart.render.outline import shown_rows
from prestart.web.desk.corrections.answers import taken_back
from prestart.web.desk.corrections.field_text import described, zone_of
from prestart.web.desk.corrections.logged import corrections_in, unlisted_in

# Each costs one more run of the clauses. Any further ones are taken back all at once, and share their rows.
_MOST_TRIED_ALONE = 12
LISTED_OF_AN_ANSWER = {"answer", "person", "known_by", "why"}
_MARKS: dict[Answer, str] = {"corrected": "Corrected", "right": "Accepted as read", "nothing": "Doubt set aside"}


@dataclass(frozen=True)
class Amendment:
    """One correction, or the like answers that one person gave at once."""

    answers: tuple[Settled, ...]
    # That logged it.
    entry: Entry | None
    # By name.
    rows: tuple[str, ...]

    @property
    def first(self) -> Settled:
        return self.answers[0]

    @property
    def by(self) -> Person:
        return Person(self.first.person, self.first.known_by)

    def to_json(self) -> dict[str, Any]:
        said = self.first.model_dump(include=LISTED_OF_AN_ANSWER)
        return {"entry": self.entry and self.entry.number, **said, "rows": list(self.rows)}


@dataclass(frozen=True)
class Corrections:
    log: DecisionLog
    entry: Entry
    report: Report | None

    @cached_property
    def amendments(self) -> list[Amendment]:
        """Oldest first."""
        if (report := self.report) is None:
            return []
        groups: dict[object, tuple[list[Settled], Entry | None]] = {}
        for at, (each, entry) in enumerate(self._answers(report.reading)):
            is_alone = each.answer == "corrected"
            key = at if is_alone else (each.answer, each.person, each.why, entry and entry.number)
            groups.setdefault(key, ([], entry))[0].append(each)
        every = [answers for answers, _ in groups.values()]
        rows = [_rows_resting_on(report, answers) for answers in every[:_MOST_TRIED_ALONE]]
        if rest := every[_MOST_TRIED_ALONE:]:
            rows += [_rows_resting_on(report, [each for answers in rest for each in answers])] * len(rest)
        return [Amendment((*answers,), entry, own) for (answers, entry), own in zip(groups.values(), rows, strict=True)]

    @property
    def mark(self) -> str:
        """The label for the report as a whole. Empty where nobody has touched its reading."""
        return _mark(self.amendments)

    @cached_property
    def row_marks(self) -> dict[str, str]:
        names = dict.fromkeys(name for each in self.amendments for name in each.rows)
        return {name: _mark([each for each in self.amendments if name in each.rows]) for name in names}

    def said(self, record: Record) -> str:
        assert self.report
        return described(self.report.scheme.shape, record, zone_of(self.report))

    def _answers(self, reading: Reading) -> Iterator[tuple[Settled, Entry | None]]:
        logged = [*corrections_in(self.log, self.entry)]
        for each in unlisted_in(reading, logged):
            yield each.as_answer(), each.entry
        for answer in reading.settled:
            own = (it.entry for it in logged if answer in it.after.settled and answer not in it.before.settled)
            yield answer, next(own, None)


@lru_cache(maxsize=1024)
def corrections_json(log: DecisionLog, number: int) -> list[dict[str, Any]]:
    """Cached, since programs ask for the whole board again and again."""
    entry = log.entry(number)
    if not (entry.is_decision and any(corrections_in(log, entry))):
        return []
    return [each.to_json() for each in Corrections(log, entry, report_of(log, entry)).amendments]


def _mark(amendments: Sequence[Amendment]) -> str:
    people = {answer: [str(it.by) for it in amendments if it.first.answer == answer] for answer in _MARKS}
    said = (f"{_MARKS[answer]} by {', '.join(dict.fromkeys(names))}" for answer, names in people.items() if names)
    return ". ".join(said)


def _rows_resting_on(report: Report, answers: Sequence[Settled]) -> tuple[str, ...]:
    """The rows whose proof uses a record that was vouched for, or that would read otherwise without these answers."""
    records = report.reading.records
    vouched = {at for at, record in enumerate(records) if any(each.vouches_for(record) for each in answers)}
    proved = {row.name for row in report.controls if vouched and vouched & _records_under(report, row)}
    now = _as_shown(report)
    try:
        without = reduce(taken_back, reversed(answers), report.reading)
        asked = (report.scheme, without, report.work_start, report.package, report.context)
        otherwise = _as_shown(decide(*asked, engine=report.engine))
    except PrestartError:
        otherwise = {}
    return tuple(name for name in now if name in proved or now[name] != otherwise.get(name))


def _as_shown(report: Report) -> dict[str, tuple[object, ...]]:
    return {it.row.name: (it.row.verdict, it.row.why, it.row.outranked, it.is_provisional) for it in shown_rows(report)}


def _records_under(report: Report, row: ControlRow) -> set[object]:
    predicates = report.scheme.program.predicates
    roots = [("verdict", it) for it in report.derived["verdict"] if it[:2] == (row.control, row.subject)]
    return {values[0] for name, values in leaves(report.derived, roots) if predicates[name].has_id}
