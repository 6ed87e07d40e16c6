"""Proposals for a list of values, such as the kinds of work that a package is raised for."""

from prestart.extract.notes.note import Note
from prestart.extract.notes.sentence import Sentence
from prestart.extract.phrases import PhraseTable, meanings_of


def propose_list(note: Note, name: str, anchor: Sentence | None) -> None:
    """The values in the sentences that name the list or give the package's number, and those that rows are for."""
    record = note.records[name]
    vocabulary = record.fields[record.sole_field].type
    called = PhraseTable([(record.called, name)])
    found: dict[str, Sentence] = {}
    elsewhere: dict[str, Sentence] = {}
    covered: dict[str, Sentence] = {}
    for sentence in note.sentences:
        if given := [value for item in sentence.proposals for value in item.fields.values() if type(value) is tuple]:
            covered = dict.fromkeys(sum(given, ()), sentence) | covered
            if sentence is not anchor:
                continue
        listing = [*sentence.headings(name), *called.find(sentence.words), *sentence.find("listing")]
        is_disowned = listing and all(map(sentence.is_denied, listing)) and not note.values(sentence, vocabulary)
        if is_disowned and sentence is not anchor and not found:
            return
        if listing or sentence is anchor:
            found = dict.fromkeys(meanings_of(note.affirmed(sentence, vocabulary, loosely=False)), sentence) | found
        elsewhere = dict.fromkeys(meanings_of(note.affirmed(sentence, vocabulary)), sentence) | elsewhere
    # A row that is for something else altogether is a fault, and adds nothing to the list.
    agreed = {value: it for value, it in covered.items() if value in elsewhere or found.keys() <= covered.keys()}
    for value, sentence in (agreed | found or elsewhere).items():
        if value in note.lexicon.shape.vocabularies[vocabulary].values:
            sentence.propose_value(name, value)


def propose_suggested(note: Note, name: str) -> None:
    """What the note's own words hint at, and no other list holds."""
    record = note.records[name]
    vocabulary = record.fields[record.sole_field].type
    lists = [other for other, each in note.records.items() if each.shape == "list"]
    listed = set(note.proposed_values(*lists))
    for sentence in note.sentences:
        hinted = meanings_of(note.lexicon.cues(vocabulary).find(sentence.words))
        for value in meanings_of(note.affirmed(sentence, vocabulary)):
            if value in hinted and value not in listed:
                listed.add(value)
                sentence.propose_value(name, value)


def propose_place(note: Note, name: str) -> None:
    """The first tag that nothing else has taken."""
    for sentence in note.sentences:
        for reference in sentence.references:
            if reference.meanings[0] not in note.used_tags:
                sentence.propose_value(name, reference.meanings[0])
                return


def propose_entries(note: Note, name: str) -> None:
    """A row for each topic that a sentence touches on. Its text is the sentence, and the rest is for a person."""
    record = note.records[name]
    topic = record.topic or ""
    texts = [each for each, field in record.fields.items() if field.type == "text"]
    for sentence in note.sentences:
        for value in meanings_of(note.affirmed(sentence, record.fields[topic].type)):
            sentence.propose(name, **{topic: value}, **dict.fromkeys(texts, sentence.text))
