"""A tag, name, figure, time or date counts only if code finds it in the record's own quote."""

from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prestart.extract.document import Document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.calls.client import Answer
from prestart.extract.model.grounding import literals
from prestart.extract.model.grounding.figures import FigureChecker
from prestart.extract.model.grounding.times import TimeChecker
from prestart.extract.model.opinion import Grounding
from prestart.extract.model.passages import Passages
from prestart.extract.model.reply import Claim, Extraction, Replies
from prestart.extract.values.calendar import Calendar
from prestart.facts.models import ModelUsed
from prestart.facts.site import Site
from prestart.rules.load import load_scheme


def stands(check, *arguments):
    try:
        check(*arguments)
    except ValueError:
        return False
    return True


def has_figure(quote, value, record="gas_reading", **given):
    return stands(FigureChecker(quote, record, Document(quote), osha()).check, Decimal(value), "value", given)


def moments(text, **site):
    return TimeChecker(text, Calendar(text, Site(**site), datetime(2027, 3, 9, 10, tzinfo=UTC), {"CST": ["-06:00"]}))


@pytest.mark.parametrize(
    ("quote", "right", "wrong"),
    [
        ("spaded at HV-612.", "HV-612", "HV-61"),
        ("spaded at hv 612", "HV-612", "V-612"),
        ("HV-61-2 is shut", "HV-61-2", "HV-61"),
        ("tank V-101", "V-101", "V-10"),
        ("tank V-101", "V-101", "101"),
        ("V-101-A is shut", "V-101-A", "V-101"),
        ("31-KV-002 is shut", "31-KV-002", "KV-002"),
        ("permit HCW/26/4107", "HCW/26/4107", "HCW/26"),
        ("permit HCW/26/4107", "HCW/26/4107", "4107"),
        ("SP-11/12 and SP-13/SP-14", "SP-11", "SP-1"),
        ("SP-11/12 and SP-13/SP-14", "SP-14", "14"),
        ("K M six one two", "KM-612", "KM-621"),
        ("SP-11, 12 and 14 are in", "SP-14", "SP-13"),
        ("SP-11 and HV-12", "HV-12", "SP-12"),
        ("plan RP-XXXX, watcher Kieran", "Kieran", "RP-XXXX"),
    ],
)
def test_references(quote, right, wrong):
    assert [stands(literals.check_reference, each, quote) for each in (right, wrong)] == [True, False]


def test_a_name_may_be_given_in_full_elsewhere():
    document = "From: Helen Garside\nCc: Tom Garside\nHelen signed."
    names = ["Helen", "Helen Garside", "Tom Garside", "Helen Gartside"]
    found = [stands(literals.check_name, name, "Helen signed.", document) for name in names]
    assert found == [True, True, False, False]


def test_free_text_keeps_to_its_quote():
    texts = ["tank T-101", "the big storage tank T-102", "Site rescue team"]
    found = [stands(literals.check_text, it, "Space: the big storage tank T-101") for it in texts]
    assert found == [True, False, False]


@pytest.mark.parametrize(
    ("quote", "right", "wrong"),
    [
        ("H2S 14.5 ppm", "14.5", "14"),
        ("H2S 14ppm at 09:03", "14", "3"),
        ("H2S 14 in V-2", "14", "2"),
        ("H2S 14 by 3-KV-002", "14", "3"),
        ("LEL-0 on permit HW/26/7", "0", "7"),
        ("O2 20,9 %", "20.9", "2"),
        ("O2,20.8,3", "3", "8.3"),
        ("oxygen two zero decimal eight", "20.8", "0.8"),
        ("oxygen twenty point nine", "20.9", "20"),
        ("LEL nil, CO twenty-five", "0", "5"),
        ("a hundred and ten ppm", "110", "10"),
        ("stays half an hour", "30", "60"),
        ("CO 1,200 ppm, H2S 3", "3", "1.2"),
    ],
)
def test_figures(quote, right, wrong):
    assert [has_figure(quote, each) for each in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("quote", "bound"),
    [("H2S >5", "above"), ("H2S &lt;5", "below"), ("<h2s>5</h2s>", None), ("H2S -> 5", None), ("by the cover 5", None)],
)
def test_bounds(quote, bound):
    assert has_figure(quote, "5", bound=bound)
    assert has_figure(quote, "5") == (bound is None)


@pytest.mark.parametrize(
    "written", ["0-8", "0 – 8 %", "0 to 8", "0% to 8%", "between 0 and 8", "zero to eight", "0 or 8", "0..8", "0+"]
)
def test_an_end_of_a_range_is_a_limit_and_no_measurement(written):
    assert not any(has_figure(f"LEL {written} at 09:30", each) for each in "08")
    assert has_figure(f"LEL {written}", "0", record="own_limit")


@pytest.mark.parametrize(
    ("quote", "value", "right", "wrong"),
    [
        ("methane 2 % vol", "2", "pct", "pctLEL"),
        ("LEL meter: 2% by volume", "2", "pct", "pctLEL"),
        ("methane 2%, H2S 0 ppm", "2", "pct", "pctLEL"),
        ("LEL 0%, methane 2%", "2", "pct", "pctLEL"),
        ("oxygen 20.9%, LEL 0% on top and 2% below", "2", "pctLEL", "ppm"),
        ("Gas (% vol): 2", "2", "pct", "pctLEL"),
        ("LEL 2%", "2", "pctLEL", "ppm"),
        ("flammables 2", "2", "pctLEL", "ppm"),
        ("O2 20.9% LEL 0% H2S 1ppm", "20.9", "pct", "ppm"),
        ("O2 20.9% LEL 0% H2S 1ppm", "0", "pctLEL", "ppm"),
        ("O2 % 20.9 LEL 0", "20.9", "pct", "ppm"),
        ("LEL 8%, H2S 0 ppm", "0", "ppm", "pctLEL"),
        ("CO 9 mg/m3", "9", "mg/m3", "ppm"),
        ("retest every 2 hours", "2", "hours", "minutes"),
        ("stays 30 seconds", "30", None, "minutes"),
        ("stays half an hour", "30", "minutes", "hours"),
        ("a 30-minute watch", "30", "minutes", "hours"),
        ("the drums are 12m off, and the vent 40 ft", "12", "m", "ft"),
        ("Distance (ft): 12", "12", "ft", "m"),
    ],
)
def test_units(quote, value, right, wrong):
    kind = {"analyte": "flammable"} if wrong in ("pctLEL", "ppm") else {"record": "measure"}
    assert [has_figure(quote, value, unit=each, **kind) for each in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("quote", "right", "wrong"),
    [
        ("tested at 09:30", "09:30", "21:30"),
        ("tested at 3:15", "15:15", "15:00"),
        ("tested at 3:15 am", "03:15", "15:15"),
        ("0700 through 1700", "17:00", "19:00"),
        ("again at 0830: O2 20.9", "08:30", "20:09"),
        ("Time __0740__", "07:40", "19:40"),
        ("signed at 7.50", "07:50", "07:00"),
        ("at ten past nine", "09:10", "09:50"),
        ("a quarter to noon", "11:45", "12:15"),
        ("half seven", "07:30", "06:30"),
        ("nine oh five", "09:05", "09:50"),
        ("oh eight hundred", "08:00", "09:00"),
        ("eight forty-five", "08:45", "08:40"),
        ("from 7 to 4", "16:00", "15:00"),
        ("tested 09:10, signed twenty minutes later", "09:30", "09:40"),
        ("SP-0930 in, 9 ppm, at 08:00", "08:00", "09:30"),
        ("H2S 9 ppm at 08:00", "08:00", "09:00"),
    ],
)
def test_times_of_day(quote, right, wrong):
    found = moments(f"9 March 2027\n{quote}")
    times = [datetime.fromisoformat(f"2027-03-09T{each}") for each in (right, wrong)]
    assert [stands(found.with_zone, each, quote) for each in times] == [True, False]


@pytest.mark.parametrize(
    ("heading", "quote", "right", "wrong"),
    [
        ("9 March 2027", "last night at 22:00", "2027-03-08", "2027-03-07"),
        ("9 March 2027", "on Friday at 22:00", "2027-03-05", "2027-03-04"),
        ("9 March 2027", "2027-03-08 22:00", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "yesterday at 22:00", "2027-03-08", "2027-03-09"),
        ("9 March 2027, to 10 March 2027", "at 22:00 yesterday, for today", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "Yesterday Ann tested it at ten", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "last night at 22:00", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "at 22:00 tomorrow", "2027-03-10", "2027-03-09"),
        ("9 March 2027", "today at 22:00", "2027-03-09", "2027-03-10"),
        ("9 March 2027", "two days ago, at 22:00", "2027-03-07", "2027-03-09"),
        ("9 March 2027", "at 22:00 on Monday", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "last Tuesday at 22:00", "2027-03-02", "2027-03-09"),
        ("9 March 2027", "at 22:00 on 4 Mar", "2027-03-04", "2027-03-09"),
        ("9 March 2027", "On 4 Mar Ann tested it at 22:00", "2027-03-04", "2027-03-09"),
        ("9 March 2027", "on the fourth of March at 22:00", "2027-03-04", "2027-03-09"),
        ("9 March 2027", "at 22:00 on the 8th", "2027-03-08", "2027-03-09"),
        ("9 March 2027", "from 2200 on the 8th to 0400 on the 9th", "2027-03-08", "2027-03-10"),
        ("9 March 2027", "at 22:00 on 8/3", "2027-03-08", "2027-03-09"),
        ("the ninth of March twenty twenty-seven", "at 22:00", "2027-03-09", "2026-03-09"),
        ("09/03/2027, printed 25/02/2027", "at 22:00", "2027-03-09", "2027-09-03"),
    ],
)
def test_days(heading, quote, right, wrong):
    found = moments(f"{heading}\n{quote}")
    found = [stands(found.with_zone, datetime.fromisoformat(f"{it}T22:00"), quote) for it in (right, wrong)]
    assert found == [True, False]


def test_a_model_cannot_choose_the_order_of_a_date():
    moment = datetime(2027, 3, 9, 9, 30)
    with pytest.raises(ValueError, match="day first or month first"):
        moments("09/03/2027").with_zone(moment, "at 09:30")
    assert stands(moments("09/03/2027", date_order="day_first").with_zone, moment, "at 09:30")


@pytest.mark.parametrize(
    ("quote", "right", "wrong"),
    [
        ("good until 30 June 2027", "2027-06-30", "2028-06-30"),
        ("good to the end of June 2027", "2027-06-30", "2027-06-29"),
        ("ran out on 2 February 2027", "2027-02-02", "2027-02-28"),
        ("ran out yesterday", "2027-03-08", "2027-06-30"),
        ("ran out yesterday", "2027-03-08", "2027-03-10"),
    ],
)
def test_dates(quote, right, wrong):
    found = moments(f"9 March 2027\n{quote}")
    assert [stands(found.days.check_date, date.fromisoformat(each), quote) for each in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("text", "site", "offset"),
    [
        ("at 09:30", {}, "+00:00"),
        ("at 09:30", {"time_zone": "Asia/Tokyo"}, "+09:00"),
        ("at 09:30 CST", {"time_zone": "Asia/Tokyo"}, "-06:00"),
        ("All times UTC+2\nat 09:30", {}, "+02:00"),
    ],
)
def test_code_applies_the_zone(text, site, offset):
    placed = moments(f"9 March 2027\n{text}", **site).with_zone(datetime(2027, 3, 9, 9, 30), text.splitlines()[-1])
    assert placed.isoformat() == f"2027-03-09T09:30:00{offset}"


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("at 09:30 Eastern", "America/New_York"),
        ("at 09:30 (Pacific time)", "America/Los_Angeles"),
        ("at 09:30 Singapore time", "Asia/Singapore"),
        ("All times are Central Standard Time.\nat 09:30", "America/Chicago"),
        ("Central European Time is used.\nat 09:30", "Europe/Berlin"),
    ],
)
def test_a_zone_in_words_must_be_the_one_in_use(text, zone):
    found = [moments(f"9 March 2027\n{text}", **site) for site in ({"time_zone": zone}, {})]
    assert [stands(it.with_zone, datetime(2027, 3, 9, 9, 30), text.splitlines()[-1]) for it in found] == [True, False]


@pytest.mark.parametrize(
    ("text", "is_taken"),
    [("09:30 Houston time", False), ("09:30 local time", True), ("09:30 End time: 16:00", True)],
)
def test_a_zone_in_words_that_is_not_known_is_a_doubt(text, is_taken):
    assert stands(moments(f"9 March 2027\n{text}").with_zone, datetime(2027, 3, 9, 9, 30), text) == is_taken


def test_a_period_may_run_past_the_day_that_it_names():
    quote = "Valid on 9 March 2027 from 22:00 to 06:00"
    found = moments(quote)
    times = ["2027-03-10T06:00", "2027-03-10T22:00"]
    assert [stands(found.with_zone, datetime.fromisoformat(each), quote) for each in times] == [True, False]


def test_passages_are_sentences_and_lines_with_the_layout_kept():
    wrapped = "The inlet line to the separator was spaded this morning by the\nfitters."
    passages = Passages.of(Document(f"1. Job: weld\n-----\n  a | Yes\n  b | Yes\n{wrapped} It held."))
    marked = f"[#1] 1. Job: weld\n-----\n  [#2] a | Yes\n  [#3] b | Yes\n[#4] {wrapped} [#5] It held."
    assert passages.marked() == marked
    quotes = {
        "[#3] Yes": [3],
        "Yes": [],
        "[#9] by the fitters": [4],
        "[#4] fitters. [#5] It held": [4, 5],
        "[#4] was spade": [],
        "[#4] The inlet line ... was spaded": [],
        "[#4]": [],
    }
    assert {quote: passages.quoted(quote) for quote in quotes} == quotes


def test_a_document_on_one_line_is_cut_up_and_nothing_is_left_out():
    text = "".join(f'{{"tag":"V-{number}","state":"shut"}},' for number in range(100))
    passages = Passages.of(Document(text))
    assert max(len(span.quote) for span in passages.spans.values()) < 510
    assert passages.text_of(passages.spans).strip() == text


WORDS = "0 7 24 99 1970 2199-12-31 0930 25:70 T Z +99:00 / . , : - _ ( [#1] half an hour hundred point past to March"
ODD = ["SP", "<", "½", "٣", " ", "\n", "\r", "\f", "a.m.", "UTC+99", "2027-03-09T09:30", "1e99"]
SCRAPS = st.lists(st.sampled_from([*WORDS.split(), *ODD]), max_size=12).flatmap(
    lambda scraps: st.sampled_from(["".join(scraps), " ".join(scraps)])
)


@given(SCRAPS, SCRAPS)
def test_any_value_against_any_text_is_a_record_or_a_doubt(text, value):
    lexicon, document = osha(), Document(f"Noted {text}")
    passages = Passages.of(document)
    assert not any(letter.isalnum() for start, end in passages.between() for letter in document.text[start:end])
    likely = {"time": "2027-03-09T09:30", "number": "7"}
    claims = [
        Claim(name, {key: spelt.get(it.type, value) for key, it in record.fields.items()}, (document.text,))
        for name, record in lexicon.shape.records.items()
        for spelt in ({}, likely)
    ]
    calendar = Calendar(document.text, Site(), datetime(2027, 3, 9, tzinfo=UTC), {})
    grounding = Grounding(passages, lexicon, calendar)
    for claim in claims:
        opinion = grounding.opinion(replies_with(claim))
        assert len(opinion.records) + len(opinion.doubts) == 1


def replies_with(claim):
    return Replies(ModelUsed(name="a", exam=None), True, Answer(Extraction((claim,))), Answer())


@cache
def osha():
    scheme = load_scheme("osha")
    return Lexicon(scheme.shape, scheme.words)
