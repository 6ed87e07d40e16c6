"""Which parts of a web page its own styles hide or strike out.

The cascade is not worked out: any rule that could hide an element does. That can only hold a package.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError
from tinycss2.color3 import parse_color

from prestart.extract.files.colours import SMALLEST_TYPE, WHITE, are_alike
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_LINE_CHARACTERS, MAX_STYLE_WORK, check_depth

_ZERO = r"(?:0*\.?0+[a-z%]*)"
_OFF_SCREEN = r"-\d{3,}.*"
_HIDING = {
    "display": r"none|var\(.*",
    "visibility": r"hidden|collapse|var\(.*",
    "content-visibility": "hidden",
    "opacity": r"0|0?\.0\d*|\d%",
    "font-size": rf"{_ZERO}|0?\.[01]\d*r?em|1?\d%|[0-{SMALLEST_TYPE - 1}](?:\.\d+)?p[xt]",
    "font": rf"{_ZERO}[\s/].*",
    "color": r"transparent|rgba\(.*[,/]\s*0\s*\)",
    "clip": "rect.*",
    "clip-path": "(?!none).*",
    "transform": r".*scale[xy]?\(0[,)].*|.*\(-\d{3,}.*",
    **dict.fromkeys(["left", "right", "top", "text-indent", "margin-left", "margin-top"], _OFF_SCREEN),
}
_SIZES = ("height", "width", "max-height", "max-width")
_COLOURS = ("color", "background", "background-color")
_COLOUR_ATTRIBUTES = {"color": "color", "bgcolor": "background"}
_DRAWING = ("background-image", "text-decoration", "text-decoration-line", "content")
_RELEVANT = {*_HIDING, *_SIZES, *_COLOURS, *_DRAWING, "overflow"}
_GENERATED = re.compile(r"::?(?:before|after|marker)\b")
_TOO_MANY = "it has too many styles for its size: print it to PDF"
_Declared = list[tuple[str, str]]


class Colours(NamedTuple):
    ink: str = "000000"
    paper: str = WHITE

    @property
    def are_alike(self) -> bool:
        return are_alike(self.ink, self.paper)


class Styles:
    def __init__(self, page: LexborHTMLParser, elements: int) -> None:
        self._declared: dict[int, _Declared] = defaultdict(list)
        # The addresses of style sheets that are not in the file.
        self.external_sheets = [it.attributes.get("href") or "" for it in page.css("link[rel~=stylesheet i]")]
        sheets = (it for it in page.css("style") if (it.attributes.get("media") or "").strip() != "print")
        rules = [rule for it in sheets for rule in self._rules(tinycss2.parse_stylesheet(it.text(), True, True), 0)]
        if len(rules) * elements > MAX_STYLE_WORK:
            raise InputError(_TOO_MANY)
        for selector, declared in rules:
            if _GENERATED.search(selector):
                declared = [it for it in declared if it[0] == "content" or picture_in([it])]
            try:
                matched = page.css(_GENERATED.sub("", selector)) if declared else []
            except SelectolaxError:
                # As a browser drops one that it does not know.
                continue
            for element in matched:
                self._declared[element.mem_id] += declared

    def _block(self, selector: str, content: Any, depth: int) -> Iterator[tuple[str, _Declared]]:
        if selector and (declared := _declarations(content)):
            yield selector, declared
        yield from self._rules(tinycss2.parse_blocks_contents(content, True, True), depth + 1, selector)

    def _rules(self, rules: list[Any], depth: int, outer: str = "") -> Iterator[tuple[str, _Declared]]:
        check_depth(depth)
        for rule in rules:
            if rule.type == "qualified-rule":
                selector = tinycss2.serialize(rule.prelude)
                if outer:
                    whole = f":is({outer})"
                    if len(whole) * (selector.count("&") + 1) > MAX_LINE_CHARACTERS:
                        raise InputError(_TOO_MANY)
                    selector = selector.replace("&", whole) if "&" in selector else f"{whole} {selector}"
                yield from self._block(selector, rule.content, depth)
            elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
                self.external_sheets.append(tinycss2.serialize(rule.prelude))
            elif rule.type == "at-rule" and rule.content and tinycss2.serialize(rule.prelude).strip() != "print":
                yield from self._block(outer, rule.content, depth)

    def of(self, element: LexborNode) -> _Declared:
        """Each property that bears on what is seen, with its value."""
        given = element.attributes
        legacy = [(name, given[key] or "") for key, name in _COLOUR_ATTRIBUTES.items() if key in given]
        legacy += [("background", f"url({given['background']})")] if given.get("background") else []
        is_hidden = "hidden" in given or "popover" in given or (element.tag == "dialog" and "open" not in given)
        own = _declarations(given.get("style") or "")
        return [*legacy, *[("display", "none")] * is_hidden, *self._declared.get(element.mem_id, ()), *own]


def _declarations(block: Any) -> _Declared:
    parsed = tinycss2.parse_blocks_contents(block, True, True)
    relevant = (it for it in parsed if it.type == "declaration" and it.lower_name in _RELEVANT)
    values = [(it.lower_name, tinycss2.serialize(it.value).strip()) for it in relevant]
    return [(name, value if name == "content" else value.lower()) for name, value in values]


def hides(declared: _Declared) -> bool:
    is_flat = any(name in _SIZES and re.fullmatch(rf"{_ZERO}|1px", value) for name, value in declared)
    is_cut = is_flat and any(name == "overflow" and value != "visible" for name, value in declared)
    return is_cut or any(name in _HIDING and re.fullmatch(_HIDING[name], value) for name, value in declared)


def strikes(declared: _Declared) -> bool:
    return any(name.startswith("text-decoration") and "line-through" in value for name, value in declared)


def added_text(declared: _Declared) -> str:
    """What a style sheet writes before or after an element."""
    return " ".join(value for name, value in declared if name == "content" and value.strip("'\" ") not in ("", "none"))


def picture_in(declared: _Declared) -> str:
    """The background pictures of an element, which can be a stamp across the page."""
    return " ".join(value for name, value in declared if name.startswith("background") and "url(" in value)


def colours_within(around: Colours, declared: _Declared) -> Colours:
    for name, value in declared:
        colour = parse_color(value) if name in _COLOURS else None
        if isinstance(colour, tuple) and colour[3]:
            code = "".join(f"{round(255 * min(max(part, 0), 1)):02X}" for part in colour[:3])
            around = around._replace(ink=code) if name == "color" else around._replace(paper=code)
    return around
