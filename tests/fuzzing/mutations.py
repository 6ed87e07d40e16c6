"""Hypothesis strategies that corrupt a good file a little, so that most of it still gets deep into its parser."""

import re

from hypothesis import strategies as st

_TOKEN = re.compile(r'"[^"\n]*"|\d+(?:\.\d+)?|\w+|\s+|.', re.DOTALL)
_NUMBERS = [
    "0", "-1", "-0", "1.", ".5", "0.0", "1e999", "1e-999", "1e999999999", "9" * 31, "9" * 5000, "0." + "0" * 400 + "1",
    "1/0", "1,5", "1_0", "0x10", "NaN", "inf", "٣", "²", "½", "24:00", "99:99", "0001-01-01", "9999-12-31",
    "2026-02-30", "0001-01-01T00:00+23:59", "9999-12-31T23:59:59-23:59", "+99:99", "31/31/31",
]  # fmt: skip
_WORDS = ["", "_", "null", "true", "no", "not", "max", "min", "id", "package", "values", "type", "text", "ß", "İ", "ǅ"]
_STRINGS = ['""', '" "', '"{}"', '"{"', '"{_}"', '"{X"', '"{{X}}"', '"{0}"', '"\\"', '"\\ud800"', '"\\0"', '"%s"']
_MARKS = [
    *"()[]{}<>,.:;=+-*/\\|#%&!?@'\"`~_\t\n\r\0\x0c\x1b\x85\xa0\u2028\u202e\ufeff\u0301☒☐✓😀",
    ":-", "?-", "!=", "<=", "\r\n", "~~", "[x]", " / 0", "&#0;",
    "? [a]: b", "&a ", "*a", "<<: ", "!!set ", "---\n", "<!--", "<![CDATA[",
]  # fmt: skip
_SHAPES = ["[]", "{}", "[[a]]", "[~]", "[{a: b}]", "{a: [b]}", "{[a]: b}", "{~: a}", "[a, a]"]
_ANYTHING = st.sampled_from([*_NUMBERS, *_WORDS, *_STRINGS, *_SHAPES, *_MARKS]) | st.text(max_size=4)
_ENCODINGS = ["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def _position(draw, items):
    return draw(st.integers(0, len(items) - 1))


def _like_for_like(draw, text):
    """Keeps the syntax whole, and so reaches the checks that come after it."""
    tokens = _TOKEN.findall(text)
    fits, odd = draw(
        st.sampled_from([(str.isidentifier, _WORDS + _SHAPES), (_is_number, _NUMBERS), (_is_string, _STRINGS)])
    )
    if places := [at for at, token in enumerate(tokens) if fits(token)]:
        own = tokens[places[_position(draw, places)]]
        tokens[places[_position(draw, places)]] = draw(st.just(own) | st.sampled_from(odd))
    return "".join(tokens)


def _is_number(token):
    return token[0].isdigit()


def _is_string(token):
    return token[0] == '"'


def _tokens(draw, text):
    tokens = _TOKEN.findall(text)
    at = _position(draw, tokens)
    tokens[at : at + draw(st.integers(0, 3))] = [draw(_ANYTHING)]
    return "".join(tokens)


def _repeat(draw, text):
    tokens = _TOKEN.findall(text)
    at = _position(draw, tokens)
    run = "".join(tokens[at : at + draw(st.integers(1, 6))])[:100]
    tokens.insert(at, run * draw(st.sampled_from([1, 2, 50, 1100])))
    return "".join(tokens)


def _lines(draw, text):
    lines = text.splitlines(keepends=True)
    at, other = _position(draw, lines), lines[_position(draw, lines)]
    line = lines[at]
    key, value = line.partition(":")[0], draw(st.just(other.partition(":")[2]) | _ANYTHING)
    lines[at] = draw(st.sampled_from(["", other, line + other, f"  {line}", line.lstrip(), f"{key}: {value}\n"]))
    return "".join(lines)


def _cut(draw, text):
    start = _position(draw, text)
    return text[:start] + text[start + draw(st.sampled_from([1, 10, 100, len(text)])) :]


@st.composite
def corrupted(draw, text):
    """The bytes of the text after a few edits."""
    edits = st.sampled_from([_like_for_like] * 4 + [_tokens, _tokens, _lines, _lines, _repeat, _cut])
    for _ in range(draw(st.sampled_from([1, 1, 1, 2, 2, 3, 6]))):
        text = draw(edits)(draw, text or " ")
    return text.encode(draw(st.sampled_from(_ENCODINGS)), errors="replace")
