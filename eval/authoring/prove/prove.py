"""Settles the verdict properties and the author's invariants, for every package within a bound."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations

from prestart.engine.backends.choice import DEFAULT_ENGINE
from prestart.eval.authoring import properties
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.invariants import NEVER
from prestart.eval.authoring.properties import Property
from prestart.eval.authoring.prove.kinds import kinds_of_records
from prestart.eval.authoring.prove.one_row import no_row_meets
from prestart.eval.authoring.prove.package_space import Bound
from prestart.eval.authoring.prove.search import Answer, Goals, Search, Side
from prestart.eval.authoring.prove.translate import Unsupported, slice_for
from prestart.eval.authoring.runner import Runner
from prestart.rules.program import Clause, Predicate, Program, Stratum
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

# No declared name can start with a capital.
_BROKEN = "Broken"
_READ = {"required": 2, "verdict": 3, "met": 2, "finding": 3, "gap": 3, "touches": 3, "unsettled": 2}
# The same properties as in properties.py, which replays whatever these find.
_DOUBTED = "doubted(C,S) :- it_touches(_,C,S). doubted(C,S) :- it_unsettled(C,S)."
_ONE_VERDICT = """
    broken :- it_required(C,S), not it_verdict(C,S,_).
    broken :- it_verdict(C,S,_), not it_required(C,S).
    broken :- it_verdict(C,S,V), it_verdict(C,S,W), V < W.
"""
_PRECEDENCE = """
    failure(C,S,V) :- it_finding(C,S,V).
    failure(C,S,V) :- it_gap(C,S,V), not doubted(C,S).
    beaten(C,S,L) :- failure(C,S,H), above(H,L).
    due(C,S,V) :- failure(C,S,V), not beaten(C,S,V).
    clear(C,S) :- it_met(C,S), not failure(C,S,_), not doubted(C,S).
    due(C,S,V) :- clear(C,S), satisfied(V).
    due(C,S,V) :- it_verdict(C,S,_), not failure(C,S,_), not clear(C,S), undetermined(V).
    broken :- it_verdict(C,S,V), not due(C,S,V).
"""
_MAY_START = """
    held :- doubt(_).
    held :- it_required(C,S), satisfied(V), not it_verdict(C,S,V).
    wanting :- it_required(C,S), not it_met(C,S).
    wanting :- it_required(C,S), doubted(C,S).
    wanting :- it_required(C,S), it_finding(C,S,_).
    wanting :- it_required(C,S), it_gap(C,S,_).
    broken :- wanting, not held.
"""
_DOUBT = "goal(broken,C) :- it_verdict(C,S,V), satisfied(V), before_verdict(C,S,W), not satisfied(W)."
# The same, once the properties above are proved. It has one body for a row, all of which the solver can assume at once.
_SIMPLER_DOUBT = """
    goal(broken,C) :-
        it_verdict(C,S,V), satisfied(V), not before_verdict(C,S,V),
        it_required(C,S), before_required(C,S), not doubted(C,S).
"""


def prove(runner: Runner, bound: Bound) -> Iterator[tuple[Property, Answer]]:
    scheme, runner = runner.scheme, runner.on(DEFAULT_ENGINE)
    it, before = Side("it", scheme, _READ), Side("before", scheme, _READ, without_doubts=True)
    of_any_row = {
        properties.ONE_VERDICT: _ONE_VERDICT,
        properties.PRECEDENCE: _PRECEDENCE,
        properties.MAY_START: _MAY_START,
    }
    doubt = _SIMPLER_DOUBT
    for claim, rules in of_any_row.items():
        goals = _goals(scheme, rules)
        is_sure = no_row_meets(scheme, _READ, goals)
        doubt = doubt if is_sure else _DOUBT
        yield (
            claim,
            Answer() if is_sure else Search([it], goals, bound).find("broken", partial(claim.broken_by, runner)),
        )

    # A control at a time, which is far quicker, and shows every one that is at fault.
    search = Search([it, before], _goals(scheme, doubt), bound)
    replay = partial(properties.DOUBT.broken_by, runner)
    yield properties.DOUBT, _merged([search.find("broken", replay, control) for control in scheme.file.controls])

    del search
    yield from _invariants(runner, bound)


def _invariants(runner: Runner, bound: Bound) -> Iterator[tuple[Property, Answer]]:
    """One search serves for all: most of the time would go in grounding the scheme again for each."""
    clauses = {f"{_BROKEN}{n}": clause for n, clause in enumerate(runner.invariants.clauses)}
    if not clauses:
        return
    search = Search([_with_invariants(runner, clauses)], _broken(clauses), bound)
    for name, clause in clauses.items():
        claim = properties.invariant(clause)
        answer = search.find("broken", replay := partial(claim.broken_by, runner), name)
        if answer.unknown and len(clauses) > 1:
            # It may be another invariant that cannot be covered.
            answer = Search([_with_invariants(runner, {name: clause})], _broken([name]), bound).find(
                "broken", replay, name
            )
        yield claim, answer


def _broken(names: Collection[str]) -> Goals:
    return lambda word: (f"goal(broken,{word(name)}) :- it_{name}." for name in names)


def unlimited_in(runner: Runner) -> Collection[str]:
    """The record types of which every question covers any number."""
    program = runner.program
    try:
        return kinds_of_records(
            [slice_for(program, _READ | {NEVER: 0} if runner.invariants.strata else _READ)],
            [input_shape(runner.scheme)],
        )
    except Unsupported:
        return ()


def _merged(answers: list[Answer]) -> Answer:
    if not (found := [answer for answer in answers if answer.package]):
        return next((answer for answer in answers if answer.unknown), Answer())
    others = dict.fromkeys(answer.shows for answer in found if answer.shows != found[0].shows)
    return found[0]._replace(elsewhere=tuple(others))


def _goals(scheme: Scheme, rules: str) -> Goals:
    def goals(word: Callable[[str], int]) -> Iterator[str]:
        yield from (_DOUBTED, rules, f"goal(broken,{word('')}) :- broken.")
        yield from (f"{name}({word(name)})." for name in (SATISFIED.lower(), UNDETERMINED.lower()))
        for higher, lower in combinations(scheme.file.precedence, 2):
            yield f"above({word(higher.lower())},{word(lower.lower())})."

    return goals


def _with_invariants(runner: Runner, invariants: Mapping[str, Clause]) -> Side:
    """The scheme, with a predicate of each name that holds when that invariant is broken."""
    program = runner.program
    strata = (Stratum((replace(it, predicate=name, head=()),), recursive=False) for name, it in invariants.items())
    predicates = {name: Predicate(name, (), "clauses") for name in invariants}
    watched = Program(program.predicates | predicates, (*program.strata, *strata), program.facts)
    return Side("it", replace(runner.scheme, program=watched), dict.fromkeys(invariants, 0))
