"""The keys of a report's JSON, from which its OpenAPI description is made.

The type checker holds `Report.to_json` to these, and a part that is dumped whole takes its keys from its own class.
A key is not required if it is given only where it applies, or if a logged report may be older than it.
"""

from collections.abc import Collection
from typing import Annotated, Any, NotRequired, get_type_hints

from pydantic import BaseModel, Field, GetPydanticSchema, InstanceOf
from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from prestart.engine.report_parts import Absent, Conflicts, CureStep, Outranked, RegisterQuote
from prestart.facts.models import ModelUsed
from prestart.facts.reading import FileRead, FormUsed, Proposal, Settled, Span, Zone

Dump = dict[str, Any]
LeftOut = SkipJsonSchema[InstanceOf[Absent]]


def means(description: str) -> Any:
    return Field(description=description)


def keys_of(source: type, *, without: Collection[str] = (), **meanings: str) -> dict[str, Any]:
    """Of a model, a named tuple or a typed dictionary."""
    if issubclass(source, BaseModel):
        kinds: dict[str, Any] = {name: field.annotation for name, field in source.model_fields.items()}
        optional = {name for name, field in source.model_fields.items() if not field.is_required()}
    else:
        kinds, optional = get_type_hints(source, include_extras=True), set()
    kinds |= {name: Annotated[kinds[name], means(meaning)] for name, meaning in meanings.items()}
    keys = {name: kind for name, kind in kinds.items() if name not in without}
    return keys | _not_required({name: kind for name, kind in keys.items() if name in optional})


def shaped(name: str, keys: dict[str, Any]) -> GetPydanticSchema:
    shape = TypedDict(name, keys)  # type: ignore[misc]
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(shape))


def _not_required(keys: dict[str, Any]) -> dict[str, Any]:
    return {name: NotRequired[kind] for name, kind in keys.items()}


_QUOTE = keys_of(
    Span,
    quote="Exactly as the document has it.",
    start="Character offset in the decoded text.",
    line="0 means the file as a whole.",
    page="Of a PDF.",
    rect="Left, top, right and bottom on that page, in points from its top left corner.",
    section="The numbered part that it stands in, where the scheme knows of any.",
    file="Only in a package of several files: the one that it stands in.",
)
_PLACE = _not_required({name: kind for name, kind in _QUOTE.items() if name != "quote"})
Quote = Annotated[Dump, shaped("Quote", _QUOTE)]
Description = Annotated[Dump, shaped("Description", {"label": str, **_QUOTE})]
_KNOWN_BY = "How the name is known. `typed` is not proved."
_FORM = keys_of(FormUsed, without=["text"], approved_by="Null for a draft.", known_by=_KNOWN_BY)
Form = Annotated[Dump, shaped("Form", _FORM)]
File = Annotated[Dump, shaped("File", keys_of(FileRead, fault="Why it was not read.") | {"form": Form | None})]
Cure = Annotated[Dump, shaped("Cure", keys_of(CureStep, what="One thing to get.", who="Who must sign for it."))]
_Record = Annotated[Dump, shaped("Record", {"record": str, "fields": Dump})]
_Lifted = Annotated[Dump, shaped("Lifted", {"quote": str, "reason": str, **_PLACE})]
_SETTLED = keys_of(Settled, without=["span"], known_by=_KNOWN_BY)
_DID = {"doubts": list[_Lifted], "removed": list[_Record], "added": list[_Record]}
Answer = Annotated[Dump, shaped("Settled", _SETTLED | _DID)]


class Row(TypedDict):
    control: str
    subject: NotRequired[Annotated[str | LeftOut, means("Only where a control has a row for each subject.")]]
    hazard: str | None
    verdict: Annotated[str, means("One of the scheme's verdicts, or UNDETERMINED.")]
    rule: Annotated[str | None, means("Null where the row is satisfied.")]
    why: str
    evidence: list[Quote]
    outranked: Annotated[
        list[Annotated[Dump, shaped("Outranked", keys_of(Outranked))]], means("Lesser failures, which also stand.")
    ]
    cure: list[Cure]
    good_until: Annotated[str | None, means("The latest start at which the row is still satisfied, in UTC.")]
    lapses_to: Annotated[str | None, means("The verdict a second later.")]
    citation: NotRequired[str | LeftOut]
    basis: NotRequired[Annotated[str | LeftOut, means("`law` or `policy`.")]]
    severity: NotRequired[str | LeftOut]
    registers: NotRequired[list[Annotated[Dump, shaped("RegisterRow", keys_of(RegisterQuote))]] | LeftOut]
    other_permits: NotRequired[Annotated[list[str] | LeftOut, means("Those that it rests on.")]]


class Doubt(TypedDict):
    quote: Annotated[str, means("The passage that was not understood.")]
    reason: str
    controls: Annotated[list[str], means("Those that it touches.")]
    proposals: Annotated[
        list[Annotated[Dump, shaped("Proposal", keys_of(Proposal))]], means("What readers made of it. Never evidence.")
    ]
    breach: NotRequired[Annotated[bool, means("It was read, and is not what is asked for. It touches no control.")]]


class Advice(TypedDict):
    text: str
    evidence: list[Quote]


class Scheme(TypedDict):
    id: str
    version: str
    digest: str
    notice: Annotated[str | None, means("What its authors say of its limits.")]


class Heading(TypedDict):
    package: str
    work_start: Annotated[str | None, means("In UTC. Null under a scheme that has no use for one.")]
    may_start: Annotated[bool, means("Nothing was found that holds the job. It is not an authorisation.")]
    scheme: Scheme


class Report(Heading):
    format: int
    good_until: Annotated[str | None, means("The latest start with nothing found. Null if held, or if never lapsing.")]
    read_by: list[str]
    form: NotRequired[Annotated[Form | None, means("The taught form by which it was read.")]]
    files: NotRequired[Annotated[list[File] | LeftOut, means("Only for several files. The permit is first.")]]
    descriptions: NotRequired[Annotated[list[Description], means("Free text, such as the job. It is not checked.")]]
    models: NotRequired[list[Annotated[Dump, shaped("Model", keys_of(ModelUsed))]] | LeftOut]
    zone: Annotated[Annotated[Dump, shaped("Zone", keys_of(Zone))] | None, means("Given to times that had none.")]
    assumed: NotRequired[Annotated[dict[str, str], means("The `time_zone` and `date_order` that nothing stated.")]]
    controls: list[Row]
    doubts: list[Annotated[Doubt, shaped("Doubt", keys_of(Doubt) | _PLACE)]]
    provisional: NotRequired[
        Annotated[list[Row] | LeftOut, means("With doubts: the rows if proposals are right, all else harmless.")]
    ]
    remarks: Annotated[list[Quote], means("They bear on no control.")]
    settled: NotRequired[Annotated[list[Answer] | LeftOut, means("What people have said of its doubts.")]]
    advice: Annotated[list[Advice], means("It holds nothing.")]
    conflicts: NotRequired[Annotated[Dump, shaped("Conflicts", keys_of(Conflicts))] | LeftOut]
    reading: Annotated[Dump, means("What was read. Checked again as a file, it gets the same verdicts.")]
