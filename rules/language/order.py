"""The order in which a body runs. pyDatalog's answers depend on it, so it is never left to the author."""

from collections.abc import Sequence

from prestart.rules.program import Atom, Comparison, Var, names_in, names_of


def in_running_order(atoms: Sequence[Atom], comparisons: Sequence[Comparison]) -> tuple[Atom | Comparison, ...]:
    """Joins follow shared variables, and each test runs as soon as all that it needs is bound."""
    joins = [(atom, names_of(atom)) for atom in atoms if not atom.negated]
    bindable = set[str]().union(*(names for _, names in joins), *map(names_of, comparisons))
    negations = [atom for atom in atoms if atom.negated]
    tests = [(test, _needs(test) & bindable) for test in list[Atom | Comparison]([*comparisons, *negations])]
    bound: set[str] = set()
    ordered: list[Atom | Comparison] = []
    while joins or tests:
        if ready := [at for at, (_, needs) in enumerate(tests) if needs <= bound]:
            ordered.append(tests.pop(ready[0])[0])
            bound |= names_of(ordered[-1])
        else:
            linked = [at for at, (_, names) in enumerate(joins) if names & bound]
            atom, names = joins.pop(linked[0] if linked else 0)
            ordered.append(atom)
            bound |= names
    return tuple(ordered)


def _needs(test: Atom | Comparison) -> set[str]:
    if isinstance(test, Comparison) and test.operator == "=" and isinstance(test.left, Var):
        return names_in(test.right)
    return names_of(test)
