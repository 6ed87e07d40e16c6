"""What differs between two schemes that the prover cannot see.

The prover starts from facts. It knows nothing of how a document or a register becomes facts, which rows a package is
given, or which spellings are one name. So only what is listed here is passed over, and a key added later is not.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from prestart.facts.shape import RecordType
from prestart.facts.words import Words
from prestart.rules.scheme import Control, Register, Scheme, SchemeFile

# Clauses, or facts that the prover is given with them.
_PROVED: dict[type, set[str]] = {
    Scheme: {"program"},
    SchemeFile: {"precedence", "hazards", "tables", "doubts_fall_to"},
    Control: {"text"},
    RecordType: {"doubts"},
}
# These change only how a report is headed, ordered or worded.
_ONLY_SHOWN: dict[type, set[str]] = {
    Scheme: {"digest", "places", "site_files"},
    SchemeFile: {"format", "id", "version", "title", "notice", "row_order", "severities", "terms", "standing"},
    Control: {"rule", "citation", "basis", "only_when"},
    Register: {"called"},
    RecordType: {"says"},
}
# Compared once they are loaded, as the scheme's shape and words.
_LOADED: dict[type, set[str]] = {SchemeFile: {"extends", "words_from", "vocabularies", "records"}, Words: {"format"}}
_ABSENT: Any = object()
_MOST_CHARACTERS = 100


class Difference(NamedTuple):
    path: tuple[str, ...]
    change: str

    @property
    def is_new_name(self) -> bool:
        """A record type, a field, a vocabulary or a value that only NEW has."""
        match self.path:
            case ("records" | "vocabularies", _) | ("records", _, "fields", _) | ("vocabularies", _, "values", _):
                return self.change == "added"
        return False

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.change}"


def unproved_differences(old: Scheme, new: Scheme) -> list[Difference]:
    found = _differences(_parts(old, new), _parts(new, old), ())
    # The prover leaves other permits' facts free, so it has tried all that a further shared predicate could say.
    return [each for each in found if not (each.path[0] == "shared" and each.path[2:] == () and each.change == "added")]


def _parts(scheme: Scheme, other: Scheme) -> dict[str, Any]:
    """Under the names that they have in a scheme's folder."""
    own = _members(scheme)
    parts = _members(own.pop("file")) | _members(own.pop("shape")) | own
    read = _vocabularies_read(scheme) | _vocabularies_read(other)
    parts["vocabularies"] = {name: parts["vocabularies"][name] for name in sorted(read & parts["vocabularies"].keys())}
    # Which controls there are is proved, and so are their rows of tables, which are no declared key.
    both = sorted(scheme.file.controls.keys() & other.file.controls.keys())
    parts["controls"] = {name: _members(scheme.file.controls[name]) for name in both}
    return parts


def _vocabularies_read(scheme: Scheme) -> set[str]:
    """Those whose values are looked for in a document, a register or a desk's job. Only clauses see the rest."""
    tables = [record.fields for record in scheme.shape.records.values()]
    tables += [register.columns for register in scheme.file.registers.values()]
    types = {field.type for table in tables for field in table.values()}
    # Words may be listed under any vocabulary, wherever words.yaml keeps them.
    return {"hazard", *types, *_keys_in(scheme.words.model_dump(exclude_defaults=True))}


def _keys_in(value: Any) -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield key
        yield from _keys_in(inner)


def _members(part: Any) -> dict[str, Any]:
    kind = type(part)
    names = kind.model_fields if isinstance(part, BaseModel) else [field.name for field in fields(part)]
    lists = (_PROVED, _ONLY_SHOWN, _LOADED)
    ignored = {name for listed in lists for known, own in listed.items() if isinstance(part, known) for name in own}
    return {name: getattr(part, name) for name in names if name not in ignored}


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[Difference]:
    old, new = (_members(each) if isinstance(each, BaseModel) or is_dataclass(each) else each for each in (old, new))
    if old is _ABSENT or new is _ABSENT:
        yield Difference(path, "added" if old is _ABSENT else "removed")
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**old, **new}:
            yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, str(key)))
        # Of two meanings for one phrase, or two fields that fit one value, a reader may take the first.
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield Difference(path, "in another order")
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        if list(old) != list(new):
            yield Difference(path, _list_change(old, new))
    elif old != new:
        yield Difference(path, f"was {_shown(old)}, is {_shown(new)}")


def _list_change(old: Sequence[Any], new: Sequence[Any]) -> str:
    changes = {"gains": [each for each in new if each not in old], "loses": [each for each in old if each not in new]}
    shown = [f"{verb} {_truncated(', '.join(map(_shown, items)))}" for verb, items in changes.items() if items]
    return "; ".join(shown) or "in another order, or with a repeat"


def _shown(value: Any) -> str:
    if value is None:
        return "not given"
    if isinstance(value, bool):
        return str(value).lower()
    return _truncated(f"“{value}”" if isinstance(value, str) else str(value))


def _truncated(text: str) -> str:
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}..."
