"""Follows each point through a note, to find those whose last word is that they have failed."""

import re
from dataclasses import dataclass

from prestart.extract.phrases import words_of
from prestart.extract.prose.clauses import Clause
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Claim, Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.states import States

_NAMING = (Sym.UNKNOWN, Sym.NOUN, Sym.KIND)
# A state that no noun follows, as one does in "the open deck".
_STATED = "S(?![xnKd!])"


@dataclass(eq=False)
class _Point:
    tag: str
    kind: str
    passage: Passage
    # Those that stood with its tag.
    words: set[str]
    has_a_state: bool


class FailedPoints:
    """A failure clears nothing, so it needs only a plain subject and a state, whatever else the sentence says."""

    def __init__(self, note: Note, states: States) -> None:
        self._note, self._book, self._states = note, note.book, states
        self._expected = note.book.implied(states.kinds or "", note.work)
        self._points: dict[str, _Point] = {}
        self._failed: dict[tuple[_Point, ...], tuple[str, Passage]] = {}

    def show(self) -> None:
        subject: tuple[_Point, ...] = ()
        for passage in self._note.passages:
            kind = min(self._expected) if len(self._expected) == 1 else next((each.kind for each in subject), None)
            clauses, spoken_of = self._states.all_clauses(passage, kind), False
            for position, clause in enumerate(clauses):
                named = self._tagged(clauses, position) or self._described(clause, subject)
                goes_on = clause.has("^[!]?(?:[ij]|[bw-]*S|[bw]*-)") and not clause.has("R")
                goes_on = goes_on and not self._book.roles("there").find(clause.pieces[0].text)
                if named or goes_on:
                    subject, spoken_of = named or subject, True
                self._follow(clause, subject if named or goes_on else ())
            subject = subject if spoken_of else ()
        for points, (state, passage) in self._failed.items():
            self._show(points, state, passage)

    def _tagged(self, clauses: list[Clause], position: int) -> tuple[_Point, ...]:
        clause = clauses[position]
        # A tag that stands alone between commas is described by the clause before it.
        is_alone = position > 0 and clause.has("^i?b?R") and not clauses[position - 1].has("R")
        naming = clauses[position - is_alone : position + 1]
        for tag in self._states.tags(clause):
            if tag.text not in self._points and (point := self._new_point(tag.text, naming)):
                self._points[tag.text] = point
        return tuple(self._points[tag.text] for tag in self._states.tags(clause) if tag.text in self._points)

    def _new_point(self, tag: str, naming: list[Clause]) -> _Point | None:
        note, states, passage = self._note, self._states, naming[0].passage
        claims = [claim for claim in note.claims if note.item(claim) == tag]
        is_called_a_point = any(each.has("[nK]R|[nK]$") for each in naming) and passage.number >= note.first_evidence
        if any(claim.record != states.record for claim in claims) or not (claims or is_called_a_point):
            return None
        text = " ".join(piece.text for each in naming for piece in each.of(*_NAMING))
        read = {str(claim.fields[states.kind]) for claim in claims if states.kind in claim.fields}
        kinds = read or (set(states.kinds_in(text)) & self._expected) or self._expected
        if len(kinds) != 1:
            return None
        return _Point(tag, min(kinds), passage, set(words_of(text)), has_a_state=bool(claims))

    def _described(self, clause: Clause, last: tuple[_Point, ...]) -> tuple[_Point, ...]:
        """ "The upstream one", "the valve", "the other". Several, where the words do not tell them apart."""
        found = re.search("(?:^|(?<=i))(?:o?g)?d?[xnKo]*[nKo](?=[bw-]|S|$)|(?:^|(?<=i))dx{1,2}(?=[bw]|S)", clause.shape)
        if not found or clause.has("R"):
            return ()
        pieces, points = clause.pieces[slice(*found.span())], list(self._points.values())
        unknown = {word for piece in pieces if piece.symbol is Sym.UNKNOWN for word in words_of(piece.text)}
        words = {word for piece in pieces if piece.symbol in _NAMING for word in words_of(piece.text)}
        place = next((piece.meanings[0] for piece in pieces if piece.symbol is Sym.OTHER), None)
        if place in ("former", "latter") and points and not unknown:
            return (points[-(place == "latter")],)
        fitting = [point for point in points if unknown <= point.words]
        best = max((len(words & point.words) for point in fitting), default=0)
        if not best and not (place and not words):
            return ()
        fitting = [point for point in fitting if len(words & point.words) == best]
        is_the_other = any(words_of(piece.text) == ("other",) for piece in pieces) and len(last) == 1
        return tuple(point for point in fitting if not (is_the_other and point in last))

    def _follow(self, clause: Clause, subject: tuple[_Point, ...]) -> None:
        state = self._state_of(clause, subject)
        if state == self._states.clears:
            # With no plain subject, it may put right whatever has failed.
            for points in [each for each in self._failed if not subject or set(each) <= set(subject)]:
                del self._failed[points]
        elif state and subject and self._is_so_now(clause):
            for points in [(point,) for point in subject] if clause.has("R") else [subject]:
                self._failed[points] = (state, clause.passage)

    def _state_of(self, clause: Clause, subject: tuple[_Point, ...]) -> str | None:
        states, denied = self._states, self._book.lexicon.whole[self._states.states].denied
        found = list(re.finditer(_STATED, clause.shape))
        if not found:
            # "CV-19 has not been touched", of a point that is given no state anywhere.
            is_left = clause.has("[bw]*-b*y$") and not any(point.has_a_state for point in subject)
            return denied if is_left else None
        piece, is_denied = clause.pieces[found[0].start()], "-" in clause.shape[: found[0].start()]
        state = piece.meanings[0]
        if state == states.clears:
            return (denied if clause.has("-[bw]*S") else None) if is_denied else state
        is_plain = state in self._note.shape.vocabularies[states.states].values and not is_denied
        return state if is_plain and not any(states.may_clear(piece, point.kind) for point in subject) else None

    def _is_so_now(self, clause: Clause) -> bool:
        book, passage = self._book, clause.passage
        words = " ".join(piece.text for piece in clause.pieces if piece.symbol is not Sym.STATE)
        days = [piece for piece in self._note.literals[passage] if piece.symbol is Sym.DAY] + clause.of(Sym.DAY)
        is_today = all(self._note.moments.is_own_day(day, passage) for day in days)
        is_supposed = book.roles("future", "unsure").find(words) or passage.text.endswith("?")
        is_over = clause.has("w") and not clause.has("-") and not self._note.is_narrated
        return is_today and not is_supposed and not is_over and not clause.has("(?<!R)[pq]S")

    def _show(self, points: tuple[_Point, ...], state: str, passage: Passage) -> None:
        states, tag = self._states, " or ".join(point.tag for point in points)
        is_read = any(
            self._note.item(claim) == tag and claim.fields.get(states.state) != states.clears and not claim.faults
            for claim in self._note.claims_of(states.record)
        )
        if len({point.kind for point in points}) == 1 and states.kind and not is_read:
            fields = {states.tag: tag, states.kind: points[0].kind, states.state: state}
            self._note.show_failure(Claim(states.record, dict(fields), [points[0].passage, passage]))
