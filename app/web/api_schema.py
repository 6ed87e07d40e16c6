"""The types of the API's replies, and its OpenAPI description."""

from copy import deepcopy
from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import TypedDict

from prestart.engine.report_json import Dump, keys_of, means, shaped
from prestart.engine.report_json import Report as Report
from prestart.facts.reading import Settled
from prestart.log import entry
from prestart.web.views.corrections import LISTED_OF_AN_ANSWER

API_FORMAT = 1


class Refusal(TypedDict):
    format: int
    package: NotRequired[Annotated[str, means("Where a package was received and could not be checked.")]]
    may_start: Annotated[Literal[False], means("Always false.")]
    error: Annotated[str, means("The cause.")]


class Handover(TypedDict):
    live: Annotated[list[Dump], means("Each package on the board: its `package`, `entry`, `outcome` and more.")]
    being_read: list[str]


_CORRECTION = {
    "entry": Annotated[int | None, means("The entry that logged it, unless it was carried over to a new reading.")],
    **keys_of(Settled, without=Settled.model_fields.keys() - LISTED_OF_AN_ANSWER),
    "rows": Annotated[list[str], means("The rows that rest on it: each a control, or `control/subject`.")],
}
Correction = Annotated[Dump, shaped("Correction", _CORRECTION)]


_LISTED = keys_of(
    entry.Listed,
    without=["scheme_part", "same_as"],
    logged_at="In UTC.",
    kind=f"Such as {', '.join(entry.KINDS)}.",
    about="The entry that this one replaces or acts on.",
    known_by="How the person's name is known: `password`, `proxy`, `token`, or `typed`, which proves nothing.",
    cause="Why the desk made this check.",
    outcome=f"One of {', '.join(entry.OUTCOMES)}. Empty for a handover.",
) | {"failing": Annotated[list[str], means("The controls that are not satisfied.")]}
Listed = Annotated[Dump, shaped("Listed", _LISTED)]
_DECISION = _LISTED | {
    "confirmed_by": Annotated[list[str], means("Who has read this report, held or not. It authorises nothing.")],
    "confirmations": Annotated[list[Listed], means("The entries in which they said so, each with its `known_by`.")],
    "cleared_by": Annotated[str, means("What cleared a job that was held. Otherwise empty.")],
    "corrections": Annotated[list[Correction], means("What people did to its reading, oldest first.")],
    "permit": Annotated[str, means("Its number, as it was read.")],
    "later": Annotated[list[Listed], means("The entries that replace it or act on it.")],
    "report": Annotated[Report | Refusal | Handover, means("As it was logged.")],
}
Entry = Annotated[Dump, shaped("Entry", {"format": NotRequired[int], **_DECISION})]


class Board(TypedDict):
    format: int
    entries: list[Entry]
    being_read: Annotated[list[str], means("Packages whose new files have not yet reached the board.")]


def _header(description: str, kind: str, *, required: bool = True) -> dict[str, Any]:
    return {"description": description, "required": required, "schema": {"type": kind}}


_CAUSES = {
    400: "The host name is not known, or the body is malformed",
    401: "The token is wanting, wrong or revoked, or its account is disabled",
    403: "The account's role does not allow it, or the request came from another site's page",
    404: "There is no such route or entry",
    405: "The route does not take that method",
    413: "The body or a file is too large",
    422: "A field is missing or cannot be used, the package cannot be read, or prestart crashed on it",
    429: "Too many wrong tokens have come from this address",
    500: "prestart crashed on something other than the package",
    503: "The log, the accounts or the site's files cannot be used, or the desk is stopping",
}
_HEADERS = {
    401: {"WWW-Authenticate": _header("`Bearer`.", "string")},
    405: {"Allow": _header("The methods that it takes.", "string")},
    429: {"Retry-After": _header("The seconds to wait.", "integer")},
}
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": cause, "headers": _HEADERS.get(status, {})}
    for status, cause in _CAUSES.items()
}
CHECKED: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "The report, whether or not the package is held",
        "headers": {"Prestart-Entry": _header("The number of the check's entry in the log.", "integer")},
    },
    422: REFUSALS[422]
    | {
        "headers": {
            "Prestart-Entry": _header("Where the package was logged as not checked.", "integer", required=False)
        }
    },
}


def for_this_desk(description: dict[str, Any], *, is_open: bool, needs_start: bool) -> dict[str, Any]:
    """The OpenAPI description, with the parts that depend on this desk's accounts and scheme."""
    described = deepcopy(description)
    components = described["components"]
    bearer = {"type": "http", "scheme": "bearer", "description": "From `prestart token add`, or PRESTART_TOKEN."}
    components["securitySchemes"] = {"bearer": bearer}
    described["security"] = [{"bearer": []}, {}] if is_open else [{"bearer": []}]
    if needs_start:
        fields = components["schemas"]["Body_check"]
        fields["required"].append("start")
        fields["properties"]["start"]["format"] = "date-time"
        del fields["properties"]["start"]["default"]
    # Keys may be added within a format.
    for schema in components["schemas"].values():
        schema.pop("additionalProperties", None)
    return described
