"""An unsettled comparison holds the control in its clause's head. To all else that reads the clause, it is a no."""

from collections import defaultdict
from collections.abc import Collection, Hashable
from typing import NamedTuple

from prestart.facts.errors import Place
from prestart.rules.language.amounts import SAY_WHICH
from prestart.rules.language.terms import refuse
from prestart.rules.program import EVIDENCE, Atom, Clause, Const, Program, Template, Term, Var


class _Held(NamedTuple):
    """What is known of the control that is held when a fact of `predicate` may be wanting."""

    predicate: str
    column: int | None
    control: Hashable | None
    comparing: Place


def check_unsettled_is_held(program: Program, shared: Collection[str]) -> None:
    readers: dict[str, list[tuple[Clause, Atom]]] = defaultdict(list)
    for clause in program.clauses:
        for atom in clause.atoms:
            readers[atom.predicate].append((clause, atom))
    # The parts of one written clause share its place, and the predicates made for them have no plain name.
    places = {clause.place for clause in program.clauses_for["unsettled"]}
    comparing = [it for it in program.clauses if it.place in places and it.predicate.isidentifier()]
    waiting = [
        _held_by(it, _control_of(it, program), None, it.place) for it in comparing if it.predicate != "unsettled"
    ]
    seen, rows = set(waiting), _SureRows(program)
    # If that control surely has a row, the package is held whatever other rows make of it.
    may_hold_nothing = {it.place for it in comparing if not rows.has_one(_control_of(it, program), it)}
    while waiting:
        held = waiting.pop()
        if held.predicate == "required" or held.predicate in shared:
            what = "whether a row is required" if held.predicate == "required" else "what other permits are told"
            refuse(f"{what} rests on a comparison that may be unsettled", held.comparing, help=SAY_WHICH)
        for clause, atom in readers[held.predicate]:
            term = None if held.column is None else atom.terms[held.column]
            if isinstance(term, Const) and held.control not in (None, term.value):
                continue
            onward = _held_by(clause, term, held.control, held.comparing)
            is_astray = onward.column != 0 and clause.head[:1] != (Const(onward.control),)
            if clause.predicate in EVIDENCE and is_astray and held.comparing in may_hold_nothing:
                message = "if this comparison is unsettled, it holds a control that may have no row, and not this one"
                refuse(message, held.comparing, atom.place, help=f"pass its control on, or {SAY_WHICH}")
            if onward not in seen:
                seen.add(onward)
                waiting.append(onward)


class _SureRows:
    """The controls, and the columns of controls, that are required in every package."""

    def __init__(self, program: Program) -> None:
        required = program.clauses_for["required"]
        self._always = {it.head[0] for it in required if not it.body}
        given = {("required", 0)} | {
            (atom.predicate, atom.terms.index(it.head[0]))
            for it in required
            for atom in it.atoms
            if len(it.body) == 1 and not atom.negated and it.head[0] in atom.terms
            if len({term for term in atom.terms if isinstance(term, Var)}) == len(atom.terms)
        }
        self._columns = given | {
            (name, at)
            for name, predicate in program.predicates.items()
            for at, column in enumerate(predicate.columns)
            if predicate.origin == "clauses" and column.type == "control"
        }
        while unsure := {
            (name, at)
            for name, at in self._columns - given
            if not all(self.has_one(it.head[at], it) for it in program.clauses_for[name])
        }:
            self._columns -= unsure

    def has_one(self, control: Term | Template, clause: Clause) -> bool:
        uses = ((atom, at) for atom in clause.atoms for at, term in enumerate(atom.terms) if term == control)
        return control in self._always or any(not it.negated and (it.predicate, at) in self._columns for it, at in uses)


def _control_of(clause: Clause, program: Program) -> Term:
    columns = program.predicates[clause.predicate].columns
    (term,) = (term for term, column in zip(clause.head, columns, strict=False) if column.type == "control")
    assert isinstance(term, Const | Var)
    return term


def _held_by(clause: Clause, term: Term | None, control: Hashable | None, comparing: Place) -> _Held:
    column = next((at for at, each in enumerate(clause.head) if each == term), None)
    return _Held(clause.predicate, column, term.value if isinstance(term, Const) else control, comparing)
