"""The lines of an email that a site has approved, such as "Please find attached permit {number}"."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import PurePath

from prestart.extract.package.parts import Part

_ALWAYS = ("", "{number}", "{place}", "{number} {place}", "{file}")
_FORWARDED = re.compile(r"^[\s>]*(?:(?:subject|re|fwd?)\s*:\s*)+", re.IGNORECASE)
# What a mail program writes above a message that it forwards. Its subject is read as any line is.
_HEADER = re.compile(
    r"""[\s>*_-]{0,80} (?: (?:begin\ )? (?:forwarded|original)\ message [\s:-]*
    | (?:from|to|cc): (?: [\s*;,]{1,4} (?:"?(?:[\w.'-]+,?\ ){0,3}[\w.'-]+"?\ )? <?[\w.+-]+@[\w.-]+>? )+
    | (?:date|sent): (?: [\d\s*,:/.+-] | \b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|at|[ap]m
      |(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?
      |utc|gmt|[ecmp][sd]t)\b )+ )""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENS_A_FORWARD = re.compile(r"[\s>*_-]{0,80}(?:(?:begin )?(?:forwarded|original) message|from:)", re.IGNORECASE)
_LONGEST_HEADER = 200
# A question mark is kept, since it changes what a line says.
_TOKEN = re.compile(r"\{\w+\}|[^\W_]+|[^\s.,;:!_*>\-–—]")


class ApprovedLines:
    def __init__(self, approved: Iterable[str], parts: Sequence[Part]) -> None:
        """A gap takes only what the attachments themselves say, so a line about another permit does not pass."""
        fillings = {
            "{number}": [number for part in parts for number in part.own_numbers],
            "{place}": [text for part in parts for _, name in part.places for text in (name.text, *name.numbers)],
            "{file}": [PurePath(part.name).name for part in parts],
        }
        gaps = {gap: "|".join(re.escape(_normalised(it)) for it in texts) or "(?!)" for gap, texts in fillings.items()}
        lines = [*_ALWAYS, *(line for text in approved for line in text.splitlines())]
        pieces = ((gaps.get(it) or re.escape(f"{it} ") for it in _normalised(line).split()) for line in lines)
        self._passing = re.compile("|".join("".join(f"(?:{it})" for it in each) for each in pieces))

    def approve_all_of(self, text: str) -> bool:
        """An approved line may be broken in two, as "Thanks," and a name are."""
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        passed, is_forwarding = set(), False
        for at, line in enumerate(lines):
            # A sender's own "Date:" or "To:" is no header.
            is_forwarding = is_forwarding or bool(_OPENS_A_FORWARD.match(line))
            is_header = is_forwarding and _is_a_header(line)
            is_forwarding = is_header or (is_forwarding and bool(_FORWARDED.match(line)))
            if is_header or self._passes(line):
                passed.add(at)
        for at, pair in enumerate(pairwise(lines)):
            passed |= {at, at + 1} if self._passes(" ".join(pair)) else set()
        return len(passed) == len(lines)

    def _passes(self, line: str) -> bool:
        return bool(self._passing.fullmatch(_normalised(_FORWARDED.sub("", line))))


def _is_a_header(line: str) -> bool:
    return len(line) <= _LONGEST_HEADER and bool(_HEADER.fullmatch(line))


def _normalised(line: str) -> str:
    return "".join(f"{token} " for token in _TOKEN.findall(line.casefold()))
