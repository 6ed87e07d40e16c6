"""Screens free text. A passage that could bear on a control is a doubt, aimed as narrowly as its words allow."""

import re
from collections.abc import Iterator
from itertools import compress

from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.labelled.remarks.aim import Aim, Aimer, retractions_in, speaks_against
from prestart.extract.labelled.remarks.listed import ANY, Listed
from prestart.extract.phrases import Match, blanked, meanings_of, words_of
from prestart.extract.quantities import find_references
from prestart.extract.sentences import sentences
from prestart.facts.reading import Doubt, Span
from prestart.facts.site import Site
from prestart.facts.words import UNCLEAR

_REASON = "This remark could change what the package shows"
_MOST_WORDS_QUOTED = 4
_MOST_OPENER_WORDS = 3
_MOST_BANNER_WORDS = 2
_SEPARATORS_IN_AN_ENTRY = (2, 3)

_FEWEST_NOTE_WORDS = 3


class Screen:
    def __init__(self, findings: Findings, site: Site) -> None:
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._hold_on_remarks = site.hold_on_remarks
        self._boilerplate = {words_of(text) for text in site.boilerplate}
        self._listed = Listed(findings)
        self._aimer = Aimer(findings.labels, self._listed)
        self.remarks: list[Span] = []
        self.doubts: list[Doubt] = []

    def screen(self, passage: Passage) -> None:
        span = passage.span
        if any(map(self._is_boilerplate, (passage.text, span.quote, f"{passage.label} {passage.text}"))):
            return
        aim = self._aim_of(passage)
        if aim.everything or aim.topics:
            self.doubts += _doubts(aim, span)
        elif passage.kind == "remark" and self._hold_on_remarks:
            reason = "The site holds every package that has a remark."
            first_list = next((name for name, each in self._labels.records.items() if each.shape == "list"), None)
            self.doubts.append(Doubt(quote=span.quote, reason=reason, span=span, record=first_list))
        elif passage.kind == "remark":
            self.remarks.append(span)

    def _is_boilerplate(self, text: str) -> bool:
        return bool(self._boilerplate) and words_of(text) in self._boilerplate

    def _aim_of(self, passage: Passage) -> Aim:
        aim = Aim()
        text = blanked(passage.text, self._lexicon.roles("harmless").find(passage.text))
        parts = [text[start:end] for start, end in sentences(text) if not self._is_boilerplate(text[start:end])]
        if passage.kind != "remark":
            for part in parts:
                self._aim_description(aim, part, passage)
        elif parts:
            self._aim_remark(aim, [f"{passage.label} {parts[0]}", *parts[1:]], passage.under, passage.item)
        return aim

    def _aim_remark(self, aim: Aim, parts: list[str], under: str | None = None, item: str = "") -> None:
        lexicon = self._lexicon
        explained = self._explained_later(parts)
        for part in parts:
            cautions = lexicon.cautions(part)
            had_aim = any(self._labels.records[record].shape != "list" for record in aim.topics)
            named = self._aimer.at_sentence(aim, part, cautious=bool(cautions))
            if under and (cautions or (item and self._is_about_its_row(part))):
                # It stands in an entry or a section, so that is what it speaks of.
                aim.topics[under] |= self._listed.topics(under, item)
                aim.quote(part, cautions[:1])
                named = named or bool(item)
            if not named and (retractions := retractions_in(part, lexicon)):
                aim.quote(part, retractions[:1])
                goes_on = had_aim and lexicon.roles("pronoun").find(part)
                if not goes_on and part not in explained:
                    aim.everything = True
        if not aim.topics and (news := lexicon.roles("news").find(text := " ".join(parts))):
            aim.quote(text, news[:1])
            aim.everything = True

    def _is_about_its_row(self, part: str) -> bool:
        """A note in an entry's own row names that entry by standing there, unless it is only a place or a name."""
        return self._has_standing(part) or len(part.split()) >= _FEWEST_NOTE_WORDS

    def _has_standing(self, part: str) -> bool:
        """A note in an entry's own row is harmless only if it has no word such as `awaited` or `expired`."""
        return bool(self._lexicon.roles("absent", "lapsed").find(re.sub(r"\b[0nN]\b", " ", part)))

    def _explained_later(self, parts: list[str]) -> set[str]:
        """Such parts as `Correction.` or `Keying error.`, where a later one says what is corrected."""
        openers = [len(words_of(part)) <= _MOST_OPENER_WORDS for part in parts]
        if any(openers):
            for position in range(len(parts) - 1, openers.index(True), -1):
                if self._aimer.at_sentence(Aim(), parts[position], cautious=True):
                    return set(compress(parts[:position], openers))
        return set()

    def _aim_description(self, aim: Aim, text: str, passage: Passage) -> None:
        for match in self._lexicon.record_cues().find(text):
            for name in match.meanings:
                if self._labels.is_status(name) or self._adds_to_list(name, match, text):
                    aim.at_any(name, text, [match])
        if not passage.under and (speaks_against(text, self._lexicon) or self._has_failing_state(text)):
            self._aimer.at_items(aim, text, cautious=False)
        if passage.kind == "title":
            self._aim_title(aim, text)
        elif not passage.under and self._reads_as_entry(text):
            self._aimer.at_sentence(aim, text, cautious=False)

    def _adds_to_list(self, name: str, cue: Match, text: str) -> bool:
        """A cue of several words, in a text that is more than a label."""
        return name in self._labels.lists and " " in text[cue.start : cue.end] and not self._labels.is_label(text)

    def _reads_as_entry(self, text: str) -> bool:
        """`V-1, valve, open`, which was taken for a description."""
        if len(re.findall(r"[,;:|]", text)) not in _SEPARATORS_IN_AN_ENTRY or not find_references(text):
            return False
        return any(self._lexicon.values(name).find(text) for name in self._lexicon.whole)

    def _has_failing_state(self, text: str) -> bool:
        whole = self._lexicon.whole
        return any(set(meanings_of(self._lexicon.values(name).find(text))) - {whole[name].clears} for name in whole)

    def _aim_title(self, aim: Aim, text: str) -> None:
        if retractions_in(text, self._lexicon) or (self._lexicon.cautions(text) and self._listed.named_in(text)):
            self._aim_remark(aim, [text])
        for name in self._labels.records:
            if self._labels.is_status(name):
                aim.at_any(name, text, self._banners(name, text))
            elif name in self._labels.lists:
                aim.at_any(name, text, self._unstated(name, text))

    def _banners(self, name: str, title: str) -> list[Match]:
        """A status such as DRAFT, in capitals or nearly alone."""
        is_short = len(words_of(title)) <= _MOST_BANNER_WORDS
        return [
            match
            for match in self._lexicon.values(self._labels.sole_type(name)).find(title)
            if self._lexicon.is_only(words := title[match.start : match.end], "hedge") and (is_short or words.isupper())
        ]

    def _unstated(self, name: str, title: str) -> list[Match]:
        """The HOT WORK of HOT WORK PERMIT, where that is not declared."""
        lexicon = self._lexicon
        permits = {
            noun.start
            for noun in lexicon.record_nouns().find(title)
            if self._labels.is_single(noun.meanings[0]) and not lexicon.is_only(title[noun.start : noun.end], "job")
        }
        known = {UNCLEAR, *self._listed.stated[name]}
        found = [
            match
            for match in lexicon.values(self._labels.sole_type(name)).find(title)
            if known.isdisjoint(match.meanings)
        ]
        return [
            match
            for match in found
            if match.end + 1 in permits or (" " in title[match.start : match.end] and self._labels.is_value(title))
        ]


def _doubts(aim: Aim, span: Span) -> Iterator[Doubt]:
    words = list(dict.fromkeys(" ".join(each.split()) for each in aim.words))
    quoted = ", ".join(f"“{each}”" for each in words[:_MOST_WORDS_QUOTED])
    reason = f"{_REASON}: it says {quoted}." if quoted else f"{_REASON}."
    if aim.everything:
        yield Doubt(quote=span.quote, reason=reason, span=span)
    for record, topics in aim.topics.items():
        narrowed = () if ANY in topics else tuple(sorted(topics))
        items: list[str | None] = [*sorted(aim.disputed[record])]
        for item in items or [None]:
            yield Doubt(quote=span.quote, reason=reason, span=span, record=record, topics=narrowed, item=item)
