"""Finds what one sentence could be about."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from prestart.extract.labelled.labels import Labels, number_field
from prestart.extract.labelled.remarks.listed import ANY, Listed, state_vocabulary
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, PhraseTable, blanked, meanings_of, outside
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.times import find_times
from prestart.facts.words import UNCLEAR

# Words that reach past the item that is named.
_OTHERS = re.compile(r"(?i)\b(?:other|another|both|all|every|neither|second|rest)\b")


@dataclass
class Aim:
    """What a passage could be about: by type of record, the kinds of item, and the items that it disputes."""

    topics: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    disputed: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    everything: bool = False
    # The words that show it, to be quoted.
    words: list[str] = field(default_factory=list)

    def quote(self, text: str, matches: list[Match]) -> None:
        self.words += [text[match.start : match.end] for match in matches]

    def at_any(self, record: str, text: str, matches: list[Match]) -> None:
        if matches:
            self.topics[record].add(ANY)
            self.quote(text, matches)


@dataclass(frozen=True, slots=True)
class _Sentence:
    # Without its tags, and without the words that are more often just English.
    text: str
    cautious: bool
    # It has a tag or a number that the package does not list.
    has_stranger: bool


def speaks_against(text: str, lexicon: Lexicon) -> bool:
    """It denies or withdraws, and does not only hedge."""
    return any(match.meanings != ("hedge",) for match in lexicon.cautions(text))


def retractions_in(text: str, lexicon: Lexicon) -> list[Match]:
    return [match for match in lexicon.cautions(text) if "retraction" in match.meanings]


def _meaning(name: str, matches: list[Match]) -> list[Match]:
    return [match for match in matches if name in match.meanings]


class Aimer:
    """`cautious` says that the sentence negates, hedges or withdraws something."""

    def __init__(self, labels: Labels, listed: Listed) -> None:
        self._labels = labels
        self._lexicon = labels.lexicon
        self._types = labels.records
        self._listed = listed

    def at_sentence(self, aim: Aim, text: str, *, cautious: bool) -> bool:
        """Whether it names evidence, or the permit itself."""
        lexicon = self._lexicon
        named = self.at_items(aim, text, cautious=cautious) | self._at_described(aim, text)
        plain = blanked(text, [match.span() for match in find_references(text) if "-" in match[0] or "/" in match[0]])
        cues, nouns = lexicon.record_cues().find(plain), lexicon.record_nouns().find(plain)
        is_withdrawn = bool(retractions_in(plain, lexicon))
        # "Cancelled" is about the permit only if the permit is named. Otherwise it could be anything.
        may_mean_permit = not is_withdrawn or any(map(self._labels.is_single, meanings_of(nouns)))
        withdrawn = nouns if is_withdrawn and not named else []
        sentence = _Sentence(blanked(plain, self._everyday(plain)), cautious, self._has_stranger(text))
        for name, record_type in self._types.items():
            own = _meaning(name, cues)
            if record_type.shape == "list":
                aim.at_any(name, sentence.text, [*own, *self._values_in(name, sentence.text)][:1])
            elif record_type.shape == "one":
                found = own or ([] if named else _meaning(name, withdrawn))
                if found:
                    self._at_single(aim, name, sentence.text, found[0], is_cued=bool(own))
                if found and may_mean_permit:
                    named.add(name)
            else:
                if self._listed.topics(name) != {ANY}:
                    own += _meaning(name, withdrawn)
                if found := self._at_kinds(aim, name, sentence, own, has_item=name in named):
                    aim.quote(sentence.text, found[:1])
                    named.add(name)
        return bool(named)

    def at_items(self, aim: Aim, text: str, *, cautious: bool) -> set[str]:
        """Gives the types of the items that it names."""
        items = self._listed.named_in(text)
        types = {record.type for record in items}
        disputed = {name for name in types if cautious or self._could_cure(text, name)}
        for record in items:
            item = str(record.fields[self._types[record.type].identity or ""])
            aim.topics[record.type] |= self._listed.topics_of(record)
            aim.words.append(item)
            if record.type in disputed:
                aim.disputed[record.type].add(item)
        return types

    def _at_described(self, aim: Aim, text: str) -> set[str]:
        types: set[str] = set()
        for words, topics_by_type in self._listed.described_in(text).items():
            aim.words.append(words)
            types.update(topics_by_type)
            for name, topics in topics_by_type.items():
                aim.topics[name] |= topics
        return types

    def _at_single(self, aim: Aim, name: str, text: str, match: Match, *, is_cued: bool) -> None:
        aim.at_any(name, text, [match])
        if name in self._lexicon.period:
            aim.disputed[name].add(self._types[name].key)
        if not is_cued:
            aim.everything = True

    def _at_kinds(self, aim: Aim, name: str, sentence: _Sentence, cues: list[Match], *, has_item: bool) -> list[Match]:
        """Gives the words that name this type of record."""
        record_type, text = self._types[name], sentence.text
        topic = record_type.fields[record_type.topic] if record_type.topic else None
        # A hazard or the word "line" names no signature or isolation. It only says which one a cue is about.
        is_weak = topic is None or topic.many or bool(state_vocabulary(record_type, self._lexicon))
        if is_weak and not cues and not has_item:
            return []
        kinds = [match for match in self._labels.topics_in(name, text) if UNCLEAR not in match.meanings]
        kinds += self._lexicon.cues(topic.type).find(text) if topic else []
        naming = [] if is_weak else kinds
        topics = set(meanings_of(kinds))
        if cues and (_OTHERS.search(text) or not (has_item or naming)):
            topics |= self._listed.topics(name)
        if cues and sentence.has_stranger and (is_weak or not topics) and not (topic and topic.many):
            topics.add(ANY)
        if topics:
            aim.topics[name] |= topics
        if kinds and number_field(record_type) and (sentence.cautious or _has_figure(text, kinds)):
            aim.disputed[name].update(meanings_of(kinds))
        return [*naming, *cues]

    def _has_stranger(self, text: str) -> bool:
        references = [match[0] for match in find_references(blanked(text, find_times(text).places))]
        return any(re.search(r"\d\d|-", each) and not self._listed.named_in(each) for each in references)

    def _everyday(self, text: str) -> list[Match]:
        """The everyday words that are not in capitals, and are no part of a longer known phrase."""
        found = [
            match for match in self._lexicon.roles("everyday").find(text) if not text[match.start : match.end].isupper()
        ]
        if not found:
            return []
        tables = [*map(self._lexicon.values, self._lexicon.shape.vocabularies), self._lexicon.record_cues()]
        phrases = [match for table in tables for match in table.find(text) if " " in text[match.start : match.end]]
        return outside(found, phrases)

    def _could_cure(self, text: str, record: str) -> bool:
        """`V-1 now locked`, or a new time for an item that has no state."""
        if vocabulary := state_vocabulary(self._types[record], self._lexicon):
            return self._lexicon.whole[vocabulary].clears in meanings_of(self._lexicon.values(vocabulary).find(text))
        return bool(find_times(text).places)

    def _values_in(self, name: str, text: str) -> list[Match]:
        if name not in self._labels.lists:
            return []
        vocabulary, stated = self._labels.sole_type(name), self._listed.stated[name]
        found = [*self._lexicon.values(vocabulary).find(text), *self._lexicon.cues(vocabulary).find(text)]
        if not speaks_against(text, self._lexicon):
            # On a lifting permit, "the crane" is no news. The hazard's own name may be.
            names = PhraseTable((value, value) for value in stated).find(text)
            found = [*names, *(match for match in found if stated.isdisjoint(match.meanings))]
        return [match for match in found if UNCLEAR not in match.meanings]


def _has_figure(text: str, kinds: list[Match]) -> bool:
    """One that is no part of a time, or of a name such as H2S."""
    return bool(find_figures(blanked(text, [*kinds, *find_times(text).places])))
