"""The articles, parts and sections that a sentence cites, and so could take back."""

import re
from collections.abc import Iterator
from itertools import groupby

from prestart.extract.phrases import words_of
from prestart.extract.statements.sentence import WHOLE, Place, Sentence
from prestart.extract.statements.structure.headings import NOUNS, could_negate, is_plain, is_title
from prestart.extract.statements.structure.sections import Section
from prestart.extract.statements.syntax.phrasebook import ENGLISH, Phrasebook, digits
from prestart.extract.statements.syntax.tags import LABEL, OWN, PAUSE, STOP, UNKNOWN, Tag, is_role, kinds
from prestart.facts.sequences import with_neighbours
from prestart.facts.statement_words import PARTY

_ARTICLE = re.compile(r"(?<![\w.])(\d{1,2})\.(\d{1,2})(?!\d)")
_NUMERAL = rf"\b(?i:\d\d?|{'|'.join(ENGLISH.numerals)})\b(?!\.\d)"


def article_of(marker: str) -> str:
    """1.02 is 1.2, and 1.2.3 is a part of it."""
    match = _ARTICLE.match(marker)
    return f"{int(match[1])}.{int(match[2])}" if match else marker


def part_of(text: str) -> str:
    """By the first numeral in it. Part Two is part 2, and so is article 2.1."""
    match = re.search(_NUMERAL, text.replace(".", " "))
    return f"part {int(ENGLISH.numerals.get(match[0].lower(), match[0]))}" if match else WHOLE


class Citations:
    def __init__(self, sections: list[Section], book: Phrasebook) -> None:
        self._book = book
        # By section, the words of its heading.
        self._names = {each.number: set(words_of(each.name)) for each in sections if each.number}
        part, article, section = book.pattern("part"), book.pattern("article"), book.pattern("section")
        beside = rf"{book.pattern('beside')}\b"
        self._parts = re.compile(rf"(?:{part}|{article})\s*({_NUMERAL}(?:\W+(?:\w+\s+)?{_NUMERAL})*)")
        self._unnumbered = re.compile(rf"(?:{beside}|(?i:\bthis))\s+{part}\b|{part}\s+{beside}")
        self._neighbour = re.compile(rf"{beside}\s+(?:\w+\s+)?{section}\b(?!\s*\d)|{section}\s+{beside}")

    def of(self, sentence: Sentence, *, has_statements_beside: bool) -> Iterator[Place]:
        text, own = sentence.text, sentence.section
        # It may mean another section's, if it names one or stands in none, as an addendum does.
        meant = [own] if own and PARTY not in sentence.kinds else list(self._names)
        within = [article_of(match[0]) for match in _ARTICLE.finditer(text)]
        parts = [part_of(it) for match in self._parts.finditer(text) for it in re.findall(_NUMERAL, match[1])]
        yield from (Place(section, each) for each in (*within, *parts) for section in meant)
        if self._is_cross_reference(sentence, text):
            return
        yield from (Place(section, WHOLE) for section in self._sections(sentence))
        if self._neighbour.search(text) and not text.endswith(":"):
            yield from (Place(section, WHOLE) for section in self._names)
        if own and (self._unnumbered.search(text) or self._points_out(sentence, has_statements_beside)):
            yield Place(own, WHOLE)

    def _sections(self, sentence: Sentence) -> Iterator[str]:
        """Those that it speaks of. One that is only said to do something at a named subject is not."""
        is_aimed = bool(sentence.unread) and sentence.has_labels
        for before, tag, after in with_neighbours(sentence.tags):
            is_agent = (before and before.kind == "by") or (after and after.kind in ("do", "lists"))
            if tag.kind != PARTY or (is_agent and is_aimed):
                continue
            if tag.value != OWN:
                yield from self._numbered(tag)
            elif re.search(f"{self._book.pattern('section')}|{self._book.pattern('group')}", tag.text):
                # "This section includes" and "applies to this section" are how a section speaks of its contents.
                is_object = before and (before.kind == "by" or before.word == "to")
                is_contents = (after and after.kind in ("do", "lists")) or (is_object and not after)
                if not is_contents and (own := sentence.section):
                    yield own

    def _numbered(self, tag: Tag) -> list[str]:
        number = re.search(self._book.number, tag.text)
        start = digits(number[0]) if number else digits(tag.text) and digits(tag.text).zfill(2)
        return [section for section in self._names if start and digits(section).startswith(start)]

    def _is_cross_reference(self, sentence: Sentence, text: str) -> bool:
        tags = sentence.tags
        if not tags or any(map(could_negate, tags)):
            return False
        names = {word for tag in tags if tag.kind == PARTY for it in self._numbered(tag) for word in self._names[it]}

        def is_known(tag: Tag) -> bool:
            return is_plain(tag, self._book) or tag.kind in ("see", "per") or {*words_of(tag.text)} <= names

        triples = with_neighbours(tags)
        if all(is_known(tag) or (tag.kind == "is" and after and after.kind == "see") for _, tag, after in triples):
            return True
        is_listed = "related" in sentence.context.kinds or (sentence.source is None and is_title(text))
        if not is_listed or len(tags) == 1 or tags[0].kind != PARTY or kinds(tags) & {"is", "shall"}:
            return False
        # An entry of a list may name and describe its section in other words, so long as each piece names something.
        pieces = [list(it) for is_mark, it in groupby(tags[1:], _is_mark) if not is_mark]
        is_set_off = is_known(tags[1]) or text[: tags[1].start].endswith(('"', "“"))
        return is_set_off and all(all(map(is_known, piece)) or kinds(piece) & NOUNS for piece in pieces)

    def _points_out(self, sentence: Sentence, has_statements_beside: bool) -> bool:
        """At another article, with no number: "the next article", or "the foregoing" where its own has nothing."""
        for before, tag, after in with_neighbours(sentence.tags):
            if tag.kind != "above" or (after and after.kind == LABEL) or (before and before.word == "this"):
                continue
            is_measured = before and before.text[0].isdigit()
            is_noun = not before or before.word == "the"
            is_preposition = is_measured or (not is_noun and after and after.kind not in (UNKNOWN, PAUSE, "is"))
            if is_role(tag, "article", self._book) or not (has_statements_beside or is_preposition):
                return True
        return False


def _is_mark(tag: Tag) -> bool:
    return tag.kind in (PAUSE, STOP) and tag.text != ","
