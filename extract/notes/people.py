"""Proposals of rows that a person's name stands for: a signature, which has a time, or a role that someone has."""

from prestart.extract.notes.note import Note, field_of
from prestart.extract.notes.sentence import Sentence, gap, within
from prestart.extract.notes.words import english
from prestart.extract.phrases import Match, meanings_of, outside
from prestart.facts.shape import Field, RecordType
from prestart.facts.values import Value


def propose_signatures(note: Note, name: str) -> None:
    record = note.records[name]
    for sentence in note.sentences:
        verbs = sentence.find("signing")
        is_retracted = any(sentence.cautions_in(sentence.clause(verb.start), "retraction") for verb in verbs)
        if is_retracted or sentence.find("unsigning"):
            _withdraw(note, sentence, name)
            continue
        for person, stretch, source in _signers(note, sentence, record, verbs) if verbs else ():
            verb = min(verbs, key=lambda each: (each.start not in stretch, gap(each, person)))
            clause = sentence.clause(verb.start)
            if sentence.cautions_in(range(clause.start, verb.end)) or sentence.cautions_in(clause, "absent"):
                continue
            fields: dict[str, Value | None] = {record.identity or "": person.meanings[0]}
            fields[field_of(record, "time") or ""] = note.time_of(source, verb, stretch)
            for each, field in record.fields.items():
                if field.type in note.lexicon.shape.vocabularies:
                    fields[each] = _signed_for(note, source, field, stretch, verb.start if source is sentence else 0)
            sentence.propose(name, **fields)


def _signed_for(note: Note, sentence: Sentence, field: Field, stretch: range, verb: int) -> Value | None:
    found = within(note.affirmed(sentence, field.type), stretch)
    if not field.many:
        return next(iter(meanings_of(found)), None)
    # In "the lifting supervisor signed for the dig", only the dig is signed for.
    scope = meanings_of(match for match in found if match.start > verb)
    if len(scope) < 2 and english("every").find(sentence.words[verb : stretch.stop]):
        return None
    return tuple(scope or meanings_of(found))


def fill_in_scope(note: Note, name: str) -> None:
    """A signature "for both" is for all that the note lists."""
    records = note.records
    for each, field in records[name].fields.items():
        lists = [other for other, record in records.items() if record.shape == "list" and field_of(record, field.type)]
        listed = tuple(map(str, note.proposed_values(*lists)))
        for item in note.proposals(name) if field.many else ():
            item.fields.setdefault(each, listed)


def _names(note: Note, sentence: Sentence, record: RecordType) -> list[Match]:
    vocabularies = [field.type for field in record.fields.values() if field.type in note.lexicon.shape.vocabularies]
    known = [match for each in vocabularies for match in note.values(sentence, each) if match.start == 0]
    known += [match for match in note.lexicon.record_nouns().find(sentence.words) if match.start == 0]
    names = sentence.names(known)
    # What follows a name and a comma is that person's title.
    ends = [each.end for each in names if " " in each.meanings[0]]
    return [it for it in names if not any(sentence.text[end : it.start] in (", ", " (", ", the ") for end in ends)]


def _signers(
    note: Note, sentence: Sentence, record: RecordType, verbs: list[Match]
) -> list[tuple[Match, range, Sentence]]:
    """Each with the stretch that tells of that person's signature."""
    names = _names(note, sentence, record)
    whole = range(len(sentence.text))
    full = [each for each in names if " " in each.meanings[0]]
    if len(full) > 1 and len(sentence.clocks) > 1:
        starts = [0, *(each.start for each in full[1:]), len(sentence.text)]
        return [(each, range(starts[n], starts[n + 1]), sentence) for n, each in enumerate(full)]
    if names and (sentence.clocks or sentence.stamp or full):
        return [(min(full or names, key=lambda each: gap(each, verbs[0])), whole, sentence)]
    # "Who signed?" and "There is one signature" lead up to the sentence that tells of it.
    for other in note.after(sentence)[:1] if not sentence.clocks else ():
        if other.clocks and not other.cautions and not other.find("signing"):
            return [(each, range(len(other.text)), other) for each in _names(note, other, record)[:1]]
    beside = [*note.before(sentence)[:2], *note.after(sentence)[:1]]
    earlier = [each for other in beside for each in _names(note, other, record)]
    earlier.sort(key=lambda each: " " not in each.meanings[0])
    return [(each, whole, sentence) for each in earlier[:1] if sentence.clocks]


def _withdraw(note: Note, sentence: Sentence, name: str) -> None:
    """The signature of whoever the sentence names, or else the last."""
    earlier, identity = note.proposals(name), note.records[name].identity or ""
    words = set(sentence.text.replace("'s", " ").replace(",", " ").split())
    for item in [each for each in earlier if words & set(str(each.fields[identity]).split())] or earlier[-1:]:
        item.withdraw()


def propose_roles(note: Note, name: str) -> None:
    """Each name goes with the nearest word for a role, in its own clause."""
    record = note.records[name]
    topic = record.topic or ""
    for sentence in note.sentences:
        roles = note.affirmed(sentence, record.fields[topic].type)
        for person in outside(sentence.names(roles), note.used_words.get(sentence, ())) if roles else ():
            near = within(roles, sentence.clause(person.start))
            if near and (" " in person.meanings[0] or person.start):
                role = min(near, key=lambda each: gap(each, person))
                sentence.propose(name, **{record.identity or "": person.meanings[0], topic: role.meanings[0]})
