"""`prestart log replay`: under each entry's own scheme, under another, or to explain one verdict."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator

from prestart.cli.log.filters import chosen_entry, chosen_numbers
from prestart.cli.log.output import json_line, print_bytes
from prestart.cli.log.replay_text import flip_lines, replay_lines, reworded_lines
from prestart.cli.terminal import COULD_NOT_RUN, FOUND, NOTHING_FOUND, complain, print_lines, with_progress
from prestart.cli.why_text import why_lines
from prestart.engine.explanations.why import why
from prestart.facts.crashes import Crash, contained
from prestart.facts.errors import InputError, PrestartError, suggest
from prestart.log.entry import DamagedLog, Entry, LogError
from prestart.log.replaying.compare import CHANGES, compare
from prestart.log.replaying.replay import CANNOT, DIFFERS, replay, report_of
from prestart.log.store import DecisionLog
from prestart.rules.load import load_scheme


def run_replay(log: DecisionLog, arguments: argparse.Namespace) -> int:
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
            print_bytes(replayed.line)
            if replayed.reworded:
                paths = ", ".join(each.path for each in replayed.reworded)
                complain(f"entry {entry.number} ({entry.package}) is only reworded, at {paths}")
        else:
            reworded += reworded_lines(entry, replayed.reworded)
    if arguments.format == "text":
        print_lines([*reworded, *replay_lines(results)])
    return COULD_NOT_RUN if crashed else FOUND if results[DIFFERS] or results[CANNOT] else NOTHING_FOUND


def _compare(log: DecisionLog, arguments: argparse.Namespace) -> int:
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
    print_lines(map(json_line, changed) if arguments.format == "json" else flip_lines(changed, readings, left_out))
    return COULD_NOT_RUN if crashed else FOUND if changed or left_out else NOTHING_FOUND


def _why(log: DecisionLog, arguments: argparse.Namespace) -> int:
    entry = chosen_entry(log, arguments, "--why")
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
        print_lines([json.dumps(answer.to_json())] if arguments.format == "json" else [*why_lines(answer), ""])
    return NOTHING_FOUND


def _decisions(log: DecisionLog, arguments: argparse.Namespace) -> Iterator[Entry]:
    """None at all is an error, since a replay of nothing would pass for a replay that agreed."""
    numbers, found = chosen_numbers(log, arguments), False
    for entry in map(log.entry, with_progress(numbers, len(numbers), "Replaying")):
        if entry.is_decision:
            found = True
            yield entry
    if not found:
        raise LogError("there is nothing to replay: no entry that was chosen has verdicts of its own")
