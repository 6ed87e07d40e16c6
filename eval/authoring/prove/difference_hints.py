"""Hints for one program that is translated twice: a relation can differ only where one that it reads does.

That is so in any case, but the solver would have to find it out one package at a time.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from prestart.eval.authoring.prove.translate import atom_text
from prestart.rules.program import Atom, Clause, Program, Stratum, Var


def split_by_clause(program: Program) -> Program:
    """Every control adds to `gap`, say. Once each clause has a relation of its own, a hint can be about one control."""
    predicates, strata = dict(program.predicates), []
    for stratum in program.strata:
        name = stratum.clauses[0].predicate
        is_plain = not stratum.recursive and not any(clause.extreme for clause in stratum.clauses)
        if not is_plain or len(stratum.clauses) == 1 or _control_column(program, name) is None:
            strata.append(stratum)
            continue
        row = tuple(Var(f"V{column}") for column in range(program.predicates[name].width))
        types = {term.name: column.type for term, column in zip(row, predicates[name].columns, strict=True)}
        gathering = []
        for n, clause in enumerate(stratum.clauses):
            part = f"{name} {n}"
            predicates[part] = replace(predicates[name], name=part)
            strata.append(Stratum((replace(clause, predicate=part),), recursive=False))
            gathering.append(Clause(name, row, (Atom(part, row, clause.place),), types, None, clause.place))
        strata.append(Stratum(tuple(gathering), recursive=False))
    return Program(predicates, tuple(strata), program.facts)


def difference_hints(
    program: Program, word: Callable[[str], int], first: Mapping[str, str], second: Mapping[str, str]
) -> Iterator[str]:
    widths = {f"{name}.id": 1 for name in program.predicates if f"{name}.id" in first}
    widths |= {name: len(each.columns) for name, each in program.predicates.items() if name in first}
    twins = {name: n for n, name in enumerate(widths) if first[name] != second[name]}
    columns = {name: _control_column(program, name) for name in twins if name in program.predicates}
    for name, twin in twins.items():
        one, other = (atom_text(names[name], (f"V{n}" for n in range(widths[name]))) for names in (first, second))
        column = columns.get(name)
        head = f"differs({twin})" if column is None else f"differs({twin},V{column})"
        yield f"{head} :- {one}, not {other}. {head} :- {other}, not {one}."
        if name.endswith(".id"):
            yield f":- {head}, not about(_,{word(name.removesuffix('.id'))})."
    yield "differs(R) :- differs(R,_)."
    # Once the doubts are chosen, the hints settle most questions with no search among the records.
    yield "#heuristic about(D,R) : doubtable(R), doubt(D). [1,true]"

    def causes(clause: Clause, control: object) -> Iterator[str]:
        for atom in clause.atoms:
            column = columns.get(atom.predicate)
            of_one = ",C" if column is not None and atom.terms[column] == control else ""
            keys = (atom.predicate, f"{atom.predicate}.id")
            yield from (f"differs({twins[key]}{of_one})" for key in keys if key in twins)

    for stratum in program.strata:
        own = sorted({clause.predicate for clause in stratum.clauses} & twins.keys())
        for name in own:
            column = None if stratum.recursive else columns[name]
            found = {
                it for each in stratum.clauses for it in causes(each, None if column is None else each.head[column])
            }
            found -= {f"differs({twins[each]})" for each in own}
            effect = f"differs({twins[name]}{'' if column is None else ',C'})"
            yield f":- {effect}{''.join(f', not {cause}' for cause in sorted(found))}."


def _control_column(program: Program, name: str) -> int | None:
    return next((n for n, column in enumerate(program.predicates[name].columns) if column.type == "control"), None)
