"""The words of a scheme that reads statements in numbered sections. See docs/reference/specifications.md."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, StringConstraints

from prestart.facts.config import Model
from prestart.facts.shape import Shape
from prestart.facts.word_lists import Phrases

# The records that the reader fills, and the vocabularies of their fields.
SECTION, SUBJECT, STATEMENT, UNREAD = "section", "subject", "statement", "unread"
PARTY, ASPECT, PRODUCT, WORK = "party", "aspect", "product", "work"
# The party of a statement that names none.
NOBODY = "nobody"
# The most that a passage could say, where it was not understood.
ADDS, ANYTHING = "adds", "anything"

_NEEDED = {
    SECTION: ("number", PARTY),
    SUBJECT: ("label",),
    STATEMENT: ("source", "subjects", "excepted", ASPECT, PARTY),
}

# The parts of a clause, of which sentence patterns are made.
Slot = Literal["things", "served", "party", "do", "done", "doing", "by", "is", "shall", "not", "see", "for", "of"]
StatementRole = Literal[
    "section", "group", "part", "article", "beside", "end", "contents", "withheld", "page", "abbreviation",
    "subject", "qualifies", "qualified", "marks", "every", "rest", "same", "following", "through", "except", "number",
    "at", "for", "of", "and", "with",  "which", "it",
    "by", "is", "shall", "not", "only", "omits", "without", "see", "per", "lists", "own", "trade", "title", "whole",
    "other", "sweeping", "filler", "loose", "unit", "maker", "ordinary", "hedge", "retraction", "above", "related",
    "body",
]  # fmt: skip


def _of_known_slots(pattern: str) -> str:
    for word in pattern.split():
        if re.sub(r"\?$", "", word) not in get_args(Slot):
            raise ValueError(f"`{word}` is not a slot: use {', '.join(get_args(Slot))}, with ? after an optional one")
    return pattern


_Pattern = Annotated[str, StringConstraints(max_length=120), AfterValidator(_of_known_slots)]
_Digits = Annotated[str, StringConstraints(pattern=r"^[0-9 ]*$")]


class StatementWords(Model):
    # The forms of a section's number, with # for a digit. The first of each length is how reports spell it.
    numbers: tuple[Annotated[str, StringConstraints(pattern=r"^#[# .-]*$", max_length=30)], ...] = ()
    # By party: how the numbers of its sections begin. The longest beginning wins.
    sections: dict[str, tuple[_Digits, ...]] = {}
    # How the numbers begin of the sections that are about the subjects, whether or not a sentence says so.
    home: tuple[_Digits, ...] = ()
    # By aspect: its products.
    products: dict[str, tuple[str, ...]] = {}
    # By kind of work: its verb as a participle, and as a noun. The plain verb is under `values`.
    done: dict[str, Phrases] = {}
    doing: dict[str, Phrases] = {}
    patterns: tuple[_Pattern, ...] = ()
    roles: dict[StatementRole, Phrases] = {}

    def names(self, shape: Shape) -> Iterator[tuple[str, list[str], list[str]]]:
        """Each name that the scheme must have: what it is, where it stands, and those that the scheme does have."""
        for record, fields in _NEEDED.items():
            yield "record type", ["statements", record], list(shape.records)
            if record in shape.records:
                known = list(shape.records[record].fields)
                yield from ((f"`{record}` field", ["statements", field], known) for field in fields)
        values = {name: list(vocabulary.values) for name, vocabulary in shape.vocabularies.items()}
        yield from (("vocabulary", ["statements", name], list(values)) for name in (PARTY, ASPECT))
        yield PARTY, ["statements", NOBODY], values.get(PARTY, [NOBODY])
        for key, vocabulary in (("sections", PARTY), ("products", ASPECT), ("done", WORK), ("doing", WORK)):
            known = values.get(vocabulary, [])
            yield from ((vocabulary, ["statements", key, name], known) for name in getattr(self, key))
        for aspect, products in self.products.items():
            known = values.get(PRODUCT, [])
            yield from ((PRODUCT, ["statements", "products", aspect, name], known) for name in products)
