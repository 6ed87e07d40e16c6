"""What a table shows as a whole: a row that was taken out, and a note that stands where a row would."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.layout.marks import is_listed

_FEWEST_WORDS_OF_A_NOTE = 3
# A list may be numbered from 0, or in tens.
_STEPS = {0: 1, 1: 1, 10: 10}


def refuse_gaps(answers: Answers) -> None:
    """Refuses each row number that is repeated, or that follows a missing one."""
    lists: dict[object, list[Answer]] = defaultdict(list)
    for answer in answers.all:
        if answer.spec.kind == "index" and answer.value and answer.entry.row and not answer.refusal:
            lists[answer.entry.slot, answer.entry.row[:-1]].append(answer)
    used = {_row(it) for it in answers.all if it.value and it.spec.kind != "index"} if lists else set()
    # An export can give a list's length as if it were one of its items.
    for column in (it for it in lists.values() if len(it) > 1 or _row(it[0]) in used):
        column.sort(key=_number)
        step = _STEPS.get(first := _number(column[0]), 1)
        due = first if first in _STEPS else 1
        for answer in column:
            if _number(answer) != due and not is_listed(answer.entry.text, answer.slot.accepts):
                is_repeat = _number(answer) < due
                answer.refusal = "two rows have this number" if is_repeat else "the row before this one is missing"
            due = _number(answer) + step


def _number(answer: Answer) -> int:
    assert answer.value
    text = answer.value.text.strip("#().").lower()
    return int(text) if text.isdecimal() else ord(text[0]) - ord("a") + 1


def _row(answer: Answer) -> tuple[str, tuple[int, ...]]:
    return answer.spec.table, answer.entry.row


def notes_among_rows(answers: Answers, text: str) -> Iterator[Answer]:
    """The answers of each row that looks like a note: one run of words that no column read, in a row held anyway."""
    rows: dict[object, list[Answer]] = defaultdict(list)
    for answer in answers.all if answers.form.columns else ():
        if answer.entry.slot in answers.form.columns:
            rows[_row(answer)].append(answer)
    for row in rows.values():
        written = [it for it in row if it.entry.text or any(it.entry.boxes.values())]
        is_unread = all(it.refusal or it.spec.kind in ("description", "caption") for it in written)
        is_held = any(it.refusal or (it.slot.required and it not in written) for it in row)
        if is_unread and is_held and _is_one_run(written, text):
            yield from row


def _is_one_run(written: Iterable[Answer], text: str) -> bool:
    places = sorted(place for answer in written for place in answer.entry.places)
    is_unbroken = all(text[end:start] in ("", " ") for (_, end), (start, _) in pairwise(places))
    return is_unbroken and sum(len(text[slice(*place)].split()) for place in places) >= _FEWEST_WORDS_OF_A_NOTE
