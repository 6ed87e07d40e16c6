"""The files of a logged package, and where on their pages a span stands."""

from typing import NamedTuple

from prestart.extract.files.transcript import Rect
from prestart.extract.package.members import Member
from prestart.extract.package.unpack import members_of
from prestart.facts.errors import InputError
from prestart.web.page_pictures import Frame, frames_of

# Of a page's width: the room left round words by an outline and by a strip, and the least that a strip shows.
_ROUND_WORDS, _ROUND_A_STRIP, _NARROWEST_STRIP = 0.004, 0.02, 0.6


class File(NamedTuple):
    # Its place in the package, by which an address names it.
    position: int
    # As a span names it: a lone file has None.
    key: str | None
    name: str
    frames: tuple[Frame, ...]


class Place(NamedTuple):
    file: int
    page: int
    frame: Frame
    rect: Rect

    @property
    def outline(self) -> Rect:
        """The rectangle with a margin, so that its line does not hide the words."""
        (left, top, right, bottom), gap = self.rect, round(self.frame.width * _ROUND_WORDS, 1)
        return left - gap, top - gap, right + gap, bottom + gap

    @property
    def strip(self) -> Frame:
        """Enough of the page round the rectangle to read it by."""
        (left, top, right, bottom), page = self.rect, self.frame
        margin = page.width * _ROUND_A_STRIP
        width = min(page.width, max(right - left + 2 * margin, page.width * _NARROWEST_STRIP))
        start = min(max((left + right - width) / 2, page.left), page.left + page.width - width)
        return Frame(*(round(edge, 1) for edge in (start, top - margin, width, bottom - top + 2 * margin)))


def members_in(data: bytes, name: str) -> list[Member]:
    """A lone file, or an archive that does not open, is its own one member, which has no name."""
    try:
        return members_of(data, name) or [Member("", data)]
    except InputError:
        return [Member("", data)]


def files_of(data: bytes | None, name: str) -> list[File]:
    members = members_in(data, name) if data is not None else []
    return [
        File(at, each.name or None, each.name or name, frames_of(each.data, each.name or name))
        for at, each in enumerate(members)
    ]
