"""The words that a reader knows: plain English, then the scheme's, then the site's."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from prestart.extract.phrases import Match, PhraseTable, words_of
from prestart.facts.config import Config
from prestart.facts.shape import Shape
from prestart.facts.word_lists import Phrases
from prestart.facts.words import UNCLEAR, Fit, Limits, RecordWords, Role, Wording, Words

Entries = Iterable[tuple[str, str]]
# The "No" of "No. 2 pump" and "lock no 41" denies nothing.
_NUMBER = re.compile(r"no(?:\. ?[A-Z]*-?|:? ?)\d", re.IGNORECASE)
_CACHED = 8192
_NO_WORDS = RecordWords()
CAUTIONS: tuple[Role, ...] = ("negation", "hedge", "retraction")


@cache
def _english() -> Words:
    return Config.read(Path(__file__).with_name("english.yaml")).validate(Words)


def _entries(phrases_by_meaning: Iterable[tuple[str, Phrases]]) -> Entries:
    return ((phrase, meaning) for meaning, phrases in phrases_by_meaning for phrase in phrases)


def _unclear_first(phrases: Mapping[str, Phrases]) -> list[Entries]:
    """An extension's words are merged with its base's, and may settle a phrase that the base could not."""
    settled = ((meaning, each) for meaning, each in phrases.items() if meaning != UNCLEAR)
    return [_entries([(UNCLEAR, phrases.get(UNCLEAR, ()))]), _entries(settled)]


def _of(words: Words, record: str) -> RecordWords:
    return words.records.get(record, _NO_WORDS)


class Lexicon:
    """Each table is built when it is first asked for."""

    def __init__(self, shape: Shape, *layers: Words) -> None:
        self.shape = shape
        self.layers = layers
        self._layers = (_english(), *layers)
        self._tables: dict[Hashable, PhraseTable] = {}
        # Asked of every label, many times over.
        self._is_only = lru_cache(_CACHED)(self._check_is_only)
        self.whole = {name: polarity for words in self._layers for name, polarity in words.whole.items()}
        self.zones = {name: offsets for words in self._layers for name, offsets in words.zones.items()}
        self.implied = {field: value for words in self._layers for field, value in words.implied.items()}
        self.period = next((words.period for words in reversed(self._layers) if words.period), [])
        self.suggested = next((words.job_suggests for words in reversed(self._layers) if words.job_suggests), [])
        self.date_order = next((words.date_order for words in reversed(self._layers) if words.date_order), None)
        self.reads_statements = any(words.statements for words in layers)
        self.ranked = {name for words in layers for name in words.ranked}
        self.usual_units = {topic: unit for words in layers for topic, unit in words.usual_units.items()}
        self.limits = next((words.limits for words in reversed(layers) if words.limits.record), Limits())
        self._contexts = {name: fit for words in layers for name, fit in words.contexts.items()}
        self.thousands = {unit for words in layers for unit in words.figures.thousands}
        self.written_figures = {
            text: figure for words in layers for figure, texts in words.figures.written.items() for text in texts
        }
        self._fitting = lru_cache(_CACHED)(self._wordings_of)

    def roles(self, *roles: Role) -> PhraseTable:
        """Phrase to role."""
        return self._tables.get(roles) or self._table(
            roles, lambda words: [_entries((role, words.roles.get(role, ())) for role in roles)]
        )

    def values(self, vocabulary: str, topic: str | None = None) -> PhraseTable:
        """Phrase to value, or to `unclear`. With a topic, that kind of item's own meanings win."""
        if table := self._tables.get(("values", vocabulary, topic)):
            return table
        names = [(value, value) for value in self.shape.vocabularies[vocabulary].values]

        def layers(words: Words) -> list[Entries]:
            special = words.values_for.get(topic or "", {}).get(vocabulary, {})
            own = [*_unclear_first(words.values.get(vocabulary, {})), *_unclear_first(special)]
            return [names, *own] if words is self._layers[0] else own

        return self._table(("values", vocabulary, topic), layers)

    def cues(self, vocabulary: str) -> PhraseTable:
        """Phrase to the value that it hints at."""
        return self._table(("cues", vocabulary), lambda words: _unclear_first(words.cues.get(vocabulary, {})))

    def labels(self, record: str) -> PhraseTable:
        """Label to field of the record, or to `standing`."""
        return self._table(("labels", record), lambda words: [_entries(_of(words, record).labels.items())])

    def sections(self, record: str) -> PhraseTable:
        """The headings of the record's section or, where it has one field, its labels."""
        return self._table(("sections", record), lambda words: [_entries([(record, _of(words, record).sections)])])

    def filled_means(self, record: str) -> PhraseTable:
        return self._table(("filled", record), lambda words: [_entries(_of(words, record).filled_means.items())])

    def terms(self) -> PhraseTable:
        return self._table("terms", lambda words: [_entries([("term", words.terms)])])

    def context_of(self, text: str) -> str | None:
        return next((name for name, fit in self._contexts.items() if self._fits(fit, text)), None)

    def wordings_of(self, text: str, kinds: Iterable[str] = (), *, specific: bool = False) -> list[Wording]:
        """For each value, the first that fits a form for these kinds of work. If `specific`, only those with `says`."""
        return [wording for wording in self._fitting(text, tuple(kinds)) if wording.says or not specific]

    def _wordings_of(self, text: str, kinds: tuple[str, ...]) -> list[Wording]:
        first: dict[object, Wording] = {}
        lists = (it for words in reversed(self.layers) for it in (*map(words.wordings_for.get, kinds), words.wordings))
        for wording in (wording for each in lists for wording in each or ()):
            if self._fits(wording, text):
                first.setdefault(tuple(wording.gives.items()), wording)
        return list(first.values())

    def _fits(self, fit: Fit, text: str) -> bool:
        return all(self._has(phrases, text) for phrases in fit.says) and not self._has(fit.unless, text)

    def _has(self, phrases: Phrases, text: str) -> bool:
        if (table := self._tables.get(id(phrases))) is None:
            table = self._tables[id(phrases)] = PhraseTable(_entries([("", phrases)]))
        return bool(table.find_in_title(text))

    def headings(self) -> PhraseTable:
        """Heading or label, outside any row, to the record or role that it introduces."""

        def layers(words: Words) -> list[Entries]:
            roles: tuple[Role, ...] = ("context", "remark", "job", "period", "day", "zone")
            return [
                _entries((role, words.roles.get(role, ())) for role in roles),
                _entries((name, record.sections) for name, record in words.records.items()),
            ]

        return self._table("headings", layers)

    def record_nouns(self) -> PhraseTable:
        """Phrase to the record that it merely names."""
        return self._table("record nouns", lambda words: [_entries((n, r.nouns) for n, r in words.records.items())])

    def has_words_for(self, record_or_vocabulary: str) -> bool:
        return any(record_or_vocabulary in (*words.records, *words.values) for words in self.layers)

    def has_label(self, record: str, field: str) -> bool:
        return any(field in _of(words, record).labels for words in self._layers)

    def is_only(self, text: str, *roles: Role) -> bool:
        """The text is one phrase of one of these roles."""
        return self._is_only(text, roles)

    def _check_is_only(self, text: str, roles: tuple[Role, ...]) -> bool:
        return bool(self.roles(*roles).exactly(words_of(text)))

    def cautions(self, text: str) -> list[Match]:
        """Words that negate, hedge, postpone or withdraw, except inside a phrase known to be harmless."""
        found = self.roles(*CAUTIONS, "harmless").find(text)
        return [match for match in found if "harmless" not in match.meanings and not _NUMBER.match(text, match.start)]

    def states(self, text: str) -> list[Match]:
        """The scheme's words for a state that cannot help to clear: "suspended", "live"."""
        found = ((it, polarity) for name, polarity in self.whole.items() for it in self.values(name).find(text))
        return [match for match, polarity in found if polarity.clears not in match.meanings]

    def reports_a_state(self, word: str) -> bool:
        """Whether a word within a name says how things stand. Short ones are too often names: Guy, May."""
        is_a_state = len(word) > 3 and (self.is_only(word, "statement") or bool(self.states(word)))
        return is_a_state or (len(word) > 4 and self.is_only(word, "hedge", "negation"))

    def _table(self, key: Hashable, layers: Callable[[Words], list[Entries]]) -> PhraseTable:
        if key not in self._tables:
            self._tables[key] = PhraseTable(*(layer for words in self._layers for layer in layers(words)))
        return self._tables[key]
