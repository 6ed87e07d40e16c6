"""Proposes what each line to tick amounts to. Its safe answers are those that the examples give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from prestart.extract.forms.profile import ANY, Meaning
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.blanks.grouping import MOST_WORDS_IN_AN_OPTION
from prestart.extract.teach.labels import Labels, RowType, is_a_statement
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.extract.values.choices import NO, NOT_APPLICABLE, YES, choose
from prestart.extract.values.quantities import find_figures, spelt_out
from prestart.facts.words import Wording

_MOST_WORDS_IN_A_THING = 2


def propose_ticks(form: Form) -> None:
    by_section: dict[int, list[Plan]] = defaultdict(list)
    for plan in form.plans:
        by_section[plan.spot.section] += [plan] if plan.is_tick and not plan.spot.is_set else []
    options = {plan: things for things in map(_options_among, by_section.values()) for plan in things}
    for plan in form.plans:
        if plan.spot.is_set:
            _set(plan, form)
        elif plan in options and not plan.kinds:
            specific = form.wordings_of(plan.spot.label, specific=True)
            ticked = _meanings(specific, plan.spot.label, form, is_answered=True)
            listed = form.labels.listed_under([it.spot.label for it in options[plan]])
            alike = [Meaning(means=listed[0].name, fields={listed[0].key: listed[1]})] if listed else []
            plan.decide("tick", *([*_under_a_topic(plan)] or alike), *ticked)
            plan.keys["safe"] = [ANY]
            plan.note = "taken as optional: if every job needs it, take `safe` off and make it `required`"
        elif plan.is_tick and plan.kinds in ([], ["tick"]):
            _line(plan, form, by_section[plan.spot.section])
        elif not plan.kinds and plan.texts:
            _described(plan, form)


def _options_among(lines: list[Plan]) -> list[Plan]:
    """Hazards or gear are a list to choose from, where a clean permit does without some."""
    things = [plan for plan in lines if _names_a_thing(plan)]
    if not things:
        return []
    labels, heading, parent = things[0].labels, things[0].spot.heading, things[0].spot.parent
    if labels.is_role(parent, "context") and labels.names_a_text(parent):
        return things
    is_choosing = any(answers in ([], [NO]) for plan in things for answers in plan.answers)
    is_asked = labels.names_a_text(heading) or labels.is_role(heading, "context")
    is_listed = is_asked or labels.listed_under([plan.spot.label for plan in things])
    return things if is_choosing and is_listed and not labels.role(heading, "checklist") else []


def _names_a_thing(plan: Plan) -> bool:
    """As "Goggles" does. "Floor swept" and "Vent is open" say how things stand."""
    label = without_brackets(plan.spot.label)
    has_a_third_answer = len(plan.spot.options) > 1 or any(NOT_APPLICABLE in it for it in plan.answers)
    return not has_a_third_answer and len(words_of(label)) <= MOST_WORDS_IN_AN_OPTION and not is_a_statement(label)


def _described(plan: Plan, form: Form) -> None:
    """Initials beside a precaution say that it was taken, and "Extinguisher: 10 lb ABC" says that there is one."""
    wordings = form.wordings_of(plan.spot.label, specific=True)
    described = [wording for wording in wordings if wording.described]
    if plan.is_initialled:
        is_the_answer = not any(other.is_tick for other in form.in_row(plan)) and not plan.spot.table
        plan.decide("name", *_meanings(wordings if is_the_answer else [], plan.spot.label, form, is_answered=True))
    elif described and plan.kind_of_words == "terms" and not plan.fits("date"):
        plan.decide("terms", *_meanings(described, plan.spot.label, form, is_answered=True))


def _line(plan: Plan, form: Form, section: list[Plan]) -> None:
    spot = plan.spot
    seen = list(dict.fromkeys(answer for answers in plan.answers for answer in answers))
    wordings = [] if plan.is_for_afterwards else form.wordings_of(spot.title)
    specific = list(_meanings([it for it in wordings if it.says], spot.label, form))
    if not plan.kinds:
        # A line that a clean permit answers no to asks what is so, and is no precaution.
        asks = NO in seen and (form.is_taught or spot.label.rstrip(" :").endswith("?"))
        general = [] if asks else list(_meanings([it for it in wordings if not it.says], spot.label, form))
        plan.decide("tick", *(specific or general), *_under_a_topic(plan))
    if plan.explained:
        plan.keys["reads"], plan.is_sure = plan.explained | plan.keys.get("reads", {}), False
    if "safe" in plan.keys:
        return
    is_reversed = any(it.reversed or it.record in form.lexicon.suggested for it in plan.meanings)
    # N/A on a precaution leaves Yes safe too. On a line that no word knows, it may not.
    is_among_yeses = any(it.answers[:1] == [[YES]] for it in section) and is_a_statement(spot.label)
    is_listed = form.labels.role(spot.heading, "checklist") or is_among_yeses
    is_listed = is_listed and not form.lexicon.cautions(spot.label)
    is_open = not plan.samples or (seen == [NOT_APPLICABLE] and (specific or is_listed))
    safe = [*seen, NO if is_reversed else YES] if is_open and not plan.is_for_afterwards else seen
    if safe != [YES]:
        plan.keys["safe"] = [answer.replace(NOT_APPLICABLE, "n/a") for answer in safe]
        is_plain = plan.is_for_afterwards or set(safe) == {YES, NOT_APPLICABLE}
        plan.note = "" if is_plain else "check its safe answers"


def _under_a_topic(plan: Plan) -> Iterator[Meaning]:
    """A ticked "Harness" under "Equipment" gives the equipment."""
    labels, spot = plan.labels, plan.spot
    for rows, headed in labels.topics(labels.without_the_job(spot.heading)) if spot.label else ():
        is_one_of_them = headed.is_whole or len(words_of(spot.label)) <= _MOST_WORDS_IN_A_THING
        values = [it for it in labels.cued(rows.vocabulary, spot.label) if it in headed]
        if rows.holds == "text" and (values or is_one_of_them):
            yield Meaning(means=rows.name, fields={rows.key: (values or headed.meanings)[0]})


def _set(plan: Plan, form: Form) -> None:
    labels, options, label = form.labels, plan.spot.options, plan.spot.label
    is_any_choice = labels.is_role(label, "context") or any(labels.section(it, label) for it in labels.declarations)
    if not plan.kinds and (listed := labels.listed_under(options)):
        rows, topic = listed
        plan.decide("ticks", Meaning(means=f"{rows.name}.{rows.main}", fields={rows.key: topic}))
    if not plan.kinds and not is_any_choice:
        seen = [option for option in options if any(option in answers for answers in plan.answers)]
        always = [option for option in seen if all(option in answers for answers in plan.answers)]
        plan.keys |= {"safe": [ANY] if seen == options else seen, "needs": always}
        plan.note = "only the examples' ticks pass: `safe: any` and no `needs`, if any choice will do"
    elif not any(it.record in labels.declarations for it in plan.meanings):
        plan.note = "any ticks pass: list under `needs` the boxes that every job must have"
    plan.kinds = ["ticks"]
    for option in () if any(it.record in labels.declarations for it in plan.meanings) else options:
        meanings = _meanings(form.wordings_of(option, specific=True), option, form, is_answered=True)
        plan.meanings += [meaning.model_copy(update={"when": (option,)}) for meaning in meanings]


def printed_meanings(text: str, form: Form) -> Iterator[Meaning]:
    wordings = [wording for wording in form.wordings_of(text, specific=True) if wording.printed]
    return _meanings(wordings, text, form, is_answered=True)


def _meanings(wordings: Sequence[Wording], text: str, form: Form, *, is_answered: bool = False) -> Iterator[Meaning]:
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
                    yield from _of_rows(rows, wording, text, labels, is_answered=is_answered)


def _of_rows(rows: RowType, wording: Wording, text: str, labels: Labels, *, is_answered: bool) -> Iterator[Meaning]:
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
            found = labels.lexicon.values(rows.type.fields[unit].type).find(text[figure.end :])
            if found and found[0].start <= 1 and (not units or found[0].meanings[0] in units):
                bound = {rows.main_field.bound: figure.bound} if rows.main_field.bound and figure.bound else {}
                return {rows.main: figure.digits.replace(",", ""), unit: found[0].meanings[0]} | bound
    return {}
