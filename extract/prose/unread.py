"""What no grammar understood: each such passage is a doubt on all that it could be about, or else a remark."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from prestart.extract.phrases import Match, PhraseTable, blanked, meanings_of, words_of
from prestart.extract.prose.clauses import Clause, pieces_in
from prestart.extract.prose.literals import Piece, Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.period import Permit
from prestart.extract.prose.words import field_of
from prestart.facts.words import UNCLEAR, ProseRole


@dataclass
class Rest:
    """The part of a passage that was not understood, and the signs in it."""

    note: Note
    passage: Passage

    @cached_property
    def text(self) -> str:
        text, book = self.note.unread(self.passage), self.note.book
        return blanked(text, [*book.lexicon.roles("harmless").find(text), *book.roles("idiom").find(text)])

    @cached_property
    def clauses(self) -> list[Clause]:
        return [each for each in self.note.clauses(self.passage) if self.text[each.start : each.end].strip()]

    def pieces(self, *symbols: Sym) -> list[Piece]:
        return [piece for piece in pieces_in(self.clauses, *symbols) if self.text[piece.start] != " "]

    def has(self, *roles: ProseRole) -> bool:
        return bool(self.note.book.roles(*roles).find(self.text))

    @cached_property
    def cautions(self) -> list[Piece]:
        found = self.pieces(Sym.NEGATION, Sym.CAUTION)
        return [piece for piece in found if piece.meanings[0] not in self.note.shape.records]

    @cached_property
    def warns(self) -> bool:
        """It has a caution that is more than mild, or begins with a mild one and so has no subject of its own."""
        mild = self.note.book.roles("mild")
        leading = [clause.pieces[0] for clause in self.clauses]
        return any(not mild.exactly(words_of(piece.text)) or piece in leading[:1] for piece in self.cautions)

    @cached_property
    def retracts(self) -> bool:
        return bool(self.note.book.lexicon.roles("retraction").find(self.text)) or self.has("change")

    @cached_property
    def points_back(self) -> bool:
        return bool(self.pieces(Sym.THING, Sym.THINGS, Sym.PERSON, Sym.OTHER, Sym.LIKEWISE)) or self.has("person")

    @cached_property
    def other_days(self) -> list[Piece]:
        return [piece for piece in self.pieces(Sym.DAY) if not self.note.moments.is_own_day(piece, self.passage)]

    @cached_property
    def own_words(self) -> set[str]:
        return {words_of(piece.text)[0] for piece in self.pieces(Sym.UNKNOWN) if len(piece.text) > 2}


class Unread:
    def __init__(self, note: Note, permit: Permit) -> None:
        self._note, self._book, self._permit = note, note.book, permit
        records = note.shape.records
        self._rows = [name for name, record in records.items() if record.shape == "rows"]
        self._of_permit = [name for name, record in records.items() if record.shape == "one"]
        skipped = (note.book.lexicon.job_suggests, permit.record)
        self._claims = [claim for claim in note.claims if claim.record not in skipped]
        self._evidence = [claim for claim in self._claims if claim.record in self._rows]
        self.first_evidence = min((claim.passages[0].number for claim in self._evidence), default=len(note.passages))
        self._doubted: set[Passage] = set()
        self._words = {passage: self._words_in(passage) for claim in self._evidence for passage in claim.passages}

    def cast_doubts(self) -> list[Passage]:
        """Returns the passages that bear on nothing."""
        # What a pronoun would mean, and the last passage to speak of it.
        focus: list[Claim] = []
        spoken_at = -1
        remarks = []
        for passage in self._note.passages:
            own = [claim for claim in self._claims if passage in claim.passages]
            rest = Rest(self._note, passage)
            meant: list[Claim] = []
            if rest.pieces(*Sym):
                named = self._named(rest, own)
                meant = [*named, *self._unnamed(rest, own, named, focus, spoken_at == passage.number - 1)]
                self._doubt_claims(rest, meant)
                self._doubt_kinds(rest, own)
                self._doubt_permit(rest)
                self._doubt_what_follows(rest, own)
                if passage not in self._doubted and not own:
                    remarks.append(passage)
            if own or meant:
                focus, spoken_at = list(dict.fromkeys([*own, *meant])), passage.number
        return remarks

    def _is_opening(self, rest: Rest) -> bool:
        """Before any evidence, a note describes its job, in words that would later be alarming."""
        return rest.passage.number < self.first_evidence

    def _named(self, rest: Rest, own: list[Claim]) -> list[Claim]:
        """The claims that the passage names: by tag, reference or name, or by a word that it shares with them."""
        words = words_of(rest.text)
        said = f" {' '.join(words)} "
        names = {words_of(piece.text)[0] for piece in rest.pieces(Sym.UNKNOWN) if piece.text.istitle()}
        shared = rest.own_words if rest.warns and not self._is_opening(rest) else set()
        found = []
        for claim in self._evidence:
            record_type = self._note.shape.records[claim.record]
            identity = record_type.fields[record_type.identity].type if record_type.identity else ""
            item = words_of(self._note.item(claim) or "")
            theirs = {
                word for passage in claim.passages if passage is not rest.passage for word in self._words[passage]
            }
            if identity == "reference":
                # "The 4410" and "hv12" are LP-4410 and HV-12.
                is_named = f" {' '.join(item)} " in said or "".join(item) in words
                is_named = is_named or bool(
                    item and len(item[-1]) > 2 and item[-1] in words and not rest.pieces(Sym.REFERENCE)
                )
            else:
                is_named = (
                    identity == "name"
                    and bool(names & set(item))
                    and bool(rest.cautions or rest.passage.number > claim.passages[0].number)
                )
            if is_named or shared & theirs:
                found.append(claim)
        return found

    def _words_in(self, passage: Passage) -> set[str]:
        pieces = pieces_in(self._note.clauses(passage), Sym.UNKNOWN)
        common = self._book.lexicon.roles("generic")
        words = {words_of(piece.text)[0] for piece in pieces if len(piece.text) > 2}
        return {word for word in words if not common.exactly([word])}

    def _unnamed(
        self, rest: Rest, own: list[Claim], named: list[Claim], focus: list[Claim], adjacent: bool
    ) -> list[Claim]:
        """The claims that the passage could be about without naming them."""
        earlier = [claim for claim in self._claims if claim.passages[0].number <= rest.passage.number]
        if (
            rest.has("sweeping")
            and rest.warns
            and (not self._is_opening(rest) or rest.retracts or rest.pieces(Sym.NEGATION))
        ):
            return self._claims
        aimed = bool(named or own or self._kinds_named(rest))
        if rest.retracts and not self._is_opening(rest) and not aimed and not (adjacent and self._is_doubted(rest, -1)):
            return earlier
        meant = self._in_own_sentence(rest, own) if own else []
        if rest.pieces(Sym.OTHER) and (rest.cautions or self._failing(rest)) and not aimed:
            meant += [each for each in earlier if each.record in self._rows and self._has_a_fellow(each)]
        if rest.has("person") and rest.warns:
            meant += [each for each in earlier if field_of(self._note.shape.records[each.record], "name")][-1:]
        if own and not rest.retracts:
            return meant
        is_bare = bool(rest.clauses and rest.pieces(Sym.CLOCK, Sym.FIGURE) and len(rest.pieces(Sym.UNKNOWN)) < 2)
        if rest.warns or (adjacent and (rest.points_back or is_bare)) or (rest.points_back and rest.cautions):
            is_sure = rest.warns and (rest.points_back or not rest.clauses[0].has("^d?x"))
            meant += [each for each in focus if each.record in self._rows or (adjacent and is_sure)]
        return meant

    def _is_doubted(self, rest: Rest, offset: int) -> bool:
        return self._note.passages[rest.passage.number + offset] in self._doubted

    def _has_a_fellow(self, claim: Claim) -> bool:
        return sum(each.record == claim.record for each in self._evidence) > 1

    def _in_own_sentence(self, rest: Rest, own: list[Claim]) -> list[Claim]:
        read = self._note.unread(rest.passage)
        first_read = next((place for place, letter in enumerate(read) if letter != rest.passage.text[place]), len(read))
        trailing = [clause for clause in rest.clauses if clause.start >= first_read]
        # A clause with no subject of its own goes on about what came before it.
        goes_on = any(not clause.has("^d?[x]+[bw]") or clause.has("[ijho]") for clause in trailing)
        opens_with_caution = any(clause.pieces[0] in rest.cautions for clause in rest.clauses)
        if rest.cautions or goes_on or rest.other_days or rest.pieces(Sym.CLOCK):
            is_serious = rest.warns or opens_with_caution or bool(rest.other_days)
            return [claim for claim in own if claim.record in self._rows or is_serious]
        return []

    def _doubt_claims(self, rest: Rest, claims: Iterable[Claim]) -> None:
        corrects = rest.retracts or bool(rest.other_days)
        for claim in dict.fromkeys(claims):
            if claim.faults or (claim.absent and not self._book.says(claim.record).find(rest.text)):
                self._doubted.add(rest.passage)
                continue
            record_type = self._note.shape.records[claim.record]
            item = self._note.item(claim) if record_type.shape == "rows" else None
            what = " ".join(filter(None, [record_type.called, item]))
            reason = f"This passage was not understood, and may change what is said of the {what}."
            self._note.doubt_claim(
                rest.passage, reason, claim, disputed=corrects and rest.passage.number > claim.passages[0].number
            )
            self._doubted.add(rest.passage)

    def _kinds_named(self, rest: Rest) -> dict[str, set[str]]:
        """By record type, the kinds of item that the passage speaks of. An empty set is any kind."""
        lexicon, found = self._book.lexicon, {}
        cues = meanings_of(lexicon.record_cues().find(rest.text))
        nouns = meanings_of(lexicon.record_nouns().find(rest.text))
        is_opening = self._is_opening(rest)
        for record in self._rows:
            record_type = self._note.shape.records[record]
            kinds = self._kinds(record, rest.text)
            is_cued = record in cues or (bool(kinds) and self._kinds_are_cues(record))
            is_stated = bool(self._book.says(record).find(rest.text))
            has_literal = bool(rest.pieces(Sym.REFERENCE)) and bool(field_of(record_type, "reference"))
            if field_of(record_type, "number"):
                is_stated = is_stated and is_cued
                has_literal = bool(rest.pieces(Sym.FIGURE)) and bool(re.search(r"\d ?(?:%|per ?cent|pp)", rest.text))
            if is_opening:
                is_meant = (
                    (is_cued and rest.warns)
                    or (is_stated and (has_literal or is_cued and not field_of(record_type, "reference")))
                    or (has_literal and bool(field_of(record_type, "number")))
                )
            else:
                is_loose = (
                    record in nouns
                    or (is_stated and record_type.identity != record_type.topic)
                    or bool(kinds and not field_of(record_type, "name"))
                )
                is_meant = is_cued or (
                    is_loose
                    and bool(rest.cautions or rest.pieces(Sym.OTHER) or has_literal)
                    and bool(has_literal or self._note.claims_of(record))
                )
            if is_meant or (record in self._failing(rest) and (not is_opening or self._note.claims_of(record))):
                found[record] = kinds
        return found

    def _kinds(self, record: str, text: str) -> set[str]:
        record_type = self._note.shape.records[record]
        if not record_type.topic:
            return set()
        vocabulary = record_type.fields[record_type.topic].type
        named: list[Match] = [*self._book.named(vocabulary, text), *self._book.lexicon.cues(vocabulary).find(text)]
        narrower = [
            each.type for each in record_type.fields.values() if each.within and self._book.named(each.type, text)
        ]
        return {*meanings_of(named), *self._book.implied(vocabulary, narrower)} - {UNCLEAR}

    def _kinds_are_cues(self, record: str) -> bool:
        """ "Oxygen" speaks of a test and "lift plan" of a document, but "pressure" need not speak of a point."""
        record_type = self._note.shape.records[record]
        return not field_of(record_type, "name", *self._book.lexicon.whole)

    def _failing(self, rest: Rest) -> set[str]:
        """The record types of which it gives a failing state. In "open the ground" there is none."""
        return {
            piece.meanings[0]
            for clause in rest.clauses
            for position, piece in enumerate(clause.pieces)
            if piece.symbol is Sym.CAUTION and piece.meanings[0] in self._rows and rest.text[piece.start] != " "
            if not (self._is_opening(rest) and re.match("[dx]", clause.shape[position + 1 :]))
        }

    def _doubt_kinds(self, rest: Rest, own: list[Claim]) -> None:
        note, kinds_named = self._note, self._kinds_named(rest)
        strangers = self._strangers(rest)
        if strangers and not kinds_named and not self._is_opening(rest):
            kinds_named = {each: set() for each in self._rows if field_of(note.shape.records[each], "reference")}
        if any(piece.day for piece in rest.other_days) and not self._is_opening(rest) and not own:
            dated = [each for each in self._rows if field_of(note.shape.records[each], "date") and note.claims_of(each)]
            kinds_named = {**{each: set() for each in dated}, **kinds_named}
        for record, kinds in kinds_named.items():
            claims = note.claims_of(record)
            if own and not strangers and any(each.faults and each.record == record for each in own):
                kinds = kinds | {topic for each in own if each.record == record for topic in note.topics(each)}
            elif (
                own
                and not rest.cautions
                and not strangers
                and not rest.pieces(Sym.FIGURE)
                and any(each.record == record for each in own)
            ):
                kinds = kinds - {topic for each in own for topic in note.topics(each)}
                if not kinds:
                    continue
            read = {topic for claim in claims if not claim.absent for topic in note.topics(claim)}
            if rest.cautions and not strangers and self._is_denied(record, kinds, read):
                continue
            is_new = bool(strangers or rest.pieces(Sym.FIGURE)) and not kinds
            if not self._kinds_are_cues(record) and not strangers:
                kinds = (kinds if not field_of(note.shape.records[record], "name") else kinds) | read
            topics = sorted(() if is_new else kinds or read)
            reason = f"This passage was not understood, and may be about a {note.shape.records[record].called}."
            note.doubt(rest.passage, reason, record, topics)
            self._doubted.add(rest.passage)

    def _is_denied(self, record: str, kinds: set[str], read: set[str]) -> bool:
        """The note says that there is none, and none was read: more words to that effect change nothing."""
        absent = {topic for each in self._note.claims_of(record) if each.absent for topic in self._note.topics(each)}
        denied = {kind for each, kind in self._note.denied if each == record} | absent
        return not read if None in denied else bool(kinds) and kinds <= denied and not kinds & read

    def _strangers(self, rest: Rest) -> list[Piece]:
        """References that no claim has, and that the job's description did not give to some piece of plant."""
        known = {"".join(words_of(self._note.item(claim) or "")) for claim in self._evidence}
        plant = {
            "".join(words_of(piece.text))
            for passage in self._note.passages[: min(self.first_evidence, rest.passage.number)]
            for piece in self._note.literals[passage]
        }
        return [each for each in rest.pieces(Sym.REFERENCE) if "".join(words_of(each.text)) not in known | plant]

    def _doubt_permit(self, rest: Rest) -> None:
        lexicon, text = self._book.lexicon, rest.text
        placed = [match for record in self._rows for match in self._book.says(record).find(text)]
        is_named = self._permit.is_named(blanked(text, placed))
        statuses = [each for each in self._of_permit if field_of(self._note.shape.records[each], *lexicon.whole)]
        failing = any(
            set(meanings_of(lexicon.values(vocabulary).find(text))) - {lexicon.whole[vocabulary].clears}
            for record in statuses
            for vocabulary in [next(iter(self._note.shape.records[record].fields.values())).type]
        )
        records = [each for each in meanings_of(lexicon.record_cues().find(text)) if each in self._of_permit]
        clauses = [clause for clause in rest.clauses if self._permit.is_named(text[clause.start : clause.end])]
        near = any(piece in rest.cautions for piece in pieces_in(clauses, *Sym))
        if is_named and (near or failing or rest.warns or rest.other_days or rest.pieces(Sym.CLOCK)):
            records += lexicon.period[:1]
        unread_end = any(not self._note.claims_of(record) for record in lexicon.period)
        if unread_end and len(rest.pieces(Sym.CLOCK)) > bool(any(map(self._note.claims_of, lexicon.period))) * 0:
            records += [record for record in lexicon.period if not self._note.claims_of(record)][:1]
        for record in dict.fromkeys(records):
            reason = "This passage was not understood, and may bear on whether the permit is in force."
            self._note.doubt(rest.passage, reason, record)
            self._doubted.add(rest.passage)
        if rest.has("times_are") and not self._note.moments.calendar.names_a_zone(rest.passage.text):
            self._note.doubt(
                rest.passage, "This passage may say what zone the times are in, but names none that is known.", None
            )

    def _doubt_what_follows(self, rest: Rest, own: list[Claim]) -> None:
        """A heading such as "Still to do", or a sentence such as "That was yesterday", governs what comes after it."""
        passage = rest.passage
        later = [claim for claim in self._claims if claim.passages[0].number > passage.number]
        if not later or not (rest.cautions or rest.other_days):
            return
        if rest.has("ahead") and (rest.cautions or rest.other_days) and not rest.has("times_are") and not own:
            governed = later
        elif passage.is_heading and not own and (rest.warns or rest.other_days):
            paragraph = self._note.passages[passage.number + 1].paragraph
            governed = [each for each in later if rest.other_days or each.passages[0].paragraph == paragraph]
        elif rest.other_days and not own:
            governed = [
                each
                for each in later
                if each.passages[0].paragraph == passage.paragraph
                and field_of(self._note.shape.records[each.record], "time")
            ]
        else:
            governed = []
        self._doubt_claims(rest, governed)
