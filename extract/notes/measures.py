"""Proposals of rows that hold a figure with its unit."""

import re
from contextlib import suppress

from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.sentence import Sentence, gap
from prestart.extract.notes.words import english, values_in
from prestart.extract.phrases import Match, blanked, words_of
from prestart.extract.values.quantities import Figure, find_figures
from prestart.facts.shape import RecordType
from prestart.facts.values import Value
from prestart.facts.words import UNCLEAR

_TO_A_BARE_FIGURE = re.compile(r"[ :=,]*(?:(?:was|is|at|of|read) )?")
_TO_ITS_TOPIC = re.compile(r" ?(?:of |for |on )?(?:the )?")


def propose_measures(note: Note, name: str) -> None:
    record = note.records[name]
    number = next(each for each, field in record.fields.items() if field.unit)
    for sentence in note.sentences:
        topics = _topics(note, sentence, record)
        previous_end = 0
        for figure in find_figures(blanked(sentence.words, topics)):
            fields, end = _measure(note, sentence, record, number, figure, [m for m in topics if m.end > previous_end])
            if not fields:
                continue
            lead = sentence.words[max(previous_end, sentence.clause(figure.start).start) : figure.start]
            previous_end = end
            if english("limit").find(lead) or sentence.text.endswith("?"):
                continue
            with suppress(ValueError):
                fields[number] = figure.number()
            if figure.bound and (bound := record.fields[number].bound):
                fields[bound] = figure.bound
            earlier = [clock for clock in sentence.clocks if clock.start < figure.start]
            place = Match((), figure.start, end)
            follows = any(0 <= clock.start - end <= len(", taken at ") for clock in sentence.clocks)
            stretch = range(earlier[-1].start, figure.start) if earlier and not follows else None
            if (timed := field_of(record, "time")) and (moment := note.time_of(sentence, place, stretch)):
                fields[timed] = moment
            note.complete(sentence.propose(name, **fields), range(len(sentence.text)))
        if previous_end:
            note.use_words(sentence, topics)


def _topics(note: Note, sentence: Sentence, record: RecordType) -> list[Match]:
    """Each match means a field and its value. A field that is found within the topic gives the topic too."""
    names = [name for name, field in record.fields.items() if record.topic in (name, field.within)]
    found = [
        Match((name, match.meanings[0]), match.start, match.end)
        for name in names
        for match in values_in(sentence.words, note.lexicon, record.fields[name].type)
    ]
    return sorted(found, key=lambda match: match.start)


def _as_before(note: Note, record: RecordType, number: str, unit: str) -> dict[str, Value]:
    """A figure with only a unit is of what was last measured in it, and may be its correction."""
    unit_field = record.fields[number].unit or ""
    earlier = [item.fields for sentence in note.sentences for item in sentence.proposals]
    last = next((fields for fields in reversed(earlier) if fields.get(unit_field) == unit), {})
    return {name: value for name, value in last.items() if name not in (number, record.fields[number].bound)}


def _measure(
    note: Note, sentence: Sentence, record: RecordType, number: str, figure: Figure, topics: list[Match]
) -> tuple[dict[str, Value], int]:
    """The figure's topic and unit, and where they end. A figure with no topic measures something else."""
    text, unit_field = sentence.words, record.fields[number].unit or ""
    units = note.lexicon.values(record.fields[unit_field].type)
    phrase = text[: figure.end] + re.split("[,;]", text[figure.end :], maxsplit=1)[0]
    unit = next((match for match in units.find(phrase) if 0 <= match.start - figure.end <= 1), None)
    end = unit.end if unit else figure.end
    before = [match for match in topics if match.end <= figure.start]
    inside = [match for match in topics if figure.end <= match.start < end]
    after = [match for match in topics if match.start >= end and _TO_ITS_TOPIC.fullmatch(text, end, match.start)]
    chosen = inside or before[-1:] or after
    if unit and not chosen:
        return _as_before(note, record, number, unit.meanings[0]), end
    if not chosen or not (unit or (before and _TO_A_BARE_FIGURE.fullmatch(text, before[-1].end, figure.start))):
        return {}, end
    fields: dict[str, Value] = {}
    for match in [*(each for each in before if gap(each, chosen[0]) <= 2 and not inside), chosen[0]]:
        fields[match.meanings[0]] = match.meanings[1]
    for name in list(fields):
        if name in note.lexicon.implied:
            fields[record.topic or ""] = note.lexicon.implied[name]
    if unit:
        written = text[unit.start : unit.end]
        # In "LEL 0%", the topic is part of the unit.
        whole = units.exactly(words_of(f"{written} {text[chosen[0].start : chosen[0].end]}")) or unit.meanings
        fields[unit_field] = written if UNCLEAR in whole else whole[0]
    return fields, max(end, chosen[0].end)
