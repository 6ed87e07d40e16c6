"""Checked clauses as clingo rules. Words and numbers go in as positions in a list, so no text of a scheme does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import prod

from prestart.engine.backends.slicing import needed_variables, sliced
from prestart.engine.matching import binds
from prestart.eval.authoring.linear_sums import Linear
from prestart.eval.authoring.prove.decompose import Literal, decomposed, variables_in
from prestart.eval.authoring.prove.numbers import SIGNS, Numbering, Numbers
from prestart.facts.errors import Place
from prestart.rules.operators import COMPARATORS, ORDERED_TYPES
from prestart.rules.program import (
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

# A placeholder, in rules that are being defined, for the name that they will be given.
OWN = "§"
_ASKED = "what is asked"
# With this many records or words in one body, grounding could outlast the time limit.
_WIDE_TYPES, _MANY_WIDE = ("record", "doubt", "text"), 4
# Roughly how many values a variable of each type has, within a usual bound.
_DOMAINS, _WORDS = {"record": 4, "doubt": 2, **dict.fromkeys(ORDERED_TYPES, 6)}, 16


class Unsupported(Exception):
    """A clause that the prover cannot handle, within any bound."""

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


def slice_for(program: Program, asked: Mapping[str, int]) -> Program:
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
    for clause in cut.clauses:
        if _compares_messages(clause, cut):
            raise Unsupported("compares messages", clause.place)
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
        writer = _Writer(program, names | own, rules)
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


class _Writer:
    """Writes the rules of one stratum."""

    def __init__(self, program: Program, names: dict[str, str], rules: Rules) -> None:
        self._predicates, self._tables, self._names, self._rules = dict(program.predicates), program.facts, names, rules
        self._serial = count()
        self._projections: dict[object, Literal] = {}
        self.lines: list[str] = []
        self.passes: list[str] = []

    def clause(self, clause: Clause) -> None:
        if clause.extreme:
            for plain in self._without_extreme(clause):
                self.clause(plain)
            return
        self._types, self._needed = dict(clause.variables), needed_variables(clause.head, clause.body)
        # Numbered by first use, so that renaming a variable changes nothing.
        self._variables = Numbering[str]()
        self._domains: dict[str, int] = {}
        body: list[Literal] = []
        for part in clause.body:
            body += self._atom(part, body) if isinstance(part, Atom) else [self._comparison(part, body)]
        used = (
            it for term in clause.head for it in (map(Var, term.variables) if isinstance(term, Template) else [term])
        )
        head = self._literal(atom_text(self._names[clause.predicate], map(self._term, clause.head)), *used)
        self._add_rule(head, self._decomposed(head.variables, body))

    def _without_extreme(self, clause: Clause) -> Iterator[Clause]:
        """Rewrites `max` or `min`: the greatest is a candidate that no other beats."""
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

    def _comparison(self, comparison: Comparison, before: list[Literal]) -> Literal:
        left, operator, right = comparison[:3]
        is_assignment = binds(comparison, self._bound_by(before))
        if not is_assignment and _is_ordered(left, self._types):
            return self._test(left, operator, right, before)
        # A `count` puts its items in order with `<`, which no author can write of text. Any order serves for that.
        if operator not in ("=", "!=") and COMPARATORS[operator].types != ORDERED_TYPES:
            # The search tries only the words that clauses mention, and nameless others. It would miss "drum 4" as a
            # word that starts with "drum", and call the claim proved.
            raise Unsupported(f"compares text by {operator}", comparison.place)
        literal = self._literal(f"{self._term(left)} {operator} {self._term(right)}", left, right)
        needs = self._literal("", right).variables if is_assignment else literal.variables
        return literal._replace(needs=needs, selectivity=1 / self._values(left) if is_assignment else 1)

    def _atom(self, atom: Atom, before: list[Literal]) -> list[Literal]:
        predicate, bound = self._predicates[atom.predicate], self._bound_by(before)
        terms: list[Term | None] = []
        equalities = []
        for column, term in zip(predicate.columns, atom.terms, strict=False):
            if not names_in(term) <= self._needed:
                terms.append(None)
            elif column.type in ORDERED_TYPES and names_in(term) <= bound:
                # Two different sums can have the same value.
                terms.append(found := self._new_variable(column.type))
                equalities.append((found, term))
            else:
                terms.append(term)
                bound |= names_in(term)
        literals = self._lookup(atom, terms)
        for found, term in equalities:
            literals.append(self._test(found, "=", term, [*before, *literals]))
        if not atom.negated:
            return literals
        shared = variables_in(literals) & variables_in(before)
        return [Literal(f"not {self._defined(shared, literals).text}", shared, needs=shared)]

    def _lookup(self, atom: Atom, terms: list[Term | None]) -> list[Literal]:
        """None stands for any value. A record has a relation for each field."""
        if f"{atom.predicate}.id" not in self._names:
            literal = self._relation(atom.predicate, terms)
            if rows := self._tables.get(atom.predicate):
                return [literal._replace(selectivity=min(1, len(rows) / self._values(*filter(None, terms))))]
            return [literal]
        predicate = self._predicates[atom.predicate]
        record = (terms[0] if predicate.has_id else None) or self._new_variable("record")
        optional = [column for column in predicate.columns if column.optional]
        flags = dict(zip(optional, atom.terms[len(predicate.columns) :], strict=True))
        literals = [self._relation(f"{atom.predicate}.id", [record])]
        for column, term in list(zip(predicate.columns, terms, strict=True))[predicate.has_id :]:
            if term is not None or isinstance(flags.get(column), Const):
                field = self._relation(f"{atom.predicate}.{column.name}", [record, term])
                # A record's number is one unknown, where its word may be any.
                is_fixed = term is not None and column.type in ORDERED_TYPES
                literals.append(field._replace(selectivity=1 / _DOMAINS[column.type]) if is_fixed else field)
        return literals

    def _test(self, left: Term, operator: str, right: Term, before: list[Literal]) -> Literal:
        """A comparison of numbers. It is `asked` only where all that comes before it in the clause holds."""
        compare = self._literal(
            f"@compare({SIGNS.index(operator)},{self._term(left)},{self._term(right)})", left, right
        )
        operands, serial = self._defined(compare.variables, before), next(self._serial)
        test, passes = f"T{serial}", f"{OWN}t{serial}"
        asks = atom_text(f"{OWN}a{serial}", [*sorted(compare.variables), test])
        self.lines += [
            f"{asks} :- {operands.text}, {test} = {compare.text}.",
            f"asked({test}) :- {asks}.",
            f"#external {passes}({test}) : {asks}. [free]",
        ]
        self.passes.append(passes)
        return Literal(f"{asks}, {passes}({test})", compare.variables)

    def _defined(self, variables: frozenset[str], body: Sequence[Literal]) -> Literal:
        return self._projected(variables, self._decomposed(variables, body))

    def _decomposed(self, kept: frozenset[str], body: Sequence[Literal]) -> Sequence[Literal]:
        return decomposed(kept, body, self._domains, self._projected)

    def _projected(self, variables: frozenset[str], body: Sequence[Literal]) -> Literal:
        if (key := (variables, *body)) not in self._projections:
            self._projections[key] = Literal(atom_text(f"{OWN}n{next(self._serial)}", sorted(variables)), variables)
            self._add_rule(self._projections[key], body)
        return self._projections[key]

    def _add_rule(self, head: Literal, body: Sequence[Literal]) -> None:
        wide = [self._variable(name) for name in sorted(self._bound_by(body)) if self._types.get(name) in _WIDE_TYPES]
        timer = [f"@in_time({','.join(wide)}) = 1"] * (len(wide) >= _MANY_WIDE)
        self.lines.append(f"{head.text} :- {', '.join([*(each.text for each in body), *timer]) or '#true'}.")

    def _bound_by(self, body: Sequence[Literal]) -> set[str]:
        """By the clause's own names for them."""
        return {self._variables.items[int(each[1:])] for each in variables_in(body)}

    def _relation(self, name: str, terms: Sequence[Term | None]) -> Literal:
        written = ("_" if term is None else self._term(term) for term in terms)
        return self._literal(atom_text(self._names[name], written), *(term for term in terms if term is not None))

    def _literal(self, text: str, *terms: Term) -> Literal:
        return Literal(text, frozenset(self._variable(name) for term in terms for name in sorted(names_in(term))))

    def _term(self, term: Term | Template) -> str:
        if isinstance(term, Template):
            return atom_text(
                f"message{self._rules.word(repr((term.texts, term.types)))}", map(self._variable, term.variables)
            )
        if isinstance(term, Operation):
            return f"@compute({SIGNS.index(term.operator)},{self._term(term.left)},{self._term(term.right)})"
        return self._variable(term.name) if isinstance(term, Var) else self._rules.constant(term.value)

    def _variable(self, name: str) -> str:
        written = f"V{self._variables(name)}"
        self._domains[written] = _DOMAINS.get(self._types.get(name, ""), _WORDS)
        return written

    def _new_variable(self, type_name: str) -> Var:
        """No variable of a clause has a space in its name."""
        self._types[name := f"new {next(self._serial)}"] = type_name
        return Var(name)

    def _values(self, *terms: Term) -> int:
        return prod(self._domains[name] for name in self._literal("", *terms).variables)


def _is_ordered(term: Term, types: Mapping[str, str]) -> bool:
    if isinstance(term, Var):
        return types[term.name] in ORDERED_TYPES
    return isinstance(term, Operation) or not isinstance(term.value, str)
