"""What `log replay` found, for a person at a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from prestart.cli.terminal import one_line, styled
from prestart.log.entry import Entry
from prestart.log.replaying.report_diff import Reworded

_REPLAY_RESULTS = {
    "same": "the same, byte for byte",
    "same-with-new-keys": "the same, byte for byte, in the logged order and without the keys that this release adds",
    "reworded": "the same in facts, verdicts and rules, with sentences that this release words otherwise",
    "differs": "DIFFERENT",
    "cannot-replay": "COULD NOT BE REPLAYED",
}
_CHANGES = {
    "newly-cleared": "Newly cleared: held then, nothing found now",
    "loosened": "Still held, but a row that failed no longer does",
    "newly-held": "Newly held",
    "changed": "Other changes",
}
_READINGS = {
    "read-again": "This scheme asks for other records, so documents were read again, with no model",
    "made-for-other-records": "Readings by a model or a person were kept, and lack what only this scheme asks for",
}


def reworded_lines(entry: Entry, sentences: Iterable[Reworded]) -> Iterator[str]:
    for path, then, now in sentences:
        yield f"Reworded: entry {entry.number}  {one_line(entry.package)}  {one_line(path)}"
        yield from (f"    then: {one_line(then)}", f"    now:  {one_line(now)}")


def replay_lines(results: Counter[str]) -> Iterator[str]:
    yield styled(f"Reports replayed from the log, with no model: {results.total():,}", "bold")
    yield from (f"  {results[result]:,} {said}" for result, said in _REPLAY_RESULTS.items() if results[result])


def flip_lines(changed: Sequence[Mapping[str, Any]], readings: Counter[str], left_out: int) -> Iterator[str]:
    for change, title in _CHANGES.items():
        if group := [each for each in changed if each["change"] == change]:
            yield styled(f"{title} ({len(group):,})", "bold")
            for each in group:
                yield f"  entry {each['entry']}  {one_line(each['package'])}"
                for flip in each["flips"]:
                    name = f"{flip['control']} {flip['subject']}".removesuffix(" package")
                    yield f"    {one_line(name):10}  {flip['old'] or 'not required'} -> {flip['new'] or 'not required'}"
            yield ""
    yield from (f"{said}: {readings[reading]:,}." for reading, said in _READINGS.items() if readings[reading])
    more = f" Could not be compared: {left_out:,}." if left_out else ""
    yield f"Compared: {readings.total():,}. Changed: {len(changed):,}.{more}"
