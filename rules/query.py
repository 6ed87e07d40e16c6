"""A query's text to checked clauses, against one scheme."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from prestart.facts.errors import Place, Source
from prestart.rules import syntax
from prestart.rules.language.check import MAX_CHARACTERS, check_program
from prestart.rules.language.clause_check import ClauseCheck
from prestart.rules.language.parse import parse, parse_goals
from prestart.rules.language.terms import refuse
from prestart.rules.program import Atom, Clause, Predicate, Program, Stratum
from prestart.rules.scheme import Scheme

# No declared name can hold a space.
ANSWER = "the query"
QUERY_SOURCE = "query"
_PIECES = re.compile(r'"(?:[^"\\\n]|\\.)*"|%[^\r\n]*|\?-')


@dataclass(frozen=True)
class Query:
    text: str
    # The query's own clauses, which are given the scheme's results, and the same on top of the scheme's clauses.
    own: Program
    whole: Program
    goal: Clause
    # The named variables, as they first appear. A query with none asks for a yes or a no.
    columns: tuple[str, ...]


def check_query(text: str, scheme: Scheme, given: Iterable[Predicate] = ()) -> Query:
    """Goals joined by commas. Before a `?-` there may be declarations and clauses of the query's own.

    `given` are predicates that the asker supplies, besides the scheme's. A predicate that the query declares hides
    one that the scheme derives, since a saved question is asked of schemes that its author never saw.
    """
    if len(text) > MAX_CHARACTERS:
        refuse(f"the query is longer than {MAX_CHARACTERS:,} characters")
    mark = next((piece for piece in _PIECES.finditer(text) if piece[0] == "?-"), None)
    before, after = (text[: mark.start()], mark.end()) if mark else ("", 0)
    # Blanked and not cut, so that an error gives the line and column as they were typed.
    source = Source(QUERY_SOURCE, re.sub(r"[^\n]", " ", text[:after]) + text[after:])
    if not source.text.strip():
        refuse("the query is empty", help="try verdict(Control, _, Verdict)")
    vocabularies, program = scheme.shape.vocabularies, scheme.program
    preamble = Source(QUERY_SOURCE, before)
    declared = {each.predicate.name for each in parse(preamble).statements if isinstance(each, syntax.Declaration)}
    derived = {name for name, each in program.predicates.items() if each.origin == "clauses"}
    own_names = {name: f"the query's {name}" for name in declared & derived}
    visible = {name: each for name, each in program.predicates.items() if name not in own_names}
    closed = [replace(each, origin="scheme") if name in derived else each for name, each in visible.items()]
    helpers = check_program([preamble], vocabularies, [*given, *closed])
    predicates = {**helpers.predicates, **visible}
    goals = tuple(map(_plain, parse_goals(source)))
    variables = syntax.variables_of(goals)
    _refuse_unquoted(variables, scheme)
    place = Place(source, goals[0].place.start, goals[-1].place.end)
    predicates[ANSWER] = Predicate(ANSWER, (), "clauses")
    head = syntax.Atom(syntax.Symbol(ANSWER, place), (), place)
    goal = _renamed(ClauseCheck(syntax.Clause(head, goals, place), predicates, vocabularies).checked(), own_names)
    strata = (
        *(Stratum(tuple(_renamed(it, own_names) for it in each.clauses), each.recursive) for each in helpers.strata),
        Stratum((goal,), recursive=False),
    )
    for name, own in own_names.items():
        predicates[own], predicates[name] = replace(predicates[name], name=own), program.predicates[name]
    columns = tuple(dict.fromkeys(variable.name for variable in variables if variable.name != "_"))
    whole = Program(predicates, (*program.strata, *strata), program.facts)
    return Query(text, Program(predicates, strata, {}), whole, goal, columns)


def _renamed(clause: Clause, names: Mapping[str, str]) -> Clause:
    body = tuple(
        each._replace(predicate=names.get(each.predicate, each.predicate)) if isinstance(each, Atom) else each
        for each in clause.body
    )
    return replace(clause, predicate=names.get(clause.predicate, clause.predicate), body=body)


def _plain(goal: syntax.Literal) -> syntax.Atom | syntax.Comparison:
    """An answer is the bindings of one clause, and these would make several."""
    if isinstance(goal, syntax.Either) or (
        isinstance(goal, syntax.Comparison)
        and (goal.mood or any(isinstance(side, syntax.Tally) for side in (goal.left, goal.right)))
    ):
        refuse("this cannot be a goal", goal.place, help="put it in a clause before `?-`, and ask for that")
    return goal


def _refuse_unquoted(variables: list[syntax.Variable], scheme: Scheme) -> None:
    """Written as a report prints it, a verdict or a control is a variable, and would match everything."""
    for name, place in variables:
        rest = place.source.text[place.start :]
        if name in scheme.shape.vocabularies["verdict"].values.values():
            refuse(f"`{name}` would be a variable, and match any verdict", place, help=f"write {name.lower()}")
        for control in scheme.file.controls:
            if re.match(rf"{re.escape(control)}(?![\w-])", rest):
                refuse(f"`{control}` would be read as a variable", place, help=f'write "{control}", in double quotes')
