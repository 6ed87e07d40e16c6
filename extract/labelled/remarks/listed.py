"""The items that a package lists, and the words by which a remark can name each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from prestart.extract.labelled.findings import Findings
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.facts.reading import Record
from prestart.facts.shape import RecordType
from prestart.facts.values import Value

# In place of a kind of item: any kind.
ANY = "*"
_MOST_NAME_WORDS = 6
# A tag that is written in parts is found by joining up to this many words.
_LONGEST_RUN = 5
_SHORTEST_NAMING_WORD = 3


class Listed:
    def __init__(self, findings: Findings) -> None:
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._types = findings.labels.records
        self._records = [
            each for each in [*findings.records, *findings.set_aside] if each.type in self._labels.row_types
        ]
        # Entries that agree in type, name and kinds are one item to a remark.
        self._by_word: dict[str, dict[object, Record]] = defaultdict(dict)
        self._topics: dict[str, set[str]] = defaultdict(set)
        self._topics_by_item: dict[tuple[str, Value | None], set[str]] = defaultdict(set)
        for record in self._records:
            record_type = self._types[record.type]
            self._topics[record.type].update(record.topics(record_type))
            item = record.fields.get(record_type.identity or "")
            for word in self._words_for(record):
                self._by_word[word].setdefault((record.type, item, record.topics(record_type)), record)
            self._topics_by_item[record.type, item].update(record.topics(record_type))
        # The values that each `list` record has in the package.
        self.stated = {
            name: {str(value) for each in findings.records if each.type == name for value in each.fields.values()}
            for name in self._labels.lists
        }

    def topics(self, record: str, item: str | None = None) -> set[str]:
        """The kinds of that item or, failing that, of every item of the type."""
        own = self._topics_by_item[record, item] if item is not None else None
        return own or self._topics[record] or {ANY}

    def topics_of(self, record: Record) -> set[str]:
        return set(record.topics(self._types[record.type])) or {ANY}

    def named_in(self, text: str) -> list[Record]:
        words = words_of(text)
        lengths = range(1, _LONGEST_RUN + 1)
        runs = ("".join(words[start : start + length]) for start in range(len(words)) for length in lengths)
        return [record for run in dict.fromkeys(runs) for record in self._by_word.get(run, {}).values()]

    def described_in(self, text: str) -> dict[str, dict[str, set[str]]]:
        """For each pair of words that is in a point's description, as "feed inlet" is: its types and their kinds."""
        pairs = sorted(pair for pair in set(pairwise(words_of(text))) if pair in self._by_description)
        return {" ".join(pair): self._by_description[pair] for pair in pairs}

    @cached_property
    def _by_description(self) -> dict[tuple[str, str], dict[str, set[str]]]:
        found: dict[tuple[str, str], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for record in self._records:
            if state_vocabulary(self._types[record.type], self._lexicon):
                for pair in self._descriptions(record):
                    found[pair][record.type] |= self.topics_of(record)
        return found

    def _descriptions(self, record: Record) -> Iterator[tuple[str, str]]:
        for part in re.split(r"[^\w ]|  ", " , ".join(span.quote for span in record.evidence)):
            if not re.search(r"\d", part) and not self._labels.is_label(part):
                pairs = pairwise(words_of(part))
                yield from (pair for pair in pairs if not any(self._lexicon.is_only(word, "filler") for word in pair))

    def _words_for(self, record: Record) -> set[str]:
        """A tag with or without its hyphens, or just its number; a first name, a surname or a post."""
        record_type = self._types[record.type]
        identity = record_type.identity
        if (
            not identity
            or identity not in record.fields
            or record_type.fields[identity].type not in ("name", "reference")
        ):
            return set()
        words = words_of(str(record.fields[identity]))
        if len(words) > _MOST_NAME_WORDS:
            return set()
        if record_type.fields[identity].type == "name" or not _has_digit("".join(words)):
            posts = [record.fields.get(name) for name, field in record_type.fields.items() if field.type == "text"]
            names = {word for word in words if len(word) >= _SHORTEST_NAMING_WORD}
            return names | {"".join(words_of(str(post))) for post in posts if post}
        has_number = len(words[-1]) >= _SHORTEST_NAMING_WORD and _has_digit(words[-1])
        return {"".join(words), words[-1]} if has_number else {"".join(words)}


def state_vocabulary(record_type: RecordType, lexicon: Lexicon) -> str | None:
    return next((field.type for field in record_type.fields.values() if field.type in lexicon.whole), None)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
