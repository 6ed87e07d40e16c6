"""Proposals of the points that a note gives a state, such as a valve that is shut."""

from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.sentence import Proposed, Sentence, gap, within
from prestart.extract.notes.words import english, phrases_of
from prestart.extract.phrases import Match, blanked, outside
from prestart.facts.shape import RecordType
from prestart.facts.words import UNCLEAR

# In characters.
NEAR = 30


def propose_points(note: Note, name: str) -> None:
    """A reference with a word for its state. A failing state stands until a later sentence tells of a change."""
    record = note.records[name]
    identity, topic, state = record.identity or "", record.topic or "", field_of(record, *note.lexicon.whole) or ""
    vocabulary = record.fields[state].type
    polarity = note.lexicon.whole[vocabulary]
    points: dict[str, Proposed] = {}
    for sentence in note.sentences:
        for tag in [each for each in sentence.references if each.meanings[0] not in note.used_tags]:
            if known := points.get(tag.meanings[0]):
                value = _state_of(note, sentence, tag, vocabulary, str(known.fields.get(topic)))
                if value and (value != polarity.clears or sentence.find("now")):
                    known.fields[state] = value
                continue
            kind = _kind_of(note, sentence, tag, record)
            value = _state_of(note, sentence, tag, vocabulary, kind)
            is_listed = points or any(0 <= tag.start - each.end <= 2 for each in sentence.headings(name))
            if value is None and is_listed:
                denied = polarity.denied if _is_put_off(note, sentence, tag, name) else None
                value = _state_in_next(note, sentence, vocabulary, kind) if denied is None else denied
            if value and not (note.is_preamble(sentence) if value == polarity.denied else is_enclosed(sentence, tag)):
                item = points[tag.meanings[0]] = sentence.propose(name, **{identity: tag.meanings[0], state: value})
                note.complete(item, range(tag.end, _next_reference(sentence, tag)))
                item.fields |= {topic: kind} if kind else {}
        if points and not sentence.references:
            for word in [*sentence.find("first", "last", "one"), *sentence.headings(name)][:1]:
                item = list(points.values())[0 if "first" in word.meanings else -1]
                value = _state_of(note, sentence, word, vocabulary, str(item.fields.get(topic)))
                if value and value != polarity.clears:
                    item.fields[state] = value
    note.used_tags.update(points)


def _state_in_next(note: Note, sentence: Sentence, vocabulary: str, kind: str | None) -> str | None:
    """As in "It is locked shut"."""
    for following in note.after(sentence)[:1]:
        if not following.references and (pronouns := following.find("pronoun")):
            return _state_of(note, following, pronouns[0], vocabulary, kind)
    return None


def _next_reference(sentence: Sentence, tag: Match) -> int:
    return min((each.start for each in sentence.references if each.start > tag.start), default=len(sentence.text))


def is_enclosed(sentence: Sentence, tag: Match) -> bool:
    """As in "RP-208 is attached", which makes it a paper and no point."""
    return bool(english("present").find(sentence.words[tag.end :][:NEAR]))


def _is_put_off(note: Note, sentence: Sentence, tag: Match, name: str) -> bool:
    """It has no word for a state, but stands where a point would, with a denial or a hedge after it."""
    nouns = [*sentence.headings(name), *note.lexicon.record_nouns().find(sentence.words)]
    is_a_point = any(name in each.meanings and each.end <= tag.start for each in nouns)
    return is_a_point and bool(sentence.cautions_in(range(tag.end, len(sentence.text)), "negation", "hedge"))


def _kind_of(note: Note, sentence: Sentence, tag: Match, record: RecordType) -> str | None:
    """The nearest word for a kind: in its own sentence, or else in those before it."""
    if not record.topic:
        return None
    vocabulary = record.fields[record.topic].type
    clause = sentence.clause(tag.start)
    if found := note.values(sentence, vocabulary, loosely=True):
        nearest = min(found, key=lambda each: (each.start not in clause, each.start > tag.start, gap(each, tag)))
        return nearest.meanings[0]
    position = note.sentences.index(sentence)
    for other in [*reversed(note.sentences[:position]), *note.sentences[position:]]:
        if found := note.affirmed(other, vocabulary):
            return found[-1].meanings[0]
    return None


def _states(note: Note, text: str, vocabulary: str, kind: str | None) -> list[Match]:
    """A word as short as "on" is a state only after a verb."""
    told = blanked(text, english("present", "linking").find(text))
    found = [match for match in note.lexicon.values(vocabulary, kind).find(told) if UNCLEAR not in match.meanings]
    leads = phrases_of("before_a_short_state")
    return [it for it in found if it.end - it.start > 2 or text[: it.start].rstrip().endswith(leads)]


def _state_of(note: Note, sentence: Sentence, tag: Match, vocabulary: str, kind: str | None) -> str | None:
    """From the words between it and the next reference, or failing those the nearest. A failing state wins."""
    polarity = note.lexicon.whole[vocabulary]
    states = outside(_states(note, sentence.words, vocabulary, kind), note.used_words.get(sentence, ()))
    following = _next_reference(sentence, tag)
    clause = sentence.clause(tag.start)
    for stretch in (range(tag.end, following), clause, range(tag.end, len(sentence.text)), range(tag.start)):
        if found := within(states, stretch):
            failing = [each for each in found if polarity.clears not in each.meanings]
            # "It was open, and is now shut."
            since = max((each.start for each in sentence.find("now") if each.start < found[-1].start), default=0)
            if standing := [each for each in failing if each.start >= since and not _is_cautioned(sentence, each)]:
                return standing[-1].meanings[0]
            clearing = [each for each in found if each not in failing]
            if clearing:
                return polarity.denied if any(_is_cautioned(sentence, each) for each in clearing) else polarity.clears
    return None


def _is_cautioned(sentence: Sentence, state: Match) -> bool:
    lead = range(max(state.start - NEAR, sentence.clause(state.start).start), state.start)
    return bool(sentence.cautions_in(lead, "negation", "hedge"))


def has_a_state(note: Note, text: str) -> bool:
    rows = (record for record in note.records.values() if record.shape == "rows")
    vocabularies = {field.type for record in rows for field in record.fields.values()} & set(note.lexicon.whole)
    return any(_states(note, text, vocabulary, None) for vocabulary in vocabularies)
