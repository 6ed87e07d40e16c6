"""Tick boxes. A row of Yes and No boxes becomes its answer; no tick, or two, becomes `?`."""

import re

_TICKED = r"\[ ?[xX✓✔√*Yy/] ?\]|\( ?[xX✓✔•*Y] ?\)|\{ ?[xX✓✔*] ?\}|[☑☒■◼●◉✅]"
BOX = re.compile(rf"{_TICKED}|\[(?: {{0,3}}|_+| ?[Nn] ?)\]|\( {{1,3}}\)|\(N\)|\{{ \}}|[☐□◻○⬜]")
_ANSWER = r"(?<![A-Za-z])(?i:yes|no|n/a|n\.a\.|na|y|n)(?![A-Za-z])"
_SLOT = rf"(?:{BOX.pattern}|(?<!_)_{{1,9}}[xX✓]_{{1,9}}|(?<!_)_{{2,9}}(?![_xX]))"
_SLOT_FIRST = re.compile(rf"({_SLOT}) {{0,2}}({_ANSWER})")
_ANSWER_FIRST = re.compile(rf"({_ANSWER}):? {{0,2}}({_SLOT})")
_ANSWERS = re.compile(rf"(?:{_SLOT_FIRST.pattern}[ /,]*){{2,3}}|(?:{_ANSWER_FIRST.pattern}[ /,]*){{2,3}}")
_HEADER = re.compile(rf"(?:{_ANSWER} +){{1,2}}{_ANSWER}(?=[ |│║]*$)|^ *(?:{_ANSWER} +){{1,2}}{_ANSWER}")
_BARE_BOXES = re.compile(rf"(?:(?:{BOX.pattern}) *){{2,3}}")


def is_ticked(box: str) -> bool:
    return bool(re.fullmatch(rf"{_TICKED}|_+[xX✓]_+", box))


def with_answers_spelt(lines: list[str]) -> list[str]:
    """The order of the answers above bare boxes can change within one form."""
    spelt: list[str] = []
    order: list[str] = []
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        header = _HEADER.search(line)
        if header and (_BARE_BOXES.search(below) or not re.search(r"\w", below)) and _has_boxes(lines, len(spelt)):
            order, line = header[0].split(), line.replace(header[0], " " * len(header[0]))
        elif order and (boxes := _BARE_BOXES.search(line)) and len(marks := BOX.findall(boxes[0])) == len(order):
            answer = _answer(list(zip(order, marks, strict=True)))
            before, after = line[: boxes.start()], line[boxes.end() :]
            line = (
                _answered(before, answer, after) if re.search(r"\w", before) else f"{before}{after.rstrip()}: {answer}"
            )
        spelt.append(spell_answers(line))
    return spelt


def spell_answers(text: str) -> str:
    while found := _ANSWERS.search(text):
        if _SLOT_FIRST.match(found[0]):
            options = [(word, slot) for slot, word in _SLOT_FIRST.findall(found[0])]
        else:
            options = _ANSWER_FIRST.findall(found[0])
        text = _answered(text[: found.start()], _answer(options), text[found.end() :])
    return text


def options_in(text: str) -> tuple[str, list[tuple[str, bool]]]:
    """What stands before the boxes, and each option with its tick."""
    first, *between = BOX.split(text)
    ticks = [is_ticked(box) for box in BOX.findall(text)]
    if between and not between[-1].strip():
        # The boxes follow their options.
        label, _, first = first.rpartition(":")
        return label.strip(), list(zip((part.strip(" .,;") for part in [first, *between]), ticks, strict=False))
    return first.strip(" :.?"), list(zip((part.strip(" ,;") for part in between), ticks, strict=True))


def _has_boxes(lines: list[str], position: int) -> bool:
    return any(map(_BARE_BOXES.search, lines[position + 1 : position + 4]))


def _answer(options: list[tuple[str, str]]) -> str:
    ticked = [word for word, slot in options if is_ticked(slot)]
    return ticked[0] if len(ticked) == 1 else "?"


def _answered(before: str, answer: str, after: str) -> str:
    if not before.strip() or before.rstrip()[-1] in "|│║\t":
        return f"{before}{answer}  {after}".rstrip()
    return f"{before.rstrip(' .:')}: {answer}  {after}".rstrip()
