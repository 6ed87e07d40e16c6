"""Small specifications for scope-seam, and what is read from them."""

from functools import cache
from pathlib import Path

from prestart.api import Checker
from prestart.engine.decide import decide
from prestart.extract.document import Document
from prestart.extract.statements.reader import parse, read_statements
from prestart.extract.statements.syntax.phrasebook import phrasebook

SAMPLES = Path(__file__).parents[2] / "corpus/samples/scope-seam"
CONTROLS = ("LOCK", "POWER", "ROUGH-IN")
DOORS = "Provide card readers at doors 101, 102 and 103."


@cache
def checker():
    return Checker(scheme="scope-seam", engine="compiled")


def specification(hardware, security=DOORS):
    return f"SECTION 08 71 00\n\n{hardware}\n\nEND OF SECTION\n\nSECTION 28 13 00\n\n{security}\n\nEND OF SECTION\n"


def parsed(text):
    return parse(Document(text, ".txt"), phrasebook(checker().lexicon))


def reading(text):
    return read_statements(Document(text, ".txt"), checker().lexicon, checker().site)


def report(text):
    return decide(checker().scheme, reading(text), None, engine="compiled")


def told(records):
    """Each statement as "what where party", and each passage that was not understood as "? aspect where"."""
    lines = set()
    for record in records:
        fields = record.fields
        where = ",".join(fields.get("subjects", ["all"])) + "".join(f"-{it}" for it in fields.get("excepted", ()))
        if record.type == "statement":
            party = fields["party"].removeprefix("division_")
            words = [fields.get("work"), fields.get("product", fields["aspect"]), where, party]
            lines.add(" ".join(filter(None, words)))
        elif record.type == "unread":
            lines.add(f"{'+' if fields.get('reach') else '?'} {fields['aspect']} {where}")
    return lines
