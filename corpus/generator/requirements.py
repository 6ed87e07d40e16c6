"""What each worksafe control needs, taken from the scheme's tables. The oracle keeps its own copy, as a check."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from pydantic import BaseModel

from prestart.rules.load import load_scheme


class Requirement(BaseModel):
    """What one control needs."""

    control: str
    checks: str | None = None
    fresh_minutes: int = 0
    at_least: dict[str, Decimal] = {}
    at_most: dict[str, Decimal] = {}
    isolates: str | None = None
    attaches: str | None = None
    signed_for: str | None = None

    def allows(self, analyte: str, value: Decimal) -> bool:
        return self.at_least.get(analyte, value) <= value <= self.at_most.get(analyte, value)


@dataclass(frozen=True)
class Rulebook:
    of_every_package: list[Requirement]
    by_hazard: dict[str, list[Requirement]]
    dated: frozenset[str]
    units: dict[str, str]

    def needs(self, hazards: Iterable[str]) -> list[Requirement]:
        """In report order."""
        declared = set(hazards)
        own = [need for hazard, needs in self.by_hazard.items() if hazard in declared for need in needs]
        return self.of_every_package + own


@cache
def rulebook() -> Rulebook:
    file = load_scheme("worksafe").file
    needs = {name: Requirement(control=name, **control.model_dump()) for name, control in file.controls.items()}
    return Rulebook(
        of_every_package=[need for need in needs.values() if need.checks],
        by_hazard={hazard: [needs[name] for name in names] for hazard, names in file.hazards.items()},
        dated=frozenset(file.tables["dated"].rows),
        units=file.tables["measured_in"].rows,
    )
