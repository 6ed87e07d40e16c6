"""Runs the stages that take a blank and its examples to a profile. An untaught document is its own one example."""

from collections.abc import Sequence
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.match_keys import KeyMatch
from prestart.extract.forms.page import Part
from prestart.extract.forms.profile import PROFILE_FORMAT, Profile, ProfileFile, Slot
from prestart.extract.layout.nodes import Nodes
from prestart.extract.layout.rows import Rows
from prestart.extract.layout.syntax import Layout
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.blanks.export import outline_export, printed_comments
from prestart.extract.teach.blanks.page import PageCopy, outline_page
from prestart.extract.teach.blanks.slots import FoundSlot, name_slots
from prestart.extract.teach.labels import Labels, labels_for
from prestart.extract.teach.meanings.cross_checks import propose_cross_checks
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.kinds import propose_kinds
from prestart.extract.teach.meanings.limits import printed_limits, propose_entered_limits
from prestart.extract.teach.meanings.printed import printed_rules, title_of
from prestart.extract.teach.meanings.rows import propose_rows
from prestart.extract.teach.meanings.singles import propose_singles
from prestart.extract.teach.meanings.ticks import find_not_applicable_ticks, propose_ticks
from prestart.extract.teach.profile.slots import accept_examples, taught_slots, untaught_slot
from prestart.extract.teach.profile.write import Draft
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_SLOTS


class Copy(NamedTuple):
    document: Document
    layout: Layout
    calendar: Calendar


def draft(blank: Copy | None, examples: Sequence[Copy], lexicon: Lexicon) -> Draft:
    """For a person to review and approve."""
    form, calendars = _find_slots(blank, examples, lexicon, is_taught=True), [it.calendar for it in examples]
    _propose_meanings(form)
    propose_cross_checks(form)
    propose_kinds(form, calendars)
    key = "keys" if isinstance((blank or examples[0]).layout, Nodes) else "page"
    page = {key: "".join(f"{line}\n" for line in form.lines)}
    profile = accept_examples(_profile(form, taught_slots(form), page), form, calendars)
    return Draft(profile, {it.name: it.note for it in form.slots if it.note}, form.filled)


def draft_untaught(copy: Copy, lexicon: Lexicon) -> tuple[Profile, Filled, set[Part]]:
    """With the copy's entries, and the printed text that counts as read.

    That is the title, the label of each slot that was read, and any heading that is wholly the scheme's name for it.
    """
    form = _find_slots(None, [copy], lexicon, is_taught=False)
    _propose_meanings(form)
    slots = {it.name: untaught_slot(it) for it in form.slots}
    known = {form.title} if form.title else set()
    for read in (it for it in form.slots if not slots[it.name].is_undecided):
        known.update(read.printed)
        heading = form.lines[read.section].parts if 0 <= read.section < len(form.lines) else []
        if len(heading) == 1 and any(form.labels.section(it.record, heading[0].text).is_whole for it in read.meanings):
            known.update(heading)
    return _profile(form, slots, {}), form.filled[0], known


def _find_slots(blank: Copy | None, examples: Sequence[Copy], lexicon: Lexicon, *, is_taught: bool) -> DraftForm:
    labels, copies = labels_for(lexicon), [*filter(None, [blank]), *examples]
    exports = [copy.layout for copy in copies if isinstance(copy.layout, Nodes)]
    pages = [PageCopy(copy.document.text, copy.layout) for copy in copies if isinstance(copy.layout, Rows)]
    if exports and pages:
        raise InputError("the blank and the examples must be all pages or all exports")
    if is_export := bool(exports):
        empty = exports.pop(0) if blank else None
        outline = outline_export(empty, exports, labels)
        outline.lines.extend(printed_comments(empty, exports) if is_taught else ())
    else:
        outline = outline_page(pages.pop(0) if blank else None, pages, labels)
    if len(outline.slots) > MAX_SLOTS:
        raise InputError(f"it has more than the limit of {MAX_SLOTS:,} places for an entry")
    title, says = title_of(outline.lines, labels, is_export=is_export)
    if not is_export:
        _leave_out_title(outline.slots, title, labels)
    name_slots(outline.slots)
    filled = [KeyMatch(outline.lines, it).filled for it in exports] + [it.match(outline.lines).filled for it in pages]
    form = DraftForm(outline, filled, labels, is_taught=is_taught)
    form.title = title if all(labels.is_title(saying.text) for saying in says) else None
    form.says, form.declared = says, [value for saying in says for value in saying.fields.values()]
    return form


def _leave_out_title(slots: Sequence[FoundSlot], title: Part | None, labels: Labels) -> None:
    """It heads no section. In "HOT WORK PERMIT No.", the label begins at "PERMIT"."""
    for slot in slots:
        is_at_top = slot.section == slots[0].section and labels.role(slot.heading, "document")
        if is_at_top or (title and title.text in slot.heading):
            slot.heading = ""
        if title and title.text in slot.label and not slot.options:
            found = labels.lexicon.roles("document").find(slot.label)
            slot.label = slot.label[found[-1].start :] if found else slot.label


def _propose_meanings(form: DraftForm) -> None:
    find_not_applicable_ticks(form)
    propose_singles(form)
    propose_rows(form)
    propose_ticks(form)
    propose_entered_limits(form)
    form.says += [*printed_rules(form), *printed_limits(form)]


def _profile(form: DraftForm, slots: dict[str, Slot], page: dict[str, str]) -> Profile:
    file = ProfileFile(format=PROFILE_FORMAT, name="untaught", says=tuple(form.says))
    return Profile(file.model_copy(update={"slots": slots, **page}), form.lines)
