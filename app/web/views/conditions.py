"""When a control applies, worked out from the clauses and put in the scheme's own sentences."""

import re
from typing import NamedTuple

from prestart.rules.operators import COMPARATORS
from prestart.rules.possible import Known, possible_under, values_of
from prestart.rules.program import Atom, Comparison, Predicate, Row
from prestart.rules.scheme import Scheme
from prestart.web.views.rule_sentences import THIS_RULE, said_values, sentence_of

ANY, ALL, NONE = "any", "all", "none"
# Past these, a clause is said once with its gaps left open, and a predicate is left to its own page.
_MOST_CASES, _DEEPEST = 6, 6
_SIGN = re.compile(rf" ({'|'.join(map(re.escape, COMPARATORS))}) ")


class Fact(NamedTuple):
    sentence: str
    # None for a comparison.
    predicate: str | None


class Group(NamedTuple):
    needs: str
    parts: tuple["Group | Fact", ...]


ALWAYS = Group(ALL, ())


def condition_for(scheme: Scheme, predicate: str, wanted: Row, within: tuple[str, ...] = ()) -> Group | Fact:
    """What a package must say for this to follow. What the scheme's tables settle is left out."""
    possible, ways = possible_under(scheme.program), []
    for clause in scheme.program.clauses_for[predicate]:
        cases = sorted(possible.cases(clause, wanted), key=lambda case: sorted(map(str, case)))
        for alike in [[case] for case in cases] if len(cases) <= _MOST_CASES else [cases]:
            known = frozenset.intersection(*alike)
            unsettled = (each for each in clause.body if any(possible.truth(each, case) is None for case in alike))
            ways.append(_group(ALL, [_of_literal(scheme, each, known, (*within, predicate)) for each in unsettled]))
    is_either_way = any(Group(NONE, (each,)) in ways for each in ways)
    return ALWAYS if ALWAYS in ways or is_either_way else _group(ANY, ways)


def predicates_in(condition: Group | Fact) -> set[str]:
    if isinstance(condition, Fact):
        return {condition.predicate} if condition.predicate else set()
    return {name for part in condition.parts for name in predicates_in(part)}


def _of_literal(scheme: Scheme, literal: Atom | Comparison, known: Known, within: tuple[str, ...]) -> Group | Fact:
    if isinstance(literal, Comparison):
        return Fact(_SIGN.sub(lambda sign: f" {COMPARATORS[sign[1]].condition} ", literal.place.text), None)
    predicate = scheme.program.predicates[literal.predicate]
    row = values_of(literal.terms, known)
    if predicate.origin == "clauses" and _is_worth_following(scheme, predicate, row, within):
        found = condition_for(scheme, predicate.name, row, within)
    else:
        said = said_values(scheme, predicate, row)
        said |= {column.name: THIS_RULE for column in predicate.columns if column.type == "control"}
        found = Fact(sentence_of(predicate, said), predicate.name)
    return _negated(found) if literal.negated else found


def _is_worth_following(scheme: Scheme, predicate: Predicate, row: Row, within: tuple[str, ...]) -> bool:
    """Whether to expand a predicate. One about no known value, or one that does sums, is plainer as its sentence."""
    literals = (literal for clause in scheme.program.clauses_for[predicate.name] for literal in clause.body)
    does_sums = any(isinstance(each, Comparison) and each.operator not in ("=", "!=") for each in literals)
    is_near = predicate.name not in within and len(within) < _DEEPEST
    return is_near and any(value is not None for value in row) and not (does_sums and predicate.saying)


def _negated(part: Group | Fact) -> Group | Fact:
    if isinstance(part, Fact) or part.needs == ALL:
        return Group(NONE, (part,))
    if part.needs == NONE:
        return _group(ANY, [*part.parts])
    # "None of" a "none of" is hard to read, so those are turned round.
    turned = [_negated(each) for each in part.parts if isinstance(each, Group) and each.needs == NONE]
    plain = tuple(each for each in part.parts if not (isinstance(each, Group) and each.needs == NONE))
    return _group(ALL, [*turned, *([Group(NONE, plain)] if plain else [])])


def _group(needs: str, parts: list[Group | Fact]) -> Group | Fact:
    opened = (each.parts if isinstance(each, Group) and each.needs == needs else (each,) for each in parts)
    flat = [*dict.fromkeys(part for some in opened for part in some)]
    return flat[0] if len(flat) == 1 else Group(needs, tuple(flat))
