"""`prestart log`: list, show, verify, replay, count and pack what `check --log` has kept."""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

from prestart.cli.arguments import actions_of, count, words
from prestart.cli.log import entry_text
from prestart.cli.log.filters import add_filters, chosen_entry, chosen_numbers, selection_from
from prestart.cli.log.output import json_line, print_bytes
from prestart.cli.log.stats_text import stats_lines
from prestart.cli.terminal import FOUND, NOTHING_FOUND, print_lines
from prestart.log.entry import PARTS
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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_action = actions_of(parser)
    own = {name: add_action(name, summary) for name, summary in _SUMMARIES.items()}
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
    actions = {"list": _list, "show": _show, "stats": _stats, "replay": _replay, "pack": _pack}
    with log:
        for number in getattr(arguments, "numbers", ()):
            log.entry(number)
        return actions[arguments.action](log, arguments)


def _list(log: DecisionLog, arguments: argparse.Namespace) -> int:
    found = listing(log, selection_from(arguments), arguments.last)
    if arguments.format == "json":
        print_lines(json_line(listed.to_json()) for listed in found)
    else:
        print_lines(entry_text.list_lines(found))
    return NOTHING_FOUND


def _show(log: DecisionLog, arguments: argparse.Namespace) -> int:
    if arguments.part:
        print_bytes(log.part(chosen_entry(log, arguments, "--part"), arguments.part))
        return NOTHING_FOUND
    numbers = chosen_numbers(log, arguments)
    for entry in map(log.entry, numbers):
        report, acts = json.loads(log.part(entry, "report")), acts_on(log, entry)
        if arguments.format == "json":
            said = vars(entry) | {"verdicts": [row._asdict() for row in entry.verdicts]}
            print(json_line(said | {"later": [act.to_json() for act in acts], "report": report}))
        else:
            print_lines(entry_text.entry_lines(entry, report, acts))
    if not numbers and arguments.format == "text":
        print(entry_text.NONE_CHOSEN)
    return NOTHING_FOUND


def _verified(found: Verification, lines: Iterable[str], arguments: argparse.Namespace) -> int:
    print_lines([json_line(found.to_json())] if arguments.format == "json" else lines)
    return FOUND if found.faults else NOTHING_FOUND


def _stats(log: DecisionLog, arguments: argparse.Namespace) -> int:
    selection = selection_from(arguments)
    counts, of_jobs = stats(log, selection), trends(log, selection, arguments.weeks)
    if arguments.format == "json":
        print(json_line(counts.to_json() | {"trends": of_jobs.to_json()}))
    else:
        print_lines(stats_lines(counts, of_jobs))
    return NOTHING_FOUND


def _replay(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.cli.log.replay import run_replay

    return run_replay(log, arguments)


def _pack(log: DecisionLog, arguments: argparse.Namespace) -> int:
    from prestart.cli.log.pack import write_pack

    return write_pack(log, chosen_numbers(log, arguments), arguments)


def _hash(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}", digits := "".join(text.lower().split())):
        raise argparse.ArgumentTypeError("a head hash is 64 hexadecimal digits, as `log verify` prints it")
    return digits
