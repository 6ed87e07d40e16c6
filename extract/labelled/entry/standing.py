"""Fills an item's state, and finds whether the entry stands: in place, absent or lapsed."""

import re

from prestart.extract.labelled.entry.cells import LOOSE, UNKNOWN, EntryType
from prestart.extract.labelled.entry.scraps import Scrap, follows, names_in
from prestart.extract.labelled.entry.sheet import Sheet
from prestart.extract.labelled.findings import Unknown
from prestart.extract.labelled.lists.values import answer_in
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import Match, blanked, meanings_of, words_of
from prestart.extract.quantities import find_references
from prestart.extract.times import find_times

_BY = re.compile(r"\bby $")
_CODE = re.compile(r"\s*([A-Z]{2,4})\b")
_LOCK_NUMBER = re.compile(r"(?i)\b(?:lock|padlock|tag|key) ?(?:no\.? ?|#)?[A-Z]{0,3}-?\d+\b")
# Where an entry says more than one, the earlier of these holds.
_STANDINGS = ("absent", "lapsed", "in_place")


def fill_state(sheet: Sheet, name: str) -> str | None:
    lexicon, vocabulary = sheet.lexicon, sheet.kind.fields[name].type
    topic = str(sheet.fields.get(sheet.kind.topic or "", "")) or None
    if own := sheet.own(name):
        text = ", ".join(_bare(scrap.take_all()) for scrap in own)
        if state := lexicon.state(vocabulary, text, topic):
            return state
        if answer_in(text, lexicon) is None:
            sheet.unknowns.append(Unknown(own[0].cell.text, ("values", vocabulary)))
        raise ValueError(f"“{', '.join(scrap.cell.text for scrap in own)}” does not settle its {name}")
    for scrap in [*reversed(sheet.tier(LOOSE, UNKNOWN, sheet.kind.topic)), *sheet.tier("detail")]:
        parts = {(start, end): _bare(text) for start, end, text in scrap.segments()}
        parts = {place: text for place, text in parts.items() if lexicon.state(vocabulary, text, topic)}
        if parts:
            if not (state := lexicon.state(vocabulary, ", ".join(parts.values()), topic)):
                raise ValueError(f"it gives more than one {name}")
            scrap.take(parts)
            sheet.state_at = scrap, min(parts)[0]
            return state
    return None


def _bare(text: str) -> str:
    """`Locked 07:10 by A. Fitter, lock 41` is `Locked`, and `LC locked closed` is `locked closed`."""
    text = blanked(text, find_times(text).places)
    text = blanked(text, [name.span() for name in names_in(text) if follows(_BY, text, name.start())])
    if (code := _CODE.match(text)) and code[1].lower() == "".join(word[0] for word in words_of(text)[1:]):
        text = text[code.end() :]
    text = _LOCK_NUMBER.sub(" ", text)
    return blanked(text, [match.span() for match in find_references(text)])


def fill_standing(sheet: Sheet, name: str) -> None:
    """It is no field of the record, so it goes on the sheet."""
    kind = sheet.kind
    said = [_take_labelled(sheet, scrap) for scrap in sheet.own(name)]
    if kind.has_standing:
        said += [each for scrap in sheet.tier(LOOSE, UNKNOWN, "detail") for each in _take_unlabelled(scrap, kind)]
    sheet.standing = next((each for each in _STANDINGS if each in said), None)
    blank = [
        cell for cell in sheet.cells if cell.field == name and not cell.shared and kind.lexicon.is_blank(cell.text)
    ]
    if blank and not said:
        if not sheet.lacks and not kind.is_signed:
            raise ValueError(f"“{blank[0].label}” is left blank")
        sheet.standing = "absent"
    elif blank and kind.is_signed and sheet.lacks and sheet.standing == "in_place":
        sheet.standing = "absent"
    if sheet.standing == "absent" and not kind.has_standing:
        sheet.standing = None
        raise ValueError("it is not ticked")


def _take_labelled(sheet: Sheet, scrap: Scrap) -> str:
    text = scrap.rest
    if sheet.kind.is_signed and (signer := sheet.fields.get(sheet.kind.identity or "")) is not None:
        signatures = _signatures_of(words_of(str(signer)))
        text = " ".join(word for word in words_of(text) if word not in signatures)
    if not (standing := _standing_in(text, sheet.kind, is_labelled=True)):
        sheet.unknowns.append(Unknown(scrap.cell.text, ("roles", "in_place", "absent")))
        raise ValueError(f"“{scrap.cell.text}” does not say whether it is in place")
    scrap.take_all()
    return standing


def _signatures_of(name: tuple[str, ...]) -> set[str]:
    """A signature is often the name again, or its initials."""
    initials = [word[0] for word in name]
    return {*name, *initials, "".join(initials), initials[0] + initials[-1], initials[0] + name[-1]}


def _take_unlabelled(scrap: Scrap, kind: EntryType) -> list[str]:
    said = {
        (start, end): standing
        for start, end, text in scrap.segments()
        if _could_be_standing(text, scrap, kind.lexicon) and (standing := _standing_in(text, kind, is_labelled=False))
    }
    scrap.take(said)
    return list(said.values())


def _could_be_standing(part: str, scrap: Scrap, lexicon: Lexicon) -> bool:
    """Not the answer to some other question, nor a "no" among other words, which may be short for number."""
    if not words_of(part) or lexicon.is_only(part, "filler"):
        return False
    if scrap.field != LOOSE and answer_in(part, lexicon) is not None:
        return False
    return len(part.strip(" .")) > len("no") or len(part) >= len(scrap.cell.text.strip())


def _is_too_little(text: str, found: list[Match], kind: EntryType) -> bool:
    """`Copy required`, a bare `Status`, or a signature that is only `Sent`."""
    meanings = meanings_of(found)
    if {"absent", "lapsed"} & set(meanings):
        return False
    lexicon = kind.lexicon
    says_nothing = not found and words_of(blanked(text, lexicon.roles("filler", "qualifier").find(text)))
    is_unsigned = kind.is_signed and found and "signed" not in meanings
    return bool(lexicon.roles("wanted").find(text) or says_nothing or is_unsigned)


def _standing_in(text: str, kind: EntryType, *, is_labelled: bool) -> str | None:
    lexicon = kind.lexicon
    text = _bare(text)
    found = lexicon.roles("in_place", "signed", "absent", "lapsed").find(text)
    if (not found and not is_labelled) or _is_too_little(text, found, kind):
        return None
    found = [match._replace(meanings=("in_place",)) if "signed" in match.meanings else match for match in found]
    rest = blanked(text, found)
    cautions = lexicon.cautions(rest)
    rest = blanked(rest, cautions)
    unknown = lexicon.unknown_words(rest, kind.labels_in(rest))
    meanings = set(meanings_of(found))
    if meanings - {"in_place"}:
        is_denied = "negation" in meanings_of(cautions) and cautions[0].start < found[0].start
        is_mixed = "in_place" in meanings and (unknown or "in_place" in (*found[0].meanings, *found[-1].meanings))
        # `Status: awaited from stores` is plain enough, since the label is followed by the word itself.
        leads = is_labelled and not text[: found[0].start].strip()
        if is_denied or is_mixed or (unknown and not leads):
            return None
        return "absent" if "absent" in meanings else "lapsed"
    if unknown:
        return None
    if cautions:
        is_denied = bool(found) and meanings_of(cautions) == ["negation"] and cautions[0].end <= found[0].start
        return "absent" if is_denied else None
    return "in_place"
