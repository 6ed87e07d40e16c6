"""Reads the section that holds a `list` record: a plain list, tick boxes, or a question for each value."""

from prestart.extract.labelled.findings import Findings, Passage, Unknown
from prestart.extract.labelled.lists.values import Values, answer_in, is_answer
from prestart.extract.phrases import blanked, words_of
from prestart.extract.syntax.outline import Node
from prestart.facts.reading import Record

_MOST_LABEL_WORDS = 3
_MOST_WITHDRAWAL_WORDS = 3


class ListReader:
    def __init__(self, record: str, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._labels = findings.labels
        self._lexicon = findings.labels.lexicon
        self._type = findings.labels.records[record]
        self.values = Values(findings.labels.sole_type(record), findings.labels)

    def read_children(self, node: Node) -> list[Node]:
        return [other for child in node.children for other in self.read(child)]

    def read(self, node: Node) -> list[Node]:
        """Gives back the nodes that are about something else."""
        if node.ticked is not None:
            self._add(node.text, node, applies=node.ticked)
            return node.children
        if self._is_row(node):
            return self._row(node)
        if self._is_question(node):
            answer = node.children[0].text if node.children and not node.text else node.text
            self._answered(node.label, [answer], node)
            return [child for child in node.children if child.text != answer and self._says_something(child)]
        if self._is_another_field(node) or self._is_wordy_field(node):
            return [node]
        if self._is_sentence(node):
            self._findings.passages.append(Passage(node.text, self._findings.span(node)))
        else:
            self._add(node.text, node)
        return self.read_children(node)

    def _is_another_field(self, node: Node) -> bool:
        """`Location: Tank 4` or a whole `Isolations` group, among the values."""
        meaning = self._labels.heading(node.label)
        if meaning == self._record:
            return False
        if node.label and node.text and not self._lexicon.is_only(node.label, "index"):
            is_known = meaning in ("remark", "job", "context") or self._labels.is_section(meaning)
            return is_known or not self.values.are_named_in(node.text)
        return bool(node.children and self._labels.exact_heading(node.label))

    def _is_wordy_field(self, node: Node) -> bool:
        """`Who assessed the hazards: A. Fitter` only holds the list's word."""
        is_wordy = len(words_of(node.label)) > _MOST_LABEL_WORDS and not self._labels.exact_heading(node.label)
        return is_wordy and bool(node.text) and not self.values.are_named_in(node.text)

    def _is_sentence(self, node: Node) -> bool:
        """`Tick all that apply.`"""
        return not node.label and node.text.endswith((".", ":")) and not self.values.is_plain(node.text)

    def _says_something(self, node: Node) -> bool:
        return bool(node.children) or not self._lexicon.is_blank(node.text)

    def _label_names_a_value(self, node: Node) -> bool:
        """A column called Entry is not about confined spaces."""
        is_column = self._lexicon.is_only(node.label, "everyday") and answer_in(node.text, self._lexicon) is None
        return self.values.are_named_in(node.label) and not is_column

    def _is_question(self, node: Node) -> bool:
        """`Hot work: yes`, or any label that is not known and is answered yes or no."""
        if not node.label or node.label.isdigit() or self._lexicon.is_only(node.label, "index"):
            return False
        is_answered, is_heading = is_answer(node.text, self._lexicon), self._labels.exact_heading(node.label)
        if self._label_names_a_value(node):
            return is_answered or not is_heading or not self.values.are_named_in(node.text)
        return is_answered and not is_heading and not node.text.isdigit()

    def _is_row(self, node: Node) -> bool:
        """One value, with the cells that say whether it applies."""
        cells = node.children
        if not node.closed and (node.text or self._labels.heading(node.label) == self._record):
            return False
        if any(cell.children or cell.ticked is not None or self._label_names_a_value(cell) for cell in cells):
            return False
        names = [cell.label for cell in cells if cell.label and not cell.label.isdigit()]
        if not names or len(set(names)) < len(names) or self.values.are_named_in(node.label):
            return False
        return sum(self._is_own_column(cell) and self.values.is_plain(cell.text) for cell in cells) <= 1

    def _is_own_column(self, cell: Node) -> bool:
        return self._labels.exact_heading(cell.label) == self._record

    def _row(self, row: Node) -> list[Node]:
        """Gives back its remarks."""
        remarks: list[Node] = []
        answers: list[str] = []
        texts: list[Node] = []
        for cell in [row.saying("", row.text), *row.children] if row.text else row.children:
            if self._lexicon.is_only(cell.label, "index", "count") and not self.values.are_named_in(cell.text):
                continue
            if self._labels.exact_heading(cell.label) == "remark":
                remarks.append(cell)
            elif is_answer(cell.text, self._lexicon) or (not cell.text and self._asks(cell.label)):
                answers.append(cell.text)
            elif not self._lexicon.is_blank(cell.text):
                texts.append(cell)
        if texts:
            self._read_cells(row, texts, answers)
        return remarks

    def _read_cells(self, row: Node, texts: list[Node], answers: list[str]) -> None:
        named = [cell for cell in texts if self.values.are_named_in(cell.text)]
        own = [cell for cell in texts if self._is_own_column(cell) and not cell.text.isdigit()]
        main = ([cell for cell in own if self.values.are_named_in(cell.text)] or named or own or texts)[0]
        if answers:
            self._answered(main.text, answers, row)
        elif self._lists_several(named, main):
            for cell in named:
                self._add(cell.text, cell)
        elif doubtful := [cell for cell in texts if cell is not main and self._withdraws(cell.text)]:
            self._answered(main.text, [doubtful[0].text], row)
        else:
            self._add(main.text, row)

    def _lists_several(self, named: list[Node], main: Node) -> bool:
        """`Primary: hot work | Secondary: lifting`"""
        plain = [
            cell for cell in named if self.values.is_plain(cell.text) and self._labels.heading(cell.label) != "job"
        ]
        values = {value for cell in plain for value in self.values.listed(cell.text)[0]}
        return len(values) > 1 and not values <= set(self.values.listed(main.text)[0])

    def _asks(self, label: str) -> bool:
        return "?" in label or self._lexicon.is_only(label, "affirmative", "field_value")

    def _withdraws(self, text: str) -> bool:
        return len(words_of(text)) <= _MOST_WITHDRAWAL_WORDS and bool(self._lexicon.cautions(text))

    def _answered(self, question: str, texts: list[str], node: Node) -> None:
        answers = {answer_in(text, self._lexicon) for text in texts}
        if answers in ({True}, {False}):
            # A question is a sentence, so its "will" hedges nothing.
            question = question.replace("?", " ")
            hedges = [match for match in self._lexicon.cautions(question) if match.meanings == ("hedge",)]
            self._add(blanked(question, hedges), node, applies=answers == {True}, asked=True)
        else:
            reason = f"It is not clear whether this {self._type.called} applies."
            self._findings.doubt(self._findings.whole_span(node), reason, self._record)

    def _add(self, text: str, node: Node, *, applies: bool = True, asked: bool = False) -> None:
        findings = self._findings
        span = findings.whole_span(node) if node.closed or not node.text else findings.span(node)
        if not applies:
            findings.ruled_out.add((span.start, span.end))
            return
        values, unknown = self.values.listed(text)
        if (asked or node.ticked is not None) and self._is_one_thing(values, unknown):
            unknown = []
        findings.entries_seen[self._record] += len(values) + len(unknown)
        findings.records += [
            Record(type=self._record, fields={self._type.sole_field: value}, evidence=(span,)) for value in values
        ]
        if unknown and not node.label and node.ticked is None:
            findings.passages.append(Passage(text, span))
        for part in unknown:
            findings.doubt(span, f"“{part}” is not a {self._type.called} that the scheme knows.", self._record)
            findings.unknowns.append(Unknown(part, ("values", self.values.vocabulary)))

    def _is_one_thing(self, values: list[str], unknown: list[str]) -> bool:
        """A printed option such as `Hot work, sparks or glowing metal` is one thing, however many names it has."""
        says_more = any(self.values.are_named_in(part) or self._lexicon.cautions(part) for part in unknown)
        return len(values) == 1 and not says_more
