"""What a proof and a nearest miss say."""

import pytest

from prestart.engine.explanations.why import why, why_no_row, why_not
from prestart.eval.authoring.cases.load import load_cases
from prestart.facts.errors import SchemeError
from prestart.rules.load import load_scheme, scheme_folder
from support.audit import door, flammable, hot_work
from support.clauses import DOORS, doors_with
from support.deciding import check_reading, row_of


def ask(reading, control, wanted=None, scheme="worksafe"):
    report = check_reading(reading, scheme=scheme)
    row = row_of(report, control)
    return why_not(report, row, wanted) if wanted else why(report, row)


def said(answer, kind):
    return [step.says for step in answer.steps if step.kind == kind]


def test_a_pass_shows_its_sums_in_human_units_even_those_behind_an_absence():
    assert {
        "09:10 is 50 min before the start (10:00).",
        "50 min is not more than 60 min.",
        "0.5 is not more than 1.",
    } <= set(said(ask(hot_work(gas_readings=[flammable(0.5)]), "ATM-FLAM"), "comparison"))


def test_each_clause_and_scheme_entry_is_at_the_line_that_is_cited():
    steps = ask(hot_work(), "ATM-FLAM").to_json()["steps"]
    cited = [step["source"] for step in steps if step.get("source", {}).get("file", "").startswith("worksafe/")]
    lines = [
        (scheme_folder("worksafe").parent / each["file"]).read_text().splitlines()[each["line"] - 1] for each in cited
    ]
    assert all(each["text"].splitlines()[0] in line for each, line in zip(cited, lines, strict=True))
    assert {"fresh_minutes: 60", "at_most: {flammable: 1.0}"} <= set(map(str.strip, lines))


def test_an_absence_is_a_leaf():
    (leaf,) = [
        step
        for step in ask(hot_work(gas_readings=[]), "ATM-FLAM").steps
        if "no flammable reading" in step.says and step.kind == "absent"
    ]
    assert (leaf.premises, leaf.misses) == ([], [])


def test_an_outranked_finding_is_proved_with_what_outranked_it():
    answer = ask({"doors": [door(state="locked", inspected="2026-08-01")]}, "EXIT", scheme=DOORS)
    assert [section.title for section in answer.sections] == ["The verdict", "OVERDUE, outranked by BLOCKED"]
    assert "The scheme ranks BLOCKED above OVERDUE." in said(answer, "scheme")
    assert "1 Aug 2026 is 47 days before the day of the start (17 Sep 2026)." in said(answer, "comparison")
    assert answer.sentences[-1] == "It is also OVERDUE, which BLOCKED outranks: D1 was inspected 47 days ago."


def test_every_ground_is_proved_and_not_only_the_first():
    answer = ask(hot_work(gas_readings=[flammable(7), flammable(8)]), "ATM-FLAM")
    assert {"7 is more than 1.", "8 is more than 1."} <= set(said(answer, "comparison"))


def test_a_pass_accounts_for_the_failed_test_that_it_did_not_rely_on():
    answer = ask(hot_work(gas_readings=[flammable(9, "07:00:00"), flammable()]), "ATM-FLAM")
    assert answer.sections[-1].title == "Looked at, but not relied on"
    assert answer.sentences[3] == (
        "Not relied on: The gas test on line 8 is 180 min old at the start; the limit for ATM-FLAM is 60 min. "
        "The gas test on line 8 reads 9 %LEL, and its limits are in %LEL. "
        "The gas test on line 8 was followed by a retest."
    )
    assert "The package has a test: flammable 9 %LEL at 07:00." in said(answer, "package")
    assert len(ask(hot_work(), "ATM-FLAM").sections) == 1


def test_a_doubt_shows_what_it_set_aside():
    doubt = {"quote": "sniffed it", "reason": "Unclear.", "record": "gas_reading"}
    answer = ask(hot_work(gas_readings=[], doubts=[doubt]), "ATM-FLAM")
    assert answer.sections[-1].title == "Set aside until the doubt is settled"
    assert "The package has no flammable reading. That leaves aside what is in doubt." in said(answer, "absent")


def test_the_nearest_miss_is_the_record_that_came_closest():
    answer = ask(
        hot_work(gas_readings=[flammable(0, clock) for clock in ("06:00:00", "08:55:00", "07:00:00")]),
        "ATM-FLAM",
        "SATISFIED",
    )
    assert answer.sentences[-1].endswith("65 min is more than 60 min.")


def test_the_nearest_miss_is_about_the_document_that_was_meant():
    papers = [{"kind": "fire_watch", "reference": "FW-1", "valid_until": "2027-01-01"}]
    papers += [{"kind": "spark_screen", "reference": "SC-1", "valid_until": "2026-01-01"}]
    sentence = ask(hot_work(attachments=papers), "ATT-SCREEN", "SATISFIED").sentences[-1]
    assert "1 Jan 2026 is before the day of the start (17 Sep 2026)." in sentence
    assert "FW-1" not in sentence


def test_clauses_for_other_controls_are_no_candidates():
    answer = ask(hot_work(signoffs=[]), "AUTH-HW", "SATISFIED")
    files = {step.source.source.name for step in answer.steps if step.kind == "miss"}
    assert files == {"prelude.dl", "worksafe/signatures.dl"}


def test_why_not_an_outranked_verdict_names_the_rank():
    answer = ask({"doors": [door(state="locked", inspected="2026-08-01")]}, "EXIT", "OVERDUE", DOORS)
    assert answer.sentences[-1] == "The nearest miss: D1: A worse verdict outranks OVERDUE for EXIT."


def test_why_not_the_verdict_that_it_has():
    assert ask(hot_work(), "ATM-FLAM", "SATISFIED").sentences[0] == "It is."


def test_a_control_with_no_row_names_the_hazard_that_would_require_it():
    answer = why_no_row(check_reading(hot_work()), "ISO-PROC", None)
    assert answer.sentences[-1] == "The nearest miss: The package does not declare confined space."


def test_a_scheme_with_no_sayings_is_still_read_aloud():
    answer = ask({"doors": [door(inspected=None)]}, "WIDTH", scheme=DOORS)
    assert said(answer, "package") == ["The package has this door: label “D1”, state “clear”, width “0.9”."]
    assert said(answer, "scheme") == ["The scheme lists “least width” for control “WIDTH”, width “0.75”."]


def test_worksafe_has_words_for_every_step_of_its_examples():
    for example in load_cases(scheme_folder("worksafe"))[::4]:
        report = check_reading(example.reading, example.start)
        for row in (row for row in report.controls if row.verdict != "SATISFIED"):
            for step in (*why(report, row).steps, *why_not(report, row, "SATISFIED").steps):
                assert not step.says.startswith(("Nothing shows “", "It follows that “", "The scheme lists “"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('.says dor "A door."', "did you mean `door`?"),
        ('.says door "{lable} is a door."', "did you mean `label`?"),
        ('.says door "A door." "No {Label}."', "`door` has no field `Label`"),
        ('.says door "A door." .says door "A gate."', "already has a saying"),
        ('held("EXIT", "D1").', "only the prelude derives `held`"),
    ],
)
def test_a_bad_saying_is_refused(tmp_path, text, cause):
    with pytest.raises(SchemeError) as error:
        load_scheme(doors_with(tmp_path, {"more.dl": text}))
    assert cause in str(error.value)
