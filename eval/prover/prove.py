"""Settles the verdict properties and the author's invariants, for every package within a bound."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from prestart.engine.engines import DEFAULT_ENGINE
from prestart.eval.prover.search import Answer, Goals, Search, Side
from prestart.eval.prover.space import Bound
from prestart.eval.workbench import properties
from prestart.eval.workbench.judge import Judge
from prestart.eval.workbench.properties import Property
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
_DOUBT = "broken :- it_verdict(C,S,V), satisfied(V), before_verdict(C,S,W), not satisfied(W)."


def prove(judge: Judge, bound: Bound) -> Iterator[tuple[Property, Answer]]:
    scheme, judge = judge.scheme, judge.on(DEFAULT_ENGINE)
    it, before = Side("it", scheme, _READ), Side("before", scheme, _READ, without_doubts=True)
    questions = [
        (properties.ONE_VERDICT, [it], _ONE_VERDICT),
        (properties.PRECEDENCE, [it], _PRECEDENCE),
        (properties.MAY_START, [it], _MAY_START),
        (properties.DOUBT, [it, before], _DOUBT),
        *(
            (properties.invariant(clause), [_watching(judge, clause)], f"broken :- it_{_BROKEN}.")
            for clause in judge.invariants.clauses
        ),
    ]
    for claim, sides, rules in questions:
        yield claim, Search(sides, _goals(scheme, rules), bound).smallest("broken", partial(claim.broken_by, judge))


def _goals(scheme: Scheme, rules: str) -> Goals:
    def goals(word: Callable[[str], int]) -> Iterator[str]:
        yield from (_DOUBTED, rules, f"goal(broken,{word('')}) :- broken.")
        yield from (f"{name}({word(name)})." for name in (SATISFIED.lower(), UNDETERMINED.lower()))
        for higher, lower in combinations(scheme.file.precedence, 2):
            yield f"above({word(higher.lower())},{word(lower.lower())})."

    return goals


def _watching(judge: Judge, invariant: Clause) -> Side:
    """The scheme, with a predicate that holds when this one invariant is broken."""
    program, name = judge.invariants.joined_to(judge.scheme.program), _BROKEN
    stratum = Stratum((replace(invariant, predicate=name, head=()),), recursive=False)
    watched = Program(
        program.predicates | {name: Predicate(name, (), "clauses")}, (*program.strata, stratum), program.facts
    )
    return Side("it", replace(judge.scheme, program=watched), {name: 0})
