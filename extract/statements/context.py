"""The context that a title, a lead-in or a sentence gives to the sentences that follow it."""

from dataclasses import replace

from prestart.extract.statements.sentence import Context, Sentence
from prestart.extract.statements.syntax.chunks import Thing
from prestart.extract.statements.syntax.grammar import Frame
from prestart.extract.statements.syntax.subjects import SUBJECTS, SubjectList
from prestart.extract.statements.syntax.tags import THING, UNKNOWN, kinds
from prestart.extract.statements.unread import Keywords
from prestart.facts.reading import Span


def below_lead_in(context: Context, frame: Frame, spans: tuple[Span, ...]) -> Context:
    """`context` is the lead-in's own context, and `frame` is what it says."""
    merged = overlaid(context, Context(frame, spans, spans, spans))
    if not frame.acts:
        return merged
    is_pointer = frame.is_pointer and "shall" not in frame.marks
    acts = replace(merged.frame, acts=frame.acts, marks=frame.marks)
    acts = replace(acts, is_pointer=is_pointer, is_party_first=frame.is_party_first)
    return replace(merged, frame=acts, acts_from=spans, is_open=True)


def guess_title(sentence: Sentence, context: Context) -> tuple[Frame, Context]:
    """A title that was not understood still says where. One that could say more puts what follows in doubt."""
    keywords = Keywords(sentence)
    named = [each for each in sentence.named if each.labels and not each.is_bare]
    is_vague = "some" in sentence.scopes and keywords.has_verb
    could_negate = (
        keywords.others or keywords.denies or keywords.takes_back or keywords.kinds & {"hedge", "not", "without"}
    )
    leads_in = sentence.tags[-1].text == ":" and kinds(sentence.tags[-2:]) & {"shall", "by"}
    if not named and UNKNOWN in keywords.kinds and "some" in sentence.scopes:
        context = replace(context, kinds=context.kinds | {"some"})
    if could_negate or leads_in or len(named) > 1 or is_vague:
        context = replace(context, unparsed_title=" ".join(sentence.spans[0].quote.split())[:80])
    labels = tuple(label for each in named for label in each.labels)
    where = replace(named[0], kind=SUBJECTS, labels=labels) if named else None
    things = [Thing(tag.value, tag.product) for tag in sentence.tags if tag.kind in (THING, "marks")]
    if things and keywords.kinds & {UNKNOWN, "ordinary"}:
        # It may be about something else, so it only shows which rows to doubt.
        return Frame(where=where), replace(context, hints=tuple(keywords.carried))
    return Frame(things=tuple(things[-1:]), where=where), context


def after_sentence(sentence: Sentence, frames: list[Frame] | None) -> Context | None:
    """What a sentence supplies to the next of its paragraph."""
    spans = sentence.evidence
    if frames:
        things = tuple(thing for frame in frames for thing in frame.things)
        places = {(frame.where, frame.excepted) for frame in frames}
        if len(places) == 1:
            return Context(replace(frames[-1], things=tuple(dict.fromkeys(things)), acts=()), spans, spans)
    else:
        things = tuple(Thing(aspect) for aspect in Keywords(sentence).carried)
    labels = tuple(label for each in sentence.named if not each.is_bare for label in each.labels)
    if not things and not labels:
        return None
    where = SubjectList(SUBJECTS, 0, 0, "", labels=labels) if labels else None
    # With more than one thing that it could mean, a sentence that borrows from it is not understood.
    is_plain = not frames and not sentence.unread and len(sentence.named) == 1
    is_unsure = not is_plain and bool(where or sentence.unread)
    return Context(Frame(things=things, where=where), spans, spans, is_unsure=is_unsure)


def overlaid(context: Context, nearer: Context | None) -> Context:
    """The nearer one's things and subjects replace the other's."""
    if nearer is None:
        return context
    frame = nearer.frame
    if frame.things:
        things = replace(context.frame, things=frame.things, served=frame.served)
        context = replace(
            context, frame=things, things_from=nearer.things_from, is_unsure=context.is_unsure or nearer.is_unsure
        )
    if frame.where:
        where = replace(context.frame, where=frame.where, excepted=frame.excepted)
        context = replace(
            context, frame=where, where_from=nearer.where_from, is_unsure=context.is_unsure or nearer.is_unsure
        )
    return context
