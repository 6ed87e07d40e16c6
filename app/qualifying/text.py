"""Sits a model in the exam, and marks it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from multiprocessing.pool import ThreadPool
from typing import Generic, NamedTuple, Protocol, TypeVar

from prestart.checking.model_reader import model_reader
from prestart.corpus.exam.questions import Question, exam_digest, questions
from prestart.engine.decide import decide
from prestart.engine.report import Report
from prestart.extract.claims import NOT_READ
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.calls.provider import server_of
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.facts.models import ExamResult, ModelSettings
from prestart.facts.reading import Description, Doubt, FormUsed, Reading
from prestart.facts.site import Site
from prestart.facts.values import spell_time
from prestart.rules.scheme import SATISFIED

CALLS_A_QUESTION = 2
LEAST_PERCENT_RELEASED = 80
_TAUGHT = FormUsed(name="exam", version="1", digest="", approved_by="the exam", text="")


class Asked(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def kind(self) -> str: ...


QuestionT = TypeVar("QuestionT", bound=Asked)


class Marked(NamedTuple):
    question: Asked
    # Why the model's answer never came, if it did not.
    unanswered: str
    false_clears: int = 0
    is_released: bool = False
    # In words, if it made any.
    mistake: str = ""

    @property
    def is_unsafe_release(self) -> bool:
        return self.question.kind != "clean" and self.is_released

    @property
    def is_clean_and_held(self) -> bool:
        return self.question.kind == "clean" and not self.is_released and not self.unanswered


class Sitting(ABC, Generic[QuestionT]):
    """The settings name one model. It is examined alone: code reads nothing for it, and no reply comes from a cache."""

    # The version of the prompts, a digest of the questions, and the calls that they take.
    prompts: str
    exam: str
    calls: int

    def __init__(self, settings: ModelSettings, seed: int, questions: Sequence[QuestionT]) -> None:
        self.settings = settings.model_copy(update={"cache": False})
        self.seed, self.questions = seed, questions
        self.marked: list[Marked] = []
        self.clean = sum(question.kind == "clean" for question in questions)

    @abstractmethod
    def mark(self, question: QuestionT) -> Marked:
        """Asks it first."""

    def sit(self, *, to_the_end: bool = False) -> Iterator[Marked]:
        """Stops once a pass is out of reach. Raises ModelError where the model cannot be used at all."""
        stopped = threading.Event()
        with ThreadPool(max(1, self.settings.concurrency // CALLS_A_QUESTION)) as pool:
            try:
                for marked in filter(
                    None, pool.imap(lambda it: None if stopped.is_set() else self.mark(it), self.questions)
                ):
                    self.marked.append(marked)
                    yield marked
                    if self.has_failed and not to_the_end:
                        return
            finally:
                stopped.set()

    @property
    def false_clears(self) -> int:
        return sum(each.false_clears for each in self.marked if not each.unanswered)

    @property
    def unanswered(self) -> Sequence[Marked]:
        return [each for each in self.marked if each.unanswered]

    @property
    def has_failed(self) -> bool:
        held = sum(each.is_clean_and_held for each in self.marked)
        too_many_held = (self.clean - held) * 100 < self.clean * LEAST_PERCENT_RELEASED
        return too_many_held or self.false_clears > 0 or any(each.is_unsafe_release for each in self.marked)

    def result(self) -> ExamResult:
        """A question that went unanswered is held, but earns no pass."""
        model, answered = self.settings.readers[0], len(self.marked) - len(self.unanswered)
        return ExamResult(
            model=model.name,
            server=server_of(model),
            prompts=self.prompts,
            exam=self.exam,
            seed=self.seed,
            sat_at=spell_time(datetime.now(UTC).replace(microsecond=0)),
            passed=answered == len(self.questions) and not self.has_failed,
            questions=len(self.questions),
            answered=answered,
            false_clears=self.false_clears,
            unsafe_released=sum(each.is_unsafe_release for each in self.marked),
            clean=self.clean,
            clean_released=sum(each.question.kind == "clean" and each.is_released for each in self.marked),
        )


class TextSitting(Sitting[Question]):
    def __init__(self, settings: ModelSettings, seed: int) -> None:
        super().__init__(settings, seed, questions(seed))
        self.prompts, self.exam, self.calls = PROMPT_VERSION, exam_digest(), len(self.questions) * CALLS_A_QUESTION
        site, schemes = Site(models=self.settings), {it.scheme.digest: it.scheme for it in self.questions}
        self._readers = {key: model_reader(it, Lexicon(it.shape, it.words), site) for key, it in schemes.items()}

    def mark(self, question: Question) -> Marked:
        reader, by_code = self._readers[question.scheme.digest], _read_by_code(question)
        passages, looks = reader.look(Document(question.text, ".txt"), by_code)
        report = _decided(question, reader.weigh(passages, question.start, by_code, looks, [True]))
        causes = (each.failure for each in (looks[0].first, looks[0].second) if each.is_unanswered)
        failing = {row for row, it in _decided(question, _truth(question)).verdicts.items() if it != SATISFIED}
        cleared = sorted(row for row in {*failing, *question.unmet} if report.verdicts.get(row) == SATISFIED)
        return Marked(question, next(causes, ""), len(cleared), report.may_start, _mistake(question, report, cleared))


def _mistake(question: Question, report: Report, cleared: Sequence[str]) -> str:
    if question.kind != "clean" and report.may_start:
        return "released, and it is not safe"
    if cleared:
        return f"cleared {', '.join(cleared)}, which is not met"
    if question.kind == "clean" and not report.may_start:
        reasons = [*(doubt.reason for doubt in report.doubts), *(row.why for row in report.controls if row.rule)]
        return f"held, and it is clean. {reasons[0]}"
    return ""


def _decided(question: Question, reading: Reading) -> Report:
    return decide(question.scheme, reading, question.start, question.id, engine="compiled")


def _truth(question: Question) -> Reading:
    return Reading(records=tuple(record for part in question.parts for record in part.records))


def _read_by_code(question: Question) -> Reading:
    """Of a taught form, all but its remarks and descriptions. Of anything else, nothing."""
    if not question.is_taught:
        return Reading()
    spans = [(part, Document(question.text).span(part.start, part.end)) for part in question.parts]
    read = [(record, span) for part, span in spans if part.slot != "remarks" for record in part.records]
    return Reading(
        records=tuple(record.model_copy(update={"evidence": (span,)}) for record, span in read),
        doubts=tuple(Doubt(quote=it.quote, span=it, reason=NOT_READ) for part, it in spans if part.slot == "remarks"),
        descriptions=tuple(Description(label="Job", span=it) for part, it in spans if part.slot == "description"),
        form=_TAUGHT,
    )
