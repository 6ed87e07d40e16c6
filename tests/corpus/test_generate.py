import configparser
import csv
import io
import json
from collections import Counter
from datetime import timedelta
from xml.etree import ElementTree

import pytest
import yaml

from prestart.corpus.generator import faults
from prestart.corpus.generator.generate import FORMATS, GoldMismatch, generate
from prestart.eval import oracle
from support.deciding import check_reading

MIX = {
    "clean": 10, "control_missing": 6, "two_missing": 3, "signoff_missing": 3, "reading_stale": 5, "cert_expired": 4,
    "window_closed": 3, "signoff_unscoped": 5, "isolation_open": 5, "isolation_conflict": 3, "hazard_undeclared": 5,
    "reading_out_of_limit": 4, "mixed_faults": 4,
}  # fmt: skip


@pytest.fixture(scope="module")
def many():
    return list(generate(1200, 7, oracle.verdicts))


def counted(packages, key):
    return Counter(package.gold[key] for package in packages)


def first_ini_value(text):
    parser = configparser.RawConfigParser()
    parser.read_string(text)
    return parser.items("permit")[0][1]


def failures(package):
    return {control: verdict for control, verdict in package.gold["verdicts"].items() if verdict != "SATISFIED"}


@pytest.mark.parametrize("seed", [1, 2, -3])
def test_sixty_packages_have_the_stated_mix(seed):
    packages = list(generate(60, seed, oracle.verdicts))
    assert counted(packages, "case") == MIX
    assert counted(packages, "format") == {"form": 15, "export": 15, "csv": 15, "prose": 15}


@pytest.mark.parametrize("count", [1, 7, 59, 61, 100, 180])
def test_the_mix_scales_to_the_nearest_package(count):
    cases = counted(generate(count, 1, oracle.verdicts), "case")
    assert cases.total() == count
    assert all(abs(cases[case] - share * count / 60) < 1 for case, share in MIX.items())


@pytest.mark.parametrize(
    ("case", "prefix", "verdict"),
    [
        ("control_missing", ("ATM", "ISO", "ATT"), "MISSING"),
        ("two_missing", ("ATM", "ISO", "ATT"), "MISSING"),
        ("signoff_missing", "AUTH", "MISSING"),
        ("reading_stale", "ATM", "EXPIRED"),
        ("cert_expired", "ATT", "EXPIRED"),
        ("window_closed", "WIN", "EXPIRED"),
        ("signoff_unscoped", "AUTH", "INCONSISTENT"),
        ("isolation_open", "ISO", "INCONSISTENT"),
        ("isolation_conflict", "ISO", "INCONSISTENT"),
        ("hazard_undeclared", "DEC", "INCONSISTENT"),
        ("reading_out_of_limit", "ATM", "INCONSISTENT"),
    ],
)
def test_each_case_fails_as_its_name_says(many, case, prefix, verdict):
    planted = [failures(package) for package in many if package.gold["case"] == case]
    assert {frozenset(failed.values()) for failed in planted} == {frozenset([verdict])}
    assert all(control.startswith(prefix) for failed in planted for control in failed)


def test_clean_packages_have_no_failure_and_double_cases_have_two(many):
    for package in many:
        case, failed = package.gold["case"], len(failures(package))
        assert (failed == 0) == (case == "clean")
        assert failed >= 2 or case not in ("two_missing", "mixed_faults")


def test_every_control_fails_somewhere_and_every_case_meets_every_layout(many):
    assert len({control for package in many for control in failures(package)}) == 28
    layouts = sum(map(len, FORMATS.values()))
    assert len({(package.gold["case"], package.gold["hand"]) for package in many}) == len(MIX) * layouts


def test_clean_packages_reach_the_edges_and_the_cured_failure(many):
    jobs = [package.job for package in many if package.gold["case"] == "clean"]
    hot = [(job, test) for job in jobs if job.hazards[0] == "hot_work" for test in job.tests]
    assert any(job.start - test.taken_at == timedelta(minutes=60) for job, test in hot)
    assert any(test.value == 1 for _, test in hot)
    assert any(test.value > 1 for _, test in hot)
    assert any(attachment.valid_until == job.start.date() for job in jobs for attachment in job.attachments)


def test_a_time_with_no_date_can_only_mean_the_day_of_the_start(many):
    for job in (package.job for package in many):
        times = [job.opens, job.closes, *(t.taken_at for t in job.tests), *(s.signed_at for s in job.signatures)]
        assert {time.date() for time in times if time} == {job.start.date()}


def test_the_engine_gives_the_key_from_the_gold_reading(many):
    for package in many[:120]:
        assert check_reading(package.gold["reading"], package.job.start).verdicts == package.gold["verdicts"]


def test_each_document_carries_its_facts(many):
    for package in many:
        job, text = package.job, package.text
        assert job.permit in text
        assert all(text.count(tag) == times for tag, times in Counter(point.tag for point in job.points).items())
        assert all(attachment.reference in text for attachment in job.attachments)
        assert all(signature.name in text for signature in job.signatures)
        assert all(str(test.value) in text.replace(",", ".") for test in job.tests)


@pytest.mark.parametrize(
    ("hand", "permit_of"),
    [
        ("json", lambda text: next(iter(json.loads(text)["permit"].values()))),
        ("yaml", lambda text: next(iter(yaml.safe_load(text)["permit"].values()))),
        ("xml", lambda text: ElementTree.fromstring(text)[0].text),
        ("ini", first_ini_value),
        ("blocks", lambda text: list(csv.reader(io.StringIO(text)))[2][0]),
        ("semicolons", lambda text: next(csv.reader(io.StringIO(text), delimiter=";"))[1]),
        ("long-table", lambda text: next(csv.DictReader(io.StringIO(text)))["Value"]),
    ],
)
def test_standard_parsers_read_the_exports(many, hand, permit_of):
    packages = [package for package in many if package.gold["hand"] == hand]
    assert {permit_of(package.text) == package.job.permit for package in packages} == {True}


def test_prose_is_plant_talk(many):
    prose = " ".join(package.text for package in many if package.gold["format"] == "prose")
    assert "spaded and the lock is on" in prose
    assert "still passing" in prose
    assert not any(mark in prose for mark in ("_", "{", "isolated", "confined space"))


def test_a_fault_that_misses_its_control_is_refused(monkeypatch):
    dud = faults.Case(3, lambda job, rng: {"WIN-VALID": "EXPIRED"})
    monkeypatch.setitem(faults.CASES, "window_closed", dud)
    with pytest.raises(GoldMismatch, match=r"window_closed.*WIN-VALID the planted fault promises EXPIRED.*SATISFIED"):
        list(generate(60, 1, oracle.verdicts))


def test_a_fault_that_breaks_more_than_it_promised_is_refused(monkeypatch):
    def careless(job, rng):
        job.signatures.clear()
        return faults.window_closed(job, rng)

    monkeypatch.setitem(faults.CASES, "window_closed", faults.Case(3, careless))
    with pytest.raises(GoldMismatch, match=r"AUTH-.. the planted facts give SATISFIED, but the oracle derives MISSING"):
        list(generate(60, 1, oracle.verdicts))


def test_a_row_that_only_the_oracle_has_is_refused():
    with pytest.raises(GoldMismatch, match="on EXTRA the planted facts give no row"):
        next(generate(60, 1, lambda *facts: oracle.verdicts(*facts) | {"EXTRA": "SATISFIED"}))
