"""Insert, change or delete any token of a released document, and it is held with the change shown."""

import re
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prestart.extract.claims import Claimed, doubt_the_rest
from prestart.extract.document import Document
from prestart.facts.reading import Doubt, Reading
from support.forms import FILES, FORM, TEXTS, Taught, filled, in_kind, shown

TOKEN = re.compile(r"[^\W_]+(?:[./:-][^\W_]+)*|%")
# No slot but a description accepts any of these.
ALIEN = st.sampled_from(["quorn", "fribbling badly", "⚠", "?", "quorn: 40 mSv", "(quorn)"])
OWN = st.sampled_from(sorted(set(TOKEN.findall(filled()))))
EDITS = st.tuples(st.integers(0, 10_000), st.sampled_from(["before", "after", "line", "change", "delete"]), ALIEN | OWN)


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    @cache
    def of_kind(kind):
        # No copy here is a scan, so a PDF's blank need not be rendered for one.
        with patch("prestart.teaching.inputs.Inputs._paper", []):
            return Taught(tmp_path_factory.mktemp("form"), kind=kind)

    return of_kind


def edited(text, edit):
    """Also the line that was edited, as it was."""
    number, how, new = edit
    tokens = list(TOKEN.finditer(text))
    token = tokens[number % len(tokens)]
    start, end = text.rfind("\n", 0, token.start()) + 1, text.find("\n", token.end())
    line, end = (text[start:], len(text)) if end < 0 else (text[start:end], end)
    if how == "line":
        return f"{text[:end]}\n{new}{text[end:]}", token[0], line
    written = {"before": f"{new} {token[0]}", "after": f"{token[0]} {new}", "change": new, "delete": ""}[how]
    return text[: token.start()] + written + text[token.end() :], token[0], line


def assert_held_unless_accepted(outcome, edit, token, line):
    _, how, new = edit
    report = outcome.report
    if report is None:
        assert not outcome.crashed and re.search("JSON|YAML|XML|CSV", outcome.error)
        return
    is_alien = how != "delete" and new not in TOKEN.findall(filled())
    if is_alien:
        described = " ".join(each.span.quote for each in report.reading.descriptions)
        telling = re.sub(r"[()]", "", new).split()[0].rstrip(":")
        assert telling in (described if report.may_start else f"{described} {shown(report)}")
    elif report.may_start and not (how == "change" and new.lower() == token.lower()):
        entries = re.findall("«([^»]*)»", FORM)
        is_in_an_entry = any(token in TOKEN.findall(entry) and entry in line for entry in entries)
        # A label's last word stands next to its entry, and a new line may be the next row of a table.
        is_beside_one = how == "after" and re.search(rf"{re.escape(token)}\W*[:,]", line)
        assert is_in_an_entry or is_beside_one or (how == "line" and "Tess" in line)


@pytest.mark.parametrize("kind", [*TEXTS, *FILES])
def test_a_clean_copy_is_released(taught, kind):
    other = filled().replace("HW-301", "HW-977").replace("Wes Welder", "Ola Pretend").replace("20.8", "21")
    report = taught(kind).check(other)
    assert report.may_start, shown(report)
    assert (report.reading.form.name, report.reading.form.approved_by) == ("ex", "Ann Sample")
    assert [each.span.quote for each in report.reading.descriptions][:2] == ["Conveyor frame CV-12", "Weld a bracket"]


@pytest.mark.parametrize("kind", TEXTS)
@given(edit=EDITS)
def test_any_edit_to_a_text_is_held_and_shown(taught, kind, edit):
    text, token, line = edited(TEXTS[kind](filled()), edit)
    assert_held_unless_accepted(taught(kind).outcome(text.encode()), edit, token, line)


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=settings().max_examples // 10)
@given(edit=EDITS.filter(lambda edit: edit[2] != "⚠"))
def test_any_edit_to_a_file_is_held_and_shown(taught, kind, edit):
    text, token, line = edited(filled(), edit)
    assert_held_unless_accepted(taught(kind).outcome(in_kind(kind, text)), edit, token, line)


def test_what_is_left_of_each_line_is_one_doubt():
    document = Document("Oxygen: 20.9 (old)\n\n.,\nall well here\nsee me\n")
    doubt = Doubt(quote="see me", reason="A reader's own.", span=document.span(37, 43))
    reading = doubt_the_rest(document, Claimed(Reading(doubts=(doubt,)), [(0, 12), (27, 31)]))
    assert [(each.quote, each.span.line) for each in reading.doubts] == [
        ("(old)", 1),
        ("all well here", 4),
        ("see me", 5),
    ]


def test_a_breach_does_not_answer_for_the_text_that_it_quotes():
    document = Document("Swept: No, gas smell")
    breach = Doubt(quote=document.text, reason="Not safe.", span=document.span(0, 20), breach=True)
    reading = doubt_the_rest(document, Claimed(Reading(doubts=(breach,)), [(0, 9)]))
    assert [each.quote for each in reading.doubts if not each.breach] == [", gas smell"]
