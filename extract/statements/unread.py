"""A sentence that was not understood: whether it could change a row, which rows, and how much."""

import re
from itertools import pairwise

from prestart.extract.statements.sentence import Context, Sentence, Unread
from prestart.extract.statements.syntax.phrasebook import ENGLISH, Phrasebook
from prestart.extract.statements.syntax.subjects import EXCEPTED, SUBJECTS, label_of
from prestart.extract.statements.syntax.tags import LABEL, MARKING, OWN, THING, UNKNOWN, Tag
from prestart.facts.statement_words import ADDS, ANYTHING, NOBODY, PARTY

_IGNORED = ("filler", "every", "qualifies", "same")
_MOST_WORDS_SHOWN = 4


class Keywords:
    """What the known words of a sentence show, with no grammar."""

    def __init__(self, sentence: Sentence) -> None:
        tags, self.kinds = sentence.tags, sentence.kinds
        words = [tag for tag in tags if tag.kind not in _IGNORED]
        pairs = list(pairwise(words))
        # The aspects that it gives to somebody, and those that it names only as what something else is for.
        self.carried, self.served = _things(words)
        self.parties = {
            *(after.value for tag, after in pairs if after.kind == PARTY and tag.kind == "by"),
            *(after.value for tag, after in pairs if after.kind == PARTY and tag.word == "in"),
            *(tag.value for tag, after in pairs if tag.kind == PARTY and after.kind in ("shall", "do", "done")),
            *(tag.value for tag in words if tag.kind == PARTY and tag.value == NOBODY),
        }
        self.others = self.parties - {OWN, sentence.source}
        # "Locks shall be provided with covers" describes the locks.
        describes = any(tag.kind == "done" and after.kind == "with" for tag, after in pairs) and words[0].kind == THING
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
        self.has_unknown_item = any(
            tag.kind in ("and", "with", "do") and after.kind == UNKNOWN and not _ends_in_a_thing(words[at + 1 : at + 8])
            for at, (tag, after) in enumerate(pairs)
        )


def doubt(sentence: Sentence, book: Phrasebook) -> None:
    """Sets the sentence's `unread` to the rows that it could change, if any."""
    keywords = Keywords(sentence)
    context = _nearest(sentence)
    labels, is_general = _labels(sentence, context)
    names_subjects = bool(labels) or is_general
    is_off_topic = (
        not keywords.carried and bool(keywords.kinds & {THING, "marks", "ordinary"}) and not keywords.has_unknown_item
    )
    # A system that is taken on whole is the usual opening of a section, and settles no part of it.
    is_a_summary = (
        "qualifies" in keywords.kinds and sentence.tags[0].kind == "do" and not (keywords.others or keywords.denies)
    )
    is_off_topic |= is_a_summary and not keywords.carried and not keywords.takes_back
    is_off_topic &= "sweeping" not in keywords.kinds or keywords.is_ordinary
    aspects = keywords.carried
    if not aspects and not is_off_topic:
        aspects = [thing.aspect for thing in context.frame.things if thing.aspect] or list(sentence.context.hints)
        if not aspects and context.frame.things and not sentence.named:
            return
    reach = _reach(sentence, keywords, has_aspect=bool(aspects), has_labels=bool(labels), is_general=is_general)
    is_relevant = (
        sentence.is_home or names_subjects or bool({*keywords.served} - {*keywords.carried} or keywords.kinds & MARKING)
    )
    if reach is None or is_off_topic or not is_relevant:
        sentence.is_remark = (
            is_relevant and bool(keywords.carried) and PARTY in keywords.kinds and not keywords.is_ordinary
        )
        return
    may_be_own = not keywords.others or bool(keywords.parties - keywords.others) or sentence.tags[0].kind == "do"
    is_denial = keywords.denies or "retraction" in keywords.kinds
    if not is_denial and any(tag.kind == THING and tag.value for tag in sentence.tags):
        sentence.subjects += tuple(label for each in sentence.named if not each.is_bare for label in each.labels)
    aspects = list(dict.fromkeys(aspects)) or list(book.aspects)
    subjects = () if is_general else tuple(labels)
    sentence.unread = [Unread(_reason(sentence), tuple(aspects), subjects, reach == ADDS, may_be_own)]


def _reach(
    sentence: Sentence, keywords: Keywords, *, has_aspect: bool, has_labels: bool, is_general: bool
) -> str | None:
    """The most that it could do: add a statement, change anything, or nothing at all."""
    is_qualified = "qualifies" in keywords.kinds or sentence.is_qualified
    if has_labels or (is_general and (has_aspect or is_qualified)):
        return _reach_with_subjects(sentence, keywords, has_aspect=has_aspect)
    if not has_aspect:
        is_own = any(tag.kind == PARTY and tag.value in (OWN, sentence.source) for tag in sentence.tags)
        is_disowned = is_own and NOBODY in keywords.others and UNKNOWN not in keywords.kinds
        if (
            "retraction" in keywords.kinds
            and ("above" in keywords.kinds or is_own or is_qualified)
            and not keywords.is_ordinary
        ):
            return ANYTHING
        if is_disowned or (keywords.others and "above" in keywords.kinds):
            return ANYTHING
        return ADDS if keywords.others and (is_qualified or "sweeping" in keywords.kinds) else None
    is_led = bool(_led_by(sentence))
    if not (keywords.carried or keywords.others or is_led):
        return None
    is_ordinary = keywords.is_ordinary or "ordinary" in sentence.context.kinds
    if ("retraction" in keywords.kinds or keywords.denies) and not is_ordinary:
        return ANYTHING
    return ADDS if keywords.others or ((keywords.has_verb or is_led) and not is_ordinary) else None


def _reach_with_subjects(sentence: Sentence, keywords: Keywords, *, has_aspect: bool) -> str | None:
    """Unless it is plainly about something else, only an order can be trusted to take nothing back."""
    led_by = _led_by(sentence)
    is_ordinary = keywords.is_ordinary or "ordinary" in sentence.context.kinds
    if (
        keywords.others
        or keywords.takes_back
        or led_by - {OWN, sentence.source}
        or (keywords.denies and not keywords.is_ordinary)
    ):
        return ANYTHING
    is_an_order = sentence.tags[0].kind in ("do", LABEL) or bool(led_by)
    if is_ordinary and not (
        sentence.named and (is_an_order or (keywords.has_verb and sentence.tags[0].kind != "ordinary"))
    ):
        return None
    if not (keywords.carried or sentence.named or led_by or (is_an_order and not has_aspect)):
        return None
    if sentence.source is None or sentence.context.unparsed_title or "hedge" in keywords.kinds or keywords.denies:
        return ANYTHING
    if is_an_order:
        return ADDS
    if keywords.kinds & {UNKNOWN, PARTY, "not", "by", "hint"}:
        return ANYTHING
    # "Room 12: carpet" is an entry, and "The carpet in room 12 shall be new" is a description.
    return ADDS if keywords.has_verb or (has_aspect and not keywords.kinds & {"is", "shall"}) else None


def _led_by(sentence: Sentence) -> set[str]:
    """The parties of a lead-in that this sentence completes."""
    frame = sentence.context.frame
    return {act.party for act in frame.acts} if sentence.context.is_open and not frame.is_pointer else set()


def _nearest(sentence: Sentence) -> Context:
    return sentence.earlier if sentence.earlier and sentence.earlier.frame.things else sentence.context


def _labels(sentence: Sentence, context: Context) -> tuple[list[str], bool]:
    """The labels that it could be about, and whether it could be about all."""
    named = [each for each in sentence.named if each.value not in ("some", "same") or each.labels]
    # A noun with no label may be a kind of subject, as in "public rooms".
    is_vague = any(each.value == "some" and (each.labels or context.frame.where is None) for each in sentence.named)
    where = next(filter(None, (each.frame.where for each in (sentence.earlier, sentence.context) if each)), None)
    if not any(each.kind == SUBJECTS for each in named) and where and not any(each.labels for each in named):
        named.append(where)
    labels = [label for each in named for label in each.labels]
    is_general = any(each.value in ("every", "rest", "following", "some") for each in named)
    stray = [label_of(tag.text) for tag in sentence.tags if tag.kind == LABEL and re.search(r"\d{3}", tag.text)]
    return [*labels, *(stray if labels else ())], is_general or (is_vague and bool(labels))


def _things(words: list[Tag]) -> tuple[list[str], list[str]]:
    carried: list[str] = []
    served: list[str] = []
    is_serving = False
    for at, tag in enumerate(words):
        if tag.kind in ("for", "of", "at") and at and words[at - 1].kind in (THING, "marks", "ordinary"):
            is_serving = words[at - 1].word not in ENGLISH.of_time
        elif tag.kind in (THING, "hint") and tag.value:
            is_a_modifier = words[at + 1 : at + 2] and words[at + 1].kind in (THING, "marks") and tag.kind == THING
            is_other_aspect = is_serving and carried and served and tag.value not in served
            (served if (is_serving and not is_other_aspect) or is_a_modifier else carried).append(tag.value)
        elif tag.kind not in (THING, "marks", "and", UNKNOWN) and tag.text != ",":
            is_serving = False
    return carried, served


def _ends_in_a_thing(tags: list[Tag]) -> bool:
    after = next((tag for tag in tags if tag.kind not in (UNKNOWN, LABEL)), None)
    return after is not None and after.kind in (THING, "marks", "ordinary")


def _reason(sentence: Sentence) -> str:
    if sentence.source is None:
        return "This passage stands in no numbered section, so there is no telling whose it is."
    if sentence.is_optional:
        return "This passage has an option of a master specification, which has not been kept or deleted."
    if sentence.context.unparsed_title:
        return f"This passage stands under “{sentence.context.unparsed_title}”, which was not understood."
    words = [tag.text for tag in sentence.tags if tag.kind in ("hedge", "retraction")]
    words = words or [tag.text for tag in sentence.tags if tag.kind in (UNKNOWN, "hint")]
    shown = ", ".join(f"“{word}”" for word in list(dict.fromkeys(words))[:_MOST_WORDS_SHOWN])
    if shown:
        return f"This passage was not understood ({shown})."
    return "This passage does not say plainly who does what."
