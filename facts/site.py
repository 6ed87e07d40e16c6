"""The site file: how one site writes its permits."""

import re
from datetime import tzinfo
from pathlib import Path
from typing import Annotated, Literal

from pydantic import field_validator

from prestart.facts.config import Config, Model, format_up_to
from prestart.facts.migration import migrate_site, retired_notice
from prestart.facts.models import ModelSettings
from prestart.facts.shape import Shape
from prestart.facts.words import Words
from prestart.facts.zones import parse_zone

SITE_FORMAT = 2
DESK = "desk"
DateOrder = Literal["day_first", "month_first"]


class Site(Model):
    format: Annotated[int, format_up_to(SITE_FORMAT)] = SITE_FORMAT
    # A shipped scheme's name or a folder, and the folder of taught forms. Both are relative to the site file.
    scheme: str | None = None
    forms: str | None = None
    time_zone: str | None = None
    date_order: DateOrder | None = None
    encoding: str = "utf-8"
    # Printed text that is the same in every specification. Only a whole passage matches.
    boilerplate: tuple[str, ...] = ()
    # Lines of a covering email that decide nothing.
    email_lines: tuple[str, ...] = ()
    # The digests of logos in its signature.
    email_pictures: tuple[str, ...] = ()
    # The file of each of the scheme's registers, relative to the site file.
    registers: dict[str, str] = {}
    # By register, or `desk`: the columns and sheets that bear on no check.
    pass_over: dict[str, tuple[str, ...]] = {}
    words: Words = Words.model_construct()
    models: ModelSettings = ModelSettings.model_construct()

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name is not None:
            parse_zone(name)
        return name

    @field_validator("date_order", mode="before")
    @classmethod
    def _in_any_spelling(cls, order: object) -> object:
        return re.sub(r"[ -]", "_", order.lower()) if isinstance(order, str) else order

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except (LookupError, ValueError):
            raise ValueError(f"“{name}” is not a text encoding such as utf-8, utf-16 or cp1252") from None
        return name

    @property
    def zone(self) -> tzinfo | None:
        return parse_zone(self.time_zone) if self.time_zone else None

    def register_files(self, site_file: Path) -> dict[str, Path]:
        return {name: site_file.parent / file.replace("\\", "/") for name, file in self.registers.items()}


def scheme_named_in(path: Path) -> str | None:
    """The site file's `scheme`, which is needed before the rest of the file can be checked."""
    named = Config.read(path).plain.get("scheme")
    return named if isinstance(named, str) else None


def load_site(path: Path, shape: Shape, words: Words) -> tuple[Site, list[str]]:
    """The site, and a notice of any keys of an earlier format that mean nothing now. `words` are the scheme's."""
    config = Config.read(path)
    plain, dropped = migrate_site(config.plain, shape, keeps_boilerplate=words.statements is not None)
    site = config.validate(Site, plain)
    site.words.check(shape, config, under=["words"], contexts=words.contexts)
    return site, [retired_notice(path, dropped)] if dropped else []
