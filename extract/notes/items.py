"""Proposals of rows that a reference names: those with a state, such as a valve, and those without, such as a paper."""

from collections.abc import Iterator
from datetime import date

from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.sentence import Draft, Sentence, gap, within
from prestart.extract.notes.words import english, values_in
from prestart.extract.phrases import Match, blanked, meanings_of, outside
from prestart.facts.shape import RecordType
from prestart.facts.words import UNCLEAR

# In characters.
_NEAR = 30
_LEADS_TO_A_SHORT_STATE = ("is", "was", "still", "left", "back", "switched")


def propose_papers(note: Note, name: str) -> None:
    """A reference with a word for its kind. One that is denied, put off or taken back is not proposed."""
    record = note.lexicon.shape.records[name]
    identity, topic = record.identity or "", record.topic or ""
    recent: list[tuple[Sentence, Draft]] = []
    for sentence in note.sentences:
        own = []
        for reference, kind in _kinds(note, sentence, record):
            note.taken.add(reference.meanings[0])
            own.append((reference, sentence.propose(name, **{identity: reference.meanings[0], topic: kind})))
        drafts = note.drafts(name)
        again = [(each, draft) for each in sentence.references for draft in drafts if draft.sentence is not sentence]
        own += [(each, draft) for each, draft in again if draft.fields[identity] == each.meanings[0]]
        kinds = note.values(sentence, record.fields[topic].type)
        if not sentence.references:
            by_kind = [(kind, draft) for kind in kinds for draft in drafts if draft.fields.get(topic) in kind.meanings]
            own = by_kind if kinds else _meant(note, sentence, recent)
        elif own:
            recent = [(sentence, draft) for _, draft in own]
        note.spend(sentence, [kind for kind in kinds if (own and sentence.references) or sentence.is_denied(kind)])
        _date_and_withdraw(note, sentence, name, sorted(own, key=lambda each: each[0].start))


def _kinds(note: Note, sentence: Sentence, record: RecordType) -> Iterator[tuple[Match, str | None]]:
    """From the words before each reference, or else those round it, or else those of the sentence before."""
    vocabulary, text = record.fields[record.topic or ""].type, sentence.words
    edges = [0, *(edge for each in sentence.references for edge in (each.start, each.end)), len(text)]
    for position, reference in enumerate(sentence.references):
        start, end, clause = edges[2 * position], edges[2 * position + 3], sentence.clause(reference.start)
        before, around = text[max(start, clause.start) : reference.start], text[start : min(end, clause.stop)]
        is_named = values_in(before[-_NEAR:], note.lexicon, vocabulary)
        if reference.meanings[0] in note.taken or (_states_in(note, text[reference.end :][:_NEAR]) and not is_named):
            continue
        stretches = [before, text[max(start, clause.start) : min(end, clause.stop)], around]
        if not _states_in(note, text):
            stretches += [text, *(each.words for each in note.before(sentence)[:1] if not each.proposals)]
        used = {draft.fields.get(record.topic or "") for draft in sentence.proposals}
        kinds = (
            kind
            for stretch in stretches
            for loosely in (False, True)
            for kind in meanings_of(reversed(values_in(stretch, note.lexicon, vocabulary, loosely=loosely)))
            if kind not in used or (stretch is before and is_named)
        )
        kind = next(kinds, None)
        if (kind or _is_filed(sentence, reference)) and (is_named or not _is_plant(note, sentence)):
            yield reference, kind


def _is_plant(note: Note, sentence: Sentence) -> bool:
    """It comes before the package's own number, where a note describes the job."""
    return bool(note.taken) and not any(each.proposals for each in note.sentences[: note.sentences.index(sentence) + 1])


def _states_in(note: Note, text: str) -> bool:
    rows = (record for record in note.lexicon.shape.records.values() if record.shape == "rows")
    vocabularies = {field.type for record in rows for field in record.fields.values()} & set(note.lexicon.whole)
    return any(_states(note, text, vocabulary, None) for vocabulary in vocabularies)


def _meant(note: Note, sentence: Sentence, last_named: list[tuple[Sentence, Draft]]) -> list[tuple[Match, Draft]]:
    """The items that a sentence with no reference is about: by their order, or as the last one named."""
    if not last_named:
        return []
    recent = [draft for _, draft in last_named]
    is_near = last_named[0][0] in note.before(sentence)[:2]
    nouns = _nouns(note, sentence, recent[0].record)
    if (is_near or nouns) and (ordinals := english("first", "last").find(sentence.words)):
        return [(each, recent[-("last" in each.meanings)]) for each in ordinals]
    openers = [*english("pronoun").find(sentence.words), *sentence.cautions_in(range(1), "retraction"), *nouns]
    opener = next((each for each in openers if len(sentence.words[: each.start].split()) <= 3), None)
    return [(opener, recent[-1])] if opener and (is_near or opener in nouns) else []


def _nouns(note: Note, sentence: Sentence, record: str) -> list[Match]:
    return [match for match in note.lexicon.headings().find(sentence.words) if record in match.meanings]


def _date_and_withdraw(note: Note, sentence: Sentence, name: str, own: list[tuple[Match, Draft]]) -> None:
    dated = field_of(note.lexicon.shape.records[name], "date")
    labels = [match for match in note.lexicon.labels(name).find(sentence.words) if dated in match.meanings]
    edges = [*(place.start for place, _ in own), *(each.start for each in sentence.references)]
    for place, draft in own:
        stretch = range(place.start, min((edge for edge in edges if edge > place.start), default=len(sentence.text)))
        if dated and (
            day := _last_day(note, sentence, range(stretch.stop) if len(set(edges)) == 1 else stretch, labels)
        ):
            draft.fields[dated] = day
        if _is_taken_back(sentence, place, stretch, labels):
            draft.withdraw()


def _last_day(note: Note, sentence: Sentence, stretch: range, labels: list[Match]) -> date | None:
    """The date that follows a label most closely."""
    labels = within(labels, stretch)
    days = [day for day in sentence.days if day.start in stretch]
    days.sort(key=lambda day: min((gap(label, day) for label in labels if label.end <= day.start), default=_NEAR))
    if days and (labels or sentence.references):
        return note.moments.dated(sentence, days[0])
    return note.moments.day_said(sentence.words[labels[-1].end :][:_NEAR]) if labels else None


def _is_taken_back(sentence: Sentence, place: Match, stretch: range, labels: list[Match]) -> bool:
    """A caution in its clause, or a retraction after it. One that is about its date leaves the item itself there."""
    clause = sentence.clause(place.start)
    is_present = any(not sentence.is_denied(each) for each in english("present").find(sentence.words))
    dating = english("dating").find(sentence.words)
    for caution in outside(sentence.cautions, labels):
        if within(dating, sentence.clause(caution.start)) or any(
            gap(caution, each) <= 1 and each.end - each.start > 3 for each in labels
        ):
            continue
        is_close = caution.start in clause and (caution.start > place.start or gap(caution, place) < _NEAR)
        is_firm = not {"retraction", "absent"}.isdisjoint(caution.meanings)
        if (is_close and (is_firm or not is_present)) or (is_firm and caution.start in stretch):
            return True
    return False


def propose_points(note: Note, name: str) -> None:
    """A reference with a word for its state. A failing state stands until a later sentence tells of a change."""
    record = note.lexicon.shape.records[name]
    identity, state = record.identity or "", field_of(record, *note.lexicon.whole) or ""
    vocabulary = record.fields[state].type
    denied = note.lexicon.whole[vocabulary].denied
    drafts: dict[str, Draft] = {}
    for sentence in note.sentences:
        tags = [each for each in sentence.references if each.meanings[0] not in note.taken]
        for tag in tags:
            known = drafts.get(tag.meanings[0])
            kind = str(known.fields.get(record.topic or "")) if known else _kind_of(note, sentence, tag, record)
            value = _state_of(note, sentence, tag, vocabulary, kind)
            is_listed = drafts or any(0 <= tag.start - each.end <= 2 for each in _nouns(note, sentence, name))
            if value is None and not known and is_listed and _is_put_off(note, sentence, tag, name):
                value = denied
            if value is None and not known:
                following = [each for each in note.after(sentence)[:1] if is_listed and not each.references]
                pronouns = [(each, word) for each in following for word in english("pronoun").find(each.words)[:1]]
                value = next((_state_of(note, each, word, vocabulary, kind) for each, word in pronouns), None)
            if not known and (_is_plant(note, sentence) if value == denied else _is_filed(sentence, tag)):
                continue
            if value and known:
                if value != note.lexicon.whole[vocabulary].clears or english("now").find(sentence.words):
                    known.fields[state] = value
            elif value:
                drafts[tag.meanings[0]] = sentence.propose(name, **{identity: tag.meanings[0], state: value})
                note.complete(drafts[tag.meanings[0]], range(tag.end, _next_reference(sentence, tag)))
                if record.topic and kind:
                    drafts[tag.meanings[0]].fields[record.topic] = kind
        if drafts and not sentence.references:
            listed = list(drafts.values())
            for word in [*english("first", "last", "one").find(sentence.words), *_nouns(note, sentence, name)][:1]:
                draft = listed[-("first" not in word.meanings)]
                value = _state_of(note, sentence, word, vocabulary, str(draft.fields.get(record.topic or "")))
                if value and value != note.lexicon.whole[vocabulary].clears:
                    draft.fields[state] = value
    note.taken.update(drafts)


def _next_reference(sentence: Sentence, tag: Match) -> int:
    return min((each.start for each in sentence.references if each.start > tag.start), default=len(sentence.text))


def _is_filed(sentence: Sentence, tag: Match) -> bool:
    return bool(english("present").find(sentence.words[tag.end :][:_NEAR]))


def _is_put_off(note: Note, sentence: Sentence, tag: Match, name: str) -> bool:
    """It has no word for a state, but stands where a point would, with a denial or a hedge after it."""
    nouns = [*_nouns(note, sentence, name), *note.lexicon.record_nouns().find(sentence.words)]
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
        if found := [each for each in note.values(other, vocabulary, loosely=True) if not other.is_denied(each)]:
            return found[-1].meanings[0]
    return None


def _states(note: Note, text: str, vocabulary: str, kind: str | None) -> list[Match]:
    """A word as short as "on" is a state only after a verb."""
    told = blanked(text, english("present", "linking").find(text))
    found = [match for match in note.lexicon.values(vocabulary, kind).find(told) if UNCLEAR not in match.meanings]
    return [it for it in found if it.end - it.start > 2 or text[: it.start].rstrip().endswith(_LEADS_TO_A_SHORT_STATE)]


def _state_of(note: Note, sentence: Sentence, tag: Match, vocabulary: str, kind: str | None) -> str | None:
    """From the words between it and the next reference, or failing those the nearest. A failing state wins."""
    polarity = note.lexicon.whole[vocabulary]
    states = outside(_states(note, sentence.words, vocabulary, kind), note.spent.get(sentence, ()))
    following = _next_reference(sentence, tag)
    clause = sentence.clause(tag.start)
    for stretch in (range(tag.end, following), clause, range(tag.end, len(sentence.text)), range(tag.start)):
        if found := within(states, stretch):
            failing = [each for each in found if polarity.clears not in each.meanings]
            # "It was open, and is now shut."
            since = max(
                (each.start for each in english("now").find(sentence.words) if each.start < found[-1].start), default=0
            )
            if standing := [each for each in failing if each.start >= since and not _is_cautioned(sentence, each)]:
                return standing[-1].meanings[0]
            clearing = [each for each in found if each not in failing]
            if clearing:
                return polarity.denied if any(_is_cautioned(sentence, each) for each in clearing) else polarity.clears
    return None


def _is_cautioned(sentence: Sentence, state: Match) -> bool:
    lead = range(max(state.start - _NEAR, sentence.clause(state.start).start), state.start)
    return bool(sentence.cautions_in(lead, "negation", "hedge"))
