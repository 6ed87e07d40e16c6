"""What a permit system exports: key=value, INI, JSON, YAML and XML."""

import json
import re
from collections.abc import Callable
from decimal import Decimal
from random import Random
from typing import Any
from xml.etree import ElementTree

import yaml

from prestart.corpus.generator.job import Job
from prestart.corpus.generator.sheet import ISO, Cell, Sheet, fill_in, text


def key_value(job: Job, rng: Random) -> str:
    sheet = _exported(job, rng)
    lines = [f"{_snake(label)}={value}" for label, value in sheet.fields.items()]
    lines.append(f"{_snake(sheet.hazards_label)}={','.join(sheet.hazards)}")
    for table in sheet.tables:
        for number, row in enumerate(table.rows, 1):
            pairs = zip(table.header, row, strict=True)
            lines += [f"{_snake(table.item)}.{number}.{_snake(label)}={text(cell)}" for label, cell in pairs]
    return "\n".join(lines) + "\n"


def ini(job: Job, rng: Random) -> str:
    sheet = _exported(job, rng)
    sections: dict[str, dict[str, Cell]] = {"permit": {**sheet.fields, sheet.hazards_label: sheet.hazards}}
    for table in sheet.tables:
        for number, row in enumerate(table.rows, 1):
            sections[f"{_snake(table.item)}_{number}"] = dict(zip(table.header, row, strict=True))
    return "\n".join(
        f"[{name}]\n" + "".join(f"{_snake(label)} = {text(cell)}".rstrip() + "\n" for label, cell in cells.items())
        for name, cells in sections.items()
    )


def as_json(job: Job, rng: Random) -> str:
    return json.dumps({"permit": _nested(_exported(job, rng), _camel)}, indent=2) + "\n"


def as_yaml(job: Job, rng: Random) -> str:
    return yaml.safe_dump({"permit": _nested(_exported(job, rng), _snake)}, sort_keys=False)


def as_xml(job: Job, rng: Random) -> str:
    sheet = _exported(job, rng)
    root = ElementTree.Element("Permit")
    for label, value in sheet.fields.items():
        _add_element(root, label, value)
    _add_element(root, sheet.hazards_label, sheet.hazards)
    for table in sheet.tables:
        section = ElementTree.SubElement(root, _pascal(table.title))
        for row in table.rows:
            item = ElementTree.SubElement(section, _pascal(table.item))
            for label, cell in zip(table.header, row, strict=True):
                _add_element(item, label, cell)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _exported(job: Job, rng: Random) -> Sheet:
    return fill_in(job, ISO, rng, _code if rng.random() < 0.5 else str)


def _add_element(parent: ElementTree.Element, label: str, cell: Cell) -> None:
    element = ElementTree.SubElement(parent, _pascal(label))
    if isinstance(cell, list):
        for hazard in cell:
            _add_element(element, "Hazard", hazard)
    else:
        element.text = str(cell)


def _nested(sheet: Sheet, key: Callable[[str], str]) -> dict[str, Any]:
    permit: dict[str, Any] = {key(label): value for label, value in sheet.fields.items()}
    permit[key(sheet.hazards_label)] = sheet.hazards
    for table in sheet.tables:
        permit[key(table.title)] = [
            {
                key(label): float(cell) if isinstance(cell, Decimal) else cell or None
                for label, cell in zip(table.header, row, strict=True)
            }
            for row in table.rows
        ]
    return permit


def _snake(label: str) -> str:
    return "_".join(re.findall(r"\w+", label.lower()))


def _code(word: str) -> str:
    return _snake(word).upper()


def _pascal(label: str) -> str:
    return label.title().replace(" ", "")


def _camel(label: str) -> str:
    return label[0].lower() + _pascal(label)[1:]
