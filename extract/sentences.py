"""Where the sentences of a passage begin and end."""

import re

# A full stop after an initial or a common abbreviation ends nothing.
_NOT_AN_END = r"(?<!\b[A-Z])(?<!\b(?:No|Nr|Mr|Ms|Dr|St|no|nr))(?<!\b(?:Mrs|ext|Ref|ref|exp|Exp|e\.g|i\.e))(?<!\bapprox)"
_END = re.compile(rf"(?:{_NOT_AN_END}\.|[!?])[\"'”’)]*(?=\s)|\n[ \t\r]*\n")


def sentences(text: str) -> list[tuple[int, int]]:
    """Offsets of each sentence. A single line break is a wrapped line, and an empty line is an end."""
    ends = [match.end() for match in _END.finditer(text)]
    places = zip([0, *ends], [*ends, len(text)], strict=True)
    return [(start, end) for start, end in places if text[start:end].strip()]


def sentences_in(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in sentences(text)]
