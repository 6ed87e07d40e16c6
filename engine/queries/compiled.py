"""A query cut down to the clauses that it needs and compiled, for asking of many decisions. It keeps no proofs."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from prestart.engine.backends.compiled_rows import compile_rows
from prestart.engine.backends.slicing import sliced
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_QUERY_ROWS
from prestart.rules.program import Column, Predicate, Program, Row, Var
from prestart.rules.query import ANSWER, Query


class TooManyRows(InputError):
    """It ends the query, since the next package would only run into the same limit."""


class _Bounded(set[Row]):
    def add(self, row: Row) -> None:
        super().add(row)
        if len(self) > MAX_QUERY_ROWS:
            raise TooManyRows(
                f"the query was stopped at its limit of {MAX_QUERY_ROWS:,} rows for one package: "
                "join its goals on a shared variable, or write _ for the columns that you do not need"
            )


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
        # The predicates that some clause that is left has in its body.
        self.reads = {atom.predicate for it in program.strata for clause in it.clauses for atom in clause.atoms}
        own = (clause.predicate for stratum in query.own.strata for clause in stratum.clauses)
        self.find = compile_rows(program, ANSWER, dict.fromkeys(own, _Bounded))
