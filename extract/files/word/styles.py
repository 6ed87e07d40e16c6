"""The formatting of a Word document that changes what its text means, wherever it is inherited from."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from prestart.extract.files.colours import SMALLEST_TYPE, WHITE, are_alike
from prestart.extract.files.symbols import UNKNOWN, as_drawn

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# An element of lxml's, which has no types of its own.
Element = Any

_W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
# In per cent of a letter's width, and in thousandths of a per cent.
_NARROWEST, _MOST_TRANSPARENT = 20, 90_000
_LOWEST_TWIPS = 80
_TWIPS_A_SPACE = 120
_MOST_INDENT = 40
_HIGHLIGHTS = {"black": "000000", "white": WHITE, "red": "FF0000", "green": "00FF00", "blue": "0000FF"}
_HIGHLIGHTS |= {"yellow": "FFFF00", "cyan": "00FFFF", "magenta": "FF00FF"}


def value(element: Element, name: str = "val") -> str:
    return "" if element is None else str(element.get(W + name, ""))


def is_on(switch: Element) -> bool:
    return switch is not None and value(switch) not in ("0", "false", "off")


class Styles:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {value(style, "styleId"): style for style in styles.iter(W + "style")}
        self._numbering = numbering
        self._defaults = styles.findall(f"{W}docDefaults/{W}rPrDefault")
        usual = (each for each in self._styles.values() if value(each, "default") in ("1", "true"))
        self._usual = [each for each in usual if value(each, "type") == "paragraph"][:1]
        # Each run is asked for a dozen properties in a row.
        self._of_run, self._of_paragraph = lru_cache(1)(self._run_properties), lru_cache(8)(self._paragraph_properties)

    def of_run(self, run: Element, name: str, space: str = W) -> Element:
        return self._of_run(run).get(space + name)

    def of_paragraph(self, paragraph: Element, name: str) -> Element:
        return self._of_paragraph(paragraph).get(W + name)

    def _run_properties(self, run: Element) -> dict[str, Element]:
        style = next(run.iterancestors(W + "p"), run).find(f"{W}pPr/{W}pStyle")
        inherited = self._usual if style is None else self._chain(style)
        return _merged([run, *self._chain(run.find(f"{W}rPr/{W}rStyle")), *inherited, *self._defaults], "rPr")

    def _paragraph_properties(self, paragraph: Element) -> dict[str, Element]:
        return _merged([paragraph, *self._chain(paragraph.find(f"{W}pPr/{W}pStyle"))], "pPr")

    def is_heading(self, paragraph: Element) -> bool:
        return value(self.of_paragraph(paragraph, "outlineLvl")) not in ("", "9")

    def is_unseen(self, run: Element) -> bool:
        """Hidden, too small to see, or of the colour of what is behind it."""
        half_points = value(self.of_run(run, "sz"))
        if is_on(self.of_run(run, "vanish")) or (half_points.isdigit() and int(half_points) < 2 * SMALLEST_TYPE):
            return True
        if self._is_squeezed(run):
            return True
        colour = value(self.of_run(run, "color"))
        if (effect := self.of_run(run, "textFill", _W14)) is not None:
            clear = (int(each.get(_W14 + "val", 0)) for each in effect.iter(_W14 + "alpha"))
            if effect.find(_W14 + "noFill") is not None or any(each >= _MOST_TRANSPARENT for each in clear):
                return True
            solid = effect.find(f"{_W14}solidFill/{_W14}srgbClr")
            colour = colour if solid is None else solid.get(_W14 + "val")
        if (highlight := value(self.of_run(run, "highlight"))) not in ("", "none"):
            return are_alike("000000" if colour in ("", "auto") else colour, _HIGHLIGHTS.get(highlight, ""))
        if colour in ("", "auto"):
            # Word picks a colour that shows on a fill. A solid pattern over the run itself is how text is blacked out.
            shade = self.of_run(run, "shd")
            return value(shade) == "solid" and are_alike(_fill(shade) or "000000", "000000")
        shades = [self.of_run(run, "shd"), *(self.of_paragraph(each, "shd") for each in run.iterancestors(W + "p"))]
        shades += [cell.find(f"{W}tcPr/{W}shd") for cell in run.iterancestors(W + "tc")]
        if fill := next(filter(None, map(_fill, shades)), ""):
            return are_alike(colour, fill)
        tables = (table.find(f"{W}tblPr/{W}tblStyle") for table in run.iterancestors(W + "tbl"))
        styled = (_fill(shade) for table in tables for style in self._chain(table) for shade in style.iter(W + "shd"))
        is_in_a_text_box = next(run.iterancestors(W + "txbxContent"), None) is not None
        return are_alike(colour, WHITE) and not is_in_a_text_box and all(fill in ("", WHITE) for fill in styled)

    def _is_squeezed(self, run: Element) -> bool:
        """Its letters have next to no width, or its line or row next to no height."""
        width = value(self.of_run(run, "w")).rstrip("%")
        spacings = (self.of_paragraph(each, "spacing") for each in run.iterancestors(W + "p"))
        rows = (row.find(f"{W}trPr/{W}trHeight") for row in run.iterancestors(W + "tr"))
        heights = [value(each, "line") for each in spacings if value(each, "lineRule") == "exact"]
        heights += [value(each) for each in rows if value(each, "hRule") == "exact"]
        is_low = any(each.isdigit() and 0 < int(each) < _LOWEST_TWIPS for each in heights)
        return is_low or (width.isdigit() and 0 < int(width) < _NARROWEST)

    def prefix(self, paragraph: Element) -> str:
        """Its indent, and its bullet, which can be a tick box."""
        listed = self.of_paragraph(paragraph, "numPr")
        number = "" if listed is None else value(listed.find(W + "numId"))
        if number in ("", "0") or self.is_heading(paragraph):
            indent = self.of_paragraph(paragraph, "ind")
            twips = value(indent, "left") or value(indent, "start")
            return " " * min(int(twips) // _TWIPS_A_SPACE, _MOST_INDENT) if twips.isdigit() else ""
        level = int(value(listed.find(W + "ilvl")) or 0)
        return " " * min(2 * level, _MOST_INDENT) + self._bullet(int(number), level) + " "

    def _bullet(self, number: int, level: int) -> str:
        listed = None if self._numbering is None else self._numbering.find(f"{W}num[@{W}numId='{number}']")
        if listed is None:
            return "-"
        abstract = int(value(listed.find(W + "abstractNumId")) or 0)
        holders = [listed, *self._numbering.findall(f"{W}abstractNum[@{W}abstractNumId='{abstract}']")]
        levels = (each for holder in holders for each in holder.iterfind(f".//{W}lvl[@{W}ilvl='{level}']"))
        if (found := next(levels, None)) is None:
            return "-"
        mark = as_drawn(value(found.find(W + "lvlText")), value(found.find(f"{W}rPr/{W}rFonts"), "ascii"))
        return mark if mark and mark in f"☐□☑☒✗✘{UNKNOWN}" else "-"

    def _chain(self, reference: Element) -> Iterator[Element]:
        seen = set()
        while (name := value(reference)) in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            reference = self._styles[name].find(W + "basedOn")


def _fill(shade: Element) -> str:
    fill = value(shade, "color" if value(shade) == "solid" else "fill").upper()
    return "" if fill == "AUTO" else fill


def _merged(holders: list[Element], kind: str) -> dict[str, Element]:
    """By tag, each property from the first holder that has it."""
    properties = [each for holder in holders for group in holder.iterchildren(W + kind) for each in group]
    return {each.tag: each for each in reversed(properties)}
