"""The profile that a blank and its examples suggest. An untaught document is its own one example."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prestart.extract.document import Document
from prestart.extract.forms.filled import Entry, Filled
from prestart.extract.forms.match_keys import KeyMatch
from prestart.extract.forms.page import Line, Part
from prestart.extract.forms.profile import PROFILE_FORMAT, Profile, ProfileFile
from prestart.extract.layout.nodes import Nodes
from prestart.extract.layout.rows import Rows
from prestart.extract.layout.syntax import Layout
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.blanks.export import outline_keys, printed_comments
from prestart.extract.teach.blanks.labelling import outline_page
from prestart.extract.teach.blanks.lines import with_neighbours
from prestart.extract.teach.blanks.page import Sheet, sketch_page
from prestart.extract.teach.blanks.slots import Outline, Spot, name_spots
from prestart.extract.teach.labels import Labels, labels_for
from prestart.extract.teach.meanings.cross_checks import propose_ties
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.extract.teach.meanings.kinds import Kinds
from prestart.extract.teach.meanings.limits import printed_limits, propose_entered_limits
from prestart.extract.teach.meanings.printed import printed_rules, title_of
from prestart.extract.teach.meanings.rows import propose_rows
from prestart.extract.teach.meanings.singles import Singles
from prestart.extract.teach.meanings.ticks import propose_ticks
from prestart.extract.teach.profile.slots import Settler, untaught_slot
from prestart.extract.teach.profile.subject import with_subject
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_SLOTS


class Copy(NamedTuple):
    document: Document
    layout: Layout
    calendar: Calendar


class Draft(NamedTuple):
    profile: Profile
    # By slot: what a person should look at.
    notes: dict[str, str]
    # Of each example.
    filled: list[Filled]
    # Of an untaught form: the printed text that counts as read.
    known: set[Part]


def draft(blank: Copy | None, examples: Sequence[Copy], lexicon: Lexicon, *, is_taught: bool) -> Draft:
    labels, copies = labels_for(lexicon), [*filter(None, [blank]), *examples]
    exports = [copy.layout for copy in copies if isinstance(copy.layout, Nodes)]
    sheets = [Sheet(copy.document.text, copy.layout) for copy in copies if isinstance(copy.layout, Rows)]
    if exports and sheets:
        raise InputError("the blank and the examples must be all pages or all exports")
    if exports:
        empty = exports.pop(0) if blank else None
        outline = outline_keys(empty.root if empty else None, [export.root for export in exports], labels)
        outline.lines.extend(printed_comments(empty, exports) if is_taught else ())
    else:
        outline = outline_page(sketch_page(sheets.pop(0) if blank else None, sheets, labels), labels)
    lines, is_data = outline.lines, isinstance(copies[0].layout, Nodes)
    if len(outline.spots) > MAX_SLOTS:
        raise InputError(f"it has more than the limit of {MAX_SLOTS:,} places for an entry")
    title, says = title_of(lines, labels, is_data=is_data)
    if not is_data:
        _leave_out_title(outline.spots, title, labels)
    name_spots(outline.spots)
    filled = [*(KeyMatch(lines, it).filled for it in exports), *(sheet.match(lines).filled for sheet in sheets)]

    form = Form(_plans(outline, filled, labels), labels, is_taught=is_taught)
    form.declared += [value for saying in says for value in saying.fields.values()]
    Singles(form).propose()
    propose_rows(form)
    propose_ticks(form)
    propose_entered_limits(form)
    is_title_known = all(labels.is_title(saying.text) for saying in says)
    says += [*printed_rules(outline, form), *printed_limits(outline, form)]

    file = ProfileFile(format=PROFILE_FORMAT, name="untaught", says=tuple(says))
    if is_taught:
        propose_ties(outline, form)
        page = {"keys" if is_data else "page": "".join(f"{line}\n" for line in lines)}
        return _taught(file.model_copy(update=page), lines, form, filled, [it.calendar for it in examples])
    slots = {plan.spot.name: untaught_slot(plan) for plan in form.plans}
    known = set(_known(lines, [plan for plan in form.plans if not slots[plan.spot.name].is_undecided], labels))
    known |= {title} if title and is_title_known else set()
    return Draft(Profile(file.model_copy(update={"slots": slots}), lines), {}, filled, known)


def _taught(file: ProfileFile, lines: list[Line], form: Form, filled: list[Filled], calendars: list[Calendar]) -> Draft:
    Kinds(form, calendars).propose()
    settler = Settler(form)
    slots = with_subject({plan.spot.name: settler.slot(plan) for plan in form.plans}, form)
    profile = Profile(file.model_copy(update={"slots": slots}), lines)
    settler.admit_examples(profile, list(zip(filled, calendars, strict=True)))
    return Draft(profile, {plan.spot.name: plan.note for plan in form.plans if plan.note}, filled, set())


def _leave_out_title(spots: Sequence[Spot], title: Part | None, labels: Labels) -> None:
    """It heads no section. In "HOT WORK PERMIT No.", the label begins at "PERMIT"."""
    for spot in spots:
        is_at_top = spot.section == spots[0].section and labels.role(spot.heading, "document")
        if is_at_top or (title and title.text in spot.heading):
            spot.heading = ""
        if title and title.text in spot.label and not spot.options:
            found = labels.lexicon.roles("document").find(spot.label)
            spot.label = spot.label[found[-1].start :] if found else spot.label


def _plans(outline: Outline, filled: Sequence[Filled], labels: Labels) -> list[Plan]:
    samples: list[dict[str, list[Entry]]] = [defaultdict(list) for _ in filled]
    for by_slot, example in zip(samples, filled, strict=True):
        for entry in example.entries:
            by_slot[entry.slot].append(entry)
    plans = [Plan(spot, labels, [by_slot[spot.name] for by_slot in samples]) for spot in outline.spots]
    for before, plan, after in with_neighbours(plans):
        # A line of a checklist that says only N/A is known by its neighbours.
        beside = [it for it in (before, after) if it and it.spot.section == plan.spot.section]
        asks_for_more = labels.is_known(plan.label) or plan.is_an_extra
        if plan.does_not_apply and not asks_for_more and any(it.is_tick for it in beside):
            plan.is_tick = True
    return plans


def _known(lines: Sequence[Line], read: Sequence[Plan], labels: Labels) -> Iterator[Part]:
    """The label of each slot that was read, and any heading that is wholly the scheme's name for it."""
    for plan in read:
        yield from plan.spot.printed
        heading = lines[plan.spot.section].parts if 0 <= plan.spot.section < len(lines) else []
        if len(heading) == 1 and any(labels.section(it.record, heading[0].text).is_whole for it in plan.meanings):
            yield heading[0]
