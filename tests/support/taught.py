"""Readings as a taught form gives them, for tests of what comes after the reader."""

from prestart.checking import assumptions
from prestart.facts.reading import Description, FormUsed, Span

FORM = FormUsed(name="Hot work", version="4", digest="ab12" * 16, approved_by="Ada Quill", text="# slots, in °C\n")
JOB = "Weld a <b>shoe</b> " + "and more " * 60 + "to the end"
NO_WATCH = {"quote": "Fire watch:", "reason": "“Fire watch” must be filled in.", "record": "attachment", "breach": True}


def read_as_taught(monkeypatch, form=FORM):
    read = assumptions.read
    described = Description(label="Job", span=Span(quote=JOB, start=0, end=1, line=1))
    changes = {"form": form, "descriptions": (described,)}
    monkeypatch.setattr(assumptions, "read", lambda *given, **named: read(*given, **named).model_copy(update=changes))
