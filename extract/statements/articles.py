"""A sentence that fits no pattern may take back any statement where it stands or points, whatever its words are."""

from collections import defaultdict

from prestart.extract.statements.bare_numbers import Labels
from prestart.extract.statements.citations import Citations
from prestart.extract.statements.sentence import WHOLE, Place, Sentence, Unread
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS

_EVERY = ""
_MOST_NAMED = 4

# By aspect, the labels of its subjects in order.
Rows = dict[str, dict[str, None]]


def doubt_articles(sentences: list[Sentence], citations: Citations, book: Phrasebook) -> None:
    """Each such sentence doubts the rows of the statements in its own article, and in whatever it cites."""
    rows: dict[Place, Rows] = defaultdict(dict)
    for sentence in sentences:
        for statement in sentence.statements:
            for within in {sentence.article, sentence.part, WHOLE}:
                found = rows[Place(sentence.section, within)]
                found.setdefault(statement.thing.aspect, {}).update(dict.fromkeys(statement.subjects or [_EVERY]))
    added, subjects = 0, Labels(label for sentence in sentences for label in sentence.subjects)
    for sentence in (each for each in sentences if each.is_unparsed):
        before = len(sentence.unread)
        own = rows.get(Place(sentence.section, sentence.article), {})
        _doubt(sentence, own, f"the {_called(sentence.article)} that it stands in")
        if sentence.follows:
            _doubt(sentence, rows.get(sentence.follows, {}), f"the {_called(sentence.follows.within)} that it follows")
        for cited in dict.fromkeys(citations.of(sentence, has_statements_beside=bool(own))):
            _doubt(sentence, rows.get(cited, {}), f"the {_called(cited.within)} that it cites")
        if labels := subjects.bare_in(sentence, book):
            where = f"other articles of {', '.join(labels[:_MOST_NAMED])}"
            _doubt(sentence, dict.fromkeys(book.aspects, dict.fromkeys(labels)), where)
        check_record_count(added := added + len(sentence.unread) - before)


def check_record_count(count: int) -> None:
    if count > MAX_RECORDS:
        raise InputError(f"it comes to more than the limit of {MAX_RECORDS:,} records")


def _called(within: str) -> str:
    return "section" if within == WHOLE else "part" if within.startswith("part") else "article"


def _doubt(sentence: Sentence, rows: Rows, where: str) -> None:
    reason = f"This passage was not understood, and could change what is said in {where}."
    for aspect, labels in rows.items():
        firm = (each for each in sentence.unread if aspect in each.aspects and not each.only_adds)
        held = {label for each in firm for label in each.subjects or [_EVERY]}
        if _EVERY not in held and (left := tuple(label for label in labels if label not in held)):
            sentence.unread.append(Unread(reason, (aspect,), () if _EVERY in left else left))
