"""A profile as YAML that a safety engineer can read against the paper."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from prestart.extract.forms.filled import Filled
from prestart.extract.forms.profile import Profile, Slot
from prestart.facts.config import Model

_PLAIN = re.compile(r"(?!null$|Null$|NULL$)[\w$(][\w $./()+'&%<=-]*(?<! )")
_FIRST = ("kind", "perhaps", "means", "with", "when", "only_if", "reversed")
_WIDTH = 120
# Of a profile's lists.
HEADINGS = {
    "says": "# Printed text that amounts to a record.",
    "standing": "# Standing answers: each is accepted in just these words, at just this place.",
}
_HEAD = """\
# How prestart reads this form. Check it against the paper, then run `prestart form approve`. See docs/forms.md.
# A slot accepts only its `kind` of entry, and anything else on a copy is held and shown:
#   time, date, day, figure, name, signature, reference, tag, phone: one such value, and nothing beside it
#   tick, ticks: the answers under `safe`        choice: a value that the scheme has words for
#   terms: tags, numbers, the scheme's names of things, and its own `words`
#   caption: a short name in any words, shown as written, and refused if it reads like a note
#   standing, remarks, undecided: only what it `accepts`       description: any text, shown but not checked
# `means` is the record and field that an entry fills, `with` constants or other $slots.
"""


class Draft(NamedTuple):
    profile: Profile
    # By slot: what a person should look at.
    notes: dict[str, str]
    # Each example's entries.
    filled: list[Filled]


def profile_yaml(profile: Profile, notes: Mapping[str, str]) -> str:
    file = profile.file
    top = {key: getattr(file, key) for key in ("format", "name", "version", "scheme", "site")}
    lines = [_HEAD, *(f"{key}: {flow(value)}" for key, value in top.items() if value)]
    lines += [f"serves_as: {file.serves_as}"] * (file.serves_as != "permit")
    lines += ["", "# Of each `tick` with no `safe` of its own. Add n/a here, or there, if a line may not apply."]
    lines += [f"safe: {flow(file.safe)}", "", "slots:"]
    comments = note_comments(file.slots, notes)
    for name, slot in file.slots.items():
        lines += [f"  {comments[name]}"] if name in comments else []
        lines.append(flow_mapping(f"  {name}: ", slot_keys(slot, profile.printed_labels.get(name))))
    for key, heading in HEADINGS.items():
        if items := getattr(file, key):
            lines += ["", heading, f"{key}:", *(flow_mapping("  - ", item_keys(item)) for item in items)]
    if file.pictures:
        lines += ["", "# The pictures and drawings on the blank. Any other holds.", f"pictures: {flow(file.pictures)}"]
    if file.keys:
        lines += ["", "# Each path, with its slot or its fixed value. [] is any item of a list.", "keys: |2"]
    else:
        lines += ["", "# The printed text, with a {slot} for each entry. A line that ends in ... repeats.", "page: |2"]
    return "\n".join([*lines, textwrap.indent(file.keys or file.page, "  ")])


def note_comments(slots: Iterable[str], notes: Mapping[str, str]) -> dict[str, str]:
    """By slot, the comment above it. Neighbours with the same note share one."""
    runs = ((note, list(alike)) for note, alike in groupby(slots, key=notes.get) if note)
    return {names[0]: f"# DECIDE{f' the next {len(names)}' * (len(names) > 1)}: {note}" for note, names in runs}


def item_keys(item: Model) -> dict[str, Any]:
    keys = _keys(item)
    return {"text": keys["text"]} | keys


def slot_keys(slot: Slot, printed_label: str | None) -> dict[str, Any]:
    keys = _keys(slot) | ({"also": [_keys(meaning) for meaning in slot.also]} if slot.also else {})
    keys |= {key: keys[key][0] for key in ("kind", "perhaps") if len(keys.get(key, ())) == 1}
    keys |= {"required": True} if slot.required == 1 else {}
    if keys.pop("label", printed_label) != printed_label:
        keys["label"] = slot.label
    return {key: keys[key] for key in _FIRST if key in keys} | keys


def _keys(model: Model) -> dict[str, Any]:
    return model.model_dump(by_alias=True, exclude_defaults=True)


def flow_mapping(opening: str, keys: Mapping[str, Any]) -> str:
    lines = [opening + "{"]
    for position, (key, value) in enumerate(keys.items()):
        pair = f"{key}: {flow(value)}" + ("}" if position == len(keys) - 1 else ",")
        if position and len(lines[-1]) + len(pair) >= _WIDTH:
            lines.append(" " * (len(opening) - len(opening.lstrip()) + 3))
        lines[-1] += " " * bool(position) + pair
    return "\n".join(lines)


def flow(value: Any) -> str:
    """Every scalar is read back as text, so `yes` and `08:00` need no quotes for their own sake."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=not text.isprintable())
