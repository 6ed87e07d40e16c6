"""A log is kept for years, so every release must read this one. Once released, the file is never made again."""

import shutil
from pathlib import Path

from support.logs import check_doors, listed, prestart

HEAD = "bdec43f486e8a29f5252369dcf7bdf9596f051894f9e4c2c54ca5f32f1fc8fc8"


def test_a_log_of_format_1_verifies_replays_and_can_be_added_to(tmp_path):
    path = shutil.copy(Path(__file__).with_name("format-1.log"), tmp_path / "decisions.log")
    assert [each["kind"] for each in listed(path)] == [*["check"] * 4, "correction", "confirmation"]
    reports = b"".join(prestart("log", "show", n, "--part", "report", "--log", path).data for n in (1, 2, 3, 5))
    assert prestart("log", "replay", "--format", "json", "--log", path) == (0, reports, "")
    check_doors(tmp_path, {})
    (found,) = prestart("log", "verify", "--head", HEAD, "--format", "json", "--log", path).lines
    assert (found["faults"], found["entries"], found["kept_entry"]) == ([], 7, 6)
