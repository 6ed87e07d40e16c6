"""The order in which a body runs. pyDatalog's answers depend on it, so it is never left to the author."""

from collections.abc import Sequence

from prestart.rules.program import Atom, Comparison, Var, names_in


def in_running_order(atoms: Sequence[Atom], comparisons: Sequence[Comparison]) -> tuple[Atom | Comparison, ...]:
    """Joins follow shared variables, and each test runs as soon as all that it needs is bound."""
    positives = [atom for atom in atoms if not atom.negated]
    tests: list[Atom | Comparison] = [*comparisons, *(atom for atom in atoms if atom.negated)]
    bindable = set[str]().union(*map(_names, positives), *map(_names, comparisons))
    bound: set[str] = set()
    ordered: list[Atom | Comparison] = []
    while positives or tests:
        chosen = next((test for test in tests if _needs(test) & bindable <= bound), None)
        if chosen is None:
            chosen = next((atom for atom in positives if _names(atom) & bound), positives[0])
            positives.remove(chosen)
        else:
            tests.remove(chosen)
        bound |= _names(chosen)
        ordered.append(chosen)
    return tuple(ordered)


def _names(literal: Atom | Comparison) -> set[str]:
    terms = literal.terms if isinstance(literal, Atom) else (literal.left, literal.right)
    return {name for term in terms for name in names_in(term)}


def _needs(test: Atom | Comparison) -> set[str]:
    if isinstance(test, Comparison) and test.operator == "=" and isinstance(test.left, Var):
        return names_in(test.right)
    return _names(test)
