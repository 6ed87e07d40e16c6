"""Opens pictures and PDFs, for the reader and the desk alike, so that a person sees the page that was read."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from PIL import Image, ImageSequence

_FORMATS = ("JPEG", "PNG", "TIFF")


def pages_in(data: bytes) -> Iterator[Image.Image]:
    """The frames of a picture. Each is decoded lazily, and is valid only until the next."""
    is_heif = data[4:8] == b"ftyp"
    if is_heif:
        import pi_heif

        pi_heif.register_heif_opener()
    with Image.open(BytesIO(data), formats=("HEIF",) if is_heif else _FORMATS) as opened:
        # A phone's JPEG can hold a depth map or a preview as a second frame.
        yield from [opened] if opened.format == "MPO" else ImageSequence.Iterator(opened)


def on_white(picture: Image.Image) -> Image.Image:
    """With eight bits to a channel, and paper behind whatever is transparent."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda grey: grey / 256).convert("L")
    if picture.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture


def jpeg_of(picture: Image.Image, quality: int) -> bytes:
    picture.save(saved := BytesIO(), "JPEG", quality=quality)
    return saved.getvalue()


def pdf_to_draw(data: bytes) -> Any:
    """Opens a PDF in pdfium so that its form fields are drawn, without the tint that a viewer gives them."""
    import pypdfium2

    pdf = pypdfium2.PdfDocument(data)
    pdf.init_forms()
    if pdf.formenv:
        pypdfium2.raw.FPDF_RemoveFormFieldHighlight(pdf.formenv)
    return pdf
