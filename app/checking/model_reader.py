"""Gives the model reader the one thing that it needs from the rules: which rows a reading would fail."""

from datetime import datetime

from prestart.engine.decide import decide
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.merge import Row
from prestart.extract.model.reader import ModelReader
from prestart.facts.reading import Reading
from prestart.facts.site import Site
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme


def model_reader(scheme: Scheme, lexicon: Lexicon, site: Site) -> ModelReader:
    def rows_of(reading: Reading, start: datetime) -> list[Row]:
        rows = decide(scheme, reading, start, engine="compiled").controls
        return [
            Row(it.control, it.verdict, it.verdict not in (SATISFIED, UNDETERMINED), it.why, it.evidence) for it in rows
        ]

    return ModelReader(lexicon, site, rows_of)
