"""The subjects that a sentence could name by their labels alone, with no noun."""

import re
from collections import defaultdict
from collections.abc import Iterable
from string import ascii_uppercase

from prestart.extract.statements.sentence import Sentence
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import SubjectList, is_through, label_of, lies_in
from prestart.extract.statements.syntax.tags import LABEL, is_role


class Labels:
    def __init__(self, labels: Iterable[str]) -> None:
        self._all = list(dict.fromkeys(labels))
        # 104 could mean 104A.
        self._meant: dict[str, list[str]] = defaultdict(list)
        for label in self._all:
            for written in {label, label.rstrip(ascii_uppercase)}:
                self._meant[written].append(label)

    def bare_in(self, sentence: Sentence, book: Phrasebook) -> list[str]:
        """A figure with its unit, a section's number and a maker's model are not tagged as labels."""
        tags, found = sentence.tags, list[str]()
        for at, tag in enumerate(tags):
            ranges: list[tuple[str, str]] = []
            if isinstance(tag, SubjectList) and tag.is_bare:
                written, ranges = [*map(_without_possessive, tag.labels)], list(tag.ranges)
            elif tag.kind == LABEL and not (at and is_role(tags[at - 1], "body", book)):
                whole = label_of(_without_possessive(tag.text))
                written = [whole, *re.split("[/-]", whole)] if whole[0].isdigit() else whole.split("/")
                ranges = [(first, last) for first, _, last in [whole.partition("-")] if len(first) == len(last)]
                if at > 1 and tags[at - 2].kind == LABEL and is_through(tags[at - 1], book):
                    ranges.append((label_of(tags[at - 2].text), whole))
            else:
                continue
            found += [label for each in written for label in self._meant.get(each, ())]
            found += [label for ends in ranges for label in self._all if lies_in(label, *ends)]
        return list(dict.fromkeys(found))


def _without_possessive(label: str) -> str:
    return re.sub(r"['’]\w*$", "", label)
