import pytest
from docx.shared import Mm
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from reportlab.lib.utils import ImageReader

from prestart.extract.document import Document
from support.saving import drawn_pdf, picture, saved, word_document, workbook


def prints_of(data):
    return [aside.piece.fingerprint for aside in Document.from_bytes(data, "form").asides]


def as_pdf(lines, pictures):
    def draw(canvas):
        for level, line in enumerate(lines):
            canvas.drawString(50, 700 - 12 * level, line)
        for level, each in enumerate(pictures):
            canvas.drawImage(ImageReader(each), 50, 100 + 50 * level, 60, 30)

    return drawn_pdf(draw)


def as_docx(lines, pictures):
    document = word_document(lines)
    for each in pictures:
        document.add_picture(each, Mm(20), Mm(10))
    return saved(document)


def as_xlsx(lines, pictures):
    book = workbook(lines)
    for level, each in enumerate(pictures):
        book.active.add_image(Image(each), f"B{9 + len(lines) + level}")
    return saved(book)


@pytest.mark.parametrize("save", [as_pdf, as_docx, as_xlsx])
def test_a_picture_is_known_in_a_filled_copy_and_no_other_is(save):
    [known] = prints_of(save(["Name:"], [picture()]))
    assert known
    assert prints_of(save(["Name: Ann Lee", "Bo Chan", "Cy Dunn"], [picture()])) == [known]
    assert prints_of(save(["Name:"], [picture(61, 30)])) != [known]
    assert set(prints_of(save(["Name:"], [picture(), picture()]))) - {known}


def test_an_added_mark_is_a_new_aside():
    def form(*more):
        strokes = [(50, 100, 60, 120), (60, 120, 70, 100), *more]
        return drawn_pdf(lambda canvas: (canvas.drawString(50, 700, "Name:"), [canvas.line(*each) for each in strokes]))

    [known] = prints_of(form())
    first, added = prints_of(form((300, 300, 340, 330)))
    assert first == known != added
    assert known not in prints_of(form((52, 102, 66, 112)))


def test_what_is_never_print_has_none():
    book = workbook(["Name:"])
    book.active["A1"].comment = Comment("Void", "AQ")
    document = word_document(["Name:", "Void"])
    document.paragraphs[1].runs[0].font.hidden = True
    assert prints_of(saved(book)) == prints_of(saved(document)) == [""]
