"""The compiled engine. Each clause becomes a Python function when it first has facts to work on.

That starts quickly, but then a third of a run goes in calls. So once it has had many packages, the clauses that have
been of use are written out again as one function, with each relation and index in a local variable.
"""

from prestart.engine.backends.compiled_source import MOST_STATEMENTS, Join, Scope, tuple_of
from prestart.engine.backends.evaluation import ClauseStep, Engine, Recursion
from prestart.engine.backends.joins import IndexKey, Solve, body_of
from prestart.engine.backends.slicing import needed_variables
from prestart.engine.derivation import Derived, FixedRelation
from prestart.rules.program import Atom, Clause, Comparison

RUNS_BEFORE_INLINING = 150


class CompiledEngine(Engine):
    _runs = 0
    _inlined: Solve | None = None

    @staticmethod
    def solver(clause: Clause, body: dict[int, Atom | Comparison], proofs: bool) -> Solve:
        scope = Scope()
        return scope.function(_concluding(scope, clause, body, proofs, "out"))

    @staticmethod
    def may_inline(clause: Clause) -> bool:
        """An inlined index is built by `:=`, which cannot stand in the comprehension that a longer body needs."""
        return not clause.extreme and len(clause.body) <= MOST_STATEMENTS // 2

    def run(self, derived: Derived) -> None:
        if self._inlined:
            return self._inlined(derived, {}, {})
        super().run(derived)
        self._runs += 1
        if self._runs >= RUNS_BEFORE_INLINING:
            self.inline()
        return None

    def inline(self) -> None:
        scope = _Locals(self.blank, {name for step in self.steps for name in step.derives})
        lines = [line for step in self.steps for line in self._lines(step, scope)]
        self._inlined = scope.function([*scope.opening, *lines, "return"], as_globals=True)

    def _lines(self, step: ClauseStep | Recursion, scope: "_Locals") -> list[str]:
        if isinstance(step, Recursion):
            lines = [f"{scope.name(step)}.run(derived)"]
            lines += [f"{scope.relation(name)} = derived[{scope.name(name)}]" for name in sorted(step.derives)]
        elif not step.has_run or not self.may_inline(step.clause):
            lines = [f"{scope.name(step)}.solve(derived, indexes, {scope.relation(step.predicate)})"]
        else:
            body, out = body_of(step.clause, None), scope.relation(step.predicate)
            lines = _concluding(scope, step.clause, body, self.proofs, out)
        needs = " and ".join(map(scope.relation, sorted(step.needs - self.fixed)))
        return [f"if {needs or True}:", *(f" {line}" for line in lines)]


def _concluding(scope: Scope, clause: Clause, body: dict[int, Atom | Comparison], proofs: bool, out: str) -> list[str]:
    join = Join(scope, body, None if proofs else needed_variables(clause.head, clause.body))
    row = join.row(clause.head)
    if not proofs:
        return join.lines(f"{out}[{row}] = ()")
    return join.lines(f"{out}.setdefault({row}, []).append({tuple_of([scope.name(clause), *join.premises()])})")


class _Locals(Scope):
    def __init__(self, blank: Derived, to_derive: set[str]) -> None:
        super().__init__()
        self._blank, self._to_derive = blank, to_derive
        self._locals: dict[str | IndexKey, str] = {}
        self.opening: list[str] = []

    def relation(self, predicate: str) -> str:
        if predicate not in self._locals:
            local = self._locals[predicate] = f"r{len(self._locals)}"
            self.opening.append(f"{local} = {super().relation(predicate)}{' = {}' * (predicate in self._to_derive)}")
        return self._locals[predicate]

    def index(self, key: IndexKey) -> str:
        if isinstance(self._blank.get(key.predicate), FixedRelation):
            return self.name(key.build(self._blank, {}))
        if key not in self._locals:
            self._locals[key] = f"s{len(self._locals)}"
            self.opening.append(f"{self._locals[key]} = None")
        local, rows = self._locals[key], self.relation(key.predicate)
        return f"({local} or {rows} and ({local} := {self.name(key.add)}({rows}, {{}})))"
