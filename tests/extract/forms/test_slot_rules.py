"""Captions, strict bounds, and the rules that compare one entry with others."""

import pytest

from support.forms import by_profile, reading_of, shown

PAGE = """
ENTRY PERMIT
Firm: {firm}
Point: {point}
Job: {job}
LEL: {lel}
Oxygen: {oxygen}
Isolated by: {isolator}
Verified by: {verifier}
Worker | Lock | Level
{crew.name} | {crew.lock} | {crew.level} ...
End of permit
"""
SLOTS = """
firm: {kind: caption, words: [bar]}
point: {kind: [reference, caption], max_words: 3}
job: {kind: description, max_words: 4}
lel: {kind: figure, below: 10}
oxygen: {kind: figure, above: 19.5}
isolator: {kind: name}
verifier: {kind: name, differs_from: [$isolator, $crew.name]}
crew.name: {kind: name, unique: true}
crew.lock: {kind: reference, unique: true}
crew.level: {kind: caption, needs: [top, middle]}
"""
COPY = """ENTRY PERMIT
Firm: {firm}
Point: {point}
Job: {job}
LEL: {lel}
Oxygen: {oxygen}
Isolated by: {isolator}
Verified by: {verifier}
| Worker | Lock | Level |
| Cy Fox | P-11 | Top |
| {name} | {lock} | {level} |
End of permit
"""
CLEAN = {
    "firm": "", "point": "", "job": "", "lel": "0", "oxygen": "20.9", "isolator": "Ann Lee", "verifier": "Bo Ray",
    "name": "Di Moss", "lock": "P-12", "level": "Middle",
}  # fmt: skip
CAPTIONS = [
    "Mill maintenance", "ACME Tank & Pipe, Inc.", "Lift arm pin", "Hot water", "Downwind", "Drum warehouse", "Pump A",
    "Chilled water return", "Example Welding Co.", "No. 2 boiler", "Top of tank", "J. R. O'Neil & Sons", "Bus bar",
    "Process piping", "480V feed", "Boiler House roof", "10 ft", "Bay #4", "mill maintenance",
    "Left arm", "In-house", "HPU skid", "Example Bros. Rigging", "Pre-rigged descent kit",
]  # fmt: skip
NOTES = [
    "ACME - new guy not trained yet", "2 more coming w/o locks", "two men overcome", "Entrant collapsed inside",
    "ACME (uninsured)", "ACME, crew short", "ACME Inc. crew short", "Example Works crew short", "Untrained crew", "TBD",
    "Valve weeping", "Valve Leaking", "ACME?", "ACME. Crew short", "Gas smell", "Pin is bent", "XXXX", "See Bob",
    "Mill maintenance night shift relief crew", "ACME CREW UNTRAINED", "Hot water*", "Pending",
    "Crew lacks locks", "ACME new hire", "Left site", "Pin-sheared",
]  # fmt: skip


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    checker = by_profile(tmp_path_factory.mktemp("form"), PAGE, SLOTS)
    return lambda **entries: reading_of(checker, COPY.format(**CLEAN | entries))


@pytest.mark.parametrize("caption", CAPTIONS)
def test_a_caption_is_read_and_shown_as_written(read, caption):
    reading = read(firm=caption)
    assert reading.doubts == ()
    assert (reading.descriptions[0].label, reading.descriptions[0].span.quote) == ("Firm", caption)


@pytest.mark.parametrize("note", NOTES)
def test_a_note_is_no_caption(read, note):
    assert "“Firm” was not read" in shown(read(firm=note))


def test_a_firms_name_is_not_the_job(read):
    assert read(firm="Example Torch").records == ()
    assert "mentioned" in [record.type for record in read(firm="Torch job").records]


@pytest.mark.parametrize(
    ("slot", "clean", "faulty", "cause"),
    [
        ("point", "HV-1 - Lift arm pin", "HV-1 Left lift arm pin", "was not read"),
        ("point", "Lift arm pin (HV-1)", "HV-1 lift arm hinge pin", "`max_words`, 3"),
        ("point", "HV-1 pin", "HV-1 weeping", "“weeping”"),
        ("job", "Clean out the sump", "Clean the sump, crew untrained", "`max_words`, 4"),
        ("lel", "9.9", "10", "must be below 10"),
        ("lel", "<10", "≤10", "must be below 10"),
        ("lel", "≤9", ">5", "must be below 10"),
        ("oxygen", ">19.5", "19.5", "must be above 19.5"),
        ("oxygen", "19.6", "<21", "must be above 19.5"),
        ("verifier", "Bo Lee", "A. Lee", "must not be the same as “Isolated by”"),
        ("verifier", "Bo Lee", "Moss, Di", "must not be the same as “Worker”"),
        ("name", "Di Fox", "C. Fox", "twice"),
        ("lock", "P-110", "p011", "twice"),
        ("level", "Mid", "Top", "needs a row for “middle”"),
    ],
)
def test_a_rule_holds_only_the_copy_that_breaks_it(read, slot, clean, faulty, cause):
    assert read(**{slot: clean}).doubts == ()
    assert cause in shown(read(**{slot: faulty}))


def test_a_slots_word_may_be_half_of_a_hyphenated_one(tmp_path):
    checker = by_profile(
        tmp_path, "ENTRY PERMIT\nFirm: {firm}\nEnd of permit\n", "firm: {kind: caption, words: [hollow]}\n"
    )
    assert reading_of(checker, "ENTRY PERMIT\nFirm: Tri-Hollow Rescue\nEnd of permit\n").doubts == ()


def test_accepted_words_do_not_stand_in_for_a_tick_that_is_needed(tmp_path):
    page = "ENTRY PERMIT\nFirst in: {gear: Harness} Harness\nThen: {gear}\nLast: {gear}\nEnd of permit\n"
    checker = by_profile(tmp_path, page, "gear: {kind: ticks, needs: [Harness], accepts: [as usual]}\n")
    copy = "ENTRY PERMIT\nFirst in: [ ] Harness\nThen: as usual\nLast:\nEnd of permit\n"
    assert "needs “Harness” ticked" in shown(reading_of(checker, copy))
