"""A decision's context (desk, registers and other permits) as records, so that the tools vary it like a reading."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from prestart.engine.inputs.context import Cell, Context, OtherPermit, RegisterRow, UnreadPermit
from prestart.facts.reading import Record
from prestart.facts.shape import Field, RecordType, Shape, Vocabulary
from prestart.facts.values import Value, moment_of, parse_date, parse_number, parse_time, to_json
from prestart.rules.scheme import Scheme
from prestart.rules.shared import told_predicates

ASSET, PLACE, NAMED, JOB = "desk_asset", "desk_place", "document_names", "desk_job_suggests"
FEATURE = "desk_job_involves"
GIVEN, EXAMINED, UNREAD, OTHER = "register_given", "others_examined", "other_unread", "other_"
# The type of a field that is there only because a record must have one. No declared name can hold a space.
_FLAG, YES = "a flag", "yes"
_PARSERS: dict[str, Callable[[str], Value]] = {"number": parse_number, "time": parse_time, "date": parse_date}


@dataclass(frozen=True)
class InputShape(Shape):
    """A scheme's record types, and one more for each predicate of the context, under that predicate's name."""

    of_context: frozenset[str]
    # For each register, the columns in which no two rows agree.
    registers: dict[str, tuple[str, ...]]

    @property
    def of_others(self) -> list[str]:
        return [
            it for it in self.records if it in self.of_context and it not in self.registers and it.startswith(OTHER)
        ]


@lru_cache(maxsize=8)
def input_shape(scheme: Scheme) -> InputShape:
    file, flag = scheme.file, {"is_so": Field(type=_FLAG)}
    types: dict[str, tuple[Literal["one", "list", "rows"], dict[str, Field]]] = {
        ASSET: ("one", {"asset": Field(type="text")}),
        PLACE: ("list", {"place": Field(type="text")}),
        NAMED: ("one", flag),
        JOB: ("list", {"hazard": Field(type="hazard")}),
    }
    if not file.hazards:
        del types[JOB]
    if file.job_features:
        types[FEATURE] = "list", {"feature": Field(type=file.job_features)}
    if file.registers:
        types[GIVEN] = "list", {"register": Field(type="register")}
    types |= {name: ("rows", register.columns) for name, register in file.registers.items()}
    if file.shared:
        types[EXAMINED] = "one", flag
        for name in told_predicates(file):
            types[name] = "rows", {each.name: Field(type=each.type) for each in scheme.program.predicates[name].columns}
    records = {
        name: RecordType.model_construct(shape=shape, key=f"outside {name}", called=name, fields=fields)
        for name, (shape, fields) in types.items()
    }
    return InputShape(
        scheme.shape.vocabularies | {_FLAG: Vocabulary(values={YES: YES})},
        scheme.shape.records | records,
        frozenset(records),
        {name: register.identity for name, register in file.registers.items()},
    )


def records_of(context: Context, shape: InputShape) -> Iterator[Record]:
    def record(name: str, cells: Iterable[tuple[str, Cell | tuple[str, ...]]]) -> Record:
        fields = shape.records[name].fields
        return Record(type=name, fields={column: value_of(cell, fields[column]) for column, cell in cells})

    def row(name: str, *cells: Cell) -> Record:
        return record(name, zip(shape.records[name].fields, cells, strict=True))

    if context.asset:
        yield row(PLACE, context.asset)
        yield from [row(ASSET, context.asset)] if context.asset_in_document is not None else ()
        yield from [row(NAMED, YES)] if context.asset_in_document else ()
    yield from (row(JOB if it in shape.vocabularies["hazard"].values else FEATURE, it) for it in context.job_suggests)
    for name, rows in context.registers.items():
        yield from [record(name, each.cells.items()) for each in rows] or [row(GIVEN, name)]
    if context.others is not None:
        yield row(EXAMINED, YES)
    for other in context.others or ():
        yield from (row(OTHER + name, other.id, *cells) for name, rows in other.facts.items() for cells in rows)
    yield from (row(UNREAD, each.id, each.asset) for each in context.unread)


def context_of(records: Iterable[Record], shape: InputShape) -> Context:
    """A row implies its register, and another permit that the desk was examined. Of two rows alike, the last stays."""
    given: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for record in records:
        given[record.type].append(cells_of(record))
    asset = " and ".join(str(*cells.values()) for cells in given[PLACE] or given[ASSET])
    registers = {}
    for name, identity in shape.registers.items():
        if given[name] or {"register": name} in given[GIVEN]:
            rows = {tuple(map(cells.get, identity)) or place: cells for place, cells in enumerate(given[name])}
            registers[name] = numbered(name, rows.values())
    others: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for name in (name for name in shape.of_others if name != UNREAD):
        for cells in given[name]:
            permit, *values = (cells[column] for column in shape.records[name].fields)
            others[permit][name.removeprefix(OTHER)].append(values)
    permits = (OtherPermit.model_validate({"id": name, "facts": facts}) for name, facts in others.items())
    examined = bool(others or given[UNREAD] or given[EXAMINED])
    return Context(
        asset=asset,
        asset_in_document=bool(given[NAMED]) if asset and (given[ASSET] or given[NAMED]) else None,
        job_suggests=tuple(dict.fromkeys(it for cells in given[JOB] + given[FEATURE] for it in cells.values())),
        registers=registers,
        others=tuple(permits) if examined else None,
        unread=tuple(UnreadPermit(id=cells["permit"], asset=cells["place"]) for cells in given[UNREAD]),
    )


def numbered(register: str, rows: Iterable[Mapping[str, Any]]) -> tuple[RegisterRow, ...]:
    return tuple(RegisterRow(file=register, row=row, cells=dict(cells)) for row, cells in enumerate(rows, 1))


def value_of(cell: Cell | tuple[str, ...], field: Field) -> Value:
    if isinstance(cell, tuple):
        return cell
    if isinstance(cell, int) and field.type in ("time", "date"):
        return moment_of(cell) if field.type == "time" else moment_of(cell).date()
    return _PARSERS.get(field.type, str)(str(cell))


def cells_of(record: Record) -> dict[str, Any]:
    return {name: value if isinstance(value, tuple) else str(to_json(value)) for name, value in record.fields.items()}
