"""Changing a profile's text in place, and the choices that the desk offers for each slot."""

from pathlib import Path

import pytest

from prestart import Checker
from prestart.extract.forms.profile import Slot
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.teach.profile import edit
from prestart.facts.errors import Source
from prestart.teaching.editor import questions
from prestart.teaching.editor.answers import slot_decided
from prestart.teaching.editor.choices import Chooser

SAMPLES = Path(__file__).parents[3] / "corpus/samples"
BY_HAND = """\
format: 1
name: by-hand
scheme: osha
slots:
    # DECIDE the next 2: look at these
    who:
        kind: name  # as the insurer asks
        required: true
    note: {kind: remarks}  # stays
says: [{text: Permit, means: declared, with: {hazard: hot_work}}]
# The page.
page: |2
  Permit
  Who: {who}
  # DECIDE: printed {note}
"""


@pytest.fixture(scope="module")
def lexicon():
    return Checker(scheme="osha").lexicon


def loaded(text, lexicon):
    return load_profile(Source("form.yaml", text), lexicon)


def test_a_slot_in_block_style_is_rewritten_with_its_comments(lexicon):
    text = edit.with_slot(BY_HAND, "who", Slot(kind="signature"), None)
    assert "    # as the insurer asks\n    who: {kind: signature}\n    note: {kind: remarks}  # stays\n" in text
    assert edit.notes_in(text) == {"who": "look at these", "note": "look at these"}
    text = edit.with_notes(text, {"note": "look at these"})
    assert edit.notes_in(text) == {"note": "look at these"}
    assert loaded(text, lexicon).file.page == loaded(BY_HAND, lexicon).file.page


def test_items_come_and_go_and_what_people_typed_stays_text(lexicon):
    answers = [{"text": text, "slot": "note"} for text in ('a: "b" # {c}', "null", "é\u2028x")]
    text = edit.with_item(BY_HAND, "says", {"text": "Who", "means": "declared", "with": {"hazard": "lockout"}})
    for answer in answers:
        text = edit.with_item(text, "standing", answer, "By Ann\nsafe: [no]\x07")
    file = loaded(text, lexicon).file
    assert ([it.text for it in file.standing], file.safe) == ([it["text"] for it in answers], ("yes",))
    for key in ("standing", "standing", "standing", "says"):
        text = edit.without_item(text, key, 0)
    file = loaded(edit.with_item(text, "standing", answers[0]), lexicon).file
    assert ([it.text for it in file.says], len(file.standing), "By Ann" in text) == (["Who"], 1, False)


@pytest.mark.parametrize("form", ["osha/forms/lockout", "osha/forms/entry-export", "worksafe/forms/veldhorst-licence"])
def test_saving_a_decided_slot_as_it_is_offered_changes_nothing(form):
    scheme = form.partition("/")[0]
    checker = Checker(scheme=scheme, site=SAMPLES / scheme / "site.yaml", forms=SAMPLES / form)
    (profile,), lexicon = checker.forms, checker.lexicon
    notes = edit.notes_in(profile.text)
    for name in (name for name, slot in profile.slots.items() if not slot.is_undecided and name not in notes):
        slot = profile.slots[name]
        chooser = Chooser(profile, name, slot.accepts, lexicon)
        asked = [*questions.about_slot(profile, name, lexicon), *questions.about_meaning(slot, profile, name, lexicon)]
        answered = {it.name: it.value for it in asked} | {"choice": [chooser.likely[0].key], "fields_of": ["same"]}
        assert slot_decided(chooser, answered) == profile.text, name
