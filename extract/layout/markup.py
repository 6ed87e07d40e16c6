"""XML as keyed nodes. An attribute is a child like any other."""

import html
import re
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from prestart.extract.claims import Range
from prestart.extract.document import Document, check_passage_length
from prestart.extract.layout.nodes import Node, Nodes, comments_at
from prestart.facts.errors import InputError
from prestart.facts.limits import check_depth, check_value_count

# The parser has passed the text by the time that this splits it. It gives what the parser does not: offsets.
_PART = re.compile(
    r"(?P<declaration><\?xml\s.*?\?>)|<!\[CDATA\[(?P<data>.*?)\]\]>|(?P<comment><!--.*?-->|<\?.*?\?>|<![^>]*>)"
    r"|(?P<close></[^>]*>)"
    r"|<(?P<name>[^\s/>]+)(?P<attributes>(?:[^>\"']|\"[^\"]*\"|'[^']*')*?)(?P<empty>/?)>|(?P<text>[^<]+)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"(?P<name>[^\s=]+)\s*=\s*(?P<mark>[\"'])(?P<value>.*?)(?P=mark)", re.DOTALL)
_PLUMBING = re.compile(r"xmlns(?::\S+)?|xsi:(?:type|nil|schemaLocation|noNamespaceSchemaLocation)")
_ADDRESSES = re.compile(r"\S*|\S*[:/]\S*(?:\s+\S*[:/.]\S*)*+")
_PUNCTUATION = re.compile(r"<!\[CDATA\[|\]\]>|[</>=\"']")


def nodes_of_xml(document: Document) -> Nodes:
    _check(document.text)
    opened = [Node("", [])]
    syntax: list[Range] = [match.span() for match in _PUNCTUATION.finditer(document.text)]
    comments: list[Range] = []
    for count, part in enumerate(_PART.finditer(document.text)):
        check_value_count(count // 4)
        if part["name"]:
            node = Node(
                part["name"].rpartition(":")[2], [(part.start(), part.end("name"))], place=(part.end(), part.end())
            )
            opened[-1].children.append(node)
            for attribute in _ATTRIBUTE.finditer(document.text, *part.span("attributes")):
                if _PLUMBING.fullmatch(attribute["name"]) and _ADDRESSES.fullmatch(attribute["value"]):
                    syntax.append(attribute.span())
                else:
                    key, text = attribute["name"].rpartition(":")[2], html.unescape(attribute["value"])
                    node.children.append(
                        Node(key, [attribute.span("name")], text, attribute.span("value"), end=attribute.end())
                    )
            opened += [] if part["empty"] else [node]
            check_depth(len(opened))
        elif part["close"] or part["declaration"]:
            syntax.append(part.span())
            if part["close"]:
                opened.pop().end = part.end()
        elif part["comment"]:
            comments.append(part.span())
        # Text that goes on after a comment or a child is left unclaimed, and so is shown.
        elif (text := (part["data"] or html.unescape(part["text"] or "")).strip()) and not opened[-1].text:
            check_passage_length(text)
            opened[-1].text, opened[-1].place = text, part.span()
    return Nodes(opened[0], syntax, comments_at(document, comments))


def _check(text: str) -> None:
    try:
        fromstring(text.lstrip())
    except ParseError as error:
        raise InputError(f"it is not valid XML, or is cut short: {error}") from error
    except DefusedXmlException as error:
        raise InputError("it declares XML entities or refers to other files, and neither is read") from error
