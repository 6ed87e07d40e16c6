"""What tells one picture or shape of a Word document from another, whichever program saved it last."""

from collections.abc import Iterator

from docx.opc.part import Part

from prestart.extract.files.word.styles import Element

_RELATIONSHIPS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# In English Metric Units: 5 mm.
_ROUGH = 180_000
_OUTLINE = ("prst", "x", "y", "rot", "string", "style", "path", "points", "from", "to")


def marks_of(drawing: Element, part: Part) -> Iterator[object]:
    """The words of a text box are left out: they are in the text, and may be an entry."""
    is_picture = drawing.find("*/{*}graphic/*/{*}pic") is not None
    for element in _outside_text(drawing):
        name = element.tag.rpartition("}")[2]
        for key, reference in element.attrib.items():
            if key.startswith(_RELATIONSHIPS) and (link := part.rels.get(reference)) and not name.startswith("hlink"):
                yield link.target_ref if link.is_external else link.target_part.blob
        if name == "extent":
            yield [round(int(element.get(side, 0)) / _ROUGH) for side in ("cx", "cy")]
        elif name == "posOffset":
            yield round(int(element.text or 0) / _ROUGH)
        elif name == "align":
            yield element.text
        elif not is_picture and (outline := [element.get(key) for key in _OUTLINE if key in element.attrib]):
            yield name, outline


def _outside_text(parent: Element) -> Iterator[Element]:
    for child in parent.iterchildren("{*}*"):
        if not child.tag.endswith("}txbxContent"):
            yield child
            yield from _outside_text(child)
