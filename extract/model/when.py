"""A claim's time or date must be the one that code works out from the words beside the item."""

from collections.abc import Sequence
from datetime import datetime

from prestart.extract.model.entry import Entry
from prestart.extract.model.layout import Extent, Statement, Stretch, overlaps, within
from prestart.extract.model.signs import Signs
from prestart.extract.prose.literals import Piece
from prestart.extract.prose.moments import DAY, at, times_of


def check_period_end(entry: Entry, clock: Extent, signs: Signs) -> None:
    """The prose reader's period grammar gives the ends, whether or not it understood the whole sentence."""
    layout, name = signs.layout, entry.record_type.sole_field
    passage = layout.statement(clock).passage
    found = [claim.fields.get(name) for claim in layout.note.claims_of(entry.type) if passage in claim.passages]
    piece = next(piece for piece in layout.clocks if piece is clock)
    claimed = entry.fields.get(name)
    for moment in found:
        if isinstance(moment, datetime) and moment.replace(tzinfo=None) == claimed and _shows(piece, moment):
            entry.fields[name] = moment
            entry.used.append(piece)
            return
    entry.fault("its quotes do not show that time as this end of the period")


def check_time(entry: Entry, anchor: Extent, name: str, signs: Signs, rivals: Sequence[Extent]) -> None:
    layout = signs.layout
    home = layout.statement(anchor)
    clock = _clock_in(home, anchor, signs, rivals) or _clock_nearby(entry, home, signs)
    statement = layout.statement(clock) if clock else home
    days = [day for day in within(layout.days, statement) if not _is_last_day(day, signs)]
    if clock and len(days) > 1:
        days = within(days, layout.share(clock, layout.clocks))
    if clock and (shifting := within(signs.leads(signs.guard("shifting"), clock, reach=0), statement)):
        entry.fault(f"its time is only given as “{layout.text(shifting[0])}” another")
        return
    try:
        moment = layout.note.moments.event([*([clock] if clock else []), *days], statement.passage)
    except ValueError as error:
        entry.fault(f"its time is not borne out, as {error}")
        return
    entry.used += [*([clock] if clock else []), *days]
    if moment.replace(tzinfo=None, second=0, microsecond=0) == entry.fields[name]:
        entry.fields[name] = moment
    else:
        entry.fault(f"the document gives its time as {moment:%Y-%m-%d %H:%M}")


def check_last_day(entry: Entry, anchor: Extent, name: str, signs: Signs) -> None:
    """Also where none is claimed: leaving out an expiry can clear as surely as inventing one."""
    layout = signs.layout
    moments, found = layout.note.moments, {}
    for day in _days_of(entry, anchor, signs):
        passage = layout.statement(day).passage
        is_labelled = within(signs.last_day_labels, layout.clause(day)) or _is_last_day(day, signs)
        if _is_issue_day(day, signs) or (not is_labelled and (day.meanings or moments.is_own_day(day, passage))):
            continue
        try:
            found[day] = moments.last_day(day, passage)
        except ValueError as error:
            entry.fault(f"its date is not borne out, as {error}", passage)
    entry.used += found
    if other := [day for day, last in found.items() if last != entry.fields.get(name)]:
        entry.fault(f"“{other[0].text}” may be its last day", layout.statement(other[0]).passage)
    elif name in entry.fields and not [it for it in within(found, *entry.own) if _is_its_own(it, anchor, signs)]:
        entry.fault(f"its quotes do not show “{entry.fields[name]}” as its last day")


def _is_its_own(day: Piece, anchor: Extent, signs: Signs) -> bool:
    """In "and the tripod is good until June" the clause has another subject."""
    layout = signs.layout
    clause = layout.clause(day)
    subjects: list[Extent] = [
        *signs.prose("determiner"),
        *(it for name in signs.names_in(clause) for it in layout.occurrences(name)),
    ]
    opening = [it for it in within(subjects, clause) if not layout.words_between(clause.start, it.start)]
    own_words = [*signs.role("pronoun"), *signs.guard("date_noun"), *signs.last_day_labels]
    is_dating = any(layout.words_between(clause.start, it.start) <= 1 for it in within(own_words, clause))
    return not opening or is_dating or overlaps(anchor, [clause])


def _shows(clock: Piece, moment: datetime) -> bool:
    since_midnight = moment.replace(tzinfo=None) - at(moment.date(), 0 * DAY)
    return any(meaning % DAY == since_midnight for meaning in times_of(clock))


def _clock_in(home: Statement, anchor: Extent, signs: Signs, rivals: Sequence[Extent]) -> Piece | None:
    """Of several times in one statement, the first item shows whether each stands before or after its own."""
    layout = signs.layout
    clocks = within(layout.clocks, home)
    if len(closer := within(clocks, layout.clause(anchor)) or clocks) <= 1:
        return next(iter(closer), None)
    before = [clock for clock in closer if clock.start < anchor.start][-1:]
    after = [clock for clock in closer if clock.start > anchor.start][:1]
    times_lead = clocks[0].start < min(item.start for item in (anchor, *within(rivals, home)))
    return (before + after if times_lead else after + before)[0]


def _clock_nearby(entry: Entry, home: Statement, signs: Signs) -> Piece | None:
    """As in "The air was sampled at 08:20. It showed 20.8%." Only the nearest time on either side can be meant."""
    layout = signs.layout
    before = [clock for clock in layout.clocks if clock.start < home.start][-1:]
    after = [clock for clock in layout.clocks if clock.start >= home.end][:1]
    for clock in within([*before, *after], *entry.own):
        statement = layout.statement(clock)
        is_about_it = within([*signs.says(entry.type), *signs.cues(entry.type)], statement)
        if abs(statement.passage.number - home.passage.number) <= 4 and (
            is_about_it or statement.passage is home.passage
        ):
            return clock
    return None


def _days_of(entry: Entry, anchor: Extent, signs: Signs) -> list[Piece]:
    """The dates between an item and the next, and in the statements that go on about it."""
    layout = signs.layout
    mentions = layout.occurrences(layout.text(anchor))
    others = [reference for reference in layout.references if not overlaps(reference, mentions)]
    stretches: list[Extent] = []
    for mention in mentions:
        home = layout.statement(mention)
        is_first = not within(others, Stretch(home.start, mention.start))
        following = within(others, Stretch(mention.end, home.end))
        start = home.start if is_first else layout.clause(mention).start
        stretches.append(Stretch(start, following[0].start if following else home.end))
        for statement in [] if following else layout.statements[home.number + 1 :]:
            if within(others, statement) or not (statement in entry.own or signs.opening_pronouns(statement)):
                break
            stretches.append(statement)
    timed = [layout.clause(clock) for clock in layout.clocks]
    return [day for day in within(layout.days, *stretches) if _is_last_day(day, signs) or not overlaps(day, timed)]


def _is_last_day(day: Piece, signs: Signs) -> bool:
    return bool(signs.leads(signs.last_day_labels, day, reach=3))


def _is_issue_day(day: Piece, signs: Signs) -> bool:
    return bool(signs.leads(signs.role("decoy"), day, reach=2)) and not _is_last_day(day, signs)
