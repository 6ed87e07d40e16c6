"""Proposes the limits that a form prints for its own figures, or that are written in as a standing answer."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from prestart.extract.forms.page import Line, Part
from prestart.extract.forms.profile import Meaning, Saying
from prestart.extract.phrases import blanked
from prestart.extract.sentences import sentences_in
from prestart.extract.teach.meanings.draft_form import DraftForm
from prestart.extract.values.choices import choose
from prestart.extract.values.quantities import Figure, find_figures
from prestart.facts.sequences import with_neighbours

_RANGE = re.compile(r"\s*%?\s*(?:[-–—]|to|and)\s*")
_OR_ANOTHER = r"(?<=[\d%]) or (?=\w+ .*\d)(?!(?:more|less|\w+er|above|below)\b)"
_BETWEEN_CLAUSES = re.compile(rf";|,(?!\d)| and (?=\D)| / |{_OR_ANOTHER}")
_OR_EQUAL = re.compile(r"(?i)[≤≥=]|\bor\b|\breach")
# In characters. A shorter line ended by choice, and did not wrap.
_SHORTEST_FULL_LINE = 40
_ANOTHER_UNIT = re.compile(r"(?i) ?(?:psi|bar|kpa|mg|°)")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


def printed_limits(form: DraftForm) -> list[Saying]:
    return list(_Limits(form).printed()) if form.lexicon.limits.record else []


def propose_entered_limits(form: DraftForm) -> None:
    for slot in form.slots if form.lexicon.limits.record else ():
        if slot.meanings and slot.kinds == ["standing"] and slot.has_role("limit"):
            found = dict.fromkeys(tuple(it.items()) for text in slot.texts for it in _Limits(form).entered(text))
            slot.meanings += [Meaning(means=form.lexicon.limits.record, fields=dict(it)) for it in found]


def _with_continuations(lines: Sequence[Line]) -> Iterator[tuple[Part, str]]:
    """Each printed text, with what its last sentence goes on to after a colon or on the next line."""
    for _, line, below in with_neighbours(lines):
        for _, part, after in with_neighbours(line.parts):
            if after:
                goes_on = part.text.endswith(":") and after.text[:1].islower()
            else:
                after = below.parts[0] if below and not (line.blanks or below.blanks) else None
                is_full = len(line.parts) < 3 and len(part.text) > _SHORTEST_FULL_LINE
                goes_on = is_full and not part.text.endswith((".", ":"))
            if not part.slot:
                yield part, after.text if after and goes_on and not after.text[:1].isupper() else ""


def _printed_part(clause: str, printed: str) -> str:
    """As much of its beginning as stands in the printed text."""
    words = clause.split()
    beginnings = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    return next((it for it in beginnings if it in printed), "")


class _Limits:
    def __init__(self, form: DraftForm) -> None:
        self._form, self._lexicon, self._limits = form, form.lexicon, form.lexicon.limits
        self._fields = form.labels.shape.records[self._limits.record].fields
        self._number = next(name for name, it in self._fields.items() if it.type == "number")
        self._unit = self._fields[self._number].unit or ""

    def printed(self) -> Iterator[Saying]:
        said = []
        for part, rest in _with_continuations(self._form.lines):
            text = f"{part.text} {rest}"
            for sentence in filter(_DIGITS.search, sentences_in(text)) if _DIGITS.search(text) else ():
                about = self._form.captions.get(part, "")
                for clause in _BETWEEN_CLAUSES.split(sentence):
                    quoted = _printed_part(clause, part.text)
                    for fields in self._in_clause(clause, about, sentence) if quoted else ():
                        if fields not in said and not self._examples_break(fields):
                            said.append(fields)
                            yield Saying(text=quoted, means=self._limits.record, fields=fields)
                    # As in the heading "Oxygen; 19.5 to 23.5".
                    about = clause if self._form.labels.is_known(clause) else about

    def entered(self, text: str) -> Iterator[dict[str, str]]:
        for clause in _BETWEEN_CLAUSES.split(text):
            yield from (fields for fields in self._in_clause(clause, "", text) if not self._examples_break(fields))

    def _in_clause(self, text: str, about: str, sentence: str) -> Iterator[dict[str, str]]:
        lexicon, side = self._lexicon, self._limits.field
        vocabularies = {name: it.type for name, it in self._fields.items() if it.type in lexicon.shape.vocabularies}
        chosen = {name: choose(vocabulary, f"{text} {about}", lexicon) for name, vocabulary in vocabularies.items()}
        subjects = {name: it for name, it in chosen.items() if name not in (self._unit, side)}
        fields = {name: it.values[0] for name, it in chosen.items() if len(it.values) == 1}
        fields |= {self._fields[name].within or "": lexicon.implied[name] for name in fields if name in lexicon.implied}
        usual = next((lexicon.usual_units[value] for value in fields.values() if value in lexicon.usual_units), None)
        units = chosen[self._unit].values
        if not usual or not (about or units) or any(len(it.values) > 1 for it in subjects.values()):
            return
        if not units or usual in units or any(map(usual.startswith, units)):
            fields[self._unit] = usual
        # The 2 of "H 2 S" is no figure.
        names = [match for it in subjects.values() for match in it.matches if match.end <= len(text)]
        figures = find_figures(blanked(text, names).replace("-", "–"))
        if any(_ANOTHER_UNIT.match(text, figure.end) for figure in figures) and not units:
            return
        is_called_a_limit = self._form.labels.role(f"{sentence} {about}", "limit")
        is_a_rule = bool(side in fields or is_called_a_limit or lexicon.cautions(sentence))
        for figure, is_upper, is_strict in self._sides(figures, text, sentence, fields.get(side), is_a_rule=is_a_rule):
            own = fields | {side: self._limits.upper if is_upper else self._limits.lower, self._number: figure.digits}
            own |= self._limits.strict if is_strict else {}
            if _DIGITS.fullmatch(figure.digits) and all(name in own for name, it in self._fields.items() if it.needed):
                yield {name: own[name] for name in self._fields if name in own}

    def _sides(
        self, figures: list[Figure], text: str, sentence: str, side: str | None, *, is_a_rule: bool
    ) -> Iterator[tuple[Figure, bool, bool]]:
        """Each figure that is a limit, whether it is the upper one, and whether the figure itself fails."""
        if len(figures) == 2 and _RANGE.fullmatch(text, figures[0].end, figures[1].start) and not figures[1].bound:
            yield from ((figures[0], False, False), (figures[1], True, False))
            return
        sides = self._lexicon.values(self._fields[self._limits.field].type).find(sentence)
        is_a_warning = bool(self._lexicon.roles("negation", "warning").find(blanked(sentence, sides)))
        is_inclusive = bool(_OR_EQUAL.search(text))
        for figure in figures:
            is_worded = side is not None and len(figures) == 1
            if is_worded and not is_inclusive:
                yield figure, side == self._limits.upper, False
            elif is_worded or figure.bound:
                # A warning names the bad side: "under 10" and "stop at 10 or more" are the same limit.
                is_below = side == self._limits.upper if is_worded else figure.bound == "below"
                yield figure, is_below != is_a_warning, is_inclusive == is_a_warning
            elif len(figures) == 1 and is_a_rule:
                yield figure, True, is_a_warning and is_inclusive

    def _examples_break(self, fields: dict[str, str]) -> bool:
        """A limit that the clean examples break was misread."""
        apart = (self._number, self._limits.field, *self._limits.strict)
        same = {name: value for name, value in fields.items() if name not in apart}
        slots = self._form.slots if self._form.is_taught else ()
        of_it = [slot for slot in slots if any(same.items() <= meaning.fields.items() for meaning in slot.meanings)]
        limit, is_upper = Decimal(fields[self._number]), fields[self._limits.field] == self._limits.upper
        return not all(slot.is_within_limit(limit, is_upper=is_upper) for slot in of_it)
