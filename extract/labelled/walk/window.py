"""The window in which the permit is valid, where no label names its ends exactly, and the zone of its times."""

import re

from prestart.extract.labelled.findings import Findings, Passage, Unknown
from prestart.extract.labelled.walk.singles import Singles
from prestart.extract.phrases import blanked, meanings_of, words_of
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times

_ZONE_LABEL = re.compile(r"(?i)time.?zone|tz|offset")
# The "not" of "Not later than" denies nothing.
_BOUNDING_NOT = re.compile(r"(?i)\bnot?\b(?=.*\b(?:before|after|later|earlier|past|beyond))")


def stated_zone(root: Node, findings: Findings) -> str | None:
    stated = [node.text for node in root.walk() if _states_zone(node, findings)]
    return " ".join(dict.fromkeys(stated)) or None


def _states_zone(node: Node, findings: Findings) -> bool:
    """`Zone: CET`, since a zone may also be a hazardous area's, and "Clock" a time of day."""
    if findings.labels.exact_heading(node.label) != "zone" or findings.labels.lexicon.is_blank(node.text):
        return False
    is_time_zone = findings.calendar.names_a_zone(node.text) or _ZONE_LABEL.search(node.label)
    return bool(is_time_zone) and not find_times(node.text).days


def _has_two_clocks(node: Node) -> bool:
    return len(find_times(node.text).clocks) == 2


class Window:
    def __init__(self, findings: Findings, singles: Singles) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._ends = self._lexicon.period
        self._singles = singles
        # Fields that hold a time under a label that is not known, and those that say when the permit was issued.
        self.unknown_times: list[Node] = []
        self.issued: list[Node] = []

    def end_named(self, label: str) -> str | None:
        """The end of the window that a label such as "Must finish by" speaks of."""
        found = self._lexicon.headings().find(label)
        named = [match for match in found if match.meanings[0] in self._ends]
        telling = [match for match in named if not self._lexicon.is_only(label[match.start : match.end], "filler")]
        ends = meanings_of(telling or named)
        if len(ends) != 1 or any(map(self._labels.is_section, meanings_of(found))):
            return None
        rest = blanked(label, [*found, *self._lexicon.roles("qualifier").find(label)]).replace("?", " ")
        return None if self._lexicon.cautions(_BOUNDING_NOT.sub(" ", rest)) else ends[0]

    def is_within(self, node: Node) -> bool:
        """Somewhere under it is the window's end, with its beginning or just one other time."""
        timed = [each for each in node.walk() if find_times(each.text).clocks]
        ends = {self.end_named(each.label) for each in timed}
        return bool(self._ends) and self._ends[-1] in ends and (len(timed) == 2 or self._ends[0] in ends)

    def is_all_of(self, text: str) -> bool:
        """`This clearance runs from 06:00 until 18:30 on 30 July 2027.`"""
        times = find_times(text)
        if len(times.clocks) != 2:
            return False
        rest = blanked(text, times.places)
        found = self._lexicon.headings().find(rest)
        is_named = any(meaning in ("period", *self._ends) for meaning in meanings_of(found))
        return is_named and not self._lexicon.unknown_words(rest, [*found, *self._lexicon.record_nouns().find(rest)])

    def claim_unnamed_ends(self) -> None:
        """Where no label names an end of the window exactly, one that speaks of it will do."""
        singles = self._singles
        unnamed = [end for end in self._ends if not singles.has_claim(end) and end not in singles.left_blank]
        unclaimed: list[Node] = []
        for position, node in enumerate(self.unknown_times, 1):
            is_last_left = not unclaimed and position == len(self.unknown_times)
            if len(unnamed) == 2 and _has_two_clocks(node) and not self._lexicon.cautions(node.label):
                singles.claim_period(node)
            elif end := self._end_meant(node, unnamed, is_last_left):
                singles.claim(end, node)
            else:
                unclaimed.append(node)
        self.unknown_times = unclaimed
        # A form with no other field for its beginning runs from when it was issued.
        for node in self.issued:
            if len(unnamed) == 2 and _has_two_clocks(node):
                singles.claim_period(node)
            elif unnamed and unnamed[0] == self._ends[0] and not singles.has_claim(unnamed[0]):
                singles.claim(unnamed[0], node)
            else:
                singles.claim_day(node)

    def doubt_unknown_times(self) -> None:
        """A time under an unknown label could be when the permit begins, ends or was withdrawn."""
        for node in self.unknown_times:
            span = self._findings.span(node)
            self._findings.passages.append(Passage(node.label, span, "description"))
            self._findings.unknowns.append(Unknown(node.label, ("records",)))
            if self._ends:
                self._findings.doubt(span, f"It is not known what the time under “{node.label}” is.", self._ends[-1])

    def _end_meant(self, node: Node, unnamed: list[str], is_last_left: bool) -> str | None:
        if end := self.end_named(node.label):
            return end if end in unnamed else None
        if len(unnamed) != 1:
            return None
        fits = (is_last_left and self._could_be_either_end(node.label)) or self._is_beside_other_end(node, unnamed[0])
        return unnamed[0] if fits else None

    def _could_be_either_end(self, label: str) -> bool:
        """`Validity`, or just `Date`."""
        if "period" in meanings_of(self._lexicon.headings().find(label)):
            return True
        return not words_of(blanked(label, self._lexicon.roles("qualifier").find(label)))

    def _is_beside_other_end(self, node: Node, end: str) -> bool:
        """The time straight after "Valid from" is the window's end, whatever it is called."""
        first, last = self._ends
        others = self._singles.claimed_at(last if end == first else first)
        if not others or not find_times(node.text).clocks or self._lexicon.cautions(node.label.replace("?", " ")):
            return False
        earlier, later = (node, others[0]) if end == first else (others[-1], node)
        between = self._findings.document.text[earlier.end : later.start]
        return earlier.start <= later.start and not re.search(r"\w", between)
