"""What a YAML case says of the desk, the registers and the other permits, read and written."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import summary_of, unread_summary
from prestart.engine.decide import decide
from prestart.engine.derivation import Derived
from prestart.engine.inputs.asset import names_asset
from prestart.engine.inputs.context import Cell, Context, OtherPermit, RegisterRow, UnreadPermit
from prestart.engine.inputs.registers import Registers
from prestart.engine.report import Report
from prestart.eval.authoring.cases.load import CaseDefinition, Other
from prestart.eval.authoring.context_records import OTHER, UNREAD, cells_of, input_shape, numbered, records_of, value_of
from prestart.eval.authoring.packages import SOME_START, Package, read_package, typed
from prestart.facts.desk import parse_start
from prestart.facts.errors import InputError, suggest
from prestart.facts.values import Value, to_json
from prestart.rules.program import Column
from prestart.rules.scheme import Scheme
from prestart.rules.shared import shared_predicates

_NAMES_ASSET = {"yes": True, "no": False, "unknown": None}
_THIS_PERMIT = "this permit"
# Preparing a case's neighbours tests no engine, so the quicker one is used.
_ENGINE = "compiled"


def package_for(scheme: Scheme, definition: CaseDefinition) -> Package:
    """Registers are searched, and other permits found, just as they are at a desk."""
    start = parse_start(definition.start or SOME_START, None)
    registers = Registers(scheme, {name: _register(scheme, name, rows) for name, rows in definition.registers.items()})
    package = _without_neighbours(scheme, definition, start, registers)
    if definition.names_asset and package.context.asset:
        package = package.with_context(asset_in_document=_NAMES_ASSET[definition.names_asset])
    if definition.others is None:
        return package
    if not scheme.file.shared:
        raise InputError("the scheme has no `shared`, so it looks at no other permit")
    given = {name: other for name, other in definition.others.items() if other.shares is None}
    packages = [package, *(_other(scheme, name, other, start, registers) for name, other in given.items())]
    summaries = [
        summary_of(scheme, name, *each, engine=_ENGINE) if each else unread_summary(name, given[name].asset or "")
        for name, each in zip([_THIS_PERMIT, *given], packages, strict=True)
    ]

    def decided(position: int, neighbours: Neighbours) -> Report | None:
        if (each := packages[position]) is None:
            return None
        return decide(scheme, each.reading, each.start, "", neighbours.around(position, each.context), engine=_ENGINE)

    context = Neighbours(scheme, summaries).with_standings(decided).around(0, package.context)
    others, unread = list(context.others or ()), list(context.unread)
    for name, other in definition.others.items():
        if other.shares is not None:
            facts = {shared: _shared(scheme, shared, rows) for shared, rows in other.shares.items()}
            unread += [UnreadPermit(id=name, asset=place) for (place,) in facts.pop(UNREAD.removeprefix(OTHER), ())]
            others += [OtherPermit(id=name, facts=facts)] if facts else []
    return package._replace(context=context).with_context(others=tuple(others), unread=tuple(unread))


def context_keys(scheme: Scheme, package: Package) -> dict[str, Any]:
    """The keys of a case that give the package's context again."""
    context, shape = package.context, input_shape(scheme)
    keys: dict[str, Any] = {}
    if context.asset:
        said = next(word for word, meaning in _NAMES_ASSET.items() if meaning is context.asset_in_document)
        keys |= {"asset": context.asset, "names_asset": said}
    if context.job_suggests:
        keys["job"] = list(context.job_suggests)
    if context.registers:
        keys["registers"] = {
            name: [
                {key: list(cell) if isinstance(cell, tuple) else cell for key, cell in row.cells.items()}
                for row in rows
            ]
            for name, rows in context.registers.items()
        }
    if context.others is not None:
        others = keys["others"] = {}
        for record in (record for record in records_of(context, shape) if record.type in shape.of_others):
            cells = cells_of(record)
            shares = others.setdefault(cells.pop("permit"), {"shares": {}})["shares"]
            shares.setdefault(record.type.removeprefix(OTHER), []).append(cells)
    return keys


def shared_by(scheme: Scheme, derived: Derived, name: str) -> list[dict[str, str]]:
    """The rows of one shared predicate, as a case writes them."""
    columns = scheme.program.predicates[name].columns
    return [
        {each.name: cell_text(value, each) for each, value in zip(columns, row, strict=True)}
        for row in sorted(derived[name])
    ]


def cell_text(value: Any, column: Column) -> str:
    return value if isinstance(value, str) else str(to_json(typed(value, column.type)))


def shared_rows(scheme: Scheme, name: str, rows: Iterable[Mapping[str, Any]]) -> set[tuple[Value, ...]]:
    """Parsed, so that two spellings of one value are equal."""
    _one_of(name, shared_predicates(scheme.file), "shared")
    fields = list(input_shape(scheme).records[OTHER + name].fields.values())[1:]
    return {tuple(map(value_of, row, fields)) for row in _shared(scheme, name, rows)}


def _without_neighbours(
    scheme: Scheme, permit: CaseDefinition | Other, start: datetime, registers: Registers
) -> Package:
    try:
        package = read_package(scheme, permit.reading, start)
    except InputError as error:
        # Its line is one of the JSON that the case was turned into.
        raise InputError(str(error).partition(": ")[2] if str(error).startswith("line ") else str(error)) from error
    asset = permit.asset or ""
    context = Context(
        asset=asset,
        asset_in_document=names_asset(asset, str(permit.reading)) if asset else None,
        job_suggests=tuple(
            _one_of(it, [*scheme.file.hazards, *scheme.job_features], "a hazard") for it in permit.job or ()
        ),
        registers=registers.rows_for(package.reading, asset),
    )
    return package._replace(context=context)


def _other(scheme: Scheme, name: str, other: Other, start: datetime, registers: Registers) -> Package | None:
    if other.unread:
        return None
    try:
        return _without_neighbours(scheme, other, parse_start(other.start or start, None), registers)
    except InputError as error:
        raise InputError(f"in {name}, {error}") from error


def _register(scheme: Scheme, name: str, rows: Iterable[Mapping[str, Any]]) -> tuple[RegisterRow, ...]:
    identity = scheme.file.registers[_one_of(name, scheme.file.registers, "a register")].identity
    checked = [_cells(scheme, name, row) for row in rows]
    if identity and len({tuple(map(cells.get, identity)) for cells in checked}) < len(checked):
        raise InputError(f"two rows of `{name}` agree in {' and '.join(identity)}")
    return numbered(name, checked)


def _shared(scheme: Scheme, name: str, rows: Iterable[Mapping[str, Any]]) -> Any:
    _one_of(name, [each.removeprefix(OTHER) for each in input_shape(scheme).of_others], "shared")
    return tuple(tuple(_cells(scheme, OTHER + name, {**row, "permit": name}).values())[1:] for row in rows)


def _cells(scheme: Scheme, name: str, row: Mapping[str, Any]) -> dict[str, Cell | tuple[str, ...]]:
    """In the order of the columns."""
    shape = input_shape(scheme)
    fields = shape.records[name].fields
    for column in row:
        _one_of(column, fields, f"a column of `{name}`")
    cells: dict[str, Cell | tuple[str, ...]] = {}
    for column, field in fields.items():
        if not (cell := row.get(column)):
            if field.needed:
                raise InputError(f"a row of `{name}` has no {column}")
            continue
        texts = cell if field.many and isinstance(cell, list) else [cell]
        for text in texts:
            if not isinstance(text, str):
                raise InputError(f"in a row of `{name}`, {column} is not a single value")
            if (vocabulary := shape.vocabularies.get(field.type)) and not vocabulary.open:
                _one_of(text, vocabulary.values, f"a known {field.type}")
            try:
                value = value_of(text, field)
            except ValueError as error:
                raise InputError(f"in a row of `{name}`, {error}") from error
            if isinstance(value, datetime) and not value.tzinfo:
                raise InputError(f"in a row of `{name}`, “{text}” has no time zone")
        cells[column] = tuple(texts) if field.many else cell
    return cells


def _one_of(name: str, known: Iterable[str], what: str) -> str:
    if name not in known:
        raise InputError(f"`{name}` is not {what}: {suggest(name, known)}")
    return name
