"""Each file in bad/ holds a faulty rule and, below it, the exact error. `make snapshots` rewrites the errors.

A .dl file is added to the doors scheme. A .yaml file is a whole scheme.yaml, with one clause.
"""

import os
from pathlib import Path

import pytest

from prestart.facts.errors import SchemeError
from prestart.rules.load import load_scheme
from support.clauses import doors_with

COMMENT = {".dl": "%", ".yaml": "#"}


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("bad/*")), ids=lambda path: path.name)
def test_the_error_is_exactly_as_recorded(path, tmp_path, monkeypatch):
    comment = COMMENT[path.suffix]
    divider = f"\n{comment} ---- error\n"
    rule, _, recorded = path.read_text(encoding="utf-8").partition(divider)
    whole_scheme = {"scheme.yaml": rule, "doors.dl": 'required("EXIT", package).'}
    doors_with(tmp_path, {"bad.dl": rule} if path.suffix == ".dl" else whole_scheme)
    monkeypatch.chdir(tmp_path)

    with pytest.raises(SchemeError) as error:
        load_scheme("doors")

    found = "".join(f"{comment} {line}".rstrip() + "\n" for line in str(error.value).splitlines())
    if os.environ.get("REFRESH_SNAPSHOTS"):
        path.write_text(rule + divider + found, encoding="utf-8")
    else:
        assert found == recorded
