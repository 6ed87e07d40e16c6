"""The types of slot that a form can have, which its profile calls kinds. docs/reference/profile.md describes each.

To add one, give it a row in SLOT_TYPES and a method on `Parser`. Reading needs no more. Its test,
test_slot_types.py, then asks for its words in the desk's editor, and for its row on that page.
"""

from collections.abc import Callable
from typing import NamedTuple

from prestart.extract.lexicon import Lexicon
from prestart.extract.values.entry import Parser, Value, Wanted

# In characters. No list of names or of things is longer.
_LONGEST = 1_000
_BOUNDS = ("at_least", "at_most", "above", "below")


class SlotType(NamedTuple):
    # Takes its part of an entry, and says whether there was one. Without it, forms/accept.py judges the entry whole.
    parser: Callable[[Parser], bool] | None = None
    # The types of field that it can fill, besides text. `vocabulary` stands for any of the scheme's.
    fills: tuple[str, ...] = ()
    # Keys of a slot that would do nothing on other types, while seeming to guard them.
    keys: tuple[str, ...] = ()
    # What a refusal calls one, as in "it is not one date", if not by the type's name.
    called: str = ""
    # Its entries are words, which can go on to another row.
    wraps: bool = False
    # A standing answer can pass it. A figure, a time, a tick or a signature is read afresh on each copy.
    can_stand: bool = False


def _words(
    parser: Callable[[Parser], bool] | None = None, *, fills: tuple[str, ...] = (), keys: tuple[str, ...] = ()
) -> SlotType:
    return SlotType(parser, fills, keys, wraps=True, can_stand=True)


# Where a slot has several, they take their parts of an entry in this order.
SLOT_TYPES = {
    "period": SlotType(Parser.period, fills=("time",), keys=("dated",)),
    "time": SlotType(Parser.time, fills=("time",), keys=("dated", "max_age_days", "not_expired")),
    "date": SlotType(Parser.date, fills=("date",), keys=("max_age_days", "not_expired")),
    "day": SlotType(Parser.date, fills=("date",), keys=("max_age_days",), called="date"),
    "duration": SlotType(Parser.duration, fills=("time",)),
    "phone": SlotType(Parser.phone, fills=("reference",), called="number", can_stand=True),
    "index": SlotType(Parser.index, fills=("number",), called="row number"),
    "tag": _words(Parser.tag, fills=("reference",), keys=("like",)),
    "reference": SlotType(Parser.reference, fills=("name", "reference"), keys=("like",), can_stand=True),
    "figure": SlotType(Parser.figure, fills=("number", "vocabulary"), keys=_BOUNDS),
    "choice": SlotType(Parser.choice, fills=("vocabulary",), called="known answer", wraps=True, can_stand=True),
    "presence": SlotType(Parser.presence, fills=("vocabulary",), keys=("safe",), called="yes or no"),
    "signature": SlotType(Parser.signature, fills=("name",), keys=("signer",)),
    "name": _words(Parser.name, fills=("name", "reference")),
    "terms": _words(Parser.terms, fills=("reference",)),
    "caption": _words(Parser.caption, fills=("reference",), keys=("proper", "max_words")),
    "tick": SlotType(fills=("vocabulary",), keys=("safe",)),
    "ticks": SlotType(fills=("vocabulary",), keys=("safe",)),
    "zone": SlotType(),
    "standing": _words(fills=("name", "reference", "vocabulary")),
    "remarks": _words(),
    "description": _words(fills=("name", "reference"), keys=("max_words",)),
    "undecided": _words(),
}
# Those that are parsed, and so can share a slot.
TYPED = tuple(kind for kind, it in SLOT_TYPES.items() if it.parser)


def _inverted(names: dict[str, tuple[str, ...]]) -> dict[str, set[str]]:
    return {name: {kind for kind in names if name in names[kind]} for each in names.values() for name in each}


# By key of a slot, and by type of field: the types of slot that take it, and that can fill it.
ONLY_FOR = _inverted({kind: it.keys for kind, it in SLOT_TYPES.items()})
FILLED_BY = _inverted({kind: it.fills for kind, it in SLOT_TYPES.items()})


def parse(text: str, wanted: Wanted, lexicon: Lexicon) -> Value:
    if len(text) > _LONGEST:
        return Value(text, lacks=wanted.kinds[0])
    parser = Parser(text, wanted, lexicon)
    for kind, slot_type in SLOT_TYPES.items():
        # Only the first is the slot's own. The others may come with it, as a time does with a signature.
        if kind in wanted.kinds and slot_type.parser and not slot_type.parser(parser) and kind == wanted.kinds[0]:
            parser.value.lacks = kind
    return parser.finish()
