"""Proposes the slot that leads each record of many fields: a test's figure, a point's tag, a signature."""

from prestart.extract.forms.page import tidy
from prestart.extract.phrases import without_brackets, words_of
from prestart.extract.teach.labels import LabelMatch, RowType
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.teach.meanings.draft_slot import SIGNED, DraftSlot
from prestart.extract.teach.meanings.other_fields import Lead, OtherFields
from prestart.facts.words import STANDING

_SIGNER = ("", "signer")
_FEWEST_WORDS_IN_A_FULL_LABEL = 3


def propose_rows(form: DraftForm) -> None:
    """Figures and tags first, so that a tester or a locker is theirs. Then signatures, names and words."""
    order = {"name": 2, "text": 3}
    for rows in sorted(form.labels.row_types, key=lambda it: 1 if it.is_signed else order.get(it.holds, 0)):
        if _is_entered(rows, form):
            _Leads(form, rows).propose()


def _is_entered(rows: RowType, form: DraftForm) -> bool:
    """Answers come from lines to tick, and limits from printed text."""
    is_a_bare_number = rows.holds == "number" and not (rows.main_field.unit or form.lexicon.has_words_for(rows.name))
    is_an_answer = rows.holds in form.labels.shape.vocabularies
    return not (is_a_bare_number or is_an_answer or rows.name == form.lexicon.limits.record)


def _has_a_unit(slot: DraftSlot, rows: RowType) -> bool:
    unit = rows.main_field.unit
    vocabularies = [rows.fields[unit].type] if unit else []
    values = slot.values("figure", vocabularies=vocabularies)
    return bool(unit and values) and all(value.is_whole and any(value.choices.values()) for value in values)


class _Leads:
    def __init__(self, form: DraftForm, rows: RowType) -> None:
        self._form, self._labels, self._rows = form, form.labels, rows

    def propose(self) -> None:
        rows = self._rows
        for slot in self._form.slots:
            # The name beside a signature is also one of the crew.
            is_free = not slot.kinds or (slot.serves == _SIGNER and rows.holds == "name" and not rows.is_signed)
            if not is_free or slot.is_close_out:
                continue
            if lead := (self._signature(slot) if rows.is_signed else None) or self._lead(slot):
                self._apply(slot, lead)

    def _lead(self, slot: DraftSlot) -> Lead | None:
        """Four ways to tell, the surest first."""
        rows, own = self._rows, slot.fields_of(self._rows)
        is_main = rows.main in own and (own.is_whole or rows.holds != "text")
        asks_when = rows.holds != "time" and not slot.texts and slot.has_role("when")
        says_awaited = rows.holds == "text" and not self._form.is_taught and slot.says_awaited
        if asks_when or says_awaited or (rows.is_signed and not self._could_sign(slot, is_main=is_main)):
            return None
        lead = self._by_topic(slot, is_main=is_main) or self._by_heading(slot, is_main=is_main)
        lead = lead or self._by_field(slot, is_main=is_main) or self._by_position(slot)
        kind = slot.kind_for(rows.main_field) if lead else None
        if kind and rows.is_signed and not slot.fits(kind) and slot.fits(*SIGNED):
            kind = "signature"
        return lead._replace(kind=kind) if lead and kind else None

    def _by_topic(self, slot: DraftSlot, *, is_main: bool) -> Lead | None:
        """As in "Oxygen: 20.9"."""
        is_another_field = bool(slot.column) and slot.fields_of(self._rows).is_whole and not is_main
        label = self._labels.without_the_job(slot.label) if slot.is_set else slot.label
        for text in [slot.column] if is_another_field else [label, slot.column]:
            if (topic := self._form.topic(self._rows, text)) and self._is_about(slot, text, topic):
                return self._lead_for(slot, topic, is_sure=not slot.column or is_main)
        return None

    def _is_about(self, slot: DraftSlot, text: str, topic: LabelMatch) -> bool:
        """The label "Entrants" is about entrants, and "Entrants briefed by" is not."""
        rows, labels = self._rows, self._labels
        is_mostly = topic.is_whole or 2 * topic.length >= len(words_of(without_brackets(tidy(text))))
        if rows.holds == "text":
            if slot.is_initialled:
                return topic.is_whole
            is_cued = any(it in topic for entry in slot.texts for it in labels.cued(rows.vocabulary, entry))
            is_cued = is_cued or (slot.shows("phone") and bool(labels.role(text, "contact")))
            return topic.is_whole or is_cued or (is_mostly and not labels.role(text, "job")) or slot.is_set
        if rows.holds == "name":
            if labels.asks_for_a_caption(text):
                return False
            return is_mostly or (bool(slot.texts) and not slot.is_initialled and not text.rstrip(" :").endswith(" by"))
        if rows.holds == "reference" and slot.table:
            has_a_main_column = any(rows.main in other.fields_of(self._rows) for other in self._form.in_row(slot))
            return bool(rows.type.topic) and not has_a_main_column
        if rows.holds == "reference" and not rows.type.topic:
            return topic.meanings[0] not in self._form.declared and bool(labels.section(rows.name, text))
        if rows.holds == "number":
            return is_mostly or any(not entry[0].isalpha() for entry in slot.texts)
        return text != slot.heading and (is_mostly or bool(slot.texts))

    def _lead_for(self, slot: DraftSlot, topic: LabelMatch, *, is_sure: bool) -> Lead:
        """One entry can give both the rescue service and how to call it."""
        texts = slot.texts if self._rows.holds == "text" else []
        cued = {it for text in texts for it in self._labels.cued(self._rows.vocabulary, text)}
        topics = tuple(it for it in topic.meanings if it in cued) or topic.meanings[:1]
        return Lead(topics=topics, is_sure=is_sure and topic.is_whole)

    def _by_heading(self, slot: DraftSlot, *, is_main: bool) -> Lead | None:
        """As with "Name" under "Entrants", or "Phone" after "Rescue service"."""
        form, rows = self._form, self._rows
        if rows.holds == "text":
            texts = self._whole_labels(slot)
        elif rows.holds == "number" and not is_main and _has_a_unit(slot, rows):
            # As with "Stays for: 45 minutes" under "Fire watch".
            texts = [f"{slot.heading} {slot.label}"] if not form.topic(rows, slot.heading) else []
        elif is_main and (rows.type.topic or rows.holds == "name"):
            columns = [it.field_label for it in form.in_row(slot) if slot.table and rows.holds == "name"]
            texts = [slot.heading, *(it for it in columns if form.topic(rows, it).is_whole)]
        else:
            return None
        topic = next(filter(None, (form.topic(rows, text) for text in texts)), None)
        if not topic or self._has_a_topic_column(slot):
            return None
        return self._lead_for(slot, topic, is_sure=slot.fields_of(rows).is_whole)

    def _whole_labels(self, slot: DraftSlot) -> list[str]:
        """A label such as "Phone" or "Details", with what it could be part of."""
        labels = self._labels
        is_split = slot.parent and labels.names_a_topic(f"{slot.parent} {slot.label}")
        if not (is_split or labels.role(slot.label, "contact") or labels.is_role(slot.label, "detail", "field_name")):
            return []
        before = [it.field_label for it in self._form.in_row(slot) if self._form.is_before(it, slot)][:1]
        return [f"{whole} {slot.label}" for whole in (*before, slot.heading) if labels.text_topics(whole)]

    def _has_a_topic_column(self, slot: DraftSlot) -> bool:
        columns = self._form.in_row(slot) if slot.table else ()
        return any(self._rows.key in it.fields_of(self._rows) and (it.texts or not it.samples) for it in columns)

    def _by_field(self, slot: DraftSlot, *, is_main: bool) -> Lead | None:
        """As with "Result" in a table of tests, or "Other permits"."""
        rows, own = self._rows, slot.fields_of(self._rows)
        if not is_main or slot.column or self._implies_a_value(slot):
            return None
        is_headed = bool(rows.type.identity) and bool(self._labels.section(rows.name, slot.heading))
        named = self._labels.section(rows.name, slot.label)
        is_full = len(words_of(slot.label)) >= _FEWEST_WORDS_IN_A_FULL_LABEL or named.length > 1
        is_named = (named.is_whole and is_full and not slot.table) or (rows.holds == "time" and own.length > 1)
        return Lead(is_sure=own.is_whole, needs_other_fields=not (is_headed or is_named))

    def _implies_a_value(self, slot: DraftSlot) -> bool:
        """The column "Lock / tag" has the lock's number, and not the point's own tag."""
        implying = self._form.lexicon.filled_means(self._rows.name)
        return not slot.fields_of(self._rows).is_whole and bool(self._labels.match(implying, slot.field_label))

    def _by_position(self, slot: DraftSlot) -> Lead | None:
        """Under the record's heading, the first entry of its kind in a row that labels none so."""
        form, rows = self._form, self._rows
        kind = {"name": "name", "reference": "reference", "number": "figure"}.get(rows.holds)
        if not kind or not slot.texts or not self._labels.section(rows.name, slot.heading):
            return None
        is_vague = slot.label == slot.heading or self._labels.is_role(slot.label, "field_name", "index")
        is_unlabelled = is_vague or not self._labels.is_known(slot.label)
        others = (it for it in form.near(slot, rows) if not self._implies_a_value(it))
        if not is_unlabelled or any(rows.main in other.fields_of(self._rows) for other in others):
            return None
        earlier = (it for it in form.in_row(slot) if form.is_before(it, slot) and it.kinds != ["index"] and it.texts)
        is_first = not any(other.has(kind) for other in earlier)
        return Lead() if is_first and (slot.has(kind) if slot.has_rows else slot.fits(kind)) else None

    def _could_sign(self, slot: DraftSlot, *, is_main: bool) -> bool:
        """A bare name under "Approval" is a signature, unless another slot is there to sign in."""
        rows, own = self._rows, slot.fields_of(self._rows)
        headed = list(self._labels.headed_by(slot.heading))
        is_a_roster = any(it.holds == "name" and not it.is_signed for it in headed)
        if rows not in headed or is_a_roster or (own.is_whole and not is_main):
            return False
        return not any(map(self._takes_a_signature, self._form.in_row(slot) or self._form.near(slot, rows)))

    def _takes_a_signature(self, slot: DraftSlot) -> bool:
        if slot.kinds:
            return slot.kinds[0] == "signature" and not slot.serves
        meant = slot.fields_of(self._rows)
        says_so = STANDING in meant and (meant.meanings[0] == STANDING or not meant.is_whole)
        is_marked = bool(slot.texts) and all("/s/" in text.lower() for text in slot.texts)
        return is_marked or (says_so and not slot.shows("time") and (slot.is_tick or slot.has(*SIGNED)))

    def _is_its_own_signature(self, slot: DraftSlot) -> bool:
        """As "Approved by" is, where no line to sign on follows it."""
        rows = self._rows
        if slot.table or not self._labels.section(rows.name, slot.label).is_whole or not slot.has(*SIGNED):
            return False
        following = (it for it in self._form.near(slot, rows) if it.line - slot.line in (0, 1))
        unnamed = (it for it in following if self._labels.section(rows.name, it.field_label).length < 2)
        return not any(map(self._takes_a_signature, unnamed))

    def _signature(self, slot: DraftSlot) -> Lead | None:
        form, rows = self._form, self._rows
        if slot.options or not (self._takes_a_signature(slot) or self._is_its_own_signature(slot)):
            return None
        signer, row = self._signer(slot), form.in_row(slot)
        is_nameless = bool(slot.texts) and not slot.has_signed_names
        # In a log of tests or locks, the signature is that row's own.
        is_of_a_log = bool(slot.table) and any(it.meanings for it in row)
        if not signer and (is_nameless or is_of_a_log):
            return None
        before = [it.label for it in row if form.is_before(it, slot) and it.line == slot.line][:1]
        texts = (slot.label, slot.column, signer.label if signer else "", *before, slot.heading)
        roles = [topic.meanings[0] for text in texts if (topic := form.topic(rows, text))][:1]
        is_unsaid = roles and (self._has_a_topic_column(slot) or roles[0] == rows.fields[rows.key].default)
        topics = () if is_unsaid else tuple(roles)
        return Lead("signature", topics, is_sure=self._labels.is_known(slot.field_label), signer=signer)

    def _signer(self, slot: DraftSlot) -> DraftSlot | None:
        """The slot with the name that the signature goes with."""
        rows = self._rows
        for other in self._form.near(slot, rows):
            own, is_its_row = other.fields_of(self._rows), not other.has_rows or other.table == slot.table != ""
            is_a_role = rows.main not in own and (own.is_whole or rows.key in own)
            if other.kinds or is_a_role or not is_its_row or (slot.texts and not other.texts) or not other.has("name"):
                continue
            if not other.texts and other.is_role("when"):
                continue
            is_labelled = rows.main in own or self._form.topic(rows, other.field_label)
            is_headed = any(self._labels.section(rows.name, it) for it in (other.field_label, other.heading))
            is_likely = is_labelled or is_headed or slot.has_signed_names
            if is_likely and slot.is_signed_by(other) and not self._takes_a_signature(other):
                return other
        return None

    def _apply(self, slot: DraftSlot, lead: Lead) -> None:
        rows = self._rows
        others = OtherFields(self._form, rows, slot, lead)
        if not others.is_complete or (lead.needs_other_fields and others.slot_count < (1 if slot.table else 2)):
            return
        slot.kinds, slot.is_sure = slot.kinds or others.kinds, lead.is_sure
        if signer := lead.signer:
            signer.decide("name", is_sure=self._labels.is_known(signer.field_label))
            slot.keys["signer"], signer.serves = signer.source, _SIGNER
        only_if = others.assign()
        for topic in lead.topics or [""]:
            sources = others.sources | ({rows.key: topic} if topic else {})
            fields = {name: sources[name] for name in rows.fields if name in sources}
            slot.meanings.append(rows.meaning(fields, only_if))
