"""Checked clauses as clingo rules. Words and numbers go in as positions in a list, so no text of a scheme does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from prestart.engine.backends.slicing import needed_variables, sliced
from prestart.engine.matching import binds
from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.prove.numbers import SIGNS, Numbering, Numbers
from prestart.facts.errors import Place
from prestart.rules.program import (
    ORDERED_TYPES,
    Atom,
    Clause,
    Comparison,
    Const,
    Operation,
    Predicate,
    Program,
    Stratum,
    Template,
    Term,
    Var,
    names_in,
)

# Stands for a name of their own, in rules that are being defined.
OWN = "§"
_ASKED = "what is asked"
# With this many records or words in one body, grounding could outlast any patience.
_MANY_CASES = 4


class Uncovered(Exception):
    """A clause about which no bound lets us speak."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(f"{place.source.name}:{place.line} {cause}" if place else cause)


class Rules:
    """Rules that two schemes share are written once, so comparing them costs only as much as they differ."""

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self.word = Numbering[str]()
        self.lines: list[str] = []
        self.passes: list[str] = []
        self._names = Numbering[str]()

    def define(self, lines: Iterable[str], passes: Iterable[str] = ()) -> str:
        """Returns the name that OWN was given."""
        text, known = "\n".join(lines), len(self._names.items)
        name = f"p{self._names(text)}_"
        if len(self._names.items) > known:
            self.lines.append(text.replace(OWN, name))
            self.passes += [each.replace(OWN, name) for each in passes]
        return name

    def constant(self, value: object) -> str:
        return str(self.numbers.sums(Linear((), value)) if isinstance(value, int | Fraction) else self.word(str(value)))


def cut_to(program: Program, asked: Mapping[str, int]) -> Program:
    """Only what bears on the first so many columns of each predicate that is asked about."""
    place = program.strata[0].clauses[0].place
    clauses = []
    for name, width in asked.items():
        terms = tuple(Var(f"V{column}") for column in range(program.predicates[name].width))
        head: tuple[Var | Const, ...] = (*terms[:width], *[Const(0)] * (max(asked.values()) - width))
        clauses.append(Clause(_ASKED, head, (Atom(name, terms, place),), {}, None, place))
    goal = Predicate(_ASKED, program.predicates["verdict"].columns[:1] * max(asked.values()), "clauses")
    whole = Program(
        program.predicates | {_ASKED: goal}, (*program.strata, Stratum(tuple(clauses), False)), program.facts
    )
    cut = sliced(whole, _ASKED)
    for clause in (clause for stratum in cut.strata for clause in stratum.clauses):
        if _compares_messages(clause, cut):
            raise Uncovered("compares messages", clause.place)
    return replace(cut, strata=cut.strata[:-1])


def _compares_messages(clause: Clause, program: Program) -> bool:
    if clause.extreme and any(column.type == "message" for column in program.predicates[clause.predicate].columns):
        return True
    joined = needed_variables((), clause.body)
    return any(clause.variables.get(name) == "message" for name in joined)


def translate(program: Program, given: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """`given` names the package's relations. Of one that is kept as records, it names `type.id` and each `type.field`.

    Returns every name.
    """
    names = dict(given)
    for name, predicate in program.predicates.items():
        if predicate.origin != "package" and not program.clauses_for[name]:
            rows = program.facts.get(name, ())
            names[name] = rules.define(f"{atom_text(OWN, map(rules.constant, row))}." for row in rows)
    for stratum in program.strata:
        own = {name: f"{OWN}{n}" for n, name in enumerate(dict.fromkeys(each.predicate for each in stratum.clauses))}
        writer = _Writer(dict(program.predicates), names | own, rules)
        for clause in stratum.clauses:
            writer.clause(clause)
        prefix = rules.define(writer.lines, writer.passes)
        names |= {name: written.replace(OWN, prefix) for name, written in own.items()}
    return names


def exposed(side: str, asked: Mapping[str, int], program: Program, names: Mapping[str, str]) -> Iterator[str]:
    """Lets goals read `verdict`, say, as `<side>_verdict`."""
    for predicate, width in asked.items():
        terms = [f"V{column}" for column in range(width)]
        rest = ["_"] * (len(program.predicates[predicate].columns) - width)
        yield f"{atom_text(f'{side}_{predicate}', terms)} :- {atom_text(names[predicate], terms + rest)}."


def atom_text(name: str, arguments: Iterable[str]) -> str:
    listed = ",".join(arguments)
    return f"{name}({listed})" if listed else name


class _Step(NamedTuple):
    """A plain literal, a test of numbers (`text` is its arguments), or the denial of some steps."""

    text: str
    variables: frozenset[str]
    is_test: bool = False
    denied: Sequence["_Step"] = ()


class _Writer:
    def __init__(self, predicates: dict[str, Predicate], names: dict[str, str], rules: Rules) -> None:
        self._predicates, self._names, self._rules = predicates, names, rules
        self._serial = count()
        self.lines: list[str] = []
        self.passes: list[str] = []

    def clause(self, clause: Clause) -> None:
        if clause.extreme:
            for plain in self._without_extreme(clause):
                self.clause(plain)
            return
        self._needed = needed_variables(clause.head, clause.body)
        # Numbered by first use, so that renaming a variable changes nothing.
        self._variables = Numbering[str]()
        bound: set[str] = set()
        steps = [step for literal in clause.body for step in self._steps(literal, clause, bound)]
        listed = [name for name in sorted(bound) if clause.variables.get(name) in ("record", "doubt", "text")]
        if len(listed) >= _MANY_CASES:
            steps.append(self._step(f"@in_time({','.join(map(self._variable, listed))}) = 1", *map(Var, listed)))
        used = [
            part
            for term in clause.head
            for part in (map(Var, term.variables) if isinstance(term, Template) else [term])
        ]
        self._write(
            self._step(atom_text(self._names[clause.predicate], map(self._term, clause.head)), *used), [], steps
        )

    def _without_extreme(self, clause: Clause) -> Iterator[Clause]:
        """The greatest is a candidate that no other beats."""
        assert clause.extreme
        (column, function), place, predicate = clause.extreme, clause.place, self._predicates[clause.predicate]
        candidate, beaten = (f"{OWN}e{next(self._serial)}" for _ in range(2))
        for name in (candidate, beaten):
            self._names[name], self._predicates[name] = name, predicate
        row = tuple(Var(f"V{position}") for position in range(len(clause.head)))
        rival = (*row[:column], Var("Rival"), *row[column + 1 :])
        types = {
            term.name: each.type for terms in (row, rival) for term, each in zip(terms, predicate.columns, strict=True)
        }
        better = Comparison(rival[column], ">" if function == "max" else "<", row[column], place)
        yield replace(clause, predicate=candidate, extreme=None)
        yield Clause(
            beaten, row, (Atom(candidate, row, place), Atom(candidate, rival, place), better), types, None, place
        )
        unbeaten = (Atom(candidate, row, place), Atom(beaten, row, place, negated=True))
        yield Clause(clause.predicate, row, unbeaten, types, None, place)

    def _steps(self, literal: Atom | Comparison, clause: Clause, bound: set[str]) -> list[_Step]:
        if isinstance(literal, Comparison):
            left, operator, right = literal[:3]
            if name := binds(literal, bound):
                bound.add(name)
            elif _is_ordered(left, clause):
                return [self._test(left, operator, right)]
            return [self._step(f"{self._term(left)} {operator} {self._term(right)}", left, right)]
        if not literal.negated:
            return self._lookup(literal, bound)
        steps = self._lookup(literal, set(bound))
        return [_Step("", frozenset().union(*(step.variables for step in steps)), denied=steps)]

    def _lookup(self, atom: Atom, bound: set[str]) -> list[_Step]:
        predicate = self._predicates[atom.predicate]
        terms: list[Term | None] = []
        tests = []
        for column, term in zip(predicate.columns, atom.terms, strict=False):
            if not names_in(term) <= self._needed:
                terms.append(None)
            elif column.type in ORDERED_TYPES and names_in(term) <= bound:
                # Two different sums can have the same value.
                terms.append(found := Var(f"found {next(self._serial)}"))
                tests.append(self._test(found, "=", term))
            else:
                terms.append(term)
                bound |= names_in(term)
        if f"{atom.predicate}.id" not in self._names:
            return [self._literal(atom.predicate, terms), *tests]
        record = (terms[0] if predicate.has_id else None) or Var(f"record {next(self._serial)}")
        optional = [column for column in predicate.columns if column.optional]
        flags = dict(zip(optional, atom.terms[len(predicate.columns) :], strict=True))
        fields = [
            self._literal(f"{atom.predicate}.{column.name}", [record, term])
            for column, term in list(zip(predicate.columns, terms, strict=True))[predicate.has_id :]
            if term is not None or isinstance(flags.get(column), Const)
        ]
        return [self._literal(f"{atom.predicate}.id", [record]), *fields, *tests]

    def _write(self, head: _Step, prefix: list[_Step], steps: Sequence[_Step]) -> None:
        body = list(prefix)
        for position, step in enumerate(steps):
            known = frozenset[str]().union(*(each.variables for each in body))
            wanted = head.variables.union(*(each.variables for each in steps[position + 1 :]))
            if step.is_test:
                body = self._tested(body, step, sorted(known & wanted))
            elif step.denied:
                shared = step.variables & known
                found = _Step(atom_text(f"{OWN}n{next(self._serial)}", sorted(shared)), shared)
                self._write(found, body if any(each.is_test for each in step.denied) else [], step.denied)
                body.append(found._replace(text=f"not {found.text}"))
            else:
                body.append(step)
        self.lines.append(f"{head.text} :- {', '.join(each.text for each in body) or '#true'}.")

    def _tested(self, body: list[_Step], test: _Step, kept: list[str]) -> list[_Step]:
        serial = next(self._serial)
        asks, passes = atom_text(f"{OWN}a{serial}", [*kept, "T"]), f"{OWN}t{serial}"
        conditions = ", ".join([*(each.text for each in body), f"T = @compare({test.text})"])
        self.lines += [f"{asks} :- {conditions}.", f"asked(T) :- {asks}.", f"#external {passes}(T) : {asks}. [free]"]
        self.passes.append(passes)
        outcome = f"T{serial}"
        return [_Step(f"{atom_text(f'{OWN}a{serial}', [*kept, outcome])}, {passes}({outcome})", frozenset(kept))]

    def _literal(self, name: str, terms: Sequence[Term | None]) -> _Step:
        written = ("_" if term is None else self._term(term) for term in terms)
        return self._step(atom_text(self._names[name], written), *(term for term in terms if term is not None))

    def _test(self, left: Term, operator: str, right: Term) -> _Step:
        arguments = f"{SIGNS.index(operator)},{self._term(left)},{self._term(right)}"
        return self._step(arguments, left, right)._replace(is_test=True)

    def _step(self, text: str, *terms: Term) -> _Step:
        return _Step(text, frozenset(self._variable(name) for term in terms for name in sorted(names_in(term))))

    def _term(self, term: Term | Template) -> str:
        if isinstance(term, Template):
            return atom_text(
                f"message{self._rules.word(repr((term.texts, term.types)))}", map(self._variable, term.variables)
            )
        if isinstance(term, Operation):
            return f"@compute({SIGNS.index(term.operator)},{self._term(term.left)},{self._term(term.right)})"
        return self._variable(term.name) if isinstance(term, Var) else self._rules.constant(term.value)

    def _variable(self, name: str) -> str:
        return f"V{self._variables(name)}"


def _is_ordered(term: Term, clause: Clause) -> bool:
    if isinstance(term, Var):
        return clause.variables[term.name] in ORDERED_TYPES
    return isinstance(term, Operation) or not isinstance(term.value, str)
