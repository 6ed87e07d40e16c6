"""The counts and trends of a log, for a person at a terminal."""

from collections.abc import Iterator, Sequence

from prestart.cli.log.entry_text import NONE_CHOSEN
from prestart.cli.terminal import one_line, styled
from prestart.log.jobs.stats import WEEK_COLUMNS, Stats
from prestart.log.jobs.trends import BREAKDOWNS, ENDINGS, Trends, ended, length_of, settling, week_name


def stats_lines(counts: Stats, trends: Trends) -> Iterator[str]:
    if not counts.weeks:
        yield NONE_CHOSEN
        return
    verdicts = sorted({verdict for rule in counts.rules for verdict in rule.verdicts})
    rules = [
        (
            it.scheme,
            it.rule,
            it.control,
            it.required,
            it.fired,
            *(it.verdicts[name] for name in verdicts),
            it.flag or "",
        )
        for it in counts.rules
    ]
    yield from _table(("scheme", "rule", "control", "required", "fired", *verdicts, ""), rules)
    yield ""
    weeks = [(week, *(of[name] for name in WEEK_COLUMNS)) for week, of in counts.weeks.items()]
    yield from _table(("week", *WEEK_COLUMNS), weeks)
    yield from _trend_lines(trends) if trends.jobs else ()


def _trend_lines(trends: Trends) -> Iterator[str]:
    cut = " Earlier weeks are left out: give --weeks for more." * trends.is_cut
    yield from ("", f"Trends: each job counts once, however often it was decided.{cut}", "")
    weeks = [
        (week_name(week), len(jobs), *(len(ended(jobs, it)) for it in ENDINGS), *map(length_of, settling(jobs)))
        for week, jobs in trends.weeks.items()
    ]
    yield from _table(("week", "jobs", *ENDINGS, "median to settle", "longest"), weeks)
    for breakdown in BREAKDOWNS:
        rows = [
            (name, sum(map(len, own.values())), *(len(own.get(week, ())) for week in trends.weeks))
            for name, own in trends.holds_by(breakdown).items()
        ]
        header = (f"holds by {breakdown}", "all", *(week_name(week)[-3:] for week in trends.weeks))
        yield from ("", *_table(header, rows)) if rows else ()


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    cells = [[f"{cell:,}" if isinstance(cell, int) else one_line(str(cell)) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligns = [">" if isinstance(cell, int) else "<" for cell in [header, *rows][-1]]
    for position, row in enumerate(cells):
        text = "  ".join(f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True))
        yield text.rstrip() if position else styled(text.rstrip(), "bold")
