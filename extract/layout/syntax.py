"""Chooses a document's syntax, by its extension or else by its look, and lays it out."""

import re

from prestart.extract.document import Document
from prestart.extract.layout.nodes import (
    KEY_AND_VALUE,
    SECTION,
    Gathered,
    Nodes,
    Step,
    comments_at,
    nodes_of_settings,
    nodes_of_trees,
)
from prestart.extract.layout.rows import Rows, csv_rows, text_rows
from prestart.extract.lexicon import Lexicon
from prestart.facts.caching import cache_short_texts
from prestart.facts.tree import Tree, parse_json, parse_yaml
from prestart.facts.words import Role

Layout = Rows | Nodes

_BY_SUFFIX = {".json": "json", ".jsonl": "json lines", ".ndjson": "json lines", ".yaml": "yaml", ".yml": "yaml"}
_BY_SUFFIX |= {".xml": "xml", ".csv": "csv", ".tsv": "csv", ".md": "text"}
_BY_OPENING = {
    "json": r'\s*(?:\[\s*)?\{\s*["}]',
    "xml": r"\s*<(?:\?xml|!--|[A-Za-z][\w:.-]*[\s>].*</)",
    "yaml": r"(?:#[^\n]*\n)*---\r?\n",
}
_SEPARATED = re.compile(r"[^:=|,;]*[,;](?=[^\s\d]|\d+[^\d,;]*[,;])")
_LONG_TABLE: tuple[Role, ...] = ("group", "index", "field_name", "field_value")
_TITLE_ROWS = 5


def syntax_of(document: Document) -> str:
    if document.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[document.suffix]
    opening = document.text[:2000]
    if found := next((name for name, pattern in _BY_OPENING.items() if re.match(pattern, opening, re.DOTALL)), None):
        return found
    looks = [_look_of(line) for line in document.lines if not line.isspace()]
    if sum([is_a_setting for is_a_setting, _ in looks]) > 0.7 * len(looks):
        return "settings"
    return "csv" if sum([is_separated for _, is_separated in looks]) * 2 > len(looks) else "text"


@cache_short_texts
def _look_of(line: str) -> tuple[bool, bool]:
    """Whether it could be a setting, and whether a row of CSV."""
    line = line.rstrip()[:300]
    return bool(KEY_AND_VALUE.fullmatch(line) or SECTION.fullmatch(line)), bool(_SEPARATED.match(line))


def trees_of(document: Document, syntax: str) -> list[Tree]:
    """Those of a JSON or YAML document. Any other has none."""
    if syntax == "json lines":
        # Commas in place of line ends keep every offset.
        listed = re.sub(r"(?<=[}\]])\s(?=\s*[{\[])", lambda gap: "," if gap[0] in "\r\n" else gap[0], document.text)
        return [_shifted(parse_json(f"[{listed}]"))]
    return [parse_json(document.text)] if syntax == "json" else parse_yaml(document.text) if syntax == "yaml" else []


def lay_out(document: Document, lexicon: Lexicon, syntax: str = "", trees: list[Tree] | None = None) -> Layout:
    """`syntax` and `trees` save working them out twice."""
    match syntax := syntax or syntax_of(document):
        case "text":
            return text_rows(document)
        case "csv":
            rows = csv_rows(document)
            return _long_table(document, rows, lexicon) or rows
        case "settings":
            return nodes_of_settings(document)
        case "xml":
            # Imported here, since its parser is slow to load.
            from prestart.extract.layout.markup import nodes_of_xml

            return nodes_of_xml(document)
    return nodes_of_trees(document, trees or trees_of(document, syntax))


def _long_table(document: Document, sheet: Rows, lexicon: Lexicon) -> Nodes | None:
    """One value to a row, addressed by its section, the number of its item, and its field."""
    for header in sheet.rows[:_TITLE_ROWS]:
        named = [(document.text[cell.start : cell.end], cell.column) for cell in header.cells]
        columns: list[int] = []
        for role in _LONG_TABLE:
            columns += [at for text, at in named if at not in columns and lexicon.is_only(text, role)][:1]
        if len(columns) == len(named) == len(_LONG_TABLE):
            break
    else:
        return None
    gathered, syntax = Gathered(), [*sheet.syntax, (header.start, header.end)]
    for row in sheet.rows[sheet.rows.index(header) + 1 :]:
        places = {cell.column: (cell.start, cell.end) for cell in row.cells}
        group, index, name, value = (places.get(column, (row.end, row.end)) for column in columns)
        section, number, key, text = (document.text[slice(*place)] for place in (group, index, name, value))
        if key and (number.isdecimal() or not number):
            syntax.append(index)
            gathered.add([Step(section, group, number or None), Step(key, name)], text.replace('""', '"'), value)
    titles = [(row.cells[0].start, row.cells[-1].end) for row in sheet.rows[: sheet.rows.index(header)]]
    syntax += (quote.span() for quote in re.finditer('"', document.text))
    return Nodes(gathered.root, syntax, comments_at(document, titles))


def _shifted(tree: Tree) -> Tree:
    tree.start, tree.end = max(0, tree.start - 1), tree.end - 1
    for child in tree.children or []:
        _shifted(child)
    return tree
