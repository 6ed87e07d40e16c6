"""Finds a vocabulary's values in texts and nodes, and the yes or no that goes with them."""

import re
from collections.abc import Iterator

from prestart.extract.labelled.labels import Labels
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, blanked, meanings_of, outside, tokens, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.words import STANDING, UNCLEAR

_SEPARATOR = re.compile(r"[,;+|/&\n]|\s{2,}|\band\b|\bplus\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*\)")
_REASON = re.compile(r"\s[-–—]\s|[,;(]")
_MOST_OTHER_WORDS_IN_A_QUESTION = 2
_MOST_WORDS_FOR_A_VALUE = 5
# A row's value may come after its number.
_FIRST_CELLS = 2


def values_listed(text: str, vocabulary: str, lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """The values, and the parts of the list that were not understood."""
    table = lexicon.values(vocabulary)
    values: list[str] = []
    unknown: list[str] = []
    for start, end in _parts(text, table.find(text)):
        part = text[start:end]
        matches = table.find(blanked(part, [match.span() for match in _BRACKETED.finditer(part)])) or table.find(part)
        meanings = meanings_of(matches)
        strangers = [word for word in lexicon.unknown_words(part, matches) if len(word) > 1 and not word.isdigit()]
        if lexicon.is_blank(part) or (not meanings and not strangers):
            continue
        if lexicon.cautions(blanked(part, matches)) or lexicon.roles("absent").exactly(strangers):
            # "Not hot work or lifting" can reach past its own part of the list.
            return values, [*unknown, text[start:].strip()]
        if not meanings and text.startswith(("/", " /"), end) and _shares_noun(part, text[end:], vocabulary, lexicon):
            continue
        if not meanings or UNCLEAR in meanings or (len(meanings) > 1 and strangers):
            unknown.append(part.strip())
        else:
            values += meanings
    return list(dict.fromkeys(values)), unknown


def _parts(text: str, phrases: list[Match]) -> Iterator[tuple[int, int]]:
    """A separator inside brackets or inside a known phrase parts nothing."""
    letters = list(_BRACKETED.sub(lambda match: "x" * len(match[0]), text))
    for phrase in phrases:
        letters[phrase.start : phrase.end] = "x" * (phrase.end - phrase.start)
    start = 0
    for cut in _SEPARATOR.finditer("".join(letters)):
        yield start, cut.start()
        start = cut.end()
    yield start, len(text)


def _shares_noun(part: str, rest: str, vocabulary: str, lexicon: Lexicon) -> bool:
    """The "Tank" of "Tank / vessel entry"."""
    return any(lexicon.values(vocabulary).exactly((*words_of(part), noun)) for noun in words_of(rest)[1:3])


def answer_in(text: str, lexicon: Lexicon) -> bool | None:
    """Yes or no, alone or with a reason after a dash, comma or bracket."""
    head = _REASON.split(text, maxsplit=1)[0]
    if lexicon.is_only(head, "affirmative"):
        return True
    return False if lexicon.is_only(head, "negative") else None


def is_answer(text: str, lexicon: Lexicon) -> bool:
    """Yes, no, or the `?` that stands for boxes that do not settle which."""
    return text == "?" or answer_in(text, lexicon) is not None


class Values:
    """Those of one vocabulary."""

    def __init__(self, vocabulary: str, labels: Labels) -> None:
        self.vocabulary = vocabulary
        self._labels = labels
        self._lexicon = labels.lexicon
        self._table = labels.lexicon.values(vocabulary)
        # The types of record that are known by a title of another vocabulary, as "Hot work certificate" is.
        self._titled = [
            name
            for name in labels.row_types
            if labels.lexicon.has_label(name, STANDING)
            and (topic := labels.records[name].topic)
            and labels.records[name].fields[topic].type != vocabulary
        ]

    def listed(self, text: str) -> tuple[list[str], list[str]]:
        return values_listed(text, self.vocabulary, self._lexicon)

    def are_named_in(self, text: str) -> bool:
        return bool(self._table.find(text))

    def is_plain(self, text: str) -> bool:
        """`Hot work, lifting` is a list and little else."""
        values, unknown = self.listed(text)
        return bool(values) and not unknown and len(tokens(text)) <= _MOST_WORDS_FOR_A_VALUE * len(values)

    def are_all_of(self, text: str) -> bool:
        """`Hot work`, but not a single word such as `Welding`, which may only be the job."""
        found = self._table.find(text)
        if not found or UNCLEAR in meanings_of(found) or self._lexicon.unknown_words(text, found):
            return False
        return bool(self._lexicon.roles("generic").find(text)) or any(
            len(words_of(text[match.start : match.end])) > 1 or words_of(text) == words_of(match.meanings[0])
            for match in found
        )

    def is_asked_in(self, node: Node) -> bool:
        """`Hot work? Yes` or `[X] Hot work`, wherever it stands."""
        text = node.label if node.ticked is None else node.text
        found = self._table.find(text)
        if not found or not (node.ticked is not None or is_answer(node.text, self._lexicon)):
            return False
        others = self._lexicon.unknown_words(text.replace("?", " "), found)
        return len(others) <= _MOST_OTHER_WORDS_IN_A_QUESTION and not self._names_evidence(text, found)

    def are_listed_under(self, node: Node) -> bool:
        """Most of its lines are a value and nothing more, and none has a reference or a time."""
        rows = [
            row
            for child in node.children
            for row in (child.children if child.children and child.children[0].closed else [child])
        ]
        if sum(map(self._is_one_of_a_list, rows)) * 2 <= len(rows):
            return False
        return not any(find_references(each.text) or find_times(each.text).places for each in node.walk())

    def _is_one_of_a_list(self, row: Node) -> bool:
        if self.is_asked_in(row):
            return True
        is_description = self._labels.heading(row.label) in ("job", "context", "remark")
        return not is_description and any(self.is_plain(cell.text) for cell in [row, *row.children[:_FIRST_CELLS]])

    def _names_evidence(self, text: str, values: list[Match]) -> bool:
        """`Hot work signed off? Yes` is about a signature."""
        others = [*self._lexicon.headings().find(text), *self._lexicon.record_cues().find(text)]
        if any(name in self._labels.row_types for name in meanings_of(outside(others, values))):
            return True
        return any(self._labels.topics_in(name, text) for name in self._titled)
