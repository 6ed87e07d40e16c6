"""The scheme's clauses on clingo, in the prover's translation, given one package that leaves nothing to choose."""

from collections.abc import Iterator

import clingo

from prestart.engine.backends.slicing import sliced
from prestart.eval.authoring.prove.numbers import Numbers
from prestart.eval.authoring.prove.translate import Rules, translate
from prestart.rules.program import ABSENT, Facts, Predicate, Program, Row


class Clingo:
    def __init__(self, program: Program) -> None:
        self._given = [predicate for predicate in program.predicates.values() if predicate.origin == "package"]
        self._rules = rules = Rules(Numbers(check_time=lambda: None))
        relations = (name for predicate in self._given for name in _field_names(predicate) or [predicate.name])
        self._names = {name: f"given{number}" for number, name in enumerate(relations)}
        self._verdict = translate(sliced(program, "verdict"), self._names, rules)["verdict"]
        # With every number known, a comparison that can pass has passed, and is given the number 0.
        lines = [*rules.lines, *(f"{name}(0)." for name in rules.passes), f"#show {self._verdict}/3."]
        self._text = "\n".join(line for line in "\n".join(lines).splitlines() if not line.startswith("#external"))

    def prepared(self, facts: Facts) -> str:
        return " ".join(
            f"{self._names[name]}({','.join(map(self._rules.constant, row))})."
            for predicate in self._given
            for whole in facts.get(predicate.name, ())
            for name, row in _split(predicate, whole)
        )

    def verdicts(self, prepared: str) -> dict[str, str]:
        control = clingo.Control(["--warn=none"])
        control.add(self._text + prepared)
        control.ground([("base", [])], self._rules.numbers)
        # The clauses are stratified, so grounding alone settles them.
        rows = [atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(self._verdict, 3) if atom.is_fact]
        words = self._rules.word.items
        return {words[name.number]: words[verdict.number].upper() for name, _, verdict in rows}


def _field_names(predicate: Predicate) -> list[str]:
    return [f"{predicate.name}.{column.name}" for column in predicate.columns] if predicate.has_id else []


def _split(predicate: Predicate, row: Row) -> Iterator[tuple[str, Row]]:
    """The translation keeps each field of a record in a relation of its own."""
    yield (f"{predicate.name}.id", row[:1]) if predicate.has_id else (predicate.name, row)
    for name, column, value in zip(_field_names(predicate)[1:], predicate.columns[1:], row[1:], strict=False):
        if not (column.optional and value == ABSENT):
            yield name, (row[0], value)
