"""Finding entries."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from prestart.facts.errors import InputError, SchemeError, suggest
from prestart.log.entry import LISTED, Entry, Listed, storable
from prestart.log.site_zones import SITE_PART
from prestart.log.store import DecisionLog

_AT_A_TIME = 5_000
_SEARCHED = "printf('%s %s %s %s %s', package, asset, job, person, why)"
# The permit's number is slow to get, so only a word with a digit is looked for there.
_AND_PERMIT = f"""({_SEARCHED} || ' ' || coalesce((SELECT json_extract(body, '$.permit') FROM entries AS own
    WHERE own.number = listing.number AND json_valid(body)), ''))"""


@dataclass(frozen=True)
class Selection:
    """An entry must meet all that is given. Letter case never matters."""

    numbers: tuple[int, ...] = ()
    # Both days are included.
    since: date | None = None
    until: date | None = None
    # An entry is dated by its start at the site, if it has one, unless this is set.
    by_logging: bool = False
    package: str | None = None
    # Whole words of the asset, so that T-21 does not find T-212.
    asset: str | None = None
    # A rule or a control. Alone, it must have fired; with `verdict`, one row must have both.
    rule: str | None = None
    verdict: str | None = None
    outcome: str | None = None
    kind: str | None = None
    # Each word is somewhere in the package's id, its permit's number, the asset, the job, a name or a reason.
    text: str | None = None
    # A rule or a control that has a row, whether or not it fired. With `verdict`, one row must have both.
    control: str | None = None

    @property
    def day(self) -> str:
        """SQL for the day of a row of `listing`."""
        logged = "substr(logged_at, 1, 10)"
        return logged if self.by_logging else f"coalesce(day_at_site(work_start, {SITE_PART}), {logged})"

    def condition(self) -> tuple[str, list[Any]]:
        """SQL on a row of `listing`, and its values. No user's text is in the SQL."""
        asset = self.asset and r"\s+".join(map(_literal, self.asset.split()))
        tests = [
            ("outcome = ?", self.outcome),
            ("kind = ?", self.kind),
            ("package REGEXP ?", self.package and rf"^{_literal(self.package.strip())}\Z"),
            ("asset REGEXP ?", asset and rf"(?<!\w){asset}(?!\w)"),
            *((f"{_searched_for(word)} REGEXP ?", _literal(word)) for word in (self.text or "").split()),
        ]
        clauses = [test for test, value in tests if value]
        values: list[Any] = [value for _, value in tests if value]
        clauses += [self._bounded(sign, day) for sign, day in ((">=", self.since), ("<=", self.until)) if day]
        if self.numbers:
            clauses.insert(0, f"number IN ({', '.join(f'{number:d}' for number in self.numbers)})")
        named = [pair for pair in ((self.rule, "fired"), (self.control, "1")) if pair[0]]
        for rule, with_no_verdict in named or [(None, "1")] * bool(self.verdict):
            of_rule = "? COLLATE NOCASE IN (rule, control)" if rule else "1"
            of_verdict = "verdict = ? COLLATE NOCASE" if self.verdict else with_no_verdict
            clauses.append(f"EXISTS (SELECT 1 FROM verdicts WHERE entry = number AND {of_verdict} AND {of_rule})")
            values += [storable(name.strip()) for name in (self.verdict, rule) if name]
        return " AND ".join(clauses) or "1", values

    def _bounded(self, sign: str, day: date) -> str:
        """The site's zone is slow to find, and matters only within two days of the bound."""
        written = f"substr({'logged_at' if self.by_logging else 'coalesce(work_start, logged_at)'}, 1, 10)"
        is_near = f"abs(julianday({written}) - julianday('{day}')) <= 2"
        return f"CASE WHEN {is_near} THEN {self.day} ELSE {written} END {sign} '{day}'"


def listing(log: DecisionLog, selection: Selection, last: int | None = None) -> Iterator[Listed]:
    """Oldest first, as the log stood when it was asked. `last` keeps only so many of the newest."""
    check_names(log, selection)
    condition, values = selection.condition()
    head, after = log.head()[0], 0
    chosen = f"FROM listing WHERE {condition} AND number > ? AND number <= ? ORDER BY number"
    if last is not None and last < head:
        left_out = log.rows(f"SELECT number {chosen} DESC LIMIT 1 OFFSET ?", [*values, after, head, last])
        after = left_out[0][0] if left_out else 0
    while rows := log.rows(f"SELECT {LISTED} {chosen} LIMIT {_AT_A_TIME}", [*values, after, head]):
        yield from map(Listed._make, rows)
        after = rows[-1][0]


def numbers_of(log: DecisionLog, selection: Selection) -> list[int]:
    """As `listing` chooses them, and far quicker."""
    check_names(log, selection)
    condition, values = selection.condition()
    query, head = f"SELECT number FROM listing WHERE {condition} AND number BETWEEN ? AND ? ORDER BY 1", log.head()[0]
    spans = ([first, min(first + _AT_A_TIME - 1, head)] for first in range(1, head + 1, _AT_A_TIME))
    return [number for span in spans for (number,) in log.rows(query, [*values, *span])]


def acts_on(log: DecisionLog, entry: Entry) -> list[Listed]:
    """What people have since done about an entry."""
    query = f"SELECT {LISTED} FROM listing WHERE about = ? ORDER BY number"
    return [*map(Listed._make, log.rows(query, [entry.number]))]


def check_names(log: DecisionLog, selection: Selection) -> None:
    """Refuses a misspelt rule, control or verdict, which would seem never to have come up."""
    for name, is_verdict in ((selection.rule, False), (selection.control, False), (selection.verdict, True)):
        what, columns = ("verdict", "verdict") if is_verdict else ("rule or control", "rule, control")
        query = f"SELECT 1 FROM verdicts WHERE ? COLLATE NOCASE IN ({columns}) LIMIT 1"
        if name and not log.rows(query, [storable(name := name.strip())]):
            known = _names_in_schemes(log, of_verdicts=is_verdict)
            if known and name.casefold() not in map(str.casefold, known):
                raise InputError(f"no scheme in this log has a {what} `{name}`: {suggest(name, known)}")


def _names_in_schemes(log: DecisionLog, *, of_verdicts: bool) -> set[str]:
    # Imported here, since a list has no need of the engine.
    from prestart.log.replaying.replay import scheme_of_entry
    from prestart.rules.scheme import UNDETERMINED

    known: set[str] = set()
    for (number,) in log.rows("SELECT max(number) FROM listing WHERE scheme_part != '' GROUP BY scheme_part"):
        with suppress(SchemeError):
            file = scheme_of_entry(log, log.entry(number)).file
            rules = [*file.controls, *(each.rule for each in file.controls.values())]
            known.update([*file.precedence, UNDETERMINED] if of_verdicts else rules)
    return known


def _searched_for(word: str) -> str:
    return _AND_PERMIT if any(map(str.isdigit, word)) else _SEARCHED


def _literal(text: str) -> str:
    return re.escape(str(storable(text)))
