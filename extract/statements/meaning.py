"""Turns a sentence's frames, completed from its context, into statements."""

from dataclasses import replace

from prestart.extract.statements.sentence import Context, Sentence, Statement, Unread
from prestart.extract.statements.syntax.grammar import Act, Frame, NotUnderstood
from prestart.extract.statements.syntax.tags import OWN, VERBS
from prestart.facts.reading import Span
from prestart.facts.statement_words import NOBODY

_NO_SUBJECT = "This passage gives work to somebody, but does not say where."
_MAY_BE_WIDER = "This passage may be about more than the sentence before it names."


def interpret(sentence: Sentence, frames: list[Frame], *, is_counted: bool, whole: frozenset[str]) -> list[Frame]:
    """Sets its statements, and returns its frames as its context completes them. Raises NotUnderstood."""
    borrowed: list[Span] = []
    frames = [_with_context(frame, sentence, borrowed) for frame in frames]
    if is_counted:
        # An entry of a schedule is the section's own, unless it says otherwise.
        frames = [each if each.acts or not each.where else replace(each, acts=(Act(whole, OWN),)) for each in frames]
    statements: list[Statement] = []
    unread: list[Unread] = []
    for frame in frames:
        if not frame.things or not frame.acts:
            raise NotUnderstood
        _add_statements(frame, sentence, statements, unread)
    if statements and (sentence.context.unparsed_title or sentence.is_optional or sentence.source is None):
        raise NotUnderstood
    sentence.statements, sentence.unread = _with_shares_divided(statements, sentence.source), unread
    sentence.rests_on = tuple(borrowed)
    return frames


def _with_context(frame: Frame, sentence: Sentence, borrowed: list[Span]) -> Frame:
    context, earlier = sentence.context, sentence.earlier
    if not frame.things and "whole" not in frame.marks:
        origin = earlier if earlier and earlier.frame.things else context
        frame = replace(frame, things=origin.frame.things, served=origin.frame.served)
        borrowed += _checked(origin, origin.things_from)
    if not frame.where or frame.where.value == "same":
        origin = earlier if earlier and earlier.frame.where else context
        if origin.frame.where:
            excepted = (*frame.excepted, *origin.frame.excepted)
            frame = replace(frame, where=origin.frame.where, excepted=excepted)
            borrowed += _checked(origin, origin.where_from)
    if context.frame.acts and not any(act.is_named for act in frame.acts):
        frame = _with_acts_of(context, frame)
        borrowed += context.acts_from
    return frame


def _checked(origin: Context, spans: tuple[Span, ...]) -> tuple[Span, ...]:
    if origin.is_unsure:
        raise NotUnderstood
    return spans


def _with_acts_of(context: Context, frame: Frame) -> Frame:
    acts = context.frame.acts
    if not frame.acts:
        return replace(frame, acts=acts, is_pointer=context.frame.is_pointer, is_party_first=context.frame.is_pointer)
    if all(act.party == OWN for act in acts):
        return frame
    # "The owner will:" gives its party to "Provide locks". "Not included:" leaves that unclear.
    if (
        len(acts) > 1
        or acts[0].party == NOBODY
        or context.frame.is_pointer
        or not context.frame.marks.isdisjoint(VERBS)
    ):
        raise NotUnderstood
    return replace(frame, acts=tuple(Act(act.shares, acts[0].party) for act in frame.acts))


def _add_statements(frame: Frame, sentence: Sentence, statements: list[Statement], unread: list[Unread]) -> None:
    things = [thing for thing in frame.things if thing.aspect]
    where, served = frame.where, frame.served
    if not things:
        return
    if where and where.value in ("same", "following"):
        raise NotUnderstood
    serves_others = served is not None and bool(served.things) and not any(thing.aspect for thing in served.things)
    has = sentence.kinds
    if where and (serves_others or ("loose" in has and not where.labels and not where.is_qualified)):
        raise NotUnderstood
    aspects = tuple(dict.fromkeys(thing.aspect for thing in things))
    if not where:
        is_own = all(act.party in (OWN, sentence.source) for act in frame.acts)
        is_relevant = sentence.is_home or served is not None or "qualifies" in has
        if serves_others or not is_relevant or (is_own and {"ordinary", "per"} & (has | sentence.context.kinds)):
            return
        is_listed = "related" in sentence.context.kinds or frame.marks & {"see", "lists"} or frame.is_party_first
        if frame.is_pointer and (is_own or is_listed):
            sentence.is_remark = True
            return
        if "loose" in has or "some" in sentence.context.kinds or (is_own and not served and "every" not in has):
            unread.append(Unread(_NO_SUBJECT, aspects, only_adds=True, may_be_own=is_own))
            return
    elif "every" in has and not sentence.named and sentence.earlier and where.labels:
        unread.append(Unread(_MAY_BE_WIDER, aspects, only_adds=True, may_be_own=False))
    for thing in things:
        for act in frame.acts:
            party = sentence.source or "" if act.party == OWN else act.party
            labels, is_of_the_rest = (where.labels, where.value == "rest") if where else ((), False)
            statements.append(Statement(thing, act.shares, party, labels, frame.excepted, is_of_the_rest))


def _with_shares_divided(statements: list[Statement], source: str | None) -> list[Statement]:
    """In "Provide locks, installed by the owner" the first verb keeps only what the second leaves."""
    settled = []
    for one in statements:
        rivals = [
            other
            for other in statements
            if (other.thing, other.subjects, other.excepted) == (one.thing, one.subjects, one.excepted)
            and other.party != one.party
        ]
        shares = one.shares.difference(*(other.shares for other in rivals if other.shares < one.shares))
        if one.party == source and any(other.shares == one.shares for other in rivals):
            raise NotUnderstood
        if shares:
            settled.append(replace(one, shares=shares))
    return list(dict.fromkeys(settled))
