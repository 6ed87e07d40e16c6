"""The second guard: a fact that could help to clear is doubted when a passage that may be about it tells against it.

What the model made of that passage counts for nothing here. It cannot set one aside, nor excuse it by quoting it.
The more surely a statement is about an item, the less it takes for it to count against the item.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from prestart.extract.model.entry import Entry
from prestart.extract.model.layout import Extent, Statement, Stretch, overlaps, within
from prestart.extract.model.signs import Signs, outside, state_field
from prestart.extract.model.support import scope_words
from prestart.extract.phrases import Match
from prestart.extract.prose.words import field_of

_WORDS_IN_A_BARE_NO, _WORDS_IN_AN_ASIDE = 3, 6


def is_failure(entry: Entry, signs: Signs) -> bool:
    """It says that something is not as it should be."""
    name = state_field(entry.record_type, signs.lexicon.whole)
    return bool(name and entry.fields.get(name) != signs.lexicon.whole[entry.record_type.fields[name].type].clears)


class Contrary:
    def __init__(self, signs: Signs, entries: Sequence[Entry]) -> None:
        self._signs = signs
        self._layout = signs.layout
        self._anchors = {it: it.anchor for it in entries if it.anchor and it.type != signs.lexicon.job_suggests}
        self._homes = {entry: signs.layout.statement(anchor) for entry, anchor in self._anchors.items()}
        self._rows = [entry for entry in self._homes if entry.record_type.shape == "rows"]
        self._mentions = {entry: self._mentions_of(entry) for entry in self._homes}
        self._antecedents = {statement: self._just_before(statement) for statement in signs.layout.statements}

    def check(self) -> None:
        for entry in [entry for entry in self._homes if self._could_help(entry)]:
            for statement in self._layout.statements:
                if words := self._against(entry, statement):
                    word = self._layout.text(min(words, key=lambda word: word.start))
                    entry.fault(f"“{word}” may tell against it", statement.passage)
                elif self._is_unconfirmed_in(entry, statement):
                    entry.fault("the document comes back to it in words that do not confirm it", statement.passage)

    def unaimed(self) -> Iterator[tuple[Statement, Match]]:
        """Statements that take something back, where nothing shows what."""
        for word in self._signs.plain_retractions:
            statement = self._layout.statement(word)
            is_late = any(home.number < statement.number for home in self._homes.values())
            before = self._layout.statements[statement.number - 1]
            is_aimed = self._antecedents[statement] or within(self._layout.references, before)
            if is_late and self._is_bare(statement) and not is_aimed:
                yield statement, word

    def _could_help(self, entry: Entry) -> bool:
        """A failure cannot, and nor can a measurement that was taken again later."""
        time = field_of(entry.record_type, "time")
        if time and field_of(entry.record_type, "number") and not entry.faults:
            retests = [it for it in self._rows if (it.type, it.topics) == (entry.type, entry.topics) and not it.faults]
            return not any(str(retest.fields[time]) > str(entry.fields[time]) for retest in retests)
        return not is_failure(entry, self._signs)

    def _against(self, entry: Entry, statement: Statement) -> list[Match]:
        signs, home = self._signs, self._homes[entry]
        is_named = bool(within(self._mentions[entry], statement))
        if entry.record_type.shape != "rows":
            return self._against_a_bare_value(entry, statement, is_named)
        if statement is home:
            return self._in_its_own(entry)
        is_later = statement.number > home.number
        if is_named and not is_later and field_of(entry.record_type, "name"):
            clauses = map(self._layout.clause, within(self._mentions[entry], statement))
            return within([*signs.negations, *signs.plain_retractions], *clauses)
        if is_named or (is_later and statement in entry.own) or entry in self._antecedents[statement]:
            # "Well, it will be."
            hedges = signs.hedges if self._words_in(statement) <= _WORDS_IN_AN_ASIDE else signs.warnings
            found = [*signs.negations, *signs.retractions, *signs.warnings, *hedges, *self._states(entry)[1]]
            pointing = self._pointing(entry, statement) if is_later else []
            return [*outside(within(found, statement), [*self._explained(entry), *entry.used]), *pointing]
        return self._in_another(entry, statement, is_later)

    def _against_a_bare_value(self, entry: Entry, statement: Statement, is_named: bool) -> list[Match]:
        signs = self._signs
        if statement is self._homes[entry]:
            clause = self._layout.clause(self._anchors[entry])
            # "Tomorrow" is a day here, and the job itself is always still to come.
            doubting = [*signs.negations, *signs.prose("awaited")] if entry.record_type.shape == "one" else []
            return [*within(signs.plain_retractions, statement), *within(doubting, clause)]
        if is_named:
            return within([*signs.negations, *signs.retractions], statement)
        return within(signs.plain_retractions, statement) if entry in self._antecedents[statement] else []

    def _in_its_own(self, entry: Entry) -> list[Match]:
        signs, home = self._signs, self._homes[entry]
        # In "Should anyone collapse, the plan is RP-1" the hedge is not the plan's. A state is held to more.
        has_state = state_field(entry.record_type, signs.lexicon.whole)
        onward = Stretch(home.start if has_state else self._layout.clause(self._anchors[entry]).start, home.end)
        found = [
            *within([*signs.negations, *signs.retractions, *self._states(entry)[1]], home),
            *within(signs.warnings, onward),
            *within(self._postponing(entry), onward),
        ]
        return outside(found, [*self._explained(entry), *entry.used])

    def _postponing(self, entry: Entry) -> list[Match]:
        """Mild hedges, such as "will" and "to be". Often they are about the job, and not about the item."""
        signs, layout, anchor = self._signs, self._layout, self._anchors[entry]
        stated = [word for word in within(signs.says(entry.type), *entry.own) if not signs.leads(signs.hedges, word, 3)]
        if field_of(entry.record_type, "number"):
            # "Found to be 2 ppm".
            is_reported = signs.leads(stated, anchor, reach=6)
            return outside(signs.hedges, signs.leads(signs.guard("reporting"), anchor, reach=0) if is_reported else [])
        if field_of(entry.record_type, "date"):
            # A document that is plainly attached may say what is to be done.
            mild = [] if stated else [layout.share(anchor, layout.references)]
            return [*within(signs.hedges, *mild), *signs.guard("contrast")]
        return signs.hedges

    def _in_another(self, entry: Entry, statement: Statement, is_later: bool) -> list[Match]:
        """A statement that does not name the item, but may mean it by "the valve" or "the second one"."""
        signs, layout = self._signs, self._layout
        subjects = self._subjects[statement]
        own = [word for word, kinds in subjects.get(entry.type, []) if not kinds or kinds & set(entry.topics)]
        pointing = self._pointing(entry, statement) if is_later and (own or not subjects) else []
        if any(self._homes[other] is statement for other in self._rows if other.type == entry.type):
            # Its other words are about that item, which they put in doubt if they tell against it.
            return pointing
        if not own or self._is_replaced_in(entry, statement):
            return pointing
        clauses = [layout.clause(word) for word in own]
        if not is_later:
            return within([*signs.negations, *signs.plain_retractions], *clauses)
        # In a statement of some other record, only the clause that speaks of this one counts.
        reach = clauses if statement in self._homes.values() else [statement]
        found = [*signs.negations, *signs.retractions, *signs.warnings, *self._states(entry)[1]]
        return [*pointing, *within(found, *reach)]

    def _pointing(self, entry: Entry, statement: Statement) -> list[Match]:
        """Code cannot tell which item is meant, so only words that confirm it make "the second one" harmless."""
        confirmed = within(self._states(entry)[0], statement) and not within(self._states(entry)[1], statement)
        is_one_of_several = sum(other.type == entry.type for other in self._rows) > 1 or within(
            self._signs.retractions, statement
        )
        return [] if confirmed or not is_one_of_several else within(self._signs.guard("pointer"), statement)

    def _is_unconfirmed_in(self, entry: Entry, statement: Statement) -> bool:
        """Words that no list holds can still undo an item, so a later mention must say again that all is well."""
        if entry not in self._rows or statement.number <= self._homes[entry].number:
            return False
        if not within(self._mentions[entry], statement):
            return False
        if any(self._homes[other] is statement for other in self._rows if other.type == entry.type):
            return False
        affirming: list[Extent] = [*self._states(entry)[0], *self._signs.says(entry.type), *entry.used]
        return bool(within(self._signs.hedges, statement)) or not within(affirming, statement)

    def _explained(self, entry: Entry) -> list[Extent]:
        """Clauses whose denial the record itself reflects: "but not for the lift", "it shows no expiry"."""
        signs, layout = self._signs, self._layout
        words: list[Match] = []
        for name, field in entry.record_type.fields.items():
            if field.many:
                named = scope_words(signs, field.type, entry.own)
                words += [word for word in named if not set(word.meanings) & set(entry.topics)]
            elif field.type == "date" and name not in entry.fields:
                words += within(signs.guard("date_noun"), *entry.own)
        clauses = [clause for clause in map(layout.clause, words) if not overlaps(clause, self._mentions[entry])]
        denials = [clause for clause in clauses if within([*signs.negations, *signs.prose("wary")], clause)]
        return [*denials, *(word for clause in denials for word in signs.leads(signs.guard("contrast"), clause, 0))]

    def _is_replaced_in(self, entry: Entry, statement: Statement) -> bool:
        """An earlier statement withdraws another of its kind by number, so this one is the successor."""
        signs = self._signs
        has_state = state_field(entry.record_type, signs.lexicon.whole)
        withdraws = within(self._layout.references, statement) and within(signs.prose("awaited"), statement)
        return bool(withdraws) and not has_state and statement.number < self._homes[entry].number

    @cached_property
    def _subjects(self) -> dict[Statement, dict[str, list[tuple[Extent, set[str]]]]]:
        """For each statement and type of row: the words that speak of that type, with any kinds that they name."""
        signs, layout = self._signs, self._layout
        found: dict[Statement, dict[str, list[tuple[Extent, set[str]]]]] = {each: {} for each in layout.statements}
        # The "live" of "permit live 0200-0600".
        periods = [home for entry, home in self._homes.items() if entry.type in signs.lexicon.period]
        of_the_period = within([word for name in signs.lexicon.period for word in signs.says(name)], *periods)
        for name, record_type in signs.shape.records.items():
            if record_type.shape != "rows":
                continue
            is_signed = field_of(record_type, "name")
            # "Line" and "lift" name a kind of point and a signature's scope, but do not make a passage about one.
            by_kind = not is_signed and not state_field(record_type, signs.lexicon.whole)
            cues = outside([*signs.cues(name), *(signs.says(name) if is_signed else [])], of_the_period)
            for statement, subjects in found.items():
                kinds = set(signs.topics(record_type, statement)) if by_kind else set()
                naming = [word for word in signs.kind_words(record_type, statement) if by_kind]
                if words := [*naming, *within(cues, statement)]:
                    subjects[name] = [(word, kinds) for word in words]
        return found

    def _is_bare(self, statement: Statement) -> bool:
        """It names nothing that its words of caution could belong to."""
        is_claimed = any(statement in entry.own for entry in self._rows) or statement in self._homes.values()
        return not (is_claimed or self._subjects[statement] or within(self._layout.references, statement))

    def _just_before(self, statement: Statement) -> list[Entry]:
        """The records that a statement may mean where it opens with "it", takes something back or is a bare "no"."""
        signs, layout = self._signs, self._layout
        is_short = self._words_in(statement) <= _WORDS_IN_A_BARE_NO
        takes_back = [*signs.plain_retractions, *outside(signs.prose("change"), signs.guard("loose"))]
        # "Safety pulled it."
        takes_back += [
            word
            for it in within(signs.prose("thing", "things"), statement)
            for word in signs.leads(signs.retractions, it, 0)
        ]
        pronouns = signs.opening_pronouns(statement)
        is_retraction = bool(within(takes_back, statement)) and self._is_bare(statement)
        if statement in self._homes.values() or not (
            pronouns or is_retraction or (is_short and within(signs.negations, statement))
        ):
            return []
        earlier = [home.number for home in self._homes.values() if home.number < statement.number]
        latest = max(earlier, default=statement.number)
        # A pronoun reaches back only over statements that stay on the subject.
        between = layout.statements[latest + 1 : statement.number]
        changed = [it for it in between if not signs.opening_pronouns(it) and self._words_in(it) > _WORDS_IN_AN_ASIDE]
        if within(layout.references, *between) or changed:
            return []
        found = [entry for entry, home in self._homes.items() if home.number == latest]
        return [it for it in found if pronouns != ["person"] or self._is_a_person(it)]

    def _is_a_person(self, entry: Entry) -> bool:
        return bool(field_of(entry.record_type, "name") or set(entry.topics) & self._signs.lexicon.known_by_name)

    def _words_in(self, statement: Statement) -> int:
        return self._layout.words_between(statement.start, statement.end)

    def _states(self, entry: Entry) -> tuple[list[Match], list[Match]]:
        name = state_field(entry.record_type, self._signs.lexicon.whole)
        topic = next(iter(entry.topics), None)
        return self._signs.states(entry.record_type.fields[name].type, topic) if name else ([], [])

    def _mentions_of(self, entry: Entry) -> list[Stretch]:
        """Every place that names it. A person is also named by first name or surname alone."""
        layout = self._layout
        written = layout.text(self._anchors[entry])
        if field_of(entry.record_type, "name"):
            titles = self._signs.book.roles("padding")
            parts = [part for part in written.split() if len(part.strip(".")) > 2 and not titles.find(part)]
            found = [place for part in parts for place in layout.occurrences(part)]
            return [place for place in found if layout.text(place)[0].isupper()]
        return layout.occurrences(written) if field_of(entry.record_type, "reference") else []
