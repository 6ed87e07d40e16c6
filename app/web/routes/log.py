"""For the auditor: searching the log, and asking questions of what it holds."""

from datetime import date
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request
from starlette.responses import Response

from prestart.facts.errors import InputError, PrestartError, suggest
from prestart.facts.values import parse_date
from prestart.log.entry import KINDS, OUTCOMES
from prestart.log.jobs.acts import what_happened
from prestart.log.jobs.standing import Standing
from prestart.log.questions.downloads import answer_file, search_file
from prestart.log.search import Selection, numbers_of
from prestart.render.sheets import MEDIA_TYPES
from prestart.rules.load import scheme_folder
from prestart.rules.questions import Question, load_questions, question_files
from prestart.web import query_process
from prestart.web.pages import Page, ThisPage
from prestart.web.views.rule_sentences import predicate_groups

router = APIRouter()
_A_PAGE, _ANSWERS_A_PAGE = 100, 500
_WORDS = ("text", "package", "asset", "control", "rule", "verdict", "outcome", "kind")
_DAYS = ("since", "until")
_CHOICES = {"outcome": OUTCOMES, "kind": KINDS}
# What the box of a saved question's parameter has before its name.
_PARAMETER = "with."


async def _filters(request: Request) -> dict[str, str]:
    """The filters of `prestart log list`, by the same names. A blank one is not given."""
    given = {name: request.query_params.get(name, "").strip() for name in (*_WORDS, *_DAYS, "by_logging")}
    return {name: text for name, text in given.items() if text}


Filters = Annotated[dict[str, str], Depends(_filters)]
Skip = Annotated[int, Query(ge=0, le=10**9)]
Download = Annotated[Literal["csv", "xlsx", "json"] | None, Query(alias="format")]


@router.get("/log")
def search(page: ThisPage, filters: Filters, skip: Skip = 0, download: Download = None) -> Response:
    log, selection = page.desk.log, selection_of(filters)
    found = numbers_of(log, selection)
    if download:
        return _file("log", download, search_file(found, Standing(log), download, filters))
    numbers = found[::-1][skip : skip + _A_PAGE]
    standing = Standing(log, only=numbers) if numbers else None
    return page.show(
        "log/log.html",
        entries=[(entry, entry.listed(), what_happened(entry)) for entry in map(log.entry, numbers)],
        standing=standing,
        paging=(skip, _A_PAGE, len(found)),
        filters=filters,
        choices=_CHOICES,
        head=log.head(),
        cards=page.desk.cards(),
    )


@router.get("/query")
def query(
    page: ThisPage,
    request: Request,
    filters: Filters,
    q: str = "",
    saved: str = "",
    among: str = "log",
    replaced: bool = False,
    entry: Annotated[int, Query(ge=0, le=10**15)] = 0,
    skip: Skip = 0,
    download: Download = None,
) -> Response:
    checker, sent = page.desk.checker, request.query_params
    typed = {name.removeprefix(_PARAMETER): sent[name] for name in sent if name.startswith(_PARAMETER)}
    scope: dict[str, Any] = {"entry": entry} if entry else {"among": among} if among == "board" else dict(filters)
    filters = {name: text for name, text in filters.items() if name in scope}
    scope |= {"replaced": 1} if replaced else {}
    questions: dict[str, Question] = {}
    question, answer, faults = None, None, []
    try:
        files = question_files(checker.scheme_texts, scheme_folder(checker.scheme_name), checker.site_file)
        questions = load_questions(files)
    except PrestartError as error:
        faults.append(str(error))
    try:
        question = _named(saved, questions) if saved else Question(query=q) if q.strip() else None
        if question and (typed or not question.needs_typing):
            numbers, scheme = _numbers(page, scope, filters), str(checker.scheme_name)
            # What is on the board is asked even if it is a late decision.
            every = replaced or bool(entry) or "among" in scope
            answer = query_process.ask(page.desk.log.path, question, typed, numbers, with_replaced=every, scheme=scheme)
    except InputError as error:
        faults.append(str(error))
    if answer and download:
        return _file(saved or "answer", download, answer_file(answer, download, scope))
    asked = {"saved": saved, **{_PARAMETER + name: text for name, text in typed.items()}} if saved else {"q": q}
    return page.show(
        "log/query.html",
        422 if faults and not answer else 200,
        questions=questions,
        question=question,
        typed=typed,
        asked=asked,
        scope=scope,
        filters=filters,
        choices=_CHOICES,
        answer=answer,
        paging=(skip, _ANSWERS_A_PAGE, len(answer.rows) if answer else 0),
        faults=faults,
        groups=predicate_groups(checker.scheme),
    )


def _named(name: str, questions: dict[str, Question]) -> Question:
    if name not in questions:
        raise InputError(f"there is no saved question `{name}`: {suggest(name, questions)}")
    return questions[name]


def _numbers(page: Page, scope: dict[str, Any], filters: dict[str, str]) -> list[int]:
    if "entry" in scope:
        return [page.desk.log.entry(scope["entry"]).number]
    if "among" in scope:
        return [card.entry.number for card in page.desk.cards().values()]
    return numbers_of(page.desk.log, selection_of(filters))


def _file(stem: str, kind: str, data: bytes) -> Response:
    return Response(data, 200, {"Content-Disposition": f'attachment; filename="{stem}.{kind}"'}, MEDIA_TYPES[kind])


def selection_of(filters: dict[str, str]) -> Selection:
    since, until = (_day(filters[name]) if name in filters else None for name in _DAYS)
    if since and until and since > until:
        raise InputError(f"the first day, {since}, is after the last, {until}")
    words: dict[str, Any] = {name: filters.get(name) for name in _WORDS}
    return Selection(since=since, until=until, by_logging="by_logging" in filters, **words)


def _day(text: str) -> date:
    try:
        return parse_date(text)
    except ValueError as error:
        raise InputError(str(error)) from error
