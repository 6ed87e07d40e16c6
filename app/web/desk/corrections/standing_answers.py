"""“Always accept this here”: which doubts a form could be taught to pass, and proposing that it be."""

from typing import NamedTuple

from prestart.api import NO_START, Checker
from prestart.extract.document import Document
from prestart.extract.forms.profile import Standing
from prestart.extract.forms.reader import matches_of
from prestart.extract.forms.standing import standing_answers_for
from prestart.extract.layout.syntax import lay_out
from prestart.extract.values.calendar import Calendar
from prestart.facts.person import Person
from prestart.facts.reading import Span
from prestart.log.entry import Entry
from prestart.teaching import standing_answers
from prestart.teaching.folder import FormFolder
from prestart.teaching.library import FormLibrary
from prestart.web.desk.corrections.passages import Passage
from prestart.web.desk.corrections.record_editor import EditorContext

UNTAUGHT, PICTURED = "it is no copy of a taught form", "what is read from a picture may be misread"
_NOT_IN_USE = "its form is not approved as it stands"
_A_BREACH = "it breaks a rule of the form, which only a revision of the form can change"
_NO_ENTRY = "it is not about one entry or one line of the form"


class Offer(NamedTuple):
    folder: FormFolder
    standing: Standing
    # Its place on the form, in words.
    where: str

    @property
    def is_waiting(self) -> bool:
        return standing_answers.is_waiting(self.folder, self.standing.model_dump(exclude_defaults=True))

    def propose(self, entry: Entry, person: Person, why: str) -> None:
        """Nothing is read differently until an approver accepts it."""
        answer = self.standing.model_dump(exclude_defaults=True)
        standing_answers.propose(self.folder, answer, person, why=why, entry=entry.number, package=entry.package)


# By passage and reason, or else why nothing in the file can be offered.
_Found = dict[tuple[Span | None, str], Offer | str] | str


class Offers:
    def __init__(self, checker: Checker, source: EditorContext) -> None:
        self._checker, self._source, self._reading = checker, source, source.report.reading
        self._by_file: dict[str | None, _Found] = {}

    def of(self, passage: Passage) -> Offer | str:
        """The offer, or why there is none. A doubt that the clauses raised needs no reason: nobody can accept it."""
        file = passage.span.file if passage.span else None
        document = self._source.contents.document_of(file)
        if not passage.doubts or not document:
            return ""
        if file not in self._by_file:
            self._by_file[file] = self._in(document)
        if isinstance(found := self._by_file[file], str):
            return found
        if passage.breach:
            return _A_BREACH
        return found.get((passage.span, passage.reasons[0]), _NO_ENTRY)

    def _in(self, document: Document) -> _Found:
        checker, lexicon = self._checker, self._checker.lexicon
        used = next((it.form for it in self._reading.files if it.name in document.files), self._reading.form)
        if any(paper.files == document.files for paper in self._reading.papers):
            return PICTURED
        if used is None:
            return UNTAUGHT
        profile = next((it for it in checker.forms if it.digest == used.digest and it.approved_by), None)
        folder = FormLibrary(checker).using(used.digest)
        if not (profile and folder):
            return _NOT_IN_USE
        start = self._source.report.work_start or NO_START
        calendar = Calendar(document.text, checker.site, start, lexicon.zones, lexicon.date_order)
        return {
            (doubt.span, doubt.reason): each if isinstance(each, str) else Offer(folder, each, profile.where(each))
            for _, filled in matches_of(document, lay_out(document, lexicon), [profile])
            for doubt, each in standing_answers_for(profile, filled, document, lexicon, calendar)
        }
