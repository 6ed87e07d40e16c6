"""Reads a document that is no taught form: by a profile drafted from the document itself, or else as a note."""

import re
from datetime import datetime

from prestart.extract.claims import Claimed, doubt_the_rest
from prestart.extract.document import Document
from prestart.extract.forms.bind import bind
from prestart.extract.layout.marks import BOX
from prestart.extract.layout.rows import Rows
from prestart.extract.layout.syntax import Layout
from prestart.extract.lexicon import Lexicon
from prestart.extract.notes.reader import read_note
from prestart.extract.teach.draft import Copy, draft_untaught
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_UNTAUGHT_CELLS
from prestart.facts.reading import Reading
from prestart.facts.site import Site

# With fewer slots that mean anything than this, a text is a note.
_FEWEST_MEANINGS = 3
_DIVIDER = re.compile(rf"{BOX.pattern}|:\s|__\s")
_USUAL_ROW = 30


def read_untaught(
    document: Document, layout: Layout, lexicon: Lexicon, calendar: Calendar, site: Site, start: datetime
) -> Claimed:
    """A page can be part form and part note. Its sentences propose the types of record that its slots give none of."""
    is_a_page = isinstance(layout, Rows)
    if isinstance(layout, Rows) and _count_cells(document, layout) > MAX_UNTAUGHT_CELLS:
        raise InputError(f"it is no form that was taught, and has more than the limit of {MAX_UNTAUGHT_CELLS:,} cells")
    profile, filled, known = draft_untaught(Copy(document, layout, calendar), lexicon)
    if is_a_page and sum(bool(slot.meanings) for slot in profile.slots.values()) < _FEWEST_MEANINGS:
        return Claimed(read_note(document, lexicon, site, start), ())
    claimed = bind(profile, filled, document, lexicon, calendar, known)
    if not is_a_page or not (reading := doubt_the_rest(document, claimed)).doubts:
        return claimed
    try:
        note = read_note(document, lexicon, site, start)
    except InputError:
        # It is too long for a note.
        return claimed
    entered = {entry.slot for entry in filled.entries if entry.text or entry.boxes}
    given = {meaning.record for slot, meaning in profile.meanings() if slot in entered}
    # A form prints "Cancelled by" and "Permit no." whether or not they are filled in.
    given |= {name for name, it in lexicon.shape.records.items() if it.shape == "one" and name not in lexicon.period}
    return Claimed(_with_proposals_of(note, reading, given), claimed.claims, ignored=claimed.ignored)


def _count_cells(document: Document, layout: Rows) -> int:
    """A box or a colon begins one too. A crowded row counts for more, since its cells are compared in pairs."""
    counts = (len(row.cells) + len(_DIVIDER.findall(document.text, row.start, row.end)) for row in layout.rows)
    return sum(count * max(1, count // _USUAL_ROW) for count in counts)


def _with_proposals_of(note: Reading, form: Reading, given: set[str]) -> Reading:
    """The form's doubts gain the note's proposals, for each type of record that the form has not given already."""
    given = given | {record.type for record in form.records}
    given |= {proposal.record for doubt in form.doubts for proposal in doubt.proposals}
    doubts = list(form.doubts)
    for sentence in note.doubts:
        fresh = [proposal for proposal in sentence.proposals if proposal.record not in given]
        for at, doubt in enumerate(doubts if fresh else ()):
            if doubt.span and sentence.span and doubt.span.overlaps(sentence.span):
                doubts[at] = doubt.model_copy(update={"proposals": (*doubt.proposals, *fresh)})
                break
    return form.model_copy(update={"doubts": tuple(doubts)})
