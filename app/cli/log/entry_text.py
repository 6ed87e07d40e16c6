"""Entries of the log, for a person at a terminal. It works from what was logged, and runs no clause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from prestart.cli.terminal import one_line, styled
from prestart.facts.person import approval_said
from prestart.log.entry import CHECK, Entry, Listed
from prestart.log.jobs.acts import what_happened
from prestart.log.verify import Verification

NONE_CHOSEN = "No entry matches."
# As logged. Importing it from the rules would slow every listing.
UNDETERMINED = "UNDETERMINED"


def list_lines(entries: Iterable[Listed]) -> Iterator[str]:
    line = "{:>6}  {:16}  {:22}  {:12}  {:13}  {}".format
    header = [styled(line("entry", "logged (UTC)", "start", "package", "outcome", "asset, and what holds it"), "bold")]
    for each in entries:
        if header:
            yield header.pop()
        holds = "(no control fails)" if each.is_held_with_no_failure else each.failing
        about = f"{each.asset if each.kind == CHECK else _act(each)}  {holds}"
        start = str(each.work_start or "").replace("T", " ")
        start = start[:16] + start[19:] if start[16:19] == ":00" else start
        text = line(
            each.number, each.logged_at[:16].replace("T", " "), start, each.package, each.outcome, about.strip()
        )
        yield text.rstrip() if text.isprintable() else one_line(text)
    if header:
        yield NONE_CHOSEN


def entry_lines(entry: Entry, report: Mapping[str, Any], acts: Sequence[Listed]) -> Iterator[str]:
    yield styled(f"Entry {entry.number}  {one_line(entry.package)}  {one_line(entry.outcome).upper()}", "bold")
    scheme = report.get("scheme")
    details = [
        ("logged", f"{entry.logged_at}, by prestart {entry.release}"),
        ("is a", entry.kind != CHECK and _act(entry.listed())),
        ("what", (entry.cause or entry.to) and what_happened(entry)),
        ("cleared", entry.cleared_by and f"by {entry.cleared_by}"),
        ("asset", entry.asset),
        ("job", entry.job),
        ("start", entry.work_start),
        ("scheme", f"{scheme['id']} {scheme['version']}, digest {scheme['digest']}" if scheme else entry.scheme),
        ("read by", ", ".join(report.get("read_by", ()))),
        *(("model", _model(each)) for each in report.get("models", ())),
        ("form", _form(report["form"]) if report.get("form") else None),
        ("others", "conflicts" in report and _conflicts(report["conflicts"])),
        ("parts", ", ".join(entry.parts)),
        ("hash", entry.hash),
        *(("later", f"entry {act.number}, at {act.logged_at}: {_act(act)}") for act in acts),
        ("error", report.get("error")),
    ]
    yield from (f"  {name:8} {one_line(value)}" for name, value in details if value)
    yield ""
    for each in report.get("live", ()):
        yield "  " + one_line("  ".join(each[key] for key in ("package", "number", "place", "status", "outcome")))
    for each in report.get("descriptions", ()):
        yield f"  As written, and not checked: {one_line(each['label'])}: {one_line(each['quote'])}"
    for (breach, reason), doubts in groupby(report.get("doubts", ()), lambda it: (it.get("breach"), it["reason"])):
        yield f"  {'Not as the form asks' if breach else 'Not understood'}: {one_line(reason)}"
        yield from (_quoted(doubt) for doubt in doubts if doubt["quote"])
    rows, provisional = report.get("controls", ()), report.get("provisional")
    waiting = [row for row in rows if row["verdict"] == UNDETERMINED and provisional and row not in provisional]
    yield from _rows([row for row in rows if row not in waiting])
    if waiting:
        yield f"  {UNDETERMINED}, for the doubts: {', '.join(map(_name, waiting))}"
    if changed := [row for row in provisional or () if row not in rows]:
        yield "  Provisional, if every proposal is right and the unread text is harmless:"
        yield from _rows(changed, "provisionally ")
    yield from (f"  Advice: {one_line(advice['text'])}" for advice in report.get("advice", ()))
    yield from (f"  Also in the package: {_quoted(remark).strip()}" for remark in report.get("remarks", ()))
    yield ""


def _rows(rows: Sequence[Mapping[str, Any]], mark: str = "") -> Iterator[str]:
    width = max((len(_name(row)) for row in rows), default=0)
    for row in rows:
        rule = f" [{row['rule']}]" if row["rule"] else ""
        yield f"  {mark}{one_line(row['verdict']):12}  {_name(row):{width}}  {one_line(row['why'] + rule)}"
        if notes := [f"{key}: {row[key]}" for key in ("severity", "basis", "citation") if key in row]:
            yield f"      {one_line('; '.join(notes))}"
        yield from map(_quoted, [*row["evidence"], *row.get("registers", ())])
        yield from (f"      To do: {one_line(step['what'])}" for step in row.get("cure", ()))


def _name(row: Mapping[str, Any]) -> str:
    return one_line(f"{row['control']} {row.get('subject', '')}")


def _model(used: Mapping[str, Any]) -> str:
    name = used["name"] + " reading pictures" * used.get("pictures", False)
    if not (exam := used.get("exam")):
        return f"{name}, {'with no pass' if used.get('to_qualify') else 'as advisory'}: it cleared nothing"
    server = f" at {exam['server']}" if exam["server"] else ""
    sitting = f"exam {exam['exam']}, seed {exam['seed']}, prompts {exam['prompts']}"
    return f"{name}{server}, on its pass of {exam['sat_at']} ({sitting})"


def _form(form: Mapping[str, Any]) -> str:
    approval = approval_said(form["approved_by"], form.get("known_by"))
    return f"{form['name']}, version {form['version']}, digest {form['digest']}, {approval}"


def verification_lines(found: Verification) -> Iterator[str]:
    if found.faults:
        yield styled("The log is NOT as it was written.", "red")
        yield from (f"  {one_line(fault)}" for fault in found.faults)
        return
    yield f"No fault found in {found.entries:,} {'entry' if found.entries == 1 else 'entries'}."
    yield f"Head: {found.head}"
    if found.kept_entry is None:
        yield "Keep the head where those who can write the log cannot, and give it next time with --head."
        yield "Without it, a log that was cut short, or rewritten from some entry on, can pass."
    else:
        yield f"The head that was kept is that of entry {found.kept_entry}, so nothing up to that entry has changed."


def _act(act: Listed) -> str:
    what = (act.cause or act.kind) + (f" of entry {act.about}" if act.about else "")
    return what + (f" by {act.by}" if act.by else "") + (f": {act.why}" if act.why else "")


def _conflicts(conflicts: Mapping[str, Any]) -> str:
    if not conflicts["examined"]:
        return "not examined"
    return "examined" + (f", except with {', '.join(conflicts['unplaced'])}" if conflicts["unplaced"] else "")


def _quoted(passage: Mapping[str, Any]) -> str:
    place = "".join(f"{name} {passage[name]}, " for name in ("section", "page", "line", "row") if passage.get(name))
    place = f"{passage['file']}, {place}" if "file" in passage else place
    return f"      {f'{one_line(place[:-2])}: ' if place else ''}{one_line(passage['quote'])}"
