"""Sends a document to the reader that suits it."""

from datetime import datetime

from prestart.extract.calendar import Calendar
from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.reading_json import is_reading, read_reading
from prestart.facts.reading import Doubt, Reading
from prestart.facts.site import Site
from prestart.facts.tree import parse_json


def read(document: Document, lexicon: Lexicon, site: Site, start: datetime) -> Reading:
    """The start lends its zone to times that have no other. It settles nothing else in a labelled document."""
    calendar = Calendar(document.text, site, start, lexicon.zones)
    if document.suffix == ".json" and is_reading(tree := parse_json(document.text), lexicon.shape):
        return read_reading(tree, document, lexicon, calendar).model_copy(update={"read_by": ("fields",)})
    span = document.span(0, len(document.text))
    return Reading(doubts=(Doubt(quote=span.quote, span=span, reason="The document was not read."),))
