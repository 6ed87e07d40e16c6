"""The page on which doubts are settled: the answers so far, and the verdicts that they would give."""

from typing import NamedTuple

from prestart.engine.decide import decide
from prestart.engine.report import Report
from prestart.facts.person import Person
from prestart.facts.reading import Span
from prestart.web.desk.board.metadata import SEEN
from prestart.web.desk.corrections.answer_form import AnswerField, AnswerForm
from prestart.web.desk.corrections.standing_answers import PICTURED, UNTAUGHT
from prestart.web.desk.desk import Desk
from prestart.web.views.files import File
from prestart.web.views.package import PackageView

_MOST_AROUND = 240


class Excerpt(NamedTuple):
    before: str
    quote: str
    after: str


class Screen:
    def __init__(self, desk: Desk, view: PackageView, answers: AnswerForm) -> None:
        self._view, self.answers, self.source = view, answers, answers.source
        # The desk's own questions that ask only for a look, such as at a crew's photograph, and those that are ticked.
        self.questions = [it for it in view.card.questions if SEEN in it.answers]
        self.seen = [it for it in self.questions if it.id in answers.posted.get(SEEN, ())]
        reading = answers.reading(Person(""), "")
        self.is_changed = reading is not answers.report.reading or bool(self.seen)
        # As it would be once saved. None if the clauses could not decide that reading.
        self.report: Report | None = answers.report
        if reading is not answers.report.reading and view.is_current:
            outcome = desk.what_if(readings={self.report.package: reading}).get(self.report.package)
            self.report = outcome.report if outcome else None
        if (was := self.report) and self.seen:
            holds = tuple(it for it in was.context.desk_holds if it not in [each.text for each in self.seen])
            context = was.context.model_copy(update={"desk_holds": holds})
            self.report = decide(was.scheme, was.reading, was.work_start, was.package, context, engine=was.engine)

    @property
    def held_elsewhere(self) -> list[str]:
        """What holds it at the desk, and is not answered here."""
        asked = [each.text for each in self.questions]
        return [it for it in self.answers.report.context.desk_holds if it not in asked]

    @property
    def untaught(self) -> list[str | None]:
        """The files that have doubts and no taught form. A lone file has no name."""
        passages = (item.passage for item in self.answers.doubts if item.offer == UNTAUGHT)
        return list(dict.fromkeys(each.span.file if each.span else None for each in passages if each))

    def why_not_always(self, item: AnswerField) -> str:
        """Why it cannot always be accepted. Empty where the cause is said once, above the list."""
        return item.offer if isinstance(item.offer, str) and item.offer not in (UNTAUGHT, PICTURED) else ""

    @property
    def is_pictured(self) -> bool:
        return any(item.offer == PICTURED for item in self.answers.doubts)

    def file_of(self, span: Span | None) -> File | None:
        """The file that a doubt is about, if it is about one as a whole."""
        files = (file for tab in self._view.document.tabs() for file in tab.files)
        return next((it for it in files if span and not span.line and not span.rect and it.key == span.file), None)

    def excerpt(self, span: Span | None) -> Excerpt | None:
        """The passage, with the line above it and the line below."""
        document = self._view.contents.document_of(span.file) if span and span.line and span.quote else None
        if not (span and document and document.text[span.start : span.end] == span.quote):
            return None
        starts, last = [*document.line_starts, len(document.text)], document.line_of(span.end - 1)
        before = document.text[starts[max(document.line_of(span.start) - 2, 0)] : span.start]
        after = document.text[span.end : starts[min(last + 1, len(starts) - 1)]]
        return Excerpt(before[-_MOST_AROUND:].lstrip("\r\n"), span.quote, after[:_MOST_AROUND].rstrip())
