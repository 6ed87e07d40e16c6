"""A reading, the stated start and their context, as the facts that clauses are given."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from datetime import date, datetime, timedelta, timezone
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from typing import Any, NamedTuple

from prestart.engine.inputs.context import Cell, Context, RegisterRow
from prestart.engine.inputs.names import Names
from prestart.facts.places import place_name
from prestart.facts.reading import Doubt, Reading
from prestart.facts.shape import Field, Shape
from prestart.facts.values import exact, parse_date, parse_time
from prestart.facts.zones import parse_zone
from prestart.rules.program import ABSENT, PRESENT, Facts, Row
from prestart.rules.scheme import Scheme

# From what a text names, and the text, to each spelling that clauses see.
_Speller = Callable[[str, str], tuple[str, ...]]


class Given(NamedTuple):
    facts: Facts
    # The reading's doubts, then one for each name that fits two people or places, then the desk's holds.
    # A doubt's id is its position here.
    doubts: tuple[Doubt, ...]
    # The row behind each fact of a register.
    register_rows: dict[tuple[str, Row], RegisterRow]
    names: Names


def package_zone(reading: Reading, start: datetime | None) -> timezone:
    """The zone of the package's times. Of several, the one in which a document's last day ends first."""
    offsets = set(map(datetime.utcoffset, reading.times() or filter(None, [start])))
    return timezone(max([offset or timedelta() for offset in offsets], default=timedelta()))


def zone_of_days(reading: Reading, start: datetime | None, site_zone: str) -> timezone:
    """Where days end: at the site. A last day that the document gives ends no later than in its own zone."""
    if not site_zone or start is None:
        return package_zone(reading, start)
    at_site = start.astimezone(parse_zone(site_zone)).utcoffset() or timedelta()
    gives_a_day = date in map(type, reading.values())
    return timezone(max(at_site, package_zone(reading, start).utcoffset(None)) if gives_a_day else at_site)


def given_to(
    scheme: Scheme, reading: Reading, start: datetime | None, context: Context, *, provisionally: bool = False
) -> Given:
    """Given `provisionally`, no name is doubted."""
    names = Names(scheme, reading, context)
    holds = (Doubt(quote="", reason=reason, breach=True) for reason in context.desk_holds)
    doubts = (*reading.doubts, *(() if provisionally else (*names.doubts(), *holds)))
    facts = _of_package(scheme.shape, reading, doubts, start, names.of, context.time_zone)
    if context.asset and context.asset_in_document is not None:
        facts |= {"desk_asset": [(context.asset,)], "document_names": [(context.asset,)] * context.asset_in_document}
    register_rows = _of_registers(scheme, context, names)
    outside = _of_desk(scheme, context, names) | _of_others(scheme, context, names)
    for register, row in register_rows:
        outside.setdefault(register, []).append(row)
    facts |= {name: rows for name, rows in outside.items() if rows and name in scheme.reads}
    return Given(facts, doubts, register_rows, names)


def given_facts(shape: Shape, reading: Reading, start: datetime | None) -> Facts:
    """Of the reading alone, with every name as it is written."""
    return _of_package(shape, reading, reading.doubts, start, lambda _, text: (text,))


def _of_package(
    shape: Shape,
    reading: Reading,
    doubts: tuple[Doubt, ...],
    start: datetime | None,
    spell: _Speller,
    site_zone: str = "",
) -> Facts:
    """A record's id is its position in the reading."""
    facts: Facts = {}
    if start:
        day = start.astimezone(zone_of_days(reading, start, site_zone)).date()
        facts |= {"start": [(exact(start),)], "start_day": [(exact(day),)]}
    disputed: dict[tuple[str | None, str | None], set[str]] = {
        (doubt.record, doubt.item): set() for doubt in doubts if doubt.item is not None and not doubt.breach
    }
    unconfirmed = reading.unconfirmed()
    for position, record in enumerate(reading.records):
        record_type = shape.records[record.type]
        if position in unconfirmed:
            continue
        if disputed and (topics := disputed.get((record.type, record.item(record_type)))) is not None:
            # A disputed record stops being evidence. Its doubt must then reach all that would have read it.
            topics.update(record.topics(record_type))
        else:
            columns = _columns(record.type, record_type.fields, record.fields, spell)
            facts.setdefault(record.type, []).extend(product([position], *columns))
    for position, doubt in enumerate(doubts):
        for predicate, *row in _doubt_rows(doubt, shape, disputed.get((doubt.record, doubt.item), set())):
            facts.setdefault(predicate, []).append((position, *row))
    return facts


def _columns(called: str, fields: Mapping[str, Field], values: Mapping[str, Any], spell: _Speller) -> list[Row]:
    """The values of each column, and then each flag. There is one fact for each way to choose among them."""
    columns: list[Row] = []
    flags: list[Row] = []
    for name, field in fields.items():
        value = values.get(name, field.default)
        is_absent = value is None or value == ()
        if field.optional or field.many:
            flags.append((ABSENT if is_absent else PRESENT,))
        elif is_absent:
            raise ValueError(f"a {called} with no {name} is a doubt, not a record")
        if is_absent:
            columns.append((ABSENT,))
        elif field.names_a and values.get(name):
            if type(value) is tuple:
                columns.append(tuple([spelling for text in value for spelling in spell(field.names_a, text)]))
            else:
                columns.append(spell(field.names_a, str(value)))
        elif type(value) is tuple:
            columns.append(value)
        else:
            columns.append((value if isinstance(value, (str, int)) else exact(value),))
    return columns + flags


def _of_desk(scheme: Scheme, context: Context, names: Names) -> Facts:
    return {
        "desk_place": [(place,) for place in names.of("place", context.asset)] if context.asset else [],
        "desk_job_suggests": [(it,) for it in context.job_suggests if it in scheme.file.hazards],
        "desk_job_involves": [(it,) for it in context.job_suggests if it in scheme.job_features],
        "register_given": [(register,) for register in context.registers],
    }


def _of_registers(scheme: Scheme, context: Context, names: Names) -> dict[tuple[str, Row], RegisterRow]:
    found = {}
    for register, rows in context.registers.items():
        columns, spell = scheme.file.registers[register].columns, partial(names.of, register=register)
        for row in rows:
            # A row with a cell that was not understood is only a doubt.
            if not row.doubt or all(name in row.cells for name in columns if columns[name].needed):
                values = {name: _value(cell, columns[name].type) for name, cell in row.cells.items()}
                for each in product(*_columns(register, columns, values, spell)):
                    found[register, each] = row
    return found


def _of_others(scheme: Scheme, context: Context, names: Names) -> Facts:
    if context.others is None:
        return {}
    facts: Facts = {"others_examined": [()], "other_unread": []}
    for unread in context.unread:
        for place in place_name(unread.asset).places:
            facts["other_unread"] += product([unread.id], names.of_another_permit(place, [unread.asset]))
    for other in context.others:
        for name, rows in other.facts.items():
            predicate = scheme.program.predicates[f"other_{name}"]
            for row in rows:
                columns = [
                    names.of_another_permit(str(cell), other.known_as.get(str(cell), ()))
                    if column.type == "text"
                    else (_value(cell, column.type),)
                    for cell, column in zip(row, predicate.columns[1:], strict=True)
                ]
                facts.setdefault(predicate.name, []).extend(product([other.id], *columns))
    return facts


@lru_cache(maxsize=4096)
def _value(cell: Cell, type_name: str) -> Hashable:
    if not isinstance(cell, str) or type_name not in ("number", "time", "date"):
        return cell
    if type_name == "number" or "/" in cell:
        return exact(Fraction(cell))
    return exact(parse_time(cell) if type_name == "time" else parse_date(cell))


def _doubt_rows(doubt: Doubt, shape: Shape, disputed_topics: set[str]) -> Iterator[tuple[str, ...]]:
    if doubt.breach:
        return
    yield from (("doubt_of_control", control) for control in doubt.controls)
    if doubt.record is not None:
        yield "doubt", doubt.record
        for topic in sorted({*(doubt.topics or shape.topics(doubt.record)), *disputed_topics}):
            yield f"{doubt.record}_doubt", topic
    elif not doubt.controls:
        yield ("doubt_of_everything",)
