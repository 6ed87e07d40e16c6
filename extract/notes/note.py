"""A whole note, as every proposer sees it: its sentences, and what has been made of them so far."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from prestart.extract.lexicon import Lexicon
from prestart.extract.notes.moments import Moments
from prestart.extract.notes.sentence import Proposed, Sentence, gap, within
from prestart.extract.notes.words import values_in
from prestart.extract.phrases import Match, meanings_of, outside
from prestart.facts.shape import RecordType
from prestart.facts.values import Value


@dataclass
class Note:
    sentences: list[Sentence]
    lexicon: Lexicon
    moments: Moments
    # The references that a proposal has taken.
    used_tags: set[str] = field(default_factory=set)
    # The words that one has, so that "lift plan" names a document and no kind of work.
    used_words: dict[Sentence, list[Match]] = field(default_factory=dict)

    @property
    def records(self) -> dict[str, RecordType]:
        return self.lexicon.shape.records

    def values(self, sentence: Sentence, vocabulary: str, *, loosely: bool = False) -> list[Match]:
        found = values_in(sentence.words, self.lexicon, vocabulary, loosely=loosely)
        return outside(found, self.used_words.get(sentence, ()))

    def affirmed(self, sentence: Sentence, vocabulary: str, *, loosely: bool = True) -> list[Match]:
        """The values that the sentence names and does not deny."""
        return [it for it in self.values(sentence, vocabulary, loosely=loosely) if not sentence.is_denied(it)]

    def is_preamble(self, sentence: Sentence) -> bool:
        """It comes before the package's own number, where a note describes the job, and its tags are plant."""
        so_far = self.sentences[: self.sentences.index(sentence) + 1]
        return bool(self.used_tags) and not any(it.proposals for it in so_far)

    def use_words(self, sentence: Sentence, matches: list[Match]) -> None:
        self.used_words.setdefault(sentence, []).extend(matches)

    def proposals(self, record: str) -> list[Proposed]:
        return [item for sentence in self.sentences for item in sentence.proposals if item.record == record]

    def proposed_values(self, *records: str) -> list[Value]:
        return [value for record in records for item in self.proposals(record) for value in item.fields.values()]

    def before(self, sentence: Sentence) -> list[Sentence]:
        """Those of its paragraph, nearest first."""
        earlier = self.sentences[: self.sentences.index(sentence)]
        return [each for each in reversed(earlier) if each.paragraph == sentence.paragraph]

    def after(self, sentence: Sentence) -> list[Sentence]:
        later = self.sentences[self.sentences.index(sentence) + 1 :]
        return [each for each in later if each.paragraph == sentence.paragraph]

    def time_of(self, sentence: Sentence, thing: Match, stretch: range | None = None) -> datetime | None:
        """The time in its clause, its sentence or its line of a log, or else in a sentence next to it."""
        stretch = stretch or sentence.clause(thing.start)
        if clock := min(sentence.clocks, key=lambda each: (each.start not in stretch, gap(each, thing)), default=None):
            return self.moments.moment(sentence, clock)
        if sentence.stamp:
            return self.moments.moment(sentence, sentence.stamp)
        for other in [*self.before(sentence)[:4], *self.after(sentence)[:1]]:
            if len(other.clocks) == 1:
                return self.moments.moment(other, other.clocks[0])
        return None

    def complete(self, item: Proposed, stretch: range) -> None:
        """Fills the fields that a row can do without, where the stretch has just one thing to fill each with."""
        shape, sentence = self.lexicon.shape, item.sentence
        fields = shape.records[item.record].fields
        for name, each in fields.items():
            if name in item.fields or each.needed or each.within or any(it.bound == name for it in fields.values()):
                continue
            if each.type in shape.vocabularies:
                found = self.values(sentence, each.type)
                if not self.lexicon.has_words_for(each.type):
                    # A bare "closed" could be said of anything, so the field's own name must lead up to it.
                    lead = re.compile(rf"(?i)\b{name.replace('_', ' ')}\w*:? (?:\w+ ){{0,2}}$")
                    found = [it for it in found if lead.search(sentence.words, 0, it.start)]
            else:
                found = [it for it in sentence.names([]) if each.type == "name" and " " in it.meanings[0]]
            # One name fills one field: whoever locked a valve is not also its verifier.
            is_taken = each.type == "name" and any(fields[key].type == "name" for key in fields.keys() & item.fields)
            if len(meant := meanings_of(within(found, stretch))) == 1 and not is_taken:
                item.fields[name] = meant[0]


def field_of(record: RecordType, *types: str) -> str | None:
    return next((name for name, each in record.fields.items() if each.type in types), None)
