"""One sound permit, for tests that corrupt the file round it."""

from datetime import datetime
from functools import cache

from prestart import Checker
from prestart.extract.document import Document

START = datetime.fromisoformat("2026-09-17T10:00:00Z")
HEAD = [
    "Permit number: PW-1001",
    "Valid from: 2026-09-17 08:00",
    "Valid to: 2026-09-17 16:00",
    "Hazards: Pressurised system",
    "",
    "ISOLATIONS",
]
POINTS = [["Tag", "Kind", "State"], ["V-101", "Pressure", "Isolated"], ["V-102", "Pressure", "Isolated"]]
TAIL = [
    "",
    "ATTACHMENTS",
    [["Document", "Reference", "Status"], ["Vent and drain record", "VD-2001", "Attached"]],
    "",
    "SIGNATURES",
    [["Name", "Role", "Hazards", "Signed"], ["Ada Quill", "Area authority", "Pressurised system", "2026-09-17 09:00"]],
]
PERMIT = [*HEAD, POINTS, *TAIL]

checker = cache(Checker)


def doubts_of(data, name):
    return Document.from_bytes(data, name).doubts


def assert_held_for(data, name, words):
    """A doubt of the file's own says why."""
    (doubt,) = [doubt for doubt in doubts_of(data, name) if words in doubt.reason]
    return doubt


def shown_of(data, name):
    """The asides that hold nothing."""
    return [aside.piece for aside in Document.from_bytes(data, name).asides if not aside.piece.holds]


def lines_of(data, name):
    return [" ".join(line.split()) for line in Document.from_bytes(data, name).lines if line.strip()]
