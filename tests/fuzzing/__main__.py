"""Shares a time budget between targets. Exits 1 if any input crashed or hung, and saves each with its traceback."""

import argparse
import re
import sys
from difflib import unified_diff
from itertools import count
from pathlib import Path
from random import randrange
from time import monotonic, process_time
from traceback import format_exception

from fuzzing.search import Finding, Search
from fuzzing.targets import TARGETS

_EXAMPLES_A_ROUND = 200
_SECONDS_EACH = 10


def _save(folder: Path, finding: Finding) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / Path(finding.seed.name).name).write_bytes(finding.data)
    lines = (text.splitlines() for text in (finding.seed.text, finding.data.decode(errors="replace")))
    changes = [line[:300] for line in unified_diff(*lines, finding.seed.name, "corrupted", n=0, lineterm="")]
    told = "\n".join([*changes, "", "".join(format_exception(finding.error))])
    (folder / "crash.log").write_text(told, encoding="utf-8", errors="backslashreplace")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzzing", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(TARGETS)}; all if none")
    parser.add_argument("--seconds", type=float, default=600, help="for all targets together (%(default)s)")
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="a random one if not given")
    parser.add_argument("--out", type=Path, default=Path("build/fuzz"), help="where findings go (%(default)s)")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"there is no target {', '.join(unknown)}")
    names, found = arguments.targets or list(TARGETS), 0
    print(f"seed {arguments.seed}", flush=True)
    for name in names:
        search, deadline = Search(TARGETS[name](), _SECONDS_EACH), monotonic() + arguments.seconds / len(names)
        rounds, began = count(arguments.seed * 10**6), process_time()
        while monotonic() < deadline:
            search.run(_EXAMPLES_A_ROUND, next(rounds), deadline)
            for place, finding in search.findings.items():
                _save(arguments.out / re.sub(r"\W+", "-", f"{name} {place}"), finding)
        tried = f"{search.tried:,} tried in {process_time() - began:.0f} s of CPU time"
        print(f"{name}: {tried}, {search.accepted:,} accepted, {len(search.findings)} found", flush=True)
        for place in search.findings:
            print(f"    {place}", flush=True)
        found += len(search.findings)
    print(f"Each is saved under {arguments.out}." if found else "Nothing crashed or hung.")
    return int(found > 0)


sys.exit(main())
