"""Holds by week, rule, area and form, and the time that they took to settle. A job counts once."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from prestart.log.entry import CHECK, CORRECTION, NOT_CHECKED, NOTHING_FOUND, DamagedLog, Listed
from prestart.log.grouping import grouped
from prestart.log.jobs.standing import Standing
from prestart.log.search import Selection, check_names
from prestart.log.store import DecisionLog

NEVER_HELD, CLEARED, TAKEN_OFF, STILL_HELD = ENDINGS = ("never-held", "cleared", "taken-off-held", "still-held")
BREAKDOWNS = ("rule", "area", "form")
IN_DOUBT, UNCHECKED = "(a doubt, or a hold at the desk)", "(not checked)"
NO_AREA, NO_FORM = "(no place given)", "(no taught form)"
USUAL_WEEKS = 12
_MOST_EMPTY_WEEKS = 52
_WEEK = timedelta(weeks=1)
_IS_DECISION = f"kind IN ('{CHECK}', '{CORRECTION}')"
_AMONG = "IN (SELECT value FROM json_each(?))"
# A doubt leaves many rules undetermined at once, and says nothing of any of them.
_FAILED = f"SELECT DISTINCT entry, control FROM verdicts WHERE entry {_AMONG} AND fired AND verdict != 'UNDETERMINED'"
_FORMS = f"""SELECT number, json_extract(body, '$.parts.form', '$.parts.forms') FROM entries
    WHERE number {_AMONG} AND json_valid(body)"""
_DAY = "substr(coalesce(work_start, logged_at), 1, 10)"
# The first entry that a chosen one could have replaced: by naming it, or as a check of the same id or day.
_FIRST_BEHIND = f"""WITH RECURSIVE behind(number) AS (
    SELECT number FROM listing WHERE {_IS_DECISION} AND (package IN (SELECT package FROM listing WHERE number {_AMONG})
        OR {_DAY} >= (SELECT date(min({_DAY}), '-2 days') FROM listing WHERE number {_AMONG}))
    UNION SELECT about FROM listing JOIN behind USING (number) WHERE about) SELECT min(number) FROM behind"""


class Job(NamedTuple):
    # The decision that stood. It dates the job.
    last: Listed
    # The Monday of its week, at the site.
    week: date
    ending: str
    first_hold: Listed | None
    # From its first hold to the decision that cleared it for good.
    seconds_to_settle: int | None
    # By each of BREAKDOWNS, the names that its hold is counted under.
    under: dict[str, list[str]]


@dataclass(frozen=True)
class Trends:
    jobs: list[Job]
    # Whether earlier weeks were left out.
    is_cut: bool = False

    @cached_property
    def weeks(self) -> dict[date, list[Job]]:
        """Oldest first, with the empty ones between, unless a mistyped year would make those too many."""
        found = grouped((job.week, job) for job in self.jobs)
        count = (max(found) - min(found)) // _WEEK + 1 if found else 0
        between = (
            [min(found) + each * _WEEK for each in range(count)] if count - len(found) <= _MOST_EMPTY_WEEKS else []
        )
        return {week: found.get(week, []) for week in between or sorted(found)}

    def holds_by(self, breakdown: str) -> dict[str, dict[date, list[Job]]]:
        """Most first."""
        named = grouped((name, job) for job in self.jobs if job.first_hold for name in job.under[breakdown])
        ordered = sorted(named, key=lambda name: (-len(named[name]), name))
        return {name: grouped((job.week, job) for job in named[name]) for name in ordered}

    def to_json(self) -> dict[str, Any]:
        weeks = [
            {"week": week_name(week), "jobs": len(jobs)}
            | {ending: len(ended(jobs, ending)) for ending in ENDINGS}
            | dict(zip(("median_seconds", "longest_seconds"), settling(jobs), strict=True))
            for week, jobs in self.weeks.items()
        ]
        holds = {
            f"holds_by_{breakdown}": {
                name: {week_name(week): [job.last.number for job in jobs] for week, jobs in sorted(own.items())}
                for name, own in self.holds_by(breakdown).items()
            }
            for breakdown in BREAKDOWNS
        }
        return {"earlier_weeks_left_out": self.is_cut, "weeks": weeks, **holds}


def trends(log: DecisionLog, selection: Selection, weeks: int | None = USUAL_WEEKS) -> Trends:
    """Of the jobs that have a chosen decision, in so many of the newest weeks that have any."""
    check_names(log, selection)
    since = (_first_day_of_newest(log, selection, weeks) if weeks else None) or selection.since
    condition, values = replace(selection, since=since).condition()
    chosen = [
        number for (number,) in log.rows(f"SELECT number FROM listing WHERE {_IS_DECISION} AND {condition}", values)
    ]
    if not chosen:
        return Trends([])
    standing = Standing(log, first=log.rows(_FIRST_BEHIND, [json.dumps(chosen)] * 2)[0][0])
    stood: dict[int, int] = {}
    for number in sorted(standing.listed, reverse=True):
        other = standing.replacement(number) or number
        stood[number] = stood.get(other, other)
    # A check that only repeats the board's decision, or is a late decision, adds nothing to the job's history.
    histories = grouped((stood[it.number], it) for it in standing.decisions() if it.number <= stood[it.number])
    lasts = {stood[number] for number in chosen if number not in standing.late}
    counter = _JobCounter(log, standing, [histories[last] for last in sorted(lasts)])
    dated = ((counter.day(history[-1], selection), history) for history in counter.histories)
    within = ((day, history) for day, history in dated if (since or day) <= day <= (selection.until or day))
    return Trends([counter.job(history, _monday(day)) for day, history in within], since != selection.since)


def ended(jobs: Iterable[Job], ending: str) -> list[Job]:
    return [job for job in jobs if job.ending == ending]


def settling(jobs: Iterable[Job]) -> tuple[int | None, int | None]:
    """The median and the longest, in seconds, of those that were cleared."""
    times = [job.seconds_to_settle for job in jobs if job.seconds_to_settle is not None]
    return (round(median(times)), max(times)) if times else (None, None)


def week_name(day: date) -> str:
    return "{}-W{:02}".format(*day.isocalendar()[:2])


def listed_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except (TypeError, ValueError):
        raise DamagedLog(f"an entry is listed under the day “{text}”: run `prestart log verify`") from None


def length_of(seconds: int | None) -> str:
    if seconds is None:
        return ""
    for unit, size, most, places in (("s", 1, 60, 0), ("min", 60, 100, 0), ("h", 3_600, 48, 1)):
        if seconds < size * most:
            return f"{round(seconds / size, places):g} {unit}"
    return f"{round(seconds / 86_400, 1):g} days"


class _JobCounter:
    """A history is one job's decisions, oldest first."""

    def __init__(self, log: DecisionLog, standing: Standing, histories: list[list[Listed]]) -> None:
        self._log, self._standing, self.histories = log, standing, histories
        held = json.dumps([each.number for history in histories for each in history if each.outcome != NOTHING_FOUND])
        self._failed = grouped(log.rows(_FAILED, [held]))
        self._profiles: dict[int, str] = dict(log.rows(_FORMS, [held]))
        self._form_names: dict[str, list[str]] = {}
        self._areas: dict[str, str] = {}

    def day(self, decision: Listed, selection: Selection) -> date:
        return listed_day(decision.logged_at[:10]) if selection.by_logging else self._standing.day(decision.number)

    def job(self, history: list[Listed], week: date) -> Job:
        last, holds = history[-1], [each for each in history if each.outcome != NOTHING_FOUND]
        if not holds:
            return Job(last, week, NEVER_HELD, None, None, {})
        rules = {name for each in holds for name in self._rules(each)}
        area = " ".join(last.asset.split()) or NO_AREA
        forms = next(filter(None, map(self._forms, reversed(holds))), [NO_FORM])
        under = {"rule": sorted(rules), "area": [self._areas.setdefault(area.casefold(), area)], "form": forms}
        if holds[-1] is last:
            is_gone = last.number in self._standing.removed
            return Job(last, week, TAKEN_OFF if is_gone else STILL_HELD, holds[0], None, under)
        held_at, cleared_at = (
            datetime.fromisoformat(it.logged_at) for it in (holds[0], history[history.index(holds[-1]) + 1])
        )
        return Job(last, week, CLEARED, holds[0], max(0, int((cleared_at - held_at).total_seconds())), under)

    def _rules(self, hold: Listed) -> list[str]:
        failed = self._failed.get(hold.number, [])
        is_doubted = not failed or len(hold.failing.split()) > len(failed)
        return [UNCHECKED] if hold.outcome == NOT_CHECKED else [*failed, *[IN_DOUBT] * is_doubted]

    def _forms(self, hold: Listed) -> list[str]:
        """One report is opened for each profile."""
        if (profiles := self._profiles.get(hold.number, "")) not in self._form_names:
            report = json.loads(self._log.part(self._log.entry(hold.number), "report"))
            used = (each.get("form") for each in (report, *report.get("files", ())))
            self._form_names[profiles] = sorted({form["name"] for form in used if form})
        return self._form_names[profiles]


def _first_day_of_newest(log: DecisionLog, selection: Selection, count: int) -> date | None:
    """None where there are no more weeks than that."""
    condition, values = selection.condition()
    day = "substr(logged_at, 1, 10)" if selection.by_logging else _DAY
    days = log.rows(f"SELECT DISTINCT {day} FROM listing WHERE {_IS_DECISION} AND {condition}", values)
    weeks = sorted({_monday(listed_day(each)) for (each,) in days})
    return weeks[-count] if len(weeks) > count else None


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
