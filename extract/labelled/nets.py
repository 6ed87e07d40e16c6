"""Last checks that do not depend on how a layout was taken, so that a misjudged layout holds a package."""

from dataclasses import dataclass

from prestart.extract.labelled.findings import Findings, Passage
from prestart.extract.labelled.lists import answer_in
from prestart.extract.phrases import meanings_of
from prestart.extract.syntax.outline import Node
from prestart.facts.words import UNCLEAR

_SENTENCE_WORDS = 4


@dataclass(frozen=True, slots=True)
class _Text:
    label: str
    text: str
    start: int
    end: int
    is_field: bool


class Nets:
    """Made before the outline is walked, and drawn in afterwards."""

    def __init__(self, root: Node, findings: Findings) -> None:
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._texts = [
            _Text(n.label, n.text, n.start, self._own_end(n), self._is_field(n))
            for n in root.walk()
            if n.ticked is not False and (n.label or n.text)
        ]

    def _own_end(self, node: Node) -> int:
        """An object's span takes in its children, which are looked at for themselves."""
        return (
            node.end if node.text or not node.children else min(node.end, max(node.start + 1, node.children[0].start))
        )

    def _is_field(self, node: Node) -> bool:
        return not node.children and self._findings.document.text[node.start : node.end].strip() != node.label

    def draw_in(self) -> None:
        findings = self._findings
        entries = [r for r in [*findings.records, *findings.set_aside] if r.type not in self._labels.lists]
        spans = [span for record in entries for span in record.evidence] + [d.span for d in findings.doubts if d.span]
        read = self._covered({(span.start, span.end) for span in spans} | findings.ruled_out)
        for record in self._labels.lists:
            self._doubt_values_passed_over(record, read)
        spans += [span for record in findings.records for span in record.evidence]
        doubted = self._covered({(d.span.start, d.span.end) for d in findings.doubts if d.span})
        understood = self._covered({(span.start, span.end) for span in spans} | findings.ruled_out)
        spans += [passage.span for passage in findings.passages]
        seen = self._covered({(span.start, span.end) for span in spans} | findings.ruled_out)
        in_remarks = self._covered({(p.span.start, p.span.end) for p in findings.passages if p.kind == "remark"})
        for each in self._texts:
            is_heading = not each.text and not each.is_field and not self._labels.is_label(each.label)
            if len((each.text or each.label * is_heading).split()) >= _SENTENCE_WORDS and not any(
                seen[each.start : each.end]
            ):
                findings.passages.append(Passage(each.text or each.label, findings.document.span(each.start, each.end)))
            elif (any(doubted[each.start : each.end]) or not any(understood[each.start : each.end])) and not any(
                in_remarks[each.start : each.end]
            ):
                # Even as a heading or a label, it must not stop the job or speak against a listed item.
                is_answered_no = answer_in(each.text, self._lexicon) is False or (
                    each.is_field and self._lexicon.is_blank(each.text)
                )
                text = "" if is_answered_no else f"{each.label} {each.text}"
                findings.passages.append(Passage(text, findings.document.span(each.start, each.end), "description"))

    def _covered(self, places: set[tuple[int, int]]) -> bytearray:
        covered = bytearray(len(self._findings.document.text))
        for start, end in places:
            covered[start:end] = b"\1" * (end - start)
        return covered

    def _doubt_values_passed_over(self, record: str, read: bytearray) -> None:
        """A hazard that stands by itself, or is answered yes, and did not reach the reading."""
        record_type = self._labels.records[record]
        table = self._lexicon.values(record_type.fields[record_type.sole_field].type)
        stated = {value for each in self._findings.records if each.type == record for value in each.fields.values()}
        for each in self._texts:
            is_answered = answer_in(each.text, self._lexicon) is True and not each.text.isdigit()
            text = each.label if is_answered or not (each.text or self._labels.is_label(each.label)) else each.text
            if not (found := table.find(text)) or self._lexicon.unknown_words(text.replace("?", " "), found):
                continue
            is_blank_field = (
                text is each.label
                and not is_answered
                and self._findings.document.text[each.start : each.end].count(text)
                and each.end - each.start > len(text) + 8
            )
            is_described = text is each.text and self._labels.heading(each.label) in ("job", "context")
            if (
                set(meanings_of(found)) - stated - {UNCLEAR}
                and not (is_described or is_blank_field)
                and (is_answered or not any(read[each.start : each.end]))
            ):
                if not (is_answered and self._is_in_an_entry(each)):
                    span = self._findings.document.span(each.start, each.end)
                    self._findings.doubt(
                        span, f"It is not clear whether “{text}” is a {record_type.called} of this job.", record
                    )

    def _is_in_an_entry(self, text: _Text) -> bool:
        entries = (r for r in [*self._findings.records, *self._findings.set_aside] if r.type in self._labels.row_types)
        return any(span.start <= text.start < span.end for record in entries for span in record.evidence)
