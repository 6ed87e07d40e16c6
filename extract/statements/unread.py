"""A sentence that was not understood: whether it could bear on a row, on which, and how far."""

import re
from itertools import pairwise

from prestart.extract.statements.sentence import Lead, Passage, Unread
from prestart.extract.statements.syntax.phrasebook import Phrasebook
from prestart.extract.statements.syntax.subjects import EXCEPTED, SUBJECTS, label_of
from prestart.extract.statements.syntax.tags import LABEL, OWN, THING, UNKNOWN, Tag, kinds
from prestart.facts.statement_words import ADDS, ANYTHING, NOBODY, PARTY

_IDLE = ("filler", "every", "qualifies", "same")
_MOST_WORDS_SHOWN = 4


class Cues:
    """What the known words of a sentence show, with no grammar."""

    def __init__(self, tags: list[Tag], source: str | None) -> None:
        self.kinds = kinds(tags)
        told = [tag for tag in tags if tag.kind not in _IDLE]
        pairs = list(pairwise(told))
        self.carried, self.served = _things(told)
        self.parties = {
            *(after.value for tag, after in pairs if after.kind == PARTY and tag.kind == "by"),
            *(after.value for tag, after in pairs if after.kind == PARTY and tag.text.casefold() == "in"),
            *(tag.value for tag, after in pairs if tag.kind == PARTY and after.kind in ("shall", "do", "done")),
            *(tag.value for tag in told if tag.kind == PARTY and tag.value == NOBODY),
        }
        self.others = self.parties - {OWN, source}
        # "Locks shall be provided with covers" describes the locks.
        describes = any(tag.kind == "done" and after.kind == "with" for tag, after in pairs) and told[0].kind == THING
        self.has_verb = bool(self.kinds & {"do", "done"}) and not describes
        denied = (THING, "qualifies", "do", "done", "by", "at", "lists", "whole", SUBJECTS)
        self.denies = (
            "omits" in self.kinds
            or any(tag.kind in ("not", "without") and after.kind in denied for tag, after in pairwise(tags))
            or ("not" in self.kinds and (self.has_verb or bool(self.parties)) and "ordinary" not in self.kinds)
        )
        self.takes_back = bool(self.kinds & {"retraction", "except", EXCEPTED})
        self.is_ordinary = bool(self.kinds & {"ordinary", "per"})
        # "Provide closers and widgets": the second could be anything.
        self.has_stranger = any(
            tag.kind in ("and", "with", "do") and after.kind == UNKNOWN and not _ends_in_a_thing(told[at + 1 : at + 8])
            for at, (tag, after) in enumerate(pairs)
        )


def doubt(passage: Passage, book: Phrasebook) -> None:
    """Fills in the passage with what it could bear on, if anything."""
    cues = Cues(passage.tags, passage.source)
    lead = _nearest(passage)
    labels, is_general = _labels(passage, lead)
    is_placed = bool(labels) or is_general
    is_about_else = not cues.carried and bool(cues.kinds & {THING, "marks", "ordinary"}) and not cues.has_stranger
    # A system that is taken on whole is the usual opening of a section, and settles no part of it.
    is_a_summary = "qualifies" in cues.kinds and passage.tags[0].kind == "do" and not (cues.others or cues.denies)
    is_about_else |= is_a_summary and not cues.carried and not cues.takes_back
    is_about_else &= "sweeping" not in cues.kinds or cues.is_ordinary
    aspects = cues.carried
    if not aspects and not is_about_else:
        aspects = [thing.aspect for thing in lead.frame.things if thing.aspect] or list(passage.lead.hints)
        if not aspects and lead.frame.things and not passage.named:
            return
    reach = _reach(passage, cues, has_aspect=bool(aspects), has_labels=bool(labels), is_general=is_general)
    is_ours = (
        passage.is_home
        or is_placed
        or bool({*cues.served} - {*cues.carried})
        or bool(cues.kinds & {"qualifies", "marks"})
    )
    if reach is None or is_about_else or not is_ours:
        passage.is_remark = is_ours and bool(cues.carried) and PARTY in cues.kinds and not cues.is_ordinary
        return
    may_be_own = not cues.others or bool(cues.parties - cues.others) or passage.tags[0].kind == "do"
    is_denial = cues.denies or "retraction" in cues.kinds
    if not is_denial and any(tag.kind == THING and tag.value for tag in passage.tags):
        passage.subjects += tuple(label for each in passage.named if not each.is_bare for label in each.labels)
    aspects = list(dict.fromkeys(aspects)) or list(book.aspects)
    subjects = () if is_general else tuple(labels)
    passage.unread = [Unread(_reason(passage), tuple(aspects), subjects, reach == ADDS, may_be_own)]


def _reach(passage: Passage, cues: Cues, *, has_aspect: bool, has_labels: bool, is_general: bool) -> str | None:
    """The most that it could do: add a statement, change anything, or nothing at all."""
    is_qualified = "qualifies" in cues.kinds or any(each.is_qualified for each in passage.named)
    if has_labels or (is_general and (has_aspect or is_qualified)):
        return _reach_where_placed(passage, cues, has_aspect=has_aspect)
    if not has_aspect:
        is_own = any(tag.kind == PARTY and tag.value in (OWN, passage.source) for tag in passage.tags)
        is_disowned = is_own and NOBODY in cues.others and UNKNOWN not in cues.kinds
        if "retraction" in cues.kinds and ("above" in cues.kinds or is_own or is_qualified) and not cues.is_ordinary:
            return ANYTHING
        if is_disowned or (cues.others and "above" in cues.kinds):
            return ANYTHING
        return ADDS if cues.others and (is_qualified or "sweeping" in cues.kinds) else None
    is_led = bool(_led_by(passage))
    if not (cues.carried or cues.others or is_led):
        return None
    is_ordinary = cues.is_ordinary or "ordinary" in passage.lead.kinds
    if ("retraction" in cues.kinds or cues.denies) and not is_ordinary:
        return ANYTHING
    return ADDS if cues.others or ((cues.has_verb or is_led) and not is_ordinary) else None


def _reach_where_placed(passage: Passage, cues: Cues, *, has_aspect: bool) -> str | None:
    """Unless it is plainly about something else, only an order can be trusted to take nothing back."""
    led_by = _led_by(passage)
    is_ordinary = cues.is_ordinary or "ordinary" in passage.lead.kinds
    if cues.others or cues.takes_back or led_by - {OWN, passage.source} or (cues.denies and not cues.is_ordinary):
        return ANYTHING
    is_an_order = passage.tags[0].kind in ("do", LABEL) or bool(led_by)
    if is_ordinary and not (passage.named and (is_an_order or (cues.has_verb and passage.tags[0].kind != "ordinary"))):
        return None
    if not (cues.carried or passage.named or led_by or (is_an_order and not has_aspect)):
        return None
    if passage.source is None or passage.lead.clouded_by or "hedge" in cues.kinds or cues.denies:
        return ANYTHING
    if is_an_order:
        return ADDS
    if cues.kinds & {UNKNOWN, PARTY, "not", "by", "hint"}:
        return ANYTHING
    # "Room 12: carpet" is an entry, and "The carpet in room 12 shall be new" is a description.
    return ADDS if cues.has_verb or (has_aspect and not cues.kinds & {"is", "shall"}) else None


def _led_by(passage: Passage) -> set[str]:
    """The parties of a lead-in that this sentence completes."""
    frame = passage.lead.frame
    return {act.party for act in frame.acts} if passage.lead.is_open and not frame.is_pointer else set()


def _nearest(passage: Passage) -> Lead:
    return passage.earlier if passage.earlier and passage.earlier.frame.things else passage.lead


def _labels(passage: Passage, lead: Lead) -> tuple[list[str], bool]:
    """The labels that it could be about, and whether it could be about all."""
    named = [each for each in passage.named if each.value not in ("some", "same") or each.labels]
    # A noun with no label may be a kind of subject, as in "public rooms".
    is_vague = any(each.value == "some" and (each.labels or lead.frame.where is None) for each in passage.named)
    where = next(filter(None, (each.frame.where for each in (passage.earlier, passage.lead) if each)), None)
    if not any(each.kind == SUBJECTS for each in named) and where and not any(each.labels for each in named):
        named.append(where)
    labels = [label for each in named for label in each.labels]
    is_general = any(each.value in ("every", "rest", "following") or (each.value == "some") for each in named)
    stray = [label_of(tag.text) for tag in passage.tags if tag.kind == LABEL and re.search(r"\d{3}", tag.text)]
    return [*labels, *(stray if labels else ())], is_general or (is_vague and bool(labels))


def _things(told: list[Tag]) -> tuple[list[str], list[str]]:
    """The aspects that it speaks of, and those that it names only as what something else is for."""
    carried: list[str] = []
    served: list[str] = []
    is_serving = False
    for at, tag in enumerate(told):
        if tag.kind in ("for", "of", "at") and at and told[at - 1].kind in (THING, "marks", "ordinary"):
            is_serving = told[at - 1].text.casefold() not in ("prior", "before")
        elif tag.kind in (THING, "hint") and tag.value:
            is_a_modifier = told[at + 1 : at + 2] and told[at + 1].kind in (THING, "marks") and tag.kind == THING
            is_other_aspect = is_serving and carried and served and tag.value not in served
            (served if (is_serving and not is_other_aspect) or is_a_modifier else carried).append(tag.value)
        elif tag.kind not in (THING, "marks", "and", UNKNOWN) and tag.text != ",":
            is_serving = False
    return carried, served


def _ends_in_a_thing(tags: list[Tag]) -> bool:
    after = next((tag for tag in tags if tag.kind not in (UNKNOWN, LABEL)), None)
    return after is not None and after.kind in (THING, "marks", "ordinary")


def _reason(passage: Passage) -> str:
    if passage.source is None:
        return "This passage stands in no numbered section, so there is no telling whose it is."
    if passage.is_optional:
        return "This passage has an option of a master specification, which has not been kept or deleted."
    if passage.lead.clouded_by:
        return f"This passage stands under “{passage.lead.clouded_by}”, which was not understood."
    words = [tag.text for tag in passage.tags if tag.kind in ("hedge", "retraction")]
    words = words or [tag.text for tag in passage.tags if tag.kind in (UNKNOWN, "hint")]
    shown = ", ".join(f"“{word}”" for word in list(dict.fromkeys(words))[:_MOST_WORDS_SHOWN])
    return (
        f"This passage was not understood ({shown})." if shown else "This passage does not say plainly who does what."
    )
