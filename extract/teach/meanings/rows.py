"""Proposes the slot that leads each record of many fields: a test's figure, a point's tag, a signature."""

from typing import NamedTuple

from prestart.extract.forms.page import tidy
from prestart.extract.forms.profile import Meaning
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.labels import Meant, RowType
from prestart.extract.teach.meanings.draft_form import Form
from prestart.extract.teach.meanings.draft_slot import SIGNED, Plan
from prestart.extract.teach.meanings.other_fields import Company
from prestart.facts.people import could_be_one, person_name
from prestart.facts.words import STANDING

_SIGNER = ("", "signer")
_FEWEST_WORDS_IN_A_FULL_LABEL = 3


class _Lead(NamedTuple):
    kind: str
    # A record is made for each. There are none where another slot gives the kind of item.
    topics: tuple[str, ...] = ()
    is_sure: bool = False
    # With nothing else to show what it is, it needs the company of the record's other fields.
    needs_company: bool = False
    signer: Plan | None = None


def propose_rows(form: Form) -> None:
    """Figures and tags first, so that a tester or a locker is theirs. Then signatures, names and words."""
    turns = {"name": 2, "text": 3}
    for rows in sorted(form.labels.row_types, key=lambda it: 1 if it.is_signed else turns.get(it.holds, 0)):
        if _is_entered(rows, form):
            _Leads(form, rows).propose()


def _is_entered(rows: RowType, form: Form) -> bool:
    """Answers come from lines to tick, and limits from printed text."""
    is_a_bare_number = rows.holds == "number" and not (rows.main_field.unit or form.lexicon.has_words_for(rows.name))
    is_an_answer = rows.holds in form.labels.shape.vocabularies
    return not (is_a_bare_number or is_an_answer or rows.name == form.lexicon.limits.record)


def _has_a_unit(plan: Plan, rows: RowType) -> bool:
    unit = rows.main_field.unit
    vocabularies = [rows.type.fields[unit].type] if unit else []
    values = plan.values("figure", vocabularies=vocabularies)
    return bool(unit and values) and all(value.is_whole and any(value.choices.values()) for value in values)


class _Leads:
    def __init__(self, form: Form, rows: RowType) -> None:
        self._form, self._labels, self._rows = form, form.labels, rows

    def propose(self) -> None:
        rows = self._rows
        for plan in self._form.plans:
            # The name beside a signature is also one of the crew.
            is_free = not plan.kinds or (plan.serves == _SIGNER and rows.holds == "name" and not rows.is_signed)
            if is_free and not plan.is_for_afterwards and (lead := self._signature(plan) or self._lead(plan)):
                self._adopt(plan, lead)

    def _field(self, plan: Plan) -> Meant:
        return self._labels.field(self._rows.name, plan.label)

    def _lead(self, plan: Plan) -> _Lead | None:
        rows, own = self._rows, self._field(plan)
        is_main = rows.main in own and (own.is_whole or rows.holds != "text")
        asks_when = rows.holds != "time" and not plan.texts and self._labels.role(plan.label, "when")
        is_awaited = rows.holds == "text" and not self._form.is_taught and plan.is_awaited
        if asks_when or is_awaited or (rows.is_signed and not self._could_sign(plan, is_main=is_main)):
            return None
        lead = self._by_its_topic(plan, is_main=is_main) or self._by_its_heading(plan, is_main=is_main)
        lead = lead or self._by_its_field(plan, is_main=is_main) or self._by_its_place(plan)
        kind = plan.kind_for(rows.main_field) if lead else None
        if kind and rows.is_signed and not plan.fits(kind) and plan.fits(*SIGNED):
            kind = "signature"
        return lead._replace(kind=kind) if lead and kind else None

    def _by_its_topic(self, plan: Plan, *, is_main: bool) -> _Lead | None:
        """As in "Oxygen: 20.9"."""
        spot = plan.spot
        is_another_field = bool(spot.column) and self._field(plan).is_whole and not is_main
        label = self._labels.without_the_job(spot.label) if spot.is_set else spot.label
        for text in [spot.column] if is_another_field else [label, spot.column]:
            if (topic := self._form.topic(self._rows, text)) and self._is_about(plan, text, topic):
                return _Lead("", self._shown(plan, topic), topic.is_whole and (not spot.column or is_main))
        return None

    def _is_about(self, plan: Plan, text: str, topic: Meant) -> bool:
        """The label "Entrants" is about entrants, and "Entrants briefed by" is not."""
        rows, labels = self._rows, self._labels
        is_mostly = topic.is_whole or 2 * topic.length >= len(words_of(without_brackets(tidy(text))))
        if rows.holds == "text":
            if plan.is_initialled:
                return topic.is_whole
            is_cued = any(it in topic for entry in plan.texts for it in labels.cued(rows.vocabulary, entry))
            is_cued = is_cued or (plan.shows("phone") and bool(labels.role(text, "contact")))
            return topic.is_whole or is_cued or (is_mostly and not labels.role(text, "job")) or plan.spot.is_set
        if rows.holds == "name":
            if labels.asks_for_a_caption(text):
                return False
            return is_mostly or (bool(plan.texts) and not plan.is_initialled and not text.rstrip(" :").endswith(" by"))
        if rows.holds == "reference" and plan.spot.table:
            has_a_main_column = any(rows.main in self._field(other) for other in self._form.in_row(plan))
            return bool(rows.type.topic) and not has_a_main_column
        if rows.holds == "reference" and not rows.type.topic:
            return topic.meanings[0] not in self._form.declared and bool(labels.section(rows.name, text))
        if rows.holds == "number":
            return is_mostly or any(not entry[0].isalpha() for entry in plan.texts)
        return text != plan.spot.heading and (is_mostly or bool(plan.texts))

    def _shown(self, plan: Plan, topic: Meant) -> tuple[str, ...]:
        """One entry can give both the rescue service and how to call it."""
        texts = plan.texts if self._rows.holds == "text" else []
        cued = {it for text in texts for it in self._labels.cued(self._rows.vocabulary, text)}
        return tuple(it for it in topic.meanings if it in cued) or topic.meanings[:1]

    def _by_its_heading(self, plan: Plan, *, is_main: bool) -> _Lead | None:
        """As with "Name" under "Entrants", or "Phone" after "Rescue service"."""
        form, rows, spot = self._form, self._rows, plan.spot
        if rows.holds == "text":
            texts = self._whole_labels(plan)
        elif rows.holds == "number" and not is_main and _has_a_unit(plan, rows):
            # As with "Stays for: 45 minutes" under "Fire watch".
            texts = [f"{spot.heading} {spot.label}"] if not form.topic(rows, spot.heading) else []
        elif is_main and (rows.type.topic or rows.holds == "name"):
            columns = [it.label for it in form.in_row(plan) if spot.table and rows.holds == "name"]
            texts = [spot.heading, *(it for it in columns if form.topic(rows, it).is_whole)]
        else:
            return None
        topic = next(filter(None, (form.topic(rows, text) for text in texts)), None)
        if not topic or self._has_a_topic_column(plan):
            return None
        return _Lead("", self._shown(plan, topic), self._field(plan).is_whole and topic.is_whole)

    def _whole_labels(self, plan: Plan) -> list[str]:
        """A label such as "Phone" or "Details", with what it could be part of."""
        labels, spot = self._labels, plan.spot
        is_split = spot.parent and labels.names_a_topic(f"{spot.parent} {spot.label}")
        if not (is_split or labels.role(spot.label, "contact") or labels.is_role(spot.label, "detail", "field_name")):
            return []
        before = [it.label for it in self._form.in_row(plan) if self._form.is_before(it, plan)][:1]
        return [f"{whole} {spot.label}" for whole in (*before, spot.heading) if labels.names_a_text(whole)]

    def _has_a_topic_column(self, plan: Plan) -> bool:
        columns = self._form.in_row(plan) if plan.spot.table else ()
        return any(self._rows.key in self._field(it) and (it.texts or not it.samples) for it in columns)

    def _by_its_field(self, plan: Plan, *, is_main: bool) -> _Lead | None:
        """As with "Result" in a table of tests, or "Other permits"."""
        rows, spot, own = self._rows, plan.spot, self._field(plan)
        if not is_main or spot.column or self._implies_a_value(plan):
            return None
        is_headed = bool(rows.type.identity) and bool(self._labels.section(rows.name, spot.heading))
        named = self._labels.section(rows.name, spot.label)
        is_full = len(words_of(spot.label)) >= _FEWEST_WORDS_IN_A_FULL_LABEL or named.length > 1
        is_named = (named.is_whole and is_full and not spot.table) or (rows.holds == "time" and own.length > 1)
        return _Lead("", is_sure=own.is_whole, needs_company=not (is_headed or is_named))

    def _implies_a_value(self, plan: Plan) -> bool:
        """The column "Lock / tag" has the lock's number, and not the point's own tag."""
        implying = self._form.lexicon.filled_means(self._rows.name)
        return not self._field(plan).is_whole and bool(self._labels.meant(implying, plan.label))

    def _by_its_place(self, plan: Plan) -> _Lead | None:
        """Under the record's heading, the first entry of its kind in a row that labels none so."""
        form, rows, spot = self._form, self._rows, plan.spot
        kind = {"name": "name", "reference": "reference", "number": "figure"}.get(rows.holds)
        if not kind or not plan.texts or not self._labels.section(rows.name, spot.heading):
            return None
        is_vague = spot.label == spot.heading or self._labels.is_role(spot.label, "field_name", "index")
        is_unlabelled = is_vague or not self._labels.is_known(spot.label)
        others = (it for it in form.near(plan, rows) if not self._implies_a_value(it))
        if not is_unlabelled or any(rows.main in self._field(other) for other in others):
            return None
        earlier = (it for it in form.in_row(plan) if form.is_before(it, plan) and it.kinds != ["index"] and it.texts)
        is_first = not any(other.has(kind) for other in earlier)
        return _Lead("") if is_first and (plan.has(kind) if spot.has_rows else plan.fits(kind)) else None

    def _could_sign(self, plan: Plan, *, is_main: bool) -> bool:
        """A bare name under "Approval" is a signature, unless another slot is there to sign in."""
        rows, own = self._rows, self._field(plan)
        headed = list(self._labels.headed_by(plan.spot.heading))
        is_a_roster = any(it.holds == "name" and not it.is_signed for it in headed)
        if rows not in headed or is_a_roster or (own.is_whole and not is_main):
            return False
        return not any(map(self._is_signing, self._form.in_row(plan) or self._form.near(plan, rows)))

    def _is_signing(self, plan: Plan) -> bool:
        if plan.kinds:
            return plan.kinds[0] == "signature" and not plan.serves
        meant = self._field(plan)
        says_so = STANDING in meant and (meant.meanings[0] == STANDING or not meant.is_whole)
        is_marked = bool(plan.texts) and all("/s/" in text.lower() for text in plan.texts)
        return is_marked or (says_so and not plan.shows("time") and (plan.is_tick or plan.has(*SIGNED)))

    def _is_signed_in(self, plan: Plan) -> bool:
        """As "Approved by" is, where no line to sign on follows it."""
        rows, spot = self._rows, plan.spot
        if spot.table or not self._labels.section(rows.name, spot.label).is_whole or not plan.has(*SIGNED):
            return False
        following = (it for it in self._form.near(plan, rows) if it.spot.line - spot.line in (0, 1))
        return not any(self._is_signing(it) for it in following if self._labels.section(rows.name, it.label).length < 2)

    def _signature(self, plan: Plan) -> _Lead | None:
        form, rows, spot = self._form, self._rows, plan.spot
        if not rows.is_signed or spot.options or not (self._is_signing(plan) or self._is_signed_in(plan)):
            return None
        signer, row = self._signer(plan), form.in_row(plan)
        is_nameless = bool(plan.texts) and not any(value.names for value in plan.values(*SIGNED))
        # In a log of tests or locks, the signature is that row's own.
        is_of_a_log = bool(spot.table) and any(it.meanings for it in row)
        if not signer and (is_nameless or is_of_a_log):
            return None
        before = [it.spot.label for it in row if form.is_before(it, plan) and it.spot.line == spot.line][:1]
        texts = (spot.label, spot.column, signer.spot.label if signer else "", *before, spot.heading)
        roles = [topic.meanings[0] for text in texts if (topic := form.topic(rows, text))][:1]
        is_unsaid = roles and (self._has_a_topic_column(plan) or roles[0] == rows.type.fields[rows.key].default)
        return _Lead("signature", () if is_unsaid else tuple(roles), self._labels.is_known(plan.label), signer=signer)

    def _signer(self, plan: Plan) -> Plan | None:
        """The slot with the name that the signature goes with."""
        rows = self._rows
        signed = [person_name(name) for value in plan.values(*SIGNED) for name in value.names]
        for other in self._form.near(plan, rows):
            own, is_its_row = self._field(other), not other.spot.has_rows or other.spot.table == plan.spot.table != ""
            is_a_role = rows.main not in own and (own.is_whole or rows.key in own)
            if other.kinds or is_a_role or not is_its_row or (plan.texts and not other.texts) or not other.has("name"):
                continue
            if not other.texts and self._labels.is_role(other.label, "when"):
                continue
            is_labelled = rows.main in own or self._form.topic(rows, other.label)
            printed = [person_name(name) for value in other.values("name") for name in value.names]
            agrees = all(any(could_be_one(one, name) for name in printed) for one in signed)
            is_headed = any(self._labels.section(rows.name, it) for it in (other.label, other.spot.heading))
            if agrees and (is_labelled or is_headed or signed) and not self._is_signing(other):
                return other
        return None

    def _adopt(self, plan: Plan, lead: _Lead) -> None:
        rows = self._rows
        company = Company(self._form, rows, plan, lead.kind, lead.topics[:1], apart=lead.signer)
        if not company.is_complete or (lead.needs_company and company.size < (1 if plan.spot.table else 2)):
            return
        plan.kinds, plan.is_sure = plan.kinds or company.kinds, lead.is_sure
        if signer := lead.signer:
            signer.decide("name", is_sure=self._labels.is_known(signer.label))
            plan.keys["signer"], signer.serves = signer.source, _SIGNER
        only_if = company.enlist()
        for topic in lead.topics or [""]:
            sources = company.sources | ({rows.key: topic} if topic else {})
            fields = {name: sources[name] for name in rows.type.fields if name in sources}
            plan.meanings.append(Meaning(means=f"{rows.name}.{rows.main}", fields=fields, only_if=only_if))
