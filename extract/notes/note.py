"""What every proposer is given."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from prestart.extract.lexicon import Lexicon
from prestart.extract.notes.moments import Moments
from prestart.extract.notes.sentence import Draft, Sentence, gap, within
from prestart.extract.notes.words import values_in
from prestart.extract.phrases import Match, meanings_of, outside
from prestart.facts.shape import RecordType


@dataclass
class Note:
    sentences: list[Sentence]
    lexicon: Lexicon
    moments: Moments
    # The references that have been put to a use.
    taken: set[str] = field(default_factory=set)
    # The words that were, so that "lift plan" names a document and no kind of work.
    spent: dict[Sentence, list[Match]] = field(default_factory=dict)

    def values(self, sentence: Sentence, vocabulary: str, *, loosely: bool = False) -> list[Match]:
        found = values_in(sentence.words, self.lexicon, vocabulary, loosely=loosely)
        return outside(found, self.spent.get(sentence, ()))

    def spend(self, sentence: Sentence, matches: list[Match]) -> None:
        self.spent.setdefault(sentence, []).extend(matches)

    def drafts(self, record: str) -> list[Draft]:
        return [draft for sentence in self.sentences for draft in sentence.proposals if draft.record == record]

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

    def complete(self, draft: Draft, stretch: range) -> None:
        """Fills the fields that a row can do without, where the stretch has just one thing to fill each with."""
        shape, sentence = self.lexicon.shape, draft.sentence
        fields = shape.records[draft.record].fields
        for name, each in fields.items():
            if name in draft.fields or each.needed or each.within or any(it.bound == name for it in fields.values()):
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
            is_taken = each.type == "name" and any(
                it.type == "name" and key in draft.fields for key, it in fields.items()
            )
            if len(meant := meanings_of(within(found, stretch))) == 1 and not is_taken:
                draft.fields[name] = meant[0]


def field_of(record: RecordType, *types: str) -> str | None:
    return next((name for name, each in record.fields.items() if each.type in types), None)
