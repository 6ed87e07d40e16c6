"""Scripted replies about a specification, merged with what code read."""

import re

import pytest

from support.models import concerned, held, marker_of, said
from support.scripted_server import Scripted
from support.specifications import specification

pytestmark = pytest.mark.usefixtures("without_litellm")
PLAIN = "Provide electric strikes at doors 101 and 102."
WORDY = "Provide weatherproof power supplies at doors 101 and 102."
LOOSE = "It falls to the electrician to run conduit at doors 101 and 102."
BOTH = ["101", "102"]


def statement(quote, aspect, party=None, subjects=BOTH, **more):
    return {"subjects": subjects, "aspect": aspect, "party": party, **more, "quotes": [quote]}


LOCK = statement(PLAIN, "lock", product="electric_strike")
POWER = statement(WORDY, "power")
ROUGH_IN = statement(LOOSE, "rough_in", "division_26")


@pytest.fixture
def check(server, tmp_path):
    def run(*statements, hardware=(PLAIN, WORDY, LOOSE), security="Provide readers at door 101.", **options):
        path = options.pop("path", tmp_path / "specification.txt")
        if not path.exists():
            articles = (f"2.{number} ITEMS\n\n{text}" for number, text in enumerate(hardware, 1))
            path.write_text(specification("\n\n".join(articles), security), encoding="utf-8")
        unclear, harmless = options.pop("unclear", []), options.pop("harmless", [])

        def reply(request):
            numbers = [marker_of(words, request) for words in harmless]
            return said({"statements": statements, "unclear": unclear, "harmless": numbers})

        server.replies = {"a": [reply]} | options.pop("replies", {})
        server.concerns = {"a": [concerned(*options.pop("concerns", []))]}
        return server.checker(*server.replies, scheme="scope-seam", cache=False, **options).check(path)

    return run


def in_doubt(*controls, doors=BOTH):
    return {f"{control}/{door}": "UNDETERMINED" for control in controls for door in doors}


def test_a_model_settles_what_code_could_not(check, server):
    report = check(LOCK, POWER, ROUGH_IN)
    assert report.may_start
    assert report.reading.read_by == ("statements", "openai/a")
    (quote,) = next(row for row in report.controls if row.name == "ROUGH-IN/101").evidence
    assert (quote.quote, quote.section) == (LOOSE, "08 71 00")
    asked = next(it for it in server.requests if not it.is_second_look).body["schema"]["properties"]
    assert set(asked) == {"statements", "unclear", "harmless"}
    assert {"source", "section"}.isdisjoint(asked["statements"]["items"]["properties"])


def test_no_model_is_asked_where_code_has_no_doubt(check, server):
    check(hardware=[PLAIN])
    assert server.requests == []


def test_a_statement_belongs_to_the_section_of_its_quote(check):
    def reply(request):
        both = [{**POWER, "quotes": [quote]} for quote in re.findall(rf"\[#\d+\] {WORDY}", request.text)]
        return said({"statements": [LOCK, *both, ROUGH_IN]})

    report = check(security=WORDY, replies={"a": [reply]})
    assert held(report) == {"POWER/101": "DUPLICATED", "POWER/102": "DUPLICATED"}


def test_a_model_cannot_give_the_section(check):
    report = check(LOCK, {**POWER, "source": "division_28"}, ROUGH_IN)
    assert held(report) == in_doubt("LOCK", "POWER", "ROUGH-IN")


@pytest.mark.parametrize(
    ("statements", "control"),
    [
        ((POWER, ROUGH_IN), "LOCK"),
        ((LOCK, ROUGH_IN), "POWER"),
        (({**LOCK, "product": "magnetic_lock"}, POWER, ROUGH_IN), "LOCK"),
        (({**LOCK, "party": "owner"}, POWER, ROUGH_IN), "LOCK"),
        ((LOCK, {**POWER, "subjects": ["101"]}, ROUGH_IN), "POWER"),
        ((LOCK, {**POWER, "subjects": []}, ROUGH_IN), "POWER"),
        ((LOCK, {**POWER, "subjects": [*BOTH, "103"]}, ROUGH_IN), "POWER"),
        ((LOCK, POWER, ROUGH_IN, statement("The Owner supplies every lock.", "lock", "owner")), "LOCK"),
    ],
)
def test_a_dropped_altered_or_invented_statement_holds_its_rows(check, statements, control):
    assert held(check(*statements)) == in_doubt(control)


@pytest.mark.parametrize("fault", [{"party": "the_mayor"}, {"product": "a_moat"}, {"work": "admire"}])
@pytest.mark.parametrize("harmless", [[], [WORDY]])
def test_a_statement_that_cannot_be_used_does_not_settle_its_sentence(check, fault, harmless):
    """The sentence gives the power a second time, so to drop it would clear a row."""
    hardware = [PLAIN, "Provide power supplies at doors 101 and 102.", LOOSE]
    read = (LOCK, statement(hardware[1], "power"), ROUGH_IN, statement(WORDY, "lock", **fault))
    report = check(*read, hardware=hardware, security=WORDY, harmless=harmless)
    assert held(report) == in_doubt("LOCK", "POWER")
    assert not any("reads it as ." in row.why for row in report.controls)


def test_a_sentence_that_the_second_look_raises_is_not_settled(check):
    sentence = "Provide power at doors 101 and 102 if funds allow."
    read = (LOCK, statement(sentence, "power"), ROUGH_IN)
    report = check(*read, hardware=[PLAIN, sentence, LOOSE], concerns=[sentence])
    assert held(report) == in_doubt("POWER")
    assert "openai/a reads it as the power at 101, 102" in report.controls[0].why


def test_a_concern_about_a_sentence_that_bears_on_no_row_holds_every_row(check):
    report = check(LOCK, POWER, ROUGH_IN, concerns=["SECTION 08 71 00"])
    assert held(report) == in_doubt("LOCK", "POWER", "ROUGH-IN")


def test_only_a_qualified_model_passes_a_sentence_as_harmless(check):
    idle = "Power supplies at doors 101 and 102 hum a merry tune."
    options = {"hardware": [PLAIN, WORDY, LOOSE, idle], "harmless": [idle]}
    unqualified = check(LOCK, POWER, ROUGH_IN, **options, unqualified="a")
    assert "run: prestart model qualify --model openai/a" in unqualified.controls[0].why
    assert not unqualified.may_start
    assert not check(LOCK, POWER, ROUGH_IN, hardware=options["hardware"]).may_start
    report = check(LOCK, POWER, ROUGH_IN, **options)
    assert report.may_start
    assert idle in [remark.quote for remark in report.reading.remarks]


def test_a_sentence_left_in_doubt_holds_what_a_model_read_in_its_article(check):
    hardware = [PLAIN, f"{WORDY} The lock at door 101 was scrubbed.", LOOSE]
    assert held(check(LOCK, POWER, ROUGH_IN, hardware=hardware)) == in_doubt("POWER") | in_doubt("LOCK", doors=["101"])


def test_what_a_model_finds_unclear_is_held(check):
    assert held(check(LOCK, POWER, ROUGH_IN, unclear=[PLAIN])) == in_doubt("LOCK")


def test_two_models_must_agree(check):
    other = {"b": [said({"statements": [LOCK, POWER, {**ROUGH_IN, "party": "owner"}]})]}
    assert held(check(LOCK, POWER, ROUGH_IN, replies=other)) == in_doubt("ROUGH-IN")


def test_an_adviser_settles_nothing(check):
    assert held(check(LOCK, POWER, ROUGH_IN, advisory="a")) == in_doubt("POWER", "ROUGH-IN")


def test_a_reply_that_is_cut_off_is_no_gap(check):
    report = check(hardware=[PLAIN, WORDY], replies={"a": [Scripted('{"statements": [', finish="length")]})
    assert held(report) == in_doubt("LOCK", "POWER", "ROUGH-IN")


def test_of_a_long_specification_only_what_bears_is_sent(check, server):
    padding = "Hinges shall have five knuckles and ball bearings.\n\n" * 1000
    assert check(LOCK, POWER, ROUGH_IN, hardware=[PLAIN, padding, WORDY, LOOSE]).may_start
    sent = server.requests[0].body["messages"][1]["content"]
    assert "Hinges" not in sent
    assert all(words in sent for words in ("SECTION 08 71 00", PLAIN, WORDY))


def test_data_that_holds_a_specification_keeps_its_doubts(server, tmp_path):
    path = tmp_path / "export.yaml"
    path.write_text(f"status: all withdrawn\ntext: |\n  SECTION 08 71 00 - DOOR HARDWARE\n  2.1 {PLAIN}\n")
    server.replies["a"] = [said({})]
    report = server.checker(scheme="scope-seam", unqualified="a").check(path)
    assert any("all withdrawn" in doubt.quote for doubt in report.doubts)


@pytest.mark.parametrize(("harmless", "rows"), [([], in_doubt("LOCK", "POWER", "ROUGH-IN")), (["(PHASE ONE)"], {})])
def test_the_tail_of_a_heading_holds_what_a_model_read_until_it_is_passed(check, tmp_path, harmless, rows):
    path = tmp_path / "headed.txt"
    text = specification(f"{PLAIN}\n\n{WORDY}\n\n{LOOSE}", "Provide readers at door 101.")
    path.write_text(text.replace("08 71 00", "08 71 00 - HARDWARE (PHASE ONE)"), encoding="utf-8")
    assert held(check(LOCK, POWER, ROUGH_IN, path=path, harmless=harmless)) == rows
