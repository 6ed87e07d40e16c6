"""Lays out an invented form, and fills it in: typed into a PDF, or written on a print of its blank."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

import font_intuitive
import pypdfium2
import yaml
from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

NAMES = ("entry", "hot-work", "lockout")
START = "2027-03-16T08:00-05:00"
HAND = Path(font_intuitive.font_files["Intuitive"])
# Pixels to the point.
SCALE = 3
_WIDTH, _HEIGHT, _MARGIN, _ROW, _TEXT, _BOX = 612, 792, 54, 20, 9, 9
_PEOPLE = ("Nora Vance", "Omar Haddad", "Lucy Brandt", "Theo Marsh", "Ines Duarte", "Karl Weber", "Ruth Okafor")
_NOTES = ("pump still running", "valve passing!", "VOID", "smell of gas", "see Karl first", "wait", "retest 17.9")


class Field(NamedTuple):
    """In points from the top left of its page."""

    name: str
    page: int
    left: float
    top: float
    width: float
    is_box: bool


class Form:
    def __init__(self, name: str) -> None:
        self._spec = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
        self.faults: list[dict[str, str]] = self._spec["faults"]
        self.pages: list[str] = self._spec["rows"].split("---\n")
        self.is_ruled: bool = self._spec["ruled"]
        self.fields = self._drawn({})[1]

    def entries(self, random: Random) -> dict[str, str]:
        """Random values for the fields of a clean copy."""
        people = dict(zip(("first", "second", "third", "fourth"), random.sample(_PEOPLE, 4), strict=True))
        usual = {
            "number": f"PW-27-{random.randrange(1000, 9999)}",
            "date": "03/16/2027",
            "begins": f"07:{random.randrange(30, 44)}",
            "ends": f"{random.randrange(14, 18)}:00",
            "tested": f"07:{random.randrange(10, 20)}",
            "signed": f"03/16/2027 07:{random.randrange(20, 30)}",
            "o2": f"20.{random.randrange(5, 10)}",
            "lel": "0",
            "meter": f"GM-{random.randrange(100, 999)}",
            "calibrated": f"03/{random.randrange(13, 16)}/2027",
            "first_signs": people["first"],
            "initials": "".join(word[0] for word in people["first"].split()),
            "checker": "".join(word[0] for word in people["second"].split()),
        }
        own = {name: random.choice(values) for name, values in self._spec["entries"].items()}
        return people | usual | own | dict.fromkeys(self._spec["ticked"], "X")

    def typed(self, entries: Mapping[str, str]) -> bytes:
        return self._drawn(entries)[0]

    def printed(self, entries: Mapping[str, str]) -> list[Image.Image]:
        return [page.render(SCALE).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(self.typed(entries))]

    def written(self, entries: Mapping[str, str], random: Random, hand: Path = HAND) -> list[Image.Image]:
        pages = self.printed({})
        for field in (it for it in self.fields if entries.get(it.name)):
            page, x, y = pages[field.page], field.left * SCALE, field.top * SCALE
            if field.is_box:
                _tick(page, x + random.uniform(-2, 3), y + random.uniform(-3, 2), random)
            else:
                start = x + random.uniform(4, 14), y + 42
                write(page, entries[field.name], start, field.width * SCALE - 20, random, hand)
        return pages

    def _drawn(self, entries: Mapping[str, str]) -> tuple[bytes, list[Field]]:
        saved, fields = BytesIO(), []
        pdf = Canvas(saved, (_WIDTH, _HEIGHT), invariant=True)
        for page, rows in enumerate(self.pages):
            pdf.setLineWidth(0.6)
            for number, row in enumerate(rows.splitlines()):
                cells, top = row.split(" | "), _MARGIN + number * _ROW
                width = (_WIDTH - 2 * _MARGIN) / len(cells)
                for column, cell in enumerate(cells):
                    left = _MARGIN + column * width
                    if self.is_ruled and (cells[1:] or "{" in cell):
                        pdf.rect(left, _HEIGHT - top - _ROW, width, _ROW)
                    fields += self._cell(pdf, cell, Field("", page, left + 4, top, width - 8, False), entries)
            pdf.showPage()
        pdf.save()
        return saved.getvalue(), fields

    def _cell(self, pdf: Canvas, cell: str, room: Field, entries: Mapping[str, str]) -> list[Field]:
        base, font = _HEIGHT - room.top - 14, self._spec["font"]
        pdf.setFont(*(("Helvetica-Bold", 11) if cell.startswith("*") else (font, _TEXT)))
        if cell.startswith("["):
            name, _, label = cell[1:].partition("]")
            pdf.rect(room.left, base - 1, _BOX, _BOX)
            pdf.drawString(room.left + _BOX + 3, base, label)
            pdf.setFont("Helvetica", _TEXT)
            pdf.drawString(room.left + 1.5, base + 0.3, entries.get(name, ""))
            return [room._replace(name=name, top=room.top + 6, width=_BOX, is_box=True)]
        label, _, name = cell.lstrip("*").rstrip("}").partition("{")
        pdf.drawString(room.left, base, label)
        taken = stringWidth(label, font, _TEXT) + 4 * bool(label)
        if name and not self.is_ruled:
            pdf.drawString(room.left + taken, base, "_" * int((room.width - taken - 8) / stringWidth("_", font, _TEXT)))
        pdf.setFont("Helvetica", _TEXT)
        pdf.drawString(room.left + taken + 2, base + 1, entries.get(name, ""))
        return [room._replace(name=name, left=room.left + taken, width=room.width - taken)] if name else []


def write(page: Image.Image, text: str, at: tuple[float, float], room: float, random: Random, hand: Path) -> None:
    """Imitates handwriting: letter by letter, each a little off its line."""
    size, (x, y) = random.uniform(34, 41), at
    size *= min(1, room / ImageFont.truetype(hand, size).getlength(text))
    pen, colour, slope = ImageDraw.Draw(page), random.choice(("#15206b", "#1c1c1c")), random.uniform(-0.012, 0.012)
    for letter in text:
        font = ImageFont.truetype(hand, size * random.uniform(0.95, 1.05))
        pen.text((x, y + random.uniform(-1, 1) + slope * (x - at[0])), letter, colour, font, "ls", stroke_width=0.3)
        x += font.getlength(letter)


def _tick(page: Image.Image, x: float, y: float, random: Random) -> None:
    side, pen = _BOX * SCALE, ImageDraw.Draw(page)
    reach = random.uniform(0.9, 1.3)
    points = [
        (x + 0.15 * side, y + 0.45 * side),
        (x + 0.4 * side, y + 0.8 * side),
        (x + reach * side, y + (1 - reach) * side),
    ]
    pen.line(points, "#15206b", 3, "curve")


def add_note(page: Image.Image, random: Random, hand: Path = HAND) -> None:
    """Writes a note in one of the four margins."""
    note = Image.new("RGBA", (520, 70))
    write(note, random.choice(_NOTES), (8, 48), 500, random, hand)
    side, edge = random.randrange(4), random.randrange(45, 80)
    note = note.rotate(90 * (side % 2), expand=True)
    x, y = random.randrange(100, page.width - 620), random.randrange(100, page.height - 620)
    page.paste(note, ((x, edge), (edge, y), (x, page.height - 70 - edge), (page.width - 70 - edge, y))[side], note)
