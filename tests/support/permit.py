"""One sound permit, for tests that spoil the file round it."""

from datetime import datetime
from functools import cache

from prestart import Checker
from prestart.engine.decide import decide
from prestart.extract.document import Document
from prestart.extract.read import read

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


def report_of(data, name, start=START):
    reading = read(Document.from_bytes(data, name), checker().lexicon, checker().site, start)
    return decide(checker().scheme, reading, start, name)


def assert_held_for(data, name, words):
    """The file's own doubt says why, and leaves no row satisfied."""
    report = report_of(data, name)
    (doubt,) = [doubt for doubt in report.doubts if words in doubt.reason]
    assert "SATISFIED" not in report.verdicts.values()
    assert not report.may_start
    return doubt


def lines_of(data, name):
    return [" ".join(line.split()) for line in Document.from_bytes(data, name).lines if line.strip()]
