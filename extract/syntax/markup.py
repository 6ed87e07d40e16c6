"""XML as an outline."""

from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from prestart.extract.document import Document, check_passage_length
from prestart.extract.syntax.outline import Node
from prestart.facts.errors import InputError
from prestart.facts.limits import check_depth, check_value_count


def outline_of_xml(document: Document) -> Node:
    parser = DefusedExpatParser(forbid_entities=True, forbid_external=True)
    handler = _Elements(document, parser)
    parser.setContentHandler(handler)
    parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler)
    try:
        parser.feed(document.text.lstrip())
        parser.close()
    except SAXParseException as error:
        line = handler.skipped_lines + (error.getLineNumber() or 1)
        raise InputError(f"it is not valid XML, or is cut short: {error.getMessage()} (line {line})") from error
    except DefusedXmlException as error:
        raise InputError("it declares XML entities or refers to other files, and neither is read") from error
    return handler.open[0]


class _Elements(ContentHandler):
    def __init__(self, document: Document, parser: DefusedExpatParser) -> None:
        super().__init__()
        self._text = text = document.text
        self._parser = parser
        self._first = len(text) - len(text.lstrip())
        self.skipped_lines = text.count("\n", 0, self._first)
        # Unlike str.splitlines, XML ends a line only at CR or LF.
        self._line_starts = [self._first] + [
            position + 1
            for position in range(self._first, len(text))
            if text[position] == "\n" or (text[position] == "\r" and text[position + 1 : position + 2] != "\n")
        ]
        self._count = 0
        self._texts: list[list[str]] = [[]]
        self.open = [Node("", "", 0, len(text))]

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        start = self._offset()
        end = self._text.find(">", start) + 1
        node = Node(name.rpartition(":")[2], "", start, end, closed=True)
        for key, value in attrs.items():
            check_passage_length(value)
            if not key.startswith(("xmlns", "xsi:", "xml:")):
                node.children.append(Node(key.rpartition(":")[2], value.strip(), start, end))
        self._add(node)
        self.open.append(node)
        self._texts.append([])
        check_depth(len(self.open))

    def characters(self, content: str) -> None:
        self._texts[-1].append(content)

    def endElement(self, name: str) -> None:
        node = self.open.pop()
        node.text = " ".join("".join(self._texts.pop()).split())
        check_passage_length(node.text)
        if self._text[node.end - 2] != "/":
            node.end = self._text.find(">", self._offset()) + 1

    def comment(self, content: str) -> None:
        """A comment can carry a remark."""
        check_passage_length(content)
        start = self._offset()
        self._add(Node("comment", content.strip(), start, self._text.find("-->", start) + 3))

    def startDTD(self, *_: object) -> None: ...
    def endDTD(self) -> None: ...
    def startCDATA(self) -> None: ...
    def endCDATA(self) -> None: ...

    def _add(self, node: Node) -> None:
        self._count += 1 + len(node.children)
        check_value_count(self._count)
        self.open[-1].children.append(node)

    def _offset(self) -> int:
        return self._line_starts[(self._parser.getLineNumber() or 1) - 1] + (self._parser.getColumnNumber() or 0)
