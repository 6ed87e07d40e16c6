"""The doubts that any reading of paper gets: each line that only OCR read, and each page that may not belong."""

import re
from collections.abc import Container, Iterator

from prestart.extract.files.on_paper import OnPaper, file_of
from prestart.extract.forms.profile import Profile
from prestart.facts.places import key_of
from prestart.facts.reading import Doubt, Paper, Proposal, Reading, Span
from prestart.facts.shape import Shape

ONE_READER = "This was read from a picture by one reader, so it is only proposed."
# How a profile could be made to take an entry. What OCR misread is not to be taught to it.
_ADVICE = re.compile(r"\([^()]*the slot's `[^()]*\)")
_LOOSE = "No permit number ties this page to {}. Check that they are pages of one permit."


def as_proposed(
    reading: Reading, paper: OnPaper, files: tuple[str, ...], text: str, agreed: Container[Span] = ()
) -> Reading:
    """Each written line is a doubt, unless a second reader has `agreed` on every entry in it."""
    left = list(reading.records)
    doubts = [it.model_copy(update={"reason": _ADVICE.sub("(it may be misread)", it.reason)}) for it in reading.doubts]
    for span in (line.span for line in paper.lines if line.span not in agreed):
        own = [record for record in left if any(span.overlaps(it) for it in record.evidence)]
        left = [record for record in left if record not in own]
        proposals = tuple(Proposal.of(record.type, record.fields) for record in own)
        doubts.append(Doubt(quote=span.quote, reason=ONE_READER, span=span, proposals=proposals, unconfirmed=True))
    if not paper.lines and not paper.unseen_lines:
        doubts.append(Doubt(quote="", reason="Nothing was seen written on it."))
    kept = Paper(files=files, text=text, crops=(*paper.lines, *paper.crops))
    update = {"doubts": tuple(doubts), "papers": (kept,), "read_by": (*reading.read_by, "ocr")}
    return reading.model_copy(update=update)


def loose_pages(paper: OnPaper, form: Profile, shape: Shape) -> Iterator[Doubt]:
    """Another permit's page of signatures would fill this one's gaps, and two readers would agree on every word."""
    own = {name for name, slot in form.slots.items() if slot.kinds[0] == "reference" and slot.identifies(shape)}
    numbered = own | {name for name, slot in form.slots.items() if slot.same_as.removeprefix("$") in own}
    numbers: dict[str, set[str]] = {}
    for entry in (it for it in paper.slots if it.text or it.is_hard_to_read):
        is_a_number = entry.slot in numbered and any(map(str.isdecimal, entry.text))
        numbers.setdefault(file_of(entry.place.file), set()).update([key_of(entry.text)] if is_a_number else [])
    first, *others = numbers or [""]
    loose = {file for file in others if numbers[file].isdisjoint(numbers[first])}
    pages = (crop.span for crop in paper.crops if crop.is_page and file_of(crop.span.file) in loose)
    return (Doubt(quote="", reason=_LOOSE.format(first), span=page) for page in pages)
