import shutil

import pytest

from prestart.facts.errors import SchemeError
from prestart.rules.load import load_scheme, scheme_folder
from support.authoring import ROUTES, edited
from support.clauses import DOORS, doors_with
from support.deciding import check_reading

CLAUSES = (DOORS / "doors.dl").read_text()
SCHEME = (DOORS / "scheme.yaml").read_text()
BLOCK_ALL = 'finding("EXIT", Door, blocked, "No.") :- door(label: Door).'


def test_an_unknown_scheme_gets_a_suggestion():
    with pytest.raises(SchemeError, match="did you mean `worksafe`"):
        load_scheme("worksaef")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"scheme.yaml": ""}, "must be one YAML mapping"),
        ({"doors.dl": "\0"}, "doors.dl: it is binary"),
        ({"doors.dl": ""}, "derives `required`, so it would check nothing"),
        ({"words.yaml": "records: {dor: {sections: [doors]}}"}, "did you mean `door`"),
    ],
)
def test_a_broken_folder_names_its_cause(tmp_path, files, cause):
    with pytest.raises(SchemeError, match=cause):
        load_scheme(doors_with(tmp_path, files))


@pytest.mark.parametrize(
    ("files", "same"),
    [
        ({"doors.dl": "\ufeff" + CLAUSES.replace("\n", "\r\n")}, True),
        ({"words.yaml": "records: {door: {sections: [exits]}}"}, True),
        ({"._doors.dl": "\0", "notes.txt": "anything"}, True),
        ({"doors.dl": CLAUSES.replace("30 days", "31 days")}, False),
        ({"scheme.yaml": SCHEME.replace("0.75", "0.7")}, False),
        ({"more.dl": BLOCK_ALL}, False),
        ({"MORE.DL": BLOCK_ALL}, False),
    ],
)
def test_the_digest_follows_the_rules_and_nothing_else(tmp_path, files, same):
    assert (load_scheme(doors_with(tmp_path, files)).digest == load_scheme(DOORS).digest) == same


def test_a_users_folder_is_read_afresh(tmp_path):
    folder = doors_with(tmp_path, {})
    before = load_scheme(folder).digest
    (folder / "more.dl").write_text(BLOCK_ALL)
    assert load_scheme(folder).digest != before


def test_changing_a_number_or_adding_a_control_needs_no_clause(tmp_path):
    folder = shutil.copytree(scheme_folder("worksafe"), tmp_path / "mine")
    text = (folder / "scheme.yaml").read_text().replace("fresh_minutes: 60", "fresh_minutes: 20")
    text = text.replace("hot_work: [ATM-FLAM,", "hot_work: [ISO-FUEL, ATM-FLAM,")
    (folder / "scheme.yaml").write_text(text + "  ISO-FUEL: {rule: R-1, text: Fuel is off., isolates: process_line}\n")
    test = {"analyte": "flammable", "value": 0, "unit": "pctLEL", "taken_at": "2026-09-17T09:30:00Z"}
    verdicts = check_reading({"declared_hazards": ["hot_work"], "gas_readings": [test]}, scheme=folder).verdicts
    assert list(verdicts.items())[2:4] == [("ISO-FUEL", "MISSING"), ("ATM-FLAM", "EXPIRED")]


def test_a_control_that_two_hazards_require_has_one_row_under_the_first(tmp_path):
    folder = shutil.copytree(scheme_folder("worksafe"), tmp_path / "mine")
    text = (folder / "scheme.yaml").read_text().replace("excavation: [", "excavation: [ATM-FLAM, ")
    (folder / "scheme.yaml").write_text(text)
    report = check_reading({"declared_hazards": ["excavation", "hot_work"]}, scheme=folder)
    assert [row.hazard for row in report.controls if row.control == "ATM-FLAM"] == ["hot_work"]


@pytest.mark.parametrize(
    "values", ["[clear, [locked]]", "[{clear: a, locked: b}]", "{values: [[clear]]}", "[clear, ~]"]
)
def test_a_vocabulary_that_lists_anything_but_words_is_refused(tmp_path, values):
    with pytest.raises(SchemeError, match="list each value as one word"):
        load_scheme(edited(tmp_path, ROUTES, ("scheme.yaml", "[clear, locked]", values)))
