"""How a permit held its neighbours before it was read again, even if a new scheme cannot take its old reading."""

from collections.abc import Iterator
from contextlib import suppress

from prestart.checking.particulars import particulars_of
from prestart.engine.inputs.names import named_in
from prestart.facts.errors import PrestartError
from prestart.facts.reading import Doubt, Proposal, Reading
from prestart.log.entry import Entry
from prestart.log.replaying.replay import scheme_of_entry
from prestart.log.store import DecisionLog
from prestart.log.validate_reading import why_invalid
from prestart.rules.scheme import Scheme

_REASON = "It was read as suspended, or as having isolations in place, and that reading does not fit the new scheme."


def ways_of_holding(scheme: Scheme, reading: Reading) -> set[str]:
    permit = particulars_of(scheme, reading)
    ways = {"suspended": permit.is_suspended, "isolated": permit.has_isolations and permit.lists_isolations}
    return {way for way, holds in ways.items() if holds}


class OldHolds:
    def __init__(self, scheme: Scheme, log: DecisionLog, entry: Entry, reading: Reading) -> None:
        self._scheme = scheme
        self.still_fits = not why_invalid(reading, scheme.shape)
        self._versions = [(scheme, reading)]
        if not self.still_fits:
            fitting = tuple(it for it in reading.records if not why_invalid(Reading(records=(it,)), scheme.shape))
            self._versions = [(scheme, reading.model_copy(update={"records": fitting}))]
            # Its own scheme is not enough: an earlier release's has no `standing`, and may no longer load.
            with suppress(PrestartError):
                self._versions.append((scheme_of_entry(log, entry), reading))
        self.ways = {way for version in self._versions for way in ways_of_holding(*version)}
        # The doubt that stands for a still older reading.
        self.doubt = next((it for it in reading.doubts if it.reason == _REASON), None)

    def doubting(self, new: Reading) -> Reading:
        """The new reading with a doubt, which holds the neighbours at every place that the old one did."""
        shape, standing = self._scheme.shape, self._scheme.file.standing
        kinds = [(name, it) for name, it in shape.records.items() if it.fields[it.sole_field].names_a == "place"]
        places = dict.fromkeys(self._places())
        proposals = (Proposal.of(name, {it.sole_field: place}) for name, it in kinds[:1] for place in places)
        doubt = Doubt(quote="", reason=_REASON, proposals=tuple(proposals))
        # A closed permit is nowhere, so no proposed place would count.
        dropped = standing.status if standing and particulars_of(self._scheme, new).is_closed else None
        records = tuple(it for it in new.records if it.type != dropped)
        return new.model_copy(update={"records": records, "doubts": (*new.doubts, doubt)})

    def _places(self) -> Iterator[str]:
        """Where it worked, and its isolation points."""
        for proposal in self.doubt.proposals if self.doubt else ():
            yield from map(str, proposal.fields.values())
        for scheme, reading in self._versions:
            yield from particulars_of(scheme, reading).places
            isolation = scheme.file.standing and scheme.file.standing.isolation
            for point in (it for it in reading.records if it.type == isolation):
                names = named_in(scheme.shape.records[point.type].fields, point.fields)
                yield from (text for _, kind, text in names if kind == "tag")
