"""Finds asterisks that were put by an entry, and so may point to a footnote. Those of the print are passed over."""

from collections.abc import Iterator
from functools import cache

from prestart.extract.claims import Range
from prestart.extract.document import Document
from prestart.extract.forms.accept import Answer, Answers
from prestart.extract.forms.profile import Profile
from prestart.extract.layout.marks import TOKEN, footnote_marks


def starred_lines(profile: Profile, answers: Answers, document: Document) -> Iterator[Range]:
    if not profile.file.page or "*" not in document.text:
        return
    starred_in_print = "".join(line for line in profile.file.page.splitlines() if "*" in line)

    @cache
    def marks_on(number: int) -> set[int]:
        return {document.line_starts[number] + at for at in footnote_marks(document.lines[number])}

    for answer in answers.all:
        for start, end in answer.entry.places:
            if not (marks := marks_on(number := document.line_of(start) - 1)):
                continue
            if answer.entry.boxes:
                is_starred = f"{{{answer.entry.slot}:" not in starred_in_print
            else:
                # One that stands apart, before the entry, is the label's.
                first = TOKEN.search(document.text, start, end) if _passes_over_marks(answer) else None
                is_starred = first is not None and not marks.isdisjoint(range(first.start() - 1, end))
            if is_starred:
                yield document.line_starts[number], document.line_starts[number] + len(document.lines[number].rstrip())


def _passes_over_marks(answer: Answer) -> bool:
    """A slot judges an asterisk that is kept in its entry, and a description is shown whole."""
    return not answer.refusal and "*" not in answer.entry.text and answer.spec.kind != "description"
