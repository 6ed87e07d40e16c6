"""From a sentence's frames, and what leads in to it, to what it says."""

from dataclasses import replace

from prestart.extract.statements.sentence import Lead, Passage, Said, Unread
from prestart.extract.statements.syntax.grammar import Act, Frame, NotUnderstood
from prestart.extract.statements.syntax.tags import OWN, VERBS, kinds
from prestart.facts.reading import Span
from prestart.facts.statement_words import NOBODY

_NO_SUBJECT = "This passage gives work to somebody, but does not say where."
_MAY_BE_WIDER = "This passage may be about more than the sentence before it names."


def settle(passage: Passage, frames: list[Frame], *, is_counted: bool, whole: frozenset[str]) -> list[Frame]:
    """Fills in the passage, and returns its frames with what they borrowed. Raises NotUnderstood."""
    borrowed: list[Span] = []
    frames = [_with_lead(frame, passage, borrowed) for frame in frames]
    if is_counted:
        # An entry of a schedule is the section's own, unless it says otherwise.
        frames = [each if each.acts or not each.where else replace(each, acts=(Act(whole, OWN),)) for each in frames]
    said: list[Said] = []
    unread: list[Unread] = []
    for frame in frames:
        if not frame.things or not frame.acts:
            raise NotUnderstood
        _say(frame, passage, said, unread)
    if said and (passage.lead.clouded_by or passage.is_optional or passage.source is None):
        raise NotUnderstood
    passage.said, passage.unread = _shared_out(said, passage.source), unread
    passage.rests_on = tuple(borrowed)
    return frames


def _with_lead(frame: Frame, passage: Passage, borrowed: list[Span]) -> Frame:
    lead, earlier = passage.lead, passage.earlier
    if not frame.things and "whole" not in frame.marks:
        donor = earlier if earlier and earlier.frame.things else lead
        frame = replace(frame, things=donor.frame.things, served=donor.frame.served)
        borrowed += _lent(donor, donor.things_from)
    if not frame.where or frame.where.value == "same":
        donor = earlier if earlier and earlier.frame.where else lead
        if donor.frame.where:
            excepted = (*frame.excepted, *donor.frame.excepted)
            frame = replace(frame, where=donor.frame.where, excepted=excepted)
            borrowed += _lent(donor, donor.where_from)
    if lead.frame.acts and not any(act.is_named for act in frame.acts):
        frame = _with_acts_of(lead, frame)
        borrowed += lead.acts_from
    return frame


def _lent(donor: Lead, spans: tuple[Span, ...]) -> tuple[Span, ...]:
    if donor.is_unsure:
        raise NotUnderstood
    return spans


def _with_acts_of(lead: Lead, frame: Frame) -> Frame:
    acts = lead.frame.acts
    if not frame.acts:
        return replace(frame, acts=acts, is_pointer=lead.frame.is_pointer, is_party_first=lead.frame.is_pointer)
    if all(act.party == OWN for act in acts):
        return frame
    # "The owner will:" gives its party to "Provide locks". "Not included:" leaves that unclear.
    if len(acts) > 1 or acts[0].party == NOBODY or lead.frame.is_pointer or not lead.frame.marks.isdisjoint(VERBS):
        raise NotUnderstood
    return replace(frame, acts=tuple(Act(act.shares, acts[0].party) for act in frame.acts))


def _say(frame: Frame, passage: Passage, said: list[Said], unread: list[Unread]) -> None:
    things = [thing for thing in frame.things if thing.aspect]
    where, served = frame.where, frame.served
    if not things:
        return
    if where and where.value in ("same", "following"):
        raise NotUnderstood
    serves_others = served is not None and bool(served.things) and not any(thing.aspect for thing in served.things)
    has = kinds(passage.tags)
    if where and (serves_others or ("loose" in has and not where.labels and not where.is_qualified)):
        raise NotUnderstood
    aspects = tuple(dict.fromkeys(thing.aspect for thing in things))
    if not where:
        is_own = all(act.party in (OWN, passage.source) for act in frame.acts)
        is_ours = passage.is_home or served is not None or "qualifies" in has
        if serves_others or not is_ours or (is_own and {"ordinary", "per"} & (has | passage.lead.kinds)):
            return
        if frame.is_pointer and (
            "related" in passage.lead.kinds or is_own or frame.marks & {"see", "lists"} or frame.is_party_first
        ):
            passage.is_remark = True
            return
        if "loose" in has or "some" in passage.lead.kinds or (is_own and not served and "every" not in has):
            unread.append(Unread(_NO_SUBJECT, aspects, only_adds=True, may_be_own=is_own))
            return
    elif "every" in has and not passage.named and passage.earlier and where.labels:
        unread.append(Unread(_MAY_BE_WIDER, aspects, only_adds=True, may_be_own=False))
    for thing in things:
        for act in frame.acts:
            party = passage.source or "" if act.party == OWN else act.party
            labels, is_of_the_rest = (where.labels, where.value == "rest") if where else ((), False)
            said.append(Said(thing, act.shares, party, labels, frame.excepted, is_of_the_rest))


def _shared_out(said: list[Said], source: str | None) -> list[Said]:
    """In "Provide locks, installed by the owner" the first verb keeps only what the second leaves."""
    settled = []
    for one in said:
        rivals = [
            other
            for other in said
            if (other.thing, other.subjects, other.excepted) == (one.thing, one.subjects, one.excepted)
            and other.party != one.party
        ]
        shares = one.shares.difference(*(other.shares for other in rivals if other.shares < one.shares))
        if one.party == source and any(other.shares == one.shares for other in rivals):
            raise NotUnderstood
        if shares:
            settled.append(replace(one, shares=shares))
    return list(dict.fromkeys(settled))
