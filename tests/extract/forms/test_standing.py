"""A standing answer passes exactly its text at its place, and nothing else."""

import pytest

from prestart.extract.document import Document
from prestart.extract.forms.reader import matches_of
from prestart.extract.forms.standing import standing_answers_for
from prestart.extract.layout.syntax import lay_out
from prestart.extract.values.calendar import Calendar
from support.forms import START, by_profile, reading_of

PAGE = """HOT WORK PERMIT
Fire watch: {watch}
Job: {job}
Minutes of watch: {minutes}
Sprinklers in service: {sprinklers}
GAS TESTS
Tester | Oxygen %
{tests.by} | {tests.oxygen} ...
NOTES
Comments: {comments}
Lessons: {lessons}
Keep this at the job"""
SLOTS = """watch: {kind: name, means: person.name, with: {role: fire_watch}, required: true}
job: {kind: description}
minutes: {kind: figure}
sprinklers: {kind: tick}
tests.by: {kind: name}
tests.oxygen: {kind: figure}
comments: {kind: remarks}
lessons: {kind: remarks}"""
STANDING = """standing:
  - {text: "No, isolated", slot: comments}
  - {text: "Wanda Watch, Security", slot: watch}
  - {text: "60 or so", slot: minutes}
  - {text: "Gone", slot: no_longer_there}
  - {text: "Printed by PermitDesk", after: "Keep this at the job"}"""
COPY = """HOT WORK PERMIT
Fire watch: Wanda Watch
Job: Weld a bracket
Minutes of watch: 60
Sprinklers in service: Yes
GAS TESTS
Tester | Oxygen %
Tess Meter | 20.9
Tess Meter | 20.8
NOTES
Comments:
Lessons:
Keep this at the job
"""
FOOT = "Keep this at the job\n"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return by_profile(tmp_path_factory.mktemp("plain"), PAGE, SLOTS)


@pytest.fixture(scope="module")
def standing(tmp_path_factory):
    return by_profile(tmp_path_factory.mktemp("standing"), PAGE, SLOTS, STANDING)


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        ("Comments:", "Comments: No, isolated", True),
        ("Comments:", "Comments:   No,  isolated", True),
        ("Comments:", "Comments: No isolated", False),
        ("Comments:", "Comments: NO, ISOLATED", False),
        ("Comments:", "Comments: No, isolated yesterday", False),
        ("Lessons:", "Lessons: No, isolated", False),
        ("Wanda Watch", "Wanda Watch, Security", True),
        ("watch: 60", "watch: 60 or so", False),
        (FOOT, f"{FOOT}Printed by PermitDesk\n", True),
        (FOOT, f"{FOOT}Printed by PermitDesk VOID\n", False),
        (FOOT, f"{FOOT}Printed by PermitDesk\nPrinted by PermitDesk\n", False),
        ("NOTES\n", "NOTES\nPrinted by PermitDesk\n", False),
    ],
)
def test_only_that_text_at_that_place_passes(plain, standing, old, new, passes):
    copy = COPY.replace(old, new)
    assert reading_of(plain, copy).doubts
    assert (not reading_of(standing, copy).doubts) == passes


def test_a_copy_need_not_have_it(standing):
    assert not reading_of(standing, COPY).doubts


@pytest.mark.parametrize(
    ("old", "new", "offered"),
    [
        ("Comments:", "Comments: Use channel 4", {"text": "Use channel 4", "slot": "comments"}),
        ("Wanda Watch", "Wanda Watch, Security", {"text": "Wanda Watch, Security", "slot": "watch"}),
        ("a bracket", "a bracket, no entry", {"text": "Weld a bracket, no entry", "slot": "job"}),
        ("NOTES\n", "NOTES\nSee over\n", {"text": "See over", "after": "NOTES", "before": "Comments:"}),
        ("HOT WORK", "Site copy\nHOT WORK", {"text": "Site copy", "before": "HOT WORK PERMIT"}),
        ("watch: 60", "watch: 60 or so", "read afresh"),
        ("service: Yes", "service: Mostly", "read afresh"),
        ("20.9\n", "20.9\nThat one was taken outside, as usual\n", "no fixed place"),
    ],
)
def test_what_can_be_offered(plain, old, new, offered):
    document, lexicon = Document(COPY.replace(old, new), ".txt"), plain.lexicon
    calendar = Calendar(document.text, plain.site, plain.start_of(START), lexicon.zones, lexicon.date_order)
    ((profile, filled),) = matches_of(document, lay_out(document, lexicon), plain.forms)
    ((_, found),) = standing_answers_for(profile, filled, document, lexicon, calendar)
    assert offered in found if isinstance(found, str) else found.model_dump(exclude_defaults=True) == offered
