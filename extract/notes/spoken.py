"""Numbers, dates and times as people say them: "twenty point nine", "half past eight this morning".

`in_digits` respells the numerals, so that `find_times` and `find_figures` can read the result. `find_clocks` then
finds the times of day in it. Offsets are those of the respelled text.
"""

import re
from dataclasses import dataclass
from datetime import timedelta

from prestart.extract.values.number_words import ORDINALS, TEENS, TENS, UNITS, all_in_digits
from prestart.extract.values.times import find_times

# Without ASCII, a long s would match the s of "six", and be in no table.
_ANY_CASE = re.IGNORECASE | re.ASCII
_NUMERAL = f"zero nought naught {UNITS} {TEENS} {TENS}".replace(" ", "|")
_GOES_ON = (
    rf"(?:{_NUMERAL})|(?:point|decimal)(?: oh)*(?= (?:{_NUMERAL}))|(?:hundred|thousand)(?: and(?= (?:{_NUMERAL})))?"
)
_CARDINAL = re.compile(rf"(?<![\w-])(?:{_NUMERAL})\b(?:[- ](?:{_GOES_ON}|and a half)\b)*", _ANY_CASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_ORDINAL = rf"(?:(?:twenty|thirty)[- ])?(?:{ORDINALS.replace(' ', '|')}|thirtieth)\b"
_DAY_OF_MONTH = re.compile(
    rf"\b(?:({_MONTH} )(?:the )?({_ORDINAL})|({_ORDINAL})(?= (?:of )?(?!may\b(?-i:(?<=may))){_MONTH}))", _ANY_CASE
)
# "One" is more often a pronoun than a figure.
_BEFORE_ONE = re.compile(r"\b(?:past|to|till?|until|at|half|from|by|and) $", _ANY_CASE)
_AFTER_ONE = re.compile(
    r" ?(?:%|per ?cent|ppm|parts? per|o'clock|[ap]\.?m\b|till? |until |thirty|fifteen|forty|hour)", _ANY_CASE
)
_LEADING_OH = re.compile(r"\b(?:oh|0) (\d)(?:(00)|[- ]([0-5]\d))\b", _ANY_CASE)

# HV-0830, N7712-0930, and in any case or spacing OUT-26-0502.
_TAG = re.compile(r"\b(?:[A-Z][A-Z\d]*[-/]\d|(?:[A-Za-z]+-|[A-Z]+ )\d{1,3}-\d{4})[\w/-]*")
_COULD_BE_TIMED = re.compile(r"(?i)\d|noon|midday|midnight")
_HOUR = r"(?P<hour>1[0-2]|[1-9]|noon|midday|midnight)(?![\w%]|[.:,/]\d)"
_START = r"(?<![\w.:/])(?<![A-Za-z]-)"
_PART = re.compile(
    r"(?: o'clock)?(?: ?(?P<half>[ap])\.?m\b"
    r"|(?= (?:in the |this |tomorrow |yesterday |at |last |that )?"
    r"(?P<part>morning|forenoon|afternoon|arvo|evening|(?:to)?night)\b))?",
    _ANY_CASE,
)
_JOIN = r"(?:to|till?|until|through|thru)"
_NO_UNIT = (
    r"(?! ?(?:%|per ?cent|pp[mb]|parts?\b|[mkc]?m\b|met(?:re|er)|f(?:ee|oo)?t\b|bar|k?pa\b|psi|kg|tonne|volt|k?v\b"
    r"|hour|min|of\b))"
)
_AFTER_THE_HOUR = re.compile(
    rf"{_START}(?:(?:a )?(?P<minutes>half|quarter|[12]?\d)(?: minutes)? (?:past|after)|half) {_HOUR}", _ANY_CASE
)
_BEFORE_THE_HOUR = re.compile(
    # "Ten to four" is a period, unless the words round it make it one time.
    rf"{_START}(?:(?:a )?quarter|(?P<minutes>2[05]|\d{{1,2}}(?= minutes)"
    rf"|(?:(?<=\bat )|(?<=till )|(?<=until )|(?<=timed ))(?:5|10)))"
    rf"(?: minutes)? to {_HOUR}",
    _ANY_CASE,
)
_HOUR_AND_MINUTES = re.compile(
    rf"{_START}(?P<hour>[01]?\d|2[0-4])(?P<mark>[. ]?)(?P<minutes>[0-5]\d)(?![\w/]|[.,:]\d){_NO_UNIT}", _ANY_CASE
)
_BARE_HOUR = re.compile(rf"{_START}(?:12 (?=noon|mid))?{_HOUR}{_NO_UNIT}", _ANY_CASE)
_LEADS_TO_A_TIME = re.compile(r"(?:\b(?:at|from|till?|until|between|timed|by|ends|starts)|@) $", _ANY_CASE)
_FOLLOWS_A_TIME = re.compile(rf"\0[^\0.;]{{0,22}}?(?:\b(?:{_JOIN}|and) |[-–] ?)$", _ANY_CASE)
_LEADS_A_PERIOD = re.compile(rf"(?: \w+)?(?: {_JOIN} | ?[-–] ?)(?:\0|\d|noon|mid(?:day|night))", _ANY_CASE)
_ENDS_A_CLAUSE = re.compile(rf" ?(?:$|[.,;)!?]|(?:{_JOIN}|and|for|on|today|tomorrow|yesterday|sharp)\b)", _ANY_CASE)


@dataclass(frozen=True, slots=True)
class SpokenClock:
    start: int
    end: int
    # Each time since midnight that it can mean: two for "ten past nine", none for 25:70.
    meanings: tuple[timedelta, ...]
    zone: str | None = None


def in_digits(text: str) -> str:
    """The text on one line, with its numerals in digits."""
    text = " ".join(text.replace("’", "'").split())
    text = re.sub(r"(?i)\b(half|quarter)-(past|to)-?", r"\1 \2 ", text)
    text = _DAY_OF_MONTH.sub(lambda match: f"{match[1] or ''}{all_in_digits(match[2] or match[3])}th", text)
    text = _CARDINAL.sub(_cardinal, text)
    text = _LEADING_OH.sub(lambda match: f"0{match[1]}:{match[2] or match[3]}", text)
    return re.sub(r"\b(\d\d?) oh (\d)\b", r"\1:0\2", text)


def find_clocks(text: str) -> list[SpokenClock]:
    """The times of day in a text that `in_digits` gave. A bare figure is one only where the words round it say so."""
    if not _COULD_BE_TIMED.search(text):
        return []
    written = find_times(text)
    found: list[SpokenClock] = []
    rest = text

    def take(start: int, end: int, mark: str = "\0") -> None:
        nonlocal rest
        rest = rest[:start] + mark * (end - start) + rest[end:]

    def add(match: re.Match[str], minutes: int) -> None:
        found.append(clock := _twelve_hour_clock(text, match.start(), match.end(), match["hour"], minutes))
        take(clock.start, clock.end)

    for day in written.days:
        take(day.start, day.end, "\1")
    for tag in _TAG.finditer(rest):
        take(*tag.span(), "\2")
    for match in list(_AFTER_THE_HOUR.finditer(rest)):
        minutes = (match["minutes"] or "half").lower()
        add(match, {"half": 30, "quarter": 15}.get(minutes) or int(minutes))
    for match in list(_BEFORE_THE_HOUR.finditer(rest)):
        add(match, -int(match["minutes"] or 15))
    for clock in written.clocks:
        is_in_a_tag = rest[clock.start] == "\2" and ":" not in text[clock.start : clock.end]
        if is_in_a_tag or "\0" in rest[clock.start : clock.end]:
            continue
        plain = re.fullmatch(r"(?P<hour>[1-9]|1[0-2])[:.](?P<minutes>[0-5]\d)", text[clock.start : clock.end])
        if plain:
            found.append(_twelve_hour_clock(text, clock.start, clock.end, plain["hour"], int(plain["minutes"])))
        else:
            meanings = () if clock.since_midnight is None else (clock.since_midnight,)
            found.append(SpokenClock(clock.start, clock.end, meanings, clock.zone))
        take(found[-1].start, found[-1].end)
    for pattern in (_HOUR_AND_MINUTES, _BARE_HOUR):
        position = 0
        while figure := pattern.search(rest, position):
            position = figure.end()
            if _is_a_time(figure, rest):
                add(figure, int(figure.groupdict().get("minutes") or 0))
    return sorted(found, key=lambda clock: clock.start)


def _is_a_time(match: re.Match[str], text: str) -> bool:
    before, part = text[max(0, match.start() - 40) : match.start()], _PART.match(text, match.end())
    if match["hour"].isalpha() or (part and (part[0] or part["part"])):
        return True
    expected = bool(_LEADS_TO_A_TIME.search(before) or _FOLLOWS_A_TIME.search(before))
    if len(match[0]) == 4 and re.match(r" (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)", text[match.end() :]):
        return True
    is_clear = len(match[0]) > 2 or re.match(r" (?:to|til|until|thr)", text[match.end() :])
    if is_clear and _LEADS_A_PERIOD.match(text, match.end()):
        return len(match[0]) != 3 or expected
    if len(match[0]) <= 3:
        return expected and bool(_ENDS_A_CLAUSE.match(text, match.end()))
    padded = len(match["hour"]) == 2
    return expected or (padded and match[0].startswith("0")) or (padded and not match["mark"] and before.endswith(", "))


def _twelve_hour_clock(text: str, start: int, end: int, hour: str, minutes: int) -> SpokenClock:
    part = _PART.match(text, end)
    assert part  # Every part of the pattern is optional.
    half = (part["half"] or part["part"] or "").lower()
    if hour.isalpha():
        hours = [12] if hour.lower() != "midnight" else [0 if minutes > 0 else 24]
    elif hour.startswith("0") or int(hour) > 12 or re.fullmatch(r"\d{4}", text[start:end]):
        hours = [int(hour)]
    else:
        hours = [int(hour) % 12, int(hour) % 12 + 12]
    meanings = [timedelta(hours=each, minutes=minutes) for each in hours]
    if len(meanings) == 2:
        meanings = sorted(meaning % timedelta(days=1) for meaning in meanings)
        if half.endswith("night"):
            # "Two tonight" is in the small hours, which end the day that is spoken of.
            meanings = [meanings[0] + timedelta(days=1) if meanings[0] < timedelta(hours=4) else meanings[1]]
        elif half:
            meanings = [meanings[half not in ("a", "morning", "forenoon")]]
    return SpokenClock(start, part.end(), tuple(meanings))


def _cardinal(match: re.Match[str]) -> str:
    before, after = match.string[max(0, match.start() - 8) : match.start()], match.string[match.end() :]
    is_a_time = _BEFORE_ONE.search(before) and re.match(r"$|[.,;]| (?:today|this|in the|to|for|and)\b", after)
    is_a_pronoun = match[0].lower() == "one" and not is_a_time and not _AFTER_ONE.match(after)
    return match[0] if is_a_pronoun else all_in_digits(match[0])
