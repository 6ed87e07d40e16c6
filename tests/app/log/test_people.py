"""A person's correction of a reading, and their confirmation of a report."""

import json
from decimal import Decimal

import pytest

from prestart import Checker
from prestart.facts.errors import PrestartError
from prestart.facts.person import Person
from prestart.log.record import act_draft, confirm
from prestart.log.replaying.replay import reading_of
from prestart.log.verify import verify
from support.lockout import opened, put
from support.logs import DOORS, START, changed_scheme, listed, prestart

PERSON = {"person": Person("Zoë Marr"), "why": "Measured again"}


@pytest.fixture
def desk(tmp_path):
    door = {"label": "D1", "state": "clear", "width": 0.1, "inspected": START[:10]}
    with opened(tmp_path / "decisions.log", Checker(scheme=DOORS)) as desk:
        put(desk, ("doors.json", json.dumps({"doors": [door]}).encode()), start=START)
        yield desk


@pytest.fixture
def log(desk):
    return desk.log


def reading_with(log, **fields):
    reading = reading_of(log, log.entry(1))
    (door,) = reading.records
    return reading.model_copy(update={"records": (door.model_copy(update={"fields": door.fields | fields}),)})


def test_both_stand_beside_the_original(desk, log):
    original = log.entry(1)
    card = desk.correct(1, reading_with(log, width=Decimal(1)), **PERSON)
    correction, report = card.entry, card.report
    confirmation = confirm(log, correction.number, person=Person("Ian Petrie"))
    assert report.may_start and log.entry(1) == original
    assert correction.parts["document"] == original.parts["document"]
    assert confirmation.parts["report"] == correction.parts["report"] != original.parts["report"]
    assert [(it["kind"], it["about"], it["person"], it["outcome"]) for it in listed(log.path)] == [
        ("check", None, None, "held"),
        ("correction", 1, "Zoë Marr", "nothing-found"),
        ("confirmation", 2, "Ian Petrie", "nothing-found"),
    ]
    assert (
        "correction of entry 1 by Zoë Marr (typed): Measured again"
        in prestart("log", "show", 1, "--log", log.path).text
    )
    assert [it["number"] for it in listed(log.path, "--text", "ZOË measured")] == [2]
    assert [it["number"] for it in listed(log.path, "--kind", "confirmation")] == [3]
    assert "2 the same, byte for byte" in prestart("log", "replay", "--log", log.path).text
    assert verify(log.path).faults == []


def test_a_corrected_check_counts_once(desk, log):
    desk.correct(1, reading_with(log, width=Decimal(1)), **PERSON)
    confirm(log, 2, person=Person("Ian Petrie"))
    (stats,) = prestart("log", "stats", "--log", log.path, "--format", "json").lines
    assert [(rule["required"], rule["fired"]) for rule in stats["rules"]] == [(1, 0), (1, 0)]
    assert stats["weeks"] == [
        {"week": "2026-W38", "nothing-found": 1, "held": 0, "not-checked": 0, "corrected": 1, "confirmed": 1}
    ]


def test_a_report_that_has_been_replaced_cannot_be_acted_on(desk, log):
    desk.correct(1, reading_with(log, width=Decimal(1)), **PERSON)
    second = act_draft(log, log.entry(1), "correction", **PERSON)
    for act in (lambda: confirm(log, 1, person=Person("Ian Petrie")), lambda: log.append(second)):
        with pytest.raises(PrestartError, match="has since been corrected: see entry 2"):
            act()


def test_an_act_needs_a_name_a_reason_and_a_decision(desk, log):
    confirm(log, 1, person=Person("Ian Petrie"))
    for act, cause in [
        (lambda: confirm(log, 1, person=Person(" ")), "name"),
        (lambda: desk.correct(1, reading_with(log), person=Person("Ian Petrie"), why=""), "reason"),
        (lambda: confirm(log, 2, person=Person("Ian Petrie")), "no verdicts"),
        (lambda: confirm(log, 9, person=Person("Ian Petrie")), "no entry 9"),
    ]:
        with pytest.raises(PrestartError, match=cause):
            act()
    assert log.head()[0] == 2


@pytest.mark.parametrize("fields", [{"state": "Locked"}, {"width": "1"}, {"label": ()}, {"height": Decimal(2)}])
def test_a_value_that_clauses_would_misread_is_refused(desk, log, fields):
    with pytest.raises(PrestartError, match=f"the `{next(iter(fields))}` of a `door`"):
        desk.correct(1, reading_with(log, **fields), **PERSON)


def test_a_correction_is_never_read_again_for_another_scheme(desk, log, tmp_path):
    desk.correct(1, reading_with(log, width=Decimal(1)), **PERSON)

    def compared(states):
        scheme = changed_scheme(tmp_path, ("scheme.yaml", "[clear, locked]", states), of=DOORS)
        return prestart("log", "replay", 2, "--log", log.path, "--scheme", scheme)

    kept, refused = compared("[clear, locked, ajar]"), compared("[free, locked]")
    assert kept.status == 0 and "a person were kept" in kept.text
    assert refused.status == 1 and "cannot be compared" in refused.error and "`state`" in refused.error
