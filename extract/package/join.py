"""The readings of a package's files, as one. Whatever they disagree on is a doubt."""

from collections.abc import Iterator, Sequence

from prestart.extract.package.disagreements import disagreements
from prestart.extract.package.parts import Part, matching
from prestart.facts.models import Usage
from prestart.facts.reading import Alone, AssumedOrder, Doubt, FileRead, Reading, Record, Span
from prestart.facts.shape import Shape


def join_readings(parts: Sequence[Part], shape: Shape) -> Reading:
    """The package is the permit's, so its file comes first and the others are compared with it."""
    if not parts:
        return Reading()
    lead = max(parts, key=lambda part: _rank_as_permit(part, parts))
    parts = [lead, *(part for part in parts if part is not lead)]
    merger = _Merger(parts, shape)
    readings = [part.reading for part in parts]
    zones = sorted(filter(None, (it.zone for it in readings)), key=lambda zone: zone.source != "start")
    return Reading(
        records=tuple(merger.records),
        doubts=tuple(merger.doubts),
        remarks=tuple(span for it in readings for span in it.remarks),
        descriptions=tuple(each for it in readings for each in it.descriptions),
        form=lead.reading.form,
        files=tuple(FileRead(name=part.name, form=part.reading.form) for part in parts),
        papers=tuple(paper for it in readings for paper in it.papers),
        each_alone=tuple(_each_alone(parts, shape)),
        zone=next(iter(zones), None),
        date_order=_order_assumed([it.date_order for it in readings if it.date_order]),
        read_by=tuple(dict.fromkeys(reader for it in readings for reader in it.read_by)),
        models=tuple({(model.name, model.pictures): model for it in readings for model in it.models}.values()),
        usage=Usage.total(usages) if (usages := [it.usage for it in readings if it.usage]) else None,
        replies=tuple(reply for it in readings for reply in it.replies),
        is_restated=all(it.is_restated for it in readings),
    )


def _rank_as_permit(part: Part, parts: Sequence[Part]) -> tuple[int, ...]:
    is_named = any(other.names(part) and not part.names(other) for other in parts if other.serves_as == "permit")
    kinds = {record.type for record in part.reading.records}
    is_a_permit = part.serves_as == "permit" and bool(kinds)
    decides = part.serves_as != "information"
    return is_a_permit, decides, part.declares_work, not is_named, bool(part.own_numbers), len(kinds)


class _Merger:
    """Merges the records and doubts of every file into those of the first."""

    def __init__(self, parts: Sequence[Part], shape: Shape) -> None:
        self._shape, self._lead = shape, parts[0]
        self.records = [] if self._lead.serves_as == "information" else [*self._lead.reading.records]
        self.doubts = [_placed(doubt, self._lead.name) for doubt in self._lead.reading.doubts]
        self._links = [number for part in parts for number in part.links]
        self.doubts += disagreements(parts, shape)
        for part in parts[1:]:
            self._add(part)

    def _add(self, part: Part) -> None:
        ours, types = self._lead.own_numbers, self._shape.records
        is_same = bool(matching(part.own_numbers, ours)) if part.own_numbers else part.serves_as == "permit"
        for doubt in part.reading.doubts:
            # Accepted, another paper's window would take the place of the permit's.
            kept = (
                it for it in doubt.proposals if is_same or not (it.record in types and types[it.record].is_per_permit)
            )
            self.doubts.append(_placed(doubt.model_copy(update={"proposals": tuple(kept)}), part.name))
        if part.serves_as == "information":
            return
        own = [it for it in part.reading.records if types[it.type].is_per_permit]
        back = [record for number, record in part.links.items() if matching([number], ours)]
        self.records += [it for it in part.reading.records if it not in own and it not in back]
        if part.serves_as == "evidence" and is_same and part.declares_work:
            # A certificate that bears the permit's number still has a window and a status of its own.
            is_apart = any(not types[it.type].is_own_number for it in own)
        else:
            # A log that bears a certificate's number is not that certificate.
            is_apart = not is_same and not (part.is_only_a_log and matching(part.own_numbers, self._links))
        for record in self._gather(own, part) if is_apart else own:
            rivals = [it for it in self.records if it.type == record.type]
            if types[record.type].is_own_number or any(it.fields == record.fields for it in rivals):
                continue
            if part.continues(self._lead) and not (rivals and types[record.type].shape == "one"):
                self.records.append(record)
            else:
                reason = f"This {types[record.type].called} is not that of {self._lead.name}, and was not checked."
                span = part.span_of(record)
                self.doubts.append(Doubt(quote=span.quote, reason=reason, span=span))

    def _gather(self, own: list[Record], part: Part) -> list[Record]:
        """A paper with a number of its own keeps its window and its status, in the scheme's record for such papers."""
        name = next((name for name, it in self._shape.records.items() if it.gathers), None)
        if not name or not part.own_numbers:
            return own
        firsts = {record.type: record for record in reversed(own)}
        fields, used = {}, []
        for field, source in self._shape.records[name].gathers.items():
            record_type, _, there = source.partition(".")
            if (record := firsts.get(record_type)) and (value := record.fields.get(there)) is not None:
                # Spelt as the permit spells it, so that clauses see the two as one.
                spellings = (
                    matching(self._links, [str(value)]) if self._shape.records[record_type].is_own_number else []
                )
                fields[field] = next(iter(spellings), value)
                used.append(record)
        evidence = dict.fromkeys(span for record in used for span in record.evidence)
        self.records.append(Record(type=name, fields=fields, evidence=tuple(evidence)))
        return [record for record in own if record not in used]


def _each_alone(parts: Sequence[Part], shape: Shape) -> Iterator[Alone]:
    """Each permit or certificate, with what may count for it: any supporting paper, but never another permit."""
    lead, *rest = (part for part in parts if part is parts[0] or part.serves_as != "information")
    links = [number for part in parts for number in part.links]
    sheets = [part for part in rest if part.continues(lead)]
    others = [part for part in rest if part not in sheets and _stands_apart(part, lead, links)]
    supporting = [part for part in rest if part not in sheets and part not in others]
    certificates = [part for part in others if part.serves_as == "evidence"]
    groups = [([lead, *sheets], [*supporting, *certificates]), *(([part], supporting) for part in others)]
    for own, lenders in groups if any(part.reading.records for part in (*others, *supporting)) else ():
        # A log that bears another paper's number serves only that one.
        apart = [number for part in others if part is not own[0] for number in part.own_numbers]
        theirs = [part for part in lenders if not (part.is_only_a_log and matching(part.own_numbers, apart))]
        lent = (it for part in theirs for it in part.reading.records if shape.records[it.type].can_be_lent)
        yield Alone(file=own[0].name, own=tuple(it for part in own for it in part.reading.records), lent=tuple(lent))


def _stands_apart(part: Part, lead: Part, links: list[str]) -> bool:
    if part.is_only_a_log:
        return False
    if matching(part.own_numbers, lead.own_numbers):
        return part.serves_as == "permit" and part.declares_work
    return bool(matching(part.own_numbers, links)) or (part.serves_as == "permit" and part.has_a_heading)


def _placed(doubt: Doubt, file: str) -> Doubt:
    """A doubt that points at no words must still say which file it is about."""
    return doubt if doubt.span else doubt.model_copy(update={"span": Span.of_file(file, doubt.quote)})


def _order_assumed(orders: Sequence[AssumedOrder]) -> AssumedOrder | None:
    otherwise = {day: other for each in orders for day, other in each.otherwise.items()}
    return orders[0].model_copy(update={"otherwise": otherwise}) if orders else None
