"""worksafe.rego on regopy, at its best: compiled once, with each package's evidence already grouped by kind."""

import json
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from importlib.resources import files
from typing import Any

from regopy import Input, Interpreter

from prestart.eval import oracle
from prestart.rules.program import PRESENT, Facts, Program

_ENTRY = "worksafe/verdicts"


class Rego:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._interpreter = Interpreter()
        needs = {hazard: [*map(_need, controls)] for hazard, controls in oracle.REQUIRES.items()}
        uses = {hazard: [kind for need in each for kind in _kinds(need)] for hazard, each in needs.items()}
        self._interpreter.add_data({"needs": needs, "uses": uses})
        self._interpreter.add_module("worksafe", files(__package__).joinpath("worksafe.rego").read_text("utf-8"))
        self._bundle = self._interpreter.build(None, [_ENTRY])

    def prepared(self, facts: Facts) -> Any:
        def rows(name: str) -> list[dict[str, Any]]:
            columns = [column.name for column in self._program.predicates[name].columns]
            return [dict(zip(columns, row, strict=False), last=row[-1]) for row in facts.get(name, ())]

        start, today = rows("start")[0]["time"], rows("start_day")[0]["day"]
        evidence: dict[str, list[Any]] = {}
        for point in rows("isolation"):
            evidence.setdefault(point["kind"], []).append(point["state"])
        for paper in rows("attachment"):
            until = paper["valid_until"] - today if paper["last"] == PRESENT else None
            evidence.setdefault(paper["kind"], []).append(until)
        for test in rows("gas_reading"):
            figure = {"value": _millionths(test["value"]), "unit": test["unit"], "at": test["taken_at"] - start}
            evidence.setdefault(test["analyte"], []).append({**figure, "of": f"{test['substance']}/{test['place']}"})
        signatures: dict[int, dict[str, Any]] = {}
        for row in rows("signoff"):
            signed = signatures.setdefault(row["id"], {"at": row["signed_at"] - start, "hazards": []})
            signed["hazards"].append(row["authorised_for"])
        written = {
            "window": [row["time"] - start for row in rows("valid_from") + rows("valid_to")],
            "status": next((row["status"] for row in rows("status")), "active"),
            "hazards": [row["hazard"] for row in rows("declared")],
            "evidence": evidence,
            "signatures": list(signatures.values()),
        }
        return Input(written)

    def verdicts(self, prepared: Any) -> dict[str, str]:
        self._interpreter.set_input(prepared)
        answer = self._interpreter.query_bundle_entrypoint(self._bundle, _ENTRY)
        verdicts: dict[str, str] = json.loads(str(answer))["expressions"][0]
        return verdicts


def _need(control: str) -> dict[str, Any]:
    if control in oracle.TESTS:
        minutes, ranges = oracle.TESTS[control]
        limits = [
            {"analyte": name, "unit": oracle.UNITS[name], "least": _millionths(least), "most": _millionths(most)}
            for name, (least, most) in ranges.items()
        ]
        return {"control": control, "sort": "atmosphere", "oldest": -60 * minutes, "limits": limits}
    if kind := oracle.ISOLATIONS.get(control):
        return {"control": control, "sort": "isolation", "kind": kind}
    if kind := oracle.ATTACHMENTS.get(control):
        return {"control": control, "sort": "attachment", "kind": kind, "dated": kind in oracle.DATED}
    return {"control": control, "sort": "signature"}


def _kinds(need: dict[str, Any]) -> Iterator[str]:
    yield from (limit["analyte"] for limit in need.get("limits", ()))
    if "kind" in need:
        yield need["kind"]


def _millionths(value: Decimal | Fraction | int) -> int:
    return int(value * 1_000_000)
