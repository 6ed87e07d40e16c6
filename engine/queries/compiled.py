"""A query cut down to the clauses that it needs and compiled, for asking of many decisions. It keeps no proofs."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from prestart.engine.backends.compiled import CompiledEngine
from prestart.engine.backends.joins import Indexes, Solve
from prestart.engine.backends.slicing import sliced
from prestart.engine.derivation import Derived, Relation
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_QUERY_ROWS
from prestart.rules.program import Atom, Clause, Column, Comparison, Facts, Predicate, Program, Row, Var
from prestart.rules.query import ANSWER, QUERY_SOURCE, Query


class TooManyRows(InputError):
    """It ends the query, since the next package would only run into the same limit."""


class _Bounded(Relation):
    def __setitem__(self, row: Row, derivations: object) -> None:
        super().__setitem__(row, derivations)
        if len(self) > MAX_QUERY_ROWS:
            raise TooManyRows(
                f"the query was stopped at its limit of {MAX_QUERY_ROWS:,} rows for one package: "
                "join its goals on a shared variable, or write _ for the columns that you do not need"
            )


class _BoundedEngine(CompiledEngine):
    """The query's own clauses are stopped at the limit."""

    @staticmethod
    def may_inline(clause: Clause) -> bool:
        return clause.place.source.name != QUERY_SOURCE and CompiledEngine.may_inline(clause)

    @staticmethod
    def solver(clause: Clause, body: dict[int, Atom | Comparison], proofs: bool) -> Solve:
        solve = CompiledEngine.solver(clause, body, proofs)

        def bounded(derived: Derived, indexes: Indexes, relation: Relation) -> None:
            solve(derived, indexes, found := _Bounded(relation))
            relation.update(found)

        return bounded if clause.place.source.name == QUERY_SOURCE else solve


class QueryRows:
    def __init__(self, query: Query, columns: Sequence[str], known: Collection[str]) -> None:
        """The facts of the `known` predicates will be given, so their clauses are not run."""
        self.types = tuple(query.goal.variables[name] for name in columns)
        goal = replace(query.goal, head=tuple(map(Var, columns)))
        strata = (
            stratum._replace(
                clauses=tuple(goal if it is query.goal else it for it in stratum.clauses if it.predicate not in known)
            )
            for stratum in query.whole.strata
        )
        answer = Predicate(ANSWER, tuple(map(Column, columns, self.types)), "clauses")
        whole = Program(
            query.whole.predicates | {ANSWER: answer}, tuple(it for it in strata if it.clauses), query.whole.facts
        )
        program = sliced(whole, ANSWER)
        self._program, self.reads = program, program.reads

    @cached_property
    def _engine(self) -> _BoundedEngine:
        """Making it runs what rests on tables alone, so that waits for the first package and its limits."""
        return _BoundedEngine(self._program, proofs=False)

    def find(self, facts: Facts) -> set[Row]:
        return set(self._engine.evaluate(facts)[ANSWER])
