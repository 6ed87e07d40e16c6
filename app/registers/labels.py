"""The words round a register's rows: its titles, its sheet's name and margins, and brackets in its headings.

Any of them could set every row aside, so each word must be known not to.
"""

import re
from collections.abc import Collection, Iterator

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import PhraseTable, blanked
from prestart.extract.values.times import find_times
from prestart.facts.delimited import heading_key
from prestart.facts.person_names import is_participle
from prestart.facts.words import UNCLEAR, Role
from prestart.registers.table import MAX_CELL_CHARACTERS, Table
from prestart.registers.words import WORDS
from prestart.rules.scheme import Register

_WORD = re.compile(r"[^\W\d_]+")
_BRACKETED = re.compile(r"[(\[{]([^)\]}]*)")
_DATE_FORMAT = re.compile(r"[dmy]+")
_KNOWN = PhraseTable((phrase, "") for phrase in (*WORDS.neutral, *WORDS.premises))
_PREMISES = "|".join(WORDS.premises)
_NAME = r"[^\W\d_a-z][^\W\d_]*(?:['’-][^\W\d_]+)?"
_PLANT = re.compile(rf"(?:^|\b(?i:at|for|of|port|north|south|east|west) )({_NAME})(?: (?=[A-Z])(?i:{_PREMISES})\.?)+$")
_AUTHOR = re.compile(rf"\b(?i:by|owner):? ((?:[A-Z]\. ?)*{_NAME}(?: {_NAME})?)(?= on\b|$)")
_BETWEEN_PIECES = re.compile(r"[,;|()\[\]\n–—]|(?<!by)(?<!By)(?<!wner):|\s[-/]\s|\s{2,}")
# HSE-012, TK-21, Rev B and No. 4, but not OLD-2025.
_CODE = re.compile(
    r"\b(?:[A-Z]{1,3}-?){1,3}(?<![A-Z]{4})(?!(?:19|20)\d\d\b)\d+[A-Z]?\b|\b[A-WYZv]\b|\b[Nn]o\.? ?(?=[A-Z-]*\d)|\bv\d"
)
# "For authorisation" is what has yet to happen.
_TO_COME = re.compile(r"(?i)\bfor (?:(?:authori[sz]|certific|qualific)ation|issue|revision)\b")
_SETTING_ASIDE: tuple[Role, ...] = ("absent", "negation", "retraction")
_UNREAD = re.compile(r"[^\W\d_]+|[^\w\s.,:;/&#'’\"“”()\[\]|©=+‐-―-]")


def unread_labels(
    name: str, register: Register, table: Table, pass_over: Collection[str], lexicon: Lexicon
) -> Iterator[tuple[str, str]]:
    """For each title, name or heading that is not understood: the unknown words, and where they stand."""
    headings = (heading for each in register.headers.values() for heading in each)
    own = set(_words(" ".join([register.called, *register.columns, *headings, *map(str, register.follow.values())])))
    own |= {*map(heading_key, pass_over), *WORDS.cell_format}
    for column, positions in table.columns.items():
        values = {word for row in table.rows[:50] for word in _words(row.cell(positions[0]))}
        known = own if register.columns[column].names_a else own | values
        for heading in map(table.header.cell, positions):
            inside = _words(" ".join(_BRACKETED.findall(heading)))
            if word := next((it for it in inside if it not in known and not _DATE_FORMAT.fullmatch(it)), None):
                yield word, f"row {table.header.number}: “{word}” in the heading “{heading}”"
    labels = [(f"row {row.number}: ", "the title", " | ".join(filter(None, row.cells))) for row in table.titles]
    labels += [("", "the sheet's name", table.sheet.name)]
    labels += [("", "the header or footer", text) for text in table.sheet.margins]
    titles = _Titles(name, register, pass_over, lexicon)
    for where, what, text in labels:
        if unread := titles.unread_in(text[:MAX_CELL_CHARACTERS]) or text[MAX_CELL_CHARACTERS:][:20]:
            yield unread, f"{where}“{unread.lower()}” in {what} “{text[:MAX_CELL_CHARACTERS]}”"


class _Titles:
    def __init__(self, name: str, register: Register, pass_over: Collection[str], lexicon: Lexicon) -> None:
        self._lexicon, self._only_adds = lexicon, register.only_adds
        # "Valid until" in a title would end every row.
        untimed = [column for column, field in register.columns.items() if field.type not in ("date", "time")]
        headings = [heading for column in untimed for heading in (column, *register.headers.get(column, ()))]
        own = PhraseTable((it, "") for it in (name, *register.called.split(), *headings))
        vocabularies = {"hazard", *(field.type for field in register.columns.values())} & {*lexicon.shape.vocabularies}
        self._tables = [_KNOWN, own, *map(lexicon.values, sorted(vocabularies))]
        passed = (r"[\W_]*".join(map(re.escape, re.findall(r"[^\W_]+", it) or [it])) for it in pass_over if it)
        self._passed = [re.compile(rf"(?<![^\W\d_]){it}(?![^\W\d_])", re.I) for it in sorted(passed, key=len)[::-1]]

    def unread_in(self, text: str) -> str:
        """The first stretch with words or signs that are not known."""
        for passed in self._passed:
            text = passed.sub("|", text)
        text = blanked(text, find_times(text).places)
        for piece in map(str.strip, _BETWEEN_PIECES.split(text.replace("_", " "))):
            if to_come := _TO_COME.search(piece):
                return to_come[0]
            # So that "Sheet1" is a word and a number.
            spaced = re.sub(r"\d", " ", piece)
            known = [
                (it.start, it.end) for table in self._tables for it in table.find(spaced) if UNCLEAR not in it.meanings
            ]
            known += [match.span() for match in _CODE.finditer(piece)]
            names = filter(None, (pattern.search(piece) for pattern in (_PLANT, _AUTHOR)))
            known += [match.span(1) for match in names if self._could_be_a_name(match[1])]
            left = [it for it in _UNREAD.finditer(piece) if not any(a <= it.start() < b for a, b in known)]
            if self._only_adds:
                left = [it for it in left if is_participle(it[0]) or self._lexicon.roles(*_SETTING_ASIDE).find(it[0])]
            if left:
                return piece[left[0].start() : left[-1].end()]
        return ""

    def _could_be_a_name(self, text: str) -> bool:
        no_names = self._lexicon.roles("not_a_name", *_SETTING_ASIDE)
        words = (word for word in _words(text) if len(word) > 1)
        return not any(
            is_participle(word) or no_names.find(word) or self._lexicon.reports_a_state(word) for word in words
        )


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
