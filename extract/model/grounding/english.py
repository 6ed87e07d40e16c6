"""Loads english.yaml."""

from pathlib import Path

from prestart.facts.config import Config, Model


class _English(Model):
    relative_days: dict[str, tuple[int, int]]
    amounts: dict[str, float]
    zones: dict[str, str]


ENGLISH = Config.read(Path(__file__).with_suffix(".yaml")).validate(_English)
