"""Starts a scheme as a copy of another, or as an extension of a shipped one."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from prestart.eval.authoring.cases.saving import in_one_line
from prestart.facts.config import Config
from prestart.facts.errors import InputError, Source, suggest
from prestart.facts.files import read_text
from prestart.rules.load import load_scheme, scheme_folder, shipped_schemes
from prestart.rules.scheme import SCHEME_FORMAT, Scheme


def copy_scheme(original: str, target: Path) -> str:
    """Returns the copy's id."""
    old_id, source = load_scheme(original).file.id, scheme_folder(original)
    new_id = _id_for(target, old_id)
    if target.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{target} is inside the scheme that it would copy")
    # File by file, since an installed scheme may be read-only and the copy is for editing.
    for path in source.rglob("*"):
        relative = path.relative_to(source)
        if path.is_file() and not any(part.startswith(".") for part in relative.parts):
            (target / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / relative)
    text = read_text(target / "scheme.yaml")
    place = Config.parse(Source("scheme.yaml", text)).place(["id"])
    renamed = text[: place.start] + json.dumps(new_id) + text[place.end :]
    (target / "scheme.yaml").write_text(renamed, encoding="utf-8", newline="")
    return new_id


def extend_scheme(base: str, target: Path) -> str:
    """Returns the extension's id. It restates settings of the original, and so changes nothing yet."""
    if base not in shipped_schemes():
        raise InputError(f"only a shipped scheme can be extended: {suggest(base, shipped_schemes())}")
    scheme = load_scheme(base)
    new_id, numbers = _id_for(target, scheme.file.id), list(_policy_numbers(scheme))
    settings = scheme.file.template.splitlines() or (["controls:", *numbers] if numbers else [])
    lines = [
        f"format: {SCHEME_FORMAT}",
        f"extends: {base}",
        f"id: {json.dumps(new_id)}",
        "version: 1.0.0",
        f"title: {json.dumps(f'{base}, with the policy of {new_id}')}",
        *(["", *settings] if settings else []),
    ]
    target.mkdir(parents=True, exist_ok=True)
    (target / "scheme.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return new_id


def _policy_numbers(scheme: Scheme) -> Iterator[str]:
    numeric = [name for name, table in scheme.file.tables.items() if {"number", "minutes"} & {*table.columns.values()}]
    for name, control in scheme.file.controls.items():
        numbers = {table: rows for table, rows in (control.model_extra or {}).items() if table in numeric}
        if numbers and control.basis != "law":
            yield from (f"  # {' '.join(control.text.split())}", f"  {name}: {in_one_line(numbers)}")


def _id_for(target: Path, taken: str) -> str:
    """Its folder's name: a report must not pass for one of the original's."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InputError(f"{target} exists and is not an empty folder")
    name = target.resolve().name
    return f"{name}-copy" if name == taken else name
