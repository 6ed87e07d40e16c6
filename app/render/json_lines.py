"""A report as JSON, one line a package."""

import json
from collections.abc import Iterable, Iterator

from prestart.api import Outcome
from prestart.render.parts import Part
from prestart.rules.scheme import Scheme


def part(scheme: Scheme, outcome: Outcome) -> Part:
    return Part.of(outcome, json.dumps(outcome.to_json(), check_circular=False) + "\n")


def document(scheme: Scheme, parts: Iterable[Part]) -> Iterator[str]:
    return (each.text for each in parts)
