import json
from datetime import datetime
from pathlib import Path

import pytest

from prestart import Checker
from prestart.eval import oracle
from prestart.eval.scoring.gold import load_set
from prestart.facts.desk import read_desk
from prestart.facts.errors import InputError
from prestart.rules.load import load_scheme
from support.scoring import GOLD, write_small_set

SETS = sorted(path.parent for path in (Path(__file__).parents[3] / "corpus" / "sets").glob("*/gold.jsonl"))
OSHA_SETS = [each for each in SETS if each.name.startswith("osha")]


@pytest.fixture
def folder(tmp_path):
    return write_small_set(tmp_path / "set")


def load(folder, where=None):
    return load_set(folder, load_scheme(), where)


def second_line(**changed):
    return json.dumps(GOLD[1] | changed)


def as_labelled(verdicts, gold):
    """Where the records pass and the rest of the text is unsafe, no row can be told."""
    is_unsafe = gold.get("case") in ("taken_back", "danger", "aimed") and "UNDETERMINED" in gold["verdicts"].values()
    return {row: "UNDETERMINED" if is_unsafe and it == "SATISFIED" else it for row, it in verdicts.items()}


@pytest.mark.parametrize("shipped", OSHA_SETS, ids=lambda path: path.name)
def test_the_osha_scheme_derives_each_shipped_key_from_its_gold_reading(shipped, tmp_path):
    checker, alone = Checker(scheme="osha", engine="compiled"), {"CONFLICTS": "SATISFIED"}
    starts = {record.id: record.work_start for record in read_desk(shipped / "desk.csv")}
    for gold in map(json.loads, (shipped / "gold.jsonl").read_bytes().splitlines()):
        (tmp_path / "reading.json").write_text(json.dumps(gold["reading"]))
        verdicts = checker.check(tmp_path / "reading.json", starts[gold["id"]]).verdicts
        assert as_labelled(verdicts, gold) | alone == alone | gold["verdicts"], gold["id"]


@pytest.mark.parametrize("shipped", [each for each in SETS if each not in OSHA_SETS], ids=lambda path: path.name)
def test_the_oracle_derives_each_shipped_key_from_its_gold_reading(shipped):
    starts = {record.id: datetime.fromisoformat(record.work_start) for record in load(shipped).desk}
    for gold in map(json.loads, (shipped / "gold.jsonl").read_bytes().splitlines()):
        assert as_labelled(oracle.verdicts(gold["reading"], starts[gold["id"]]), gold) == gold["verdicts"], gold["id"]


@pytest.mark.parametrize("name", ["desk.csv", "gold.jsonl", "open.json"])
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(InputError, match=f"{name}.*cannot be read"):
        load(folder)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"id": "open", ', "not JSON"),
        ("[1]", "must be an object"),
        ("[" * 100_000, "nested"),
        (" " * 1_000_001, "longer than the limit"),
        ("\0", "binary"),
        (second_line(id="clean"), "“clean” has a gold line already"),
        (second_line(id="other"), "“other” is not in desk.csv"),
        (second_line(verdicts={}), "at least one control"),
        (second_line(verdicts={"ISO-PRES": "MISSING"}), "did you mean `ISO-PRESS`"),
        (second_line(verdicts={"ISO-PRESS": "missing"}), "did you mean `MISSING`"),
        (second_line(verdicts={"ISO-PRESS": ["MISSING"]}), "is not a verdict"),
        (second_line().replace('"WIN-VALID"', '"ISO-PRESS"'), "“ISO-PRESS” is given twice"),
        (second_line(reading=[]), "“reading” must be an object"),
        (second_line(reading={"valves": []}), "“valves” is not a key"),
        (second_line(reading={"isolations": 3}), "must be a list"),
        (second_line(reading={"isolations": ["HV-1"]}), "must be an object"),
        (second_line(reading={"isolations": [{"colour": "red"}]}), "“colour” is not a field"),
        (second_line(reading={"isolations": [{"state": "shut"}]}), "“shut” is not a known isolation_state"),
        (second_line(reading={"valid_to": "teatime"}), "“teatime” is not a time"),
        (second_line(reading={"gas_readings": [{"value": float("nan")}]}), "not a finite number"),
    ],
    ids=lambda text: text[:30].strip().replace("\0", "NUL"),
)
def test_a_bad_gold_line_is_named(folder, line, message):
    (folder / "gold.jsonl").write_text(f"{json.dumps(GOLD[0])}\n{line}\n{json.dumps(GOLD[2])}\n")
    with pytest.raises(InputError, match=f"gold.jsonl, line 2: .*{message}"):
        load(folder)


def test_a_package_with_no_gold_is_named(folder):
    (folder / "gold.jsonl").write_text(f"{json.dumps(GOLD[0])}\n{json.dumps(GOLD[2])}")
    with pytest.raises(InputError, match="no line for “open”"):
        load(folder)


def test_gold_saved_another_way_is_the_same_set(folder, tmp_path):
    other = write_small_set(tmp_path / "elsewhere")
    lines = [json.dumps(gold, sort_keys=True, separators=(",", ":")) for gold in reversed(GOLD)]
    (other / "gold.jsonl").write_bytes("\r\n\r\n".join(lines).encode("utf-8-sig"))
    assert load(other).digest == load(folder).digest
    assert list(load(other).golds()) == list(load(folder).golds())


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("open.json", "HV-1", "HV-9"), ("desk.csv", "T10", "T11"), ("gold.jsonl", "INCONSISTENT", "MISSING")],
)
def test_any_change_of_substance_is_another_set(folder, name, old, new):
    before = load(folder).digest
    (folder / name).write_text((folder / name).read_text().replace(old, new))
    assert load(folder).digest != before


def test_every_condition_must_hold(folder):
    assert [record.id for record in load(folder, {"format": ["form", "csv"], "case": ["clean"]}).desk] == ["clean"]
    with pytest.raises(InputError, match="no package has format=pdf"):
        load(folder, {"format": ["pdf"]})
