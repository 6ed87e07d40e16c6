"""A workbook's parts as Excel finds them. It is more lenient than openpyxl, which is handed a tidied copy."""

import posixpath
import re
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

_TYPES = "[Content_Types].xml"
_STRICT, _USUAL = b"purl.oclc.org/ooxml/", b"schemas.openxmlformats.org/"
_RENAMED = {
    _STRICT + b"spreadsheetml/main": _USUAL + b"spreadsheetml/2006/main",
    _STRICT + b"drawingml/": _USUAL + b"drawingml/2006/",
    _STRICT + b"officeDocument/relationships": _USUAL + b"officeDocument/2006/relationships",
}
# A pivot table's figures are in its cells, and drawings are read from their own parts.
_NOT_LOADED = re.compile(rb"<(?:\w+:)?Relationship\s[^<>]*/(?:pivotTable|drawing)[\"'][^<>]*/>")
_PIVOT_CACHE = re.compile(rb"<(?:\w+:)?pivotCache\s[^<>]*/>")
_NO_STYLE = re.compile(rb'(<(?:\w+:)?c\s[^<>]*?)\bs=""')


class Archive:
    def __init__(self, parts: dict[str, bytes]) -> None:
        # A name means the same in any case, and with either kind of slash.
        listed = (each.get("PartName", "").lstrip("/") for each in fromstring(parts[_TYPES]))
        self._names = {name.lower(): name for name in listed}
        self.parts: dict[str, bytes] = {}
        for name, part in parts.items():
            path = name.replace("\\", "/")
            for strict, usual in _RENAMED.items() if path.endswith((".xml", ".rels")) else ():
                part = part.replace(strict, usual)
            self.parts[self._names.setdefault(path.lower(), path)] = part
        if len(self.parts) < len(parts):
            raise ValueError("two parts have one name")
        self._main = self.of_kind("", "officeDocument")[0]
        self.workbook: Element = fromstring(self.parts[self._main])

    def related(self, name: str) -> dict[str, str]:
        """The parts that this one refers to, by the keys that it gives them."""
        return {link.get("Id", ""): path for link, path in self._links(name)}

    def of_kind(self, name: str, kind: str) -> list[str]:
        return [path for link, path in self._links(name) if link.get("Type", "").endswith(f"/{kind}")]

    def sheets(self) -> dict[str, str | None]:
        """Each sheet's part by its title, or None if that part is missing."""
        paths = self.related(self._main)
        return {
            sheet.get("name", ""): next((paths.get(v) for key, v in sheet.attrib.items() if key.endswith("}id")), None)
            for sheet in self.workbook.iterfind("{*}sheets/{*}sheet")
        }

    def tidied(self) -> bytes:
        parts = self.parts | {self._main: _PIVOT_CACHE.sub(b"", self.parts[self._main])}
        for path in self.of_kind(self._main, "styles"):
            parts["xl/styles.xml"] = parts[path]
        file = BytesIO()
        with ZipFile(file, "w") as archive:
            for name, part in parts.items():
                if name.endswith(".rels"):
                    part = _NOT_LOADED.sub(b"", part)
                archive.writestr(name, _NO_STYLE.sub(rb"\1", part) if b's=""' in part else part)
        return file.getvalue()

    def _links(self, name: str) -> list[tuple[Element, str]]:
        folder, file = posixpath.split(name)
        links = fromstring(self.parts.get(posixpath.join(folder, "_rels", f"{file}.rels"), b"<none/>"))
        paths = (posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:] for link in links)
        found = zip(links, (self._names.get(path.lower(), "") for path in paths), strict=True)
        return [(link, path) for link, path in found if path in self.parts]
