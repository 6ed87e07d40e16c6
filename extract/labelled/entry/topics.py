"""Fills the fields that say what kind of item an entry is, or what it covers."""

from bisect import bisect_left

from prestart.extract.labelled.entry.cells import KEY, LOOSE, UNKNOWN, EntryType
from prestart.extract.labelled.entry.people import take_person
from prestart.extract.labelled.entry.scraps import Scrap, has_strange_word
from prestart.extract.labelled.entry.sheet import Sheet
from prestart.extract.labelled.findings import Unknown
from prestart.extract.labelled.lists.values import values_listed
from prestart.extract.phrases import Match, blanked, meanings_of
from prestart.facts.words import UNCLEAR

# Stands for every declared value, until those are known.
EVERYTHING = "*"


def fill_value(sheet: Sheet, name: str) -> str | None:
    tiers = [sheet.tier(name), sheet.tier(KEY), sheet.tier(LOOSE), sheet.tier(UNKNOWN, "detail", "index")]
    tiers += [sheet.tier(name, shared=True), *([scrap] for scrap in sheet.tier(KEY, LOOSE, shared=True))]
    if sheet.kind.measure:
        tiers.append(sheet.tier(sheet.kind.measure))
    for tier in tiers:
        found = [(scrap, _topics(scrap, sheet.kind)) for scrap in tier]
        values = meanings_of(match for _, matches in found for match in matches)
        if len(values) > 1:
            sheet.is_two_things = True
            raise ValueError(f"its {name} could be more than one thing")
        if values and values != [UNCLEAR]:
            _fill_within(sheet, name, tier)
            sheet.topic_texts = [(scrap.cell.text, matches) for scrap, matches in found]
            for scrap, matches in found:
                scrap.take(matches)
            _take_name_as_reference(sheet, values[0])
            return values[0]
    for scrap in sheet.own(name) or sheet.tier(KEY):
        sheet.unknowns.append(Unknown(scrap.cell.text, ("values", sheet.kind.fields[name].type)))
        if scrap.field == name:
            raise ValueError(f"“{scrap.cell.text}” is not a {name} that the scheme knows")
    return None


def _topics(scrap: Scrap, kind: EntryType) -> list[Match]:
    """For an item with a state, a word in its description is too little to go on."""
    found = kind.topics_in(scrap.rest)
    if not kind.state or not found:
        return found
    lexicon = kind.lexicon
    labels = lexicon.headings() if scrap.field == KEY else lexicon.labels(kind.record)
    found.sort(key=lambda match: match.start)
    starts = [match.start for match in found]
    whole = []
    for start, end, text in scrap.segments():
        inside = [match for match in found[bisect_left(starts, start) : bisect_left(starts, end)] if match.end <= end]
        rest = blanked(text, [(match.start - start, match.end - start) for match in inside])
        for find in (kind.values(kind.state).find, labels.find, lexicon.cautions):
            rest = blanked(rest, find(rest))
        if not has_strange_word(rest, lexicon):
            whole += inside
    return whole


def _fill_within(sheet: Sheet, name: str, scraps: list[Scrap]) -> None:
    """The fields that are found in this one's words, as "H2S" is in "Toxic (H2S)"."""
    for inner, field in sheet.kind.fields.items():
        if field.within != name:
            continue
        texts = [scrap.cell.text for scrap in [*scraps, *sheet.tier(UNKNOWN, "detail")]]
        values = meanings_of(match for text in texts for match in sheet.kind.values(inner).find(text))
        if len(values) > 1:
            raise ValueError(f"it names more than one {inner}")
        if values:
            sheet.fields[inner] = values[0]


def _take_name_as_reference(sheet: Sheet, topic: str) -> None:
    identity = sheet.kind.identity
    if not identity or identity in sheet.fields or topic not in sheet.lexicon.known_by_name:
        return
    if name := take_person(sheet.tier(LOOSE, UNKNOWN, "detail", sheet.kind.topic), sheet.kind):
        sheet.fields[identity] = name


def fill_values(sheet: Sheet, name: str) -> tuple[str, ...]:
    if any(cell.field == name for cell in sheet.cells):
        return tuple(dict.fromkeys(value for scrap in sheet.own(name) for value in _listed(sheet, name, scrap)))
    texts = [scrap for scrap in sheet.tier(LOOSE, UNKNOWN, "detail", "index") if not _is_context(scrap, sheet.kind)]
    for tier in (texts, sheet.tier(KEY), sheet.tier(KEY, shared=True)[:1]):
        if values := [value for scrap in tier for value in _values_in_text(scrap, name, sheet.kind)]:
            return tuple(dict.fromkeys(values))
    return ()


def _is_context(scrap: Scrap, kind: EntryType) -> bool:
    """A department called Electrical is not a scope."""
    return scrap.field == "detail" and kind.labels.exact_heading(scrap.cell.label) == "context"


def _listed(sheet: Sheet, name: str, scrap: Scrap) -> list[str]:
    vocabulary = sheet.kind.fields[name].type
    values = [EVERYTHING]
    if not sheet.lexicon.is_only(scrap.rest, "everything"):
        values, unknown = values_listed(scrap.rest, vocabulary, sheet.lexicon)
        sheet.unknowns += [Unknown(part, ("values", vocabulary)) for part in unknown]
        if unknown and (not values or sheet.lexicon.cautions(" ".join(unknown))):
            raise ValueError(f"“{unknown[0]}” is not understood as its {name.replace('_', ' ')}")
        sheet.may_cover += unknown
    scrap.take_all()
    return values


def _values_in_text(scrap: Scrap, name: str, kind: EntryType) -> list[str]:
    """An Electrical Supervisor has not thereby signed for electrical work."""
    values = []
    taken: list[tuple[int, int]] = []
    for start, _, text in scrap.segments():
        everything = [
            match for match in kind.lexicon.roles("everything").find(text) if match.end - match.start > len("all")
        ]
        titles = {title.start for title in kind.titles_in(text) if scrap.field != KEY}
        found = [match for match in kind.values(name).find(text) if not titles & {match.end, match.end + 1}]
        if UNCLEAR in meanings_of(found):
            scrap.take(taken)
            raise ValueError(f"“{text.strip()}” is not understood")
        values += [EVERYTHING] * bool(everything) + meanings_of(found)
        taken += [(start + match.start, start + match.end) for match in [*found, *everything]]
    scrap.take(taken)
    return values
