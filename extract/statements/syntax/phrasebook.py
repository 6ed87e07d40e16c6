"""The words of statements, as tables: plain English, then the scheme's, then the site's."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import get_args

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, PhraseTable
from prestart.facts.config import Config
from prestart.facts.statement_words import ASPECT, PARTY, PRODUCT, STATEMENT, WORK, StatementRole, StatementWords
from prestart.facts.words import Words

# These say how a document is laid out, and mean nothing inside a sentence.
_OF_LAYOUT = ("section", "group", "part", "article", "beside", "end", "contents", "withheld", "page", "abbreviation")
# These have a meaning only beside a number or a party, and give way to any other.
_OF_POSITION = ("through", "number", "trade", "title", "unit", "body")


class _English(StatementWords):
    """With the words that single rules of the grammar look for, which no scheme changes."""

    joins_verbs: frozenset[str]
    joins_things: frozenset[str]
    joins_denials: frozenset[str]
    between_names: frozenset[str]
    never_last: frozenset[str]
    of_time: frozenset[str]
    numerals: dict[str, int]


ENGLISH = Config.read(Path(__file__).with_name("english.yaml")).validate(_English)


class Phrasebook:
    def __init__(self, lexicon: Lexicon) -> None:
        self.shape = shape = lexicon.shape
        layers = [Words.model_construct(statements=ENGLISH), *lexicon.layers]
        own = [words.statements for words in layers if words.statements]
        # Phrase to "kind" or "kind:value".
        self.meanings = PhraseTable(*map(_entries, layers))
        self.aspects = tuple(shape.vocabularies[ASPECT].values)
        self.aspect_of = {name: aspect for it in own for aspect, names in it.products.items() for name in names}
        work = shape.records[STATEMENT].fields.get(WORK)
        # The default is the whole of the work, and every other value is a share of it.
        self.whole_work = work.default if work else None
        named = shape.vocabularies[WORK].values if work else ()
        self.all_shares = frozenset(name for name in named if name != self.whole_work) or frozenset([""])
        self._forms = [form for it in own for form in it.numbers]
        self._parties = {
            digits(start): party for it in own for party, starts in it.sections.items() for start in starts
        }
        self._home = tuple(digits(start) for it in own for start in it.home)
        roles = {role: [phrase for it in own for phrase in it.roles.get(role, ())] for role in get_args(StatementRole)}
        self._tables = {role: PhraseTable((phrase, role) for phrase in phrases) for role, phrases in roles.items()}
        self._patterns = {role: _any_of(phrases) for role, phrases in roles.items()}
        patterns = ("".join(map(_slot, pattern.split())) for it in own for pattern in it.patterns)
        self.patterns = re.compile("|".join(patterns))
        forms = "|".join(map(_number_form, sorted(self._forms, key=len, reverse=True))) or "(?!)"
        self.number = rf"(?<![\w.])(?:{forms})(?!\w|\.\d)"

    def find(self, text: str, role: StatementRole) -> list[Match]:
        return self._tables[role].find(text)

    def has(self, words: Sequence[str], *roles: StatementRole) -> bool:
        """The words are a whole phrase of one of the roles."""
        return any(self._tables[role].exactly(words) for role in roles)

    def pattern(self, role: StatementRole) -> str:
        """For the words that stand before a number, which a phrase cannot hold."""
        return self._patterns[role]

    def shares(self, work: str) -> frozenset[str]:
        return frozenset([work]) if work in self.all_shares else self.all_shares

    def party_of(self, number: str) -> str | None:
        starts = [start for start in self._parties if digits(number).startswith(start)]
        return self._parties[max(starts, key=len)] if starts else None

    def party_of_group(self, number: str) -> str | None:
        """Group 8 is group 08."""
        return self.party_of(number.zfill(min((len(start) for start in self._parties if start), default=0)))

    def is_home(self, number: str) -> bool:
        return not self._home or digits(number).startswith(self._home)

    def formatted(self, number: str) -> str:
        figures = iter(digits(number))
        form = next(form for form in self._forms if form.count("#") == len(digits(number)))
        return "".join(next(figures) if mark == "#" else mark for mark in form)

    def describe(self, vocabulary: str, value: str) -> str:
        return self.shape.vocabularies[vocabulary].values[value]


phrasebook = lru_cache(maxsize=8)(Phrasebook)


def digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _entries(words: Words) -> Iterator[tuple[str, str]]:
    own = words.statements or StatementWords()
    for role, phrases in own.roles.items():
        if role not in _OF_LAYOUT + _OF_POSITION:
            yield from ((phrase, role) for phrase in phrases)
    tables = {vocabulary: words.values.get(vocabulary, {}) for vocabulary in (ASPECT, PRODUCT, PARTY)}
    tables |= {"do": words.values.get(WORK, {}), "done": own.done, "doing": own.doing}
    tables |= {"hint": words.cues.get(ASPECT, {})}
    for kind, table in tables.items():
        yield from ((phrase, f"{kind}:{value}") for value, phrases in table.items() for phrase in phrases)


def _any_of(phrases: list[str]) -> str:
    choices = (r"\s+".join(map(re.escape, phrase.split())) for phrase in sorted(phrases, key=len, reverse=True))
    return rf"(?i:\b(?:{'|'.join(choices) or '(?!)'})s?)"


def _slot(word: str) -> str:
    return f"(?:{word.removesuffix('?')} ){'?' * word.endswith('?')}"


def _number_form(form: str) -> str:
    """A space in a number may be left out, doubled or wrapped."""
    return "".join({"#": "[0-9]", " ": r"(?:\s{0,12}|-)"}.get(mark, re.escape(mark)) for mark in form)
