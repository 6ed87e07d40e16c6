"""Starts a scheme as a copy of another."""

import json
import shutil
from pathlib import Path

from prestart.facts.config import Config
from prestart.facts.errors import InputError, Source
from prestart.facts.files import read_text
from prestart.rules.load import load_scheme, scheme_folder


def copy_scheme(original: str, target: Path) -> str:
    """Returns the copy's id, which is its folder's name: a report must not pass for one of the original's."""
    old_id, source = load_scheme(original).file.id, scheme_folder(original)
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InputError(f"{target} exists and is not an empty folder")
    if target.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{target} is inside the scheme that it would copy")
    name = target.resolve().name
    new_id = f"{name}-copy" if name == old_id else name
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
