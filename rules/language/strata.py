"""Orders clauses so that each predicate is complete before anything negates it, and refuses endless recursion."""

from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter

from prestart.facts.errors import Problem, ProblemsFound
from prestart.rules.program import RUNNING_TOTAL, Clause, Stratum, Template, Var


def stratify(clauses: Sequence[Clause]) -> tuple[Stratum, ...]:
    uses: dict[str, set[str]] = {clause.predicate: set() for clause in clauses}
    for clause in clauses:
        uses[clause.predicate] |= {atom.predicate for atom in clause.atoms if atom.predicate in uses}
    reaches = {name: _reachable(name, uses) for name in uses}
    # Predicates that reach each other share a stratum, known by its first name.
    leader = {name: min({name, *(other for other in reaches[name] if name in reaches[other])}) for name in uses}
    graph: TopologicalSorter[str] = TopologicalSorter()
    for name in sorted(uses):
        graph.add(leader[name], *sorted({leader[used] for used in uses[name]} - {leader[name]}))
    members: dict[str, list[Clause]] = {name: [] for name in graph.static_order()}
    for clause in clauses:
        members[leader[clause.predicate]].append(clause)
    strata = tuple(Stratum(tuple(own), name in reaches[name]) for name, own in members.items())
    if problems := [problem for stratum in strata if stratum.recursive for problem in _unsound(stratum)]:
        raise ProblemsFound(*problems)
    return strata


def _reachable(start: str, uses: dict[str, set[str]]) -> set[str]:
    seen: set[str] = set()
    frontier = uses[start]
    while frontier:
        seen |= frontier
        frontier = set[str]().union(*map(uses.__getitem__, frontier)) - seen
    return seen


def _unsound(stratum: Stratum) -> Iterator[Problem]:
    cycle = stratum.derives
    links = [atom for clause in stratum.clauses for atom in clause.atoms if atom.predicate in cycle]
    if negated := [atom for atom in links if atom.negated]:
        message = f"`{negated[0].predicate}` depends on its own negation, so it has no settled meaning"
        yield Problem(message, [atom.place for atom in links], "derive the negated part without this cycle")
        return
    totals = [clause for clause in stratum.clauses if clause.predicate.startswith(RUNNING_TOTAL)]
    if totals and len(cycle) > 1:
        yield Problem("this counts or adds up its own result", [totals[0].place], "derive its items without this cycle")
        return
    for clause in stratum.clauses:
        if not any(atom.predicate in cycle for atom in clause.atoms):
            continue
        stored = {term for atom in clause.atoms if not atom.negated for term in atom.terms}
        invents = any(
            term.variables if isinstance(term, Template) else isinstance(term, Var) and term not in stored
            for term in clause.head
        )
        if (invents and not clause.predicate.startswith(RUNNING_TOTAL)) or clause.extreme:
            message = f"`{clause.predicate}` computes new values from itself, so it need not end"
            yield Problem(message, [clause.place], "do the computing in a clause that is outside the recursion")
