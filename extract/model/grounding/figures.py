"""Checks that a figure stands in its quote, with its bound and its unit. Raises ValueError with the cause."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.grounding.literals import not_in_quote
from prestart.extract.phrases import Match, PhraseTable, blanked, words_of
from prestart.extract.values.number_words import all_in_digits
from prestart.extract.values.quantities import Figure, find_figures
from prestart.extract.values.times import find_times

# Their < and > are no bounds: markup, arrows, and the margin of a quoted mail.
_NO_BOUND = re.compile(r"</?[A-Za-z][^<>\n]*>|[-=]>|^[> ]+", re.MULTILINE)
_TAG = re.compile(r"\b(?:[0-9]+[-/](?=[A-Z]))?(?:[A-Za-z]+[0-9]*-|[A-Z]+[0-9]*/)[0-9]\w*(?:[-/.]\w+)*")
_NUMBER = r"[0-9]+(?:[.,][0-9]+)?"
_RANGE = re.compile(
    rf"(?i)(?<![\w.])(?:{_NUMBER}(?: ?(%|[a-z]{{1,7}}))? ?(?:[-‐-―−~]|\.\.+|to|or) ?{_NUMBER}(?(1) ?\1)"
    rf"|between {_NUMBER} ?[%a-z]* and {_NUMBER}|{_NUMBER}\+)"
)
_COLUMNS = re.compile(r"[|\t]|\S {2,}\S")
_PHRASE_END = re.compile(r"[,;|\t\n]|\. ")
_BEFORE_A_FIGURE = " :=()[]\"'*"


class FigureChecker:
    """For the figures of one quote, for one type of record."""

    def __init__(self, quote: str, record: str, document: Document, lexicon: Lexicon) -> None:
        self._lexicon, self._name, self._record = lexicon, record, lexicon.shape.records[record]
        self._text = _in_digits(_in_cells(quote, document))
        # A table gives its units in its heading.
        self._table = document.text if document.suffix == ".csv" or _COLUMNS.search(quote) else ""
        choices = {name: it for name, it in self._record.fields.items() if it.type in lexicon.shape.vocabularies}
        subject = self._record.topic or next(iter(choices), "")
        kinds = [it.type for name, it in choices.items() if subject in (name, it.within)]
        # What is measured, as LEL is. It makes no tag of "LEL-0", and no unit of "20.9 LEL 0".
        self._labels = [it for kind in kinds for it in lexicon.values(kind).find(self._text)]
        unlabelled = blanked(self._text, self._labels)
        self._figures = find_figures(blanked(self._text, [tag.span() for tag in _TAG.finditer(unlabelled)]))

    def check(self, number: Decimal, name: str, given: Mapping[str, object]) -> None:
        field, places = self._record.fields[name], self._places_of(number)
        # Each end of a range is a limit.
        if self._name != self._lexicon.limits.record:
            ranges = [match.span() for match in _RANGE.finditer(self._text)]
            places = [it for it in places if not any(start < it.end <= end for start, end in ranges)]
            if not places:
                raise ValueError(f"{number} is written only as one end of a range")
        if field.unit and (unit := given.get(field.unit)):
            is_usual = unit == self._lexicon.usual_units.get(str(given.get(self._record.topic or "")))
            vocabulary = self._record.fields[field.unit].type
            places = [it for it in places if self._is_in(it, vocabulary, str(unit), is_usual=is_usual)]
            if not places:
                raise ValueError(f"its quote does not give {number} in “{unit}”")
        if field.bound and not any(self._bound_of(it) in (None, given.get(field.bound)) for it in places):
            raise ValueError("its figure is written as a bound, and was not read as that")

    def _places_of(self, number: Decimal) -> list[Figure]:
        places, fault = [], not_in_quote(number)
        for figure in self._figures:
            try:
                places += [figure] * (figure.number() == number)
            except ValueError as error:
                if re.sub(r"\D", "", figure.digits).strip("0") == re.sub(r"\D", "", str(number)).strip("0"):
                    fault = error
        if not places:
            raise fault
        return places

    def _bound_of(self, figure: Figure) -> str | None:
        """The end of "cover" is no bound."""
        return None if figure.start and self._text[figure.start - 1 : figure.start + 1].isalpha() else figure.bound

    def _is_in(self, figure: Figure, vocabulary: str, unit: str, *, is_usual: bool) -> bool:
        listed = self._lexicon.shape.vocabularies.get(vocabulary)
        if not listed or unit not in listed.values:
            # It is kept as written, for the clauses to judge.
            return True
        units = self._lexicon.values(vocabulary)
        label = max((it.start for it in self._labels if it.end <= figure.start), default=0)
        around = f"{self._text[label : figure.end]}{_PHRASE_END.split(self._text[figure.end :])[0]}\n{self._table}"
        for written in self._units_by(figure, units):
            rest = around.replace(written, " ") if written else around
            named = [rest[it.start : it.end] for it in units.find(rest) if unit in it.meanings]
            # In "LEL 0 %", the label is part of the unit.
            if written and any(unit in units.exactly(words_of(f"{written} {each}")) for each in ("", *named)):
                return True
            if not written and (is_usual or named or not self._lexicon.has_words_for(vocabulary)):
                return True
        return False

    def _units_by(self, figure: Figure, units: PhraseTable) -> Iterator[str]:
        """Each way to read the unit that follows it, or else the one in its label. It may have none."""
        start = max((it.end for it in self._figures if it.end <= figure.start), default=0)
        end = min((it.start for it in self._figures if it.start >= figure.end), default=None)
        lead = self._text[start : figure.start].rstrip(_BEFORE_A_FIGURE)
        # One that follows the figure before is that figure's own.
        leading = [it for it in units.find(lead) if it.end == len(lead) and (it.start > 1 or not start)]
        next_labels = [it.start for it in self._labels if end and self._leads_to(it, end)]
        for stop in (end, *next_labels):
            tail = _PHRASE_END.split(self._text[figure.end : stop])[0].lstrip(" -(")
            following = [tail[: it.end] for it in units.find(tail) if it.start == 0]
            yield next(iter(following or [lead[it.start :] for it in leading]), "")

    def _leads_to(self, label: Match, offset: int) -> bool:
        return label.end <= offset and not self._text[label.end : offset].strip(f"{_BEFORE_A_FIGURE}%")


def _in_cells(quote: str, document: Document) -> str:
    """In a table saved with commas, only a comma inside quotation marks can be a decimal one."""
    if document.suffix != ".csv" or document.text.count(";") >= len(document.lines):
        return quote
    return re.sub(r'"[^"\n]*"|,', lambda match: " " if match[0] == "," else match[0], quote)


def _in_digits(quote: str) -> str:
    """Without its times and dates."""
    text = _NO_BOUND.sub(" ", quote).replace("&lt;", "<").replace("&gt;", ">").replace("_", " ")
    text = all_in_digits(blanked(text, find_times(text).places))
    text = re.sub(r"(?i)\bhalf[ -](?:an?[ -])?hour\b", "30 minutes; 0.5 hours", text)
    text = re.sub(r"(?i)\bhalf an?\b", "0.5", text)
    # Only a comma between two whole numbers can be a decimal one.
    text = re.sub(r"(?<![0-9]),|(?<=\.[0-9]),|(?<=\.[0-9]{2}),|,(?=[0-9]+\.[0-9])", "; ", text)
    return re.sub(r"(?i)\ban hour\b", "60 minutes; 1 hour", text)
