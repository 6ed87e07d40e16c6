"""What the prelude ensures of any row, whatever a scheme derives for it. That needs no package, and so no bound."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import clingo

from prestart.eval.authoring.prove.numbers import Numbers
from prestart.eval.authoring.prove.search import Goals
from prestart.eval.authoring.prove.translate import OWN, Rules, exposed, slice_for, translate
from prestart.rules.program import Clause, Const, Program, Stratum, Var
from prestart.rules.scheme import Scheme

_SCHEME_DERIVED = ("required", "met", "finding", "gap", "touches", "unsettled")


def no_row_meets(scheme: Scheme, asked: Mapping[str, int], goals: Goals) -> bool:
    """The goals must be about one row at a time. False settles nothing: no package may give such a row."""
    program, rules = slice_for(_prelude_alone(scheme.program), asked), Rules(Numbers(check_time=lambda: None))
    given = {name for name in program.reads if not program.clauses_for[name]}
    if not all(_keeps_to_one_row(it, program) for it in program.clauses) or given - {*_SCHEME_DERIVED, "outranks"}:
        return False
    verdicts = ";".join(str(rules.word(verdict)) for verdict in _failing_verdicts(scheme)) or "1..0"
    free = {}
    for name in _SCHEME_DERIVED:
        values = [f"({verdicts})" if each.type == "verdict" else "0" for each in program.predicates[name].columns]
        free[name] = rules.define([f"{{ {OWN}({','.join(values)}) }}. % {name}"])
    names = translate(program, free, rules)
    rules.lines += [*exposed("it", asked, program, names), *goals(rules.word), ":- not goal(_,_)."]
    control = clingo.Control(["--warn=none"])
    control.add("\n".join(rules.lines))
    control.ground()
    return bool(control.solve().unsatisfiable)


def _prelude_alone(program: Program) -> Program:
    kept = ([each for each in stratum.clauses if each.predicate not in _SCHEME_DERIVED] for stratum in program.strata)
    strata = (Stratum(tuple(own), old.recursive) for own, old in zip(kept, program.strata, strict=True) if own)
    free = {name: replace(program.predicates[name], origin="package") for name in _SCHEME_DERIVED}
    return Program(program.predicates | free, tuple(strata), program.facts)


def _keeps_to_one_row(clause: Clause, program: Program) -> bool:
    def terms(type_name: str) -> set[object]:
        parts = [(clause.predicate, clause.head), *((atom.predicate, atom.terms) for atom in clause.atoms)]
        pairs = (pair for name, row in parts for pair in zip(program.predicates[name].columns, row, strict=False))
        return {term for column, term in pairs if column.type == type_name}

    return all(len(each) == 1 and isinstance(each.pop(), Var) for each in (terms("control"), terms("text")))


def _failing_verdicts(scheme: Scheme) -> Iterator[str]:
    yield from (verdict.lower() for verdict in scheme.file.precedence[:-1])
    clauses = scheme.program.clauses_for
    if not all(isinstance(clause.head[2], Const) for clause in (*clauses["finding"], *clauses["gap"])):
        yield from scheme.shape.vocabularies["verdict"].values
