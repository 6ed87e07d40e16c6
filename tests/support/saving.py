"""A text package as its author might have saved it in PDF, Word or Excel."""

import csv
import re
from datetime import datetime
from functools import cache
from io import BytesIO, StringIO
from itertools import groupby
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import openpyxl
from PIL import Image
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, Preformatted, SimpleDocTemplate, Spacer, Table

registerFont(TTFont("Vera", "Vera.ttf"))


def blocks_of(text):
    """Each is a line, or the rows of a table that was drawn with bars or with dashes under its heading."""
    lines, blocks = text.splitlines(), []
    while lines:
        line = lines.pop(0)
        if line.startswith("|"):
            rows = [line]
            while lines and lines[0].startswith("|"):
                rows.append(lines.pop(0))
            blocks.append([[cell.strip() for cell in row.split("|")[1:-1]] for row in rows if row.strip("|- ")])
        elif lines and re.fullmatch(r" *-+( +-+)+", lines[0]):
            starts = [dashes.start() for dashes in re.finditer("-+", lines.pop(0))]
            rows = [line]
            while lines and lines[0].strip():
                rows.append(lines.pop(0))
            blocks.append(
                [[row[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True)] for row in rows]
            )
        else:
            blocks.append(line)
    return blocks


def rows_of(text):
    return list(csv.reader(StringIO(text), delimiter=max(",;\t", key=text.count)))


def blocks_of_csv(text):
    blocks = []
    for is_table, group in groupby(rows_of(text), lambda row: len(row) > 1 and any(row)):
        rows = list(group)
        blocks += [rows] if is_table else ["".join(row) for row in rows]
    return blocks


def typewritten_pdf(text, page=A4):
    size = min(10, (page[0] - 100) / (0.6 * max(map(len, text.splitlines()))))
    return _built([Preformatted(text, ParagraphStyle("", fontName="Courier", fontSize=size, leading=1.2 * size))], page)


def typeset_pdf(blocks, page=None):
    """Proportional type, wrapped paragraphs and ruled tables."""
    style = ParagraphStyle("", fontName="Vera", fontSize=9, leading=11)
    story = []
    for block in blocks:
        if not isinstance(block, str):
            cells = [[Paragraph(escape(cell), style) for cell in row] for row in block]
            story.append(Table(cells, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")], repeatRows=1))
        elif block.strip():
            story.append(Paragraph(re.sub(r"^ +|  +", lambda gap: "&nbsp;" * len(gap[0]), escape(block)), style))
        else:
            story.append(Spacer(1, 11))
    return _built(story, page or landscape(A4))


def _built(story, page):
    file = BytesIO()
    SimpleDocTemplate(file, pagesize=page, leftMargin=36, rightMargin=36).build(story)
    return file.getvalue()


def drawn_pdf(*pages, **options):
    """Each page is a function of the canvas."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=(600, 800), **options)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _word_template():
    """python-docx's own, less the 800 kB of styles that no test uses and each would save and parse."""
    document = docx.Document()
    for style in document.styles.element.xpath("w:latentStyles | w:style[w:tblStylePr]"):
        style.getparent().remove(style)
    for key, link in [*document.part.rels.items()]:
        if link.reltype.endswith("stylesWithEffects"):
            del document.part.rels[key]
    return saved(document)


def word_document(blocks):
    document = docx.Document(BytesIO(_word_template()))
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(0, max(map(len, block)), "Table Grid")
        for row in block:
            for cell, text in zip(table.add_row().cells, row, strict=False):
                cell.text = text
    return document


def workbook(blocks, *, is_typed=True):
    """Figures, dates and times are typed as a spreadsheet types them. `Label: value` takes two cells."""
    book = openpyxl.Workbook()
    for block in blocks:
        for row in [_cells_of(block)] if isinstance(block, str) else block:
            book.active.append([_typed(cell) if is_typed else cell for cell in row] or [None])
    for row in book.active.iter_rows():
        for cell in row:
            cell.data_type = "s" if cell.data_type == "f" else cell.data_type
            if isinstance(cell.value, datetime) and not cell.value.hour:
                cell.number_format = "dd/mm/yyyy"
    return book


def _cells_of(line):
    if len(line.split()) > 25:
        return [line]
    cells = re.split(r" \.{3,} | {2,}|(?<=:) ", line.strip(), maxsplit=3)
    return ["", *cells] if line.startswith(" ") else cells


def _typed(text):
    if re.fullmatch(r"(0|[1-9]\d{0,3})([.,]\d+)?", text):
        return float(text.replace(",", "."))
    for spelling in ("%d-%b-%Y %H:%M", "%d-%b-%Y", "%d.%m.%Y", "%d %b %Y %H:%M", "%m/%d/%Y %I:%M %p", "%H:%M"):
        try:
            moment = datetime.strptime(text, spelling)
        except ValueError:
            continue
        return moment.time() if spelling == "%H:%M" else moment
    return text or None


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def picture(width=60, height=30):
    file = BytesIO()
    Image.radial_gradient("L").resize((width, height)).save(file, "PNG")
    file.seek(0)
    return file


def repacked(data, name, change):
    """With one part of the archive changed, or added."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        parts = {each: old.read(each) for each in old.namelist()}
        for each, part in (parts | {name: change(parts.get(name))}).items():
            new.writestr(each, part)
    return file.getvalue()
