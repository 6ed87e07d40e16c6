"""A sentence that fits no pattern doubts the statements of its article, and of whatever it heads, follows or cites."""

import pytest

from prestart.engine.decide import decide
from prestart.extract.document import Document
from prestart.extract.statements.reader import read_statements
from prestart.facts.errors import InputError
from prestart.facts.site import Site
from support.specifications import DOORS, checker, reading, report, specification, told

LOCKS = "2.1 LOCKS\nA. Provide locks at door 101.\nB. Provide power at door 101.\n"
CONDUIT = "2.2 RACEWAYS\nA. Provide conduit at door 101.\n"
RELATED = "1.1 RELATED SECTIONS\nA. {}"
SCRUBBED = "Paragraphs A and B were scrubbed at the value workshop."


def held(checked):
    return {row for row, verdict in checked.verdicts.items() if row.endswith("/101") and verdict != "SATISFIED"}


def test_without_such_a_sentence_the_rows_are_satisfied():
    assert not held(report(specification(LOCKS + CONDUIT)))


@pytest.mark.parametrize("sentence", [SCRUBBED, "Submit samples.", "Zork blat frimble.", "Hinges shall be steel."])
@pytest.mark.parametrize(
    "layout",
    [
        LOCKS + "C. {}\n",
        LOCKS + "   1. {}\n",
        LOCKS + "\n{}\n",
        LOCKS + "2.1.1 NOTES\nA. {}\n",
        LOCKS.replace("A. ", "A. {} "),
        "2.1 LOCKS A. Provide locks at door 101. B. Provide power at door 101. C. {} ",
    ],
)
def test_it_holds_the_rows_of_its_article_and_no_others(layout, sentence):
    checked = report(specification(layout.format(sentence) + CONDUIT))
    assert held(checked) == {"LOCK/101", "POWER/101"}
    row = next(row for row in checked.controls if row.name == "LOCK/101")
    assert row.verdict == "UNDETERMINED"
    assert sentence in [span.quote for span in row.evidence]


def test_a_lead_in_is_such_a_sentence():
    text = specification("2.1 LOCKS\nA. These were scrubbed at the workshop:\n   1. Provide locks at door 101.\n")
    assert "? lock 101" in told(reading(text).records)


def test_with_no_articles_it_holds_its_section():
    text = specification(f"A. Provide locks at door 101.\nB. {SCRUBBED}", "Provide power and conduit at door 101.")
    assert held(report(text)) == {"LOCK/101"}


def test_titles_divide_a_section_with_no_numbers():
    text = f"LOCKS\n\n- Provide locks and power at door 101.\n\nCONDUIT\n\n- Provide conduit at door 101.\n- {SCRUBBED}"
    assert held(report(specification(text))) == {"ROUGH-IN/101"}


@pytest.mark.parametrize(
    ("more", "after"), [("3.4 NOTES\nA. Article 2.01 was scrubbed.", ""), ("", "ADDENDUM 1\n\nWe scrubbed 2.1.B.")]
)
def test_it_holds_an_article_that_it_cites(more, after):
    assert held(report(specification(LOCKS + CONDUIT + more) + after)) == {"LOCK/101", "POWER/101"}


def test_a_sentence_that_the_site_has_approved_is_only_a_remark():
    document = Document(specification(f"{LOCKS}C. Hinges shall\n   be steel.\n{CONDUIT}"), ".txt")
    read = read_statements(document, checker().lexicon, Site(boilerplate=("Hinges shall be steel.",)))
    assert not held(decide(checker().scheme, read, None, engine="compiled"))
    assert [span.quote.split()[0] for span in read.remarks] == ["Hinges"]


def test_text_after_a_spaced_out_end_is_in_no_section():
    text = "SECTION 08 71 00\nA. Provide locks at door 101.\n- - - E N D - - -\nProvide power at door 101."
    assert told(reading(text).records) == {"lock 101 08", "? lock 101", "? power 101"}


BOTH = {"LOCK/101", "POWER/101"}
ALL = {*BOTH, "ROUGH-IN/101"}
PARTS = f"PART 1 - GENERAL\n1.1 {{}}\nPART 2 - PRODUCTS\n{LOCKS}PART 3 - EXECUTION\n{CONDUIT.replace('2.2', '3.1')}"


@pytest.mark.parametrize(
    "title",
    [
        "C. ALL BINNED AT THE VALUE WORKSHOP",
        "C. Both Shelved",
        "C. Both Shelved:",
        "SCRUBBED",
        "   1. Axed",
        "2.15 BOTH SHELVED",
        "PART 3 - BOTH SHELVED",
        "| BOTH | SHELVED |",
    ],
)
def test_a_title_over_nothing_is_a_sentence_of_the_article_above(title):
    assert held(report(specification(f"{CONDUIT}{LOCKS}{title}"))) == BOTH


@pytest.mark.parametrize("title", ["2.3 NOT USED", "2.3 RESERVED", "PART 3 - EXECUTION (Not Used)"])
def test_a_title_that_only_keeps_a_number_holds_nothing(title):
    assert not held(report(specification(LOCKS + CONDUIT + title)))


@pytest.mark.parametrize("tail", [" (SCRUBBED)", " - Zorked", ", BINNED", ": AXED", " {AXED}", " WITHDRAWN"])
@pytest.mark.parametrize(
    ("heading", "rows"),
    [("2.1 LOCKS", BOTH), ("PART 2 - PRODUCTS", BOTH), ("HARDWARE", ALL), ("OPENINGS", ALL), ("END OF SECTION", ALL)],
)
def test_a_tail_holds_what_is_under_its_heading(heading, rows, tail):
    text = specification(PARTS.format("SUBMITTALS\nA. Submit samples."))
    text = text.replace("SECTION 08 71 00", "DIVISION 08 - OPENINGS\nSECTION 08 71 00 - HARDWARE")
    assert not held(report(text))
    assert held(report(text.replace(heading, heading + tail, 1))) == rows


@pytest.mark.parametrize(
    ("heading", "rows"),
    [
        ("SECTION 08 71 00\nHARDWARE (SCRUBBED)", ALL),
        ("SECTION 08 71 00 (SCRUBBED)", ALL),
        ("SECTION 08 71 00 - HARDWARE (OWNER)", ALL),
        ("SECTION 08 71 00 - HARDWARE\nSCRUBBED", ALL),
        ("SECTION 08 71 00 - HARDWARE\n\nSECTION 08 71 00 - SCRUBBED", ALL),
        ("SECTION 08 71 00\nBUILDERS IRONMONGERY", set()),
        ("SECTION 08 71 00 - LATCHES, BOLTS AND SUNDRIES", set()),
        ("SECTION 08 71 00 - IRONMONGERY (ACCESS CONTROL)", set()),
        ("SECTION 08 71 00 - IRONMONGERY\n\nSECTION 08 71 00 - IRONMONGERY (continued)", set()),
    ],
)
def test_a_section_may_have_any_name_but_no_more(heading, rows):
    assert held(report(specification(LOCKS + CONDUIT).replace("SECTION 08 71 00", heading))) == rows


@pytest.mark.parametrize(
    ("sentence", "rows"),
    [
        ("Section 08 71 00 was scrubbed at the value workshop.", ALL),
        ("Division 8 was scrubbed.", ALL),
        ("This section was scrubbed.", ALL),
        ("See Section 08 71 00, which was scrubbed.", ALL),
        ("Part 2 was scrubbed.", BOTH),
        ("We scrubbed Part Two.", BOTH),
        ("Parts 2 and 3 were scrubbed.", ALL),
        ("The next part was scrubbed.", ALL),
        ("The preceding article was scrubbed.", ALL),
        ("The foregoing was scrubbed.", ALL),
        ("Section 09 91 00 was scrubbed.", set()),
        ("Coordinate the work with Section 08 71 00.", set()),
        ("Door hardware is specified in Division 08.", set()),
        ("Drawings apply to this Section.", set()),
        ("Hang pictures 42 inches above grade.", set()),
    ],
)
@pytest.mark.parametrize("title", ["NOTES", "RELATED SECTIONS"])
def test_it_holds_a_section_a_part_or_a_neighbour_that_it_cites(title, sentence, rows):
    assert held(report(specification(PARTS.format(f"{title}\nA. {sentence}")))) == rows


@pytest.mark.parametrize(
    ("entry", "rows"),
    [
        ("Section 08 71 00 - Door Hardware.", set()),
        ('Section 08 71 00 "Builders Hardware" for butts and closers.', set()),
        ("Section 08 71 00 - Door Hardware (scrubbed).", ALL),
        ("Section 08 71 00 was scrubbed.", ALL),
        ("The previous section was scrubbed.", ALL),
    ],
)
def test_a_list_of_related_sections_holds_only_by_what_it_adds(entry, rows):
    assert held(report(specification(LOCKS + CONDUIT, RELATED.format(entry)))) == rows


@pytest.mark.parametrize(("before", "security"), [("{}\n\n", DOORS), ("", f"{RELATED}\n1.2 READERS\nA. {DOORS}")])
@pytest.mark.parametrize("party", ["Owner", "Electrical Contractor"])
def test_a_party_alone_on_its_line_cites_nothing(before, security, party):
    assert not held(report((before + specification(LOCKS + CONDUIT, security)).format(party)))


@pytest.mark.parametrize("after", ["The foregoing was scrubbed.", "SCRUBBED", "scrubbed"])
def test_text_after_its_end_holds_a_section(after):
    text = specification(LOCKS, CONDUIT).replace("END OF SECTION", f"END OF SECTION\n{after}", 1)
    assert held(report(text)) == BOTH


def test_too_many_such_sentences_are_refused():
    with pytest.raises(InputError, match="limit of 2,000 records"):
        reading(specification(LOCKS + "C. Zork blat.\n" * 1100))


@pytest.mark.parametrize(
    ("sentence", "rows"),
    [
        ("101 bit the dust.", ALL),
        ("We scrubbed 101.", ALL),
        ("We AXED 101.", ALL),
        ("WE DROP 101.", ALL),
        ("Please DROP 101.", ALL),
        ("PER THE WORKSHOP, DROP 101.", ALL),
        ("Per the workshop we drop 101.", ALL),
        ("The workshop did for #101.", ALL),
        ("101's gear bit the dust.", ALL),
        ("We scrubbed 100 through 103.", ALL),
        ("We scrubbed 100-103.", ALL),
        ("We scrubbed 100/101.", ALL),
        ("The warranty lapsed, and 101 with it.", ALL),
        ("We scrubbed 1010.", set()),
        ("Comply with NFPA 101.", set()),
        ("COMPLY WITH NFPA 101.", set()),
        ("Hang pictures 101 mm apart.", set()),
    ],
)
def test_it_holds_a_subject_whose_number_it_has(sentence, rows):
    assert held(report(specification(PARTS.format(f"NOTES\nA. {sentence}")))) == rows


@pytest.mark.parametrize(("aside", "is_held"), [("per the plan", False), ("per the plan, which bit the dust", True)])
def test_an_aside_does_not_swallow_a_clause(aside, is_held):
    text = PARTS.format("NOTES\nA. Comply with NFPA 80.").replace("locks at door 101", f"locks at door 101 {aside}")
    assert ("LOCK/101" in held(report(specification(text)))) is is_held


@pytest.mark.parametrize(
    ("title", "rows"),
    [("SCRUBBED HARDWARE", BOTH), ("Locks Axed", BOTH), ("ELECTRIFIED HARDWARE", set()), ("IRONMONGERY", set())],
)
def test_an_unknown_participle_in_a_heading_holds_what_is_under_it(title, rows):
    assert held(report(specification(LOCKS.replace("LOCKS", title) + CONDUIT))) == rows
