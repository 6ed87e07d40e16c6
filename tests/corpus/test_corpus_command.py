import json
import os
import subprocess
import sys
import tracemalloc

import pytest

from prestart.cli.main import main
from prestart.eval import oracle
from prestart.eval.scoring.gold import load_set
from prestart.rules.load import load_scheme


def build(folder, *options):
    return main(["corpus", "build", str(folder), *options])


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_default_is_a_set_of_sixty(tmp_path, capsys):
    assert build(tmp_path / "new" / "set") == 0
    assert "Wrote 60 packages" in capsys.readouterr().out
    assert len(load_set(tmp_path / "new" / "set", load_scheme()).desk) == 60


def test_a_seed_always_gives_the_same_set(tmp_path):
    build(tmp_path)
    assert json.loads((tmp_path / "generated.json").read_text())["checksum"].startswith("7bb1fa3f866f3150")


def test_a_seed_gives_the_same_bytes_in_another_process_and_zone(tmp_path):
    build(tmp_path / "here", "--seed", "5")
    build(tmp_path / "other", "--seed", "6")
    program = "from prestart.cli.main import main; main()"
    subprocess.run(
        [sys.executable, "-c", program, "corpus", "build", tmp_path / "there", "--seed", "5"],
        env=os.environ | {"PYTHONHASHSEED": "123", "TZ": "Asia/Tokyo"},
        check=True,
    )
    assert contents(tmp_path / "here") == contents(tmp_path / "there") != contents(tmp_path / "other")


def test_an_untouched_build_is_replaced_whole(tmp_path):
    build(tmp_path / "again")
    assert build(tmp_path / "again", "--count", "5") == 0
    build(tmp_path / "once", "--count", "5")
    assert contents(tmp_path / "again") == contents(tmp_path / "once")


@pytest.mark.parametrize("name", ["notes.txt", "gold.jsonl", "packages/mine.txt"])
def test_somebodys_work_is_never_written_over(tmp_path, capsys, name):
    build(tmp_path, "--count", "4")
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    assert build(tmp_path) == 2
    assert "name a new folder" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_refused_key_leaves_the_earlier_set(tmp_path, capsys, monkeypatch):
    build(tmp_path, "--count", "4")
    before, derive = contents(tmp_path), oracle.verdicts
    monkeypatch.setattr(oracle, "verdicts", lambda *facts: derive(*facts) | {"WIN-VALID": "SATISFIED"})
    assert build(tmp_path) == 2
    assert "is refused: on WIN-VALID" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("count", ["0", "-4", "1000001"])
def test_a_count_out_of_range_is_refused(tmp_path, capsys, count):
    assert build(tmp_path / "set", "--count", count) == 2
    assert "from 1 to 1,000,000" in capsys.readouterr().err
    assert not (tmp_path / "set").exists()


def test_a_file_is_not_a_folder(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert build(tmp_path / "file") == 2
    assert "cannot be written there" in capsys.readouterr().err


def test_packages_are_not_held_in_memory(tmp_path):
    def peak(name):
        tracemalloc.start()
        try:
            build(tmp_path / name, "--count", "200")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    build(tmp_path / "warm")
    # Holding these 200 would take over 1.3 MB each time. One of Python's own tables may grow during either run.
    assert any(peak(name) < 1_000_000 for name in ("one", "other"))
