"""For the auditor: holds over the weeks."""

from datetime import date
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from starlette.responses import Response

from prestart.log.jobs import trends as counting
from prestart.web.pages import ThisPage
from prestart.web.routes.log import Filters, selection_of

router = APIRouter()
_A_PAGE = 100


class Drilldown(BaseModel):
    """The jobs behind one bar or figure."""

    week: date | None = None
    ending: Literal["never-held", "cleared", "taken-off-held", "still-held"] | None = None
    by: Literal["rule", "area", "form"] = "rule"
    name: str = ""
    skip: Annotated[int, Field(ge=0)] = 0

    def has(self, job: counting.Job) -> bool:
        is_named = not self.name or self.name in job.under.get(self.by, ())
        return is_named and self.week in (None, job.week) and self.ending in (None, job.ending)


@router.get("/trends")
def trends(page: ThisPage, filters: Filters, picked: Annotated[Drilldown, Query()]) -> Response:
    found = counting.trends(page.desk.log, selection_of(filters), None if "since" in filters else counting.USUAL_WEEKS)
    listed = [*filter(picked.has, found.jobs)] if picked != Drilldown() else None
    shown: dict[str, Any] = {"filters": filters, "picked": picked, "listed": listed, "most": _A_PAGE}
    return page.show("log/trends.html", trends=found, counting=counting, **shown)
