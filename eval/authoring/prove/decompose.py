"""Splits a long rule into short ones by variable elimination.

clingo grounds a rule once for each value of every variable in it, so a join of two records with six fields each has
millions of instances. Joined a field at a time, it has hundreds. The estimates here affect speed and nothing else.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import NamedTuple

# A rule with no more instances than this is left whole.
_FEW_INSTANCES = 300
_NONE = frozenset[str]()


class Literal(NamedTuple):
    text: str
    variables: frozenset[str]
    # Those that another literal must bind.
    needs: frozenset[str] = _NONE
    # An estimate of the share of its variables' values for which it can hold.
    selectivity: float = 1


def variables_in(literals: Iterable[Literal]) -> frozenset[str]:
    return _NONE.union(*[each.variables for each in literals])


def decomposed(
    kept: frozenset[str],
    body: Sequence[Literal],
    domains: Mapping[str, int],
    project: Callable[[frozenset[str], Sequence[Literal]], Literal],
) -> Sequence[Literal]:
    """A shorter body that gives the same values of `kept`.

    `domains` estimates how many values each variable has. `project` defines a new atom from some literals.
    """

    def instances(literals: Sequence[Literal]) -> float:
        return prod(domains[name] for name in variables_in(literals)) * prod(each.selectivity for each in literals)

    def without(name: str) -> tuple[list[Literal], list[Literal]]:
        """The body of the new atom, and the body that is left. The new atom is its first literal, with no text yet."""
        bucket = [each for each in body if name in each.variables]
        rest, safe = [each for each in body if name not in each.variables], _made_safe(bucket, body)
        shared = variables_in(bucket) & (kept | variables_in(rest))
        selectivity = min(1, instances(safe) / prod(domains[each] for each in shared))
        return safe, [Literal("", shared, selectivity=selectivity), *rest]

    while (whole := instances(body)) > _FEW_INSTANCES:
        splits = map(without, sorted(variables_in(body) - kept))
        if not (better := [split for split in splits if sum(map(instances, split)) < whole]):
            break
        bucket, (atom, *rest) = min(better, key=lambda split: instances(split[0]))
        body = [atom._replace(text=project(atom.variables, bucket).text), *rest]
    return body


def _made_safe(bucket: list[Literal], body: Sequence[Literal]) -> list[Literal]:
    """With further literals of the body, to bind what the bucket needs. They stay in the body too."""
    while unbound := variables_in(bucket).difference(*(each.variables - each.needs for each in bucket)):
        binders = (each for each in body if unbound & (each.variables - each.needs))
        bucket = [*bucket, min(binders, key=lambda each: len(each.variables))]
    return bucket
