"""Matching takes two shortcuts. Neither may change what is read."""

from dataclasses import astuple
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prestart import Checker
from prestart.extract.document import Document
from prestart.extract.forms.align import Tokens
from prestart.extract.forms.match_page import PageMatch
from prestart.extract.forms.page import Page, parse_line
from prestart.extract.layout.rows import text_rows

SAMPLES = files("prestart.corpus") / "samples/osha"
WORDS = st.sampled_from(["Time", "Time:", "%", "Yes", "Oxygen", "Oxygen %", "7", "|", " "])
LINES = st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=6)


class Searching(Tokens):
    def _each_at_its_best(self, phrases):
        return None


def tokens(text, kind=Tokens):
    return kind(text, text_rows(Document(text)))


@given(LINES, LINES, LINES)
def test_the_quick_alignment_is_the_one_that_the_search_finds(printed, before, after):
    page, text = Page([*map(parse_line, printed)], wraps=()), "\n".join(["Title", *before, *printed, *after])
    assert tokens(text).align(page.phrases) == tokens(text, Searching).align(page.phrases)


def matched(page, text):
    filled = PageMatch(page, tokens(text)).filled
    return [*map(astuple, filled.entries)], filled.printed, filled.missing


@pytest.mark.parametrize(
    ("file", "form", "old", "new"),
    [
        ("entry-d1.txt", "entry-d1", "Dana Whitlock___", "Di Ng___\n\nA note"),
        # The same row of boxes, under a header that has moved.
        ("entry-d1.txt", "entry-d1", "Modification:     N/A   Yes   No", "Modification:           N/A   Yes   No"),
        ("hot-work.txt", "hot-work", "[X] Floors swept clean", "[ ] Floors swept clean"),
        ("hot-work.txt", "hot-work", "Fire watch: Joy Tamura", "Fire watch: Joy Tamura,\n            Ola Pretend"),
        ("lockout.md", "lockout", "| V-701 |", "| V-70100 |"),
    ],
)
def test_a_copy_is_matched_alike_whatever_was_matched_before_it(file, form, old, new):
    (profile,) = Checker(scheme="osha", forms=str(SAMPLES / "forms" / form)).forms
    first = (
        (SAMPLES / file)
        .read_text(encoding="utf-8")
        .replace("Mechanical                  ( )   (X)   ( )", "Mechanical                        (X)")
    )
    second, page = first.replace(old, new), profile.page
    assert first != second and matched(page, first) == matched(page, first) and page.known_rows
    assert matched(page, second) == matched(Page(profile.lines, page.wraps, page.lists), second)
