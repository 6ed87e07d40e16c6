"""The worksafe rulebook in plain Python, to test the clauses against. It shares no code or data with them.

It takes a reading as JSON, with canonical values and no `doubts`, and gives each required control's verdict.
"""

from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from typing import Any

Json = dict[str, Any]
MISSING, INCONSISTENT, EXPIRED, SATISFIED = "MISSING", "INCONSISTENT", "EXPIRED", "SATISFIED"
UNDETERMINED = "UNDETERMINED"

REQUIRES = {
    "confined_space": ("ATM-INIT", "ISO-PROC", "ATT-RESCUE", "AUTH-CS"),
    "hot_work": ("ATM-FLAM", "ATT-FIREWATCH", "ATT-SCREEN", "AUTH-HW"),
    "energised_electrical": ("ISO-ELEC", "ATT-LOTO", "AUTH-EE"),
    "work_at_height": ("ATT-FALLPLAN", "ATT-ANCHOR", "AUTH-WH"),
    "pressurised_system": ("ISO-PRESS", "ATT-DEPRESS", "AUTH-PS"),
    "excavation": ("ATT-SERVICES", "ATT-SHORING", "AUTH-EX"),
    "lifting_operation": ("ATT-LIFTPLAN", "ATT-EQCERT", "AUTH-LO"),
    "hazardous_substance": ("ATM-TOX", "ATT-DATASHEET", "AUTH-HS"),
}
# Minutes of freshness, and each analyte's lowest and highest passing value.
TESTS: dict[str, tuple[int, dict[str, tuple[Decimal | int, Decimal | int]]]] = {
    "ATM-INIT": (120, {"oxygen": (Decimal("19.5"), Decimal("23.5")), "flammable": (0, 5), "toxic": (0, 10)}),
    "ATM-FLAM": (60, {"flammable": (0, 1)}),
    "ATM-TOX": (240, {"toxic": (0, 10)}),
}
UNITS = {"oxygen": "pct", "flammable": "pctLEL", "toxic": "ppm"}
WHOLE = {"pct": 100, "ppm": 1_000_000}
ISOLATIONS = {"ISO-PROC": "process_line", "ISO-ELEC": "electrical", "ISO-PRESS": "pressure"}
ATTACHMENTS = {
    "ATT-RESCUE": "rescue_plan", "ATT-FIREWATCH": "fire_watch", "ATT-SCREEN": "spark_screen",
    "ATT-LOTO": "lockout_register", "ATT-FALLPLAN": "fall_plan", "ATT-ANCHOR": "anchor_cert",
    "ATT-DEPRESS": "depress_record", "ATT-SERVICES": "services_survey", "ATT-SHORING": "shoring_design",
    "ATT-LIFTPLAN": "lift_plan", "ATT-EQCERT": "equipment_cert", "ATT-DATASHEET": "substance_sheet",
}  # fmt: skip
DATED = {"rescue_plan", "anchor_cert", "services_survey", "equipment_cert"}

_time = datetime.fromisoformat


def verdicts(reading: Json, start: datetime) -> dict[str, str]:
    """In report order."""
    rows = {}
    for hazard, controls in REQUIRES.items():
        for control in controls if hazard in reading["declared_hazards"] else ():
            if control in TESTS:
                rows[control] = _atmosphere(reading["gas_readings"], start, *TESTS[control])
            elif control in ISOLATIONS:
                rows[control] = _isolation(reading["isolations"], ISOLATIONS[control])
            elif control in ATTACHMENTS:
                rows[control] = _attachment(reading, start, ATTACHMENTS[control])
            else:
                rows[control] = _signature(reading["signoffs"], start, hazard)
    return {"WIN-VALID": _window(reading, start), "DEC-CONS": _declaration(reading, list(rows)), **rows}


def _window(reading: Json, start: datetime) -> str:
    if not reading["valid_from"] or not reading["valid_to"]:
        return MISSING
    opens, closes = _time(reading["valid_from"]), _time(reading["valid_to"])
    if closes <= opens or start < opens or reading.get("status") in ("draft", "suspended", "cancelled", "closed"):
        return INCONSISTENT
    return EXPIRED if start >= closes else SATISFIED


def _declaration(reading: Json, controls: list[str]) -> str:
    if not controls:
        return MISSING
    analytes = {analyte for control in controls if control in TESTS for analyte in TESTS[control][1]}
    accounted = (
        all(test["analyte"] in analytes for test in reading["gas_readings"])
        and {point["kind"] for point in reading["isolations"]} <= {ISOLATIONS.get(control) for control in controls}
        and {paper["kind"] for paper in reading["attachments"]} <= {ATTACHMENTS.get(control) for control in controls}
    )
    return SATISFIED if accounted else INCONSISTENT


def _atmosphere(tests: list[Json], start: datetime, minutes: int, limits: dict[str, tuple[Any, Any]]) -> str:
    tests = [test for test in tests if test["analyte"] in limits]
    oldest = start - timedelta(minutes=minutes)
    possible = [test for test in tests if _possible(test)]
    fresh = [test for test in possible if _time(test["taken_at"]) >= oldest]
    counting = [test for test in possible if test in fresh or not any(_retests(other, test) for other in tests)]
    passes = [(test, _within(test, *limits[test["analyte"]])) for test in counting]
    failed = [test for test, within in passes if within is False or _time(test["taken_at"]) > start]
    if possible != tests or any(within is None for _, within in passes):
        # Any other failure rests on there being no further reading, which is what is in doubt.
        return INCONSISTENT if any(test in fresh for test in failed) else UNDETERMINED
    if {test["analyte"] for test in tests} != limits.keys():
        return MISSING
    if failed:
        return INCONSISTENT
    return SATISFIED if {test["analyte"] for test in fresh} == limits.keys() else EXPIRED


def _possible(test: Json) -> bool:
    value = Decimal(str(test["value"]))
    return 0 <= value <= WHOLE.get(test["unit"], value) and not (value == 0 and test.get("bound") == "below")


def _retests(later: Json, test: Json) -> bool:
    same = all((later.get(key) or "") == (test.get(key) or "") for key in ("analyte", "substance", "place"))
    return same and _time(later["taken_at"]) > _time(test["taken_at"])


def _within(test: Json, lowest: Decimal, highest: Decimal) -> bool | None:
    """None where a figure such as <10 leaves it open."""
    value = Decimal(str(test["value"]))
    if test["unit"] != UNITS[test["analyte"]]:
        return False
    if test.get("bound") == "above":
        return False if value >= highest else None
    if test.get("bound") == "below":
        return False if value <= lowest else True if lowest == 0 and value <= highest else None
    return lowest <= value <= highest


def _isolation(points: list[Json], kind: str) -> str:
    states = {point["state"] for point in points if point["kind"] == kind}
    if not states:
        return MISSING
    return SATISFIED if states == {"isolated"} else INCONSISTENT


def _attachment(reading: Json, start: datetime, kind: str) -> str:
    dates = [paper.get("valid_until") for paper in reading["attachments"] if paper["kind"] == kind]
    if not dates:
        return MISSING
    if kind in DATED and None in dates:
        return INCONSISTENT
    return EXPIRED if any(day and date.fromisoformat(day) < _start_day(reading, start) for day in dates) else SATISFIED


def _start_day(reading: Json, start: datetime) -> date:
    written = [reading["valid_from"], reading["valid_to"]]
    written += [test["taken_at"] for test in reading["gas_readings"]]
    written += [signature["signed_at"] for signature in reading["signoffs"]]
    times = [_time(text) for text in written if text] or [start]
    return max(start.astimezone(timezone(time.utcoffset() or timedelta())).date() for time in times)


def _signature(signatures: list[Json], start: datetime, hazard: str) -> str:
    if not signatures:
        return MISSING
    covered = any(hazard in signed["authorised_for"] and _time(signed["signed_at"]) <= start for signed in signatures)
    return SATISFIED if covered else INCONSISTENT
