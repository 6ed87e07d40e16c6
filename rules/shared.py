"""A desk is decided in two passes, so what a permit tells its neighbours must not depend on what they tell it."""

from prestart.rules.language.terms import refuse
from prestart.rules.program import Program
from prestart.rules.scheme import SchemeFile
from prestart.rules.signature import OF_THOSE_NAMED, WHEREABOUTS


def shared_predicates(file: SchemeFile) -> list[str]:
    """All that the first pass derives for each permit. Empty if the scheme does not look at other permits."""
    return [*(predicate.name for predicate in WHEREABOUTS), *file.shared] if file.shared else []


def told_predicates(file: SchemeFile) -> list[str]:
    """All that a permit is given of another, each with that permit first."""
    of_named = (predicate.name for predicate in OF_THOSE_NAMED if file.depends)
    return ["other_unread", *(f"other_{name}" for name in shared_predicates(file)), *of_named] if file.shared else []


def check_first_pass(file: SchemeFile, program: Program) -> None:
    shared = shared_predicates(file)
    if shared and not program.clauses_for["occupies"]:
        hint = "write a clause such as `occupies(Place) :- desk_place(Place).`"
        refuse("no clause derives `occupies`, so no permit would ever meet another", help=hint)
    of_others = {"others_examined", *told_predicates(file)}
    waiting, seen = [(name, name) for name in shared], set(shared)
    while waiting:
        name, needed_by = waiting.pop()
        for atom in (atom for clause in program.clauses_for[name] for atom in clause.atoms):
            if atom.predicate in of_others:
                hint = "derive it from this permit and the registers alone"
                refuse(f"`{needed_by}` is shared, so it cannot rest on `{atom.predicate}`", atom.place, help=hint)
            if atom.predicate not in seen:
                seen.add(atom.predicate)
                waiting.append((atom.predicate, needed_by))
