"""A scheme as an auditor or its author browses it: its rules, each one's own clauses, and what those rest on."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from prestart.facts.errors import Place
from prestart.rules.language.library import BUILT_IN
from prestart.rules.load import load_scheme, shipped_schemes
from prestart.rules.possible import NOTHING_KNOWN, possible_under, values_of
from prestart.rules.program import RUNNING_TOTAL, TALLIED_ITEM, Atom, Clause, Predicate, Row
from prestart.rules.scheme import Scheme
from prestart.web.views.conditions import ALWAYS, Fact, Group, condition_for, predicates_in
from prestart.web.views.rule_sentences import THIS_RULE, Limit, limits_in, messages_of, said_values, sentence_of

# By what the prelude leaves a scheme to derive.
_HEADINGS = {
    "met": "What satisfies it",
    "finding": "What fails it",
    "gap": "What fails it",
    "unsettled": "What leaves it undetermined",
    "cure": "What it tells people to do",
}
_MOST_MESSAGES = 3
STEPS, SHARED = "Steps on the way", "Shared by every rule"


class WrittenClause(NamedTuple):
    """A clause as its author wrote it, which may be several to the engine."""

    place: Place
    sentence: str
    verdict: str | None
    rests_on: list[Predicate]
    is_the_sites: bool

    @property
    def with_comment(self) -> str:
        above = self.place.source.text[: self.place.start].split("\n")[:-1]
        comment: list[str] = []
        while above and above[-1].startswith(("%", ".decl")):
            comment.insert(0, above.pop())
        return "\n".join([*comment, self.place.text])


class Rulebook:
    def __init__(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self._program = scheme.program
        self._possible = possible_under(scheme.program)
        # When a control is required.
        self.condition = cache(lambda control: condition_for(scheme, "required", (control, None)))

    def by_hazard(self) -> dict[str | None, list[str]]:
        """The controls by hazard. Those that no hazard calls for come first, under None."""
        file = self.scheme.file
        general = [name for name in file.controls if not self.hazards_of(name)]
        return ({None: general} if general else {}) | {hazard: [*own] for hazard, own in file.hazards.items()}

    def hazards_of(self, control: str) -> list[str]:
        return [hazard for hazard, own in self.scheme.file.hazards.items() if control in own]

    @cached_property
    def conditional(self) -> set[str]:
        """The controls that ask for more than a package, or one of their hazards, before they apply."""
        return {
            name
            for name in self.scheme.file.controls
            if self.condition(name) not in (ALWAYS, condition_for(self.scheme, "under", (name, None)))
        }

    def only_when(self, control: str) -> str | None:
        """The control's `only_when`. None where that is the base scheme's, and the site has changed when it applies."""
        said, base = self.scheme.file.controls[control].only_when, self._base
        theirs = base.scheme.file.controls.get(control) if base else None
        if not (base and theirs and theirs.only_when == said):
            return said
        return said if self._condition_and_clauses(control) == base._condition_and_clauses(control) else None

    @cached_property
    def _base(self) -> "Rulebook | None":
        extends = self.scheme.file.extends
        return rulebook_of(load_scheme(extends)) if extends and extends in shipped_schemes() else None

    def _condition_and_clauses(self, control: str) -> tuple[Group | Fact, set[str]]:
        """Its condition, and the text of each clause behind the facts that this leaves to their own pages."""
        names, texts = [*predicates_in(self.condition(control))], set[str]()
        for name in names:
            for clause in self._program.clauses_for.get(name, ()):
                texts.add(clause.place.text)
                names += {it.predicate for it in clause.body if isinstance(it, Atom)}.difference(names)
        return self.condition(control), texts

    def limits(self, control: str) -> list[Limit]:
        """Its rows of the scheme's tables that are in force: one that a site's own has replaced is left out."""
        found = []
        for table in self.scheme.file.tables:
            if self._control_column(table) == 0:
                own = (row for row in self._program.facts.get(table, ()) if row[0] == control)
                found += limits_in(self.scheme, table, [row for row in own if self._possible.is_used(table, row)])
        return sorted(found, key=lambda limit: not limit.is_the_sites)

    def tables(self, control: str) -> dict[str, list[Limit]]:
        """The rows of the tables that name no control, and bear on this one alone."""
        general = (it for it in self.scheme.file.tables if self._control_column(it) is None)
        tables = (it for it in general if self._controls_resting_on(it) == {control})
        return {it: [self._row_said(it, row) for row in self._program.facts.get(it, ())] for it in tables}

    def clauses(self, control: str) -> dict[str, list[WrittenClause]]:
        """By heading, the clauses that can conclude something of this control, given the scheme's tables."""
        own = [clause for clause, controls in self._controls_of.items() if control in controls]
        found: dict[str, list[WrittenClause]] = {heading: [] for heading in (*_HEADINGS.values(), STEPS, SHARED)}
        for clauses in _by_place(own):
            is_general = all(len(self._controls_of[each]) == len(self.scheme.file.controls) for each in clauses)
            heading = _HEADINGS.get(_as_written(clauses).predicate, SHARED if is_general else STEPS)
            found[heading].append(self._written(clauses, control))
        return {heading: written for heading, written in found.items() if written}

    @cached_property
    def predicates(self) -> dict[str, Predicate]:
        """Without those that the checker makes up for a count or a sum."""
        made_up = (RUNNING_TOTAL, TALLIED_ITEM)
        return {name: each for name, each in sorted(self._program.predicates.items()) if not name.startswith(made_up)}

    def saying(self, predicate: Predicate) -> str:
        return sentence_of(predicate, {}) if predicate.saying else ""

    def clauses_for(self, predicate: str) -> list[WrittenClause]:
        return [self._written(clauses) for clauses in _by_place(self._program.clauses_for[predicate])]

    def rows_of(self, predicate: Predicate) -> list[dict[str, str]]:
        return [said_values(self.scheme, predicate, row) for row in self._program.facts.get(predicate.name, ())]

    def readers_of(self, predicate: str) -> list[Predicate]:
        return [
            each
            for name, each in self.predicates.items()
            if any(predicate in self._read_by(clause) for clause in self._program.clauses_for[name])
        ]

    @cached_property
    def _controls_of(self) -> dict[Clause, set[object]]:
        found: dict[Clause, set[object]] = {}
        for clause, rows in self._possible.conclusions.items():
            column = self._control_column(clause.predicate)
            if column is not None and clause.place.source.name not in BUILT_IN and clause.predicate in self.predicates:
                controls: set[object] = {row[column] for row in rows}
                found[clause] = set(self.scheme.file.controls) if None in controls else controls
        return found

    def _controls_resting_on(self, table: str) -> set[object]:
        found: set[object] = set()
        names = [table]
        for name in names:
            for clause in self._clauses_reading.get(name, ()):
                if self._control_column(clause.predicate) is not None:
                    found |= self._controls_of.get(clause, set())
                elif clause.predicate not in names:
                    names.append(clause.predicate)
        return found

    @cached_property
    def _clauses_reading(self) -> dict[str, list[Clause]]:
        found: dict[str, list[Clause]] = {}
        for clause in self._possible.conclusions:
            for atom in clause.atoms:
                found.setdefault(atom.predicate, []).append(clause)
        return found

    def _row_said(self, table: str, row: Row) -> Limit:
        predicate = self.predicates[table]
        sentence = sentence_of(predicate, said_values(self.scheme, predicate, row))
        return Limit(sentence, False, self.scheme.places[table, row].source in self.scheme.site_files)

    def _control_column(self, predicate: str) -> int | None:
        types = [column.type for column in self._program.predicates[predicate].columns]
        return types.index("control") if "control" in types else None

    def _written(self, clauses: list[Clause], control: str | None = None) -> WrittenClause:
        clause = _as_written(clauses)
        predicate = self._program.predicates[clause.predicate]
        wanted = tuple(control if column.type == "control" else None for column in predicate.columns)
        known = frozenset.intersection(*self._possible.cases(clause, wanted) or [NOTHING_KNOWN])
        said = said_values(self.scheme, predicate, values_of(clause.head, known))
        for at, column in enumerate(predicate.columns):
            if column.type == "control" and control:
                said[column.name] = THIS_RULE
            elif column.type == "message" and (messages := messages_of(self.scheme, clause, at, known)):
                said[column.name] = " Or: ".join(messages[:_MOST_MESSAGES]) + " …" * (len(messages) > _MOST_MESSAGES)
        in_a_report = said.get(predicate.columns[-1].name) if clause.predicate in _HEADINGS else None
        sentence = in_a_report or sentence_of(predicate, said)
        verdict = said.get("verdict", "").upper() if in_a_report else None
        read = dict.fromkeys(name for each in clauses for name in self._read_by(each))
        is_the_sites = clause.place.source in self.scheme.site_files
        return WrittenClause(clause.place, sentence, verdict, [self.predicates[name] for name in read], is_the_sites)

    def _read_by(self, clause: Clause) -> list[str]:
        """The predicates that a clause reads, seen through those that the checker makes up."""
        names = [atom.predicate for atom in clause.atoms]
        for name in names:
            if name not in self.predicates:
                more = (atom.predicate for each in self._program.clauses_for[name] for atom in each.atoms)
                names += [each for each in dict.fromkeys(more) if each not in names]
        return [name for name in names if name in self.predicates]


@lru_cache(maxsize=8)
def rulebook_of(scheme: Scheme) -> Rulebook:
    return Rulebook(scheme)


def _by_place(clauses: Iterable[Clause]) -> list[list[Clause]]:
    grouped: dict[Place, list[Clause]] = {}
    for clause in clauses:
        grouped.setdefault(clause.place, []).append(clause)
    return [grouped[place] for place in sorted(grouped, key=lambda place: (place.source.name, place.start))]


def _as_written(clauses: list[Clause]) -> Clause:
    """A comparison of amounts adds a clause for when it cannot be settled, in the same place."""
    return next((each for each in clauses if each.place.text.startswith(each.predicate)), clauses[0])
