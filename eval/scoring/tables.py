"""Figures laid out as blocks of cells. The command line pads and prints them."""

import json
import math
from collections.abc import Iterator, Sequence

from prestart.eval.scoring.figures import CONFIDENCE, FIGURES, NO_ROW, UNSAFE, Figures, Ratio, Summary, figures
from prestart.eval.scoring.run import Change, Run
from prestart.eval.scoring.score import Mark, PackageScore
from prestart.eval.scoring.targets import TargetResult
from prestart.rules.scheme import SATISFIED, UNDETERMINED

# The first row is the heading.
Block = list[list[str]]
_GROUP_COLUMNS = {
    "rows_right": "rows right",
    "failing_rows_right": "failing right",
    "false_clears": "false clears",
    "false_holds": "false holds",
    "undetermined": "undetermined",
    "held_packages_released": "held released",
    "clean_packages_released": "clean released",
    "packages_wholly_right": "wholly right",
    "rows_right_or_provisional": "right or provisional",
    "provisional_false_clears": "provisional false clears",
}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _share(ratio: Ratio) -> str:
    """Never 0.0% or 100.0% by rounding: one false clear in a large set must still show."""
    if not ratio.of:
        return "-"
    share = 100 * ratio.count / ratio.of
    if 0 < share < 0.1:
        return "<0.1%"
    return ">99.9%" if 99.9 < share < 100 else f"{share:.1f}%"


def _identity(*runs: Run) -> Block:
    return [
        ["set", *(f"{run.set.name}, {len(run.packages)} packages ({run.set.digest[:12]})" for run in runs)],
        ["scheme", *(f"{run.scheme.name} ({run.scheme.digest[:12]})" for run in runs)],
        ["reader", *(json.dumps(run.reader, ensure_ascii=False) for run in runs)],
    ]


def scorecard(run: Run, summary: Summary) -> Iterator[Block]:
    yield _identity(run)
    ours, base = summary.figures, summary.baseline
    yield [["figure", "reader", "", "of", f"all {SATISFIED}", ""]] + [
        [_spaced(name), str(ours[name]), _share(ours[name]), out_of, str(base[name]), _share(base[name])]
        for name, (_, out_of) in FIGURES.items()
    ]
    yield [[f"with {CONFIDENCE:.0%} confidence", "true rate at most"]] + [
        [_spaced(name), f"{math.ceil(summary.upper_bounds[name] * 10_000) / 100:.2f}%"] for name in UNSAFE
    ]
    for key, groups in summary.by.items():
        yield _breakdown(key, groups)
    yield _confusion(summary)
    if summary.fields:
        yield [["field", "read right", ""]] + [[name, str(got), _share(got)] for name, got in summary.fields.items()]
        yield [["cause", "misses"]] + [[_spaced(cause), str(count)] for cause, count in summary.causes.items()]
    yield _costs(summary, len(run.packages))


def _breakdown(key: str, groups: dict[str, Figures]) -> Block:
    return [[key, *_GROUP_COLUMNS.values()]] + [
        [value or "(none)", *(str(group[name]) for name in _GROUP_COLUMNS)] for value, group in groups.items()
    ]


def _confusion(summary: Summary) -> Block:
    seen = {verdict for gold, got in summary.confusion.items() for verdict in (gold, *got)}
    verdicts = [SATISFIED, *sorted(seen - {SATISFIED, UNDETERMINED, NO_ROW}), UNDETERMINED, NO_ROW]
    return [["gold \\ reported", *verdicts, "rows right"]] + [
        [
            gold,
            *(str(summary.confusion[gold].get(got, 0)) for got in verdicts),
            str(summary.by_verdict.get(gold, "-")),
        ]
        for gold in verdicts
        if gold in summary.confusion
    ]


def _costs(summary: Summary, packages: int) -> Block:
    block = [
        ["a package takes", ""],
        ["median", f"{summary.seconds['median'] * 1000:,.1f} ms"],
        ["95th percentile", f"{summary.seconds['p95'] * 1000:,.1f} ms"],
    ]
    if use := summary.model_use:
        cost = "price not known" if use.cost is None else f"${use.cost / packages:.4f} (${use.cost:.4f} in all)"
        block += [
            ["model calls", f"{use.calls / packages:,.1f} ({use.calls:,} in all, for {use.packages:,} packages)"],
            ["tokens", f"{use.tokens / packages:,.0f} ({use.tokens:,} in all)"],
            ["cost", cost],
        ]
    return block


def misses(package: PackageScore) -> Iterator[dict[str, str | None]]:
    """Each row, and each part of the reading, that was not right."""

    def miss(what: str, cause: str, expected: str | None, got: str | None, *texts: str) -> dict[str, str | None]:
        named = dict(zip(("why", "passage"), texts, strict=True))
        return {"package": package.id, "what": what, "cause": cause, "expected": expected, "got": got, **named}

    for row in package.rows:
        if row.mark is not Mark.RIGHT:
            yield miss(row.control, row.mark, row.gold, row.got, row.why or package.error or "", row.passage)
    final = set(package.rows)
    for row in package.provisional or ():
        if row.mark is not Mark.RIGHT and row not in final:
            yield miss(row.control, f"provisional_{row.mark}", row.gold, row.got, row.why, row.passage)
    for field in package.field_misses:
        what = f"{field.record}.{field.fields[0]}" if len(field.fields) == 1 else field.record
        yield miss(what, field.cause, field.expected or None, field.got or None, "", field.passage)


def comparison(before: Run, after: Run, changed: Sequence[Change]) -> Iterator[Block]:
    yield [["", "before", "after"], *_identity(before, after)]
    old, new = figures(before.packages), figures(after.packages)
    yield [["figure", "before", "after", "change"]] + [
        [_spaced(name), str(old[name]), str(new[name]), f"{new[name].count - old[name].count:+}"] for name in FIGURES
    ]
    if changed:
        yield [["package", "control", "before", "after"]] + [
            [row.package, row.control, _spaced(row.before or NO_ROW), _spaced(row.after or NO_ROW)] for row in changed
        ]


def targets(results: Sequence[TargetResult]) -> Block:
    return [["set", "figure", "target", "measured", "", "distance"]] + [
        [
            result.packages,
            _spaced(result.figure),
            f"{_spaced(result.side)} {result.target}",
            str(result.measured),
            _share(result.measured),
            f"MISSED by {-result.margin}" if result.margin < 0 else f"met, {result.margin} to spare",
        ]
        for result in results
    ]
