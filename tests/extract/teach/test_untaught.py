"""An untaught form is held, and its proposals give the provisional rows."""

from pathlib import Path

import pytest

from prestart import Checker
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.choices import choose
from prestart.facts.desk import DeskRecord
from prestart.facts.words import Words
from support.forms import FORM, START, filled

TESTS = filled(FORM[FORM.index("GAS TESTS") : FORM.index("AUTHORIZATION")])
WAYS = {
    "a figure with its time": "LEL ...... {} %, tested 01/14/2027 08:30\n",
    "a sentence": "Air test: O2 20.9%, LEL {}% at 08:30 by Tess Meter\n",
    "a question a row": "\n| Question | Response |\n| LEL (%) | {} |\n| Time of test | 08:30 |\n\n",
    "a grid": "\nGas   Limit    Top    Bottom\nLEL   < 10 %   0      {}\nTime           08:20  08:30\n\n",
}


@pytest.fixture(scope="module")
def checker():
    return Checker(scheme="osha", engine="compiled")


def provisional(checker, text):
    record = DeskRecord(id="copy", file=Path("copy.txt"), work_start=START)
    report = checker.check_bytes(record, text.encode()).report
    assert not report.may_start
    return {row.control: row.verdict for row in report.provisional}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_gas_test_is_proposed_however_it_is_set_out(checker, way):
    assert provisional(checker, filled().replace(TESTS, way.format(0)))["HW-LEL"] == "SATISFIED"
    assert provisional(checker, filled().replace(TESTS, way.format(14)))["HW-LEL"] != "SATISFIED"


@pytest.mark.parametrize(("answer", "is_met"), [("Yes, tested today", True), ("Yes, except this bay", False)])
def test_a_reply_with_a_reason_stands_unless_it_is_taken_back(checker, answer, is_met):
    rows = provisional(checker, filled().replace("in service: Yes", f"in service: {answer}"))
    assert (rows["HW-SPRINKLERS"] == "SATISFIED") == is_met


def test_an_empty_line_for_cancelling_cancels_nothing(checker):
    assert provisional(checker, filled() + "Permit cancelled by: ________\n")["IN-FORCE"] == "SATISFIED"


@pytest.mark.parametrize("is_merged", [True, False], ids=["an extension", "a site"])
def test_a_later_word_settles_one_that_the_base_calls_unclear(checker, is_merged):
    base, later = checker.lexicon.layers[0], Words.model_validate({"values": {"hazard": {"cold_work": ["diving"]}}})
    lexicon = Lexicon(checker.lexicon.shape, *([base.plus(later)] if is_merged else [base, later]))
    assert choose("hazard", "Diving", checker.lexicon).values != ["cold_work"]
    assert choose("hazard", "Diving", lexicon).values == ["cold_work"]


def test_the_name_of_an_empty_box_is_no_title(checker):
    text = filled().replace("HOT WORK PERMIT", "PERMIT TO WORK\nType of work\n[ ] Hot work   [X] Cold work")
    assert "HW-WATCH" not in provisional(checker, text.replace("Weld a bracket", "Bolt on a bracket"))
