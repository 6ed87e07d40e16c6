"""A checker with registers, and a small register of people."""

from prestart import Checker
from support import plant

CLEAN = [
    {"name": "Sue Signer", "role": "entry_supervisor", "until": "2027-01-31"},
    {"name": "Sue Signer", "role": "attendant", "until": "2027-01-31"},
    {"name": "Tess Meter", "role": "tester", "until": "2027-03-04"},
]


def checker(folder, settings="", **registers):
    return Checker(scheme="osha", site=plant.write_site(folder, settings, **registers), engine="compiled")


def cells(checker, register="people"):
    return [row.cells for row in checker.registers.rows[register]]


HEAD = "name,role,until\nAl Ames,entrant,2027-01-31\n"
