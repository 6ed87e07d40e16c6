"""A suspended lockout and the restart that it holds, on a desk with no server."""

from contextlib import closing

from prestart.facts.person import Person
from prestart.web.desk.desk import Desk
from prestart.web.desk.uploads.dropped import DroppedFile
from support.web import CORPUS, quick_checker

CASES = CORPUS / "samples/field-cases"
LOCKOUT, RESTART = ((CASES / f"{name}.txt").read_bytes() for name in ("relief-valve", "pump-restart"))
CLOSED, ACTIVE = (LOCKOUT.replace(b"Suspended", status) for status in (b"Closed", b"Active"))
# Of another pump, so it holds nothing.
ELSEWHERE = RESTART.replace(b"RS-101", b"RS-202").replace(b"P-1A", b"P-9")
PHOTO = b"\xff\xd8\xff\xe0 what is left of a photograph"
START, TOO_LATE = "2026-09-17T09:00", "2026-09-17T17:00"
ANN, BEN = Person("Ann Lee", "password"), Person("Ben Ode")


def field_checker():
    return quick_checker("osha", CASES / "site.yaml")


def opened(log, checker=None):
    return closing(Desk(checker or field_checker(), log))


def put(desk, *files, start=START, person=None):
    desk.drop([DroppedFile(name, data, start) for name, data in files], person).wait()
    assert not desk.intake.faults


def listing(**starts):
    rows = "".join(f"{package},{package}.txt,{start}\n" for package, start in starts.items())
    return "desk.csv", f"id,file,work_start\n{rows}".encode()


def at(desk, package):
    return desk.cards()[package].entry.number


def clear(desk):
    return {name for name, card in desk.cards().items() if card.report and card.report.may_start}


def with_status(card, status):
    reading = card.report.reading
    records = (
        it.model_copy(update={"fields": {"status": status}}) if it.type == "status" else it for it in reading.records
    )
    return reading.model_copy(update={"records": tuple(records), "read_by": (*reading.read_by, "person")})
