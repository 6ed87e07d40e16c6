"""Loads english.yaml."""

from pathlib import Path

from prestart.facts.config import Config, Model
from prestart.facts.errors import Source
from prestart.facts.files import read_text


class _English(Model):
    relative_days: dict[str, tuple[int, int]]
    amounts: dict[str, float]
    zones: dict[str, str]


_PATH = Path(__file__).with_suffix(".yaml")
ENGLISH = Config.parse(Source(_PATH.name, read_text(_PATH))).validate(_English)
