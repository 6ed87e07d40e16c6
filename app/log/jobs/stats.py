"""Counts by rule and by week."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from prestart.log.entry import CHECK, CONFIRMATION, CORRECTION, OUTCOMES, storable
from prestart.log.jobs.trends import listed_day, week_name
from prestart.log.search import Selection, check_names
from prestart.log.store import DecisionLog

WEEK_COLUMNS = (*OUTCOMES, "corrected", "confirmed")
# A report that a person has corrected gives way to the correction, so that one check counts once.
_CORRECTED = f"SELECT about FROM listing WHERE about IS NOT NULL AND kind = '{CORRECTION}'"


@dataclass
class RuleCount:
    scheme: str
    rule: str
    control: str
    verdicts: Counter[str] = field(default_factory=Counter)
    # Rows with any verdict but SATISFIED.
    fired: int = 0

    @property
    def required(self) -> int:
        return self.verdicts.total()

    @property
    def flag(self) -> str | None:
        if not self.required:
            return "never required"
        return {0: "never fires", self.required: "always fires"}.get(self.fired)

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "required": self.required, "flag": self.flag}


@dataclass(frozen=True)
class Stats:
    rules: list[RuleCount]
    # By ISO week, such as 2026-W38, and then by one of WEEK_COLUMNS.
    weeks: dict[str, Counter[str]]

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": [rule.to_json() for rule in self.rules],
            "weeks": [{"week": week, **{name: of[name] for name in WEEK_COLUMNS}} for week, of in self.weeks.items()],
        }


def stats(log: DecisionLog, selection: Selection) -> Stats:
    check_names(log, selection)
    condition, values = selection.condition()
    # Up to one head, so that the two counts agree while a batch is being logged.
    chosen = f"FROM listing WHERE {condition} AND number <= {log.head()[0]} AND number NOT IN ({_CORRECTED})"
    weeks: dict[str, Counter[str]] = defaultdict(Counter)
    schemes = set()
    # The site's zone is slow to find, and can change a week only on what is Sunday or Monday in UTC.
    moment = "logged_at" if selection.by_logging else "coalesce(work_start, logged_at)"
    a_day = f"CASE WHEN strftime('%w', {moment}) > '1' THEN date({moment}) ELSE {selection.day} END"
    by_day = f"SELECT {a_day}, kind, outcome, scheme_part, count(*) {chosen} GROUP BY 1, 2, 3, 4 ORDER BY 1"
    for day, kind, outcome, scheme, count in log.rows(by_day, values):
        schemes.add(scheme)
        counted_as = {CHECK: [outcome], CORRECTION: [outcome, "corrected"], CONFIRMATION: ["confirmed"]}
        weeks[week_name(listed_day(day))].update(dict.fromkeys(counted_as.get(kind, ()), count))

    rules = {key: RuleCount(*key) for scheme in sorted(schemes) for key in _rules_of(log, scheme)}
    # The plus keeps SQLite on the index, which is in the order of the groups.
    by_rule = f"""SELECT scheme, rule, control, verdict, fired, count(*) FROM verdicts
        WHERE +entry IN (SELECT number {chosen}) GROUP BY 1, 2, 3, 4, 5"""
    for scheme, rule, control, verdict, fired, count in log.rows(by_rule, values):
        counts = rules.setdefault((scheme, rule, control), RuleCount(scheme, rule, control))
        counts.verdicts[verdict] += count
        counts.fired += count if fired else 0
    return Stats([rules[key] for key in sorted(rules)], dict(weeks))


def _rules_of(log: DecisionLog, scheme_part: str) -> list[tuple[str, str, str]]:
    """From the scheme, since a rule that was never required is in no report."""
    scheme = json.loads(log.kept(scheme_part))
    return [(storable(scheme["id"]), storable(rule), storable(control)) for control, rule in scheme["rules"].items()]
