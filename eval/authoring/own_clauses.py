"""Which clauses are a scheme's own, and which of them its author wrote."""

from collections.abc import Collection, Sequence

from prestart.facts.errors import Place
from prestart.rules import syntax
from prestart.rules.language.library import BUILT_IN, is_supplied
from prestart.rules.program import Clause, Program
from prestart.rules.scheme import Scheme


def own_clauses(program: Program) -> list[Clause]:
    """All but the prelude's, in the order of their files."""
    own = (clause for clause in program.clauses if clause.place.source.name not in BUILT_IN)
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


def idle_clauses(clauses: Sequence[Clause], active: Collection[Clause]) -> list[Clause]:
    """One for each clause of the scheme's own files of which no part is `active`."""
    heads = {clause.place: clause for clause in reversed(clauses) if is_own(clause.place)}
    active_places = {
        clause.place for clause in active if clause.place in heads and clause.predicate == heads[clause.place].predicate
    }
    return [clause for place, clause in reversed(heads.items()) if place not in active_places]
