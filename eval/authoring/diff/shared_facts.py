"""Whether a change to what a permit tells its neighbours could clear one of them.

The prover leaves other permits' facts free, and gives both schemes the same. So it would miss a change
in what a permit shares, and each such change is looked for separately.
"""

from collections.abc import Iterator

from prestart.eval.authoring.context_records import OTHER
from prestart.eval.authoring.diff.comparison import Comparison
from prestart.eval.authoring.prove.search import Answer
from prestart.rules.scheme import Scheme
from prestart.rules.shared import shared_predicates

# More of any of these can only hold a row, and so can less of `met`.
_HOLDING = ("required", "finding", "gap", "unsettled", "touches")
# The desk is searched by these. More rows of them bring more neighbours.
_WIDENING = ("occupies", "reaches")
_SPANNING = ("occupies_from", "occupies_until")


def shared_by_both(old: Scheme, new: Scheme) -> list[str]:
    both = [name for name in shared_predicates(old.file) if name in shared_predicates(new.file)]
    return [name for name in both if old.program.predicates[name].columns == new.program.predicates[name].columns]


def risky_changes(comparison: Comparison, old: Scheme, new: Scheme) -> Iterator[tuple[str, Answer]]:
    easing, holding = _influences(new)
    for name in shared_by_both(old, new):
        if OTHER + name in holding or name in (*_WIDENING, *_SPANNING):
            yield name, comparison.changed("lost", name)
        if OTHER + name in easing or name in _SPANNING:
            yield name, comparison.changed("gained", name)


def _influences(scheme: Scheme) -> tuple[set[str], set[str]]:
    """The predicates of which more rows could ease a row, and those of which more could hold one."""
    waiting = [("met", False), *((name, True) for name in _HOLDING)]
    found = set(waiting)
    while waiting:
        name, holds = waiting.pop()
        for clause in scheme.program.clauses_for[name]:
            ways = {(atom.predicate, holds != atom.negated) for atom in clause.atoms}
            # A new greatest value also takes the old one away.
            ways |= {(predicate, not way) for predicate, way in ways if clause.extreme}
            waiting += ways - found
            found |= ways
    return {name for name, holds in found if not holds}, {name for name, holds in found if holds}
