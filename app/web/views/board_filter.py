"""Which packages the board shows, and in what order. The clock bears on this, and on no verdict."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from prestart.checking.particulars import window_of
from prestart.facts.places import key_of, place_name
from prestart.render import phrases
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.metadata import Question
from prestart.web.views.overview import MOST_SLIP_MINUTES, Overview, local_start
from prestart.web.views.times import local

# Work that starts this near to now is of the shift, whichever side of midnight it falls.
SHIFT = timedelta(hours=12)
TODAY, EVERY_DAY = "today", "all"
ISOLATED, UNCONFIRMED = "isolations in place", "not confirmed"
UNREAD = "what was not understood in it could say that it is suspended or isolated"


class BoardFilter(BaseModel):
    """What the board's address asks for."""

    day: Literal["today", "all"] | date = "today"
    area: str = ""
    type: str = ""
    status: str = ""
    find: str = ""
    sort: Literal["worst", "day", "number", "area", "type", "status"] = "worst"
    slip: Annotated[int, Field(ge=0, le=MOST_SLIP_MINUTES)] = 0
    # The log's last entry before a drop or an undo. What came after it is shown, whatever its day.
    after: int | None = None
    dropped: bool = False
    # The entries that were just ticked to be taken off.
    off: list[int] = []

    @property
    def narrows(self) -> bool:
        return any((self.area, self.type, self.status, self.find))

    def but(self, **changes: object) -> dict[str, Any]:
        """The filter with these changes, as the query of an address."""
        return self.model_dump(mode="json", exclude_defaults=True, exclude={"after", "dropped", "off"}) | changes


@dataclass(frozen=True)
class Row:
    card: Card
    # Both are in the site's zone, or else at the permit's own offset.
    start: datetime | None
    now: datetime
    # The permits that it is in conflict with.
    conflicts: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.card.entry.package

    @property
    def day(self) -> date | None:
        return self.start.date() if self.start else None

    @property
    def may_be_running(self) -> bool:
        """It began within a shift, or its own window is still open."""
        if self.start is None or self.now < self.start:
            return False
        report = (self.card.clear_card or self.card).report
        end = window_of(report)[1] if report else None
        return self.now <= max(self.start + SHIFT, end or self.start)

    @property
    def is_of_the_shift(self) -> bool:
        return not self.start or self.day == self.now.date() or abs(self.start - self.now) <= SHIFT

    @property
    def is_of_an_earlier_day(self) -> bool:
        return self.day is not None and self.day < self.now.date()

    @property
    def known_concern(self) -> str:
        conflict = f"it is in conflict with {', '.join(self.conflicts)}" if self.conflicts else ""
        own = self.card.must_stay or ("" if self.card.report else "it was not checked")
        return ", and ".join(filter(None, (own, conflict)))

    @cached_property
    def concern(self) -> str:
        """Why it is kept in view, and never taken off unawares."""
        return self.known_concern or UNREAD * self._may_hide_its_standing

    @property
    def chief_concern(self) -> str:
        return self.card.must_stay or ("it is in a conflict" if self.conflicts else self.concern)

    @property
    def why_it_stays(self) -> str:
        """Why a close-out leaves it, even if it is ticked."""
        return self.known_concern or "its work may still be going on" * self.may_be_running

    @property
    def areas(self) -> tuple[str, ...]:
        return self.card.particulars.places

    @property
    def types(self) -> tuple[str, ...]:
        return self.card.particulars.kinds

    @property
    def statuses(self) -> tuple[str, ...]:
        said, standing = self.card.particulars, phrases.standing(self.card.outcome).lower()
        found = (said.status, ISOLATED * said.has_isolations, standing, UNCONFIRMED * (not self.card.confirmations))
        return tuple(filter(None, found))

    @cached_property
    def written(self) -> str:
        """What the document says of the work, which no clause checks."""
        described = self.card.report.reading.descriptions if self.card.report else ()
        return " · ".join(each.span.quote for each in described)

    def meets(self, choice: BoardFilter) -> bool:
        said = self.card.particulars
        words = " ".join((self.name, said.number, said.job, *self.areas)).casefold()
        wanted = ((choice.type, self.types), (choice.status, self.statuses))
        is_chosen = all(not one or one.casefold() in map(str.casefold, own) for one, own in wanted)
        is_there = not choice.area or _keys_of([choice.area]) & _keys_of([*self.areas, *self._linked_places()])
        return bool(is_chosen and is_there) and all(word in words for word in choice.find.casefold().split())

    def _linked_places(self) -> Iterator[str]:
        """The places that the site's registers name in one row with its own."""
        if not (report := self.card.report):
            return
        for register, rows in report.context.registers.items():
            columns = report.scheme.file.registers[register].columns
            places = [name for name, column in columns.items() if column.names_a == "place"]
            if len(places) > 1:
                yield from (str(row.cells[name]) for row in rows for name in places if name in row.cells)

    @property
    def _may_hide_its_standing(self) -> bool:
        report = self.card.report
        return bool(report and report.scheme.file.standing and any(not it.breach for it in report.reading.doubts))


def _keys_of(places: Iterable[str]) -> set[str]:
    """Two permits may word one tank differently, so its number stands for it."""
    return {key_of(each) for text in places for each in place_name(text).places}


def rows_of(board: Overview, zone: tzinfo | None, now: datetime) -> list[Row]:
    """Worst first."""
    others: dict[str, set[str]] = {}
    for card, shown in board.conflicts():
        for other in shown.row.other_permits:
            others.setdefault(card.entry.package, set()).add(other)
            others.setdefault(other, set()).add(card.entry.package)

    def row(card: Card) -> Row:
        start = (own := local_start(card)) and local(own, zone)
        conflicts = tuple(sorted(others.get(card.entry.package, ())))
        return Row(card, start, local(now, start.tzinfo if start else zone), conflicts)

    return [*map(row, board.cards)]


_ORDERS: dict[str, Callable[[Row], Any]] = {
    "worst": lambda row: 0,
    "day": lambda row: row.start.timestamp() if row.start else 0,
    "number": lambda row: (len(number := row.card.particulars.number or row.name), number.casefold()),
    "area": lambda row: (not row.areas, row.card.particulars.place.casefold()),
    "type": lambda row: (not row.types, row.types),
    "status": lambda row: (not row.card.particulars.is_suspended, not row.card.particulars.status, row.statuses),
}


class FilteredBoard:
    def __init__(self, rows: list[Row], choice: BoardFilter) -> None:
        self.rows, self.choice = rows, choice
        self.days = sorted(Counter(row.day for row in rows if row.day).items())
        # A board with nothing for today must not look empty.
        self.has_today = any(row.start and (row.is_of_the_shift or row.may_be_running) for row in rows)
        self.day = EVERY_DAY if choice.day == TODAY and not self.has_today else choice.day
        self.shown = sorted(filter(self._shows, rows), key=_ORDERS[choice.sort])
        self.hidden = [row for row in rows if not self._shows(row)]
        self.board = Overview(row.card for row in self.shown)
        # Said once, where most of the packages share it. A row then names only another.
        zones = Counter(row.start.tzname() for row in self.shown if row.start)
        self.zone = next((zone for zone, _ in zones.most_common(1)), None)
        # Where the site has no zone, times that belong to no one permit are shown at this one's offset.
        self.start = next((row.start for row in self.shown if row.start and row.start.tzname() == self.zone), None)
        self.today = next((row.now.date() for row in (*self.shown, *rows) if row.start), None)

    def choices(self, name: str) -> list[str]:
        """The values that a filter offers. `name` is `areas`, `types` or `statuses`."""
        return sorted({each for row in self.rows for each in getattr(row, name)}, key=lambda it: (it.casefold(), it))

    def questions(self) -> list[tuple[Row, Question]]:
        """Every open question, whatever the filter. One that is asked of two packages is listed once."""
        asked = ((row, question) for row in self.rows for question in row.card.questions)
        return [*{(each.id, "" if each.other else row.name): (row, each) for row, each in asked}.values()]

    def _shows(self, row: Row) -> bool:
        if self.day != TODAY:
            return self.day in (EVERY_DAY, row.day) and row.meets(self.choice)
        is_new = self.choice.after is not None and row.card.entry.number > self.choice.after
        # Someone who looks for a permit by name does not know its day.
        is_wanted = row.is_of_the_shift or row.may_be_running or row.concern or is_new or self.choice.find
        return bool(is_wanted) and row.meets(self.choice)


def of_earlier_days(rows: list[Row]) -> list[Row]:
    return sorted((row for row in rows if row.is_of_an_earlier_day), key=_ORDERS["day"])


def for_the_next_shift(rows: list[Row]) -> dict[str, list[Row]]:
    """Each package once, under the first heading that fits it."""
    tests: dict[str, Callable[[Row], object]] = {
        "Suspended": lambda row: row.card.particulars.is_suspended,
        "Not checked, or waiting for an answer": lambda row: not row.card.report or row.card.questions,
        "Held": lambda row: not row.card.outcome.may_start,
        "Isolations in place": lambda row: row.card.particulars.has_isolations,
        "Nothing found, and not confirmed": lambda row: not row.card.confirmations,
        "Nothing found, and confirmed": lambda row: True,
    }
    groups: dict[str, list[Row]] = {title: [] for title in tests}
    for row in rows:
        groups[next(title for title, fits in tests.items() if fits(row))].append(row)
    return groups


def starts_by_file(rows: list[Row]) -> dict[str, str]:
    """What the drop form says of a file whose name it has met. Only reading it will show if it is the same permit."""
    return {
        row.card.outcome.record.file.name.lower(): f"This name is on the board, as {row.name}. "
        f"If it is the same permit, it keeps its start of {row.start:%H:%M %Z on %a %d %b} unless you give another"
        for row in rows
        if row.start
    }
