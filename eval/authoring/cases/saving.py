"""Writes packages that a tool found as YAML cases."""

import hashlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import yaml

from prestart.engine.report import Report
from prestart.eval.authoring.cases.context import context_keys, shared_by
from prestart.eval.authoring.cases.load import CASES_FORMAT
from prestart.eval.authoring.cases.run import reads_start, steps_of
from prestart.eval.authoring.packages import Package, reading_json
from prestart.facts.values import spell_time
from prestart.rules.scheme import SATISFIED, Scheme
from prestart.rules.shared import shared_predicates

_WIDTH = 120


class _Dumper(yaml.SafeDumper):
    """Our reader takes every scalar as text, so only a word for null needs quotes to stay what it is."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":int", ":float"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def case_of(scheme: Scheme, package: Package, verdicts: Mapping[str, str] | None) -> dict[str, Any]:
    """With no verdicts, the case asks only that the properties and invariants hold."""
    case = package_of(scheme, package)
    if verdicts is None:
        return case | {"expect": "any"}
    failing = {name: {"verdict": verdict} for name, verdict in verdicts.items() if verdict != SATISFIED}
    return case | {"rows": list(verdicts), "expect": failing}


def case_from_report(scheme: Scheme, package: Package, report: Report, watched: Collection[str]) -> dict[str, Any]:
    """It expects the report's verdicts, and its cures, its advice or what it shares if those are watched."""
    case = case_of(scheme, package, report.verdicts)
    for row in report.controls if "to_do" in watched else ():
        if row.name in case["expect"]:
            case["expect"][row.name]["cure"] = steps_of(row)
    if "advice" in watched:
        case["advice"] = [advice.text for advice in report.advice]
    if shared := [name for name in shared_predicates(scheme.file) if name in watched]:
        case["shares"] = {name: shared_by(scheme, report.derived, name) for name in shared}
    return case


def package_of(scheme: Scheme, package: Package) -> dict[str, Any]:
    start = {"start": spell_time(package.start)} if reads_start(scheme.program) else {}
    return start | {"reading": reading_json(scheme, package)} | context_keys(scheme, package)


def as_yaml(data: Mapping[str, Any]) -> str:
    return yaml.dump(
        dict(data), None, _Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=_WIDTH
    )


def in_one_line(data: Any) -> str:
    """Of names and numbers, which need no quotes."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {in_one_line(value)}" for key, value in data.items()) + "}"
    return f"[{', '.join(map(in_one_line, data))}]" if isinstance(data, list) else str(data)


def save_cases(folder: Path, tool: str, cases: Mapping[str, Any]) -> Path:
    """The file is named for what it holds, so it never replaces another."""
    text = as_yaml({"format": CASES_FORMAT, "cases": dict(cases)})
    path = folder / f"{tool}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.yaml"
    folder.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.write_text(text, encoding="utf-8")
    return path
