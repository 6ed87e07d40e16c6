"""A sentence that fits no pattern may take back any statement where it stands or points, whatever its words are."""

from collections import defaultdict

from prestart.extract.statements.bare_numbers import Labels
from prestart.extract.statements.citations import Citations
from prestart.extract.statements.sentence import WHOLE, Passage, Place, Unread
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS

_EVERY = ""
_MOST_NAMED = 4

# By aspect, the labels of its subjects in order.
Rows = dict[str, dict[str, None]]


def doubt_articles(passages: list[Passage], citations: Citations, book: Phrasebook) -> None:
    """Each such sentence doubts the rows of the statements in its own article, and in whatever it cites."""
    rows: dict[Place, Rows] = defaultdict(dict)
    for passage in passages:
        for said in passage.said:
            for within in {passage.article, passage.part, WHOLE}:
                found = rows[Place(passage.spans[0].section, within)]
                found.setdefault(said.thing.aspect, {}).update(dict.fromkeys(said.subjects or [_EVERY]))
    added, subjects = 0, Labels(label for passage in passages for label in passage.subjects)
    for passage in (each for each in passages if each.is_unparsed):
        before = len(passage.unread)
        own = rows.get(Place(passage.spans[0].section, passage.article), {})
        _doubt(passage, own, f"the {_called(passage.article)} that it stands in")
        if passage.follows:
            _doubt(passage, rows.get(passage.follows, {}), f"the {_called(passage.follows.within)} that it follows")
        for cited in dict.fromkeys(citations.of(passage, has_statements_beside=bool(own))):
            _doubt(passage, rows.get(cited, {}), f"the {_called(cited.within)} that it cites")
        if labels := subjects.bare_in(passage, book):
            _doubt(
                passage,
                dict.fromkeys(book.aspects, dict.fromkeys(labels)),
                f"other articles of {', '.join(labels[:_MOST_NAMED])}",
            )
        if (added := added + len(passage.unread) - before) > MAX_RECORDS:
            raise InputError(f"it comes to more than the limit of {MAX_RECORDS:,} records")


def _called(within: str) -> str:
    return "section" if within == WHOLE else "part" if within.startswith("part") else "article"


def _doubt(passage: Passage, rows: Rows, where: str) -> None:
    reason = f"This passage was not understood, and could change what is said in {where}."
    for aspect, labels in rows.items():
        firm = (each for each in passage.unread if aspect in each.aspects and not each.only_adds)
        held = {label for each in firm for label in each.subjects or [_EVERY]}
        if _EVERY not in held and (left := tuple(label for label in labels if label not in held)):
            passage.unread.append(Unread(reason, (aspect,), () if _EVERY in left else left))
