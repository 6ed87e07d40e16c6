"""The metrics of a run. Each keeps its denominator, and none is averaged into another."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from prestart.eval.scoring.fields import Cause
from prestart.eval.scoring.score import Mark, PackageScore, answer_satisfied
from prestart.facts.config import Model
from prestart.rules.scheme import SATISFIED

CONFIDENCE = 0.95
NO_ROW = "no row"


class Ratio(Model):
    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count}/{self.of}"


# Each is a count, and what it is out of. Both name a tally that `_tally` keeps.
FIGURES = {
    "rows_right": (Mark.RIGHT, "rows"),
    "failing_rows_right": ("failing right", "failing rows"),
    "false_clears": (Mark.FALSE_CLEAR, "failing rows"),
    "false_holds": (Mark.FALSE_HOLD, "satisfied rows"),
    "wrong_findings": (Mark.WRONG_FINDING, "rows"),
    "undetermined": (Mark.UNDETERMINED, "rows"),
    "rows_not_reported": (Mark.NOT_REPORTED, "rows"),
    "rows_invented": (Mark.INVENTED, "reported rows"),
    "held_packages_released": ("held released", "held"),
    "clean_packages_released": ("clean released", "clean"),
    "packages_wholly_right": ("wholly right", "packages"),
    "packages_not_read": ("not read", "packages"),
    "rows_right_or_provisional": ("either right", "rows"),
    "failing_rows_right_or_provisional": ("failing either right", "failing rows"),
    "provisional_false_clears": (f"provisional {Mark.FALSE_CLEAR}", "failing rows"),
    "provisional_false_holds": (f"provisional {Mark.FALSE_HOLD}", "satisfied rows"),
    "provisional_rows_invented": (f"provisional {Mark.INVENTED}", "rows"),
}
Figures = dict[str, Ratio]
# The mistakes that can hurt someone.
UNSAFE = ("false_clears", "held_packages_released")


class ModelUse(Model):
    packages: int
    calls: int
    tokens: int
    cost: float | None


class Summary(Model):
    figures: Figures
    baseline: Figures
    upper_bounds: dict[str, float]
    by: dict[str, dict[str, Figures]]
    by_verdict: dict[str, Ratio]
    # Gold verdict, then reported verdict.
    confusion: dict[str, dict[str, int]]
    fields: dict[str, Ratio]
    causes: dict[str, int]
    seconds: dict[str, float]
    model_use: ModelUse | None


def figures(packages: Iterable[PackageScore]) -> Figures:
    tally = _tally(packages)
    return {name: Ratio(count=tally[count], of=tally[of]) for name, (count, of) in FIGURES.items()}


def _tally(packages: Iterable[PackageScore]) -> Counter[str]:
    tally: Counter[str] = Counter()
    for package in packages:
        kind = "clean" if package.clean else "held"
        tally.update(["packages", kind])
        tally[f"{kind} released"] += package.released
        tally["wholly right"] += package.wholly_right
        tally["not read"] += package.error is not None
        tally.update(f"provisional {row.mark}" for row in package.provisional or ())
        provisionally_right = {row.control for row in package.provisional or () if row.mark is Mark.RIGHT}
        for row in package.rows:
            is_right = row.mark is Mark.RIGHT or (row.gold is not None and row.control in provisionally_right)
            failing = row.gold not in (SATISFIED, None)
            tally[row.mark] += 1
            tally["rows"] += row.gold is not None
            tally["reported rows"] += row.got is not None
            tally["satisfied rows"] += row.gold == SATISFIED
            tally["failing rows"] += failing
            tally["failing right"] += failing and row.mark is Mark.RIGHT
            tally["either right"] += is_right
            tally["failing either right"] += failing and is_right
    return tally


def upper_bound(ratio: Ratio) -> float:
    """The highest true rate that would still give so few, one time in twenty (Clopper-Pearson, one-sided)."""
    seen, trials = ratio.count, ratio.of
    if seen >= trials:
        return 1.0
    log_ways = [math.lgamma(trials + 1) - math.lgamma(k + 1) - math.lgamma(trials - k + 1) for k in range(seen + 1)]
    low, high = seen / trials, 1.0
    while high - low > 1e-9:
        rate = (low + high) / 2
        logs = (ways + k * math.log(rate) + (trials - k) * math.log1p(-rate) for k, ways in enumerate(log_ways))
        low, high = (rate, high) if sum(map(math.exp, logs)) > 1 - CONFIDENCE else (low, rate)
    return high


def summarise(packages: Sequence[PackageScore], by: Iterable[str]) -> Summary:
    """`by` names the gold keys to break the figures down by. One that no package has is left out."""
    overall = figures(packages)
    rows = [row for package in packages for row in package.rows]
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        confusion[row.gold or NO_ROW][row.got or NO_ROW] += 1
    right = Counter(row.gold for row in rows if row.mark is Mark.RIGHT)
    seconds = sorted(package.seconds for package in packages)
    causes = Counter(miss.cause for package in packages for miss in package.field_misses)
    return Summary(
        figures=overall,
        baseline=figures(map(answer_satisfied, packages)),
        upper_bounds={name: round(upper_bound(overall[name]), 8) for name in UNSAFE},
        by={key: groups for key in by if (groups := _grouped(packages, key))},
        by_verdict={it: Ratio(count=right[it], of=got.total()) for it, got in confusion.items() if it != NO_ROW},
        confusion=dict(confusion),
        fields=_fields_right(packages),
        causes={cause: causes[cause] for cause in Cause},
        seconds={"median": statistics.median(seconds), "p95": seconds[math.ceil(0.95 * len(seconds)) - 1]},
        model_use=_model_use(packages),
    )


def _grouped(packages: Sequence[PackageScore], key: str) -> dict[str, Figures]:
    if not any(key in package.tags for package in packages):
        return {}
    groups = defaultdict(list)
    for package in packages:
        groups[package.tags.get(key, "")].append(package)
    return {value: figures(group) for value, group in sorted(groups.items())}


def _fields_right(packages: Sequence[PackageScore]) -> dict[str, Ratio]:
    in_gold: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    for package in packages:
        in_gold.update(package.fields)
        for miss in package.field_misses:
            if miss.cause is not Cause.INVENTED:
                missed.update(f"{miss.record}.{name}" for name in miss.fields)
    return {name: Ratio(count=total - missed[name], of=total) for name, total in sorted(in_gold.items())}


def _model_use(packages: Sequence[PackageScore]) -> ModelUse | None:
    spent = [package.spent for package in packages if package.spent]
    if not spent:
        return None
    costs = [each.cost for each in spent if each.cost is not None]
    return ModelUse(
        packages=len(spent),
        calls=sum(each.calls for each in spent),
        tokens=sum(each.tokens for each in spent),
        cost=sum(costs) if len(costs) == len(spent) else None,
    )
