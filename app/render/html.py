"""Reports and proofs as one HTML page that needs no other file and runs no script.

`templates/pieces.html` has each part as a macro, for any other page to use through `environment()`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from prestart.api import Outcome
from prestart.engine.explanations.why import Why
from prestart.render import outline, phrases
from prestart.render.parts import Part
from prestart.render.safe import printable
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

_TONES = {SATISFIED: "good", phrases.NOTHING_FOUND: "good", UNDETERMINED: "unsure"}


@cache
def environment() -> Environment:
    templates = Environment(
        loader=PackageLoader("prestart.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    templates.globals.update(outline=outline, phrases=phrases, tone=lambda verdict: _TONES.get(verdict, "bad"))
    return templates


def _visible(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def part(scheme: Scheme, outcome: Outcome) -> Part:
    written = Markup(environment().get_template("report_part.html").render(outcome=outcome))
    return Part.of(outcome, written, phrases.tally(outcome.report) if outcome.report else outcome.error or "")


def document(scheme: Scheme, parts: Iterable[Part]) -> Iterator[str]:
    """The list of packages comes first, so each is kept as its HTML until the last has been checked."""
    yield from environment().get_template("report.html").generate(scheme=scheme, packages=list(parts))
    yield "\n"


def why_page(answers: Sequence[Why]) -> str:
    return environment().get_template("why.html").render(scheme=answers[0].report.scheme, answers=answers)
