"""Tries a profile on its own blank and examples, and finds what its teacher should know before it is approved."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache, partial
from pathlib import Path

from prestart.api import NO_START, Checker
from prestart.engine.decide import decide
from prestart.engine.report import ControlRow
from prestart.extract.document import Document
from prestart.extract.files.on_paper import read_as
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.library import BLANK, EXAMPLES
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.reader import matches_of
from prestart.extract.layout.syntax import lay_out
from prestart.extract.lexicon import Lexicon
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


@dataclass(frozen=True)
class Trial:
    """What a profile makes of one of its own files."""

    file: Path
    reading: Reading
    # As they would be with every doubt lifted, at the last time that the copy shows before its end.
    failing: list[ControlRow]
    # All that it calls for, met or not.
    rows: Sequence[ControlRow]
    contents: Contents
    profile: Profile
    lexicon: Lexicon

    @cached_property
    def filled(self) -> Filled:
        """Its entries, and where the form's print stands in it."""
        for document in self.contents.documents[:1] if self.is_matched else ():
            for _, filled in matches_of(document, lay_out(document, self.lexicon), [self.profile]):
                return filled
        return Filled()

    @property
    def is_matched(self) -> bool:
        return self.reading.form is not None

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
class _Keyed:
    """A profile as a cache key, by only those parts of it that matter to the cache."""

    key: Hashable
    profile: Profile = field(compare=False)


@lru_cache(maxsize=32)
def _opened(data: bytes, name: str, encoding: str, keyed: _Keyed) -> Contents:
    """The desk tries a form after each change to a slot, and a PDF or a scan is slow to open."""
    return Contents.from_bytes(data, name, encoding, [keyed.profile])


def _for_opening(profile: Profile) -> _Keyed:
    """By all that tells a scan from a typed file, and all that a scan is transcribed by."""
    file = profile.file
    slots = tuple((profile.label_of(name), read_as(slot.kinds[0])) for name, slot in file.slots.items())
    return _Keyed((file.name, file.page, file.paper, profile.paper, file.pictures, slots), profile)


def _with_digest_of(document: Document, profile: Profile) -> Document:
    paper = document.paper
    return replace(document, paper=paper._replace(form=profile.digest)) if paper and paper.form else document


def try_on(path: Path, data: bytes, profile: Profile, checker: Checker) -> Trial:
    return _tried(path, data, _Keyed((profile.text, profile.paper), profile), checker)


@lru_cache(maxsize=16)
def _tried(path: Path, data: bytes, keyed: _Keyed, checker: Checker) -> Trial:
    """Each of the desk's pages about a form shows its trials."""
    profile, lexicon = replace(keyed.profile, approved_by="its test"), checker.lexicon
    with naming(path):
        opened = _opened(data, path.name, checker.site.encoding, _for_opening(profile))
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
    return Trial(path, reading, failing, rows, contents, profile, lexicon)


def unbound_figures(profile: Profile) -> list[str]:
    """Printed sentences with a figure in them, which may be rules, and which no record holds the form to."""
    said = [saying.text for saying in profile.file.says]
    sentences = (text for line, _, text in printed_sentences(profile) if not line.blanks)
    with_figures = (it for it in sentences if len(it.split()) > 3 and _FIGURE_WITH_A_UNIT.search(it))
    return [sentence for sentence in dict.fromkeys(with_figures) if not any(text in sentence for text in said)]


def uncompared(profile: Profile, shape: Shape) -> bool:
    """It is no permit, and no slot says which permit or place it is for."""
    return profile.file.serves_as != "permit" and not any(it.identifies(shape) for it in profile.slots.values())
