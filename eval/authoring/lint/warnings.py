"""Warnings about a scheme that loads, but may not mean what its author thinks."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from prestart.eval.authoring.lint.reachability import Reach
from prestart.facts.errors import Place, Problem
from prestart.rules.language import syntax
from prestart.rules.language.clause_check import GAP
from prestart.rules.library import BUILT_IN, is_supplied
from prestart.rules.program import Clause, Program
from prestart.rules.scheme import Scheme


def own_clauses(program: Program) -> list[Clause]:
    """All but the prelude's, in the order of their files."""
    clauses = (clause for stratum in program.strata for clause in stratum.clauses)
    own = (clause for clause in clauses if clause.place.source.name not in BUILT_IN)
    return sorted(own, key=lambda clause: (clause.place.source.name, clause.place.start))


def is_authored(scheme: Scheme, place: Place) -> bool:
    """Of an extension, only what it adds is its author's to test."""
    return not scheme.site_files or place.source in scheme.site_files


def authored_clauses(scheme: Scheme) -> list[Clause]:
    return [clause for clause in own_clauses(scheme.program) if is_authored(scheme, clause.place)]


def written_clauses(program: Program) -> list[syntax.Clause]:
    return [statement for statement in program.written if isinstance(statement, syntax.Clause)]


def is_own(place: Place) -> bool:
    """A scheme need not use all of what it is given."""
    return not is_supplied(place.source)


def idle_clauses(clauses: Sequence[Clause], busy: Collection[Clause]) -> list[Clause]:
    """One for each clause of the scheme's own files of which no part is `busy`."""
    heads = {clause.place: clause for clause in reversed(clauses) if is_own(clause.place)}
    at_work = {
        clause.place for clause in busy if clause.place in heads and clause.predicate == heads[clause.place].predicate
    }
    return [clause for place, clause in reversed(heads.items()) if place not in at_work]


def lint(scheme: Scheme) -> list[Problem]:
    reach = Reach(scheme)
    written = [clause for clause in written_clauses(scheme.program) if is_own(clause.place)]
    return [
        *_unused(scheme, scheme.program.written),
        *(problem for clause in written for problem in _single_use(clause)),
        *_never_firing(scheme, reach),
        *_one_sided_controls(scheme, reach),
    ]


def _unused(scheme: Scheme, statements: Sequence[syntax.Statement]) -> Iterator[Problem]:
    program = scheme.program
    clauses = [clause for stratum in program.strata for clause in stratum.clauses]
    read = {atom.predicate for clause in clauses for atom in clause.atoms if atom.predicate != clause.predicate}
    for statement in statements:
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


def _never_firing(scheme: Scheme, reach: Reach) -> Iterator[Problem]:
    clauses = own_clauses(scheme.program)
    for clause in idle_clauses(clauses, [clause for clause in clauses if not reach.obstacle(clause)]):
        # A site that changes a number of its base may well leave one of the base's clauses with nothing to do.
        if is_authored(scheme, clause.place) and (places := reach.obstacle(clause)):
            cause = "these cannot both hold" if len(places) > 1 else "no package can get past this"
            yield Problem(f"this clause for `{clause.predicate}` can never fire: {cause}", places)


def _one_sided_controls(scheme: Scheme, reach: Reach) -> Iterator[Problem]:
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
