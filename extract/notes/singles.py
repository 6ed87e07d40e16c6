"""Proposals of what a package has one of: its number, its period and its state."""

import re
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from prestart.extract.notes.note import Note
from prestart.extract.notes.sentence import Sentence, gap
from prestart.extract.notes.spoken import SpokenClock
from prestart.extract.notes.words import english
from prestart.extract.phrases import Match, PhraseTable

_DASH = re.compile(r"(?: \w+)? ?[-–] ?| and ")
# In characters.
_LONGEST_JOINT, _FURTHEST_NOUN, _NEXT_TO = 60, 25, 5
_MOST_WORDS_TO_A_STATE = 4


def _nouns_for(note: Note, sentence: Sentence, name: str) -> list[Match]:
    """Where the sentence names a type of record."""
    called = PhraseTable([(note.records[name].called.split()[0], name)])
    found = [*called.find(sentence.words), *note.lexicon.record_nouns().find(sentence.words)]
    return [match for match in found if name in match.meanings]


def propose_number(note: Note, name: str) -> Sentence | None:
    """The reference that follows the record's noun most closely, or else the first that stands by a period."""
    ranked = []
    for position, sentence in enumerate(note.sentences):
        nouns = _nouns_for(note, sentence, name) if sentence.references else []
        for reference in sentence.references:
            nearest = min((gap(noun, reference) + 8 * (noun.start > reference.start) for noun in nouns), default=99)
            is_timed = _period_in(sentence) is not None
            if is_timed or nearest <= _FURTHEST_NOUN:
                ranked.append(((nearest > _NEXT_TO and not is_timed, position, nearest), sentence, reference))
    if not ranked:
        return None
    _, sentence, reference = min(ranked, key=lambda each: each[0])
    note.used_tags.add(reference.meanings[0])
    sentence.propose_value(name, reference.meanings[0])
    return sentence


def propose_period(note: Note, anchor: Sentence | None) -> None:
    """The first period from the sentence with the package's number on. Failing one, either end by itself."""
    position = note.sentences.index(anchor) if anchor else 0
    ordered = [*note.sentences[position:], *reversed(note.sentences[:position])]
    for sentence in ordered:
        if ends := _period_in(sentence):
            _propose_ends(note, sentence, *ends)
            return
    for sentence in ordered[:3]:
        for clock in sentence.clocks:
            leads = english("opens", "closes").find(sentence.text[max(0, clock.start - 16) : clock.start])
            end = int(bool(leads) and "closes" in leads[-1].meanings)
            name = note.lexicon.period[end]
            if leads and not note.proposals(name):
                sentence.propose_value(name, note.moments.moment(sentence, clock))


def _period_in(sentence: Sentence) -> tuple[SpokenClock, SpokenClock] | None:
    for first, last in pairwise(sentence.clocks):
        joint = sentence.untimed[first.end : last.start]
        closes = english("closes").find(joint)
        is_joined = closes and len(joint) < _LONGEST_JOINT and len(joint[closes[-1].end :].split()) <= 2
        clause = sentence.clause(first.start)
        if (is_joined or _DASH.fullmatch(joint)) and not sentence.cautions_in(clause, "retraction"):
            return first, last
    return None


def _propose_ends(note: Note, sentence: Sentence, first: SpokenClock, last: SpokenClock) -> None:
    moments = note.moments
    last_day = moments.day_of(sentence, last)
    # The midnight that opens a period is the day's first moment.
    first = replace(first, meanings=tuple(each % timedelta(days=1) for each in first.meanings))
    begins = moments.moment(sentence, first, last_day)
    if begins is None:
        return
    ends = moments.candidates(sentence, last, last_day or begins.date())
    if ends and max(ends) <= begins and not last_day:
        ends = moments.candidates(sentence, last, begins.date() + timedelta(days=1))
    end = min((each for each in ends if each > begins), default=max(ends, default=None))
    for name, moment in zip(note.lexicon.period, (begins, end), strict=True):
        sentence.propose_value(name, moment)


def propose_state(note: Note, name: str, subject: str | None) -> None:
    """Only a state that does not clear, where a word that takes something back is said of the package itself."""
    record = note.records[name]
    vocabulary = record.fields[record.sole_field].type
    clears = note.lexicon.whole[vocabulary].clears
    own = set(map(str, note.proposed_values(subject or "")))
    for sentence in note.sentences:
        if {each.meanings[0] for each in sentence.references} - own:
            continue
        subjects = [*sentence.references, *(_nouns_for(note, sentence, subject) if subject else ())]
        for state in note.values(sentence, vocabulary):
            value = state.meanings[0]
            is_plain = sentence.words[state.start : state.end].lower() == value
            is_said = is_plain or sentence.cautions_in(range(state.start, state.end), "retraction")
            leads = (sentence.words[each.end : state.start] for each in subjects if each.end <= state.start)
            is_of_it = any(len(lead.split()) <= _MOST_WORDS_TO_A_STATE and " the " not in lead for lead in leads)
            if value != clears and is_said and is_of_it and not sentence.is_denied(state):
                sentence.propose_value(name, value)
                return
