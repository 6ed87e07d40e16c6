"""A proof as plain data: numbered steps, from a conclusion down to quoted lines, scheme entries and absences.

A step that several others rest on is kept once, so a proof is never larger than the facts behind it.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from prestart.engine.derivation import Derived, ProofOrder, bindings_of
from prestart.engine.explanations.proof_sentences import ProofSentences
from prestart.engine.explanations.why_not import Miss, WhyNot, compares_quantities
from prestart.engine.matching import Bindings, Pattern, pattern_of, value_of
from prestart.engine.report import Report
from prestart.engine.report_parts import RegisterQuote
from prestart.facts.errors import Place
from prestart.facts.reading import Span
from prestart.rules.program import Atom, Clause, Comparison, Program, Template, names_in
from prestart.rules.query import ANSWER

Kind = Literal["derived", "package", "scheme", "absent", "comparison", "miss"]


@dataclass
class Step:
    id: int
    kind: Kind
    says: str = ""
    # The fact, or for an absence what was looked for.
    fact: Pattern | None = None
    # The clause, comparison or entry of the scheme.
    source: Place | None = None
    # Each variable's value, and how it is said.
    bindings: dict[str, tuple[Hashable, str]] = field(default_factory=dict)
    quotes: tuple[Span, ...] = ()
    register: RegisterQuote | None = None
    # The steps that a clause rests on. A miss has those that held and those that it failed on.
    premises: list[int] = field(default_factory=list)
    failed: list[int] = field(default_factory=list)
    # Of an absence: the clauses that could have derived it. The proof does not rest on them.
    misses: list[int] = field(default_factory=list)

    @property
    def written(self) -> dict[str, str]:
        """The variables that the clause's author named, less the messages, which the step says itself."""
        return {name: said for name, (value, said) in self.bindings.items() if said and not isinstance(value, tuple)}

    def to_json(self) -> dict[str, Any]:
        place = self.source
        keys = {
            "fact": self.fact and {"predicate": self.fact.predicate, "values": [*map(_plain, self.fact.row)]},
            "source": place and {"file": place.source.name, "line": place.line, "text": place.text},
            "bindings": {name: {"value": _plain(value), "said": said} for name, (value, said) in self.bindings.items()},
            "quotes": [span.model_dump() for span in self.quotes],
            "register": self.register and self.register._asdict(),
            "premises": self.premises,
            "failed": self.failed,
            "misses": self.misses,
        }
        return {"id": self.id, "kind": self.kind, "says": self.says} | {key: keys[key] for key in keys if keys[key]}


class Line(NamedTuple):
    """A step where it stands in the tree."""

    depth: int
    # Counted as the tree is read, for one line to refer to another.
    number: int
    step: Step
    # What a miss failed on.
    blocks: bool
    # Its own premises were shown further up.
    repeated: bool


def outline(steps: Sequence[Step], roots: Sequence[int], numbers: dict[int, int]) -> Iterator[Line]:
    """Depth first, with no recursion: a proof can be as deep as a package is long."""
    waiting = [(0, root, False) for root in reversed(roots)]
    while waiting:
        depth, step_id, blocks = waiting.pop()
        step, repeated = steps[step_id - 1], step_id in numbers
        yield Line(depth, numbers.setdefault(step_id, len(numbers) + 1), step, blocks, repeated)
        if not repeated:
            below = [(each, True) for each in step.failed]
            below += [(each, False) for each in (*step.premises, *step.misses)]
            waiting += [(depth + 1, *each) for each in reversed(below)]


class ProofBuilder:
    """Each method returns the id of a step. `steps()` then fills in all that those rest on."""

    def __init__(self, report: Report, program: Program | None = None, derived: Derived | None = None) -> None:
        """A query gives its own program and facts, which extend the report's."""
        self._report = report
        self._program = program or report.scheme.program
        self._derived = ProofOrder(self._program, derived or report.derived)
        self._sentences = ProofSentences(report, self._program.predicates)
        self._why_not = WhyNot(self._program, self._derived)
        self.lookup = self._why_not.lookup
        self._steps: list[Step] = []
        self._ids: dict[Hashable, int] = {}
        self._unfinished: deque[tuple[Callable[[Step], None], Step]] = deque()

    def steps(self) -> tuple[Step, ...]:
        while self._unfinished:
            finish, step = self._unfinished.popleft()
            finish(step)
        return tuple(self._steps)

    def why(self, fact: Pattern) -> int:
        origin = self._program.predicates[fact.predicate].origin
        return self._step(fact, "derived" if origin == "clauses" else origin, lambda step: self._prove(step, fact))

    def why_not(self, wanted: Pattern) -> int:
        return self._absence(wanted, in_full=True)

    def nearest(self, clause: Clause) -> int:
        return self._miss(self._why_not.nearest(clause, {}))

    def _step(self, key: Hashable, kind: Kind, finish: Callable[[Step], None]) -> int:
        if (kind, key) not in self._ids:
            self._steps.append(Step(len(self._steps) + 1, kind))
            self._ids[kind, key] = len(self._steps)
            self._unfinished.append((finish, self._steps[-1]))
        return self._ids[kind, key]

    def _prove(self, step: Step, fact: Pattern) -> None:
        step.fact, step.says = fact, self._sentences.fact(fact)
        if step.kind == "scheme":
            step.source = self._report.scheme.places[fact]
        elif step.kind == "package":
            step.quotes = self._quotes(fact)
            if row := self._report.register_rows.get(fact):
                step.register = RegisterQuote.of(self._report.scheme, fact.predicate, row)
        else:
            derivation = self._derived[fact.predicate][fact.row][0]
            clause, bindings = derivation[0], bindings_of(derivation)
            self._cite(step, clause, bindings)
            step.premises = [self._premise(literal, clause, bindings) for literal in clause.body]

    def _quotes(self, fact: Pattern) -> tuple[Span, ...]:
        reading, columns = self._report.reading, self._program.predicates[fact.predicate].columns
        position = fact.row[0] if fact.row else None
        if not isinstance(position, int) or columns[0].type not in ("record", "doubt"):
            return ()
        if columns[0].type == "record":
            return reading.records[position].evidence
        return tuple(filter(None, [self._report.given_doubts[position].span]))

    def _cite(self, step: Step, clause: Clause, bindings: Bindings) -> None:
        step.source = clause.place
        step.bindings = {
            name: (bindings[name], self._sentences.value(bindings[name], type_name) if name.isidentifier() else "")
            for name, type_name in clause.variables.items()
            if name in bindings
        }

    def _premise(self, literal: Atom | Comparison, clause: Clause, bindings: Bindings, failed: bool = False) -> int:
        """What is so about a literal, whether the clause wanted that or not."""
        if isinstance(literal, Comparison):
            says = self._sentences.comparison(literal, clause, bindings)

            def finish(step: Step) -> None:
                step.says, step.source = says, literal.place

            return self._step((literal.place.source.name, literal.place.start, says), "comparison", finish)
        wanted = pattern_of(literal, bindings)
        if rows := self.lookup.rows(wanted):
            return self.why(Pattern(wanted.predicate, rows[0]))
        return self._absence(wanted, in_full=failed)

    def _absence(self, wanted: Pattern, in_full: bool) -> int:
        """Where a proof only rests on an absence, it shows just the comparisons that came out the other way."""

        def finish(step: Step) -> None:
            step.fact, step.says = wanted, self._sentences.absence(wanted)
            misses = self._why_not.of(wanted) if in_full else self._limits_behind(wanted)
            step.misses = [*map(self._miss, misses)]

        return self._step((wanted, in_full), "absent", finish)

    def _limits_behind(self, wanted: Pattern) -> Iterator[Miss]:
        """For one record: the limits that it was held to. A clause that only passes a fact on is looked through."""
        types = [column.type for column in self._program.predicates[wanted.predicate].columns]
        if not any(kind == "record" and value is not None for kind, value in zip(types, wanted.row, strict=False)):
            return
        waiting, seen = [wanted], {wanted}
        while waiting:
            for miss in self._why_not.of(waiting.pop()):
                first = miss.clause.body[0] if len(miss.clause.body) == 1 else None
                if miss.failed and all(compares_quantities(literal, miss.clause) for literal in miss.failed):
                    yield miss
                elif isinstance(first, Atom) and not first.negated:
                    waiting += {pattern_of(first, miss.bindings)} - seen
                    seen.update(waiting)

    def _miss(self, miss: Miss) -> int:
        clause, bindings = miss.clause, miss.bindings

        def finish(step: Step) -> None:
            self._cite(step, clause, bindings)
            step.says = self._what_was_missed(miss)
            for literal, held in miss.tried:
                (step.premises if held else step.failed).append(self._premise(literal, clause, bindings, not held))

        return self._step((clause, tuple(sorted(bindings.items()))), "miss", finish)

    def _what_was_missed(self, miss: Miss) -> str:
        clause, bindings = miss.clause, miss.bindings
        if not miss.failed:
            return "This clause is met, but it keeps only the greatest or least value."
        if clause.predicate == ANSWER:
            return "The query has no answer."
        if not all(names_in(term) <= bindings.keys() for term in clause.head):
            return "This clause does not apply."
        row = tuple(value_of(term, bindings) for term in clause.head)
        message = next((value for value in reversed(row) if isinstance(value, tuple)), None)
        claim = (
            self._sentences.value(message, "message")
            if message
            else self._sentences.fact(Pattern(clause.predicate, row))
        )
        return f"It does not follow that “{claim.removesuffix('.')}”."


def _plain(value: Any) -> Any:
    """Exact, so that a proof can be checked from its JSON alone."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else {"fraction": str(value)}
    if isinstance(value, tuple):
        template: Template = value[0]
        return {"message": template.place.text, "values": [*map(_plain, value[1:])]}
    return value
