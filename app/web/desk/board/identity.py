"""Whether one document is a new copy of another. A permit is known by its number and place, not by its file's name."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from prestart.checking.particulars import Particulars, particulars_of
from prestart.facts.places import place_name
from prestart.facts.reading import Reading
from prestart.facts.references import NumberIndex
from prestart.facts.same_place import all_equipment, are_worded_alike
from prestart.rules.scheme import Scheme


class Identity(NamedTuple):
    particulars: Particulars
    is_read: bool
    # Some of it was not understood.
    is_doubted: bool
    # The names of its files, if it has several.
    files: tuple[str, ...] = ()
    # The earliest of the times that it gives only once. The scheme's own window needs a report, and an upload has none.
    begins: datetime | None = None
    # The latest of its other times, such as those of tests and signatures.
    last_written: datetime | None = None

    @classmethod
    def of(cls, scheme: Scheme, reading: Reading | None) -> "Identity":
        if reading is None:
            return UNREAD
        is_doubted = any(not doubt.breach for doubt in reading.doubts)
        files = tuple(file.name for file in reading.files) if reading.files[1:] else ()
        once: list[datetime] = []
        others: list[datetime] = []
        for record in reading.records:
            times = once if scheme.shape.records[record.type].shape == "one" else others
            times.extend(at for at in record.fields.values() if isinstance(at, datetime))
        begins, last_written = min(once, default=None), max(others, default=None)
        return cls(particulars_of(scheme, reading), True, is_doubted, files, begins, last_written)


UNREAD = Identity(Particulars(), is_read=False, is_doubted=True)


def seems_older(existing: Identity, arriving: Identity) -> bool:
    return bool(existing.last_written and arriving.last_written and arriving.last_written < existing.last_written)


def puts_off_isolations(existing: Identity, arriving: Identity) -> bool:
    """Whether the isolations are still in place, though by the new copy's dates they would not be on until later."""
    is_later = existing.begins and arriving.begins and arriving.begins > existing.begins
    return bool(is_later and existing.particulars.has_isolations and arriving.particulars.has_isolations)


def share_a_number(one: Particulars, other: Particulars) -> bool:
    return bool(one.number and other.number and NumberIndex([(one.number, True)]).find(other.number))


def are_one_permit(one: Particulars, other: Particulars) -> bool:
    """They have the same number, and neither their places nor their kinds of work set them apart."""
    is_elsewhere = one.places and other.places and not _same_place(one.places, other.places)
    is_other_work = one.kinds and other.kinds and set(one.kinds).isdisjoint(other.kinds)
    return share_a_number(one, other) and not is_elsewhere and not is_other_work


def why_in_doubt(scheme: Scheme, existing: Identity, arriving: Identity) -> str:
    """Why a person must say whether the one replaces the other. Empty if it is plainly a new copy."""
    old, new = existing.particulars, arriving.particulars
    if not arriving.is_read:
        return "It could not be read."
    if left_out := [name for name in existing.files if name not in arriving.files]:
        return f"The copy on the board has {', '.join(left_out)}, and this one has not."
    if not existing.is_read or not any(it.is_own_number for it in scheme.shape.records.values()):
        return ""
    reasons = (
        (not new.number, "No permit number was read in it."),
        (not old.number, "No permit number was read in the copy on the board."),
        (not share_a_number(old, new), f"It is numbered {new.number}, not {old.number}."),
        (old.places and not new.places, "It has the same number, but no place was read in it."),
        (old.places and not _same_place(old.places, new.places), f"It has the same number, but is for {new.place}."),
        (old.kinds and set(old.kinds).isdisjoint(new.kinds), "It has the same number, but not the same kind of work."),
        (
            old.is_suspended and not new.is_suspended and (arriving.is_doubted or not new.status),
            "The copy on the board is suspended, and this one does not plainly say otherwise.",
        ),
        (
            old.has_isolations and not (new.lists_isolations or new.has_isolations or new.is_closed),
            "The copy on the board has isolations in place, and none was read in this one.",
        ),
    )
    return next((reason for applies, reason in reasons if applies), "")


def _same_place(ours: Iterable[str], theirs: Iterable[str]) -> bool:
    """Equipment numbers decide where both have any, since many things share an area. A copy may add one."""
    old, new = ([*map(place_name, texts)] for texts in (ours, theirs))
    if all_equipment(old) and all_equipment(new):
        return all_equipment(old) <= all_equipment(new)
    return any(one.text == other.text or are_worded_alike(one, other) for one in old for other in new)
