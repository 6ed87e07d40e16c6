"""What is fuzzed. A target has good inputs, and a function that puts a corrupted one to use as the product would."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from prestart.api import Checker
from prestart.cli.check import FORMATS
from prestart.engine.explanations.why import why
from prestart.engine.queries.answer import answer
from prestart.eval.authoring.lint.warnings import lint
from prestart.extract.forms.library import load_forms
from prestart.extract.values.calendar import Calendar
from prestart.extract.values.entry import Wanted
from prestart.extract.values.number_words import all_in_digits
from prestart.extract.values.slot_types import TYPED, parse
from prestart.facts.desk import DeskRecord, read_desk
from prestart.facts.errors import InputError, ProblemsFound
from prestart.rules.load import scheme_folder
from prestart.rules.query import check_query
from prestart.teaching.teach import teach

TESTS = Path(__file__).parents[1]
SEEDS = Path(__file__).parent / "seeds"
SAMPLES = TESTS.parent / "corpus/samples"
START = "2026-09-17T10:00:00Z"
_SHIPPED = ("worksafe", "osha", "scope-seam")
# The small ones load many times faster, so they are drawn more often.
_SCHEMES = [SEEDS / "yard", TESTS / "support/routes"] * 4 + [*map(scheme_folder, _SHIPPED)]
_READINGS = {"yard": SEEDS / "yard.json", "routes": SEEDS / "routes.json"}


class Seed(NamedTuple):
    name: str
    text: str
    # Is given the corrupted bytes and an empty folder. It may raise PrestartError, and nothing else.
    use: Callable[[bytes, Path], object]


def _seed(path: Path, use: Callable[[Path, bytes, Path], object]) -> Seed:
    return Seed(f"{path.parent.name}/{path.name}", path.read_text(encoding="utf-8"), partial(use, path))


@cache
def _checker(scheme: str, *, is_taught: bool = False) -> Checker:
    forms = SAMPLES / scheme / "forms"
    return Checker(scheme=scheme, forms=forms if is_taught and forms.is_dir() else None, engine="compiled")


def _shown(checker: Checker, record: DeskRecord, data: bytes) -> None:
    outcome = checker.check_bytes(record, data)
    for module in map(import_module, FORMATS.values()):
        "".join(module.document(checker.scheme, [module.part(checker.scheme, outcome)])).encode()
    if outcome.report is None:
        raise InputError(outcome.error)
    for row in outcome.report.controls[:3]:
        json.dumps(why(outcome.report, row).to_json())


@cache
def _reading(scheme: Path) -> bytes:
    if scheme.name in _READINGS:
        return _READINGS[scheme.name].read_bytes()
    record = read_desk(SAMPLES / scheme.name / "desk.csv", needs_start=False)[0]
    return json.dumps(_checker(scheme.name).check(record.file, record.work_start).to_json()["reading"]).encode()


def _record(name: str) -> DeskRecord:
    return DeskRecord(id="P-1", file=Path(name), asset="T-1", job="Weld a bracket", work_start=START)


def _as_part_of_scheme(path: Path, data: bytes, folder: Path) -> None:
    """A scheme that loads must also lint and decide. Words are slow to load, so only their own target has them."""
    shutil.copytree(path.parent, folder, ignore=shutil.ignore_patterns("tests", "words.yaml"), dirs_exist_ok=True)
    (folder / path.name).write_bytes(data)
    checker = Checker(scheme=folder, engine="compiled" if len(data) % 2 else "pydatalog")
    [*map(str, lint(checker.scheme))]
    _shown(checker, _record("reading.json"), _reading(path.parent))


def _scheme_files(pattern: str) -> list[Seed]:
    return [_seed(path, _as_part_of_scheme) for scheme in _SCHEMES for path in sorted(scheme.glob(pattern))]


def _clauses() -> list[Seed]:
    seeds = _scheme_files("*.dl")
    return seeds + [seed for seed in seeds if seed.name.startswith(tuple(_READINGS))] * 10


@cache
def _queried_report():
    return _checker("worksafe").check_bytes(_record("reading.json"), _reading(scheme_folder("worksafe"))).report


def _as_query(data: bytes, _: Path) -> None:
    # As a command line hands over bytes that are not UTF-8.
    query = check_query(data.decode(errors="surrogateescape"), _checker("worksafe").scheme)
    json.dumps(answer(query, _queried_report()).to_json(explain=True))


def _queries() -> list[Seed]:
    texts = (SEEDS / "queries.txt").read_text(encoding="utf-8").split("\n\n")
    return [Seed(f"query-{number}.txt", text, _as_query) for number, text in enumerate(texts, 1)]


def _as_site_file(path: Path, data: bytes, folder: Path) -> None:
    """The site file, or a register that it names."""
    shutil.copytree(path.parent, folder, dirs_exist_ok=True)
    (folder / path.name).write_bytes(data)
    checker = Checker(scheme="osha", site=folder / "site.yaml", engine="compiled")
    _shown(checker, _record("hot-work.txt"), (SAMPLES / "osha/hot-work.txt").read_bytes())


def _as_desk_file(path: Path, data: bytes, folder: Path) -> None:
    (folder / path.name).write_bytes(data)
    for record in read_desk(folder / path.name)[:20]:
        _checker("worksafe").check_bytes(record, _reading(scheme_folder("worksafe")))


def _as_document(path: Path, data: bytes, _: Path) -> None:
    _shown(_checker(path.parent.name, is_taught=len(data) % 2 == 0), _record(path.name), data)


def _as_profile(path: Path, data: bytes, folder: Path) -> None:
    """One that loads must also read its own example."""
    (folder / path.name).write_bytes(data)
    checker = copy(_checker(path.parents[2].name))
    checker.forms = load_forms(folder, checker.lexicon)
    example = min((path.parent / "examples").iterdir())
    _shown(checker, _record(example.name), example.read_bytes())


def _profiles() -> list[Seed]:
    return [_seed(path, _as_profile) for name in _SHIPPED for path in sorted(SAMPLES.glob(f"{name}/forms/*/form.yaml"))]


def _as_blank(path: Path, data: bytes, folder: Path) -> None:
    """With the uncorrupted file as its example. Whatever teaching drafts must itself load."""
    (blank := folder / f"blank{path.suffix}").write_bytes(data)
    try:
        teach(folder / "form", [blank] if blank else [], [path], _checker(path.parent.name), None)
    except ProblemsFound as problems:
        raise AssertionError(str(problems)) from problems


def _documents(*suffixes: str, use: Callable[[Path, bytes, Path], object] | None = None) -> list[Seed]:
    paths = (path for scheme in _SHIPPED for path in sorted((SAMPLES / scheme).iterdir()))
    return [
        _seed(path, use or _as_document)
        for path in paths
        if path.suffix in suffixes and path.stem not in ("desk", "site")
    ]


def _as_reading(scheme: str, data: bytes, _: Path) -> None:
    _shown(_checker(scheme), _record("reading.json"), data)


def _readings() -> list[Seed]:
    texts = {name: json.dumps(json.loads(_reading(scheme_folder(name))), indent=1) for name in _SHIPPED}
    return [Seed(f"{name}/reading.json", text, partial(_as_reading, name)) for name, text in texts.items()]


def _as_value(kinds: list[str], data: bytes, _: Path) -> None:
    """As an entry of those kinds, and of every other kind alone. Its times must then be placed or refused."""
    checker, text = _checker("osha"), data.decode(errors="replace")
    lexicon = checker.lexicon
    for wanted in (kinds, *([kind] for kind in TYPED)):
        parse(text, Wanted(wanted, [*lexicon.shape.vocabularies][len(data) % 4 :: 4]), lexicon)
    parse(all_in_digits(text), Wanted(kinds[:1], ["role"]), lexicon)
    calendar = Calendar(text, checker.site, checker.start_of(START), lexicon.zones)
    for use in (calendar.moment, calendar.full_date, checker.start_of):
        with suppress(ValueError, InputError):
            use(text)


def _values() -> list[Seed]:
    lines = (line.partition(": ") for line in (SEEDS / "values.txt").read_text(encoding="utf-8").splitlines())
    return [Seed(f"{kinds}.txt", text, partial(_as_value, kinds.split())) for kinds, _, text in lines]


TARGETS: dict[str, Callable[[], list[Seed]]] = {
    "clauses": _clauses,
    "queries": _queries,
    "scheme": lambda: _scheme_files("scheme.yaml"),
    "words": lambda: _scheme_files("words.yaml"),
    "site": lambda: [_seed(SEEDS / "site/site.yaml", _as_site_file)],
    "registers": lambda: [_seed(path, _as_site_file) for path in sorted(SEEDS.glob("site/*.csv"))],
    "desk": lambda: [_seed(SAMPLES / scheme / "desk.csv", _as_desk_file) for scheme in ("worksafe", "osha")],
    "readings": _readings,
    "values": _values,
    "profiles": _profiles,
    "blanks": lambda: _documents(".txt", ".md", ".csv", ".json", ".xml", use=_as_blank),
    "text": lambda: _documents(".txt"),
    "markdown": lambda: _documents(".md"),
    "csv": lambda: _documents(".csv"),
    "json": lambda: _documents(".json"),
    "yaml": lambda: _documents(".yaml"),
    "xml": lambda: _documents(".xml"),
}
