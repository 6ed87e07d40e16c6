"""Sentences that put a document in the package: "Rescue plan RP-3318 is attached, valid until 31 January 2027"."""

import re
from dataclasses import replace

from prestart.extract.phrases import Match, meanings_of
from prestart.extract.prose.clauses import Clause, pieces_in, predicates, same_words
from prestart.extract.prose.literals import Piece, Sym
from prestart.extract.prose.note import NOT_WHOLE, Claim, Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.words import field_of
from prestart.facts.words import UNCLEAR

_NOT_PLACED = "nothing says that it is in the package"
_EXPIRY = "L[bwpgdL]*D"
_NO_EXPIRY = "-d?[nx]{0,2}L"
_ABSENCE = "A|-[bw]*V"


class Papers:
    """Reads a record type that has a kind and a reference, and perhaps a last day."""

    def __init__(self, note: Note, record: str) -> None:
        self._note, self._book, self._record = note, note.book, record
        record_type = note.shape.records[record]
        self._reference = field_of(record_type, "reference") or ""
        self._until = field_of(record_type, "date")
        self._kind = record_type.topic or ""
        self._kinds = record_type.fields[self._kind].type
        self._tables = [
            (Sym.SAYS, self._book.says(record)),
            (Sym.LABEL, self._book.labels(record)),
            *((Sym.KIND, table) for table in self._book.values(self._kinds)),
            (Sym.AWAITED, self._book.roles("awaited")),
            (Sym.NOUN, self._book.parts(record)),
        ]

    def read(self) -> None:
        for passage in self._note.passages:
            unread = self._note.unread(passage)
            named = self._book.named(self._kinds, unread)
            clauses = [_marked(each, named) for each in self._note.clauses(passage, self._tables)]
            clauses = [clause for clause in clauses if unread[clause.start] != " "]
            if named and any(clause.has("R") for clause in clauses):
                self._read_items(passage, clauses)
            elif not any(clause.has("R") for clause in clauses):
                self._read_sequel(passage, clauses)
        claims = self._note.claims_of(self._record)
        for claim in (claim for claim in claims if claim.absent):
            for other in claims:
                if not other.absent and same_words(
                    str(other.fields[self._reference]), str(claim.fields[self._reference])
                ):
                    other.faults.append("another passage says that it is not in the package")

    def _kinds_of(self, clauses: list[Clause]) -> list[str]:
        return meanings_of(self._book.named(self._kinds, " ".join(clause.text for clause in clauses)))

    def _read_items(self, passage: Passage, clauses: list[Clause]) -> None:
        items = [position for position, clause in enumerate(clauses) if clause.has("R")]
        taken: set[Clause] = set()
        for position, following in zip(items, [*items[1:], len(clauses)], strict=True):
            naming = self._naming(clauses, position, following, taken)
            references = clauses[position].of(Sym.REFERENCE)
            kinds, said = self._kinds_of(naming), predicates(clauses, position, "VAl", self._book)
            if not kinds:
                continue
            taken.update(naming)
            claim = self._note.claim(self._record, passage, {self._reference: references[0].text})
            if len(kinds) == 1 and kinds != [UNCLEAR] and len(references) == 1:
                claim.fields[self._kind] = kinds[0]
            else:
                claim.faults.append("it is not plain what kind of document it is")
            span = clauses[clauses.index(naming[0]) : following]
            dating = [clause for clause in span if clause.has(f"{_EXPIRY}|{_NO_EXPIRY}")]
            # A later clause that names another kind of document is not about this one.
            said = [each for each in said if each.has("R") or set(self._kinds_of([each])) <= set(kinds)]
            own = list(dict.fromkeys([*naming, *said, *dating]))
            if any(clause.has(_ABSENCE) for clause in said):
                self._read_absence(claim, own)
                continue
            if not all(map(self._is_whole, own)) or any(set(self._kinds_of([each])) - set(kinds) for each in dating):
                claim.faults.append(NOT_WHOLE)
            if not any(clause.has("V") for clause in said) and not (said and self._follows_one_placed(claim)):
                claim.faults.append(_NOT_PLACED)
            self._read_expiry(claim, passage, dating)
            if set(claim.faults) <= {_NOT_PLACED}:
                plain = [each for each in span if self._is_whole(each) and not each.has("[Kx]")]
                self._note.account_for(self._record, passage, [*own, *plain])

    def _naming(self, clauses: list[Clause], position: int, following: int, taken: set[Clause]) -> list[Clause]:
        """The reference's clause, and as few of its neighbours as it takes to name a kind."""
        first = position
        while not self._kinds_of(clauses[first : position + 1]):
            if not first or clauses[first - 1].has("R") or clauses[first - 1] in taken:
                ends = range(position + 2, following + 1)
                last = next((end for end in ends if self._kinds_of(clauses[position:end])), position + 1)
                return clauses[position:last]
            first -= 1
        return clauses[first : position + 1]

    def _follows_one_placed(self, claim: Claim) -> bool:
        """For "so is the crane's certificate"."""
        earlier = self._note.claims_of(self._record)[-2:-1]
        return any(
            not each.faults and not each.absent and claim.passages[0].number - each.passages[-1].number <= 1
            for each in earlier
        )

    def _read_absence(self, claim: Claim, clauses: list[Clause]) -> None:
        claim.absent = True
        shape = ",".join(clause.shape for clause in clauses)
        if re.search("-[bw]*A|(?<!-)(?<!-b)V|[wL]", shape) or not all(each.is_whole("RKAV-!") for each in clauses):
            claim.faults.append("it is not plain whether it is in the package")
        else:
            self._note.account_for(self._record, claim.passages[0], clauses)

    def _read_expiry(self, claim: Claim, passage: Passage, clauses: list[Clause]) -> None:
        if not self._until or not (days := pieces_in(clauses, Sym.DAY)):
            return
        with claim.trying():
            day = self._note.moments.last_day(days[0], passage)
            if len(days) > 1 or claim.fields.setdefault(self._until, day) != day:
                raise ValueError("it is given more than one date")

    def _is_whole(self, clause: Clause, *, any_subject: bool = True) -> bool:
        shape = re.sub(_NO_EXPIRY, "", re.sub(_EXPIRY, "", clause.shape))
        # What follows "attached" may say to what, or where: only a known place will do.
        elsewhere = re.search("Vp[dp]*[nK]*[xy]|VnR?$", shape) and not re.search("R", shape.partition("V")[2])
        return clause.is_whole("RKVLDl-", any_subject=any_subject) and not re.search("[-LD]", shape) and not elsewhere

    def _read_sequel(self, passage: Passage, clauses: list[Clause]) -> None:
        """A passage with no reference can say that there is no such document, or add to the ones just named."""
        for clause in clauses:
            kinds = self._kinds_of([clause])
            if len(kinds) == 1 and clause.has("-d?x?K|K[n]*[bw]*-[bw]*V") and not clause.has("[!A]|-.*-|L|K.*[pgq].*K"):
                self._note.denied.add((self._record, kinds[0]))
        if not all(self._is_whole(each, any_subject=False) and not each.has("[xyl]") for each in clauses):
            return
        claims = self._note.just_before(self._record, passage)
        is_plural = bool(self._book.roles("plural").find(passage.text))
        if is_plural and claims:
            waiting = [each for each in self._note.claims_of(self._record) if _NOT_PLACED in each.faults]
            claims = [*claims, *(each for each in waiting if each.passages[-1].number == passage.number - 2)]
        dating = [clause for clause in clauses if clause.has(f"{_EXPIRY}|{_NO_EXPIRY}")]
        placing = any(clause.has("V") for clause in clauses)
        named = set(self._kinds_of(clauses))
        if not (dating or placing) or any(each.absent or named - {each.fields.get(self._kind)} for each in claims):
            return
        if len(claims) == 1 or (claims and is_plural and not dating):
            for claim in claims:
                claim.passages.append(passage)
                claim.faults[:] = [fault for fault in claim.faults if not (placing and fault == _NOT_PLACED)]
                self._read_expiry(claim, passage, dating)
            self._note.account_for(self._record, passage, clauses)


def _marked(clause: Clause, named: list[Match]) -> Clause:
    """The words of a title such as "plan for the lift" name its kind, though apart they do not."""

    def mark(piece: Piece) -> Piece:
        in_title = any(match.start <= piece.start < match.end for match in named)
        is_number = piece.symbol is Sym.FIGURE and re.fullmatch(r"\d{4,}", piece.text)
        if piece.symbol in (Sym.UNKNOWN, Sym.PARTICIPLE, Sym.NOUN) and in_title:
            return replace(piece, symbol=Sym.KIND)
        return replace(piece, symbol=Sym.REFERENCE) if is_number and not clause.has("N[xy]") else piece

    return replace(clause, pieces=tuple(map(mark, clause.pieces)))
