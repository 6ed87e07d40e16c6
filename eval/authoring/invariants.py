"""What an author says must never happen, as clauses for `never` in a scheme's tests/*.dl."""

from dataclasses import dataclass, replace
from pathlib import Path

from prestart.facts.errors import Source
from prestart.facts.files import read_text
from prestart.rules.language.check import check_program
from prestart.rules.load import scheme_folder, shipped_schemes
from prestart.rules.program import Clause, Predicate, Program, Stratum
from prestart.rules.scheme import Scheme

NEVER = "never"
_DECLARATION = Source("invariants", f".decl {NEVER}(why: message)")


@dataclass(frozen=True)
class Invariants:
    # Their own, without the scheme's.
    predicates: dict[str, Predicate]
    strata: tuple[Stratum, ...]

    @property
    def clauses(self) -> list[Clause]:
        return [clause for stratum in self.strata for clause in stratum.clauses if clause.predicate == NEVER]

    def joined_to(self, program: Program) -> Program:
        if not self.strata:
            return program
        return Program(program.predicates | self.predicates, program.strata + self.strata, program.facts)


NO_INVARIANTS = Invariants({}, ())


def load_invariants(folder: Path, scheme: Scheme) -> Invariants:
    """An extension has its base's too."""
    sources = [
        Source(f"{shown_name(each)}/tests/{path.name}", read_text(path))
        for each in (*base_folders(scheme), folder)
        for path in sorted(each.glob("tests/[!.]*.[dD][lL]"))
    ]
    if not sources:
        return NO_INVARIANTS
    # An invariant reads all that the scheme derives, and can add to none of it.
    given = [
        replace(predicate, origin="scheme") if predicate.origin == "clauses" else predicate
        for predicate in scheme.program.predicates.values()
    ]
    program = check_program([_DECLARATION, *sources], scheme.shape.vocabularies, given, may_be_empty=[NEVER])
    own = {name: predicate for name, predicate in program.predicates.items() if predicate.origin == "clauses"}
    return Invariants(own, program.strata)


def base_folders(scheme: Scheme) -> list[Path]:
    return [scheme_folder(scheme.file.extends)] if scheme.file.extends else []


def title_of(invariant: Clause) -> str:
    return f"the invariant at {invariant.place.source.name}:{invariant.place.line}"


def is_shipped(folder: Path) -> bool:
    return folder.name in shipped_schemes() and folder == scheme_folder(folder.name)


def shown_name(folder: Path) -> str:
    return folder.name if is_shipped(folder) else str(folder)
