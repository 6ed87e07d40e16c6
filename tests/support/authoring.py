"""Edited copies of schemes, and the scheme commands run on them."""

import shutil
from pathlib import Path

from prestart.cli.main import main
from prestart.rules import load
from prestart.rules.load import scheme_folder

ROUTES = Path(__file__).parent / "routes"


def edited(tmp_path, original, *edits, name="edited"):
    """Each edit is a file, its text and what replaces it. With no text, it is added at the end."""
    folder = shutil.copytree(scheme_folder(original), tmp_path / name)
    for file, old, new in edits:
        path = folder / file
        path.parent.mkdir(exist_ok=True)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        assert old in text
        path.write_text(text.replace(old, new, 1) if old else f"{text}{new}\n", encoding="utf-8")
    return folder


def extension(tmp_path, base, more="", clauses=""):
    (folder := tmp_path / "site").mkdir()
    (folder / "scheme.yaml").write_text(f"format: 1\nextends: {base}\nid: site\nversion: '1'\ntitle: A site\n{more}")
    (folder / "site.dl").write_text(clauses)
    return folder


def break_prelude(tmp_path, monkeypatch, old, new):
    """No scheme can do this, since the prelude is not in its folder."""
    text = (load._HERE / "prelude.dl").read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "prelude.dl").write_text(text.replace(old, new), encoding="utf-8")
    monkeypatch.setattr(load, "_HERE", tmp_path)


def scheme_command(capsys, *words):
    """Its exit status, and all that it printed."""
    status = main(["scheme", *map(str, words)])
    return status, "".join(capsys.readouterr())
