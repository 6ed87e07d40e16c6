"""The third guard: all that code finds in the note must be accounted for, so that what a model drops is noticed."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from prestart.extract.model.contrary import is_failure
from prestart.extract.model.entry import Entry
from prestart.extract.model.layout import Extent, Statement, Stretch, overlaps, within
from prestart.extract.model.scope import scope_words
from prestart.extract.model.signs import outside, state_field, unless_in_longer
from prestart.extract.model.support import Support
from prestart.extract.phrases import Match
from prestart.extract.prose.literals import Piece
from prestart.extract.prose.moments import DAY, at, times_of
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.words import field_of
from prestart.facts.words import UNCLEAR

_PART_OF_A_DATE = re.compile(r"(?<=on )\d\d?/\d\d?\b")


class Omission(NamedTuple):
    passage: Passage
    what: str
    record: str | None
    topics: Iterable[str] = ()


class Accounting:
    def __init__(self, support: Support) -> None:
        self._support = support
        self._signs = support.signs
        self._layout = support.signs.layout
        self._records = support.signs.shape.records
        self._entries = [entry for entry in support.entries if entry.type != self._signs.lexicon.job_suggests]
        self._rows = [entry for entry in self._entries if entry.record_type.shape == "rows"]
        self._used = [piece for entry in self._entries for piece in entry.used]

    def omissions(self) -> Iterator[Omission]:
        yield from self._references()
        yield from self._clocks()
        yield from self._stray_figures()
        for name, record_type in self._records.items():
            if name == self._signs.lexicon.job_suggests:
                continue
            if record_type.shape == "list":
                yield from self._listed_words(name)
            elif record_type.shape == "one":
                yield from self._period_cues(name) if name in self._signs.lexicon.period else self._status_cues(name)
            else:
                yield from self._figures(name)
                yield from self._signatures(name)
                yield from self._unnumbered(name)
                yield from self._failing_states(name)
                yield from self._last_days(name)

    def _homes(self, entries: Iterable[Entry]) -> list[Statement]:
        return [self._layout.statement(entry.anchor) for entry in entries if entry.anchor]

    def _of(self, record: str) -> list[Entry]:
        return [entry for entry in self._entries if entry.type == record]

    def _references(self) -> Iterator[Omission]:
        layout = self._layout
        named = [entry for entry in self._entries if field_of(entry.record_type, "reference", "name")]
        known = [place for entry in named if entry.anchor for place in layout.occurrences(layout.text(entry.anchor))]
        for reference in layout.references:
            if overlaps(reference, known):
                continue
            statement = layout.statement(reference)
            mentions = [each for each in layout.references if each.text == reference.text]
            suspects: dict[str, list[str]] = {}
            for record, kinds in (suspect for mention in mentions for suspect in self._suspects(mention)):
                suspects[record] = [*suspects.get(record, []), *kinds]
            if self._is_absent(mentions[-1], suspects) or (not suspects and not self._is_among_evidence(mentions[0])):
                continue
            for record, topics in suspects.items() or [(name, []) for name in self._referenced_rows()]:
                yield Omission(statement.passage, reference.text, record, topics)

    def _referenced_rows(self) -> list[str]:
        return [name for name, it in self._records.items() if it.shape == "rows" and field_of(it, "reference")]

    def _suspects(self, reference: Piece) -> Iterator[tuple[str, list[str]]]:
        """The types of record that a reference could be, with the kinds."""
        signs, layout = self._signs, self._layout
        statement, share = layout.statement(reference), layout.share(reference, layout.references)
        series = _series(reference.text)
        # A second number in the permit's own series may be the real one.
        for entry in self._entries:
            is_numbered = entry.record_type.shape == "one" and field_of(entry.record_type, "reference")
            if (
                is_numbered
                and entry.anchor
                and _series(layout.text(entry.anchor)) == series
                and reference.start > entry.anchor.start
            ):
                yield entry.type, []
        for name in self._referenced_rows():
            record_type = self._records[name]
            kin = [it for it in self._of(name) if it.anchor and _series(layout.text(it.anchor)) == series]
            if state := state_field(record_type, signs.lexicon.whole):
                # "Requested" is a state of a point, but the plan that is requested is no point.
                is_paper = any(signs.topics(self._records[it], share) for it in self._referenced_rows() if it != name)
                failing = [] if is_paper else signs.states(record_type.fields[state].type)[1]
                words = [*signs.cues(name), *signs.says(name), *failing]
                if kin or within(words, layout.clause(reference)) or statement in self._homes(self._of(name)):
                    yield name, [topic for entry in kin for topic in entry.topics]
            else:
                # Before any evidence is given, a loose word such as "sparks" makes no document of a pump's tag.
                topics = signs.topics(record_type, share)
                paper_words = within([*signs.says(name), *layout.find(signs.book.parts(name))], share)
                if (
                    kin
                    or within([*signs.cues(name), *signs.says(name)], share)
                    or (topics and (paper_words or self._is_among_evidence(reference)))
                ):
                    yield name, topics

    def _is_absent(self, reference: Piece, suspects: dict[str, list[str]]) -> bool:
        """Code, too, reads that the document is requested or withdrawn. A point is listed whatever its state."""
        signs, layout = self._signs, self._layout
        if not suspects or any(state_field(self._records[name], signs.lexicon.whole) for name in suspects):
            return False
        last = layout.statement(reference)
        reach: list[Extent] = [Stretch(layout.clause(reference).start, last.end)]
        for following in layout.statements[last.number + 1 : last.number + 2]:
            reach += [] if within(layout.references, following) else [following]
        is_alone = len({layout.text(each) for each in within(layout.references, last)}) == 1
        # In "they will be leaning over, so plan FP-3 is in" the words come too early to be the document's.
        early = [
            word
            for word in signs.prose("awaited")
            if word.end <= reference.start and not signs.leads([word], reference, 8)
        ]
        awaited = outside(within(signs.prose("awaited"), *reach), early)
        return is_alone and any(not signs.is_denied(word) for word in awaited)

    def _is_among_evidence(self, reference: Piece) -> bool:
        """The tag of what the job is on comes with the permit and its hazards, before any evidence does."""
        number = self._layout.statement(reference).number
        opening = self._homes(entry for entry in self._entries if entry not in self._rows)
        is_after_opening = bool(opening) and all(home.number < number for home in opening)
        return is_after_opening or any(home.number <= number for home in self._homes(self._rows))

    def _clocks(self) -> Iterator[Omission]:
        """A second time beside a timed item may be its real one, unless it is just the stated start."""
        layout = self._layout
        for entry in self._entries:
            clocks = [piece for piece in entry.used if piece.clock]
            statements = [layout.statement(clock) for clock in clocks]
            for clock in within(layout.clocks, *statements):
                users = {it.type for it in self._entries if clock in it.used}
                if (not users and not self._is_the_start(clock)) or (len(users) > 1 and clock in clocks):
                    yield Omission(
                        layout.statement(clock).passage, f"the time “{clock.text}”", entry.type, entry.topics
                    )

    def _stray_figures(self) -> Iterator[Omission]:
        """A bare figure beside a measurement or a time, as in "and 7 at the bottom" or "16:00 on 10/3"."""
        layout, signs = self._layout, self._signs
        measured = [measure.figure for name in self._records for measure in self._support.measures(name)]
        for entry in self._entries:
            timed = [layout.statement(piece) for piece in entry.used if piece.clock]
            for statement in timed:
                if partial := _PART_OF_A_DATE.search(layout.wording, statement.start, statement.end):
                    yield Omission(statement.passage, f"“{partial[0]}”", entry.type, entry.topics)
            if entry.anchor and field_of(entry.record_type, "number"):
                onward = Stretch(entry.anchor.end, layout.statement(entry.anchor).end)
                for figure in within(layout.figures, onward):
                    is_bare = signs.leads(signs.prose("and", "joiner", "until"), figure, reach=0)
                    if is_bare and figure not in measured:
                        yield Omission(
                            layout.statement(figure).passage, f"the figure {figure.text}", entry.type, entry.topics
                        )

    def _unnumbered(self, record: str) -> Iterator[Omission]:
        """A point or a document that is said to be in place, with no reference to give it away."""
        signs, layout, record_type = self._signs, self._layout, self._records[record]
        if not field_of(record_type, "reference"):
            return
        quoted = [*(statement for entry in self._rows for statement in entry.own), *self._homes(self._entries)]
        claimed = {topic for entry in self._of(record) for topic in entry.topics}
        has_state = state_field(record_type, signs.lexicon.whole)
        for word in signs.says(record):
            statement = layout.statement(word)
            if statement in quoted or within([*layout.references, *signs.negations], statement):
                continue
            if (
                has_state
                and overlaps(word, signs.cues(record))
                and not within(signs.prose("things", "thing"), statement)
            ):
                yield Omission(statement.passage, f"“{layout.text(word)}”", record)
            elif not has_state and (kinds := set(signs.topics(record_type, statement)) - claimed):
                yield Omission(statement.passage, f"“{layout.text(word)}”", record, kinds)

    def _is_the_start(self, clock: Piece) -> bool:
        with suppress(ValueError):
            start = self._layout.note.moments.start
            return start in [at(start.date(), meaning % DAY) for meaning in times_of(clock)]
        return False

    def _figures(self, record: str) -> Iterator[Omission]:
        signs = self._signs
        for measure in self._support.measures(record):
            statement = self._layout.statement(measure.figure)
            if measure.figure in self._used or measure.is_printed:
                continue
            # "The tank is 40% full" is no test, though "%" is a unit of one.
            is_share = not measure.topics and self._layout.said[measure.figure.end :].lstrip().startswith("%")
            cues = [
                word
                for word in within(signs.cues(record), statement)
                if word.start > measure.figure.end + 1 or word.start < measure.figure.start
            ]
            if not is_share or cues or statement in self._homes(self._of(record)):
                yield Omission(statement.passage, f"the figure {measure.figure.text}", record, measure.topics)

    def _signatures(self, record: str) -> Iterator[Omission]:
        if not field_of(self._records[record], "name"):
            return
        signs = self._signs
        quoted = [statement for entry in self._of(record) for statement in entry.own]
        cautions = [*signs.negations, *signs.retractions, *signs.hedges]
        for word in signs.says(record):
            statement = self._layout.statement(word)
            nearby = self._layout.statements[statement.number : statement.number + 2]
            is_given = within(self._layout.clocks, statement) or statement.passage.stamp is not None
            if statement not in quoted and is_given and not within(cautions, *nearby):
                yield Omission(statement.passage, f"“{self._layout.text(word)}”", record)

    def _failing_states(self, record: str) -> Iterator[Omission]:
        """A point that is said to be open must be in the reading as open, even where it has no tag."""
        signs, record_type = self._signs, self._records[record]
        if (state := state_field(record_type, signs.lexicon.whole)) is None:
            return
        quoted = [statement for entry in self._of(record) for statement in entry.own]
        periods = self._homes(entry for entry in self._entries if entry.record_type.shape != "rows")
        failing = unless_in_longer(signs.states(record_type.fields[state].type)[1], signs.titles)
        for word in failing:
            statement = self._layout.statement(word)
            # "The fan is running" is no point, and "the valve is running" may be.
            is_plain = [
                it for it in within([*signs.cues(record), *signs.nouns(record)], statement) if not overlaps(it, [word])
            ]
            if is_plain and statement not in (*quoted, *periods) and self._follows_evidence(statement):
                yield Omission(statement.passage, f"“{self._layout.text(word)}”", record)

    def _follows_evidence(self, statement: Statement) -> bool:
        return any(home.number < statement.number for home in self._homes(self._rows))

    def _last_days(self, record: str) -> Iterator[Omission]:
        signs, layout = self._signs, self._layout
        if not field_of(self._records[record], "date"):
            return
        timed = self._homes(entry for entry in self._entries if entry.type in signs.lexicon.period)
        for day in layout.days:
            statement = layout.statement(day)
            if day in self._used or statement in timed or within(layout.references, statement):
                continue
            if (
                day.day
                and self._follows_evidence(statement)
                and not layout.note.moments.is_own_day(day, statement.passage)
            ):
                yield Omission(
                    statement.passage, f"“{day.text}”", record, signs.topics(self._records[record], statement)
                )

    def _period_cues(self, record: str) -> Iterator[Omission]:
        """Another period, or words such as "cut short" beside a time or the permit."""
        signs, layout = self._signs, self._layout
        quoted = [statement.passage for entry in self._of(record) for statement in entry.own]
        yield from self._other_days(record)
        for claim in layout.note.claims_of(record):
            if claim.fields and claim.passages[0] not in quoted:
                yield Omission(claim.passages[0], f"what may be the {self._records[record].called}", record)
        homes = self._homes(it for it in self._entries if it.type in signs.lexicon.period or it in self._rows)
        timing: list[Extent] = [*self._permit_words(signs.says), *layout.clocks]
        for word in signs.cues(record):
            if (statement := layout.statement(word)) not in homes and within(timing, statement):
                yield Omission(statement.passage, f"“{layout.text(word)}”", record)

    def _other_days(self, record: str) -> Iterator[Omission]:
        """As in "The permit is for tomorrow. It runs from 08:00"."""
        layout = self._layout
        period = [entry for entry in self._entries if entry.type in self._signs.lexicon.period]
        ends = {value.date() for entry in period for value in entry.fields.values() if isinstance(value, datetime)}
        naming = [layout.statement(word) for word in self._permit_words(self._signs.says)]
        for day in within(layout.days, *naming) if self._of(record) else []:
            statement = layout.statement(day)
            with suppress(ValueError):
                if (
                    statement not in self._homes([*period, *self._rows])
                    and day not in self._used
                    and layout.note.moments.day(day, statement.passage) not in ends
                ):
                    yield Omission(statement.passage, f"“{day.text}”", record)

    def _status_cues(self, record: str) -> Iterator[Omission]:
        """Such as "suspended" and "nobody is to start", where the reading shows nothing of it."""
        signs, layout, record_type = self._signs, self._layout, self._records[record]
        state = state_field(record_type, signs.lexicon.whole)
        if state is None or any(is_failure(entry, signs) for entry in self._of(record)):
            return
        failing = signs.states(record_type.fields[state].type)[1]
        # "Draft permit", "they have pulled the permit".
        against = [*failing, *signs.retractions]
        permit = self._permit_words(signs.says)
        found = [word for it in permit for word in within(signs.leads(against, it, reach=1), layout.clause(it))]
        signed = self._homes(entry for entry in self._rows if field_of(entry.record_type, "name"))
        for word in signs.cues(record):
            statement = layout.statement(word)
            is_of_the_job = within(self._permit_words(signs.nouns), statement)
            # What stopped the job before someone signed for it is history, and "the job is" opens many a note.
            is_history = any(statement.number < home.number for home in signed) and not is_of_the_job
            homes = self._homes(it for it in self._entries if it.record_type.shape != "list")
            is_news = any(it.number < statement.number for it in homes) and statement not in self._homes(self._entries)
            is_denial = is_of_the_job and within([*against, *signs.negations], layout.clause(word))
            if overlaps(word, failing) or is_denial or (is_news and not is_history):
                found.append(word)
        yield from (Omission(layout.statement(word).passage, f"“{layout.text(word)}”", record) for word in found)

    def _permit_words(self, words_for: Callable[[str], list[Match]]) -> list[Extent]:
        """The permit's number, and the words for the permit in one of the lexicon's lists."""
        layout = self._layout
        numbered = [name for name, it in self._records.items() if it.shape == "one" and field_of(it, "reference")]
        numbers = [layout.text(entry.anchor) for name in numbered for entry in self._of(name) if entry.anchor]
        return [
            *(word for name in numbered for word in words_for(name)),
            *(place for number in numbers for place in layout.occurrences(number)),
        ]

    def _listed_words(self, record: str) -> Iterator[Omission]:
        """A word for a hazard that is not declared, unless it is ruled out or only describes an item or the job."""
        signs, layout = self._signs, self._layout
        record_type = self._records[record]
        vocabulary = record_type.fields[record_type.sole_field].type
        entries = self._of(record)
        claimed = {topic for entry in entries for topic in entry.topics}
        declaring = [
            *self._homes(entries),
            *map(layout.statement, signs.guard("declaring")),
            *self._support.homes("one"),
        ]
        closed = self._support.closed_lists(record)
        scoped = self._homes(entry for entry in self._rows if field_of(entry.record_type, "name"))
        described = [statement for entry in self._rows for statement in entry.own if statement not in scoped]
        # "Enclosed" and "spark" have commoner meanings, so they count only where hazards are being listed.
        others = [*(word for word in signs.titles if word not in signs.values(vocabulary)), *signs.role("in_place")]
        plain = outside(signs.values(vocabulary), others)
        words = scope_words(signs, vocabulary, layout.statements)
        for word in unless_in_longer(words, [*others, *words]):
            statement = layout.statement(word)
            if claimed & set(word.meanings) or self._is_ruled_out(word):
                continue
            if statement in declaring:
                matters = statement not in described or word in plain
            else:
                matters = word in plain and word.meanings != (UNCLEAR,) and statement not in described
            if matters and not any(statement.number < home.number for home in closed):
                yield Omission(statement.passage, f"“{layout.text(word)}”", record, set(word.meanings) - {UNCLEAR})

    def _is_ruled_out(self, word: Extent) -> bool:
        """As in "no hot work", or where it is asked about and the next statement denies it."""
        signs, statement = self._signs, self._layout.statement(word)
        answer = self._layout.statements[statement.number + 1 : statement.number + 2]
        if within(signs.guard("asking"), statement) and within(signs.negations, *answer):
            return True
        return signs.is_denied(word) and bool(signs.leads(signs.negations, word, reach=8))


def _series(reference: str) -> str:
    """HV-12 and HV-15 are of one series."""
    return re.sub(r"\d+[A-Z]?$", "", reference.upper())
