"""Each kind of layout is drafted so that, approved unread, it releases another clean copy and holds a faulty one."""

import io
import re
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

import docx
import pytest
import yaml

from prestart import Checker
from prestart.facts.desk import DeskRecord
from prestart.teaching.teach import teach as teach_form
from support.forms import ENTRY, FORM, START, Taught, blank, filled, in_kind, shown
from support.logs import prestart

osha = cache(lambda: Checker(scheme="osha", engine="compiled"))

TESTS = FORM[FORM.index("| Time") : FORM.index("AUTHORIZATION")]
PRECAUTIONS = FORM[FORM.index("Fire extinguisher") : FORM.index("GAS TESTS")]
SIGNING = "Authorized by: «Sue Signer»\nTime signed: «08:40»\n"
INITIALS = """| «SS» | Fire extinguisher at the job | «SS» | Sprinklers in service |
| «SS» | Area inspected | «SS» | Floors swept |
Object has held flammables: «No»
"""
GRID = """| Test | Acceptable | 1st | 2nd |
| Time | | «08:10» | «08:30» |
| Oxygen % | 19.5 - 23.5 | «20.9» | «20.8» |
| LEL % | < 5 | «0» | «0» |
| Tester | | «TM» | «TM» |
"""


@pytest.fixture(scope="module")
def teach(tmp_path_factory):
    """Each form once. Unlike `Taught`, it runs no command, and so tries the profile on none of its files."""

    @cache
    def taught(form):
        folder = tmp_path_factory.mktemp("layout")
        (folder / "blank.txt").write_text(blank(form), encoding="utf-8")
        (folder / "copy.txt").write_text(filled(form), encoding="utf-8")
        drafted, _ = teach_form(folder / "ex", [folder / "blank.txt"], [folder / "copy.txt"], osha(), None)
        return replace(drafted.profile, approved_by="Ann Sample")

    return taught


def check(profile, text):
    checker = copy(osha())
    checker.forms = [profile]
    return checker.check_bytes(DeskRecord(id="copy", file=Path("copy.txt"), work_start=START), text.encode()).report


def with_line(line):
    return FORM.replace("Welder:", f"{line}\nWelder:")


# By name: the form, a change to a copy that makes it faulty, and part of why that is held.
LAYOUTS = {
    "dots that lead to each entry": (re.sub(r": «", " .......... «", FORM), ("Wanda Watch", "Wes Welder", "HW-WATCH")),
    "captions beneath a signature": (
        FORM.replace(SIGNING, "| «Sue Signer» | «08:40» |\n| Authorizer signature | Time |\n"),
        ("Sue Signer", "", "HW-SIGNED"),
    ),
    "initials before each precaution": (
        FORM.replace(PRECAUTIONS, INITIALS),
        ("| SS | Floors", "| | Floors", "“Floors swept” is required"),
    ),
    "a row of limits under the header": (
        FORM.replace("Tester |\n", "Tester |\n| Limit | 19.5-23.5 | <5 | |\n"),
        ("20.8 | 0", "20.8 | 7", "GAS-PERMIT"),
    ),
    "limits in the headings": (FORM.replace("LEL %", "LEL; below 5%"), ("20.8 | 0", "20.8 | 7", "GAS-PERMIT")),
    "a column for each round of tests": (FORM.replace(TESTS, GRID), ("| 0 | 0 |", "| 0 | 7 |", "GAS-PERMIT")),
    "a figure with its time beside it": (
        FORM.replace(TESTS, "Oxygen: «20.8 %, tested 01/14/2027 08:30»\nLEL: «0 %, tested 01/14/2027 08:30»\n"),
        ("0 %, tested 01/14/2027 08:30\nAUTH", "0 %, not tested 01/14/2027 08:30\nAUTH", "not tested"),
    ),
    "a printed least figure": (
        FORM.replace("PRECAUTIONS", "The fire watch stays at least 60 minutes after work.\nPRECAUTIONS"),
        ("after work: 60", "after work: 45", "at least 60"),
    ),
    "a printed age for a date": (
        FORM.replace("GAS TESTS\n", "GAS TESTS\nCalibrated (30 days max): «01/10/2027»\n"),
        ("01/10/2027", "11/10/2026", "30 are allowed"),
    ),
    "a limit that its own figure breaks": (
        FORM.replace("Oxygen %", "Oxygen; above 20%"),
        ("20.8 | 0", "20 | 0", "GAS-PERMIT"),
    ),
    "the number in the title of each page": (
        FORM.replace("Permit number: «HW-301»\n", "")
        .replace("GAS TESTS", "HOT WORK PERMIT\nGAS TESTS")
        .replace("HOT WORK PERMIT", "HOT WORK PERMIT No. «HW-301»"),
        ("HW-301\nGAS", "HW-777\nGAS", "must be the same"),
    ),
    "a label that only begins like a place's": (
        with_line("Unit status: «Shut down»"),
        ("Shut down", "Running", "Running"),
    ),
    "a label that only begins like a number's": (
        with_line("Line pressure: «0»"),
        ("pressure: 0", "pressure: 5", "at most 0"),
    ),
    "a firm's name": (FORM, ("Example Fabrication", "Ammonia release", "“release” may make it a note")),
    "a place": (FORM, ("CV-12", "CV-12, right over the full solvent dip pit", "`max_words`")),
    "a clause after the job": (FORM, ("bracket", "bracket - DO NOT START", "DO NOT START")),
    "a report after the place": (FORM, ("CV-12", "CV-12 (belt still live)", "belt still live")),
    "dots that lead to a choice of replies": (
        FORM.replace("in service: ", "in service ........ (Yes/No/NA): "),
        ("NA): Yes", "NA): No", "HW-SPRINKLERS"),
    ),
    "a figure of thousands of digits": (FORM, ("20.8", "9" * 5000, "not one figure")),
    "a signature apart from its name": (
        FORM.replace("Comments", "Welder signature: «Wes Welder»\nComments"),
        ("signature: Wes Welder", "signature: Otto Other", "not the signature of Wes Welder"),
    ),
    "a signature with its date": (
        FORM.replace("«08:40»", "«01/14/2027 08:40»"),
        ("01/14/2027 08:40", "01/13/2027 08:40", "0 are allowed"),
    ),
}


@pytest.mark.parametrize(("form", "fault"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_drafted_layout_releases_a_clean_copy_and_holds_a_faulty_one(teach, form, fault):
    profile, clean = teach(form), filled(form)
    another = clean.replace("Wanda Watch", "Walt Lookout").replace("Weld a bracket", "Braze a guard")
    report = check(profile, another.replace("HW-301", "HW-302").replace("01/10/2027", "12/20/2026"))
    assert report.may_start, shown(report)
    assert not check(profile, blank(form)).may_start
    assert fault[0] in clean
    held = check(profile, clean.replace(*fault[:2]))
    failing = [control for control, verdict in held.verdicts.items() if verdict not in ("SATISFIED", "UNDETERMINED")]
    assert not held.may_start and fault[2] in f"{failing} {shown(held)}"


def test_an_entry_that_passes_by_its_added_words_is_not_also_accepted_whole(teach):
    slot = teach(LAYOUTS["a figure with its time beside it"][0]).slots["oxygen"]
    assert (slot.words, slot.accepts) == (("tested",), ())


def test_boxes_that_say_how_things_stand_keep_the_examples_ticks(teach):
    form = FORM.replace("Welder:", "Energy state: [«X»] Dead [« »] Live\nWelder:")
    profile = teach(form)
    assert check(profile, filled(form)).may_start
    assert "“Live”" in shown(check(profile, filled(form).replace("[X] Dead [ ]", "[ ] Dead [X]")))


@pytest.mark.parametrize(
    ("printed", "limits"),
    [
        ("Do not start at or above 10% LEL.", ["flammable most 10 edge_fails"]),
        ("Evacuate if LEL is 10% or higher.", ["flammable most 10 edge_fails"]),
        ("LEL ≥ 10 %: evacuate.", ["flammable most 10 edge_fails"]),
        ("Stop if LEL exceeds 5%.", ["flammable most 5"]),
        ("LEL must be 5% or less.", ["flammable most 5"]),
        ("No work if oxygen is 19.5% or less.", ["oxygen least 19.5 edge_fails"]),
        ("Stop if oxygen falls below 20% or LEL reaches 5%.", ["oxygen least 20", "flammable most 5 edge_fails"]),
        ("Limits: LEL 0 %, O2 20-23 %.", ["flammable most 0", "oxygen least 20", "oxygen most 23"]),
        ("The air must be tested first, and be found with LEL under\n5% throughout.", ["flammable most 5 edge_fails"]),
    ],
)
def test_a_printed_limit_is_drafted_with_its_side_and_its_edge(teach, printed, limits):
    profile = teach(FORM.replace("GAS TESTS\n", f"GAS TESTS\n{printed}\n"))
    said = [saying.fields for saying in profile.file.says if saying.means == "own_limit"]
    assert [" ".join(value for name, value in it.items() if name != "unit") for it in said] == limits


GEAR = {
    "a column to mark": "| PPE | Mark X |\n| Goggles | «X» |\n| Gloves | «X» |\n| Apron | «» |\nSIGN HERE\n",
    "rows to mark with no header": "PPE\n| Goggles | «X» |\n| Gloves | «X» |\n| Apron | «» |\n",
    "a list under any heading": "WEAR\n[«X»] Goggles\n[«X»] Gloves\n[« »] Apron\n",
}


@pytest.mark.parametrize("gear", GEAR.values(), ids=GEAR)
def test_gear_may_be_chosen_freely(teach, gear):
    form = FORM.replace("AUTHORIZATION", f"{gear}AUTHORIZATION")
    other = re.sub(r"«X»(.*)«( ?)»", r"«\2»\1«X»", gear, flags=re.DOTALL)
    report = check(teach(form), filled(form.replace(gear, other)))
    assert report.may_start, shown(report)


def test_a_precaution_is_no_option_for_standing_beside_a_no(teach):
    form = FORM.replace("PRECAUTIONS", "SITE CHECKS").replace("Floors swept", "Transfers stopped")
    assert "“no”" in shown(check(teach(form), filled(form).replace("stopped: Yes", "stopped: No")))


def test_a_precaution_that_did_not_apply_to_the_example_may_be_taken(teach):
    form = FORM.replace("swept: «Yes»", "swept: «N/A»")
    profile = teach(form)
    assert [check(profile, filled(form).replace("N/A", it)).may_start for it in ("Yes", "No")] == [True, False]


def test_rows_that_the_form_names_are_needed(teach):
    rows = "".join(f"| «{it}» | «08:30» | «20.9» | «0» | «Tess Meter» |\n" for it in ("Top", "Bottom"))
    form = FORM.replace(TESTS, f"Test at the top and the bottom.\n| Level | Time | Oxygen % | LEL % | Tester |\n{rows}")
    profile = teach(form)
    assert check(profile, filled(form)).may_start
    assert "needs a row for “Bottom”" in shown(check(profile, filled(form).replace("| Bottom", "| Top")))


def test_a_printed_limit_that_an_example_breaks_is_pointed_out(tmp_path):
    taught = Taught(tmp_path, FORM.replace("Oxygen %", "Oxygen; above 21%"))
    assert "printed limit of 21" in taught.teaching.text


@pytest.mark.parametrize("form", [form for form, _ in LAYOUTS.values()], ids=LAYOUTS)
def test_every_entry_has_a_slot_of_its_own(teach, form):
    page = teach(form).file.page
    # The two rows of a table that grows are one line.
    folded = 4 * (TESTS.splitlines()[-1] in form)
    assert page.count("{") == len(ENTRY.findall(form)) - folded


def test_a_grid_of_options_goes_on_in_rows_that_no_example_marks(teach):
    grid = "PPE\n| Helmet | «X» | Gloves | «» |\n| Goggles | «» | Apron | «» |\n| Boots | «X» | Mask | «» |\n"
    form = FORM.replace("AUTHORIZATION", f"{grid}AUTHORIZATION")
    report = check(teach(form), filled(form.replace("Apron | «»", "Apron | «X»")))
    assert report.may_start, shown(report)


def test_with_no_blank_a_header_of_gases_and_units_heads_a_table(tmp_path):
    log = tmp_path / "log.txt"
    log.write_text(
        "AIR LOG\nDate: 01/12/2027\n| Time | O2 % | LEL % | H2S ppm | Tested by |\n"
        + "| 7:35 | 20.9 | 0 | 0 | Ann Lee |\n" * 2
    )
    prestart("form", "teach", tmp_path / "log", "--scheme", "osha", "--example", log)
    assert (tmp_path / "log" / "form.yaml").read_text(encoding="utf-8").count("means: gas_reading.value") == 3


def drafted_from_its_blank(folder, form, empty_rows=0):
    document = docx.Document(io.BytesIO(in_kind("docx", blank(form))))
    for _ in range(empty_rows):
        document.tables[0].add_row()
    document.save(folder / "blank.docx")
    prestart("form", "teach", folder / "ex", "--scheme", "osha", "--blank", folder / "blank.docx")
    return yaml.safe_load((folder / "ex" / "form.yaml").read_text(encoding="utf-8"))["slots"]


def test_with_no_example_empty_rows_make_a_table_whose_figures_are_required(tmp_path):
    form = FORM.replace(TESTS, "| Time | O2 % | % LEL | CO ppm | H2S ppm | Tested by |\n")
    slots = drafted_from_its_blank(tmp_path, form, empty_rows=2)
    assert [it.get("required") for it in slots.values() if it.get("means") == "gas_reading.value"] == [True] * 4


def test_with_no_example_the_time_beside_a_signature_is_not_its_signer(tmp_path):
    table = "| Role | Name | Signature | Time |\n| Permit authorizer | «» | «» | «» |\n| Welder | «» | «» | «» |\n"
    signature = drafted_from_its_blank(tmp_path, FORM.replace(SIGNING, table))["welder_signature"]
    assert (signature["signer"], signature["with"]["signed_at"]) == ("$welder_name", "$welder_time")
