"""Warnings about a scheme that loads, but may not mean what its author thinks."""

from collections import Counter
from collections.abc import Iterator

from prestart.eval.authoring.lint.reachability import Reachability
from prestart.eval.authoring.own_clauses import idle_clauses, is_authored, is_own, own_clauses, written_clauses
from prestart.facts.errors import Place, Problem
from prestart.rules import syntax
from prestart.rules.language.clause_check import GAP
from prestart.rules.scheme import Scheme


def lint(scheme: Scheme) -> list[Problem]:
    reach = Reachability(scheme)
    written = [clause for clause in written_clauses(scheme.program) if is_own(clause.place)]
    return [
        *_unused(scheme),
        *(problem for clause in written for problem in _single_use(clause)),
        *_never_firing(scheme, reach),
        *_one_sided_controls(scheme, reach),
    ]


def _unused(scheme: Scheme) -> Iterator[Problem]:
    program = scheme.program
    read = {atom.predicate for clause in program.clauses for atom in clause.atoms if atom.predicate != clause.predicate}
    for statement in program.written:
        if isinstance(statement, syntax.Declaration) and statement.predicate.name not in read:
            name, place = statement.predicate
            if is_own(place):
                yield Problem(f"no clause reads `{name}`, so it decides nothing", [place], "use it, or remove it")
    for name in scheme.file.tables:
        if name not in read:
            places = [scheme.places[name, row] for row in program.facts[name][:1]]
            yield Problem(f"no clause reads the table `{name}`, so it decides nothing", places, "use it, or remove it")


def _single_use(clause: syntax.Clause) -> Iterator[Problem]:
    variables = syntax.variables_of([clause.head, *clause.body])
    uses = Counter(variable.name for variable in variables)
    for argument in clause.head.arguments:
        if isinstance(argument.value, syntax.String):
            uses.update(GAP.findall(argument.value.text))
    for name, place in variables:
        if uses[name] == 1 and not name.startswith("_"):
            hint = "if it is a misspelling, a join is missing; if any value will do, write `_`"
            yield Problem(f"`{name}` is used only once", [place], hint)


def _never_firing(scheme: Scheme, reach: Reachability) -> Iterator[Problem]:
    clauses = own_clauses(scheme.program)
    for clause in idle_clauses(clauses, [clause for clause in clauses if not reach.obstacle(clause)]):
        # A site that changes a number of its base may well leave one of the base's clauses with nothing to do.
        if is_authored(scheme, clause.place) and (places := reach.obstacle(clause)):
            cause = "these cannot both hold" if len(places) > 1 else "no package can get past this"
            yield Problem(f"this clause for `{clause.predicate}` can never fire: {cause}", places)


def _one_sided_controls(scheme: Scheme, reach: Reachability) -> Iterator[Problem]:
    for name, control in scheme.file.controls.items():
        places: list[Place] = [scheme.places["rule_text", (name, control.text)]]
        if not reach.may_name("required", name):
            yield Problem(f"nothing requires {name}, so it is never checked", places, "list it under a hazard")
            continue
        if not reach.may_name("met", name):
            hint = "give it a row of a table that the clauses read, or write a clause for `met`"
            yield Problem(f"nothing can satisfy {name}, so it holds every package that needs it", places, hint)
        if not reach.may_name("finding", name) and not reach.may_name("gap", name):
            hint = "write a clause for `finding` or `gap`"
            yield Problem(f"nothing can fail {name}, so no evidence ever counts against it", places, hint)
