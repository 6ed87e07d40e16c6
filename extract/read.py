"""Sends a document to the reader that suits it, and holds whatever that reader does not claim."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING

from prestart.extract.claims import Range, doubt_the_rest
from prestart.extract.document import Document
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.reader import read_taught
from prestart.extract.layout.syntax import lay_out, syntax_of, trees_of
from prestart.extract.lexicon import Lexicon
from prestart.extract.paper.doubts import as_proposed, loose_pages
from prestart.extract.reading_json import is_reading, read_reading
from prestart.extract.values.calendar import Calendar
from prestart.facts.errors import InputError
from prestart.facts.reading import Doubt, Reading
from prestart.facts.site import Site

if TYPE_CHECKING:
    from prestart.extract.model.reader import ModelReader

# As Markdown, a chat or HTML marks it. A row of tildes round a title is only a rule, and "~5 m" is no mark.
_STRUCK_OUT = re.compile(
    r"(?<!~)~~[^~\s][^~\n]{0,500}(?<!\s)~~(?!~)|(?<![~\w])~[^~\s\d][^~\n]{0,500}(?<!\s)~(?![~\w])"
    r"|<(del|strike|s)>[^<]{1,500}</\1>|\S*\u0336\S*",
    re.IGNORECASE,
)
_MOST_STRUCK_SHOWN = 20


def read(
    document: Document,
    lexicon: Lexicon,
    site: Site,
    start: datetime,
    models: "ModelReader | None" = None,
    forms: Sequence[Profile] = (),
) -> Reading:
    """`start` gives a zone to times that have none. In a form it is used for nothing else."""
    if not document.paper:
        return _read_text(document, lexicon, site, start, models, forms)
    seen = models.pictures.read(document) if models else None
    document = seen.document if seen else document
    paper = document.paper
    assert paper
    forms = [form for form in forms if paper.form in ("", form.digest)]
    reading = _read_text(document, lexicon, site, start, models, forms)
    loose = (doubt for form in forms if paper.form for doubt in loose_pages(paper, form, lexicon.shape))
    reading = reading.model_copy(update={"doubts": (*reading.doubts, *loose)})
    reading = as_proposed(reading, paper, document.files, document.text, seen.agreed if seen else ())
    return seen.added_to(reading) if seen else reading


def _read_text(
    document: Document,
    lexicon: Lexicon,
    site: Site,
    start: datetime,
    models: "ModelReader | None",
    forms: Sequence[Profile],
) -> Reading:
    if document.doubts and not document.text.strip():
        return document.with_asides(Reading())
    calendar = Calendar(document.text, site, start, lexicon.zones, lexicon.date_order)
    if lexicon.reads_statements and not _is_data(document):
        from prestart.extract.statements.reader import read_statements

        reading = read_statements(document, lexicon, site)
        ruled: Container[Range | str] = ()
    else:
        trees = trees_of(document, syntax := syntax_of(document))
        if len(trees) == 1 and is_reading(trees[0], lexicon.shape):
            restated = read_reading(trees[0], document, lexicon, calendar)
            return document.with_asides(restated.model_copy(update={"read_by": ("fields",), "is_restated": True}))
        if trees and {key.text for key, _ in trees[0].pairs} >= {"may_start", "controls", "reading"}:
            raise InputError("it is a report, not a package: to check it again, save its `reading` as a file")
        layout = lay_out(document, lexicon, syntax, trees)
        claimed, profile = read_taught(document, layout, forms, lexicon, calendar) or (None, None)
        document = _without_pictures(document, profile.file.pictures if profile else ())
        if not claimed:
            # Imported here, since a site whose forms are taught has no need of it.
            from prestart.extract.teach.untaught import read_untaught

            claimed = read_untaught(document, layout, lexicon, calendar, site, start)
        reading, ruled = doubt_the_rest(document, claimed), claimed.ruled
    return _with_file_doubts(models.read(document, start, reading, ruled) if models else reading, document)


def _is_data(document: Document) -> bool:
    return document.suffix in (".json", ".yaml", ".yml") or document.text.lstrip().startswith("{")


def _without_pictures(document: Document, printed: Container[str]) -> Document:
    """Drops the pictures that the blank form has too. Any other holds the job, even where a logo might stand."""
    if not document.asides:
        return document
    asides = (
        aside for aside in document.asides if not aside.piece.fingerprint or aside.piece.fingerprint not in printed
    )
    held = tuple(replace(aside, piece=replace(aside.piece, holds=True)) for aside in asides)
    return replace(document, asides=held)


def _with_file_doubts(reading: Reading, document: Document) -> Reading:
    """Adds doubts about struck text and about the file itself, last, so that no reader of the text can settle them."""
    has_marks = document.suffix != ".xml" and any(mark in document.text for mark in ("~", "</", "\u0336"))
    struck = islice(_STRUCK_OUT.finditer(document.text) if has_marks else (), _MOST_STRUCK_SHOWN)
    spans = (document.span(*match.span()) for match in struck)
    doubts = [Doubt(quote=span.quote, reason="This text is struck out.", span=span) for span in spans]
    return document.with_asides(
        reading.model_copy(update={"doubts": (*reading.doubts, *doubts)}) if doubts else reading
    )
