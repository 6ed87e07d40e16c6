"""Fills one record from an entry's cells, field by field, and accounts for every word that is left."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from prestart.extract.labelled.cells import KEY, LOOSE, UNKNOWN, Cell, Cells
from prestart.extract.labelled.findings import Findings, Unknown
from prestart.extract.labelled.lists import answer_in, values_listed
from prestart.extract.labelled.measures import take_figure, take_limits, unit_of
from prestart.extract.labelled.moments import take_date, take_moment
from prestart.extract.labelled.scraps import Scrap, names_in
from prestart.extract.phrases import Match, blanked, meanings_of, words_of
from prestart.extract.quantities import find_figures, find_references
from prestart.extract.times import find_times
from prestart.facts.shape import Field
from prestart.facts.values import Value
from prestart.facts.words import STANDING, UNCLEAR

# Stands for every declared value, until those are known.
EVERYTHING = "*"


class Entry:
    def __init__(self, record: str, cells: list[Cell], kinds: Cells, findings: Findings) -> None:
        self.record = record
        self.cells = cells
        # It has a time that may only be readable once the permit's window is.
        self.awaits_day = False
        self.is_two_things = False
        self.fields: dict[str, Value] = {}
        # Parts of a list, such as what a signature covers, that could name more than was read.
        self.may_cover: list[str] = []
        self.faults: list[str] = []
        self.unknowns: list[Unknown] = []
        # `in_place`, `absent` or `lapsed`, where the entry says.
        self.standing: str | None = None
        self._kinds = kinds
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._calendar = findings.calendar
        self._type = findings.labels.records[record]
        self._scraps = [Scrap(replace(cell), cell.text) for cell in cells if not self._lexicon.is_blank(cell.text)]
        self._named: list[tuple[str, list[Match]]] = []
        self._state_at: tuple[Scrap, int] | None = None
        for name, field, fill in self._steps():
            try:
                if (value := fill(name, field)) not in (None, ()):
                    self.fields[name] = value
            except ValueError as error:
                self.faults.append(str(error))
                for scrap in self._own(name):
                    scrap.take_all()
        if not self.faults and not self.lacks and self.standing != "absent":
            self._account_for_the_rest()

    @property
    def lacks(self) -> list[str]:
        return [name for name, field in self._type.fields.items() if field.needed and name not in self.fields]

    @property
    def unread_lines(self) -> list[Cell]:
        """Lines of text that stand in the entry and gave it nothing, or nothing that says what it is."""
        lines = [s for s in self._scraps if not s.cell.label and s.field != KEY and s.cell.node.ticked is None]
        lines = [
            s
            for s in lines
            if sum(other.node.start == s.cell.node.start and other.field != KEY for other in self.cells) == 1
        ]
        is_known = self._type.topic in self.fields and not self.faults and not self.lacks
        return [
            s.cell
            for s in lines
            if s.rest == s.cell.text
            or not (is_known or self._labels.topics_in(self.record, s.cell.text) and not self._kinds.is_signed)
        ]

    @property
    def is_complete(self) -> bool:
        return all(self.awaits_day and self._type.fields[name].type == "time" for name in self.lacks)

    @property
    def is_blank(self) -> bool:
        """A printed row that nobody filled in."""
        if self._kinds.measure and any(cell.key for cell in self.cells):
            figures = [s.cell.text for s in self._scraps if s.cell.key and s.field in (LOOSE, self._kinds.measure)]
            return self._kinds.measure not in self.fields and all(map(self._is_only_unit, figures))
        printed = (KEY, "index", "decoy", self._type.topic)
        filled = [scrap for scrap in self._scraps if not scrap.cell.shared and scrap.field not in printed]
        named = self._type.identity in self.fields and not self._kinds.measure and not self._kinds.is_signed
        return not named and all(self._is_printed(scrap) for scrap in filled)

    @property
    def is_not_evidence(self) -> bool:
        titles = (scrap.cell.text for scrap in self._tier(self._type.topic, KEY, LOOSE, "detail", "index"))
        known = self._type.topic in self.fields or not self._kinds.has_standing or self._kinds.is_signed
        return not known and any(map(self._lexicon.roles("not_evidence").find, titles))

    def _is_printed(self, scrap: Scrap) -> bool:
        field = self._type.fields.get(scrap.field)
        if field and (field.type == "text" or (self._kinds.measure and scrap.field == self._unit_field)):
            return True
        return not self._kinds.measure and (
            scrap.field in (LOOSE, STANDING) and answer_in(scrap.cell.text, self._lexicon) is False
        )

    def _is_only_unit(self, text: str) -> bool:
        scrap = Scrap(self.cells[0], text)
        scrap.cell = Cell(self.cells[0].node, "", text, LOOSE)
        take_limits(scrap, self._lexicon)
        scrap.take(self._lexicon.values(self._type.fields[self._unit_field].type).find(scrap.rest))
        return self._lexicon.is_blank(scrap.rest)

    @property
    def _unit_field(self) -> str:
        return self._type.fields[self._kinds.measure or ""].unit or ""

    def _steps(self) -> Iterator[tuple[str, Field, Callable[[str, Field], Value | None]]]:
        """Literals go first, so that the HV of HV-3406 is not read as high voltage."""
        fields = self._type.fields
        companions = {name for field in fields.values() for name in (field.unit, field.bound)}
        chosen = {
            name: field
            for name, field in fields.items()
            if field.type in self._lexicon.shape.vocabularies and name not in companions and not field.within
        }
        for kind, fill in (("time", self._time), ("date", self._date), ("reference", self._reference)):
            yield from ((name, field, fill) for name, field in fields.items() if field.type == kind)
        for name, field in chosen.items():
            if name != self._kinds.state:
                yield name, field, self._values if field.many else self._value
        yield from ((name, field, self._number) for name, field in fields.items() if field.type == "number")
        if state := self._kinds.state:
            yield state, fields[state], self._state
        yield from ((name, field, self._name) for name, field in fields.items() if field.type == "name")
        yield from ((name, field, self._text) for name, field in fields.items() if field.type == "text")
        yield STANDING, Field(type="text"), self._standing

    def _tier(self, *fields: str | None, shared: bool = False) -> list[Scrap]:
        return [s for field in fields for s in self._scraps if s.field == field and s.cell.shared == shared]

    def _own(self, name: str) -> list[Scrap]:
        """The cells labelled as this field. A blank one of the entry's own is not filled in from above."""
        has_own = any(cell.field == name and not cell.shared for cell in self.cells)
        return self._tier(name, shared=not has_own)

    def _time(self, name: str, _: Field) -> Value | None:
        others = (KEY, LOOSE, STANDING, self._kinds.anchor, self._type.topic, UNKNOWN)
        tiers = [self._tier(name), self._tier(*others), self._tier(name, shared=True), self._tier(*others, shared=True)]
        self.awaits_day = True
        moment = take_moment(name, tiers, self._calendar)
        self.awaits_day = False
        return moment

    def _date(self, name: str, _: Field) -> Value | None:
        loose = self._tier(LOOSE, KEY, UNKNOWN, self._type.topic, self._kinds.anchor, STANDING, "detail", "remark")
        loose = [scrap for scrap in loose if scrap.field not in ("detail", "remark") or not self._own(name)]
        self.awaits_day = True
        day = take_date(name, self._own(name), loose, self._lexicon.labels(self.record), self._calendar)
        self.awaits_day = False
        return day

    def _reference(self, name: str, _: Field) -> Value | None:
        own = sorted(self._tier(name), key=lambda scrap: scrap.rest.isdigit() and len(scrap.rest) < 3)
        for scrap in own:
            if self._lexicon.is_only(scrap.rest, "absent") and not scrap.rest.isdigit() and self._kinds.has_standing:
                scrap.cell.field = STANDING
                continue
            found = find_references(scrap.rest)
            if found and re.search(r"[a-z]{3}|[,;|]", blanked(scrap.rest, [found[0].span()])):
                scrap.cell.field = LOOSE
                return self._take_reference(scrap, found[0])
            if self._lexicon.cautions(blanked(scrap.rest, [match.span() for match in found])):
                raise ValueError(f"“{scrap.cell.text}” is not a {name}")
            if found or scrap is own[-1] or re.search(r"\d", scrap.rest):
                if re.search(r"\d", scrap.rest) or not self._kinds.has_standing or scrap.rest.isupper():
                    return scrap.take_all()
                scrap.cell.field = LOOSE
        others = [
            *self._tier(KEY, "index", LOOSE, self._type.topic, UNKNOWN, "detail"),
            *self._tier(KEY, name, shared=True)[:1],
        ]
        for scrap in others:
            if found := [match for match in find_references(scrap.rest) if re.search(r"\d\d|[-/]", match[0])]:
                return self._take_reference(scrap, found[0])
        for scrap in self._tier(LOOSE):
            if number := re.search(r"(?<![\w.])\d{3,}(?![\w.]| ?[kV])", scrap.rest):
                return self._take_reference(scrap, number)
        return None

    def _take_reference(self, scrap: Scrap, found: re.Match[str]) -> str:
        number = re.search(r"(?i)\b(?:no|nr)[.:]* *$", scrap.rest[: found.start()])
        scrap.take([(number.start() if number else found.start(), found.end())])
        return found[0]

    def _value(self, name: str, field: Field) -> Value | None:
        """What kind of item it is. For an item with a state, a word in its description is too little to go on."""
        tiers = [self._tier(name), self._tier(KEY), self._tier(LOOSE), self._tier(UNKNOWN, "detail", "index")]
        tiers += [self._tier(name, shared=True), *([scrap] for scrap in self._tier(KEY, LOOSE, shared=True))]
        if self._kinds.measure:
            tiers.append(self._tier(self._kinds.measure))
        for tier in tiers:
            found = [(scrap, self._topics(scrap, field)) for scrap in tier]
            values = meanings_of(match for _, matches in found for match in matches)
            if values and values != [UNCLEAR]:
                if len(values) > 1:
                    self.is_two_things = True
                    raise ValueError(f"its {name} could be more than one thing")
                self._note_within(name, [scrap for scrap, _ in found])
                self._named = [(scrap.cell.text, matches) for scrap, matches in found]
                for scrap, matches in found:
                    scrap.take(matches)
                self._take_name_as_reference(values[0])
                return values[0]
        for scrap in self._own(name) or self._tier(KEY):
            self.unknowns.append(Unknown(scrap.cell.text, ("values", field.type)))
            if scrap.field == name:
                raise ValueError(f"“{scrap.cell.text}” is not a {name} that the scheme knows")
        return None

    def _topics(self, scrap: Scrap, field: Field) -> list[Match]:
        found = self._labels.topics_in(self.record, scrap.rest)
        if not self._kinds.state:
            return found
        states = self._lexicon.values(self._type.fields[self._kinds.state].type)
        whole = []
        for start, end, text in scrap.segments():
            inside = [match for match in found if start <= match.start and match.end <= end]
            rest = blanked(text, [(match.start - start, match.end - start) for match in inside])
            rest = blanked(rest, states.find(rest))
            rest = blanked(
                rest,
                self._lexicon.headings().find(rest)
                if scrap.field == KEY
                else self._lexicon.labels(self.record).find(rest),
            )
            rest = blanked(rest, self._lexicon.cautions(rest))
            if not any(word.isalpha() and len(word) > 2 for word in self._lexicon.unknown_words(rest)):
                whole += inside
        return whole

    def _note_within(self, name: str, scraps: list[Scrap]) -> None:
        for inner, field in self._type.fields.items():
            texts = (
                [scrap.cell.text for scrap in [*scraps, *self._tier(UNKNOWN, "detail")]] if field.within == name else []
            )
            values = [value for text in texts for value in meanings_of(self._lexicon.values(field.type).find(text))]
            if len(set(values)) > 1:
                raise ValueError(f"it names more than one {inner}")
            if values:
                self.fields[inner] = values[0]

    def _take_name_as_reference(self, topic: str) -> None:
        identity = self._type.identity
        if identity and identity not in self.fields and topic in self._lexicon.known_by_name:
            if name := self._take_person(self._tier(LOOSE, UNKNOWN, "detail", self._type.topic)):
                self.fields[identity] = name

    def _values(self, name: str, field: Field) -> Value | None:
        values: list[str] = []
        for scrap in self._own(name):
            if self._lexicon.is_only(scrap.rest, "everything"):
                values.append(EVERYTHING)
            else:
                listed, unknown = values_listed(scrap.rest, field.type, self._lexicon)
                self.unknowns += [Unknown(part, ("values", field.type)) for part in unknown]
                if unknown and (not listed or self._lexicon.cautions(" ".join(unknown))):
                    raise ValueError(f"“{unknown[0]}” is not understood as its {name.replace('_', ' ')}")
                self.may_cover += unknown
                values += listed
            scrap.take_all()
        if not any(cell.field == name for cell in self.cells):
            for tier in (
                # A department called Electrical is not a scope.
                [
                    s
                    for s in self._tier(LOOSE, UNKNOWN, "detail", "index")
                    if s.field != "detail" or self._labels.exact_heading(s.cell.label) != "context"
                ],
                self._tier(KEY),
                self._tier(KEY, shared=True)[:1],
            ):
                for scrap in tier if not values else ():
                    values += self._values_in_text(scrap, field)
        return tuple(dict.fromkeys(values))

    def _values_in_text(self, scrap: Scrap, field: Field) -> list[str]:
        """An Electrical Supervisor has not thereby signed for electrical work."""
        values = []
        for start, end, text in scrap.segments():
            everything = [m for m in self._lexicon.roles("everything").find(text) if m.end - m.start > len("all")]
            found = self._lexicon.values(field.type).find(text)
            titles = self._titles(text) if scrap.field != KEY else []
            found = [m for m in found if not any(0 <= title.start - m.end <= 1 for title in titles)]
            if UNCLEAR in meanings_of(found):
                raise ValueError(f"“{text.strip()}” is not understood")
            values += [EVERYTHING] * bool(everything) + meanings_of(found)
            scrap.take((start + match.start, start + match.end) for match in [*found, *everything])
        return values

    def _holding_figures(self, *fields: str | None) -> list[Scrap]:
        return [scrap for scrap in self._tier(*fields) if find_figures(scrap.rest)]

    def _number(self, name: str, field: Field) -> Value | None:
        scraps = (
            self._tier(name)
            or self._holding_figures(LOOSE)
            or self._holding_figures(UNKNOWN, self._type.topic)
            or [s for s in self._tier("detail") if not s.cell.label]
        )
        vocabulary = self._type.fields[field.unit or ""].type
        for scrap in scraps:
            take_limits(scrap, self._lexicon)
        if not (found := take_figure(scraps, vocabulary, self._lexicon)):
            if self._tier(name):
                raise ValueError(f"“{scraps[0].cell.text}” is not a figure")
            return None
        figure, scrap = found
        units = self._own(field.unit or "") or [
            each for each in self._tier(LOOSE) if each is not scrap and self._is_only_unit(each.cell.text)
        ]
        after = re.split(r"[;(]|, (?!%|ppm)", scrap.cell.text[figure.end :])[0]
        named = [*self._named, (scrap.cell.label, self._labels.topics_in(self.record, scrap.cell.label))]
        named = [(text[: figure.start] if text == scrap.cell.text else text, gases) for text, gases in named]
        unit = unit_of([after, *(each.cell.text for each in units)], named, vocabulary, self._lexicon)
        table = self._lexicon.values(vocabulary)
        written = [each.take_all() for each in units if self._lexicon.unknown_words(each.rest, table.find(each.rest))]
        if unit := (written[0] if written else unit):
            self.fields[field.unit or ""] = unit
        for each in [scrap, *units, *self._tier(KEY)]:
            each.take(table.find(each.cell.text))
        if figure.bound and field.bound:
            self.fields[field.bound] = figure.bound
        return figure.number()

    def _state(self, name: str, field: Field) -> Value | None:
        topic = str(self.fields.get(self._type.topic or "", "")) or None
        if own := self._own(name):
            text = ", ".join(self._bare(scrap.take_all()) for scrap in own)
            answer = answer_in(text, self._lexicon)
            if state := self._lexicon.state(field.type, text, topic):
                return state
            self.unknowns += [Unknown(own[0].cell.text, ("values", field.type))] if answer is None else []
            raise ValueError(f"“{', '.join(scrap.cell.text for scrap in own)}” does not settle its {name}")
        for scrap in [*reversed(self._tier(LOOSE, UNKNOWN, self._type.topic)), *self._tier("detail")]:
            parts = [(a, b, self._bare(text)) for a, b, text in scrap.segments()]
            parts = [part for part in parts if self._lexicon.state(field.type, part[2], topic)]
            if parts:
                if not (state := self._lexicon.state(field.type, ", ".join(part[2] for part in parts), topic)):
                    raise ValueError(f"it gives more than one {name}")
                scrap.take(part[:2] for part in parts)
                self._state_at = scrap, parts[0][0]
                return state
        return None

    def _bare(self, text: str) -> str:
        """`Locked 07:10 by A. Fitter, lock 41` is `Locked`."""
        text = blanked(text, find_times(text).places)
        text = blanked(text, [name.span() for name in names_in(text) if re.search(r"\bby $", text[: name.start()])])
        if (code := re.match(r"\s*([A-Z]{2,4})\b", text)) and code[1].lower() == "".join(
            word[0] for word in words_of(text)[1:]
        ):
            text = text[code.end() :]
        text = re.sub(r"(?i)\b(?:lock|padlock|tag|key) ?(?:no\.? ?|#)?[A-Z]{0,3}-?\d+\b", " ", text)
        return blanked(text, [match.span() for match in find_references(text)])

    def _name(self, name: str, _: Field) -> Value | None:
        people = [
            s
            for s in self._scraps
            if not s.cell.shared and (s.field == name or (s.field == UNKNOWN and self._kinds.is_post(s.cell.label)))
        ]
        people = [
            s for s in people if len(names_in(s.rest)) == 1 and len(s.rest.split()) > 1 and not self._titles(s.rest)
        ]
        if len({words_of(s.rest)[-1] for s in people}) > 1:
            raise ValueError("it names more than one person")
        for scrap in sorted(self._own(name), key=lambda scrap: bool(re.search(r"\d", scrap.rest))):
            if self._lexicon.is_only(scrap.rest, "absent") or not words_of(scrap.rest):
                scrap.cell.field = STANDING
            elif re.search(r"[,;(|]| [-–] | {2}", scrap.rest.strip()) and not re.fullmatch(
                r"[^\s,]+, [^\s,]+", scrap.rest
            ):
                scrap.cell.field = LOOSE
            elif any(
                m.end - m.start > 1 for m in self._lexicon.roles("negation", "retraction", "absent").find(scrap.rest)
            ):
                raise ValueError(f"“{scrap.cell.text}” is not a {name}")
            else:
                return scrap.take_all()
        if any(cell.field == name and self._lexicon.is_blank(cell.text) for cell in self.cells):
            return self._take_person(self._tier(STANDING))
        labelled = [
            Scrap(s.cell, s.cell.label) for s in self._tier(UNKNOWN) if " " in s.cell.label and len(self._scraps) < 3
        ]
        return self._take_person(
            [
                *self._tier(LOOSE, UNKNOWN, "index", "detail", STANDING, KEY),
                *labelled,
                *self._tier(KEY, shared=True)[:1],
            ]
        )

    def _take_person(self, scraps: list[Scrap]) -> str | None:
        lexicon = self._lexicon
        for scrap in scraps:
            known = [*lexicon.roles("in_place", "absent").find(scrap.rest), *lexicon.headings().find(scrap.rest)]
            known = [m for m in known if not self._is_in_a_name(m, scrap.rest)]
            known += lexicon.labels(self.record).find(scrap.rest)
            text = blanked(scrap.rest, [m for m in known if m.end - m.start > 2 and m not in self._titles(scrap.rest)])
            for found in names_in(text):
                titles = self._titles(scrap.rest[found.start() : found.end() + 20].split(",")[0].split("(")[0])
                titles = [title for title in titles if title.start <= len(found[0]) + 1]
                start = found.start() + (titles[-1].end if titles else 0)
                if person := text[start : found.end()].strip():
                    scrap.take([(start, found.end())])
                    return person.removesuffix(".") if re.search(r"\w\w\.$", person) else person
        return None

    def _is_in_a_name(self, match: Match, text: str) -> bool:
        """The surname of Ann Sample is no heading."""
        return (
            text[match.start : match.end].istitle()
            and bool(re.search(r"\b[A-Z](?:[a-z]+|\.) $", text[: match.start]))
            and "in_place" not in match.meanings
        )

    def _titles(self, text: str) -> list[Match]:
        """Words such as "supervisor", which make a run of capitals a post and not a person."""
        found = self._lexicon.record_nouns().find(text) if self._kinds.is_signed else []
        return [match for match in found if self.record in match.meanings]

    def _text(self, name: str, _: Field) -> Value | None:
        for scrap in self._own(name):
            return scrap.cell.text
        if self._kinds.is_signed:
            for scrap in self._tier(LOOSE, STANDING):
                for start, end, text in scrap.segments():
                    if self._titles(text) and not self._lexicon.cautions(text):
                        scrap.take([(start, end)])
                        return text.strip()
            labels = [cell.label for cell in self.cells if cell.field == UNKNOWN]
            return next(filter(self._titles, [*labels, *(s.cell.text for s in self._scraps if s.field == KEY)]), None)
        return None

    def _standing(self, *_: object) -> None:
        said = [self._standing_in(scrap.rest, scrap) for scrap in self._own(STANDING)]
        for scrap, standing in zip(self._own(STANDING), said, strict=True):
            if standing is None:
                self.unknowns.append(Unknown(scrap.cell.text, ("roles", "in_place", "absent")))
                raise ValueError(f"“{scrap.cell.text}” does not say whether it is in place")
            scrap.take_all()
        for scrap in self._tier(LOOSE, UNKNOWN, "detail") if self._kinds.has_standing else ():
            for start, end, text in scrap.segments():
                is_answer = scrap.field != LOOSE and answer_in(text, self._lexicon) is not None
                # Alone, "no" is short for number as often as it is an answer.
                is_answer = is_answer or (len(text.strip(" .")) < 3 and end - start < len(scrap.cell.text.strip()))
                if (
                    words_of(text)
                    and not self._lexicon.is_only(text, "filler")
                    and not is_answer
                    and (standing := self._standing_in(text))
                ):
                    said.append(standing)
                    scrap.take([(start, end)])
        blank = [c for c in self.cells if c.field == STANDING and not c.shared and self._lexicon.is_blank(c.text)]
        self.standing = next((each for each in ("absent", "lapsed", "in_place") if each in said), None)
        if blank and self.standing in (None, "in_place") and (not said or self._kinds.is_signed):
            if not self.lacks and not self._kinds.is_signed:
                raise ValueError(f"“{blank[0].label}” is left blank")
            if self.lacks or not said:
                self.standing = "absent"
        if self.standing == "absent" and not self._kinds.has_standing:
            self.standing = None
            raise ValueError("it is not ticked")

    def _standing_in(self, text: str, scrap: Scrap | None = None) -> str | None:
        lexicon = self._lexicon
        if scrap and self._kinds.is_signed and self._type.identity in self.fields:
            # A signature is often the name again, or its initials.
            name = words_of(str(self.fields[self._type.identity or ""]))
            own = {
                *name,
                *(word[0] for word in name),
                "".join(word[0] for word in name),
                name[0][0] + name[-1][0],
                name[0][0] + name[-1],
            }
            text = " ".join(word for word in words_of(text) if word not in own)
        text = self._bare(text)
        found = lexicon.roles("in_place", "absent", "lapsed").find(text)
        rest = blanked(text, found)
        cautions = lexicon.cautions(rest)
        rest = blanked(rest, cautions)
        unknown = lexicon.unknown_words(rest, lexicon.labels(self.record).find(rest))
        meanings = set(meanings_of(found))
        if meanings - {"in_place"}:
            is_denied = "negation" in meanings_of(cautions) and cautions[0].start < found[0].start
            is_mixed = "in_place" in meanings and (
                unknown or "in_place" in found[-1].meanings or "in_place" in found[0].meanings
            )
            if is_denied or is_mixed or (unknown and (not scrap or found[0].start > len(text) - len(text.lstrip()))):
                return None
            return "absent" if "absent" in meanings else "lapsed"
        if cautions:
            return (
                "absent"
                if meanings
                and meanings_of(cautions) == ["negation"]
                and not unknown
                and cautions[0].end <= found[0].start
                else None
            )
        return "in_place" if not unknown and (meanings or scrap) else None

    def _account_for_the_rest(self) -> None:
        """Whatever was not taken must not be able to change what the entry means."""
        for scrap in self._scraps:
            if scrap.field in ("decoy", "remark", "index"):
                continue
            text = scrap.rest if scrap.field != UNKNOWN else f"{scrap.cell.label} {scrap.rest}"
            if scrap.field in (KEY, UNKNOWN):
                text = text.replace("?", " ", 1 if scrap.field == KEY or "?" in scrap.cell.label else 0)
            if scrap.field == KEY and scrap.cell.shared:
                text = blanked(text, self._lexicon.headings().find(text))
                text = re.sub(r"\([^()]*(?:=|\bif\b)[^()]*\)", " ", text)
            if words := self._against(text, scrap):
                self.faults.append(f"“{words}” may change what it means")
            elif strange := self._strange(scrap):
                self.faults.append(f"“{strange}” is not understood")
                if scrap.field == UNKNOWN:
                    self.unknowns.append(Unknown(scrap.cell.label, ("records", self.record, "labels")))

    def _against(self, text: str, scrap: Scrap) -> str | None:
        lexicon = self._lexicon
        if state := self._kinds.state:
            vocabulary = self._type.fields[state].type
            if self.fields.get(state) != lexicon.whole[vocabulary].clears:
                return None
            found = lexicon.values(vocabulary, str(self.fields.get(self._type.topic or ""))).find(text)
            if against := [m for m in found if m.meanings not in ((self.fields[state],), (UNCLEAR,))]:
                return text[against[0].start : against[0].end]
            text = blanked(text, [match for match in found if match.meanings != (UNCLEAR,)])
        cautions = lexicon.cautions(text)
        if scrap.field == UNKNOWN and scrap.cell.label.rstrip().endswith("?"):
            cautions = [m for m in cautions if m.start >= len(scrap.cell.label) or m.meanings != ("hedge",)]
        if scrap.field in (LOOSE, UNKNOWN) or (scrap.field == "detail" and not state):
            plain = blanked(text, lexicon.roles("harmless").find(text))
            cautions += [m for m in lexicon.record_cues().find(plain) if self._labels.is_single(m.meanings[0])]
        if scrap.field == KEY and scrap.cell.shared:
            # A heading is an instruction as often as not: "Tests to be taken before entry".
            cautions = [
                m
                for m in cautions
                if m.meanings != ("hedge",)
                or lexicon.is_only(text[m.start : m.end], "absent")
                or text[m.start : m.end].lower().startswith(("exampl", "specim", "previous"))
            ]
        elif scrap.field == UNKNOWN and answer_in(scrap.rest, lexicon) is False and not words_of(scrap.cell.label):
            cautions = []
        elif scrap.field == UNKNOWN and answer_in(scrap.rest, lexicon) is False:
            return (
                None
                if "retraction" in meanings_of(lexicon.cautions(scrap.cell.label))
                or lexicon.is_only(scrap.cell.label, "plumbing")
                else f"{scrap.cell.label}: {scrap.cell.text}"
            )
        return text[cautions[0].start : cautions[0].end] if cautions else None

    def _strange(self, scrap: Scrap) -> str | None:
        """Words in running text, or under an unknown label, that could be saying that the item is not as listed."""
        lexicon = self._lexicon
        has_said = self.standing is not None or not self._kinds.has_standing
        is_figure = scrap.field == self._kinds.measure
        if scrap.cell.shared or not (scrap.field == LOOSE or is_figure or (scrap.field == UNKNOWN and not has_said)):
            return None
        for start, end, text in scrap.segments():
            if self._kinds.state and not (
                self._state_at
                and (self._scraps.index(scrap), start) > (self._scraps.index(self._state_at[0]), self._state_at[1])
                and (scrap is self._state_at[0] or scrap.cell.node.start == self._state_at[0].cell.node.start)
            ):
                continue
            if not self._kinds.measure and self._labels.topics_in(self.record, scrap.cell.text[start:end]):
                continue
            labels = lexicon.labels(self.record).find(text)
            if any(
                match.meanings[-1] in ("detail", "place") or text[match.start : match.end].lower() in ("at", "by")
                for match in labels[:1]
                if not words_of(text[: match.start])
            ):
                continue
            known = [
                *labels,
                *lexicon.roles("in_place").find(text),
                *lexicon.record_nouns().find(text),
                *lexicon.headings().find(text),
            ]
            rest = blanked(
                text, [*known, *(name.span() for name in names_in(text) if not name[0].isupper() or len(name[0]) < 4)]
            )
            if any(word.isalpha() and len(word) > 2 for word in lexicon.unknown_words(rest)):
                return " ".join(text.split())
        return None
