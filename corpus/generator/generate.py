"""Generates packages, one at a time, each with gold verdicts that the oracle has confirmed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from prestart.corpus.generator import exports, forms, prose, spreadsheets
from prestart.corpus.generator.faults import CASES, Planted, plant_case
from prestart.corpus.generator.job import Job
from prestart.facts.errors import InputError, PrestartError

MAX_COUNT = 1_000_000
Oracle = Callable[[dict[str, Any], datetime], dict[str, str]]


class Layout(NamedTuple):
    name: str
    suffix: str
    write: Callable[[Job, Random], str]


FORMATS = {
    "form": (
        Layout("aligned", "txt", forms.aligned),
        Layout("tick-boxes", "txt", forms.tick_boxes),
        Layout("boxed", "txt", forms.boxed),
    ),
    "export": (
        Layout("key-value", "txt", exports.key_value),
        Layout("ini", "ini", exports.ini),
        Layout("json", "json", exports.as_json),
        Layout("yaml", "yaml", exports.as_yaml),
        Layout("xml", "xml", exports.as_xml),
    ),
    "csv": (
        Layout("blocks", "csv", spreadsheets.blocks),
        Layout("semicolons", "csv", spreadsheets.semicolons),
        Layout("long-table", "csv", spreadsheets.long_table),
    ),
    "prose": (
        Layout("briefing", "txt", prose.briefing),
        Layout("shift-notes", "txt", prose.shift_notes),
        Layout("email", "txt", prose.email),
    ),
}


class GoldMismatch(PrestartError):
    """What was planted and what the oracle derives do not agree."""


@dataclass(frozen=True)
class Package:
    id: str
    file_name: str
    text: str
    job: Job
    gold: dict[str, Any]


def generate(count: int, seed: int, oracle: Oracle) -> Iterator[Package]:
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"the count must be from 1 to {MAX_COUNT:,}, not {count}")
    return (_package(number, *slot, seed, oracle) for number, slot in enumerate(_mix(count, seed), 1))


def _mix(count: int, seed: int) -> Iterator[tuple[str, str, Layout]]:
    """Each case gets its share, to the nearest package, dealt round the formats and their layouts in turn."""
    whole = sum(case.share for case in CASES.values())
    quotas = {name: count * case.share // whole for name, case in CASES.items()}
    by_remainder = sorted(CASES, key=lambda name: -(count * CASES[name].share % whole))
    for name in by_remainder[: count - sum(quotas.values())]:
        quotas[name] += 1
    cases = [name for name, quota in quotas.items() for _ in range(quota)]
    # Shuffled, so that a package's number says nothing about its case.
    places = list(range(count))
    Random(f"mix {seed}").shuffle(places)
    for place in places:
        deal, turn = divmod(place + seed, len(FORMATS))
        format_name, layouts = list(FORMATS.items())[turn]
        yield cases[place], format_name, layouts[deal % len(layouts)]


def _package(number: int, case: str, format_name: str, layout: Layout, seed: int, oracle: Oracle) -> Package:
    package = f"PK-{number:04}"
    rng = Random(f"{package} {seed}")
    planted = plant_case(case, rng)
    job, reading = planted.job, planted.job.reading()
    _confirm(f"{package} ({case})", planted, oracle(reading, job.start))
    gold = {
        "id": package,
        "format": format_name,
        "hand": layout.name,
        "case": case,
        "reading": reading,
        "verdicts": planted.verdicts,
    }
    return Package(package, f"{package}.{layout.suffix}", layout.write(job, rng), job, gold)


def _confirm(package: str, planted: Planted, derived: dict[str, str]) -> None:
    gold = planted.verdicts
    for control in planted.expected | gold | derived:
        if gold.get(control) != derived.get(control):
            claim = "the planted fault promises" if control in planted.expected else "the planted facts give"
            raise GoldMismatch(
                f"{package} is refused: on {control} {claim} {gold.get(control, 'no row')}, "
                f"but the oracle derives {derived.get(control, 'no row')}"
            )
