"""Each value must be borne out by its record's own quotes, and all that is in the note accounted for."""

import pytest

from prestart.facts.site import Site
from support.models import DAY, all_is_well, guarded, held
from support.notes import CLEAN, note


def test_the_ideal_reply_is_let_through_with_exact_evidence():
    report, text = guarded(), note()
    assert report.may_start
    spans = [span for record in report.reading.records for span in record.evidence]
    assert len(spans) == 14
    assert all(text[span.start : span.end] == span.quote for span in spans)


@pytest.mark.parametrize(
    ("quote", "is_found"),
    [
        ("Spark  screen\nchecklist SC-96", True),
        ("SC-96", True),
        ("SC-9", False),
        ("Spark screen checklist SC-96 is enclosed", False),
        ("spark screen checklist SC-96", False),
        ("", False),
        (".", False),
    ],
)
def test_a_quote_is_found_white_space_aside_or_not_at_all(quote, is_found):
    reply = all_is_well()
    reply["attachments"][2]["quotes"] = [quote]
    assert guarded(reply).verdicts["ATT-SCREEN"] == ("SATISFIED" if is_found else "UNDETERMINED")


def test_an_invented_quote_is_not_shown_as_the_documents_and_the_claim_is_proposed():
    reply = all_is_well()
    reply["signoffs"].append({**reply["signoffs"][0], "name": "Bo Lind", "quotes": ["Bo Lind signed."]})
    (doubt,) = guarded(reply).reading.doubts
    assert (doubt.quote, doubt.span) == ("", None)
    assert doubt.proposals[0].fields["name"] == "Bo Lind"


@pytest.mark.parametrize(
    ("control", "key", "position", "changes"),
    [
        ("ISO-PROC", "isolations", 0, {"tag": "SP-1"}),
        ("ISO-PROC", "isolations", 0, {"tag": "inlet line"}),
        ("ISO-PROC", "isolations", 0, {"state": None}),
        ("ISO-PROC", "isolations", 0, {"state": "open"}),
        ("ISO-PROC", "isolations", 0, {"kind": "electrical"}),
        ("ISO-PROC", "isolations", 0, {"kind": "steam"}),
        ("ATM-INIT", "gas_readings", 0, {"value": 20.8}),
        ("ATM-INIT", "gas_readings", 2, {"value": 0}),
        ("ATM-INIT", "gas_readings", 2, {"bound": "below"}),
        ("ATM-INIT", "gas_readings", 2, {"substance": "CO"}),
        ("ATM-INIT", "gas_readings", 2, {"place": "bottom"}),
        ("ATM-INIT", "gas_readings", 2, {"value": "NaN"}),
        ("ATM-FLAM", "gas_readings", 1, {"unit": "ppm"}),
        ("ATM-FLAM", "gas_readings", 1, {"analyte": "toxic"}),
        ("ATM-FLAM", "gas_readings", 1, {"taken_at": f"{DAY}T09:40", "quotes": [CLEAN["gas"], CLEAN["signature"]]}),
        ("ATM-FLAM", "gas_readings", 1, {"taken_at": "2027-03-08T09:30"}),
        ("ATM-FLAM", "gas_readings", 1, {"taken_at": f"{DAY}T09:30+01:00"}),
        ("ATT-RESCUE", "attachments", 0, {"valid_until": "2028-06-30"}),
        ("ATT-RESCUE", "attachments", 0, {"valid_until": "2027-02-30"}),
        ("ATT-RESCUE", "attachments", 0, {"valid_until": None}),
        ("ATT-RESCUE", "attachments", 0, {"kind": "fire_watch"}),
        ("ATT-SCREEN", "attachments", 2, {"valid_until": "2027-06-30", "quotes": [CLEAN["screens"], CLEAN["rescue"]]}),
        ("ATT-SCREEN", "attachments", 2, {"reference": "WP-410", "quotes": [CLEAN["screens"], CLEAN["window"]]}),
        ("AUTH-CS", "signoffs", 0, {"name": "Kieran", "quotes": [CLEAN["watch"], CLEAN["signature"]]}),
        ("AUTH-CS", "signoffs", 0, {"signed_at": f"{DAY}T09:30"}),
        ("AUTH-CS", "signoffs", 0, {"authorised_for": ["confined_space", "excavation"]}),
        ("WIN-VALID", "valid_to", 0, {"time": f"{DAY}T18:00"}),
        ("WIN-VALID", "valid_to", 0, {"time": f"{DAY}T08:00"}),
        ("WIN-VALID", "valid_to", 0, {"time": "2027-03-10T16:00"}),
        ("WIN-VALID", "permit_id", 0, {"number": "WP-411"}),
        ("DEC-CONS", "declared_hazards", 1, {"hazard": "excavation"}),
        ("DEC-CONS", "declared_hazards", 1, {"quotes": [CLEAN["screens"]]}),
    ],
)
def test_a_value_that_its_quotes_do_not_show_is_a_doubt(control, key, position, changes):
    reply = all_is_well()
    reply[key][position] |= changes
    assert guarded(reply).verdicts[control] == "UNDETERMINED"


def test_a_job_title_does_not_widen_a_signature():
    signature = "Helen Garside, welding supervisor, signed for the entry at 09:40."
    assert "AUTH-HW" in held(guarded(signature=signature))


def test_each_signer_in_one_sentence_has_their_own_time_and_scope():
    signature = "Helen Garside signed for the entry at 09:40 and Bo Lind signed for the hot work at 10:20."
    reply = all_is_well(signature=signature)
    helen = reply["signoffs"][0] | {"authorised_for": ["confined_space"]}
    bo = helen | {"name": "Bo Lind", "authorised_for": ["hot_work"], "signed_at": f"{DAY}T10:20"}

    def verdict(*signoffs):
        return guarded(reply | {"signoffs": signoffs}, signature=signature).verdicts["AUTH-HW"]

    assert verdict(helen, bo) == "INCONSISTENT"
    assert verdict(helen, bo | {"signed_at": f"{DAY}T09:40"}) == "UNDETERMINED"
    assert verdict(*reply["signoffs"], bo) == "UNDETERMINED"
    assert verdict(*reply["signoffs"]) == "UNDETERMINED"


def test_spoken_numbers_are_borne_out_and_code_gives_the_zone():
    changed = {
        "heading": "Ninth of March twenty twenty-seven. All times are UTC+0:10.",
        "gas": "Tested at half past nine this morning: oxygen twenty point nine percent, nought percent LEL, H2S 1ppm.",
    }
    report = guarded(**changed)
    assert report.may_start
    assert report.to_json()["reading"]["gas_readings"][0]["taken_at"] == f"{DAY}T09:30:00+00:10"


@pytest.mark.parametrize(
    ("control", "key", "position"),
    [
        ("ISO-PROC", "isolations", 1),
        ("ATM-INIT", "gas_readings", 2),
        ("ATT-SCREEN", "attachments", 2),
        ("AUTH-CS", "signoffs", 0),
        ("DEC-CONS", "declared_hazards", 1),
        ("WIN-VALID", "valid_to", 0),
    ],
)
def test_what_is_dropped_is_noticed_though_it_is_set_aside(control, key, position):
    reply = all_is_well()
    del reply[key][position]
    assert guarded(reply).verdicts[control] == "UNDETERMINED"


def test_a_dropped_hazard_is_noticed_when_it_has_no_evidence_to_give_it_away():
    report = guarded(hazards="The hazards are confined space, hot work and 9 bar of water behind the flange.")
    assert held(report) == {"DEC-CONS"}


def test_a_document_that_code_too_reads_as_requested_is_missing():
    screens = "Spark screen checklist SC-96 has been requested."
    reply = all_is_well(screens=screens)
    del reply["attachments"][2]
    assert guarded(reply, screens=screens).verdicts["ATT-SCREEN"] == "MISSING"


@pytest.mark.parametrize("set_aside", [[], ["The", "Handover"]])
def test_a_sentence_that_is_neither_quoted_nor_set_aside_touches_every_row(set_aside):
    remarks = {"first": "The canteen shuts early.", "second": "The gate code is the usual one."}
    report = guarded(all_is_well() | {"set_aside": set_aside}, **remarks)
    assert set(report.verdicts.values()) == {"UNDETERMINED"}


def test_what_the_model_calls_unclear_is_a_doubt():
    report = guarded(all_is_well() | {"unclear": ["both locked"]})
    assert [doubt.quote for doubt in report.doubts] == [CLEAN["points"]]


def test_a_site_can_hold_on_what_is_set_aside():
    assert not guarded(site=Site(hold_on_remarks=True), remark="Tools are to be tethered.").may_start
