"""What the permit is raised for: "Hot work is the only hazard on it"."""

from collections import Counter
from collections.abc import Iterable

from prestart.extract.phrases import Match, blanked, meanings_of
from prestart.extract.prose.clauses import Clause, pieces_in
from prestart.extract.prose.literals import Sym
from prestart.extract.prose.note import Note
from prestart.extract.prose.passages import Passage
from prestart.extract.prose.period import Permit
from prestart.facts.words import UNCLEAR


class Declaration:
    """Reads a list of a vocabulary's values. Each one adds controls, so a value in doubt is listed and doubted."""

    def __init__(self, note: Note, permit: Permit, record: str) -> None:
        self._note, self._book, self._permit, self._record = note, note.book, permit, record
        self._field = note.shape.records[record].sole_field
        self._vocabulary = note.shape.records[record].fields[self._field].type
        self._called = note.shape.records[record].called
        self._tables = [
            *((Sym.KIND, table) for table in self._book.values(self._vocabulary)),
            (Sym.SAYS, self._book.says(record)),
            (Sym.NOUN, self._book.parts(record)),
            (Sym.PADDING, self._book.roles("exclusive")),
        ]
        # What the note declares in so many words.
        self.stated: list[str] = []

    def read(self) -> None:
        note, statements = self._note, []
        for passage in note.passages:
            if self._book.named(self._vocabulary, passage.text) and (said := self._statement(passage)):
                statements.append((passage, said))
        for passage, said in statements:
            values = _values(said)
            if UNCLEAR in values or (self.stated and set(values) != set(self.stated)):
                self._doubt(passage, f"It is not plain that each {self._called} in this passage is declared.")
            self._declare(passage, [value for value in values if value != UNCLEAR])
            note.account_for(self._record, passage, said)
            self.stated = list(dict.fromkeys([*self.stated, *(value for value in values if value != UNCLEAR)]))

    def _statement(self, passage: Passage) -> list[Clause]:
        clauses = self._note.clauses(passage, self._tables)
        unread = self._note.unread(passage, self._book.lexicon.period)
        clauses = [clause for clause in clauses if unread[clause.start] != " "]
        anchors = [each for each in clauses if each.has("V") and self._is_whole(each)]
        if not any(each.has("K") for each in anchors):
            anchors += [each for each in clauses if self._permit.is_named(each.text) and self._is_whole(each)]
        said: list[Clause] = []
        for anchor in anchors:
            position = clauses.index(anchor)
            # "Grinding under permit X" describes the job. "Hot work permit X" and "permit X for grinding" declare it.
            if anchor.has("K") and not anchor.has("V|Kn|n[bw]?[qp]d?x?K"):
                continue
            listed = self._listed(clauses[position + 1 :])
            if anchor.has("K.*[bw].*V"):
                listed += self._listed(clauses[:position][::-1], joined_to=anchor)
            if anchor.has("K") or (listed and (anchor.has("V") or all(each.has("^q|^[Kn]+$") for each in listed))):
                said += [anchor, *listed]
        return sorted(set(said), key=lambda clause: clause.start)

    def _listed(self, clauses: list[Clause], joined_to: Clause | None = None) -> list[Clause]:
        """The run of clauses that are each a further item of a list."""
        listed: list[Clause] = []
        for clause in clauses:
            if joined_to and not self._book.roles("and").find(joined_to.opener):
                break
            if clause.has("[bwRP]") or not self._is_whole(clause) or not clause.has("[KTD]"):
                break
            listed += [clause] if clause.has("K") else []
        return listed

    def _is_whole(self, clause: Clause) -> bool:
        return clause.is_whole("KVNTDRw") or (clause.is_whole("KVNTDRwx") and clause.has("V[pgqb]?d?x?K|^x?K"))

    def settle(self, first_evidence: int) -> None:
        """Accounts for every other word that names a value, once the rest of the note has been read."""
        note = self._note
        covered = {
            topic: claim.passages[0]
            for claim in note.claims
            if claim.record != self._record and self._is_about(claim.record)
            for topic in note.topics(claim)
        }
        named = {passage: self._named(note.unread(passage, self._book.lexicon.period)) for passage in note.passages}
        anywhere = Counter(value for passage in note.passages for value in self._named(passage.text))
        for passage in note.passages:
            self._check_list(passage)
            values = [value for value in named[passage] if value not in self.stated]
            describes_job = passage.number < first_evidence
            if describes_job and (suggests := self._book.lexicon.job_suggests):
                for value in set(values) - {str(each.fields[self._field]) for each in note.claims_of(suggests)}:
                    note.claim(suggests, passage, {note.shape.records[suggests].sole_field: value})
            if not self.stated and describes_job:
                self._propose(passage, [value for value in values if anywhere[value] > 2 or not covered])
            elif values and (
                not describes_job
                or self._permit.is_named(note.unread(passage))
                or self._book.says(self._record).find(note.unread(passage))
            ):
                self._doubt(passage, f"This passage names a {self._called} that was not read as declared.")
        for value, passage in covered.items():
            self._propose(passage, [value] if value not in self.stated else [])
        if not note.claims_of(self._record) and note.passages:
            self._doubt(note.passages[0], f"No sentence was understood to declare a {self._called}.")

    def _check_list(self, passage: Passage) -> None:
        """ "Hot work and the drop" lists two, of which one was read."""
        note = self._note
        if not any(passage in claim.passages for claim in note.claims_of(self._record)):
            return
        clauses, unread = note.clauses(passage, self._tables), note.unread(passage)
        is_read = [unread[clause.start] == " " for clause in clauses]
        counts = [each.pieces[each.shape.index("NV")].text for each in clauses if each.has("NV")]
        dangling = any(
            is_read[position - 1] != is_read[position]
            and self._book.roles("and").find(clause.opener)
            and not clauses[position - is_read[position]].has("[bwT]")
            and clauses[position - 1 + is_read[position]].has("K")
            for position, clause in enumerate(clauses)
            if position
        )
        if dangling or any(count != str(len(self.stated)) for count in counts):
            self._doubt(passage, f"This passage may declare a further {self._called}, which was not understood.")

    def _is_about(self, record: str) -> bool:
        record_type = self._note.shape.records[record]
        return bool(record_type.topic) and record_type.fields[record_type.topic or ""].type == self._vocabulary

    def _named(self, text: str) -> list[str]:
        """A value that is named only to rule it out is not declared, and needs no accounting for."""
        lexicon = self._book.lexicon
        text = blanked(text, lexicon.roles("harmless").find(text))
        found: list[Match] = [*self._book.named(self._vocabulary, text), *lexicon.cues(self._vocabulary).find(text)]
        denial = min((match.start for match in lexicon.roles("negation").find(text)), default=len(text))
        is_denial = not self._book.roles("exclusive").find(text[denial:]) and not self._book.says(self._record).find(
            text
        )
        kept = [match for match in found if not (is_denial and 0 < match.start - denial < 45)]
        return [value for value in meanings_of(kept) if value != UNCLEAR]

    def _propose(self, passage: Passage, values: list[str]) -> None:
        reason = f"The note does not say in so many words that this {self._called} is declared."
        for value in values:
            if value not in {each.fields[self._field] for each in self._note.claims_of(self._record)}:
                self._declare(passage, [value])
                self._note.doubt_claim(passage, reason, self._note.claims[-1])

    def _declare(self, passage: Passage, values: Iterable[str]) -> None:
        for value in values:
            if value not in self.stated:
                self._note.claim(self._record, passage, {self._field: value})

    def _doubt(self, passage: Passage, reason: str) -> None:
        self._note.doubt(passage, reason, self._record)


def _values(clauses: Iterable[Clause]) -> list[str]:
    return list(dict.fromkeys(meaning for piece in pieces_in(clauses, Sym.KIND) for meaning in piece.meanings))
