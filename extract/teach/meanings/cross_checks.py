"""Proposes the rules that tie entries together, where the examples keep them."""

from prestart.extract.phrases import words_of
from prestart.extract.teach.blanks.slots import Outline
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import SIGNED, Plan
from prestart.facts.people import could_be_one, person_name


def propose_ties(outline: Outline, form: Form) -> None:
    printed = [set(words_of(part.text)) for line in outline.lines for part in line.printed]
    for plan in (plan for plan in form.plans if plan.texts):
        if plan.kinds[:1] == ["signature"] and "signer" not in plan.keys:
            _tie_to_its_signer(plan, form)
        elif plan.spot.table and plan.serves and plan.kinds == ["terms"]:
            _need_printed_rows(plan, printed)
        elif plan.spot.table and plan.kinds == ["reference"] and _is_each_persons_own(plan, form):
            plan.keys["unique"] = True


def _tie_to_its_signer(plan: Plan, form: Form) -> None:
    """Whoever signs as the fire watch is the fire watch who is named elsewhere."""
    roles = _constants(plan)
    for other in form.plans:
        if other.kinds == ["name"] and not plan.spot.table and roles & _constants(other) and _is_signed_by(plan, other):
            plan.keys["signer"] = other.source
            return


def _constants(plan: Plan) -> set[str]:
    return {value for meaning in plan.meanings for value in meaning.fields.values() if not value.startswith("$")}


def _is_signed_by(plan: Plan, other: Plan) -> bool:
    signed = [person_name(name) for value in plan.values(*SIGNED) for name in value.names]
    named = [person_name(name) for value in other.values("name") for name in value.names]
    return bool(signed) and all(any(could_be_one(one, name) for name in named) for one in signed)


def _need_printed_rows(plan: Plan, printed: list[set[str]]) -> None:
    """The form says to test at top, middle and bottom, and every example did."""
    in_all = [text for text in plan.texts if all(any(it.text == text for it in each) for each in plan.entries)]
    words = {word for text in in_all for word in words_of(text)}
    if len(in_all) > 1 and any(words <= part for part in printed):
        plan.keys["needs"] = in_all
        plan.note = "the form names these rows, so each is needed"


def _is_each_persons_own(plan: Plan, form: Form) -> bool:
    of_people = [rows.name for rows in form.labels.row_types if rows.holds == "name"]
    is_unrepeated = all(len({it.text for it in entries}) == len(entries) for entries in plan.entries)
    return plan.serves is not None and plan.serves[0] in of_people and is_unrepeated
