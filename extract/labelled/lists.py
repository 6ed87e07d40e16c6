"""Lists of values from one vocabulary, such as the hazards that are declared or that a signature covers."""

import re

from prestart.extract.labelled.findings import Findings, Passage, Unknown
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, meanings_of, tokens, words_of
from prestart.extract.quantities import find_references
from prestart.extract.syntax.outline import Node
from prestart.extract.times import find_times
from prestart.facts.reading import Record
from prestart.facts.words import STANDING, UNCLEAR

_SEPARATOR = re.compile(r"[,;+|/&\n]|\s{2,}|\band\b|\bplus\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*\)")


def values_listed(text: str, vocabulary: str, lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """The values, and the parts of the list that were not understood."""
    found = lexicon.values(vocabulary).find(text)
    # A separator inside brackets or inside a known phrase parts nothing.
    whole = re.sub(_BRACKETED, lambda match: "x" * len(match[0]), text)
    for match in found:
        whole = whole[: match.start] + "x" * (match.end - match.start) + whole[match.end :]
    cuts = list(_SEPARATOR.finditer(whole))
    values: list[str] = []
    unknown = []
    for start, end in zip([0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)], strict=True):
        part = text[start:end]
        matches = lexicon.values(vocabulary).find(_BRACKETED.sub(lambda match: " " * len(match[0]), part))
        matches = matches or lexicon.values(vocabulary).find(part)
        meanings = meanings_of(matches)
        strangers = [word for word in lexicon.unknown_words(part, matches) if len(word) > 1 and not word.isdigit()]
        if lexicon.is_blank(part) or (not meanings and not strangers):
            continue
        if lexicon.cautions(blanked(part, matches)) or lexicon.roles("absent").exactly(strangers):
            # "Not hot work or lifting" can reach past its own part of the list.
            return values, [*unknown, text[start:].strip()]
        if not meanings and len(strangers) == 1 and re.match(r" ?/", text[end:]) and not values:
            # The "Tank" of "Tank / vessel entry".
            continue
        if not meanings or UNCLEAR in meanings or (len(meanings) > 1 and strangers):
            unknown.append(part.strip())
        else:
            values += meanings
    return list(dict.fromkeys(values)), unknown


def answer_in(text: str, lexicon: Lexicon) -> bool | None:
    """Yes or no, alone or with a reason after a dash, comma or bracket."""
    head = re.split(r"\s[-–—]\s|[,;(]", text)[0]
    for answer, role in ((True, "affirmative"), (False, "negative")):
        if lexicon.is_only(head, role):  # type: ignore[arg-type]
            return answer
    return None


class ListReader:
    """Reads the section that holds a `list` record: a plain list, tick boxes, or a question for each value."""

    def __init__(self, record: str, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._type = findings.labels.records[record]
        self._vocabulary = self._type.fields[self._type.sole_field].type

    def names_a_value(self, text: str) -> bool:
        return bool(self._lexicon.values(self._vocabulary).find(text))

    def _label_names_a_value(self, node: Node) -> bool:
        """A column called Entry is not about confined spaces."""
        is_column = self._lexicon.is_only(node.label, "everyday") and answer_in(node.text, self._lexicon) is None
        return self.names_a_value(node.label) and not is_column

    def asks_of_a_value(self, node: Node) -> bool:
        """`Hot work? Yes` or `[X] Hot work`, wherever it stands."""
        text = node.label if node.ticked is None else node.text
        found = self._lexicon.values(self._vocabulary).find(text)
        answered = node.ticked is not None or answer_in(node.text, self._lexicon) is not None or node.text == "?"
        others = [*self._lexicon.headings().find(text), *self._lexicon.record_cues().find(text)]
        is_evidence = any(
            name in self._labels.row_types
            for name in meanings_of(m for m in others if not any(f.start <= m.start < f.end for f in found))
        )
        is_evidence = is_evidence or any(
            self._labels.topics_in(name, text)
            for name in self._labels.row_types
            if self._lexicon.has_label(name, STANDING)
            and self._labels.records[name].fields[self._labels.records[name].topic or ""].type != self._vocabulary
        )
        return (
            bool(found)
            and answered
            and not is_evidence
            and len(self._lexicon.unknown_words(text.replace("?", " "), found)) < 3
        )

    def lists_values(self, node: Node) -> bool:
        """Under an unknown heading, every line is a value and nothing more."""
        rows = [
            row
            for child in node.children
            for row in (child.children if child.children and child.children[0].closed else [child])
        ]
        unlabelled = [row for row in rows if self._labels.heading(row.label) not in ("job", "context", "remark")]
        named = [
            row
            for row in rows
            if self.asks_of_a_value(row)
            or (row in unlabelled and any(self.is_plain(cell.text) for cell in [row, *row.children[:2]]))
        ]
        if any(find_references(each.text) for each in node.walk()):
            return False
        return len(named) * 2 > len(rows) and not any(find_times(each.text).places for each in node.walk())

    def is_only_values(self, text: str) -> bool:
        found = self._lexicon.values(self._vocabulary).find(text)
        return (
            bool(found)
            and UNCLEAR not in meanings_of(found)
            and not self._lexicon.unknown_words(text, found)
            and any(
                len(words_of(text[m.start : m.end])) > 1
                or self._lexicon.roles("generic").find(text)
                or words_of(text) == words_of(m.meanings[0])
                for m in found
            )
        )

    def read_children(self, node: Node) -> list[Node]:
        return [other for child in node.children for other in self.read(child)]

    def read(self, node: Node) -> list[Node]:
        """Gives back the nodes that are about something else."""
        if node.ticked is not None:
            self._add(node.text, node, node.ticked)
            return node.children
        if self._is_row(node):
            return self._row(node)
        if self._is_question(node):
            answers = [node.text] if node.text or not node.children else [child.text for child in node.children[:1]]
            self._answered(node.label, answers, node)
            return [child for child in node.children if child.text not in answers and self._says_something(child)]
        meaning = self._labels.heading(node.label)
        if (
            node.label
            and node.text
            and meaning != self._record
            and not self._labels.lexicon.is_only(node.label, "index")
        ):
            if (
                not self.names_a_value(node.text)
                or meaning in ("remark", "job", "context")
                or self._labels.is_section(meaning)
            ):
                return [node]
        elif node.children and meaning not in (None, self._record) and self._labels.exact_heading(node.label):
            return [node]
        if not node.label and node.text.endswith((".", ":")) and not self.is_plain(node.text):
            self._findings.passages.append(Passage(node.text, self._findings.document.span(node.start, node.end)))
        elif (
            len(words_of(node.label)) > 3
            and not self._labels.exact_heading(node.label)
            and not self.names_a_value(node.text)
            and node.text
        ):
            return [node]
        else:
            self._add(node.text, node, True)
        return self.read_children(node)

    def is_plain(self, text: str) -> bool:
        values, unknown = values_listed(text, self._vocabulary, self._lexicon)
        return bool(values) and not unknown and len(tokens(text)) <= 5 * len(values)

    def _says_something(self, node: Node) -> bool:
        return bool(node.children) or not self._lexicon.is_blank(node.text)

    def _is_question(self, node: Node) -> bool:
        if not node.label or node.label.isdigit() or self._lexicon.is_only(node.label, "index"):
            return False
        is_answered = answer_in(node.text, self._lexicon) is not None or node.text == "?"
        if self._label_names_a_value(node):
            return is_answered or not self.names_a_value(node.text) or self._labels.exact_heading(node.label) is None
        return is_answered and self._labels.exact_heading(node.label) is None and not node.text.isdigit()

    def _is_row(self, node: Node) -> bool:
        """One value, with the cells that say whether it applies."""
        cells = node.children
        if (
            not cells
            or node.text
            and not node.closed
            or any(cell.children or cell.ticked is not None or self._label_names_a_value(cell) for cell in cells)
        ):
            return False
        names = [cell.label for cell in cells if cell.label and not cell.label.isdigit()]
        return (
            bool(names)
            and len(set(names)) == len(names)
            and (node.closed or self._labels.heading(node.label) != self._record)
            and not self.names_a_value(node.label)
            and sum(
                self.is_plain(cell.text) and self._labels.exact_heading(cell.label) == self._record for cell in cells
            )
            < 2
        )

    def _row(self, row: Node) -> list[Node]:
        lexicon = self._lexicon
        cells = [Node("", row.text, row.start, row.end), *row.children] if row.text else row.children
        cells = [
            cell
            for cell in cells
            if not (lexicon.is_only(cell.label, "index", "count") and not self.names_a_value(cell.text))
        ]
        remarks = [cell for cell in cells if self._labels.exact_heading(cell.label) == "remark"]
        cells = [cell for cell in cells if cell not in remarks]
        answers = [
            cell
            for cell in cells
            if answer_in(cell.text, lexicon) is not None
            or cell.text == "?"
            or (not cell.text and self._asks(cell.label))
        ]
        texts = [cell for cell in cells if cell not in answers and not lexicon.is_blank(cell.text)]
        named = [cell for cell in texts if self.names_a_value(cell.text)]
        own = [
            cell for cell in texts if self._labels.exact_heading(cell.label) == self._record and not cell.text.isdigit()
        ]
        if not (main := [cell for cell in own if cell in named] or named or own or texts):
            return remarks
        others = {
            value
            for cell in named
            if self.is_plain(cell.text) and self._labels.heading(cell.label) != "job"
            for value in values_listed(cell.text, self._vocabulary, lexicon)[0]
        }
        if (
            len(others) > 1
            and not others <= set(values_listed(main[0].text, self._vocabulary, lexicon)[0])
            and not answers
        ):
            for cell in named:
                self._add(cell.text, cell, True)
        elif answers:
            self._answered(main[0].text, [cell.text for cell in answers], row)
        elif doubtful := [cell for cell in texts if cell is not main[0] and self._withdraws(cell.text)]:
            self._answered(main[0].text, [doubtful[0].text], row)
        else:
            self._add(main[0].text, row, True)
        return remarks

    def _asks(self, label: str) -> bool:
        return "?" in label or self._lexicon.is_only(label, "affirmative", "field_value")

    def _withdraws(self, text: str) -> bool:
        return len(words_of(text)) <= 3 and bool(self._lexicon.cautions(text))

    def _answered(self, question: str, texts: list[str], node: Node) -> None:
        answers = {answer_in(text, self._lexicon) for text in texts}
        question = question.replace("?", " ")
        if answers in ({True}, {False}):
            self._add(question, node, answers == {True}, asked=True)
        else:
            reason = f"It is not clear whether this {self._type.called} applies."
            self._findings.doubt(self._findings.document.span(node.start, node.last), reason, self._record)

    def _add(self, text: str, node: Node, applies: bool, *, asked: bool = False) -> None:
        findings = self._findings
        span = findings.document.span(node.start, node.last if node.closed or not node.text else node.end)
        if not applies:
            findings.ruled_out.add((span.start, span.end))
            return
        if asked:
            # A question is a sentence, so its commas and its "will" part and hedge nothing.
            text = blanked(text, [match for match in self._lexicon.cautions(text) if match.meanings == ("hedge",)])
        values, unknown = values_listed(text, self._vocabulary, self._lexicon)
        # A printed option is one thing, however many names it has.
        is_option = asked or node.ticked is not None
        if (
            is_option
            and len(values) == 1
            and not any(self.names_a_value(part) or self._lexicon.cautions(part) for part in unknown)
        ):
            unknown = []
        findings.entries_seen[self._record] += len(values) + len(unknown)
        findings.records += [
            Record(type=self._record, fields={self._type.sole_field: v}, evidence=(span,)) for v in values
        ]
        if unknown and not node.label and node.ticked is None:
            findings.passages.append(Passage(text, span))
        for part in unknown:
            findings.doubt(span, f"“{part}” is not a {self._type.called} that the scheme knows.", self._record)
            findings.unknowns.append(Unknown(part, ("values", self._vocabulary)))
