"""Asks a question of logged decisions, each under the scheme of its day.

Nothing is decided again. The logged facts and verdicts are given to just those clauses that the question needs.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any, NamedTuple

from prestart.engine.queries.answer import answer, cell_of
from prestart.engine.queries.compiled import QueryRows
from prestart.engine.queries.memory_limit import QueryMemory
from prestart.engine.wording import Wording
from prestart.facts.errors import InputError, PrestartError, ProblemsFound, SchemeError
from prestart.facts.reading import Record
from prestart.facts.values import spell_time
from prestart.log.entry import Entry, Listed
from prestart.log.jobs.standing import Standing
from prestart.log.questions.answer import Answer, AnswerRow
from prestart.log.questions.history import History
from prestart.log.questions.parallel import in_two_processes
from prestart.log.replaying.replay import reading_of, report_of, start_of
from prestart.log.serialise import facts_from, texts_from
from prestart.log.store import DecisionLog
from prestart.rules.load import scheme_of
from prestart.rules.program import Facts, Row
from prestart.rules.questions import WORDS, Question
from prestart.rules.scheme import Scheme

# Each row of a report is one fact of each.
_LOGGED = ("verdict", "required")
_NOT_CHECKED = "the package could not be checked, so it has no facts or verdicts"
_IN_DOUBT = "a passage that could bear on this was not understood, so rows may be missing"
_ONE_PERMIT = "each shares its permit with another that also stood, so one job may be counted more than once"
_DECIDED_SINCE = (
    "each stayed on the board, and was decided otherwise over a day after its start, with nothing done to it. "
    "The decision of its own day is the one that stood"
)
_DOUBTS = ("doubt", "doubt_of_everything")


def ask(
    log: DecisionLog,
    question: Question,
    typed: Mapping[str, str],
    numbers: Collection[int],
    *,
    with_replaced: bool = False,
    otherwise: Callable[[], Scheme],
) -> Answer:
    """Asks the decisions that these entries are, or are about. `otherwise` gives the scheme for an empty log."""
    standing = Standing(log)
    chosen = standing.decisions_behind(numbers)
    by_scheme = _ByScheme(log, question, typed)
    newest = by_scheme.first_that_fits(chosen or standing.decisions()[-1:]) or _Prepared(question, typed, otherwise())
    parameters = {each.label: typed.get(name, "").strip() or each.default for name, each in question.parameters.items()}
    found = Answer(question.title, question.about, question.query, parameters, standing.head, with_replaced)
    found.columns, found.types = list(newest.columns or ["holds"]), list(newest.rows.types or ["text"])
    found.headings = [question.columns.get(name, name) for name in found.columns]
    stood = [each for each in chosen if not standing.replacement(each.number)]
    wanted, asked = chosen if with_replaced else stood, []
    explains = len(chosen) == 1 and not question.title

    def replies(decisions: Sequence[Listed]) -> list[_Reply]:
        with QueryMemory().kept_to():
            return [_reply(log, standing, each, by_scheme, explains=explains) for each in decisions]

    for listed, reply in zip(wanted, in_two_processes(log, replies, wanted), strict=True):
        if reply.not_asked:
            found.not_asked.setdefault(reply.not_asked, []).append(listed.number)
            continue
        asked.append(listed.number)
        found.rows += reply.rows
        found.why_not = reply.why_not
        if reply.is_in_doubt:
            found.cautions.setdefault(_IN_DOUBT, []).append(listed.number)
    if shared := standing.sharing_a_permit({row.entry for row in found.rows}):
        found.cautions[_ONE_PERMIT] = shared
    if decided_since := standing.changed_by_late_decisions.intersection(asked):
        found.cautions[_DECIDED_SINCE] = sorted(decided_since)
    days = sorted(str(standing.day(number)) for number in asked)
    found.asked, found.replaced, found.days = len(asked), len(chosen) - len(stood), days[:1] + days[-1:]
    return found


class _Reply(NamedTuple):
    """What one decision contributes to the answer."""

    rows: Sequence[AnswerRow] = ()
    is_in_doubt: bool = False
    why_not: str = ""
    not_asked: str = ""


def _reply(log: DecisionLog, standing: Standing, listed: Listed, by_scheme: "_ByScheme", *, explains: bool) -> _Reply:
    entry = log.entry(listed.number)
    prepared = by_scheme.of(listed) if entry.is_decision else _NOT_CHECKED
    if isinstance(prepared, str):
        return _Reply(not_asked=prepared)
    decision = _Decision(log, standing, entry, prepared.scheme)
    facts = prepared.facts(decision)
    cells = prepared.cells(facts, decision)
    rows = [
        AnswerRow(entry.number, entry.package, decision.start, standing.replacement(entry.number), it) for it in cells
    ]
    why_not = prepared.why_not(decision) if explains and cells in ([], [["no"]]) else ""
    return _Reply(rows, prepared.is_in_doubt(facts), why_not)


class _Decision:
    def __init__(self, log: DecisionLog, standing: Standing, entry: Entry, scheme: Scheme) -> None:
        self.log, self.entry, self.history = log, entry, History(log, standing, entry)
        start = start_of(entry)
        self.zone: tzinfo = log.zones[entry.parts.get("site")] or (start and start.tzinfo) or UTC
        start = start and start.astimezone(self.zone)
        self.start = spell_time(start) if start else None
        self.wording = Wording(scheme.shape.vocabularies, start, _LazyRecords(log, entry), scheme.shape.records)


class _LazyRecords(Sequence[Record]):
    """Read only if a message names one."""

    def __init__(self, log: DecisionLog, entry: Entry) -> None:
        self._log, self._entry = log, entry

    @cached_property
    def _all(self) -> Sequence[Record]:
        return reading_of(self._log, self._entry).records

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, position: Any) -> Any:
        return self._all[position]


class _Prepared:
    """The question, made ready for one version of one scheme."""

    def __init__(self, question: Question, typed: Mapping[str, str], scheme: Scheme) -> None:
        self.scheme, self._question = scheme, question
        self._query = question.checked(scheme)
        self._arguments = question.arguments(typed, scheme)
        self.columns = tuple(question.columns) or self._query.columns
        self.rows = QueryRows(self._query, self.columns, _LOGGED)
        predicates = scheme.program.predicates
        self._of_package = {it for it in self.rows.reads if it in predicates and predicates[it].origin == "package"}
        # A query that reads doubts, as the scheme's own conclusions do, has allowed for them.
        self._records = self.rows.reads & scheme.shape.records.keys() if self.rows.reads.isdisjoint(_DOUBTS) else set()
        self._of_package.update(_DOUBTS if self._records else ())
        self._of_log = {it for it in self.rows.reads if it.startswith("log_") and it not in predicates}
        self._of_log -= {clause.predicate for stratum in self._query.own.strata for clause in stratum.clauses}
        # A saved question shows a vocabulary's labels. A typed one shows its values, as they are typed.
        self._labels = {name: it.values for name, it in scheme.shape.vocabularies.items()} if question.title else {}

    def is_in_doubt(self, facts: Facts) -> bool:
        doubted = (record for _, record in facts.get("doubt", ()))
        return bool(self._records and (facts.get("doubt_of_everything") or not self._records.isdisjoint(doubted)))

    def cells(self, facts: Facts, decision: _Decision) -> list[list[Any]]:
        rows: list[Any] = list(self.rows.find(facts))
        if not self.columns:
            return [["yes" if rows else "no"]]
        return [[*self._cells(row, decision)] for row in sorted(rows)]

    def why_not(self, decision: _Decision) -> str:
        """It takes the decision's proofs, which a later release may be unable to make."""
        with suppress(PrestartError):
            report = report_of(decision.log, decision.entry)
            given = {name: rows for name, rows in self.facts(decision).items() if name not in report.derived}
            if not (answers := answer(self._query, report, given)).rows:
                return " ".join(answers.why_not().sentences)
        return ""

    def _cells(self, row: Row, decision: _Decision) -> Iterator[Any]:
        for value, type_name in zip(row, self.rows.types, strict=True):
            labels: Mapping[Any, str] | None = self._labels.get(type_name)
            yield labels.get(value, value) if labels else cell_of(value, type_name, decision.wording, decision.zone)

    def facts(self, decision: _Decision) -> Facts:
        entry = decision.entry
        facts: Facts = facts_from(decision.log.part(entry, "facts"), self._of_package) if self._of_package else {}
        if "verdict" in self.rows.reads:
            facts["verdict"] = [(row.control, row.subject, row.verdict.lower()) for row in entry.verdicts]
        if "required" in self.rows.reads:
            facts["required"] = [(row.control, row.subject) for row in entry.verdicts]
        facts |= {name: decision.history.facts(name) for name in self._of_log}
        for name, values in self._arguments.items():
            is_words = self._question.parameters[name].type == WORDS
            facts[f"asked_{name}"] = [(value,) for value in (_texts_with(values, facts) if is_words else values)]
        return facts


def _texts_with(words: Sequence[Hashable], facts: Facts) -> list[Hashable]:
    texts = {value for rows in facts.values() for row in rows for value in row if isinstance(value, str)}
    return [text for text in texts if all(str(word) in text.casefold() for word in words)]


class _ByScheme:
    """Each logged scheme is loaded once."""

    def __init__(self, log: DecisionLog, question: Question, typed: Mapping[str, str]) -> None:
        self._log, self._question, self._typed = log, question, typed
        self._known: dict[str, _Prepared | str] = {}
        self._faults: list[PrestartError] = []

    def first_that_fits(self, decisions: Sequence[Listed]) -> _Prepared | None:
        """Newest first. A question that fits none is mistyped, and is refused before any decision is opened."""
        for listed in reversed(decisions):
            if isinstance(prepared := self.of(listed), _Prepared):
                return prepared
        if self._faults:
            raise self._faults[0]
        return None

    def of(self, listed: Listed) -> _Prepared | str:
        """The prepared question, or the reason that it cannot be asked."""
        if listed.scheme_part not in self._known:
            self._known[listed.scheme_part] = self._made(listed)
        return self._known[listed.scheme_part]

    def _made(self, listed: Listed) -> _Prepared | str:
        try:
            scheme = scheme_of(texts_from(self._log.kept(listed.scheme_part)))
        except SchemeError as error:
            return f"the scheme {listed.scheme} of that day does not load: {_first_line(error)}"
        try:
            return _Prepared(self._question, self._typed, scheme)
        except (InputError, ProblemsFound) as error:
            self._faults.append(error)
            return f"under the scheme {scheme.file.id} {scheme.file.version}, {_first_line(error)}"


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".?")
