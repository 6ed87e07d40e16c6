"""A set: a folder with desk.csv, its packages and gold.jsonl. All of it is checked before any of it is scored."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prestart.eval.scoring.fields import GoldReading, parse_gold_reading
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.errors import InputError, suggest
from prestart.facts.files import decode
from prestart.facts.limits import MAX_TEXT_BYTES
from prestart.rules.scheme import UNDETERMINED, Scheme

# For each gold key, the values to keep.
Where = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Gold:
    id: str
    verdicts: dict[str, str]
    reading: GoldReading
    # Every other key that has a plain value: format, case, remark and so on.
    tags: dict[str, str]


@dataclass(frozen=True)
class LabelledSet:
    name: str
    # Of the chosen packages' bytes, starts and gold, so that a part of a set is not taken for the whole.
    digest: str
    desk: list[DeskRecord]
    scheme: Scheme
    gold_file: Path
    # Where each package's line starts. The gold of a large set is read again as it is needed, not held.
    offsets: dict[str, int]
    tag_keys: set[str]

    def golds(self) -> Iterator[Gold]:
        """In desk order."""
        with self.gold_file.open("rb") as file:
            for record in self.desk:
                file.seek(self.offsets[record.id])
                yield _gold(_parse(file.readline()), self.scheme)


def matches(tags: Mapping[str, str], where: Where) -> bool:
    return all(tags.get(key) in values for key, values in where.items())


def load_set(folder: Path, scheme: Scheme, where: Where | None = None) -> LabelledSet:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder: a set is a folder with desk.csv, its packages and gold.jsonl")
    desk = {record.id: record for record in read_desk(folder / "desk.csv")}
    gold_file = folder / "gold.jsonl"
    offsets: dict[str, int] = {}
    digests: dict[str, bytes] = {}
    tag_keys: set[str] = set()
    for number, offset, line in _lines(gold_file):
        try:
            written = _parse(line)
            gold = _gold(written, scheme)
            if gold.id in offsets:
                raise ValueError(f"“{gold.id}” has a gold line already")
            if gold.id not in desk:
                raise ValueError(f"“{gold.id}” is not in desk.csv")
        except (ValueError, InputError) as error:
            raise InputError(f"{gold_file}, line {number}: {error}") from error
        offsets[gold.id] = offset
        digest = _package_digest(desk[gold.id], written)
        if matches(gold.tags, where or {}):
            digests[gold.id] = digest
            tag_keys.update(gold.tags)
    if unlabelled := [package for package in desk if package not in offsets]:
        raise InputError(f"{gold_file} has no line for “{unlabelled[0]}”, which desk.csv lists")
    if not digests:
        raise InputError(f"{gold_file}: no package has {describe(where or {})}")
    set_digest = hashlib.sha256(b"".join(sorted(digests.values()))).hexdigest()
    chosen = [record for record in desk.values() if record.id in digests]
    name = folder.resolve().name + (f" with {describe(where)}" if where else "")
    return LabelledSet(name, set_digest, chosen, scheme, gold_file, offsets, tag_keys)


def describe(where: Where) -> str:
    return " ".join(f"{key}={','.join(values)}" for key, values in where.items())


def _lines(path: Path) -> Iterator[tuple[int, int, bytes]]:
    """Each line that is not blank, with its number and offset."""
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_TEXT_BYTES + 1), b""), 1):
                if len(line) > MAX_TEXT_BYTES:
                    raise InputError(f"{path}, line {number}: it is longer than the limit of {MAX_TEXT_BYTES:,} bytes")
                if line.strip():
                    yield number, file.tell() - len(line), line
    except OSError as error:
        raise InputError(f"{path}: it cannot be read: {error.strerror}") from error


def _parse(line: bytes) -> Any:
    try:
        return json.loads(decode(line), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON: {error.msg}") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(written := dict(pairs)) < len(pairs):
        raise ValueError(f"“{Counter(key for key, _ in pairs).most_common(1)[0][0]}” is given twice")
    return written


def _gold(written: Any, scheme: Scheme) -> Gold:
    if not isinstance(written, dict) or not isinstance(written.get("id"), str):
        raise ValueError("it must be an object with an “id” that is text")
    verdicts, reading = written.get("verdicts"), written.get("reading", {})
    if not isinstance(verdicts, dict) or not verdicts:
        raise ValueError("“verdicts” must give at least one control and its verdict")
    known_verdicts = [*scheme.file.precedence, UNDETERMINED]
    for row, verdict in verdicts.items():
        if control_of(row) not in scheme.file.controls:
            raise ValueError(f"“{row}” is not a control of {scheme.file.id}: {suggest(row, scheme.file.controls)}")
        if verdict not in known_verdicts:
            raise ValueError(f"“{verdict}” is not a verdict: {suggest(str(verdict), known_verdicts)}")
    if not isinstance(reading, dict):
        raise ValueError("“reading” must be an object")
    tags = {
        key: value if isinstance(value, str) else json.dumps(value)
        for key, value in written.items()
        if not isinstance(value, dict | list)
    }
    return Gold(written["id"], verdicts, parse_gold_reading(reading, scheme.shape), tags)


def control_of(row: str) -> str:
    """A row is named `control`, or `control/subject`."""
    return row.partition("/")[0]


def _package_digest(record: DeskRecord, gold: Any) -> bytes:
    try:
        with record.file.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{record.file}, the file of {record.id}, cannot be read: {cause}") from error
    digest.update(json.dumps([record.work_start, gold], sort_keys=True).encode())
    return digest.digest()
