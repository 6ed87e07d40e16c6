"""`prestart log`: list, show, verify, replay, count and pack what `check --log` has kept."""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from prestart.cli.log import entry_text
from prestart.cli.log.filters import add_filters, count, selection_from, words
from prestart.cli.log.stats_text import stats_lines
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, complain, printable, with_progress
from prestart.facts.crashes import Crash, contained
from prestart.facts.errors import InputError, PrestartError, suggest
from prestart.log.entry import LOG_FORMAT, PARTS, DamagedLog, Entry, LogError
from prestart.log.jobs.stats import stats
from prestart.log.jobs.trends import USUAL_WEEKS, trends
from prestart.log.search import acts_on, listing
from prestart.log.store import DecisionLog, is_a_zip
from prestart.log.verify import Verification, verify

_SUMMARIES = {
    "list": "one line for each entry",
    "show": "entries in full, as they were logged",
    "verify": "find any edited, reordered or removed entry, and print the head hash",
    "replay": "decide entries again with no model, under their own scheme or another",
    "stats": "count by rule and by week, with the trends of holds, and flag rules that never or always fire",
    "pack": "write all that the log has of one job as a zip, which can be read and verified anywhere",
}
_LINES_AT_A_TIME = 1_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    own = {
        name: actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for name, summary in _SUMMARIES.items()
    }
    for name, action in own.items():
        action.add_argument("--log", type=Path, required=True, metavar="FILE", help="the log, or an evidence pack")
        action.add_argument("--format", choices=("text", "json"), default="text", help="what to print (%(default)s)")
        if name != "verify":
            add_filters(action)
        if name in ("list", "show", "replay"):
            action.add_argument("numbers", nargs="*", type=count, metavar="ENTRY", help="entry numbers (all)")
            action.add_argument("--last", type=count, metavar="N", help="only the newest N of those chosen")
    own["stats"].add_argument("--weeks", type=count, default=USUAL_WEEKS, metavar="N", help="of trends (%(default)s)")
    own["pack"].add_argument("numbers", nargs="*", type=count, metavar="ENTRY", help="any entry of the job")
    own["pack"].add_argument("--out", type=Path, metavar="FILE", help="the zip to write (ID-evidence.zip)")
    own["pack"].add_argument(
        "--chain", action="store_true", help="add other jobs' entries too, to show that none of this one's is left out"
    )
    own["pack"].set_defaults(last=None)
    own["show"].add_argument("--part", choices=PARTS, help="write this part of one entry, byte for byte")
    own["verify"].add_argument("--head", type=_hash, metavar="HASH", help="a head hash that was kept elsewhere")
    instead = own["replay"].add_mutually_exclusive_group()
    instead.add_argument("--scheme", type=words, metavar="NAME|DIR", help="list the verdicts that this scheme flips")
    instead.add_argument("--why", type=words, metavar="CONTROL", help="explain this control's verdict in one entry")


def run(arguments: argparse.Namespace) -> int:
    if is_a_zip(arguments.log):
        return _run_on_pack(arguments)
    if arguments.action == "verify":
        found = verify(arguments.log, arguments.head)
        return _verified(found, entry_text.verification_lines(found), arguments)
    return _run_on(DecisionLog(arguments.log), arguments)


def _run_on_pack(arguments: argparse.Namespace) -> int:
    # Imported here, since listing has no need of the engine or the readers.
    from prestart.cli.log.pack import verification_lines, write_pack_again
    from prestart.pack.archive import within_limits
    from prestart.pack.verify import intact_pack, verify_pack

    with within_limits(arguments.log):
        if arguments.action == "verify":
            found = verify_pack(arguments.log, arguments.head)
            return _verified(found, verification_lines(found), arguments)
        pack = intact_pack(arguments.log)
        if arguments.action == "pack":
            return write_pack_again(pack, arguments)
        return _run_on(pack.excerpt(pack.job), arguments)


def _run_on(log: DecisionLog, arguments: argparse.Namespace) -> int:
    actions = {"list": _list, "show": _show, "replay": _replay, "stats": _stats, "pack": _pack}
    with log:
        for number in getattr(arguments, "numbers", ()):
            log.entry(number)
        return actions[arguments.action](log, arguments)


def _list(log: DecisionLog, arguments: argparse.Namespace) -> int:
    found = listing(log, selection_from(arguments), arguments.last)
    if arguments.format == "json":
        _write(_json(listed.to_json()) for listed in found)
    else:
        _write(entry_text.list_lines(found))
    return NOTHING_FOUND


def _show(log: DecisionLog, arguments: argparse.Namespace) -> int:
    if arguments.part:
        _write_bytes(log.part(_one_entry(log, arguments, "--part"), arguments.part))
        return NOTHING_FOUND
    numbers = _numbers(log, arguments)
    for entry in map(log.entry, numbers):
        report, acts = json.loads(log.part(entry, "report")), acts_on(log, entry)
        if arguments.format == "json":
            said = vars(entry) | {"verdicts": [row._asdict() for row in entry.verdicts]}
            print(_json(said | {"later": [act.to_json() for act in acts], "report": report}))
        else:
            _write(entry_text.entry_lines(entry, report, acts))
    if not numbers and arguments.format == "text":
        print(entry_text.NONE_CHOSEN)
    return NOTHING_FOUND


def _verified(found: Verification, lines: Iterable[str], arguments: argparse.Namespace) -> int:
    _write([_json(found.to_json())] if arguments.format == "json" else lines)
    return FOUND if found.faults else NOTHING_FOUND


def _stats(log: DecisionLog, arguments: argparse.Namespace) -> int:
    selection = selection_from(arguments)
    counts, of_jobs = stats(log, selection), trends(log, selection, arguments.weeks)
    if arguments.format == "json":
        print(_json(counts.to_json() | {"trends": of_jobs.to_json()}))
    else:
        _write(stats_lines(counts, of_jobs))
    return NOTHING_FOUND


def _pack(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.cli.log.pack import write_pack

    return write_pack(log, _numbers(log, arguments), arguments)


def _replay(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.log.replaying.replay import CANNOT, DIFFERS, replay

    if arguments.scheme:
        return _compare(log, arguments)
    if arguments.why:
        return _why(log, arguments)
    results: Counter[str] = Counter()
    crashed, reworded = False, list[str]()
    for entry in _decisions(log, arguments):
        replayed = replay(log, entry)
        results[replayed.result] += 1
        crashed |= replayed.crashed
        if replayed.cause:
            complain(f"entry {entry.number} ({entry.package}, release {entry.release}): {replayed.cause}")
        if arguments.format == "json":
            _write_bytes(replayed.line)
            if replayed.reworded:
                paths = ", ".join(each.path for each in replayed.reworded)
                complain(f"entry {entry.number} ({entry.package}) is only reworded, at {paths}")
        else:
            reworded += entry_text.reworded_lines(entry, replayed.reworded)
    if arguments.format == "text":
        _write([*reworded, *entry_text.replay_lines(results)])
    return COULD_NOT_RUN if crashed else FOUND if results[DIFFERS] or results[CANNOT] else NOTHING_FOUND


def _compare(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.log.replaying.compare import CHANGES, compare
    from prestart.rules.load import load_scheme

    scheme = load_scheme(arguments.scheme)
    changed, readings, left_out, crashed = [], Counter[str](), 0, False
    for entry in _decisions(log, arguments):
        try:
            with contained(entry.package):
                compared = compare(log, entry, scheme)
        except DamagedLog:
            raise
        except PrestartError as error:
            complain(f"entry {entry.number} ({entry.package}) cannot be compared: {error}")
            left_out += 1
            crashed |= isinstance(error, Crash)
            continue
        readings[compared.reading] += 1
        changed += [compared.to_json()] if compared.change else []
    changed.sort(key=lambda each: CHANGES.index(each["change"]))
    _write(map(_json, changed) if arguments.format == "json" else entry_text.flip_lines(changed, readings, left_out))
    return COULD_NOT_RUN if crashed else FOUND if changed or left_out else NOTHING_FOUND


def _why(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.cli.why_text import why_lines
    from prestart.engine.explanations.why import why
    from prestart.log.replaying.replay import replay, report_of

    entry = _one_entry(log, arguments, "--why")
    # A proof of some other report would pass for the reason that was given at the time.
    if cause := replay(log, entry).cause:
        raise LogError(f"entry {entry.number} does not replay, so it cannot be explained: {cause}")
    report, asked = report_of(log, entry), arguments.why.strip().upper()
    rows = [
        row
        for row, logged in zip(report.controls, entry.verdicts, strict=True)
        if asked in (row.name.upper(), row.control.upper(), logged.rule.upper())
    ]
    if not rows:
        raise InputError(f"entry {entry.number} has no row `{arguments.why}`: {suggest(asked, report.verdicts)}")
    for answer in (why(report, row) for row in rows):
        _write([json.dumps(answer.to_json())] if arguments.format == "json" else [*why_lines(answer), ""])
    return NOTHING_FOUND


def _one_entry(log: DecisionLog, arguments: argparse.Namespace, option: str) -> Entry:
    numbers = _numbers(log, arguments)
    if len(numbers) != 1:
        raise InputError(f"{option} is about one entry, and {len(numbers):,} were chosen: give its number")
    return log.entry(numbers[0])


def _decisions(log: DecisionLog, arguments: argparse.Namespace) -> Iterator[Entry]:
    """None at all is an error, since a replay of nothing would pass for a replay that agreed."""
    numbers, found = _numbers(log, arguments), False
    for entry in map(log.entry, with_progress(numbers, len(numbers), "Replaying")):
        if entry.is_decision:
            found = True
            yield entry
    if not found:
        raise LogError("there is nothing to replay: no entry that was chosen has verdicts of its own")


def _numbers(log: DecisionLog, arguments: argparse.Namespace) -> list[int]:
    return [listed.number for listed in listing(log, selection_from(arguments), arguments.last)]


def _json(value: dict[str, Any]) -> str:
    return json.dumps({"format": LOG_FORMAT, **value})


def _write(lines: Iterable[str]) -> None:
    waiting = iter(lines)
    while some := list(islice(waiting, _LINES_AT_A_TIME)):
        print("\n".join(some))


def _write_bytes(data: bytes) -> None:
    if sys.stdout.isatty():
        print(printable(data.decode(errors="backslashreplace")).rstrip("\n"))
    else:
        sys.stdout.buffer.write(data)


def _hash(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}", digits := "".join(text.lower().split())):
        raise argparse.ArgumentTypeError("a head hash is 64 hexadecimal digits, as `log verify` prints it")
    return digits
