"""Fills the lists that say what a record's own words name, in the same way for every reader."""

from collections.abc import Mapping

from prestart.extract.lexicon import Lexicon
from prestart.facts.values import Value
from prestart.facts.words import UNCLEAR


def named_in(record: str, fields: Mapping[str, Value], lexicon: Lexicon, lead: str = "") -> dict[str, Value]:
    """A tag and the `lead` entry count too: "Steam valve V-2" may be all the description that a point has."""
    record_type = lexicon.shape.records[record]
    declared, topic = record_type.fields, str(fields.get(record_type.topic or "", "")) or None
    tags = [fields.get(name, "") for name, field in declared.items() if field.type == "reference" and field.needed]
    found: dict[str, Value] = {}
    for name, field in declared.items():
        if field.within and field.lists_what_is_named and name not in fields:
            table, texts = lexicon.values(field.type, topic), {fields.get(field.within, ""), lead, *tags}
            if values := {value for text in texts for it in table.find(str(text)) for value in it.meanings} - {UNCLEAR}:
                found[name] = tuple(sorted(values))
    return found
