"""Loads the cases in a scheme's tests/*.yaml: readings, with the verdicts and reasons that they must get."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import SkipValidation, field_validator

from prestart.facts.config import Config, Model, format_up_to
from prestart.facts.errors import Place, suggest
from prestart.facts.tree import Tree
from prestart.rules.language.check import each_checked
from prestart.rules.language.terms import refuse
from prestart.rules.scheme import VerdictName

CASES_FORMAT = 1
# Besides its reading's keys, what a case can go `without`.
_CONTEXT_KEYS = ("asset", "job", "registers", "others")
# By the name of a register, or of a shared predicate.
Rows = dict[str, tuple[dict[str, Any], ...]]
AnyPermit = TypeVar("AnyPermit", bound="Permit")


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


class _WithContext(Permit):
    # Each replaces the file's register of that name.
    registers: Rows = {}
    # With none given, other permits were not examined.
    others: dict[str, Other] | None = None


class _Case(_WithContext):
    # By control, or `control/subject`. Every row that is not named must be SATISFIED.
    # None, written `any`, is for a case that need only keep the scheme's properties and invariants.
    expect: dict[str, Expected] | None
    # Every row of the report, where the case cares that there is no other.
    rows: tuple[str, ...] | None = None
    # Words for each piece of advice.
    advice: tuple[str, ...] | None = None
    # Every row of these shared predicates, which is what the permit tells the others.
    shares: Rows | None = None
    # Whether the document names the desk's asset, where that is not to be looked up in the reading.
    names_asset: Literal["yes", "no", "unknown"] | None = None

    @field_validator("expect", mode="before")
    @classmethod
    def _any(cls, written: Any) -> Any:
        return None if written == "any" else written


class _CasesFile(_WithContext):
    format: Annotated[int, format_up_to(CASES_FORMAT)]
    cases: dict[str, _Case]


class CaseDefinition(_Case):
    """With all that it inherits from its file. Its readings are whole, in the shape of a reading's JSON."""

    name: str
    place: SkipValidation[Place]


def load_cases(scheme_folder: Path) -> list[CaseDefinition]:
    paths = sorted(path for path in scheme_folder.glob("tests/[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return [definition for definitions in each_checked(paths, _cases_in) for definition in definitions]


def _cases_in(path: Path) -> list[CaseDefinition]:
    config = Config.read(path)
    file = config.validate(_CasesFile)
    if file.without:
        refuse("the top of a file has nothing to go without", config.place(["without"], key=True), help="remove it")

    def inheriting(permit: AnyPermit, *at: str) -> AnyPermit:
        known = [*file.reading, *(key for key in _CONTEXT_KEYS if getattr(file, key) not in (None, {}))]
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

    def definition(name: str) -> CaseDefinition:
        case = inheriting(file.cases[name], "cases", name)
        others, at = (file.others, ()) if inherits(case, "others") else (case.others, ("cases", name))
        for key, other in (others or {}).items():
            if other.unread + (other.shares is not None) + bool(other.reading or other.without) > 1:
                place = config.place([*at, "others", key], key=True)
                refuse("another permit has a `reading`, or `shares`, or is `unread`", place, help="keep one of them")
        inherited: dict[str, Any] = {
            "start": case.start or file.start,
            "registers": ({} if "registers" in case.without else file.registers) | case.registers,
            "others": others and {key: inheriting(other, *at, "others", key) for key, other in others.items()},
        }
        place = config.place(["cases", name], key=True)
        return CaseDefinition.model_construct(name=f"{path.stem}: {name}", place=place, **dict(case) | inherited)

    return each_checked(file.cases, definition)


def _at(tree: Tree, *path: str) -> Tree:
    for step in path:
        tree = next((value for key, value in tree.pairs if key.text == step), Tree(0, 0))
    return tree
