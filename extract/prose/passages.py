"""A note as passages: its sentences, list items and log entries."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from prestart.extract.prose.spoken import in_digits
from prestart.extract.sentences import sentences

_MARKER = re.compile(
    r"\s*(?:(?P<bullet>[-–—*•·▪>]+|\(?\d{1,2}[.)]|\(?[a-z]\))\s+"
    r"|\[(?P<sent>\d{1,2}[:.]\d\d)(?::\d\d)?(?: ?[AaPp][Mm])?\]\s*"
    r"|(?P<hour>[01]\d|2[0-3]):?(?P<minute>[0-5]\d)(?: ?hrs)?(?: [-–] |:? +)(?!to\b|til|until|and\b|[-–\d]))?"
)
_LABEL = re.compile(r"([A-Z][\w .]{0,20}):\s+(?=\S)")
_CONTRACTIONS = {"'ll": " will", "'d": " would", "'ve": " have", "'re": " are", "'m": " am"}
_CONTRACTION = re.compile(rf"(?<=[A-Za-z])(?:{'|'.join(_CONTRACTIONS)})\b", re.IGNORECASE)
_ABBREVIATED = re.compile(r"(?:(?<=\b[ap]\.m)|(?<=\bnos))\.(?=\s+[a-z(])|(?:(?<=\bCapt)|(?<=\bSmt))\.")
# A line this long that stops with no full stop was wrapped.
_WRAPPED_AT = 60


@dataclass(frozen=True, eq=False)
class Passage:
    # Offsets in the document.
    start: int
    end: int
    # On one line, with numerals in digits and without its bullet, time stamp or speaker.
    text: str
    number: int
    paragraph: int
    # The time of a log's entry. A message's time is not one: it says when a thing was told, not when it was done.
    stamp: timedelta | None
    is_listed: bool

    @property
    def is_heading(self) -> bool:
        return self.text.endswith(":") or (len(self.text.split()) <= 8 and not re.search(r"[.!?][\"')]*$", self.text))


@dataclass
class _Line:
    start: int
    end: int
    paragraph: int
    indent: int
    bullet: bool
    # It begins with a bullet, a time or a label, so it continues no other line.
    marked: bool
    stamp: timedelta | None
    speaker: str | None


def passages_of(text: str, boilerplate: Container[str] = ()) -> list[Passage]:
    found: list[Passage] = []
    # The line whose last sentence introduces what follows: a heading with a colon, or a question.
    opener: _Line | None = None
    for line in _lines(text):
        if " ".join(text[line.start : line.end].split()) in boilerplate:
            continue
        for position, (start, end) in enumerate(_sentences(text[line.start : line.end])):
            start, end = start + line.start, end + line.start
            if " ".join(text[start:end].split()) in boilerplate:
                continue
            said = _CONTRACTION.sub(lambda match: _CONTRACTIONS[match[0].lower()], in_digits(text[start:end]))
            if opener and not position and _belongs_to(opener, line, found[-1].text):
                joined = f"{found[-1].text.rstrip('?')}{':' if line.speaker else ';'} {said}"
                found[-1] = replace(found[-1], end=end, text=joined)
                opener = None if line.speaker else opener
            else:
                found.append(Passage(start, end, said, len(found), line.paragraph, line.stamp, line.bullet))
                opener = line if said.endswith((":", "?")) else None
    return found


def _sentences(text: str) -> list[tuple[int, int]]:
    """A full stop that a small letter follows ends nothing in "seven a.m. to midday", and nor does that of "Capt."."""
    return sentences(_ABBREVIATED.sub(" ", text))


def _belongs_to(opener: _Line, line: _Line, said: str) -> bool:
    if said.endswith("?"):
        # A question that gives a figure or a tag may be answered no, so it is never part of a statement.
        return bool(line.speaker and opener.speaker != line.speaker and not re.search(r"\d", said))
    return line.bullet and (not opener.bullet or line.indent > opener.indent)


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    speakers = [label[1] for raw in text.splitlines() if (label := _LABEL.match(raw))]
    for line in _raw_lines(text, {name for name in speakers if speakers.count(name) > 2}):
        if lines and not line.marked and line.paragraph == lines[-1].paragraph:
            before = text[lines[-1].start : lines[-1].end].rstrip()
            runs_on = text[line.start].islower() and len(before) > _WRAPPED_AT // 3
            if runs_on or (len(before) >= _WRAPPED_AT and not before.endswith(":")):
                lines[-1].end = line.end
                continue
        lines.append(line)
    return lines


def _raw_lines(text: str, speakers: set[str]) -> Iterator[_Line]:
    offset = paragraph = 0
    for raw in text.splitlines(keepends=True):
        marker = _MARKER.match(raw)
        assert marker  # Every part of the pattern is optional.
        label = _LABEL.match(raw, marker.end())
        speaker = label[1] if label and label[1] in speakers else None
        begins = label.end() if label and speaker else marker.end()
        if raw[begins:].strip():
            stamp = timedelta(hours=int(marker["hour"]), minutes=int(marker["minute"])) if marker["hour"] else None
            indent, marked = len(raw) - len(raw.lstrip()), bool(marker[0].strip() or label)
            yield _Line(
                offset + begins, offset + len(raw), paragraph, indent, bool(marker["bullet"]), marked, stamp, speaker
            )
        else:
            paragraph += 1
        offset += len(raw)
