"""Whether a paper is for a permit's place. Where a match can release work, a shared tag is not enough."""

import re
from collections.abc import Iterable
from functools import lru_cache

from prestart.facts.places import PlaceName, is_within, key_of, place_name
from prestart.facts.word_lists import any_of, word_list

_BEFORE_A_LANDMARK = re.compile(rf"\b(?:{any_of('before_a_landmark')}|{any_of('directions')}\w* of)\b", re.IGNORECASE)
_PART_OF = re.compile(rf"\b{any_of('before_a_whole')}\b", re.IGNORECASE)
_AREA = re.compile(rf"\b{any_of('areas')}[\s:#]+\S+", re.IGNORECASE)
_KINDS, _SPOTS = word_list("kinds_of_equipment"), word_list("spots")


def is_a_spot(name: PlaceName) -> bool:
    """It says where in a space a test was taken, and not which space."""
    return bool(name.words) and _SPOTS.issuperset(name.words)


@lru_cache(maxsize=8192)
def equipment_of(name: PlaceName) -> frozenset[str]:
    """The keys of its equipment numbers, less those of an area or a landmark."""
    own = place_name(_AREA.sub(",", _BEFORE_A_LANDMARK.split(name.text)[0])).numbers
    return frozenset(map(key_of, own or (() if _BEFORE_A_LANDMARK.search(name.text) else name.numbers)))


def equipment_listed(name: PlaceName) -> frozenset[str]:
    """The equipment that each needs its own papers: both of "T-1 and T-2", but neither of "Nozzle N-2 on T-1"."""
    equipment = equipment_of(name)
    return equipment if len(equipment) > 1 and not _PART_OF.search(name.text) else frozenset()


def is_for(paper: PlaceName, permit: PlaceName) -> bool:
    """Whether it is for that place. Beside an equipment number it may leave words out, or add the equipment's name."""
    theirs, ours = equipment_of(paper), equipment_of(permit)
    if not (theirs and ours):
        return are_worded_alike(paper, permit)
    if not theirs <= ours:
        return False
    added = _wording(paper) - _wording(permit)
    return not added or (not are_rivals(paper, permit) and _only_names_it(paper, permit))


def are_worded_alike(one: PlaceName, other: PlaceName) -> bool:
    """With no number to go by, any word sets two apart: "Wet well" is not "East wet well"."""
    if one.numbers and other.numbers:
        return is_within(one, other) and is_within(other, one)
    short, full = sorted((one, other), key=lambda name: len(name.words))
    return is_within(short, full) and (set(full.words) <= set(short.words) or _is_its_whole_name(short, full))


def are_rivals(one: PlaceName, other: PlaceName) -> bool:
    """Each has a word that the other lacks, as the steam drum and the mud drum of one boiler do."""
    ours, theirs = _wording(one) - _KINDS, _wording(other) - _KINDS
    return bool(ours - theirs and theirs - ours)


def all_equipment(names: Iterable[PlaceName]) -> frozenset[str]:
    return frozenset(key for name in names for key in equipment_of(name))


def _is_its_whole_name(short: PlaceName, full: PlaceName) -> bool:
    """All that "T-4 Caustic day tank" is called is "Caustic day tank". One word could be any tank."""
    return len(short.words) > 1 and bool(full.numbers) and _wording(short) == _wording(full)


def _only_names_it(paper: PlaceName, permit: PlaceName) -> bool:
    """As "Slop tank T-1" and "T-1 slop tank" do, and "T-1 feed pump" and "Sump of T-1" do not."""
    if _BEFORE_A_LANDMARK.search(paper.text) or _PART_OF.search(paper.text):
        return False
    last, equipment = place_name(_AREA.sub(",", paper.text)).words or paper.words, equipment_of(paper)
    is_its_kind = last[-1] in _KINDS and (last[-1] in permit.words or any(it[0] == last[-1][0] for it in equipment))
    return is_its_kind or any(key_of(" ".join(last)).endswith(key) for key in equipment)


@lru_cache(maxsize=8192)
def _wording(name: PlaceName) -> frozenset[str]:
    """Its words, singular, without its equipment numbers. Other numbers stay with the word before them."""
    words = f" {key_of(name.text)} "
    for key in sorted(equipment_of(name), key=len, reverse=True):
        words = words.replace(f" {key} ", " ")
    joined = re.findall(r"[^\W\d]+(?: \d+)*|\d+", words)
    return frozenset(it.removesuffix("s") or it for it in joined if place_name(it).words)
