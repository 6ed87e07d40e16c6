"""An entry taken apart into the kinds of value that its slot holds. It is whole only if nothing is left over."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from itertools import zip_longest
from typing import Any, NamedTuple

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, tokens, words_of
from prestart.extract.values.captions import FOLLOWS, USUAL_WORDS, caption_fault
from prestart.extract.values.choices import NO, YES, choose
from prestart.extract.values.names import Named, find_names, references_in
from prestart.extract.values.quantities import find_figures, is_placeholder, spelt_out
from prestart.extract.values.times import Clock, Day, find_times
from prestart.extract.values.units import LENGTH
from prestart.facts.word_lists import word_list

# The "no." of "extinguisher no. 4" denies nothing.
NUMBER_SIGN = re.compile(r"(?i)\bno\. ?(?=\d)")
_PHONE = re.compile(r"(?i)(?<!\w)(?:(?:x|ext\.?|tel\.?) ?|\+)?\(?\d[\d ().-]{1,18}\d(?!\w)")
_INDEX = re.compile(r"[#(]?(?:\d{1,3}|[a-zA-Z])[.)]?")
_DURATION = re.compile(r"(?i)(?<![\d.,])(\d{1,3}(?:\.\d{1,2})?) ?(h|hrs?|hours?|min|mins|minutes?|days?)\b")
_MINUTES = {"m": 1, "h": 60, "d": 1440}
# "10+" is more than ten, "5-" is half a range, and a word processor makes a dash of the minus in "-5".
_NOT_JUST_A_FIGURE = re.compile(r"(?<!\d[eE])\+|\d[-–—]\s*$|[–—‐‑]\.?\d")
# A badge tells namesakes apart, so it stays with its name.
BADGE_SIGN = " #"
_BADGE = re.compile(r"(?i)(?<=[^\W\d][ ,.(-])[ (-]*(?:(?:badge|id|emp)\.? ?(?:no\.?|#|:)? ?|# ?)[A-Z]{0,2}-?(\d+)\b")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d,])")
_SIGNING = re.compile(r"(?i)/s/|^/(?=.*/$)|(?<=\w)/$")
_SIZE_OR_LETTER = re.compile(r"(?<!\w)\d+(?:\.\d+)?(?:kV|[A-Z])?\b|\b[A-Z]\b")
_GAP = re.compile(r" {2,}")
_EPOCH = re.compile(r"\d{10}(?:\d{3})?")
_PUNCTUATION = re.compile(r"[\s.,;:/()\-–—@&+#'’_\"]")
_JOINING_WORDS, _TIME_WORDS = word_list("beside_any_value"), word_list("beside_a_time")
_PERIOD_WORDS = word_list("beside_a_period")


class Wanted(NamedTuple):
    kinds: Sequence[str]
    # Those that the entry gives a value of, and the kind of item whose own meanings win.
    vocabularies: Sequence[str] = ()
    topic: str | None = None
    # Words that may stand beside the value, as the reader folds them.
    words: frozenset[str] = frozenset()
    max_words: int | None = None
    # Words that only say again what a figure is of.
    restating: frozenset[str] = frozenset()
    # The units that the form prints for it. While a form is being taught, they could be any.
    units: frozenset[str] | None = None
    # A caption's unknown words must have capitals.
    is_proper: bool = False


@dataclass(slots=True)
class Value:
    """Once parsed it is never changed, since equal entries share one."""

    text: str
    days: tuple[Day, ...] = ()
    clocks: tuple[Clock, ...] = ()
    duration: timedelta | None = None
    figure: Decimal | None = None
    bound: str | None = None
    # The words beside a figure that may say what its unit is.
    beside: tuple[str, ...] = ()
    references: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    # By vocabulary, where the entry itself was to give one.
    choices: dict[str, list[str]] = field(default_factory=dict)
    # The answers that were ticked, or whether a thing is there.
    answers: list[str] = field(default_factory=list)
    # What was not understood, and the first kind that it has none of.
    left_over: str = ""
    lacks: str = ""
    # Why it is no caption.
    fault: str = ""

    @property
    def is_whole(self) -> bool:
        return not self.left_over and not self.lacks and not self.fault


class Parser:
    """Each public method takes one type's part out of the entry, and says whether it had one."""

    def __init__(self, text: str, wanted: Wanted, lexicon: Lexicon) -> None:
        self.value = Value(text)
        self._rest, self._wanted, self._lexicon = text, wanted, lexicon
        self._allowed = wanted.words | wanted.restating | _JOINING_WORDS

    def finish(self) -> Value:
        if self._rest.strip():
            self._take([each for each in tokens(self._rest) if each.word in self._allowed])
            self.value.left_over = " ".join(_PUNCTUATION.sub(" ", self._rest).split())
        return self.value

    def _take(self, places: Sequence[Sequence[Any]]) -> None:
        self._rest = blanked(self._rest, places)

    def _take_all(self, pattern: re.Pattern[str]) -> bool:
        self._take(places := [match.span() for match in pattern.finditer(self._rest)])
        return bool(places)

    def _times(self, clocks: range, days: range) -> bool:
        found = find_times(self._rest, expected=self._wanted.kinds[0] in ("time", "period", "signature"))
        if len(found.clocks) not in clocks or len(found.days) not in days:
            return False
        self.value.clocks, self.value.days = found.clocks, found.days
        self._take(found.places)
        self._allowed |= _TIME_WORDS
        return True

    def period(self) -> bool:
        self._allowed |= _PERIOD_WORDS
        return self._times(range(2, 3), range(3))

    def time(self) -> bool:
        if _EPOCH.fullmatch(self._rest):
            self._rest = ""
            return True
        return self._times(range(1, 2), range(2))

    def date(self) -> bool:
        return self._times(range(2), range(1, 2))

    def duration(self) -> bool:
        if match := _DURATION.search(self._rest):
            self.value.duration = timedelta(minutes=float(match[1]) * _MINUTES[match[2][0].lower()])
            self._take([match.span()])
        return bool(match)

    def phone(self) -> bool:
        return self._take_all(_PHONE)

    def index(self) -> bool:
        if is_index := bool(_INDEX.fullmatch(self._rest)):
            self._rest = ""
        return is_index

    def reference(self) -> bool:
        return self._references(references_in(self._rest, self._lexicon, bare_numbers=True))

    def tag(self) -> bool:
        """A point can be known by words alone, as "main disconnect" is."""
        found = references_in(self._rest, self._lexicon, bare_numbers=False)
        self._references(found)
        if len(found) != 1:
            self.value.references = [self.value.text]
        return self.terms()

    def _references(self, found: list[Named]) -> bool:
        self.value.references = [each.text for each in found]
        self._take(found)
        return bool(found)

    def terms(self) -> bool:
        """Tags, numbers and names of things, in which nothing can be reported."""
        self._take_all(LENGTH)
        self._take_all(NUMBER_SIGN)
        self._take(references_in(self._rest, self._lexicon, bare_numbers=True))
        self._take_all(_SIZE_OR_LETTER)
        self._take(self._lexicon.terms().find(self._rest))
        return True

    def caption(self) -> bool:
        """All that the other kinds left. A dash or a bracket may part it from what they took."""
        is_shared = self._rest != self.value.text
        rest = self._rest.strip(" -–—,:/()") if is_shared else self._rest
        rest = FOLLOWS + rest if is_shared and self._rest[:1].isspace() else rest
        wanted, most = self._wanted, self._wanted.max_words or USUAL_WORDS
        self.value.fault = caption_fault(rest, self._lexicon, most, wanted.words, is_proper=wanted.is_proper)
        self._rest = ""
        return not is_placeholder(self.value.text)

    def figure(self) -> bool:
        self._rest = spelt_out(self._rest, self._lexicon.written_figures)
        if _THOUSANDS.search(self._rest) and self._counts_in_thousands():
            self._rest = _THOUSANDS.sub(r"\1\2", self._rest)
        figures = find_figures(self._rest)
        if len(figures) != 1 or _NOT_JUST_A_FIGURE.search(self._rest):
            return False
        try:
            self.value.figure, self.value.bound = figures[0].number(), figures[0].bound
        except ValueError:
            return False
        self._take([(figures[0].start, figures[0].end)])
        found = [it for name in self._wanted.vocabularies for it in choose(name, self._rest, self._lexicon).matches]
        said = (
            it
            for it in tokens(self._rest)
            if it.word in self._wanted.restating or any(m.start <= it.start < m.end for m in found)
        )
        self.value.beside = tuple(it.word for it in said)
        if "choice" not in self._wanted.kinds:
            self.choice()
        return True

    def _counts_in_thousands(self) -> bool:
        lexicon, printed = self._lexicon, self._wanted.units
        if printed is None:
            return bool(lexicon.thousands)
        unit_alone = _THOUSANDS.sub(" ", self._rest)
        written = {unit for name in self._wanted.vocabularies for unit in choose(name, unit_alone, lexicon).values}
        return bool(units := written or printed) and units <= lexicon.thousands

    def choice(self) -> bool:
        """Two vocabularies may share a phrase: "blinded" is both a state and a method."""
        chosen = {
            name: choose(name, self._rest, self._lexicon, self._wanted.topic) for name in self._wanted.vocabularies
        }
        self.value.choices = {name: each.values for name, each in chosen.items()}
        self._take([match for each in chosen.values() for match in each.matches])
        return any(self.value.choices.values())

    def presence(self) -> bool:
        roles = self._lexicon.roles("in_place", "absent")
        found, denials = roles.find(self._rest), self._lexicon.roles("negation").find(self._rest)
        is_there = not denials and all("absent" not in match.meanings for match in found)
        self.value.answers = [YES if is_there else NO]
        self._take([*found, *denials])
        return bool(found)

    def signature(self) -> bool:
        """A mark of signing, a name, or both. Words that say it is awaited make it a no."""
        is_marked = self._take_all(_SIGNING)
        lexicon, words = self._lexicon, words_of(self._rest)
        is_denied = words[:1] == ("not",) and bool(lexicon.roles("signed").exactly(words[1:]))
        if is_denied or lexicon.roles("absent").exactly(words):
            self.value.answers, self._rest = [NO], ""
            return True
        self.value.answers = [YES]
        if lexicon.roles("signed").exactly(words):
            self._take(tokens(self._rest))
            return True
        # "Ann Lee (signed)", but not the X of "Ann X. Lee".
        self._take(said := [match for match in lexicon.roles("signed").find(self._rest) if match.end > match.start + 3])
        return self.name() or is_marked or bool(said)

    def name(self) -> bool:
        badges = list(_BADGE.finditer(self._rest))
        self._take([match.span() for match in badges])
        self._take([it for it in tokens(self._rest) if it.word in self._wanted.words or it.word in ("at", "on")])
        found = find_names(_GAP.sub(lambda gap: ";".ljust(len(gap[0])), self._rest), self._lexicon)
        for name, after in zip_longest(found, found[1:]):
            own = (it[1] for it in badges if name.start < it.start() < (after.start if after else len(self._rest)))
            self.value.names.append(BADGE_SIGN.join([name.text, *own]))
        self._take(found)
        return bool(found)
