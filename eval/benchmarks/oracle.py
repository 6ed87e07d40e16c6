"""Holds worksafe to the oracle on very many packages: a million, or as many as its argument says.

A short run of the fuzzer finds the packages to start from. After that only verdicts are derived, with no proofs.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

from prestart.engine.backends.choice import rows_finder
from prestart.engine.inputs.given import given_facts
from prestart.eval.authoring.cases.load import load_cases
from prestart.eval.authoring.cases.run import read_cases
from prestart.eval.authoring.cases.saving import as_yaml, package_of
from prestart.eval.authoring.fuzz.run import Fuzzer
from prestart.eval.authoring.properties import ORACLE, ORACLE_SCHEME, oracle_verdicts
from prestart.eval.authoring.runner import Runner
from prestart.rules.load import load_scheme, scheme_folder
from prestart.rules.scheme import Scheme

_WALK = 20


def disagreements(scheme: Scheme, count: int, warm_up: int = 2000) -> tuple[list[str], Counter[str]]:
    """Each package on which they differ, and how many rows got each verdict."""
    runner, random = Runner(scheme, "compiled"), Random(1)
    cases = read_cases(scheme, load_cases(scheme_folder(ORACLE_SCHEME)))
    fuzzer = Fuzzer(runner, [case.package for case in cases], seed=1)
    list(fuzzer.run(warm_up))
    verdicts_of = rows_finder(scheme.program, "verdict", "compiled")
    starts = [fuzzer.pool, fuzzer.closest_to_clearing]
    seen: set[int] = set()
    found: list[str] = []
    tally: Counter[str] = Counter()
    while len(seen) < count:
        package = random.choice(random.choice(starts)).with_reading(doubts=()).with_context(asset="")
        for _ in range(_WALK):
            edited = fuzzer.editor.edited(package, fuzzer.pool, random)
            if not ORACLE.applies(edited) or len(seen) == count or (fingerprint := edited.fingerprint) in seen:
                continue
            seen.add(fingerprint)
            ours = sorted(
                (row[0], str(row[2]).upper())
                for row in verdicts_of(given_facts(scheme.shape, edited.reading, edited.start))
            )
            tally.update(verdict for _, verdict in ours)
            if ours != sorted(oracle_verdicts(runner, edited).items()):
                found.append(as_yaml(package_of(scheme, edited)))
            package = edited if random.random() < 0.3 else package
    return found, tally


if __name__ == "__main__":
    packages = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    differing, rows = disagreements(load_scheme(ORACLE_SCHEME), packages)
    print(*differing[:3], f"{packages:,} different packages, {len(differing):,} disagreements.", sep="\n")
    print(f"{dict(rows.most_common())}, in {process_time():.0f} s of CPU time.")
    sys.exit(bool(differing))
