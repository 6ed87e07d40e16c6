"""How a report that is made again differs from the logged one: in what it finds, or only in how it says it."""

import json
from typing import Any, NamedTuple

_OF_A_ROW = (("why",), ("outranked", "why"), ("cure", "what"), ("cure", "who"), ("registers", "quote"))
# Where a report has sentences of the release's own making. Everything else in it is a fact, a verdict or a rule.
_SENTENCES = {
    ("advice", "text"),
    ("doubts", "reason"),
    *((rows, *keys) for rows in ("controls", "provisional") for keys in _OF_A_ROW),
}
# These lists are sorted by their sentences, so new words can give a new order.
_IN_ORDER_OF_WORDS = ("advice", "doubts", "outranked", "cure", "registers")


class Reworded(NamedTuple):
    # As jq would spell it, in the logged report.
    path: str
    then: str
    now: str


class Difference(NamedTuple):
    # The paths at which a fact, a verdict or a rule differs.
    changed: list[str]
    reworded: list[Reworded]


def with_keys_of(logged: Any, new: Any) -> Any:
    """A later release may add keys to a report, and put them in any order."""
    if isinstance(logged, dict) and isinstance(new, dict):
        return {key: with_keys_of(value, new[key]) for key, value in logged.items() if key in new}
    if isinstance(logged, list) and isinstance(new, list | tuple) and len(logged) == len(new):
        return [*map(with_keys_of, logged, new)]
    return new


def difference(logged: Any, new: Any) -> Difference:
    found = Difference([], [])
    _compare(logged, json.loads(json.dumps(new)), (), "", found)
    return found


def _compare(logged: Any, new: Any, keys: tuple[str, ...], path: str, found: Difference) -> None:
    if logged == new and type(logged) is type(new):
        return
    if isinstance(logged, dict) and isinstance(new, dict):
        for key, value in logged.items():
            _compare(value, new.get(key, ...), (*keys, key), f"{path}.{key}", found)
    elif isinstance(logged, list) and isinstance(new, list) and len(logged) == len(new):
        ordered = _matched(logged, new, keys) if keys[-1] in _IN_ORDER_OF_WORDS else new
        for position, (old, now) in enumerate(zip(logged, ordered, strict=True)):
            _compare(old, now, keys, f"{path}[{position}]", found)
    elif keys in _SENTENCES and isinstance(logged, str) and isinstance(new, str):
        found.reworded.append(Reworded(path, logged, new))
    else:
        found.changed.append(path or ".")


def _matched(logged: list[Any], new: list[Any], keys: tuple[str, ...]) -> list[Any]:
    """The new items in the order of the logged ones that they are most like."""

    def distance(old: Any, now: Any) -> tuple[int, int]:
        _compare(old, now, keys, "", found := Difference([], []))
        return len(found.changed), len(found.reworded)

    left, ordered = list(new), []
    for old in logged:
        ordered.append(old if old in left else min(left, key=lambda now: (distance(old, now), now in logged)))
        left.remove(ordered[-1])
    return ordered
