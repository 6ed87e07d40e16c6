"""Reads a document by the taught form that it is a copy of."""

from collections.abc import Iterator, Sequence

from prestart.extract.claims import Claimed
from prestart.extract.document import Document
from prestart.extract.forms.align import Tokens
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.match_keys import KeyMatch
from prestart.extract.forms.match_page import PageMatch
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.standing import bind_with_standing_answers
from prestart.extract.layout.nodes import Nodes
from prestart.extract.layout.syntax import Layout
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.calendar import Calendar
from prestart.facts.reading import Doubt

# With less of a form's printed text than this, a document is some other form.
LEAST_LIKENESS = 0.6


def read_taught(
    document: Document, layout: Layout, forms: Sequence[Profile], lexicon: Lexicon, calendar: Calendar
) -> tuple[Claimed, Profile] | None:
    matches = sorted(matches_of(document, layout, forms), key=lambda match: _rank(*match), reverse=True)
    if not matches or matches[0][1].likeness < LEAST_LIKENESS:
        return None
    profile, filled = matches[0]
    claimed = bind_with_standing_answers(profile, filled, document, lexicon, calendar)
    name, doubts = profile.file.name, []
    if profile.approved_by is None:
        doubts.append(f"The form “{name}” is not approved, or was edited since: run `prestart form approve` on it.")
    if rivals := [other for other, fit in matches[1:2] if _rank(other, fit) == _rank(profile, filled)]:
        doubts.append(f"It is as much a copy of “{rivals[0].file.name}” as of “{name}”: keep only one of those forms.")
    doubted = (*(Doubt(quote="", reason=reason) for reason in doubts), *claimed.reading.doubts)
    reading = claimed.reading.model_copy(update={"form": profile.as_used, "doubts": doubted})
    return claimed._replace(reading=reading), profile


def _rank(profile: Profile, filled: Filled) -> tuple[float, int, bool]:
    """Of two revisions that are both there in full, the one that accounts for more."""
    return filled.likeness, len(filled.printed), profile.approved_by is not None


def matches_of(document: Document, layout: Layout, forms: Sequence[Profile]) -> Iterator[tuple[Profile, Filled]]:
    if isinstance(layout, Nodes):
        yield from ((form, KeyMatch(form.lines, layout).filled) for form in forms if form.file.keys)
    elif pages := [form for form in forms if form.file.page]:
        tokens = Tokens(document.text, layout)
        likely = (form for form in pages if tokens.could_match(form.page, LEAST_LIKENESS))
        yield from ((form, PageMatch(form.page, tokens).filled) for form in likely)
