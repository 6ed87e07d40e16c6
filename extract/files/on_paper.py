"""What a document that was read from pictures has besides its text. extract/paper fills it in."""

from typing import NamedTuple

from prestart.facts.reading import Crop, Span

NO_SUCH_PAGE = "no page of a taught form, or is too blurred or too small to tell"
HARD_TO_READ = "An entry is hard to read"
STRUCK_OUT = "An entry is struck out"
TICKED, UNTICKED, SIGNED = "☒", "☐", "signed"
# What a slot is read as.
BOX, TICK, SIGNATURE, DIGITS, WORDS = "box", "tick", "signature", "digits", "words"
_READ_AS = dict.fromkeys(("figure", "time", "date", "day", "index"), DIGITS) | {"signature": SIGNATURE, "tick": TICK}
# Among the words of an untaught page.
EMPTY_CELL, UNREAD = "[empty]", "[?]"


def read_as(kind: str) -> str:
    """How the ink in a slot of this kind is read, unless it is in a box."""
    return _READ_AS.get(kind, WORDS)


class Entered(NamedTuple):
    """A slot, and what OCR made of its ink, if it has any."""

    # Its name in the form's profile.
    slot: str
    # `BOX`, or else what it is read as.
    kind: str
    text: str
    is_hard_to_read: bool
    # What the blank prints in it: as a part of its entry, such as a row's number, and in all.
    prefix: str
    printed: str
    place: Span
    # A JPEG of the slot.
    picture: bytes


class Untaught(NamedTuple):
    """A page of no taught form."""

    place: Span
    # JPEGs.
    straightened: bytes
    as_taken: bytes
    # By OCR, in the order of reading. Each has its top and bottom in the straightened picture.
    words: tuple[tuple[str, int, int], ...]


class OnPaper(NamedTuple):
    # The digest of the form that it was laid over.
    form: str
    # Of each line that has entries, labels and all.
    lines: tuple[Crop, ...]
    # Of each fault, and of each whole page.
    crops: tuple[Crop, ...]
    # For a second reader: every slot, empty or not. With no form there are only pages, and no text as yet.
    slots: tuple[Entered, ...] = ()
    pages: tuple[Untaught, ...] = ()
    # What no picture shows clearly, so that it is neither empty nor there. Its page has a doubt.
    unseen_slots: frozenset[str] = frozenset()
    unseen_lines: frozenset[int] = frozenset()


def file_of(name: str | None) -> str:
    """A file's name, without the `#page=` that is added where one scan holds two forms."""
    return (name or "").partition("#page=")[0]
