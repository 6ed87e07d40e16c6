"""What a new row in the table of slot types must come with."""

from pathlib import Path

from prestart.extract.forms.profile import Slot
from prestart.extract.values.slot_types import FILLED_BY, ONLY_FOR, SLOT_TYPES
from prestart.facts.shape import FIELD_TYPES
from prestart.teaching.editor.wording import KINDS


def test_each_names_only_keys_and_field_types_that_exist():
    assert ONLY_FOR.keys() <= Slot.model_fields.keys()
    assert FILLED_BY.keys() <= {*FIELD_TYPES, "vocabulary"}


def test_the_desks_editor_has_words_for_each():
    assert KINDS.keys() == SLOT_TYPES.keys(), "app/teaching/editor/wording.py: add it to `KINDS`"


def test_the_reference_page_describes_each():
    page = (Path(__file__).parents[3] / "docs/reference/profile.md").read_text(encoding="utf-8")
    assert [kind for kind in SLOT_TYPES if f"`{kind}`" not in page] == [], "docs/reference/profile.md: describe it"
