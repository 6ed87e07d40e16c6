"""Standing answers: exact texts that a form accepts, each at one place, so that nobody settles them twice."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from prestart.extract.claims import NOT_READ, Claimed, Range, doubt_the_rest
from prestart.extract.document import Document
from prestart.extract.forms.bind import bind
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.profile import Profile, Standing
from prestart.extract.lexicon import Lexicon
from prestart.extract.values.calendar import Calendar
from prestart.facts.reading import Doubt, Proposal, Reading, Record

_VARIES = "figures, times, ticks and signatures are read afresh on each copy"
_AMONG_ROWS = "it stands where the form has no fixed place for it"
_NO_HELP = "the form would still not read it as you do"


def bind_with_standing_answers(
    profile: Profile, filled: Filled, document: Document, lexicon: Lexicon, calendar: Calendar
) -> Claimed:
    """As `bind`, which honours the standing answers of slots. Each of the others claims one line, once."""
    claimed = bind(profile, filled, document, lexicon, calendar)
    if all(each.slot for each in profile.file.standing):
        return claimed
    lines = dict(_lines(filled, document, doubt_the_rest(document, claimed)))
    firsts = {line: place for place, line in reversed(lines.items()) if line in profile.file.standing}
    return claimed._replace(claims=[*claimed.claims, *firsts.values()])


def standing_answers_for(
    profile: Profile, filled: Filled, document: Document, lexicon: Lexicon, calendar: Calendar
) -> list[tuple[Doubt, Standing | str]]:
    """Each doubt about an entry or a line, with the standing answer that would settle it or why there is none."""

    def read_with(*more: Standing) -> Reading:
        file = profile.file.model_copy(update={"standing": (*profile.file.standing, *more)})
        claimed = bind_with_standing_answers(replace(profile, file=file), filled, document, lexicon, calendar)
        return doubt_the_rest(document, claimed)

    before = read_with()
    found: dict[Range, Standing | str] = {
        place: line or _AMONG_ROWS for place, line in _lines(filled, document, before)
    }
    doubted = _by_place(before)
    for entry in (it for it in filled.entries if it.text or it.boxes):
        span = document.span(*entry.quote)
        if (span.start, span.end) in doubted:
            can_stand = profile.slots[entry.slot].takes_standing and not entry.boxes
            found[span.start, span.end] = Standing(text=entry.text, slot=entry.slot) if can_stand else _VARIES
    # Each is tried: its doubt must go, and it must give just the records that the doubt proposed.
    after = read_with(*(each for each in found.values() if isinstance(each, Standing)))
    left = _by_place(after)
    for place, each in found.items():
        if isinstance(each, Standing) and (place in left or not _gives_its_proposals(doubted[place], before, after)):
            found[place] = _NO_HELP
    return [(doubt, each) for place, each in found.items() for doubt in doubted[place]]


def _by_place(reading: Reading) -> dict[Range, list[Doubt]]:
    found: dict[Range, list[Doubt]] = {}
    for doubt in reading.doubts:
        if doubt.span:
            found.setdefault((doubt.span.start, doubt.span.end), []).append(doubt)
    return found


def _gives_its_proposals(doubts: list[Doubt], before: Reading, after: Reading) -> bool:
    span, proposed = doubts[0].span, [(it.record, it.fields) for doubt in doubts for it in doubt.proposals]
    here = [it for it in after.records if span and any(span.overlaps(each) for each in it.evidence)]
    known, made = _as_proposed(before.records), _as_proposed(after.records)
    return all(it in known or it in proposed for it in _as_proposed(here)) and all(it in made for it in proposed)


def _as_proposed(records: Iterable[Record]) -> list[object]:
    return [(it.type, Proposal.of(it.type, it.fields).fields) for it in records]


def _lines(filled: Filled, document: Document, reading: Reading) -> Iterator[tuple[Range, Standing | None]]:
    """Each text outside every slot, placed by the print on either side of it. None where that does not place it."""
    printed = sorted((*place, part.text) for part, places in filled.printed.items() for place in places)
    starts, texts = [start for start, _, _ in printed], ["", *(text for _, _, text in printed), ""]
    gaps = Counter(pairwise(texts))
    rows = sorted(end for entry in filled.entries if entry.row and entry.text for _, end in entry.places)
    for span in (doubt.span for doubt in reading.doubts if doubt.reason == NOT_READ and doubt.span):
        at = bisect_left(starts, span.start)
        # Beside a row, or between two, it could be about either.
        reach = (document.line_starts[span.line - 1], starts[at] if at < len(starts) else len(document.text))
        is_by_a_row = bisect_left(rows, reach[0]) < bisect_right(rows, reach[1])
        is_placed = gaps[texts[at], texts[at + 1]] == 1 and not is_by_a_row and "\n" not in span.quote
        line = Standing(text=" ".join(span.quote.split()), after=texts[at], before=texts[at + 1])
        yield (span.start, span.end), line if is_placed else None
