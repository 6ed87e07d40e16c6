"""The word lists of english.yaml, which says what each is for."""

from pathlib import Path
from typing import NamedTuple

from prestart.facts.config import Config


class _Words(NamedTuple):
    neutral: list[str]
    premises: list[str]
    cell_format: list[str]
    given_name: list[str]
    family_name: list[str]
    in_force: dict[str, list[str]]
    pointing: list[str]
    vague: list[str]


WORDS = _Words(**Config.read(Path(__file__).with_name("english.yaml")).plain)
