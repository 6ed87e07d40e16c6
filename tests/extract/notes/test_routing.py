"""A note goes to the prose reader however it is laid out."""

from pathlib import Path
from textwrap import fill

import pytest

from support.permits import check

SETS = Path(__file__).parents[3] / "corpus" / "sets"
CALL = """Call notes, 9 March 2027

Q: What is the permit?
A: WP-410, 08:00 to 16:00 today.
Q: Gas test?
A: At 09:30, 0% LEL.
Q: Who signed?
A: Helen Garside, at 09:40, for the welding.
"""


def is_prose(text):
    return check(text).reading.read_by == ("prose",)


def test_wrapped_notes_are_prose():
    notes = {path.name: path.read_text().splitlines() for path in (SETS / "worksafe-notes/packages").iterdir()}
    assert notes
    assert [name for name, lines in notes.items() if not is_prose("\n".join(fill(line, 72) for line in lines))] == []


def test_questions_and_answers_are_prose():
    assert is_prose(CALL)


@pytest.mark.parametrize(("name", "width"), [("OP-45", 50), ("OP-47", 66), ("OP-48", 50)])
def test_a_letter_with_a_heading_of_fields_is_prose_however_narrowly_it_is_wrapped(name, width):
    lines = (SETS / f"worksafe-notes/packages/{name}.txt").read_text(encoding="utf-8").splitlines()
    wrapped = "\n".join(fill(line, width, break_on_hyphens=False) for line in lines)
    assert is_prose(wrapped)
