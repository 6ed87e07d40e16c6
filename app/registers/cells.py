"""One cell of a register. Every word of it must be understood, or a ValueError says which was not."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, timedelta
from difflib import get_close_matches

from prestart.engine.inputs.context import Cell
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, words_of
from prestart.extract.values.calendar import Calendar, year_first
from prestart.extract.values.times import Day, find_times
from prestart.facts.delimited import heading_key, is_ditto
from prestart.facts.errors import suggest
from prestart.facts.person_names import person_name
from prestart.facts.places import place_name
from prestart.facts.shape import TEXT_TYPES, Field
from prestart.facts.site import Site
from prestart.facts.values import parse_number, spell_time
from prestart.facts.words import UNCLEAR
from prestart.facts.zones import customary_order
from prestart.registers.table import STRUCK_THROUGH
from prestart.registers.words import WORDS

_LIST = re.compile(r"[,;/|&+\n]|\band\b", re.IGNORECASE)
# Only for its zone, which no date needs.
_SOME_TIME = datetime(2000, 1, 1, tzinfo=UTC)
# Stars, question marks, crosses and tildes are how people set an entry aside.
_SIGN = re.compile(r"[^\w\s.,;:/|&+'’‐-―-]")
_STRUCK = re.compile("~~|<(?:del|s|strike)>|[\u0335-\u0338]")
_MANY = re.compile(r"^(?:all|any|each|every|various)\b(?!-)|\betc\b|\bonwards?\b|\bseries\b|[*?…]|\.\.|\dx{2,}\b", re.I)
_UP_TO = r"\s*(?:to|thru|through|till|until)\b\s*|\s*(?:~|→|->)\s*|\s+[-‐-―]\s*|[–—]"
_POINTING = re.compile(
    rf"\b(?:{'|'.join(WORDS.pointing)}|afore\w+|above(?![- ]?ground)|below(?![- ]?(?:ground|grade|deck))"
    r"|(?:site|plant|unit)[- ]?wide)\b",
    re.IGNORECASE,
)
_VAGUE = re.compile(rf"(?:(?:{'|'.join(WORDS.vague)})\b\W*)+", re.IGNORECASE)
_RANGE = re.compile(
    rf"\d[A-Z]?(?:{_UP_TO})(?:[A-Z]{{1,5}}[-‐-― ]?)?\d+[A-Z]?\b(?! ?(?:in|inch|mm|ft|v|kv)\b|\")"
    # TK-20-TK-22, Tanks 1-3, P-1A-C
    r"|\b([A-Z]{1,5})-?\d+[A-Z]?-\1-?\d|[a-z]{3}s \d+-\d|\d[A-Z](?:-| to )[A-Z]\b",
    re.IGNORECASE,
)
_BADGE = re.compile(r"\(\s*(?:#|(?:badge|id|no\.?)\s*#?)?\s*[A-Z]{0,2}-?\d{1,9}\s*\)$|\s#?[A-Z]{0,2}\d{1,9}$", re.I)
_NAME_WORD = r"[^\W\d_]+(?:['’`.‐‑-][^\W\d_]+)*['’.]?"
_NAME = re.compile(rf"{_NAME_WORD}(?:(?: |, ?){_NAME_WORD}){{0,9}}")
_NICKNAME = re.compile(r'(?<=\w) [("“]([^\W\d_]+)[)"”](?= \w)')
# How personnel systems write "no end".
_NO_END = re.compile(r"(?:(?:12[-/.]31|31[-/. ](?:12|Dec))[-/. ]9999|9999-12-31)(?:[ T][0:]+)?", re.IGNORECASE)
_LONGEST_PARTICLE = 3
_LAST_SHORT_YEAR = 2049


class OtherValueError(ValueError):
    """A whole cell that is nothing like any value of the scheme's, such as a role that it has no use for."""


class CellReader:
    def __init__(
        self, dates: Collection[str], headings: Collection[str], site: Site, lexicon: Lexicon, pass_over: Iterable[str]
    ) -> None:
        """`dates` are all of the register's, since one that can be in only one order settles the rest."""
        self._site, self._lexicon, self._passed = site, lexicon, set(map(heading_key, pass_over))
        # A heading may state the order, as in "Expires (dd/mm/yyyy)".
        self._text = "\n".join([*headings, *sorted(dates)])
        self._calendar = Calendar(self._text, site, _SOME_TIME, lexicon.zones)
        written = [(day, text[day.start : day.end]) for text in dates for day in find_times(text).days]
        # A date that cannot begin with its year shows that none of its pattern does.
        self._year_comes_last = {
            _pattern(text) for day, text in written if _is_short(day, text) and not year_first(text)
        }

    def read(self, name: str, field: Field, text: str) -> list[Cell]:
        """A cell that lists several values gives each."""
        if _STRUCK.search(text):
            raise ValueError(STRUCK_THROUGH)
        if not is_free_text(field) and (is_ditto(text) or not words_of(text)):
            raise ValueError(f"its {name} is “{text}”: write it out")
        if field.type in self._lexicon.shape.vocabularies:
            parts = [text] if self._value(field.type, text) else [*filter(str.strip, _LIST.split(text))]
            kept = [it for it in parts or [text] if heading_key(it) not in self._passed or self._value(field.type, it)]
            return [*dict.fromkeys(self._known(name, field.type, it.strip(), is_whole=len(parts) == 1) for it in kept)]
        if field.type == "number":
            return [str(parse_number(text))]
        if field.type in ("date", "time"):
            return [self._date(text).isoformat() if field.type == "date" else self._time(text)]
        is_a_list = field.many or (field.names_a == "tag" and len(place_name(text).numbers) > 1)
        parts = re.split(r"[,;\n]", text) if is_a_list else [text]
        if not field.many and not all(place_name(part).numbers for part in parts):
            parts = [text]
        for part in filter(str.strip, parts):
            if field.names_a == "person":
                _check_person(part.strip(), self._lexicon)
            elif field.names_a:
                _check_plant(part, is_place=field.names_a == "place")
        return [*dict.fromkeys(" ".join(part.split()) for part in parts if part.strip())]

    def _date(self, text: str) -> date:
        if _NO_END.fullmatch(text):
            return date.max
        found = find_times(text)
        day = self._calendar.full_date(text)
        # A spreadsheet writes midnight after a date.
        midnights = [
            (it.start, it.end) for it in found.clocks if it.since_midnight in (timedelta(), timedelta(seconds=86399))
        ]
        self._check_whole(text, [*((each.start, each.end) for each in found.days), *midnights], "date")
        return day

    def _time(self, text: str) -> str:
        self._calendar.zone_used = None
        moment = self._calendar.moment(text)
        self._check_whole(text, find_times(text, expected=True).places, "time")
        if self._calendar.zone_used and not self._site.zone:
            raise ValueError(f"“{text}” has no time zone: give time_zone in the site file")
        return spell_time(moment)

    def _check_whole(self, text: str, understood: list[tuple[int, int]], kind: str) -> None:
        rest = re.sub(
            r"(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b", "", blanked(text, understood)
        )
        if words_of(rest) or _SIGN.search(rest):
            raise ValueError(f"“{text}” says more than a {kind}")
        for day in find_times(text).days:
            self._check_unambiguous(day, text[day.start : day.end], self._calendar.date_of(day, text))

    def _check_unambiguous(self, day: Day, written: str, as_read: date) -> None:
        is_dotted = day.order == "dotted" and max(day.numbers) <= 12 and len(set(day.numbers)) > 1
        if is_dotted and self._calendar.order_is_open and customary_order(self._site.zone) == "month_first":
            raise ValueError(f"“{written}” could be day first or month first: give date_order in the site file")
        if not _is_short(day, written):
            return
        other = None if _pattern(written) in self._year_comes_last else year_first(written)
        # 31-Jan-27 is a spreadsheet's own spelling, and 31/01/27 the site's. Neither is in doubt if it ends sooner.
        is_usual = day.order == "fixed" or (self._site.date_order == "day_first" and "-" not in written)
        if other and not (is_usual and as_read < other):
            raise ValueError(f"“{written}” could be {other:%d %b %Y} or {as_read:%d %b %Y}: write the year in full")
        if as_read.year > _LAST_SHORT_YEAR:
            raise ValueError(f"“{written}” could be in either century: write the year in full")

    def _known(self, column: str, vocabulary: str, text: str, *, is_whole: bool) -> str:
        known = self._lexicon.shape.vocabularies[vocabulary]
        if value := self._value(vocabulary, text) or (known.open and text):
            return value
        labels = sorted(known.values.values())
        # Only a typo: "unauthorised" is close to "authorised" too.
        typos = [it for it in labels if it[0].lower() == text[0].lower() and abs(len(it) - len(text)) <= 1]
        is_a_typo = bool(get_close_matches(text.lower(), typos, cutoff=0.8))
        hint = suggest(text, typos) if is_a_typo else f"choose from {', '.join(labels)}"
        shares_a_word = not {word for it in labels for word in words_of(it)}.isdisjoint(words_of(text))
        is_other = is_whole and not (is_a_typo or shares_a_word or _SIGN.search(text))
        raise (OtherValueError if is_other else ValueError)(f"“{text}” is not a known {column}: {hint}")

    def _value(self, vocabulary: str, text: str) -> str | None:
        """Every word and sign must be understood: "trainee attendant" and "attendant?" are no value."""
        labels, words = self._lexicon.shape.vocabularies[vocabulary].values, words_of(text)
        if _SIGN.search(text) and text.casefold() not in map(str.casefold, labels.values()):
            return None
        meanings = [value for value, label in labels.items() if words in (words_of(label), words_of(value))]
        meanings = meanings or [*self._lexicon.values(vocabulary).exactly(words)]
        return meanings[0] if len(meanings) == 1 and meanings[0] != UNCLEAR else None


def is_free_text(field: Field) -> bool:
    """Only in such a column may a ditto or a stray sign be passed over."""
    return field.type in TEXT_TYPES and not field.needed and not field.names_a


def _is_short(day: Day, written: str) -> bool:
    return day.year is not None and str(day.year) not in written


def _pattern(written: str) -> str:
    return re.sub(r"[A-Za-z]+", "a", re.sub(r"\d+", "0", written))


def _check_person(text: str, lexicon: Lexicon) -> None:
    """Names are matched without their brackets and signs, so "(revoked)" would be lost. A badge number is kept."""
    # Many scripts write a vowel as a mark on a letter.
    plain = "".join(letter for letter in text if not unicodedata.category(letter).startswith("M"))
    plain = _NICKNAME.sub(lambda it: "" if it[1].istitle() else it[0], plain, count=1)
    name = re.sub(r"[^\S\r\n]+", " ", _BADGE.sub("", plain)).strip()
    # In "Outside, Olga revoked", the last word would pass for a middle name.
    given = name.partition(",")[2].split()
    is_odd = any(
        len(it) > _LONGEST_PARTICLE and given[0].istitle() and (it.islower() or it.isupper())
        for it in given[1:]
        if "." not in it
    )
    middle = [word for word in person_name(name).words[1:-1] if len(word) > _LONGEST_PARTICLE]
    is_set_aside = lexicon.roles("not_a_name", "absent", "retraction").find(" ".join(middle))
    if is_odd or not _NAME.fullmatch(name) or is_set_aside or any(map(lexicon.reports_a_state, middle)):
        raise ValueError(f"“{text}” says more than a name: act on the rest, and take it out")


def _check_plant(text: str, *, is_place: bool) -> None:
    """Plant is matched by the numbers that are written out, so any that is only implied would be lost."""
    if _MANY.search(text) or _RANGE.search(text):
        raise ValueError(f"“{text}” could be a range: write out each one")
    if is_place and not re.search(r"\d", text) and (_POINTING.search(text) or _VAGUE.fullmatch(text.strip(" ([-"))):
        raise ValueError(f"“{text}” does not say which is meant: write out each one's number or name")
    if is_place and (numbers := place_name(text).numbers):
        bare = re.findall(
            r"(?:[,;/&+\n]|\b(?:and|or)\b)\s*-?(\d+[A-Z]?|[A-Z])(?=\s*(?:$|[,;/&+\n)]|and\b))", text, re.I
        )
        if any(not any(re.search(rf"(?:-|\d(?=\D)){each.upper()}$", number) for number in numbers) for each in bare):
            raise ValueError(f"“{text}” has a number that is cut short: write out each one")
    elif is_place and re.search(r"\d\s*(?:[,;/&+]|and\b)\s*\d", text):
        raise ValueError(f"“{text}” could be several: give each a row of its own")
