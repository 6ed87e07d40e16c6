"""Bad input gets a message that names the cause, and never a pass or a traceback."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prestart import PrestartError
from support.permits import FORM, check

PACKAGES = Path(__file__).parents[2] / "corpus" / "sets" / "worksafe-forms" / "packages"
SAMPLES = [
    PACKAGES / f"OL-{number}" for number in ("01.txt", "07.txt", "19.txt", "25.json", "31.xml", "35.yaml", "43.csv")
]
LAUGHS = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        ("", ".txt", "empty"),
        (" \n\n", ".csv", "empty"),
        (",,,\n,,,\n", ".csv", "empty"),
        (b"\x00\x01\xfe\xff", ".txt", "binary"),
        (FORM.encode("utf-16-le"), ".txt", "name its encoding"),
        ('{"permit": {"number": "PK-1", "haz', ".json", "cut short"),
        ("<permit><number>PK-1</num", ".xml", "cut short"),
        ("permit: [a, b", ".yaml", "cut short"),
        ('Remarks,"never closed\nTag,State\n', ".csv", "quote on line 1 is not closed"),
        ("[" * 100 + "]" * 100, ".json", "nested more than 40"),
        ("<a>" * 100 + "</a>" * 100, ".xml", "nested more than 40"),
        (".".join(["ab"] * 20 + ["key"] * 30) + "=1\n", ".txt", "nested more than 40"),
        (LAUGHS, ".yaml", "more than 50,000 values"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', ".xml", "entities"),
        ("x" * 1_000_001, ".txt", "larger than the limit"),
        ("Remarks: " + "x " * 20_000, ".txt", "longer than the limit"),
        ('{"may_start": true, "controls": [], "reading": {}}', ".json", "is a report"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_file_that_cannot_be_read(content, suffix, cause):
    with pytest.raises(PrestartError, match=cause):
        check(content, suffix)


def test_a_blank_form_is_held():
    blank = "PERMIT TO WORK\nPermit number: ____\nValid from: ____\nValid to: ____\nHazards: ____\nSigned: ____\n"
    report = check(blank)
    assert not report.may_start
    assert {row.verdict for row in report.provisional} == {"MISSING"}


@pytest.mark.parametrize(
    ("content", "verdict"),
    [
        *((it, "MISSING") for it in ("{}", "[]")),
        ("null", "UNDETERMINED"),
        ('"text"', "UNDETERMINED"),
        ('{"colour": "blue"}', "UNDETERMINED"),
    ],
)
def test_json_that_is_no_permit_is_held(content, verdict):
    report = check(content, ".json")
    assert set(report.verdicts.values()) == {verdict}


def test_a_form_cut_off_inside_any_row_is_held():
    for end in range(FORM.index("ISOLATIONS"), FORM.rindex("09:20"), 7):
        assert not check(FORM[:end]).may_start, FORM[:end]


def test_another_encoding_is_read_when_the_site_names_it():
    assert check(FORM.replace("Ann", "Zoë").encode("cp1252"), site="encoding: cp1252").may_start


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_damaged_package_gives_a_report_or_a_clear_error(path, data):
    text = path.read_text(encoding="utf-8")
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        filler = data.draw(st.text(' \n\t|,;:="[]()<>_.-#?x09é²', max_size=6))
        text = text[:start] + filler + text[start + data.draw(st.integers(0, 60)) :]
    try:
        report = check(text, path.suffix)
    except PrestartError as error:
        assert "it " in str(error)
        return
    again = check(json.dumps(report.to_json()["reading"]), ".json")
    assert again.verdicts == report.verdicts
