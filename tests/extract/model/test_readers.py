"""Two looks, one or two models, and what code read, joined."""

import json
from datetime import datetime
from decimal import Decimal

import pytest

from prestart.checking.model_reader import model_reader
from prestart.engine.decide import decide
from prestart.extract.document import Document
from prestart.extract.model.calls.exam_results import results_folder
from prestart.facts.reading import Description, Doubt, FormUsed, Reading, Record
from support.models import NOTE, START, concerned, give_a_pass, good_reply, held, marker_of, note, said, write_note
from support.scripted_server import Scripted

pytestmark = pytest.mark.usefixtures("without_litellm")
MOMENT = datetime.fromisoformat(START)
FORM = FormUsed(name="entry", version="1", digest="0", approved_by="Ann Lee", text="")
UNDONE = "Ops have since had the second one out again."


def read(server, text, by_code=None, *names, **settings):
    """The report on a text of which code made `by_code`, or else nothing."""
    checker, document = server.checker(*names, cache=False, **settings), Document(text, ".txt")
    by_code = by_code or Reading(doubts=(doubt_on(text, text.strip()),))
    reading = model_reader(checker.scheme, checker.lexicon, checker.site).read(document, MOMENT, by_code)
    return decide(checker.scheme, reading, MOMENT, engine="compiled")


def span_of(text, words):
    return Document(text).span(text.index(words), text.index(words) + len(words))


def doubt_on(text, words, **more):
    return Doubt(quote=words, reason="Code doubts this.", span=span_of(text, words), **more)


def altered(key, position, **fields):
    reply = good_reply()
    reply[key][position] |= fields
    return [said(reply)]


def reasons(report):
    return " ".join(doubt.reason for doubt in report.doubts)


def every_row_is_held(report):
    return set(report.verdicts.values()) == {"UNDETERMINED"}


def test_what_is_passed_as_harmless_is_shown(server):
    report = read(server, note(chat="The canteen fryer caught fire in 2019."))
    assert report.may_start
    assert [it.quote for it in report.reading.remarks] == [NOTE["heading"], "The canteen fryer caught fire in 2019."]


def test_a_passage_that_is_not_accounted_for_holds_every_row(server):
    server.replies["a"] = [said(good_reply() | {"harmless": [1]})]
    report = read(server, note(later=UNDONE))
    assert every_row_is_held(report)
    assert [(doubt.quote, doubt.reason) for doubt in report.doubts] == [(UNDONE, "This was not read.")]


@pytest.mark.parametrize(("quote", "shown"), [(UNDONE, UNDONE), ("[#10] Ops undid it", UNDONE), ("Ops undid it", "")])
def test_a_concern_holds_every_row_however_it_is_quoted(server, quote, shown):
    server.concerns["a"] = [concerned(quote)]
    report = read(server, note(later=UNDONE))
    assert every_row_is_held(report)
    assert [doubt.quote for doubt in report.doubts] == [shown]


def test_a_concern_about_the_evidence_of_a_failure_leaves_the_other_rows(server):
    points = "SP-11 is spaded, but SP-12 is wide open."
    reply = good_reply(points=points)
    reply["isolations"][1]["state"] = "open"
    server.replies["a"], server.concerns["a"] = [said(reply)], [concerned(points)]
    report = read(server, note(points=points))
    assert held(report) == {"ISO-PROC": "INCONSISTENT"}
    assert [doubt.controls for doubt in report.doubts] == [("ISO-PROC",)]


def test_a_concern_that_is_filed_under_a_catch_all_still_holds_every_row(server):
    danger = "The welding lead is worn to bare copper."
    reply = {
        "declared_hazards": [{"hazard": "hot_work", "quotes": ["Hot work"]}],
        "answers": [{"question": "precaution", "reply": "no", "wording": danger, "quotes": [danger]}],
    }
    server.replies["a"], server.concerns["a"] = [said(reply)], [concerned(danger)]
    report = read(server, f"Hot work today.\n{danger}", scheme="osha")
    assert report.verdicts["CHECKLIST"] == "INCONSISTENT"
    assert "SATISFIED" not in report.verdicts.values()


@pytest.mark.parametrize("content", ["{}", '{"concerns": null}', "[]", '{"concerns": [], "concerns": []}', "None."])
def test_only_an_empty_list_says_that_there_is_no_concern(server, content):
    server.concerns["a"] = [Scripted(content)]
    assert "was not read in full" in reasons(read(server, note()))


@pytest.mark.parametrize(
    ("key", "position", "fields", "row", "cause"),
    [
        ("isolations", 1, {"tag": "SP-13"}, "ISO-PROC", "“SP-13” is not in its quote"),
        ("isolations", 1, {"quotes": ["SP-12 is spaded and locked"]}, "ISO-PROC", "not in the document"),
        ("isolations", 1, {"quotes": []}, "ISO-PROC", "not in the document"),
        ("isolations", 1, {"state": "not_given"}, "ISO-PROC", "it has no state"),
        ("isolations", 1, {"state": "fine"}, "ISO-PROC", "is no isolation state"),
        ("gas_readings", 0, {"value": "20.8"}, "ATM-INIT", "“20.8” is not in its quote"),
        ("gas_readings", 0, {"value": "NaN"}, "ATM-INIT", "not a finite number"),
        ("gas_readings", 0, {"taken_at": "2027-03-09T09:40"}, "ATM-INIT", "is not in its quote"),
        ("gas_readings", 0, {"taken_at": "2027-03-09T09:30Z"}, "ATM-INIT", "has a zone"),
        ("gas_readings", 0, {"taken_at": "09:30"}, "ATM-INIT", "gives no day"),
        ("attachments", 0, {"valid_until": "2028-06-30"}, "ATT-RESCUE", "is not in its quote"),
    ],
)
def test_a_record_that_its_quote_does_not_support_is_a_doubt(server, key, position, fields, row, cause):
    server.replies["a"] = altered(key, position, **fields)
    report = read(server, note())
    assert held(report) == {row: "UNDETERMINED"}
    assert cause in reasons(report)
    assert [proposal.by for doubt in report.doubts for proposal in doubt.proposals] == ["openai/a"]


def test_a_bound_cannot_be_dropped(server):
    gas = NOTE["gas"].replace("H2S 1", "H2S >1")
    server.replies["a"] = [said(good_reply(gas=gas))]
    assert held(read(server, note(gas=gas))) == {"ATM-INIT": "UNDETERMINED"}


def test_two_ends_of_one_window_are_a_doubt(server):
    reply = good_reply()
    reply["valid_to"] += reply["valid_from"]
    server.replies["a"] = [said(reply)]
    assert held(read(server, note())) == {"WIN-VALID": "UNDETERMINED"}


def test_a_model_with_no_pass_proposes_and_clears_nothing(server, tmp_path):
    report = server.checker(unqualified="a").check(write_note(tmp_path), START).to_json()
    command = f"prestart model qualify --model openai/a --api-base {server.api_base}"
    assert not report["may_start"]
    assert report["models"] == [{"name": "openai/a", "exam": None, "to_qualify": command}]
    assert any(doubt["reason"].endswith(command) for doubt in report["doubts"])
    assert [row["verdict"] for row in report["provisional"]] == ["SATISFIED"] * 10


@pytest.mark.parametrize(
    "change", [{"model": "openai/b"}, {"server": None}, {"prompts": "0"}, {"passed": False}, {"format": 2}]
)
def test_a_pass_counts_only_for_its_model_server_and_prompts(server, change):
    give_a_pass("openai/a", server.api_base).unlink()
    result = {"name": change.get("model", "openai/a"), "server": server.api_base} | change
    give_a_pass(**result)
    assert not read(server, note(), unqualified="a").may_start


def test_a_damaged_pass_is_none(server):
    give_a_pass("openai/a", server.api_base).write_text("{")
    assert not read(server, note(), unqualified="a").may_start


def test_an_advisory_model_clears_nothing_even_with_a_pass(server):
    report = read(server, note(), advisory="a")
    assert not report.may_start
    assert "openai/a is named as advisory" in reasons(report)
    assert "openai/a proposes this gas test, for a person to confirm." in reasons(report)


@pytest.mark.parametrize("unqualified", ["", "b"])
def test_readers_need_not_agree_on_a_mention_that_changes_no_verdict(server, unqualified):
    server.replies["b"] = [said(good_reply() | {"mentions": [{"hazard": "hot_work", "quotes": ["Spark screen"]}]})]
    report = read(server, note(), None, "a", "b", unqualified=unqualified)
    assert report.may_start
    assert "mentioned" in {record.type for record in report.reading.records}


def test_they_must_on_one_that_does(server):
    reply = {"declared_hazards": [{"hazard": "cold_work", "quotes": ["Cold work"]}], "harmless": [2]}
    mention = {"mentions": [{"hazard": "hot_work", "quotes": ["Dress the seam"]}]}
    server.replies |= {"a": [said(reply)], "b": [said(reply | mention)]}
    report = read(server, "Cold work today.\nDress the seam.", None, "a", "b", scheme="osha")
    assert report.verdicts["DECLARED"] == "UNDETERMINED"
    assert "and openai/a did not" in reasons(report)


@pytest.mark.parametrize(
    ("other", "rows", "reason"),
    [
        (altered("signoffs", 0, role="area authority"), {}, ""),
        (altered("isolations", 1, state="open"), {"ISO-PROC": "UNDETERMINED"}, "differ on the state"),
        (
            [said(good_reply() | {"isolations": good_reply()["isolations"][:1]})],
            {"ISO-PROC": "UNDETERMINED"},
            "openai/a read this isolation point, and openai/b did not",
        ),
    ],
)
def test_two_models_are_compared_with_no_tiebreak(server, other, rows, reason):
    server.replies["b"] = other
    report = read(server, note(), None, "a", "b")
    assert held(report) == rows
    assert reason in reasons(report)


@pytest.mark.parametrize("unqualified", ["", "b"])
def test_either_model_can_hold(server, unqualified):
    server.replies["b"] = server.replies["a"]
    assert read(server, note(), None, "a", "b", unqualified=unqualified).may_start
    server.concerns["b"] = [concerned(NOTE["points"])]
    assert every_row_is_held(read(server, note(), None, "a", "b", unqualified=unqualified))
    server.concerns["b"] = [Scripted(status=400)]
    assert every_row_is_held(read(server, note(), None, "a", "b", unqualified=unqualified))


def by_code_of(text, words, kind, /, **fields):
    record = Record(type=kind, fields=fields, evidence=(span_of(text, words),))
    return Reading(records=(record,), doubts=(doubt_on(text, NOTE["heading"]),))


@pytest.mark.parametrize(
    ("tag", "state", "rows"),
    [
        ("SP-12", "isolated", {}),
        ("SP-12", "open", {"ISO-PROC": "INCONSISTENT"}),
        ("SP-13", "open", {"ISO-PROC": "INCONSISTENT"}),
        ("SP-13", "isolated", {}),
    ],
)
def test_a_failure_that_code_read_is_not_lost(server, tag, state, rows):
    by_code = by_code_of(note(), NOTE["points"], "isolation", tag=tag, kind="process_line", state=state)
    report = read(server, note(), by_code)
    assert (held(report), report.may_start) == (rows, not rows)


def test_a_value_of_codes_that_the_model_reads_otherwise_is_a_doubt(server):
    fields = {"analyte": "toxic", "value": Decimal(0), "unit": "ppm", "taken_at": MOMENT.replace(hour=9, minute=30)}
    report = read(server, note(), by_code_of(note(), NOTE["gas"], "gas_reading", **fields))
    assert held(report) == {"ATM-INIT": "UNDETERMINED"}
    assert "openai/a and code differ on the value" in reasons(report)


@pytest.mark.parametrize(("kind", "rows"), [("electrical", {"ISO-PROC": "UNDETERMINED"}), ("process_line", {})])
def test_a_kind_of_codes_is_a_doubt_if_a_control_would_fail_with_it(server, kind, rows):
    server.replies["a"] = [said(good_reply() | {"isolations": good_reply()["isolations"][:1]})]
    by_code = by_code_of(note(), NOTE["points"], "isolation", tag="SP-11", kind=kind, state="isolated")
    assert held(read(server, note(), by_code)).items() >= rows.items()
    assert read(server, note(), by_code).may_start == (not rows)


def test_what_only_code_read_clears_nothing(server):
    server.replies["a"] = [said(good_reply() | {"isolations": [], "harmless": [1, 4]})]
    by_code = by_code_of(note(), NOTE["points"], "isolation", tag="SP-11", kind="process_line", state="isolated")
    assert held(read(server, note(), by_code)) == {"ISO-PROC": "MISSING"}


class TestATaughtForm:
    TEXT = note(job="Job: sweep out the drum", remarks="Remarks: tea at ten")

    @pytest.fixture
    def check(self, server):
        records = read(server, note()).reading.records
        server.requests.clear()

        def run(*doubts, reply=None, without=None, **options):
            def answer(request):
                return said(
                    {"harmless": [marker_of("tea at ten", request), marker_of("Spark", request)]} | (reply or {})
                )

            server.replies["a"] = [answer]
            described = (Description(label="Job", span=span_of(self.TEXT, "sweep out the drum")),)
            kept = tuple(record for record in records if record.fields.get("kind") != without or not without)
            by_code = Reading(records=kept, doubts=doubts, descriptions=described, form=FORM)
            return read(server, self.TEXT, by_code, **options)

        return run

    def test_a_remark_is_passed_only_by_a_qualified_model(self, check, server):
        remark = doubt_on(self.TEXT, "tea at ten")
        assert not check(remark, advisory="a").may_start
        report = check(remark)
        assert report.may_start
        assert [each.quote for each in report.reading.remarks] == ["tea at ten"]
        asked = {it.is_second_look: it.text.partition(". ")[0].partition(": ")[2] for it in server.requests}
        assert asked == {False: "13", True: "11, 13"}

    def test_a_description_gets_the_second_look_alone(self, check, server):
        assert check().may_start
        assert [request.is_second_look for request in server.requests] == [True]
        server.concerns["a"] = [concerned("sweep out the drum")]
        assert every_row_is_held(check())

    def test_a_model_with_no_pass_does_not_hold_what_code_released(self, check):
        for path in results_folder().iterdir():
            path.unlink()
        assert check(unqualified="a").may_start

    def test_some_doubts_are_never_lifted(self, check):
        remark, empty = doubt_on(self.TEXT, "tea at ten"), span_of(self.TEXT, "")
        for change in ({"breach": True}, {"span": None}, {"span": empty}, {"record": "isolation", "item": "SP-11"}):
            stays = remark.model_copy(update=change)
            assert check(remark, stays).reading.doubts == (stays,)

    def test_a_refused_entry_can_be_neither_passed_nor_read(self, check):
        refused = doubt_on(self.TEXT, NOTE["screens"], record="attachment", topics=("spark_screen",))
        assert held(check(refused, without="spark_screen")) == {"ATT-SCREEN": "UNDETERMINED"}
        report = check(doubt_on(self.TEXT, "tea at ten"), refused, without="spark_screen", reply=good_reply())
        assert held(report) == {"ATT-SCREEN": "UNDETERMINED"}

    def test_nothing_is_taken_from_a_passage_that_code_read(self, check):
        report = check(doubt_on(self.TEXT, "tea at ten"), without="spark_screen", reply=good_reply())
        assert held(report) == {"ATT-SCREEN": "MISSING"}

    def test_a_remark_cannot_overrule_an_entry(self, check):
        point = {"tag": "SP-12", "kind": "process_line", "state": "open", "quotes": ["SP-12", "tea at ten"]}
        report = check(doubt_on(self.TEXT, "tea at ten"), reply={"isolations": [point]})
        assert held(report) == {"ISO-PROC": "UNDETERMINED"}


def test_a_reading_is_never_sent(server, tmp_path):
    path = tmp_path / "reading.json"
    reading = server.checker().check(write_note(tmp_path), START).to_json()["reading"]
    path.write_text(json.dumps(reading | {"doubts": [{"quote": "WP-410", "reason": "Whose is it?"}]}))
    assert not server.checker(cache=False).check(path, START).may_start
    assert len(server.requests) == 2
