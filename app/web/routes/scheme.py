"""For the author and the tester: the scheme, and a saved evaluation run."""

from collections.abc import Collection
from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import ValidationError
from starlette.responses import Response

from prestart.facts.errors import InputError
from prestart.log.replaying.replay import scheme_of_entry
from prestart.web.accounts.roles import READER
from prestart.web.pages import Posted, ThisPage
from prestart.web.requirements import MAX_UPLOAD_BYTES, requires
from prestart.web.routes.parameters import entry_of
from prestart.web.views.rulebook import Rulebook, rulebook_of

router = APIRouter()
_BREAKDOWNS = ("format", "case", "remark")
_MOST_MISSES = 300


@router.get("/scheme")
def scheme(page: ThisPage, control: str = "", predicate: str = "", entry: int | None = None) -> Response:
    """The scheme in force, or the one that an entry was decided under."""
    in_force = page.desk.checker.scheme
    book = rulebook_of(in_force if entry is None else scheme_of_entry(page.desk.log, entry_of(page.desk, entry)))
    shown: dict[str, Any] = {"book": book, "scheme": book.scheme, "in_force": in_force, "entry": entry}
    if control:
        control = _named(book, "control", control, book.scheme.file.controls)
        return page.show("scheme/rule.html", control=control, **shown)
    if predicate:
        name = _named(book, "predicate", predicate, book.predicates)
        return page.show("scheme/predicate.html", predicate=book.predicates[name], **shown)
    return page.show("scheme/scheme.html", **shown)


def _named(book: Rulebook, kind: str, typed: str, names: Collection[str]) -> str:
    alike = (name for name in names if name.casefold() == typed.strip().casefold())
    if (found := typed if typed in names else next(alike, None)) is None:
        raise HTTPException(404, f"{book.scheme.file.id} has no {kind} {typed}")
    return found


@router.get("/evaluation")
def evaluation_form(page: ThisPage) -> Response:
    return page.show("scheme/evaluation.html", run=None)


@router.post("/evaluation")
@requires(READER, body=MAX_UPLOAD_BYTES)
def evaluation(page: ThisPage, form: Posted) -> Response:
    """The run is shown and not kept."""
    # Imported here, since a desk has no other need of the scorer.
    from prestart.eval.scoring import tables
    from prestart.eval.scoring.figures import summarise
    from prestart.eval.scoring.run import Run
    from prestart.eval.scoring.score import Mark

    try:
        run = Run.model_validate_json(next((data for _, data in form.files("file", MAX_UPLOAD_BYTES)), b""))
    except ValidationError as error:
        raise InputError(f"that is not a run saved by `prestart eval --save`: {error.errors()[0]['msg']}") from error
    summary = summarise(run.packages, _BREAKDOWNS)
    misses = [miss for package in run.packages for miss in tables.misses(package)]
    # What could hurt someone comes first.
    misses.sort(key=lambda miss: miss["cause"] != Mark.FALSE_CLEAR)
    blocks = [*tables.scorecard(run, summary)]
    return page.show(
        "scheme/evaluation.html", run=run, summary=summary, blocks=blocks, misses=misses, most=_MOST_MISSES
    )
