"""What shows that the files of a package are not the papers of one job."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from prestart.extract.package.parts import Part, matching
from prestart.facts.places import PlaceName
from prestart.facts.reading import Doubt, Record, Span
from prestart.facts.same_place import all_equipment, equipment_listed, equipment_of, is_for
from prestart.facts.shape import Shape

_Found = Iterator[tuple[Span, str]]


def disagreements(parts: Sequence[Part], shape: Shape) -> list[Doubt]:
    """The first part is the package's permit."""
    found = (
        *_no_permit(parts),
        *_different_numbers(parts),
        *_different_places(parts),
        *_different_copies(parts),
        *_different_tests(parts, shape),
    )
    return [Doubt(quote=span.quote, reason=reason, span=span) for span, reason in found]


def _no_permit(parts: Sequence[Part]) -> _Found:
    """A certificate may come by itself, as a row of a desk. With other papers, it shows that their permit is lost."""
    papers = [part.name for part in parts if part.reading.form]
    if parts[0].serves_as != "permit" and len(papers) > 1:
        yield Span.of_file(parts[0].name), f"The package has no permit: {', '.join(papers)} only go with one."


def _different_numbers(parts: Sequence[Part]) -> _Found:
    """A file with no number of its own is for whichever permit it names."""
    lead, known = parts[0], _numbers_linked(parts)
    if lead.serves_as != "permit":
        return
    ours = next((f"is for {number}" for number in lead.own_numbers), "does not name it")
    present = [number for part in parts if part is lead or not part.is_only_a_log for number in part.own_numbers]
    links = [number for part in parts for number in part.links]
    for part in parts[1:]:
        strays = {it: record for it, record in part.own_numbers.items() if not matching([it], known)}
        if known and not part.own_numbers and not matching(part.links, known):
            strays = part.links
        for number, record in strays.items():
            yield part.span_of(record), f"This file is for {number}, and {lead.name} {ours}."
        for number in matching(part.own_numbers, links) if part.is_only_a_log else ():
            if not matching([number], [*present, *strays]):
                reason = f"This file goes with {number}, which is not in the package. It cannot stand in for it."
                yield part.span_of(part.own_numbers[number]), reason


def _numbers_linked(parts: Sequence[Part]) -> list[str]:
    """The permit's own, that of each paper which names it, and of each that those name, directly or not."""
    known, cited, waiting = [*parts[0].own_numbers], [*parts[0].cited], [*parts[1:]]
    while found := [
        part
        for part in waiting
        if len(part.own_numbers) == 1
        and (matching(part.own_numbers, [*known, *cited]) or matching(part.cited, parts[0].own_numbers))
    ]:
        known += [number for part in found for number in part.own_numbers]
        cited += [number for part in found for number in part.cited]
        waiting = [part for part in waiting if part not in found]
    return known


def _different_places(parts: Sequence[Part]) -> _Found:
    """Places with equipment numbers decide where both have any, since many things share an area."""
    if not (placed := next((part for part in parts if part.places), None)):
        return
    ours = [name for _, name in placed.places]
    has_numbers = any(name.numbers for name in ours)
    others = [part for part in parts if part.places and part is not placed]
    for part in others:
        numbered = [(span, name) for span, name in part.places if name.numbers and has_numbers]
        # Each row's own place is compared too.
        rows = part.lines_of_rows() - {span.line for span, _ in numbered}
        compared = [*numbered, *(it for it in part.places if not numbered or it[0].line in rows)]
        for name, span in {name: span for span, name in compared}.items():
            if not any(_agrees(part, name, it) for it in ours):
                yield span, f"This file is for {name.text}, and {placed.name} is for {ours[0].text}."
    for part in (it for it in others if it.serves_as != "information"):
        alike = (it for it in others if it.reading.form == part.reading.form)
        covered = all_equipment(name for it in alike for _, name in it.places)
        for name in (it for it in ours if not equipment_listed(it) <= covered):
            yield part.places[0][0], f"{placed.name} is for {name.text}, and no file like this covers the rest."


def _agrees(part: Part, name: PlaceName, ours: PlaceName) -> bool:
    # A job analysis gives the job with the place, and lends the permit nothing.
    is_near_enough = part.serves_as == "information" and equipment_of(name) and equipment_of(name) <= equipment_of(ours)
    return bool(is_near_enough) or is_for(name, ours)


def _different_copies(parts: Sequence[Part]) -> _Found:
    """Two copies of one permit or certificate would fill each other's gaps, and so would two crews' permits."""
    for first, second in combinations(parts, 2):
        form = first.reading.form
        if form != second.reading.form or first.serves_as == "information" or first.is_only_a_log:
            continue
        if first.own_numbers and second.own_numbers and not matching(second.own_numbers, first.own_numbers):
            if form and first.serves_as == "permit" and first.work & second.work:
                reason = f"{second.name} is another permit for the same kind of work as {first.name}: check each apart."
                yield Span.of_file(second.name), reason
            continue
        said = [[(record.type, record.fields) for record in it.reading.records] for it in (first, second)]
        if said[0] != said[1] and (form or (first.own_numbers and second.own_numbers and first.work & second.work)):
            yield Span.of_file(second.name), f"{second.name} is a second copy of {first.name}, and differs."


def _different_tests(parts: Sequence[Part], shape: Shape) -> _Found:
    """Two files that give one moment's measurement differently cannot both be right."""
    seen: dict[object, dict[str, set[object]]] = {}
    for part in parts:
        for record in part.reading.records:
            if measured := _measured(record, shape):
                what, figures = measured
                by_file = seen.setdefault(what, {})
                if rival := next((it for it, its in by_file.items() if it != part.name and figures not in its), None):
                    called = shape.records[record.type].called
                    yield part.span_of(record), f"{rival} gives another figure for this same {called}."
                by_file.setdefault(part.name, set()).add(figures)


def _measured(record: Record, shape: Shape) -> tuple[object, object] | None:
    """What was measured and when, and its figures."""
    fields = shape.records[record.type].fields
    given = sorted((name, value) for name, value in record.fields.items() if value is not None)
    if not {"time", "number"} <= {fields[name].type for name, _ in given}:
        return None
    what = tuple(it for it in given if fields[it[0]].type not in ("number", "name"))
    return (record.type, what), tuple(it for it in given if fields[it[0]].type == "number")
