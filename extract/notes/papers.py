"""Proposals of the papers that a note says are in the package: each a reference, with a word for its kind."""

from collections.abc import Iterator
from datetime import date

from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.points import NEAR, has_a_state, is_enclosed
from prestart.extract.notes.sentence import Proposed, Sentence, gap, within
from prestart.extract.notes.words import values_in
from prestart.extract.phrases import Match, meanings_of, outside
from prestart.facts.shape import RecordType


def propose_papers(note: Note, name: str) -> None:
    """A reference with a word for its kind. One that is denied, put off or taken back is not proposed."""
    record = note.records[name]
    identity, topic = record.identity or "", record.topic or ""
    recent: list[tuple[Sentence, Proposed]] = []
    for sentence in note.sentences:
        own = []
        for reference, kind in _kinds(note, sentence, record):
            note.used_tags.add(reference.meanings[0])
            own.append((reference, sentence.propose(name, **{identity: reference.meanings[0], topic: kind})))
        earlier = note.proposals(name)
        again = [(each, item) for each in sentence.references for item in earlier if item.sentence is not sentence]
        own += [(each, item) for each, item in again if item.fields[identity] == each.meanings[0]]
        kinds = note.values(sentence, record.fields[topic].type)
        if not sentence.references:
            by_kind = [(kind, item) for kind in kinds for item in earlier if item.fields.get(topic) in kind.meanings]
            own = by_kind if kinds else _referred_to(note, sentence, recent)
        elif own:
            recent = [(sentence, item) for _, item in own]
        note.use_words(sentence, [kind for kind in kinds if (own and sentence.references) or sentence.is_denied(kind)])
        _date_and_withdraw(note, sentence, name, sorted(own, key=lambda each: each[0].start))


def _kinds(note: Note, sentence: Sentence, record: RecordType) -> Iterator[tuple[Match, str | None]]:
    """From the words before each reference, or else those round it, or else those of the sentence before."""
    vocabulary, text = record.fields[record.topic or ""].type, sentence.words
    edges = [0, *(edge for each in sentence.references for edge in (each.start, each.end)), len(text)]
    for position, reference in enumerate(sentence.references):
        start, end, clause = edges[2 * position], edges[2 * position + 3], sentence.clause(reference.start)
        before, around = text[max(start, clause.start) : reference.start], text[start : min(end, clause.stop)]
        is_named = values_in(before[-NEAR:], note.lexicon, vocabulary)
        is_a_point = not is_named and has_a_state(note, text[reference.end :][:NEAR])
        if is_a_point or reference.meanings[0] in note.used_tags:
            continue
        stretches = [before, text[max(start, clause.start) : min(end, clause.stop)], around]
        if not has_a_state(note, text):
            stretches += [text, *(each.words for each in note.before(sentence)[:1] if not each.proposals)]
        used = {item.fields.get(record.topic or "") for item in sentence.proposals}
        kinds = (
            kind
            for stretch in stretches
            for loosely in (False, True)
            for kind in meanings_of(reversed(values_in(stretch, note.lexicon, vocabulary, loosely=loosely)))
            if kind not in used or (stretch is before and is_named)
        )
        kind = next(kinds, None)
        if (kind or is_enclosed(sentence, reference)) and (is_named or not note.is_preamble(sentence)):
            yield reference, kind


def _referred_to(
    note: Note, sentence: Sentence, last_named: list[tuple[Sentence, Proposed]]
) -> list[tuple[Match, Proposed]]:
    """The items that a sentence with no reference is about: by their order, or as the last one named."""
    if not last_named:
        return []
    recent = [item for _, item in last_named]
    is_near = last_named[0][0] in note.before(sentence)[:2]
    nouns = sentence.headings(recent[0].record)
    if (is_near or nouns) and (ordinals := sentence.find("first", "last")):
        return [(each, recent[-("last" in each.meanings)]) for each in ordinals]
    openers = [*sentence.find("pronoun"), *sentence.cautions_in(range(1), "retraction"), *nouns]
    opener = next((each for each in openers if len(sentence.words[: each.start].split()) <= 3), None)
    return [(opener, recent[-1])] if opener and (is_near or opener in nouns) else []


def _date_and_withdraw(note: Note, sentence: Sentence, name: str, own: list[tuple[Match, Proposed]]) -> None:
    dated = field_of(note.records[name], "date")
    labels = [match for match in note.lexicon.labels(name).find(sentence.words) if dated in match.meanings]
    edges = [*(place.start for place, _ in own), *(each.start for each in sentence.references)]
    for place, item in own:
        stretch = range(place.start, min((edge for edge in edges if edge > place.start), default=len(sentence.text)))
        searched = range(stretch.stop) if len(set(edges)) == 1 else stretch
        if dated and (day := _expiry(note, sentence, searched, labels)):
            item.fields[dated] = day
        if _is_retracted(sentence, place, stretch, labels):
            item.withdraw()


def _expiry(note: Note, sentence: Sentence, stretch: range, labels: list[Match]) -> date | None:
    """The date that follows a label most closely."""
    labels = within(labels, stretch)
    days = [day for day in sentence.days if day.start in stretch]
    days.sort(key=lambda day: min((gap(label, day) for label in labels if label.end <= day.start), default=NEAR))
    if days and (labels or sentence.references):
        return note.moments.dated(sentence, days[0])
    return note.moments.day_said(sentence.words[labels[-1].end :][:NEAR]) if labels else None


def _is_retracted(sentence: Sentence, place: Match, stretch: range, labels: list[Match]) -> bool:
    """A caution in its clause, or a retraction after it. One that is about its date leaves the item itself there."""
    clause = sentence.clause(place.start)
    is_present = any(not sentence.is_denied(each) for each in sentence.find("present"))
    dating = sentence.find("dating")
    for caution in outside(sentence.cautions, labels):
        is_by_a_label = any(gap(caution, each) <= 1 and each.end - each.start > 3 for each in labels)
        if is_by_a_label or within(dating, sentence.clause(caution.start)):
            continue
        is_close = caution.start in clause and (caution.start > place.start or gap(caution, place) < NEAR)
        is_firm = not {"retraction", "absent"}.isdisjoint(caution.meanings)
        if (is_close and (is_firm or not is_present)) or (is_firm and caution.start in stretch):
            return True
    return False
