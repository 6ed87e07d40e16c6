"""Which claims an unread passage puts in doubt: those that it names, and those that it could mean."""

from collections.abc import Iterable

from prestart.extract.phrases import words_of
from prestart.extract.prose.clauses import Clause, pieces_in
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.period import Permit
from prestart.extract.prose.rest import Rest
from prestart.extract.prose.subjects import doubt_subjects, subjects_of
from prestart.extract.prose.validity import doubt_validity
from prestart.extract.prose.words import field_of


class Unread:
    def __init__(self, note: Note, permit: Permit) -> None:
        self._note, self._book, self._permit = note, note.book, permit
        skipped = (note.book.lexicon.job_suggests, permit.record)
        self._claims = [claim for claim in note.claims if claim.record not in skipped]
        self._evidence = [claim for claim in self._claims if note.shape.records[claim.record].shape == "rows"]
        self._words = {passage: self._words_in(passage) for claim in self._evidence for passage in claim.passages}
        # What a pronoun would mean, and the last passage to speak of it.
        self._focus: list[Claim] = []
        self._spoken_at = -1
        self._was_named = False

    def cast_doubts(self) -> None:
        note = self._note
        for passage in note.passages:
            rest = Rest(note, passage, passage.number < note.first_evidence)
            own = [claim for claim in rest.own if claim in self._claims]
            named: list[Claim] = []
            meant: list[Claim] = []
            if rest.clauses:
                subjects = subjects_of(rest)
                named = self._named(rest)
                spoken_of = [
                    claim
                    for claim in self._evidence
                    if claim.record in subjects
                    and (not subjects[claim.record] or subjects[claim.record] & set(note.topics(claim)))
                ]
                meant = [*self._beside(rest, own), *self._unnamed(rest, is_aimed=bool(named or own or subjects))]
                self._doubt(rest, [*named, *self._echoed(rest), *meant, *self._governed(rest)], is_named=bool(named))
                doubt_subjects(rest, subjects)
                doubt_validity(rest, self._permit)
                named += spoken_of
            if own or named or meant:
                self._focus, self._spoken_at = list(dict.fromkeys([*own, *named, *meant])), passage.number
                self._was_named = bool(named) or (self._was_named and not own)

    def _named(self, rest: Rest) -> list[Claim]:
        """By tag, reference or name. "The 4410" and "hv12" are LP-4410 and HV-12, and "Helen" is Helen Garside."""
        words = words_of(rest.text)
        loose = {
            words_of(piece.text)[0]
            for piece in rest.pieces(Sym.UNKNOWN, Sym.FIGURE)
            if len(piece.text) > 2 - bool(rest.cautions)
        }
        found = []
        for claim in self._evidence:
            record_type = self._note.shape.records[claim.record]
            identity = record_type.fields[record_type.identity].type if record_type.identity else None
            item = words_of(self._note.item(claim) or "")
            if identity == "reference" and item:
                is_named = (
                    f" {' '.join(item)} " in f" {' '.join(words)} " or "".join(item) in words or item[-1] in loose
                )
            else:
                is_later = rest.passage.number > claim.passages[0].number
                is_named = (
                    identity == "name"
                    and bool(loose & set(item))
                    and bool(
                        (rest.warnings and not rest.is_opening)
                        or rest.retracts
                        or (is_later and not rest.passage.is_heading)
                    )
                )
            found += [claim] * is_named
        return found

    def _echoed(self, rest: Rest) -> list[Claim]:
        """A warning about "the inlet" or "Kieran" is about whatever was said of the inlet or of Kieran."""
        if rest.is_opening or any(each in self._evidence for each in rest.own):
            return []
        unknown = [
            each
            for each in rest.pieces(Sym.UNKNOWN)
            if rest.warnings or rest.failing or (each.text[0].isupper() and not rest.passage.is_heading)
        ]
        # A name is a sign by itself, where it has its capital in both places.
        words = {
            words_of(each.text)[0] if rest.warnings or rest.failing else each.text.removesuffix("'s")
            for each in unknown
        }
        return [
            claim
            for claim in self._evidence
            if claim.passages[0].number < rest.passage.number
            and any(words & self._words[each] for each in claim.passages)
        ]

    def _words_in(self, passage: Passage) -> set[str]:
        pieces = pieces_in(self._note.clauses(passage), Sym.UNKNOWN)
        common = self._book.lexicon.roles("generic")
        words = {words_of(piece.text)[0] for piece in pieces if len(piece.text) > 2}
        return {word for word in words if not common.exactly([word])} | {
            each.text for each in pieces if each.text.istitle() and each.text.lower() not in self._note.document.text
        }

    def _beside(self, rest: Rest, own: list[Claim]) -> list[Claim]:
        """The claims of the same sentence."""
        read = self._note.unread(rest.passage)
        first_read = next((place for place, letter in enumerate(read) if letter != rest.passage.text[place]), len(read))
        trailing = [clause for clause in rest.clauses if clause.start >= first_read]
        # A clause with no subject of its own goes on about what came before it.
        going_on = [clause for clause in trailing if clause.has("^[^dx]|^x$|^x[xy]$|[ijo]")]
        is_qualified = bool(rest.other_days) or any(clause.pieces[0] in rest.cautions for clause in trailing)
        if is_qualified or any(
            piece in rest.warnings for clause in trailing if clause.has("[ij]|^[^dx]") for piece in clause.pieces
        ):
            return [claim for claim in own if rest.retracts or self._note.shape.records[claim.record].shape != "list"]
        evidence = [claim for claim in own if claim in self._evidence]
        if rest.cautions or rest.pieces(Sym.CLOCK, Sym.THINGS):
            return evidence
        return [claim for clause in going_on for claim in self._last_before(clause, rest.passage, evidence)]

    def _last_before(self, clause: Clause, passage: Passage, claims: list[Claim]) -> list[Claim]:
        """In a list of references, a clause goes on about the last one."""
        literals = self._note.literals[passage]
        references = [piece.text for piece in literals if piece.symbol is Sym.REFERENCE and piece.start < clause.end]
        last = [claim for claim in claims if self._note.item(claim) in references[-1:]]
        is_before_list = not references and all(
            field_of(self._note.shape.records[each.record], "date") for each in claims
        )
        return last or ([] if is_before_list else claims)

    def _unnamed(self, rest: Rest, *, is_aimed: bool) -> list[Claim]:
        """The claims of other sentences that the passage could be about."""
        earlier = [claim for claim in self._claims if claim.passages[0].number < rest.passage.number]
        is_next = self._spoken_at == rest.passage.number - 1
        if is_aimed:
            # It has a subject of its own, but may begin by going on about the last one.
            opens_on_it = rest.begins_with("thing", "things", "person") and not rest.own and not rest.is_opening
            return self._focus if rest.has("unsaying") or (opens_on_it and is_next) else []
        if rest.has("sweeping") and (rest.retracts or rest.pieces(Sym.NEGATION) or rest.has("unsure")):
            return self._claims
        retracts = rest.has("unsaying") or (rest.retracts and not rest.is_opening)
        if retracts and not (is_next and self._was_named):
            if rest.has_no_subject or rest.has("unsaying"):
                return earlier
            # "The delivery is cancelled" has a subject of its own, and no word that ties it to any evidence.
            tied = [name for name in self._note.shape.records if self._book.parts(name).find(rest.text)]
            names_work = any(
                self._book.named(each, rest.text)
                for each in self._note.shape.vocabularies
                if each not in self._book.lexicon.whole
            )
            if tied or names_work or rest.points_back:
                return [claim for claim in earlier if claim in self._evidence]
        meant = []
        if any(clause.has("^do(?![xy])") for clause in rest.clauses) or (rest.pieces(Sym.OTHER) and rest.warns_of_it):
            meant += [
                claim for claim in earlier if claim in self._evidence and len(self._note.claims_of(claim.record)) > 1
            ]
        if rest.begins_with("person") and rest.warnings:
            meant += [claim for claim in earlier if field_of(self._note.shape.records[claim.record], "name")][-1:]
        is_start = (
            bool(rest.pieces(Sym.CLOCK)) and not rest.times and not rest.retracts and not rest.pieces(Sym.NEGATION)
        )
        signs = rest.points_back or rest.cautions or rest.pieces(Sym.CLOCK, Sym.FIGURE, Sym.DAY)
        goes_on = is_next and bool((rest.has_no_subject and signs) or rest.retracts or rest.has("unsure"))
        if (rest.warns_of_it or goes_on) and not (is_start and not rest.points_back):
            is_sure = is_next and rest.warns_of_it and (rest.has_no_subject or rest.retracts)
            meant += [claim for claim in self._focus if claim in self._evidence or is_sure]
        if is_next and rest.pieces(Sym.THING, Sym.THINGS) and not rest.is_opening:
            meant += [
                claim
                for claim in self._focus
                if claim in self._evidence and field_of(self._note.shape.records[claim.record], "reference")
            ]
        return meant

    def _governed(self, rest: Rest) -> list[Claim]:
        """A heading such as "Still to do", or a sentence such as "That was yesterday", governs what comes after it."""
        passage = rest.passage
        later = [claim for claim in self._claims if claim.passages[0].number > passage.number]
        if not later or rest.own or not (rest.cautions or rest.other_days or rest.has("undone")):
            return []
        if rest.has("ahead") or (passage.is_heading and rest.days_nearby):
            return later
        paragraph = self._note.passages[passage.number + passage.is_heading].paragraph
        near = [claim for claim in later if claim.passages[0].paragraph == paragraph]
        heads_a_list = (
            self._note.passages[passage.number + 1].is_listed and not passage.is_listed and not rest.pieces(Sym.DAY)
        )
        if passage.is_heading and (rest.has("undone") or passage.text.endswith(":") or heads_a_list):
            return near
        if rest.warnings and rest.has_no_subject and passage.is_heading:
            return near
        if rest.days_nearby:
            timed = [
                claim
                for claim in near
                if claim in self._evidence and field_of(self._note.shape.records[claim.record], "time")
            ]
            return [
                claim
                for claim in timed
                if claim.passages[0].stamp is None and claim.passages[0].number <= passage.number + 2
            ]
        return []

    def _doubt(self, rest: Rest, claims: Iterable[Claim], *, is_named: bool) -> None:
        # "Neither has been amended" corrects nothing.
        corrects = (rest.retracts and not rest.clauses[0].has("^-x")) or bool(rest.other_days)
        corrects = corrects and bool(is_named or rest.has_no_subject or rest.points_back or rest.has("unsaying"))
        for claim in dict.fromkeys(claims):
            # More words about what is not there change nothing, unless they say that it is there after all.
            if (
                claim.absent
                and (rest.cautions or not self._book.says(claim.record).find(rest.text))
                and not rest.has("unsaying")
            ):
                continue
            if claim.faults and claim in rest.own:
                continue
            record_type = self._note.shape.records[claim.record]
            item = self._note.item(claim) if record_type.shape == "rows" else None
            what = " ".join(filter(None, [record_type.called, item]))
            reason = f"This passage was not understood, and may change what is said of the {what}."
            is_later = rest.passage.number > claim.passages[-1].number
            self._note.doubt_claim(
                rest.passage,
                reason,
                claim,
                disputed=(corrects and is_later) or bool(rest.other_days and claim in rest.own),
            )
