"""A scheme's own tests: the example readings in its tests/*.yaml, with the verdicts and reasons that they must get."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import field_validator

from prestart.facts.config import Config, Model, check_format
from prestart.facts.errors import Place, Source, suggest
from prestart.facts.files import read_text
from prestart.facts.tree import Tree
from prestart.rules.language.check import each_checked
from prestart.rules.language.terms import refuse
from prestart.rules.scheme import VerdictName

EXAMPLES_FORMAT = 1
# Besides its reading's keys, what a case can go `without`.
_SETTINGS = ("asset", "job", "registers", "others")
# By the name of a register, or of a shared predicate.
Rows = dict[str, tuple[dict[str, Any], ...]]
NamesAsset = Literal["yes", "no", "unknown"] | None
Laid = TypeVar("Laid", bound="Permit")


class Expected(Model):
    verdict: VerdictName
    # Words that the row's sentence must hold.
    why: str = ""
    # Words for each step of its cure, which is read as "what (who)".
    cure: tuple[str, ...] | None = None


class Permit(Model):
    start: str | None = None
    # Replaces these keys of the file's reading.
    reading: dict[str, Any] = {}
    without: tuple[str, ...] = ()
    asset: str | None = None
    # The hazards that the desk's words for the job suggest.
    job: tuple[str, ...] | None = None


class Other(Permit):
    """Another permit on the desk."""

    unread: bool = False
    # In place of a reading: the rows of each shared predicate, as a tool drew them.
    shares: Rows | None = None


class _Setting(Permit):
    # Each replaces the file's register of that name.
    registers: Rows = {}
    # With none given, other permits were not examined.
    others: dict[str, Other] | None = None


class _Case(_Setting):
    # `any` is for a case that need only keep the scheme's properties and invariants.
    expect: dict[str, Expected] | None
    rows: tuple[str, ...] | None = None
    advice: tuple[str, ...] | None = None
    # Every row of these shared predicates, which is what the permit tells the others.
    shares: Rows | None = None
    # Whether the document names the desk's asset, where that is not to be looked up in the reading.
    names_asset: NamesAsset = None

    @field_validator("expect", mode="before")
    @classmethod
    def _any(cls, written: Any) -> Any:
        return None if written == "any" else written


class _ExamplesFile(_Setting):
    format: int
    cases: dict[str, _Case]

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        return check_format(version, EXAMPLES_FORMAT)


@dataclass(frozen=True)
class Example:
    name: str
    place: Place
    start: str | None
    # Here and in `others`, it is whole, in the shape of a reading's JSON.
    reading: dict[str, Any]
    asset: str | None
    job: tuple[str, ...] | None
    names_asset: NamesAsset
    registers: Rows
    others: dict[str, Other] | None
    # By control, or `control/subject`. Every row that is not named must be SATISFIED. None is `any`.
    expect: dict[str, Expected] | None
    # Every row of the report, where the case cares that there is no other.
    rows: tuple[str, ...] | None
    # Words for each piece of advice.
    advice: tuple[str, ...] | None
    shares: Rows | None


def load_cases(scheme_folder: Path) -> list[Example]:
    paths = sorted(path for path in scheme_folder.glob("tests/[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return [example for examples in each_checked(paths, _examples_in) for example in examples]


def _examples_in(path: Path) -> list[Example]:
    config = Config.parse(Source(str(path), read_text(path)))
    file = config.validate(_ExamplesFile)
    if file.without:
        refuse("the top of a file has nothing to go without", config.place(["without"], key=True), help="remove it")

    def whole(permit: Laid, *at: str) -> Laid:
        known = [*file.reading, *(key for key in _SETTINGS if getattr(file, key) not in (None, {}))]
        for position, removed in enumerate(permit.without):
            if removed not in known:
                place = config.place([*at, "without", position])
                refuse(f"this file's reading has no `{removed}`", place, help=suggest(removed, known))
        for key, value in _at(config.tree, *at, "reading").pairs:
            if value.text is None and value.children is None and key.text in file.reading:
                hint = f"to remove it, write `without: [{key.text}]`"
                refuse(f"`{key.text}` is blank, so the case would keep this file's", config.at(key), help=hint)
        kept = {key: value for key, value in file.reading.items() if key not in permit.without}
        inherited = {key: getattr(file, key) for key in ("asset", "job") if inherits(permit, key)}
        return permit.model_copy(update={"reading": kept | permit.reading, **inherited})

    def inherits(permit: Permit, key: str) -> bool:
        return getattr(permit, key) is None and key not in permit.without

    def example(name: str) -> Example:
        case = whole(file.cases[name], "cases", name)
        others, at = (file.others, ()) if inherits(case, "others") else (case.others, ("cases", name))
        for other in others or {}:
            _check_one_form((others or {})[other], config.place([*at, "others", other], key=True))
        return Example(
            name=f"{path.stem}: {name}",
            place=config.place(["cases", name], key=True),
            start=case.start or file.start,
            reading=case.reading,
            asset=case.asset,
            job=case.job,
            names_asset=case.names_asset,
            registers=({} if "registers" in case.without else file.registers) | case.registers,
            others=others and {key: whole(other, *at, "others", key) for key, other in others.items()},
            expect=case.expect,
            rows=case.rows,
            advice=case.advice,
            shares=case.shares,
        )

    return each_checked(file.cases, example)


def _check_one_form(other: Other, place: Place) -> None:
    if other.unread + (other.shares is not None) + bool(other.reading or other.without) > 1:
        refuse("another permit has a `reading`, or `shares`, or is `unread`", place, help="keep one of them")


def _at(tree: Tree, *path: str) -> Tree:
    for step in path:
        tree = next((value for key, value in tree.pairs if key.text == step), Tree(0, 0))
    return tree
