"""One permit in many layouts gives one reading."""

import json

import pytest

from support.permits import FORM, changed, check, failing

HEAD = "Permit number: PK-0001\nValid from: 2026-09-17 08:00\nValid to: 2026-09-17 18:00\n"
TAIL = FORM[FORM.index("\nISOLATIONS") :]
EXPORT = {
    "permitNumber": "PK-0001",
    "validity": {"from": "2026-09-17T08:00:00Z", "to": "2026-09-17T18:00:00Z"},
    "hazards": {"confinedSpace": True, "hotWork": False, "electrical": True},
    "isolations": {
        "HV-3406": {"energy": "PROCESS_LINE", "status": "LOCKED_SHUT"},
        "CB-12": {"energy": "ELEC", "status": "LOCKED_OFF"},
    },
    "gasTests": [{"time": "2026-09-17T09:10:00Z", "o2Pct": 20.9, "lelPct": 0, "h2sPpm": 2}],
    "documents": {
        "columns": ["type", "ref", "expiry"],
        "rows": [["RESCUE_PLAN", "RP-77", "2027-02-28"], ["LOCKOUT_REGISTER", "LR-51", None]],
    },
    "approvals": [
        {"approver": {"name": "Ann Sample"}, "scope": ["CONFINED_SPACE", "ELECTRICAL"], "signedAt": 1789636800}
    ],
}
LAYOUTS = {
    "json": (".json", json.dumps(EXPORT)),
    "json with no extension": ("", json.dumps(EXPORT, indent=2)),
    "lines": (
        ".txt",
        HEAD
        + """Hazards:
  [X] Confined space   [ ] Hot work   [X] Electrical work
Isolations:
  - HV-3406 (process line): locked shut
  - CB-12, agitator supply, electrical - locked off
Gas test: 09:10 O2 20.9%, LEL 0%, H2S 2ppm
Rescue plan ........ RP-77, expires 28 Feb 2027
Lockout register ... LR-51
Signatures:
  - Ann Sample (Area Authority) signed for confined space and electrical work at 09:20
""",
    ),
    "ini": (
        ".ini",
        """[permit]
number = PK-0001
start = 2026-09-17 08:00
end = 2026-09-17 18:00
hazards = confined space, electrical
[isolation.1]
tag = HV-3406
type = process
isolated = yes
[isolation.2]
tag = CB-12
type = electrical
isolated = yes
[gas]
time = 2026-09-17 09:10
oxygen = 20.9 %
flammable = 0 %LEL
h2s = 2 ppm
[documents]
doc1_type = rescue plan
doc1_ref = RP-77
doc1_expiry = 2027-02-28
doc2_type = lockout register
doc2_ref = LR-51
[approval]
name = Ann Sample
covers = all
signed_at = 2026-09-17 09:20
""",
    ),
    "xml": (
        ".xml",
        """<Clearance no="PK-0001" validFrom="2026-09-17T08:00Z" validTo="2026-09-17T18:00Z">
  <Hazard>Confined space</Hazard><Hazard>Electrical</Hazard>
  <Point tag="HV-3406" kind="process line" state="spaded"/><Point tag="CB-12" kind="electrical" state="racked out"/>
  <Tests at="2026-09-17T09:10Z">
    <Test gas="O2" unit="%">20.9</Test><Test gas="LEL" unit="%">0</Test><Test gas="H2S" unit="ppm">2</Test>
  </Tests>
  <Document type="RescuePlan" ref="RP-77" expires="2027-02-28"/><Document type="LockoutRegister" ref="LR-51"/>
  <Approval by="Ann Sample" at="2026-09-17T09:20Z"><Covers>Confined space</Covers><Covers>Electrical</Covers></Approval>
</Clearance>""",
    ),
    "long table": (
        ".csv",
        """Section;Item;Field;Value
Permit;;Number;PK-0001
Permit;;Valid from;17.09.2026 08:00
Permit;;Valid to;17.09.2026 18:00
Hazards;;Confined space?;Yes
Hazards;;Hot work?;No
Hazards;;Electrical work?;Yes
Isolation;1;Tag;HV-3406
Isolation;1;Type;Process line
Isolation;1;State;Blanked
Isolation;2;Tag;CB-12
Isolation;2;Type;Electrical
Isolation;2;State;Locked off
Gas test;;Time;17.09.2026 09:10
Gas test;;Oxygen (%);20,9
Gas test;;LEL (%);0
Gas test;;H2S (ppm);2
Document;1;Type;Rescue plan
Document;1;Number;RP-77
Document;1;Expiry;28.02.2027
Document;2;Type;Lockout register
Document;2;Number;LR-51
Approval;;Name;Ann Sample
Approval;;Covers;Confined space, Electrical work
Approval;;Signed at;17.09.2026 09:20
""",
    ),
    "typed rows": (
        ".txt",
        """PERMIT|PK-0001
VALID FROM|202609170800
VALID TO|202609171800
HAZ|CONFINED SPACE
HAZ|ELECTRICAL
ISO|1|HV-3406|PROCESS|LOCKED CLOSED
ISO|2|CB-12|ELECTRICAL|LOCKED OUT
GAS|1|O2|20.9|%VOL|202609170910
GAS|2|FLAMMABLE|0|%LEL|202609170910
GAS|3|H2S|2|PPM|202609170910
DOC|1|RESCUE PLAN|RP-77|EXP 20270228
DOC|2|LOCKOUT REGISTER|LR-51|ATTACHED
SIG|1|Ann Sample|CONFINED SPACE, ELECTRICAL|SIGNED|202609170920
""",
    ),
    "a column for each test": (
        ".txt",
        FORM[: FORM.index("| Gas")]
        + """Gas             Limit        09:10    10:10
Oxygen (%)      19.5-23.5    20.9
LEL (%)         max 5        0
H2S (ppm)       max 10       2
"""
        + FORM[FORM.index("\nDOCUMENTS") :],
    ),
    "pipes as tabs": (".txt", FORM.replace(" | ", "\t").replace("| ", "").replace(" |", "")),
    "upper case": (".txt", FORM.upper()),
    "a line between rows": (".txt", FORM.replace("\n", "\n\n")),
    "unknown headings": (
        ".txt",
        FORM.replace("ISOLATIONS", "PART THE FIRST").replace("GAS TESTS", "WHIFFS").replace("DOCUMENTS", "BUMF"),
    ),
}


def essentials(report):
    reading = report.to_json()["reading"]
    return (
        reading["valid_from"],
        reading["valid_to"],
        reading["declared_hazards"],
        [(each["tag"], each["kind"], each["state"]) for each in reading["isolations"]],
        [(each["analyte"], each["value"], each["unit"], each["taken_at"]) for each in reading["gas_readings"]],
        [(each["kind"], each["reference"], each["valid_until"]) for each in reading["attachments"]],
        [(each["name"].title(), each["authorised_for"], each["signed_at"]) for each in reading["signoffs"]],
        reading["doubts"],
    )


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_same_reading(name):
    suffix, text = LAYOUTS[name]
    assert essentials(check(text, suffix)) == essentials(check(FORM))


@pytest.mark.parametrize(
    ("hazards", "is_declared"),
    [
        ("Hot work   [X] Yes  [ ] No", True),
        ("Hot work   Yes [ ]  No [X]", False),
        ("Hot work   YES _X_  NO ___", True),
        ("☒ Hot work", True),
        ("☐ Hot work", False),
        ("              N/A  Yes  No\nHot work      ( )  (X)  ( )", True),
        ("              Yes  No  N/A\nHot work      ( )  (X)  ( )", False),
        ("Hot work   [ ] Yes  [ ] No", None),
        ("Hot work   [X] Yes  [X] No", None),
    ],
)
def test_tick_boxes(hazards, is_declared):
    report = check(f"{HEAD}\nHAZARDS\n[X] Confined space\n[X] Electrical work\n{hazards}\n{TAIL}")
    assert ("ATM-FLAM" in report.verdicts) == bool(is_declared)
    assert report.verdicts["DEC-CONS"] == ("UNDETERMINED" if is_declared is None else "SATISFIED")


def test_a_printed_limit_beside_a_blank_is_no_reading():
    tests = "Time: 09:10\nOxygen ______% > 19.5 %\nLEL __0__ %\nH2S __2__ ppm\n"
    text = FORM[: FORM.index("| Gas")] + tests + FORM[FORM.index("\nDOCUMENTS") :]
    assert failing(check(text)) == {"ATM-INIT": "MISSING"}


def test_a_count_that_is_not_met_doubts_the_list():
    text = changed("[isolation.1]", "[isolations]\ncount = 3\n[isolation.1]", LAYOUTS["ini"][1])
    assert failing(check(text, ".ini"))["ISO-PROC"] == "UNDETERMINED"


def test_a_key_given_twice_is_not_settled_by_the_last():
    text = changed('"status": "LOCKED_SHUT"', '"status": "OPEN", "status": "LOCKED_SHUT"', json.dumps(EXPORT))
    assert failing(check(text, ".json")) == {"ISO-PROC": "UNDETERMINED"}


@pytest.mark.parametrize(("suffix", "comment"), [(".xml", "<!-- {} -->"), (".yaml", "# {}"), (".ini", "; {}")])
def test_a_comment_is_a_remark(suffix, comment):
    text = {".xml": LAYOUTS["xml"][1], ".yaml": json.dumps(EXPORT), ".ini": LAYOUTS["ini"][1]}[suffix]
    assert check(text, suffix).may_start
    assert check(f"{text}\n{comment.format('HV-3406 is passing')}\n", suffix).verdicts["ISO-PROC"] == "UNDETERMINED"


def test_two_permits_in_one_file_are_not_merged():
    report = check(FORM + "\n" + changed("PK-0001", "PK-0002"))
    assert "SATISFIED" not in report.verdicts.values()
    assert any("more than one permit" in doubt.reason for doubt in report.doubts)


@pytest.mark.parametrize("beside", [{"status": "permit withdrawn"}, {"by": "gas alarm sounding"}])
def test_a_key_beside_a_remark_is_screened_too(beside):
    assert check(json.dumps(EXPORT | {"remarks": [{"text": "Keep tidy", "by": "A. Writer"}]}), ".json").may_start
    assert not check(json.dumps(EXPORT | {"remarks": [{"text": "Keep tidy", **beside}]}), ".json").may_start


@pytest.mark.parametrize(
    ("old", "addition", "control"),
    [
        ('"energy": "PROCESS_LINE"', '"liftedForTest": true', "ISO-PROC"),
        ('"energy": "PROCESS_LINE"', '"note": "gland is wet"', "ISO-PROC"),
        ('"o2Pct": 20.9', '"xylazinePpm": 80', "ATM-INIT"),
        ('"permitNumber": "PK-0001"', '"stopWork": true', "WIN-VALID"),
        ('"permitNumber": "PK-0001"', '"statusCode": 4', "WIN-VALID"),
        ('"permitNumber": "PK-0001"', '"extraIsolations": [{"id": "V-9", "how": "ajar"}]', "ISO-PROC"),
        ('"permitNumber": "PK-0001"', '"additionalHazards": ["ZORBING"]', "DEC-CONS"),
    ],
)
def test_an_extra_key_that_could_matter(old, addition, control):
    report = check(changed(old, f"{old}, {addition}", json.dumps(EXPORT)), ".json")
    assert report.verdicts[control] == "UNDETERMINED"
