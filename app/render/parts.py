"""One package's part of a document, in whatever format. It is small, so a worker sends it in place of the report."""

from typing import NamedTuple

from prestart.api import Outcome
from prestart.render.phrases import standing


class Part(NamedTuple):
    package: str
    standing: str
    error: str | None
    text: str
    # For a format that begins with a list of its packages.
    in_short: str = ""

    @classmethod
    def of(cls, outcome: Outcome, text: str, in_short: str = "") -> "Part":
        return cls(outcome.package, standing(outcome), outcome.error, text, in_short)
