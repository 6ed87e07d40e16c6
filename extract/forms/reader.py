"""Reads a document by the taught form that it is a copy of, or else by the profile that teaching would propose."""

import re
from collections.abc import Iterator, Sequence

from prestart.extract.claims import Claimed
from prestart.extract.document import Document
from prestart.extract.forms.align import Tokens
from prestart.extract.forms.bind import bind
from prestart.extract.forms.filled import Filled, weight_of
from prestart.extract.forms.match_keys import KeyMatch
from prestart.extract.forms.match_page import PageMatch
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.standing import bound_with_standing
from prestart.extract.layout.marks import BOX
from prestart.extract.layout.nodes import Nodes
from prestart.extract.layout.rows import Rows
from prestart.extract.layout.syntax import Layout
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_UNTAUGHT_CELLS
from prestart.facts.reading import Doubt, FormUsed

# With less of a form's printed text than this, a document is some other form.
LEAST_LIKENESS = 0.6
# With fewer slots that mean anything than this, a text is a note.
_FEWEST_MEANINGS = 3
_DIVIDER = re.compile(rf"{BOX.pattern}|:\s|__\s")
_USUAL_ROW = 30


def read_taught(
    document: Document, layout: Layout, forms: Sequence[Profile], lexicon: Lexicon, calendar: Calendar
) -> tuple[Claimed, Profile] | None:
    matches = sorted(matches_of(document, layout, forms), key=lambda match: _rank(*match), reverse=True)
    if not matches or matches[0][1].likeness < LEAST_LIKENESS:
        return None
    profile, filled = matches[0]
    reading, claims, ruled = bound_with_standing(profile, filled, document, lexicon, calendar)
    name, doubts = profile.file.name, []
    if profile.approved_by is None:
        doubts.append(f"The form “{name}” is not approved, or was edited since: run `prestart form approve` on it.")
    if rivals := [other for other, fit in matches[1:2] if _rank(other, fit) == _rank(profile, filled)]:
        doubts.append(f"It is as much a copy of “{rivals[0].file.name}” as of “{name}”: keep only one of those forms.")
    form = FormUsed(
        name=name,
        version=profile.file.version,
        digest=profile.digest,
        approved_by=profile.approved_by,
        known_by=profile.known_by,
        text=profile.text,
        serves_as=profile.file.serves_as,
    )
    doubted = (*(Doubt(quote="", reason=reason) for reason in doubts), *reading.doubts)
    return Claimed(reading.model_copy(update={"form": form, "doubts": doubted}), claims, ruled), profile


def _rank(profile: Profile, filled: Filled) -> tuple[float, int, bool]:
    """Of two revisions that are both there in full, the one that accounts for more."""
    return filled.likeness, len(filled.printed), profile.approved_by is not None


def matches_of(document: Document, layout: Layout, forms: Sequence[Profile]) -> Iterator[tuple[Profile, Filled]]:
    if isinstance(layout, Nodes):
        yield from ((form, KeyMatch(form.lines, layout).filled) for form in forms if form.file.keys)
    elif pages := [form for form in forms if form.file.page]:
        tokens = Tokens(document.text, layout.rows)
        for form in pages:
            printed = (part for line in form.lines if line.is_anchored for part in line.printed)
            if sum(len(part.tokens) for part in printed if tokens.has(part.tokens)) >= LEAST_LIKENESS * weight_of(
                form.lines
            ):
                yield form, PageMatch(form.lines, document.text, layout, tokens, form.wraps, form.lists).filled


def _cells_in(document: Document, sheet: Rows) -> int:
    """A box or a colon begins one too. A crowded row counts for more, since its cells are compared in pairs."""
    counts = (len(row.cells) + len(_DIVIDER.findall(document.text, row.start, row.end)) for row in sheet.rows)
    return sum(count * max(1, count // _USUAL_ROW) for count in counts)


def read_untaught(
    document: Document, layout: Layout, lexicon: Lexicon, calendar: Calendar
) -> tuple[Claimed, set[str]] | None:
    """With the types of record that its entries speak of. None for a note in prose."""
    if not isinstance(layout, Nodes) and _cells_in(document, layout) > MAX_UNTAUGHT_CELLS:
        raise InputError(f"it is no form that was taught, and has more than the limit of {MAX_UNTAUGHT_CELLS:,} cells")
    # Imported here, since a site whose forms are taught has no need of it.
    from prestart.extract.forms.teach.draft import Copy, draft

    proposed = draft(None, [Copy(document, layout, calendar)], lexicon, is_taught=False)
    meanings = sum(bool(slot.meanings) for slot in proposed.profile.slots.values())
    if not isinstance(layout, Nodes) and meanings < _FEWEST_MEANINGS:
        return None
    entered = {entry.slot for entry in proposed.filled[0].entries if entry.text or entry.boxes}
    records = {meaning.record for slot, meaning in proposed.profile.meanings() if slot in entered}
    return bind(proposed.profile, proposed.filled[0], document, lexicon, calendar, proposed.known), records
