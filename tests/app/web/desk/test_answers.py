"""Answers carried over to a new reading of the same document."""

from decimal import Decimal

import pytest

from prestart.facts.errors import InputError
from prestart.facts.reading import Doubt, Proposal, Reading, Record, Settled, Span
from prestart.log.serialise import reading_from, reading_part
from prestart.web.desk.corrections.answers import carried_over, with_answer, without_answer
from support.web import quick_checker

LINE = Span(quote="Oxygen 20.9", start=0, end=11, line=1)
NOTE = Doubt(quote="See Bob", reason="This was not read.", span=Span(quote="See Bob", start=12, end=19, line=2))
BY = {"person": "A. Okafor", "known_by": "typed", "why": "Looked"}


def figure(value, line=LINE):
    return Record(type="gas_reading", fields={"value": Decimal(value)}, evidence=(line,))


def carried(kept, *records, doubts=()):
    return carried_over(kept, Reading(records=records, doubts=doubts), quick_checker().scheme.shape)


AS_READ = Reading(records=(figure("20.9"),), doubts=(NOTE,))
CORRECTED = with_answer(
    with_answer(AS_READ, Settled(answer="nothing", span=NOTE.span, doubts=(NOTE,), **BY)),
    Settled(answer="corrected", removed=(figure("20.9"),), added=(figure("18.0"),), **BY),
)


def test_answers_come_back_from_the_log_whole_and_can_be_taken_back_in_any_order():
    kept = reading_from(reading_part(CORRECTED))
    assert kept == CORRECTED
    for first in (0, 1):
        undone = without_answer(without_answer(kept, first), 0)
        assert undone == AS_READ.model_copy(update={"read_by": ("person",)})


def test_an_answer_that_is_no_longer_needed_goes_and_the_others_stand():
    reading = carried(CORRECTED, figure("20.9"))
    assert (reading.records, [each.answer for each in reading.settled]) == ((figure("18.0"),), ["corrected"])
    assert carried(CORRECTED, figure("18.0")) == Reading(records=(figure("18.0"),))


def test_a_correction_of_what_is_now_read_differently_is_a_doubt_however_often_it_is_read():
    once = carried(CORRECTED, figure("20.5"), doubts=(NOTE,))
    (doubt,) = once.doubts
    assert (doubt.span, doubt.proposals[0].fields, "A. Okafor" in doubt.reason) == (LINE, {"value": "18"}, True)
    assert carried(once, figure("20.6")).doubts == (doubt,)
    settled = with_answer(once, Settled(answer="nothing", span=LINE, doubts=(doubt,), **BY))
    assert carried(settled, figure("20.6")).doubts == ()


@pytest.mark.parametrize("now", [figure("20.5"), figure("20.9", NOTE.span)])
def test_a_record_that_was_taken_out_neither_returns_unseen_nor_takes_another_with_it(now):
    kept = with_answer(AS_READ, Settled(answer="corrected", removed=(figure("20.9"),), **BY))
    reading = carried(kept, now)
    assert (reading.records, ["took this out" in it.reason for it in reading.doubts]) == ((now,), [True])
    assert carried(kept) == Reading()


def test_a_proposal_that_was_accepted_does_not_stand_beside_a_new_reading_of_its_passage():
    accepted, now = figure("20.9", NOTE.span), figure("2.09", NOTE.span)
    answer = Settled(answer="right", span=NOTE.span, doubts=(NOTE,), added=(accepted,), **BY)
    kept = with_answer(Reading(doubts=(NOTE,)), answer)
    assert carried(kept, doubts=(NOTE,)) == kept
    assert carried(kept, accepted) == Reading(records=(accepted,))
    reproposed = NOTE.model_copy(update={"proposals": (Proposal.of(now.type, now.fields),)})
    for reading in (carried(kept, now), carried(kept, doubts=(reproposed,))):
        assert (accepted in reading.records, "accepted this" in reading.doubts[-1].reason) == (False, True)


def test_right_as_read_is_not_said_of_a_new_reading():
    doubt = Doubt(quote=LINE.quote, reason="It is faint.", span=LINE, record="gas_reading")
    answer = Settled(answer="right", span=LINE, doubts=(doubt,), **BY)
    kept = with_answer(Reading(records=(figure("20.9"),), doubts=(doubt,)), answer)
    assert [carried(kept, figure(it), doubts=(doubt,)).doubts for it in ("20.9", "20.5")] == [(), (doubt,)]


def test_reopening_takes_out_only_what_the_answer_put_in():
    agreed = Settled(answer="right", doubts=(NOTE,), added=(figure("20.9"), figure("20.8")), **BY)
    assert without_answer(with_answer(AS_READ, agreed), 0).records == AS_READ.records


def test_an_answer_is_not_reopened_while_a_later_one_could_bring_its_record_back():
    reading = CORRECTED
    for change in ({"removed": (figure("18.0"),)}, {"added": (figure("18.0"),)}):
        reading = with_answer(reading, Settled(answer="corrected", **change, **BY))
    with pytest.raises(InputError, match="take that correction back first"):
        without_answer(reading, 1)
