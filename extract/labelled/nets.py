"""Last checks that do not depend on how a layout was taken, so that a misjudged layout holds a package."""

from collections.abc import Iterable
from dataclasses import dataclass

from prestart.extract.labelled.cover import Cover, Place
from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.labelled.lists.values import answer_in
from prestart.extract.phrases import meanings_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.facts.reading import Record, Span
from prestart.facts.words import UNCLEAR

_SENTENCE_WORDS = 4
# In characters: more than a label's bullet and colon take up.
_BLANK_TO_FILL = 8


@dataclass(frozen=True, slots=True)
class _Text:
    label: str
    text: str
    start: int
    end: int
    is_field: bool
    is_ticked: bool


class Nets:
    """Made before the outline is walked, and drawn in afterwards."""

    def __init__(self, root: Node, findings: Findings) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._texts = [
            _Text(node.label, node.text, node.start, self._own_end(node), self._is_field(node), bool(node.ticked))
            for node in root.walk()
            if node.ticked is not False and (node.label or node.text)
        ]
        self._unticked = [node for node in root.walk() if node.ticked is False and find_references(node.text)]

    def _own_end(self, node: Node) -> int:
        """An object's span takes in its children, which are looked at for themselves."""
        if node.text or not node.children:
            return node.end
        return min(node.end, max(node.start + 1, node.children[0].start))

    def _is_field(self, node: Node) -> bool:
        return not node.children and self._findings.written(node).strip() != node.label

    def draw_in(self) -> None:
        findings, labels = self._findings, self._labels
        records = [*findings.records, *findings.set_aside]
        doubts = _places(doubt.span for doubt in findings.doubts)
        read = findings.ruled_out | doubts | _evidence(each for each in records if each.type not in labels.lists)
        in_entries = Cover(_evidence(each for each in records if each.type in labels.row_types))
        for record in labels.lists:
            self._doubt_values_passed_over(record, Cover(read), in_entries)
        for record in filter(labels.is_single, labels.records):
            self._doubt_state_flags(record, in_entries)
        self._screen_texts_passed_over(read | _evidence(findings.records))
        # An empty box before "V-1 proved dead" says that it was not.
        unticked = (node for node in self._unticked if not in_entries.touches(node.start, node.end))
        findings.passages += [Passage(f"not {node.text}", findings.span(node), "description") for node in unticked]

    def _screen_texts_passed_over(self, read: set[Place]) -> None:
        findings = self._findings
        understood = Cover(read)
        seen = Cover(read | _places(passage.span for passage in findings.passages))
        doubted = Cover(_places(doubt.span for doubt in findings.doubts))
        in_remarks = Cover(_places(passage.span for passage in findings.passages if passage.kind == "remark"))
        for each in self._texts:
            place = each.start, each.end
            if self._is_sentence(each) and not seen.touches(*place):
                findings.passages.append(Passage(each.text or each.label, findings.document.span(*place)))
            elif (doubted.touches(*place) or not understood.touches(*place)) and not in_remarks.touches(*place):
                # Even as a heading or a label, it must not stop the job or speak against a listed item.
                text = "" if self._is_answered_no(each) else f"{each.label} {each.text}"
                findings.passages.append(Passage(text, findings.document.span(*place), "description"))

    def _is_sentence(self, each: _Text) -> bool:
        """A text of several words, or such a heading that is not known."""
        if len((each.text or each.label).split()) < _SENTENCE_WORDS:
            return False
        return bool(each.text) or not (each.is_field or self._labels.is_label(each.label))

    def _is_answered_no(self, each: _Text) -> bool:
        return answer_in(each.text, self._lexicon) is False or (each.is_field and self._lexicon.is_blank(each.text))

    def _doubt_values_passed_over(self, record: str, read: Cover, in_entries: Cover) -> None:
        """A hazard that stands by itself, or is answered yes, and did not reach the reading."""
        findings = self._findings
        table = self._lexicon.values(self._labels.sole_type(record))
        stated = {value for each in findings.records if each.type == record for value in each.fields.values()}
        for each in self._texts:
            if answer_in(each.text, self._lexicon) is True and not each.text.isdigit():
                text = "" if in_entries.touches(each.start, each.start + 1) else each.label
            else:
                text = "" if read.touches(each.start, each.end) else self._standing_alone(each)
            found = table.find(text)
            is_new = set(meanings_of(found)) - stated - {UNCLEAR}
            if is_new and not self._lexicon.unknown_words(text.replace("?", " "), found):
                reason = f"It is not clear whether “{text}” is a {self._labels.records[record].called} of this job."
                findings.doubt(findings.document.span(each.start, each.end), reason, record)

    def _doubt_state_flags(self, record: str, in_entries: Cover) -> None:
        """`Active: No`, `Hold: yes` or `[X] Suspended`."""
        vocabulary = self._labels.sole_type(record)
        if not (polarity := self._lexicon.whole.get(vocabulary)):
            return
        is_read = Cover(_evidence(each for each in self._findings.records if each.type == record))
        for each in self._texts:
            answer = answer_in(each.text, self._lexicon) if each.label else True
            if answer is None or self._lexicon.is_blank(each.text):
                continue
            flag = (each.label or each.text).replace("?", " ")
            is_whole = not self._lexicon.unknown_words(flag, self._lexicon.values(vocabulary).find(flag))
            state = self._lexicon.state(vocabulary, flag) if is_whole else None
            is_elsewhere = in_entries.touches(each.start, each.end) or is_read.touches(each.start, each.end)
            if state and (state == polarity.clears) != answer and (each.label or each.is_ticked) and not is_elsewhere:
                reason = f"This may change the {self._labels.records[record].called}."
                self._findings.doubt(self._findings.document.span(each.start, each.end), reason, record)

    def _is_unsure_answer(self, each: _Text) -> bool:
        """`Hot work: maybe`"""
        is_short = len(each.text.split()) < _SENTENCE_WORDS and not self._is_answered_no(each)
        return bool(each.label and is_short and self._lexicon.cautions(each.text))

    def _standing_alone(self, each: _Text) -> str:
        """Its text, unless that describes the job; or its label, unless that is known or is before a blank."""
        if each.text and self._is_unsure_answer(each):
            return each.label
        if each.text:
            return "" if self._labels.heading(each.label) in ("job", "context") else each.text
        written = self._findings.document.text[each.start : each.end]
        is_blank_field = each.label in written and each.end - each.start > len(each.label) + _BLANK_TO_FILL
        return "" if is_blank_field or self._labels.is_label(each.label) else each.label


def _places(spans: Iterable[Span | None]) -> set[Place]:
    return {(span.start, span.end) for span in spans if span}


def _evidence(records: Iterable[Record]) -> set[Place]:
    return _places(span for record in records for span in record.evidence)
