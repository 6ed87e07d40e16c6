"""Tries a profile on its own blank and examples, and finds what its teacher should know before it is approved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from prestart.api import NO_START, Checker
from prestart.engine.decide import decide
from prestart.engine.report import ControlRow
from prestart.extract.document import Document
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.library import BLANK, EXAMPLES
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.reader import matches_of
from prestart.extract.layout.syntax import lay_out
from prestart.extract.package.contents import Contents
from prestart.extract.package.disk import package_bytes
from prestart.extract.package.members import Member
from prestart.extract.package.reader import read_package
from prestart.extract.read import read
from prestart.extract.teach.profile.edit import printed_sentences
from prestart.facts.errors import naming
from prestart.facts.reading import Reading
from prestart.facts.shape import Shape
from prestart.rules.scheme import SATISFIED

_FIGURE_WITH_A_UNIT = re.compile(r"\s[<>≤≥(]?\d[\d.]*\s?(?!of\b)[%a-zA-Z°]")


class Trial(NamedTuple):
    """What a profile makes of one of its own files."""

    file: Path
    is_matched: bool
    reading: Reading
    # As they would be with every doubt lifted, at the last time that the copy shows before its end.
    failing: list[ControlRow]
    # All that it calls for, met or not.
    rows: Sequence[ControlRow]
    contents: Contents
    # Its entries, and where the form's print stands in it.
    filled: Filled

    @property
    def is_read_whole(self) -> bool:
        return self.is_matched and not self.reading.doubts

    @property
    def is_released(self) -> bool:
        return self.is_read_whole and not self.failing


def try_out(folder: Path, profile: Profile, checker: Checker) -> tuple[Trial | None, list[Trial]]:
    """On the blank and on each example, as if it were approved."""
    blank = blank_in(folder)
    trials = [try_on(path, package_bytes(path), profile, checker) for path in examples_in(folder)]
    return try_on(blank, package_bytes(blank), profile, checker) if blank else None, trials


def blank_in(folder: Path) -> Path | None:
    return min(folder.glob(f"{BLANK}.*"), default=None)


def examples_in(folder: Path) -> list[Path]:
    return files_in(folder / EXAMPLES)


def files_in(folder: Path) -> list[Path]:
    """Less hidden files, and those that a file manager or an editor left."""
    paths = sorted(folder.glob("[!.]*"))
    return [it for it in paths if it.is_dir() or not Member(it.name, package_bytes(it)).is_litter]


def releases_its_blank(blank: Trial | None, profile: Profile) -> bool:
    """Only a permit can be released."""
    return blank is not None and blank.is_released and profile.file.serves_as == "permit"


@dataclass(frozen=True)
class _PaperKey:
    """A profile as a cache key: opening a picture depends only on its page and its printed blank."""

    page: str
    paper: str
    profile: Profile = field(compare=False)


@lru_cache(maxsize=32)
def _opened(data: bytes, name: str, encoding: str, paper: _PaperKey) -> Contents:
    """The desk tries a form after each change to a slot, and a PDF or a scan is slow to open."""
    return Contents.from_bytes(data, name, encoding, [paper.profile])


def _with_digest_of(document: Document, profile: Profile) -> Document:
    paper = document.paper
    return replace(document, paper=paper._replace(form=profile.digest)) if paper and paper.form else document


def try_on(path: Path, data: bytes, profile: Profile, checker: Checker) -> Trial:
    profile, lexicon = replace(profile, approved_by="its test"), checker.lexicon
    with naming(path):
        opened = _opened(
            data, path.name, checker.site.encoding, _PaperKey(profile.file.page, profile.file.paper, profile)
        )
        contents = replace(opened, documents=tuple(_with_digest_of(it, profile) for it in opened.documents))
        reader = partial(read, lexicon=lexicon, site=checker.site, start=NO_START, forms=[profile])
        reading = read_package(contents, reader, lexicon, checker.site)
    # Whoever gives an example vouches for it, as a second reader would.
    reading = reading.model_copy(update={"doubts": tuple(it for it in reading.doubts if not it.unconfirmed)})
    ends = [time for it in reading.records if it.type in lexicon.period[1:] for time in it.fields.values()]
    times = [time for time in reading.times() if all(isinstance(end, datetime) and time < end for end in ends)]
    report = decide(checker.scheme, reading, max(times, default=NO_START), path.stem, engine=checker.engine)
    rows: Sequence[ControlRow] = report.provisional or report.controls
    failing = [row for row in rows if row.verdict != SATISFIED]
    if profile.file.serves_as != "permit":
        # What it lacks is for the permit to give.
        faults = {row[:2] for row in report.derived["finding"]} if profile.file.serves_as == "evidence" else set()
        rows = failing = [row for row in failing if (row.control, row.subject) in faults]
    found = (it for each in contents.documents[:1] for _, it in matches_of(each, lay_out(each, lexicon), [profile]))
    filled = next(found, Filled()) if reading.form else Filled()
    return Trial(path, reading.form is not None, reading, failing, rows, contents, filled)


def unbound_figures(profile: Profile) -> list[str]:
    """Printed sentences with a figure in them, which may be rules, and which no record holds the form to."""
    said = [saying.text for saying in profile.file.says]
    sentences = (text for line, _, text in printed_sentences(profile) if not line.blanks)
    with_figures = (it for it in sentences if len(it.split()) > 3 and _FIGURE_WITH_A_UNIT.search(it))
    return [sentence for sentence in dict.fromkeys(with_figures) if not any(text in sentence for text in said)]


def uncompared(profile: Profile, shape: Shape) -> bool:
    """It is no permit, and no slot says which permit or place it is for."""
    return profile.file.serves_as != "permit" and not any(it.identifies(shape) for it in profile.slots.values())
