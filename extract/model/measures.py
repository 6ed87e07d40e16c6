"""Figures that are written as measurements, with the unit and the kind that code finds beside each."""

import re
from dataclasses import dataclass

from prestart.extract.model.layout import Stretch, overlaps, shifted, within
from prestart.extract.model.signs import Signs
from prestart.extract.phrases import Match, words_of
from prestart.extract.prose.literals import Piece
from prestart.facts.shape import Field, RecordType
from prestart.facts.words import UNCLEAR


@dataclass(frozen=True)
class Measure:
    figure: Piece
    # As written, where it is none of the scheme's.
    unit: str | None
    # The nearest stretch that says what was measured.
    naming: Stretch
    topics: list[str]
    # Only a word such as "limit" or "max" makes a figure no measurement.
    is_printed: bool


def find_measures(signs: Signs, record_type: RecordType, field: Field) -> list[Measure]:
    layout = signs.layout
    unit_type = record_type.fields[field.unit].type if field.unit else None
    gases = [word for it in record_type.fields.values() if it.within for word in signs.values(it.type)]
    gases += signs.values(record_type.fields[record_type.topic].type) if record_type.topic else []
    figures = [figure for figure in layout.figures if not overlaps(Stretch(figure.end - 1, figure.end), gases)]
    with_units = {figure: unit for figure in figures if unit_type and (unit := _unit_after(figure, unit_type, signs))}
    found = []
    for figure in figures:
        unit, clause = with_units.get(figure), layout.clause(figure)
        if unit is None and not within(signs.leads(gases, figure, reach=2), clause):
            continue
        naming = _naming(figure, [*with_units, figure], record_type, signs)
        topics = signs.topics(record_type, naming)
        if unit and unit.meanings == (UNCLEAR,) and not within(gases, clause):
            continue
        spelt = _spelt(unit, within(gases, naming), unit_type, signs) if unit and unit_type else None
        decoys = [word for word in signs.role("decoy") if not overlaps(word, [*gases, *with_units.values()])]
        found.append(Measure(figure, spelt, naming, topics, bool(within(signs.leads(decoys, figure, 3), clause))))
    return found


def _unit_after(figure: Piece, vocabulary: str, signs: Signs) -> Match | None:
    """Looked for in what follows the digits, since "25ppm" is one word to the lexicon."""
    rest = Stretch(figure.end, signs.layout.clause(figure).end)
    units = shifted(signs.lexicon.values(vocabulary).find(signs.layout.text(rest)), rest)
    return next((unit for unit in units if not signs.layout.said[figure.end : unit.start].strip()), None)


def _naming(figure: Piece, figures: list[Piece], record_type: RecordType, signs: Signs) -> Stretch:
    layout = signs.layout
    clause, share = layout.clause(figure), layout.share(figure, figures)
    nearest = Stretch(max(clause.start, share.start), min(clause.end, share.end))
    if len(set(signs.topics(record_type, nearest))) > 1:
        # "O2 20.9% LEL 0% H2S 2 ppm" has no commas. The statement's first figure shows on which side names stand.
        first = min(within(figures, layout.statement(figure)), key=lambda each: each.start)
        names_lead = bool(signs.topics(record_type, Stretch(layout.clause(first).start, first.start)))
        return Stretch(nearest.start, figure.end) if names_lead else Stretch(figure.start, nearest.end)
    return nearest if signs.topics(record_type, nearest) else share


def _spelt(unit: Match, gases: list[Match], vocabulary: str, signs: Signs) -> str:
    layout = signs.layout
    if unit.meanings == (UNCLEAR,):
        return re.split(r"[\s),;\]]|\.(?!\w)", layout.said[unit.start :])[0]
    # "%" after an LEL heading is %LEL.
    table = signs.lexicon.values(vocabulary)
    fuller = [table.exactly(words_of(f"{layout.text(unit)} {layout.text(gas)}")) for gas in gases]
    return next((meanings[0] for meanings in fuller if meanings), unit.meanings[0])
