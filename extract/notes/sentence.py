"""A note as sentences, each with the literals that stand in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from prestart.extract.lexicon import Lexicon
from prestart.extract.notes.spoken import SpokenClock, find_clocks, in_digits
from prestart.extract.notes.words import english
from prestart.extract.phrases import Match, blanked, outside, words_of
from prestart.extract.sentences import sentences
from prestart.extract.values.quantities import find_references, is_placeholder
from prestart.extract.values.times import Day, find_times
from prestart.facts.values import Value

_WIDEST_WRAPPED_LINE, _NARROWEST_WRAPPED_LINE = 120, 50
_STAMP = re.compile(r"[ \t]*\[?(\d\d):?([0-5]\d)\]?(?=[ :]+[^\W\d])(?! (?:hrs|to|till|until)\b)")
_BULLET = re.compile(r"\s*(?:[-–•*]\s|\d+[.)]\s|\[)")
_LABEL = re.compile(rf"\s*[A-Z][\w ]{{0,20}}:\s|{_STAMP.pattern}")
_CLAUSE_END = re.compile(r";|, (?:and|so|as)\b| (?:but|though|although|because|whereas|while|since)\b| [-–] ")
_NAME_WORD = re.compile(r"(?<![\w-])[^\W\d_a-z](?:\.|[^\W\d_]*[a-zà-ÿ](?:['-][^\W\d_]{2,})?(?![\w-])|'[A-Z]\w+)")
_NUMBERING = re.compile(r"\bno\.? [A-Z/-]*\d", re.IGNORECASE)
_HALF_OF_THE_DAY = re.compile(r"(?<=\b[ap]\.m)\.(?= [a-z(])")
_FORMULA = re.compile(r"(?:UTC|GMT).*|(?:[A-Z][a-z]?\d?){1,3}|\d+[A-Za-z]+\d?|mg/m3|[\d./-]+")


@dataclass(eq=False)
class Sentence:
    """`start` and `end` are offsets in the document. Every other offset is in `text`, which has numerals in digits."""

    start: int
    end: int
    text: str
    paragraph: int
    # The time at the head of its line, in a log.
    stamp: SpokenClock | None
    lexicon: Lexicon
    proposals: list["Proposed"] = field(default_factory=list)

    @cached_property
    def days(self) -> tuple[Day, ...]:
        return find_times(self.text).days

    @cached_property
    def clocks(self) -> list[SpokenClock]:
        return find_clocks(self.text)

    @cached_property
    def untimed(self) -> str:
        times: list[Day | SpokenClock] = [*self.days, *self.clocks]
        return blanked(self.text, [(each.start, each.end) for each in times])

    @cached_property
    def references(self) -> list[Match]:
        found = (match for match in find_references(self.untimed) if not is_placeholder(match[0]))
        return [Match((match[0],), *match.span()) for match in found if _is_a_tag(match[0])]

    @cached_property
    def words(self) -> str:
        """The text without its times and references, whose letters could be taken for words."""
        return blanked(self.untimed, self.references)

    @cached_property
    def cautions(self) -> list[Match]:
        """The words that deny, put off or take back."""
        found = self.lexicon.cautions(self.words)
        found += outside(self.lexicon.roles("absent").find(self.words), found)
        numbering = [Match((), *match.span()) for match in _NUMBERING.finditer(self.text)]
        return outside(found, [*self.find("grammar"), *numbering])

    def find(self, *roles: str) -> list[Match]:
        """The phrases of these roles in english.yaml."""
        return english(*roles).find(self.words)

    def headings(self, record: str) -> list[Match]:
        """The phrases that would head the record's section of a form."""
        return [match for match in self.lexicon.headings().find(self.words) if record in match.meanings]

    def names(self, known: list[Match]) -> list[Match]:
        """Runs of capitalised words, apart from the known ones. A sentence's first word is no name by itself."""
        text = blanked(self.words, [*known, *self.find("no_name", "signing")])
        runs: list[list[re.Match[str]]] = []
        for word in _NAME_WORD.finditer(text):
            if runs and text[runs[-1][-1].end() : word.start()] in ("", " "):
                runs[-1].append(word)
            else:
                runs.append([word])
        places = [(run[0].start(), run[-1].end()) for run in runs if not run[-1][0].endswith(".")]
        return [Match((text[start:end],), start, end) for start, end in places if text[end : end + 1] != ":"]

    def clause(self, offset: int) -> range:
        ends = [0, *(match.start() for match in _CLAUSE_END.finditer(self.text)), len(self.text) + 1]
        return next(range(start, end) for start, end in pairwise(ends) if offset < end)

    def cautions_in(self, stretch: range, *kinds: str) -> list[Match]:
        found = (match for match in self.cautions if match.start in stretch)
        return [match for match in found if not kinds or not set(kinds).isdisjoint(match.meanings)]

    def is_denied(self, match: Match) -> bool:
        """A negation stands before it in its clause."""
        return bool(self.cautions_in(range(self.clause(match.start).start, match.start), "negation"))

    def propose(self, record: str, **fields: Value | None) -> "Proposed":
        item = Proposed(record, {name: value for name, value in fields.items() if value is not None}, self)
        self.proposals.append(item)
        return item

    def propose_value(self, record: str, value: Value | None) -> None:
        """For a record that has only one field."""
        if value:
            self.propose(record, **{self.lexicon.shape.records[record].sole_field: value})


@dataclass(eq=False)
class Proposed:
    """A proposal that a later sentence may still change or take back."""

    record: str
    fields: dict[str, Value]
    sentence: Sentence

    def withdraw(self) -> None:
        if self in self.sentence.proposals:
            self.sentence.proposals.remove(self)


def sentences_of(text: str, lexicon: Lexicon) -> Iterator[Sentence]:
    paragraph, previous_end = 0, 0
    for start, end in _unwrapped_lines(text):
        paragraph += text.count("\n", previous_end, start) > 1
        previous_end = end
        head = _STAMP.match(text, start)
        stamp = next(iter(find_clocks(f"{head[1]}:{head[2]}")), None) if head else None
        for first, last in sentences(_HALF_OF_THE_DAY.sub(" ", text[start:end])):
            said = text[max(start + first, head.end() if head else 0) : start + last]
            yield Sentence(start + first, start + last, in_digits(said), paragraph, stamp, lexicon)


def _unwrapped_lines(text: str) -> list[tuple[int, int]]:
    """A line goes on from the one above if its first word would not have fitted there, or has no capital."""
    lines = list(re.finditer(r"[^\r\n\f]*\S", text))
    width = max((len(line[0]) for line in lines), default=0)
    is_wrapped = _NARROWEST_WRAPPED_LINE <= width <= _WIDEST_WRAPPED_LINE
    places = [line.span() for line in lines[:1]]
    for above, line in pairwise(lines):
        word = line[0].split()[0]
        runs_on = word[0].islower() or (is_wrapped and len(above[0]) + len(word) >= width)
        opens_an_item = _BULLET.match(line[0]) or (_LABEL.match(line[0]) and above[0].endswith((".", "?", "!")))
        if runs_on and not opens_an_item and text.count("\n", above.end(), line.start()) < 2:
            places[-1] = (places[-1][0], line.end())
        else:
            places.append(line.span())
    return places


def _is_a_tag(text: str) -> bool:
    """H2S, 18m and 10-12 are not."""
    return text[0].isalnum() and any(map(str.isupper, text)) and not _FORMULA.fullmatch(text) and bool(words_of(text))


def within(matches: list[Match], stretch: range) -> list[Match]:
    return [match for match in matches if match.start in stretch]


def gap(first: Match | SpokenClock | Day, second: Match | SpokenClock | Day) -> int:
    """The characters between two things in one sentence."""
    return max(first.start - second.end, second.start - first.end, 0)
