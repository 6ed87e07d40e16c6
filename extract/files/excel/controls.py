"""The tick boxes and option buttons that float above a sheet, each as text in the cell where it begins."""

import re
from dataclasses import dataclass
from html import unescape

from prestart.extract.files.transcript import Piece, doubt

# Excel's VML is not always well-formed XML.
_SHAPE_START = re.compile(r"<\w+:shape[\s>]")
_KIND = re.compile(r"""ObjectType=["'](\w+)""")
_NO_ENTRY = ("Note", "Button")

# In pixels.
_USUAL_ROW = 20


@dataclass(frozen=True)
class Tick:
    row: int
    column: int
    is_ticked: bool
    caption: str
    # The cell whose value it shows, if there is one.
    link: str
    is_option: bool


def controls_of(drawing: bytes) -> tuple[list[Tick], list[Piece]]:
    ticks, asides = [], []
    for shape in _SHAPE_START.split(drawing.decode(errors="replace"))[1:]:
        kind = found[1] if (found := _KIND.search(shape)) else ""
        if kind in _NO_ENTRY or not (kind or "imagedata" in shape):
            continue
        caption = " ".join(unescape(" ".join(re.findall(r"<font[^<>]*>([^<]*)", shape))).split())
        anchor = [int(number) for number in re.findall(r"\d{1,7}", _field(shape, "Anchor"))]
        state = _field(shape, "Checked") or "0"
        is_hidden = re.search(r"visibility: *hidden", shape)
        if kind in ("Checkbox", "Radio") and len(anchor) == 8 and state in ("0", "1") and not is_hidden:
            left, _, top, below_top, _, _, bottom, below_bottom = anchor
            # Its box is halfway down. One that reaches a little into the row above or below is common.
            middle = (top + min(below_top / _USUAL_ROW, 0.99) + bottom + min(below_bottom / _USUAL_ROW, 0.99)) / 2
            ticks.append(
                Tick(int(middle) + 1, left + 1, state == "1", caption, _field(shape, "FmlaLink"), kind == "Radio")
            )
        else:
            asides.append(doubt("Tick boxes, controls or pictures float above the cells, and were not read", caption))
    return ticks, asides


def _field(shape: str, name: str) -> str:
    return unescape(found[1]).strip() if (found := re.search(rf"<\w+:{name}>([^<]*)", shape)) else ""
