"""The exam for text. A model is graded on the verdicts that its reading leads to."""

from collections.abc import Sequence
from functools import partial

from prestart.checking.model_reader import model_reader
from prestart.corpus.exam.questions import Question, exam_digest, questions
from prestart.engine.decide import decide
from prestart.engine.report import Report
from prestart.extract.claims import NOT_READ
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.extract.model.reader import ModelReader
from prestart.facts.models import ModelSettings
from prestart.facts.reading import Description, Doubt, FormUsed, Reading
from prestart.facts.site import Site
from prestart.qualifying.exam import CALLS_PER_QUESTION, Exam, Grade, Item
from prestart.rules.scheme import SATISFIED

_TAUGHT = FormUsed(name="exam", version="1", digest="", approved_by="the exam", text="")


def text_exam(settings: ModelSettings, seed: int) -> Exam:
    settings, drawn = settings.model_copy(update={"cache": False}), questions(seed)
    site, schemes = Site(models=settings), {it.scheme.digest: it.scheme for it in drawn}
    readers = {digest: model_reader(it, Lexicon(it.shape, it.words), site) for digest, it in schemes.items()}
    items = [Item(it.id, it.kind == "clean", partial(_grade, it, readers[it.scheme.digest])) for it in drawn]
    return Exam(settings, seed, PROMPT_VERSION, exam_digest(), items, len(items) * CALLS_PER_QUESTION)


def _grade(question: Question, reader: ModelReader) -> Grade:
    by_code = _read_by_code(question)
    passages, (replies,) = reader.ask_about(Document(question.text, ".txt"), by_code)
    report = _decided(question, reader.merge(passages, question.start, by_code, [replies._replace(is_qualified=True)]))
    causes = (answer.failure for answer in (replies.first, replies.second) if answer.is_unanswered)
    failing = {row for row, it in _decided(question, question.truth).verdicts.items() if it != SATISFIED}
    cleared = sorted(row for row in {*failing, *question.unmet} if report.verdicts.get(row) == SATISFIED)
    return Grade(next(causes, ""), len(cleared), report.may_start, _mistake(question, report, cleared))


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


def _read_by_code(question: Question) -> Reading:
    """What code is taken to have read: a taught form except its remarks and descriptions, and otherwise nothing."""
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
