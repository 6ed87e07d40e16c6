"""Screens free text. A passage that could bear on a control is a doubt, aimed as narrowly as its words allow."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.labelled.labels import number_field
from prestart.extract.phrases import Match, PhraseTable, blanked, meanings_of, words_of
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.sentences import sentences
from prestart.extract.times import find_times
from prestart.facts.reading import Doubt, Record, Span
from prestart.facts.site import Site
from prestart.facts.words import UNCLEAR

_ANY = "*"
_REASON = "This remark could change what the package shows"


class Aim:
    """What a passage could be about."""

    def __init__(self) -> None:
        self.topics: dict[str, set[str]] = defaultdict(set)
        self.disputed: dict[str, set[str]] = defaultdict(set)
        self.everything = False
        self.words: list[str] = []


class Screen:
    def __init__(self, findings: Findings, site: Site) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._types = findings.labels.records
        self._site = site
        self._boilerplate = {words_of(text) for text in site.boilerplate}
        self._listed = [r for r in [*findings.records, *findings.set_aside] if self._types[r.type].shape == "rows"]
        self._by_word: dict[str, list[Record]] = defaultdict(list)
        for record in self._listed:
            for word in self._words_for(record):
                self._by_word[word].append(record)
        self.remarks: list[Span] = []
        self.doubts: list[Doubt] = []

    @cached_property
    def _by_description(self) -> dict[tuple[str, str], list[Record]]:
        found = defaultdict(list)
        for record in self._listed:
            for pair in self._descriptions(record):
                found[pair].append(record)
        return found

    def screen(self, passage: Passage) -> None:
        if self._boilerplate & {
            words_of(text) for text in (passage.text, passage.span.quote, f"{passage.label} {passage.text}")
        }:
            return
        aim = Aim()
        text = blanked(passage.text, self._harmless(passage.text))
        parts = [text[start:end] for start, end in sentences(text)]
        parts = [part for part in parts if words_of(part) not in self._boilerplate]
        if passage.kind == "remark":
            self._aim_remark(aim, [f"{passage.label} {part}" for part in parts[:1]] + parts[1:], passage)
        else:
            for part in parts:
                self._aim_description(aim, part, passage)
        if aim.everything or aim.topics:
            self.doubts += self._doubts(aim, passage.span)
        elif passage.kind == "remark" and self._site.hold_on_remarks:
            reason = "The site holds every package that has a remark."
            self.doubts.append(
                Doubt(quote=passage.span.quote, reason=reason, span=passage.span, record=self._catch_all)
            )
        elif passage.kind == "remark":
            self.remarks.append(passage.span)

    @property
    def _catch_all(self) -> str | None:
        return next((name for name, record in self._types.items() if record.shape == "list"), None)

    def _everyday(self, text: str) -> list[Match]:
        """An everyday word that is no part of a longer known phrase."""
        tables = [self._lexicon.values(name) for name in self._lexicon.shape.vocabularies]
        longer = [
            m
            for table in [*tables, self._lexicon.record_cues()]
            for m in table.find(text)
            if " " in text[m.start : m.end]
        ]
        found = self._lexicon.roles("everyday").find(text)
        return [
            m
            for m in found
            if not text[m.start : m.end].isupper() and not any(k.start <= m.start < k.end for k in longer)
        ]

    def _harmless(self, text: str) -> list[Match]:
        return self._lexicon.roles("harmless").find(text)

    def _aim_remark(self, aim: Aim, parts: list[str], passage: Passage) -> None:
        for part in parts:
            cautions = self._lexicon.cautions(part)
            retractions = [match for match in cautions if "retraction" in match.meanings]
            had_aim = any(self._types[record].shape != "list" for record in aim.topics)
            named = self._aim_sentence(aim, part, bool(cautions))
            if passage.under and (cautions or (passage.item and self._says_more(part, passage.under))):
                # It stands in an entry or a section, so that is what it speaks of.
                own = [
                    r
                    for r in self._listed
                    if r.type == passage.under and r.fields.get(self._types[r.type].identity or "") == passage.item
                ]
                aim.topics[passage.under] |= {
                    t for r in own for t in r.topics(self._types[r.type])
                } or self._kinds_listed(passage.under)
                aim.words += [part[match.start : match.end] for match in cautions[:1]]
                named = named or bool(passage.item)
            if retractions and not named:
                aim.words.append(part[retractions[0].start : retractions[0].end])
                goes_on = had_aim and self._lexicon.roles("pronoun").find(part)
                aim.everything = aim.everything or not (goes_on or self._is_explained_later(parts, part))
        if not aim.topics and (news := self._lexicon.roles("news").find(text := " ".join(parts))):
            aim.words.append(text[news[0].start : news[0].end])
            aim.everything = True

    def _says_more(self, part: str, record: str) -> bool:
        """A note in an entry's own row is harmless only if it has no word of state or standing."""
        return bool(self._lexicon.roles("absent", "lapsed").find(re.sub(r"\b[0nN]\b", " ", part)))

    def _is_explained_later(self, parts: list[str], part: str) -> bool:
        """`Correction.` or `Keying error.`, and then what is corrected."""
        later = Aim()
        return len(words_of(part)) <= 3 and any(
            self._aim_sentence(later, each, True) for each in parts[parts.index(part) + 1 :]
        )

    def _aim_sentence(self, aim: Aim, text: str, cautious: bool) -> bool:
        """Whether it names evidence, or the permit itself."""
        named = self._aim_at_items(aim, text, cautious) | self._aim_at_described(aim, text)
        plain = blanked(text, [match.span() for match in find_references(text) if "-" in match[0] or "/" in match[0]])
        has_stranger = any(
            not self._items_in(m[0])
            for m in find_references(blanked(text, find_times(text).places))
            if re.search(r"\d\d|-", m[0])
        )
        cues = self._lexicon.record_cues().find(plain)
        has_permit = any(map(self._labels.is_single, meanings_of(self._lexicon.record_nouns().find(plain))))
        is_withdrawn = any("retraction" in match.meanings for match in self._lexicon.cautions(plain))
        nouns = self._lexicon.record_nouns().find(plain) if is_withdrawn and not named else []
        plain = blanked(plain, self._everyday(plain))
        for name, record_type in self._types.items():
            own = [match for match in cues if name in match.meanings]
            if record_type.shape == "one":
                own += [match for match in nouns if name in match.meanings and not named]
                if own:
                    aim.topics[name].add(_ANY)
                    aim.disputed[name] |= {record_type.key} if name in self._lexicon.period else set()
                    aim.everything = aim.everything or not any(match in cues for match in own)
            elif record_type.shape == "list":
                own += self._values_in(name, plain) if name != self._lexicon.job_suggests else []
                aim.topics[name] |= {_ANY} if own else set()
                aim.topics = defaultdict(set, {key: topics for key, topics in aim.topics.items() if topics})
            else:
                own += [match for match in nouns if name in match.meanings and self._kinds_listed(name) != {_ANY}]
                own = self._aim_at_kinds(aim, name, plain, own, name in named, has_stranger, cautious)
            aim.words += [plain[match.start : match.end] for match in own[:1]]
            # "Cancelled" is about the permit only if the permit is named. Otherwise it could be anything.
            is_about = record_type.shape == "rows" or (record_type.shape == "one" and (has_permit or not is_withdrawn))
            named |= {name} if own and is_about else set()
        return bool(named)

    def _aim_at_kinds(
        self, aim: Aim, name: str, text: str, cues: list[Match], has_item: bool, has_stranger: bool, cautious: bool
    ) -> list[Match]:
        record_type = self._types[name]
        field = record_type.fields[record_type.topic] if record_type.topic else None
        # A hazard or the word "line" names no signature or isolation. It only says which one a cue is about.
        is_weak = field is None or field.many or any(f.type in self._lexicon.whole for f in record_type.fields.values())
        kinds = [m for m in self._labels.topics_in(name, text) if UNCLEAR not in m.meanings]
        kinds += self._lexicon.cues(field.type).find(text) if field else []
        if is_weak and not cues and not has_item:
            return []
        topics = set(meanings_of(kinds))
        has_other = bool(re.search(r"(?i)\b(?:other|another|both|all|every|neither|second|rest)\b", text))
        if cues and (has_other or not (has_item or (topics and not is_weak))):
            topics |= self._kinds_listed(name)
        if cues and has_stranger and not (topics and not is_weak) and not (field and field.many):
            topics.add(_ANY)
        if topics:
            aim.topics[name] |= topics
        if number_field(record_type) and (cautious or find_figures(blanked(text, [*kinds, *find_times(text).places]))):
            aim.disputed[name] |= set(meanings_of(kinds))
        return [*([] if is_weak else kinds), *cues]

    def _aim_at_items(self, aim: Aim, text: str, cautious: bool) -> set[str]:
        for record in (items := self._items_in(text)):
            record_type = self._types[record.type]
            item = str(record.fields[record_type.identity or ""])
            aim.topics[record.type] |= set(record.topics(record_type)) or {_ANY}
            aim.words.append(item)
            if cautious or self._could_cure(text, record):
                aim.disputed[record.type].add(item)
        return {record.type for record in items}

    def _aim_at_described(self, aim: Aim, text: str) -> set[str]:
        """A point can be named by its description: "the feed inlet"."""
        words = words_of(text)
        pairs = set(pairwise(words)) & self._by_description.keys()
        for record in (records := [record for pair in sorted(pairs) for record in self._by_description[pair]]):
            aim.topics[record.type] |= set(record.topics(self._types[record.type])) or {_ANY}
        aim.words += [" ".join(pair) for pair in sorted(pairs)]
        return {record.type for record in records}

    def _descriptions(self, record: Record) -> Iterator[tuple[str, str]]:
        if any(field.type in self._lexicon.whole for field in self._types[record.type].fields.values()):
            for part in re.split(r"[^\w ]|  ", " , ".join(span.quote for span in record.evidence)):
                if not self._labels.is_label(part) and not re.search(r"\d", part):
                    yield from (
                        pair
                        for pair in pairwise(words_of(part))
                        if not any(self._lexicon.is_only(word, "filler") for word in pair)
                    )

    def _could_cure(self, text: str, record: Record) -> bool:
        for field in self._types[record.type].fields.values():
            if polarity := self._lexicon.whole.get(field.type):
                return polarity.clears in meanings_of(self._lexicon.values(field.type).find(text))
        return bool(find_times(text).places)

    def _aim_description(self, aim: Aim, text: str, passage: Passage) -> None:
        lexicon = self._lexicon
        for match in lexicon.record_cues().find(text):
            for name in match.meanings:
                is_growing = (
                    name in self._labels.lists
                    and " " in text[match.start : match.end]
                    and not self._labels.is_label(text)
                )
                if self._is_status(name) or is_growing:
                    aim.topics[name].add(_ANY)
                    aim.words.append(text[match.start : match.end])
        against = any(m.meanings != ("hedge",) for m in lexicon.cautions(text)) or self._has_failing_state(text)
        if against and not passage.under:
            self._aim_at_items(aim, text, False)
        if passage.kind == "title":
            self._aim_title(aim, text)
        elif (
            not passage.under
            and self._has_state(text)
            and len(re.findall(r"[,;:|]", text)) < 4
            and find_references(text)
            and len(re.split(r"[,;:|]", text)) > 2
        ):
            # It reads as an entry that was taken for a description.
            self._aim_sentence(aim, text, False)

    def _aim_title(self, aim: Aim, text: str) -> None:
        """A banner such as DRAFT or NOT VALID, or HOT WORK PERMIT where that is not declared."""
        lexicon = self._lexicon
        retractions = [match for match in lexicon.cautions(text) if "retraction" in match.meanings]
        if retractions or (lexicon.cautions(text) and self._items_in(text)):
            self._aim_remark(aim, [text], Passage(text, self._findings.document.span(0, 0)))
        for name, record_type in self._types.items():
            vocabulary = record_type.fields[record_type.sole_field].type
            if self._is_status(name):
                found = [
                    m for m in lexicon.values(vocabulary).find(text) if lexicon.is_only(text[m.start : m.end], "hedge")
                ]
                found = [match for match in found if text[match.start : match.end].isupper() or len(words_of(text)) < 3]
            elif record_type.shape == "list" and name != lexicon.job_suggests:
                stated = {r.fields[record_type.sole_field] for r in self._findings.records if r.type == name}
                permits = [
                    m.start
                    for m in lexicon.record_nouns().find(text)
                    if self._types[m.meanings[0]].shape == "one" and not lexicon.is_only(text[m.start : m.end], "job")
                ]
                found = [
                    m
                    for m in lexicon.values(vocabulary).find(text)
                    if (m.end + 1 in permits or (self._labels.is_value(text) and " " in text[m.start : m.end]))
                    and not stated & set(m.meanings)
                    and UNCLEAR not in m.meanings
                ]
            else:
                continue
            for match in found:
                aim.topics[name].add(_ANY)
                aim.words.append(text[match.start : match.end])

    def _is_status(self, name: str) -> bool:
        record_type = self._types[name]
        return record_type.shape == "one" and record_type.fields[record_type.sole_field].type in self._lexicon.whole

    def _has_state(self, text: str) -> bool:
        return any(self._lexicon.values(name).find(text) for name in self._lexicon.whole)

    def _has_failing_state(self, text: str) -> bool:
        whole = self._lexicon.whole
        return any(set(meanings_of(self._lexicon.values(name).find(text))) - {whole[name].clears} for name in whole)

    def _values_in(self, name: str, text: str) -> list[Match]:
        vocabulary = self._types[name].fields[self._types[name].sole_field].type
        stated = {value for record in self._findings.records if record.type == name for value in record.fields.values()}
        found = [*self._lexicon.values(vocabulary).find(text), *self._lexicon.cues(vocabulary).find(text)]
        if not any(match.meanings != ("hedge",) for match in self._lexicon.cautions(text)):
            # On a lifting permit, "the crane" is no news. The hazard's own name may be.
            names = PhraseTable((value, value) for value in map(str, stated)).find(text)
            found = [*names, *(match for match in found if not stated & set(match.meanings))]
        return [match for match in found if UNCLEAR not in match.meanings]

    def _kinds_listed(self, name: str) -> set[str]:
        return {t for r in self._listed if r.type == name for t in r.topics(self._types[name])} or {_ANY}

    def _words_for(self, record: Record) -> set[str]:
        """A tag with or without its hyphens, or just its number; a first name, a surname or a post."""
        record_type = self._types[record.type]
        field = record_type.fields.get(record_type.identity or "")
        if not field or field.type not in ("name", "reference") or record_type.identity not in record.fields:
            return set()
        words = words_of(str(record.fields[record_type.identity or ""]))
        if len(words) > 6:
            return set()
        if field.type == "name" or not any(letter.isdigit() for letter in "".join(words)):
            posts = [
                str(record.fields.get(name, "")) for name, each in record_type.fields.items() if each.type == "text"
            ]
            return {word for word in words if len(word) > 2} | {"".join(words_of(post)) for post in posts if post}
        return {"".join(words)} | {
            word for word in words[1:] if len(word) > 2 and any(map(str.isdigit, word)) and word is words[-1]
        }

    def _items_in(self, text: str) -> list[Record]:
        words = words_of(text)
        runs = ("".join(words[start : start + length]) for start in range(len(words)) for length in range(1, 6))
        return [record for run in dict.fromkeys(runs) for record in self._by_word.get(run, ())]

    def _doubts(self, aim: Aim, span: Span) -> Iterator[Doubt]:
        words = ", ".join(f"“{word}”" for word in list(dict.fromkeys(" ".join(w.split()) for w in aim.words))[:4])
        reason = f"{_REASON}: it says {words}." if words else f"{_REASON}."
        if aim.everything:
            yield Doubt(quote=span.quote, reason=reason, span=span)
        for record, topics in aim.topics.items():
            narrowed = () if _ANY in topics else tuple(sorted(topics))
            for item in sorted(aim.disputed[record]) or [None]:
                yield Doubt(quote=span.quote, reason=reason, span=span, record=record, topics=narrowed, item=item)
