"""Content controls that are bound to data. Word shows the data, whatever text the control was saved with."""

import re
from functools import cached_property

from docx.opc.package import OpcPackage
from docx.oxml import parse_xml

from prestart.extract.files.symbols import without_spaces
from prestart.extract.files.word.styles import Element, W, is_on, value

_PROPERTIES = {
    "core-properties": "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}",
    "extended-properties": "{6668398D-A668-4E3E-A5EB-62B293D839F1}",
}
# Any other path could take any time to follow.
_PLAIN_PATH = re.compile(r"(?:/@?[\w.:-]+(?:\[\d+\])?)+")
_PREFIX = re.compile(r"""xmlns:([\w.-]+)=["']([^"']+)""")
_UNKNOWN = "data that was not found"


class Bindings:
    def __init__(self, package: OpcPackage) -> None:
        self._package = package

    def differing_data(self, control: Element, shown: str) -> str | None:
        """The data, if Word would show it in place of `shown`."""
        if (binding := control.find(f"{W}sdtPr/{{*}}dataBinding")) is None:
            return None
        if not _PLAIN_PATH.fullmatch(path := value(binding, "xpath")):
            return _UNKNOWN
        # With no name for its store, Word looks in each.
        wanted = value(binding, "storeItemID").upper()
        roots = [root for key, root in self._stores if key == wanted] or [root for _, root in self._stores]
        prefixes = dict(_PREFIX.findall(value(binding, "prefixMappings")))
        if not set(re.findall(r"([\w.-]+):", path)) <= set(prefixes):
            return _UNKNOWN
        if control.find(f"{W}sdtPr/{{*}}repeatingSection") is not None:
            every = re.sub(r"\[\d+\]$", "", path)
            count = max((len(root.getroottree().xpath(every, namespaces=prefixes)) for root in roots), default=0)
            return f"{count} items" if count > len(control.findall(f"{W}sdtContent/{W}sdt")) else None
        node = next((each for root in roots for each in root.getroottree().xpath(path, namespaces=prefixes)), None)
        if node is None:
            return None
        data = node if isinstance(node, str) else "".join(node.itertext())
        return None if _agree(control.find(W + "sdtPr"), data.strip(), shown) else data.strip() or "nothing"

    def shows_placeholder(self, control: Element, shown: str) -> bool:
        """A program can fill a control in and leave it marked as empty. Word then shows what was entered."""
        if not is_on(control.find(f"{W}sdtPr/{W}showingPlcHdr")):
            return False
        placeholder = self._placeholders.get(value(control.find(f"{W}sdtPr/{W}placeholder/{W}docPart")))
        return placeholder is None or without_spaces(placeholder) == without_spaces(shown)

    @cached_property
    def _stores(self) -> list[tuple[str, Element]]:
        stores = []
        for link in self._package.iter_rels():
            kind = link.reltype.rpartition("/")[2]
            if link.is_external or kind not in ("customXml", *_PROPERTIES):
                continue
            about = (parse_xml(each.blob) for each in link.target_part.related_parts.values())
            keys = (key for each in about for name, key in each.attrib.items() if name.endswith("itemID"))
            stores.append((_PROPERTIES.get(kind) or next(keys, "").upper(), parse_xml(link.target_part.blob)))
        return stores

    @cached_property
    def _placeholders(self) -> dict[str, str]:
        glossaries = (part for part in self._package.iter_parts() if part.content_type.endswith("glossary+xml"))
        return {
            value(entry.find(f"{W}docPartPr/{W}name")): "".join(text.text or "" for text in entry.iter(W + "t"))
            for part in glossaries
            for entry in parse_xml(part.blob).iterfind(f"{W}docParts/{W}docPart")
        }


def _agree(properties: Element, data: str, shown: str) -> bool:
    if properties.find("{*}checkbox") is not None:
        return (data.lower() in ("1", "true")) == (shown == "☒")
    if (date := value(properties.find(W + "date"), "fullDate")) and data and shown:
        return date.startswith(data.removesuffix("Z")) or without_spaces(data) == without_spaces(shown)
    if data.startswith("<?xml") or "<pkg:package" in data:
        # Formatted text is stored as a whole document.
        data = "".join(text.text or "" for text in parse_xml(data.encode()).iterfind(f".//{W}body//{W}t"))
    choices = {value(item, "value"): value(item, "displayText") for item in properties.iter(W + "listItem")}
    return without_spaces(choices.get(data) or data) == without_spaces(shown)
