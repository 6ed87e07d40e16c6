"""A Word document as text: headers and footers, then the body in order."""

from io import BytesIO

import docx
from docx.opc.part import Part
from docx.oxml import parse_xml

from prestart.extract.files.symbols import without_page_number
from prestart.extract.files.transcript import Line, Piece, Transcript, doubt, text_of
from prestart.extract.files.word.bindings import Bindings
from prestart.extract.files.word.story import Story, all_text
from prestart.extract.files.word.styles import Element, Styles, W, is_on, value
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RUNS

_RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def transcribe_word(data: bytes) -> Transcript:
    document = docx.Document(BytesIO(data))
    if sum(1 for _ in document.element.iter(W + "p", W + "r")) > MAX_RUNS:
        raise InputError(f"it has more paragraphs and runs of text than the limit of {MAX_RUNS:,}")
    styles = Styles(document.styles.element, _related(document.part, "numbering"))
    bindings = Bindings(document.part.package)
    notes = {
        (kind, value(note, "id")): note
        for kind in ("footnote", "endnote", "comment")
        if (part := _related(document.part, f"{kind}s")) is not None
        for note in part.iter(W + kind)
    }

    def margins(kind: str) -> list[Line]:
        """The distinct lines of the headers, or of the footers, that are printed."""
        found: dict[tuple[Piece, ...], Line] = {}
        for reference in document.element.iter(f"{W}{kind}Reference"):
            switch = {
                "first": reference.getparent().find(W + "titlePg"),
                "even": document.settings.element.find(W + "evenAndOddHeaders"),
            }.get(value(reference, "type"), reference)
            # A later section can inherit what this one does not print.
            if is_on(switch) or len(document.sections) > 1:
                part = document.part.related_parts[reference.get(_RELATIONSHIP)]
                for line in Story(part, styles, bindings, notes, margin=kind).lines(parse_xml(part.blob)):
                    says_more = any(map(str.isalnum, without_page_number(text_of(line)).lstrip(" \t0123456789")))
                    if kept := line if says_more else [piece for piece in line if piece.aside]:
                        found[tuple(kept)] = kept
        return list(found.values())

    body = Story(document.part, styles, bindings, notes).lines(document.element.body)
    # At the end, a footer would pass for part of the last section.
    above = [*margins("header"), *margins("footer")]
    # What is left had no mark in the text.
    loose = [
        [doubt(f"There is a {kind}", words)] for (kind, _), note in notes.items() if (words := all_text(note)).strip()
    ]
    return Transcript.of([*above, *([[]] if above else []), *body, *loose])


def _related(main: Part, kind: str) -> Element:
    parts = (each.target_part for each in main.rels.values() if each.reltype.endswith(f"/{kind}"))
    return next((parse_xml(part.blob) for part in parts), None)
