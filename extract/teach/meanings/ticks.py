"""Proposes what each line to tick amounts to. Its safe answers are those that the examples give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from prestart.extract.forms.profile import ANY, Meaning
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.blanks.grouping import MOST_WORDS_IN_AN_OPTION
from prestart.extract.teach.labels import Labels, RowType, is_a_statement
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import DraftSlot
from prestart.extract.values.choices import NO, NOT_APPLICABLE, YES, choose
from prestart.extract.values.quantities import find_figures, spelt_out
from prestart.facts.sequences import with_neighbours
from prestart.facts.words import Wording

_MOST_WORDS_IN_A_THING = 2


def find_not_applicable_ticks(form: DraftForm) -> None:
    """A line of a checklist that says only N/A is known by its neighbours."""
    for before, slot, after in with_neighbours(form.slots):
        is_among_ticks = any(it and it.section == slot.section and it.is_tick for it in (before, after))
        if is_among_ticks and slot.does_not_apply and not (form.labels.is_known(slot.field_label) or slot.is_an_extra):
            slot.is_tick = True


def propose_ticks(form: DraftForm) -> None:
    by_section: dict[int, list[DraftSlot]] = defaultdict(list)
    for slot in form.slots:
        by_section[slot.section] += [slot] if slot.is_tick and not slot.is_set else []
    options = {slot: things for things in map(_options_among, by_section.values()) for slot in things}
    for slot in form.slots:
        if slot.is_set:
            _box_set(slot, form)
        elif slot in options and not slot.kinds:
            _option(slot, form, options[slot])
        elif slot.is_tick and slot.kinds in ([], ["tick"]):
            _checklist_line(slot, form, by_section[slot.section])
        elif not slot.kinds and slot.texts:
            _written_answer(slot, form)


def _options_among(lines: list[DraftSlot]) -> list[DraftSlot]:
    """Hazards or gear are a list to choose from, where a clean permit does without some."""
    things = [slot for slot in lines if _names_a_thing(slot)]
    if not things:
        return []
    labels, heading, parent = things[0].labels, things[0].heading, things[0].parent
    if labels.is_role(parent, "context") and labels.text_topics(parent):
        return things
    is_choosing = any(answers in ([], [NO]) for slot in things for answers in slot.answers)
    is_asked = labels.text_topics(heading) or labels.is_role(heading, "context")
    is_listed = is_asked or labels.listed_under([slot.label for slot in things])
    return things if is_choosing and is_listed and not labels.role(heading, "checklist") else []


def _names_a_thing(slot: DraftSlot) -> bool:
    """As "Goggles" does. "Floor swept" and "Vent is open" say how things stand."""
    label = without_brackets(slot.label)
    has_a_third_answer = len(slot.options) > 1 or any(NOT_APPLICABLE in it for it in slot.answers)
    return not has_a_third_answer and len(words_of(label)) <= MOST_WORDS_IN_AN_OPTION and not is_a_statement(label)


def _option(slot: DraftSlot, form: DraftForm, options: list[DraftSlot]) -> None:
    listed = form.labels.listed_under([it.label for it in options])
    alike = [Meaning(means=listed[0].name, fields={listed[0].key: listed[1]})] if listed else []
    slot.decide("tick", *([*_under_a_topic(slot)] or alike), *_stated_by(slot.label, form))
    slot.keys["safe"] = [ANY]
    slot.note = "taken as optional: if every job needs it, take `safe` off and make it `required`"


def _written_answer(slot: DraftSlot, form: DraftForm) -> None:
    """Initials beside a precaution say that it was taken, and "Extinguisher: 10 lb ABC" says that there is one."""
    wordings = form.wordings_of(slot.label, specific=True)
    described = [wording for wording in wordings if wording.described]
    if slot.is_initialled:
        is_the_answer = not any(other.is_tick for other in form.in_row(slot)) and not slot.table
        slot.decide("name", *_meanings(wordings if is_the_answer else [], slot.label, form, is_answered=True))
    elif described and slot.kind_of_words == "terms" and not slot.fits("date"):
        slot.decide("terms", *_meanings(described, slot.label, form, is_answered=True))


def _checklist_line(slot: DraftSlot, form: DraftForm, section: list[DraftSlot]) -> None:
    seen = list(dict.fromkeys(answer for answers in slot.answers for answer in answers))
    wordings = [] if slot.is_close_out else form.wordings_of(slot.title)
    specific = list(_meanings([it for it in wordings if it.says], slot.label, form))
    if not slot.kinds:
        # A line that a clean permit answers no to asks what is so, and is no precaution.
        asks = NO in seen and (form.is_taught or slot.label.rstrip(" :").endswith("?"))
        general = [] if asks else list(_meanings([it for it in wordings if not it.says], slot.label, form))
        slot.decide("tick", *(specific or general), *_under_a_topic(slot))
    if slot.explained:
        slot.keys["reads"], slot.is_sure = slot.explained | slot.keys.get("reads", {}), False
    if "safe" in slot.keys:
        return
    is_reversed = any(it.reversed or it.record in form.lexicon.suggested for it in slot.meanings)
    # N/A on a precaution leaves Yes safe too. On a line that no word knows, it may not.
    is_among_yeses = any(it.answers[:1] == [[YES]] for it in section) and is_a_statement(slot.label)
    is_listed = form.labels.role(slot.heading, "checklist") or is_among_yeses
    is_listed = is_listed and not form.lexicon.cautions(slot.label)
    is_open = not slot.samples or (seen == [NOT_APPLICABLE] and (specific or is_listed))
    safe = [*seen, NO if is_reversed else YES] if is_open and not slot.is_close_out else seen
    if safe != [YES]:
        slot.keys["safe"] = [answer.replace(NOT_APPLICABLE, "n/a") for answer in safe]
        is_plain = slot.is_close_out or set(safe) == {YES, NOT_APPLICABLE}
        slot.note = "" if is_plain else "check its safe answers"


def _under_a_topic(slot: DraftSlot) -> Iterator[Meaning]:
    """A ticked "Harness" under "Equipment" gives the equipment."""
    labels = slot.labels
    for rows, headed in labels.text_topics(slot.heading) if slot.label else ():
        is_one_of_them = headed.is_whole or len(words_of(slot.label)) <= _MOST_WORDS_IN_A_THING
        values = [it for it in labels.cued(rows.vocabulary, slot.label) if it in headed]
        if values or is_one_of_them:
            yield Meaning(means=rows.name, fields={rows.key: (values or headed.meanings)[0]})


def _box_set(slot: DraftSlot, form: DraftForm) -> None:
    labels, options, label = form.labels, slot.options, slot.label
    is_any_choice = labels.is_role(label, "context") or any(labels.section(it, label) for it in labels.declarations)
    if not slot.kinds and (listed := labels.listed_under(options)):
        rows, topic = listed
        slot.decide("ticks", rows.meaning({rows.key: topic}))
    is_a_declaration = any(it.record in labels.declarations for it in slot.meanings)
    if not slot.kinds and not is_any_choice:
        seen = [option for option in options if any(option in answers for answers in slot.answers)]
        always = [option for option in seen if all(option in answers for answers in slot.answers)]
        slot.keys |= {"safe": [ANY] if seen == options else seen, "needs": always}
        slot.note = "only the examples' ticks pass: `safe: any` and no `needs`, if any choice will do"
    elif not is_a_declaration:
        slot.note = "any ticks pass: list under `needs` the boxes that every job must have"
    slot.kinds = ["ticks"]
    for option in () if is_a_declaration else options:
        slot.meanings += [meaning.model_copy(update={"when": (option,)}) for meaning in _stated_by(option, form)]


def _stated_by(option: str, form: DraftForm) -> Iterator[Meaning]:
    return _meanings(form.wordings_of(option, specific=True), option, form, is_answered=True)


def printed_meanings(text: str, form: DraftForm) -> Iterator[Meaning]:
    wordings = [wording for wording in form.wordings_of(text, specific=True) if wording.printed]
    return _meanings(wordings, text, form, is_answered=True)


def _meanings(
    wordings: Sequence[Wording], text: str, form: DraftForm, *, is_answered: bool = False
) -> Iterator[Meaning]:
    """With `is_answered`, the words are themselves the yes."""
    labels = form.labels
    for wording in wordings:
        for vocabulary, value in wording.gives.items():
            for record in form.lexicon.suggested:
                name, field = labels.sole_field(record)
                if field.type == vocabulary and value not in form.declared:
                    yield Meaning(means=record, fields={name: value})
            for rows in labels.row_types:
                if rows.type.topic and rows.vocabulary == vocabulary:
                    yield from _row_meanings(rows, wording, text, labels, is_answered=is_answered)


def _row_meanings(
    rows: RowType, wording: Wording, text: str, labels: Labels, *, is_answered: bool
) -> Iterator[Meaning]:
    fields = {rows.key: wording.gives[rows.vocabulary]}
    if rows.holds == "number":
        if figure := _figure_in(rows, text, labels, wording.units):
            yield Meaning(means=rows.name, fields=fields | figure)
    elif rows.holds == "text":
        yield Meaning(means=rows.name, fields=fields)
    elif not is_answered:
        when = (wording.only,) if wording.only else ()
        yield Meaning(means=f"{rows.name}.{rows.main}", fields=fields, reversed=wording.reversed, when=when)
    elif wording.only != NO:
        for reply in choose(rows.holds, NO if wording.reversed else YES, labels.lexicon).values:
            yield Meaning(means=rows.name, fields={rows.main: reply} | fields)


def _figure_in(rows: RowType, text: str, labels: Labels, units: Sequence[str]) -> dict[str, str]:
    """The first figure that has one of the record's units after it."""
    if unit := rows.main_field.unit:
        text = spelt_out(text, labels.lexicon.written_figures)
        for figure in find_figures(text):
            found = labels.lexicon.values(rows.fields[unit].type).find(text[figure.end :])
            if found and found[0].start <= 1 and (not units or found[0].meanings[0] in units):
                bound = {rows.main_field.bound: figure.bound} if rows.main_field.bound and figure.bound else {}
                return {rows.main: figure.digits.replace(",", ""), unit: found[0].meanings[0]} | bound
    return {}
