"""A short, seeded run of every target, and checks that the rig can find something."""

import pytest

from fuzzing.search import Search
from fuzzing.targets import TARGETS, Seed
from prestart.api import Checker
from prestart.facts.errors import InputError


@pytest.mark.parametrize("name", TARGETS)
def test_no_corrupted_input_crashes(name):
    search = Search(TARGETS[name]())
    search.run(10 if name == "words" else 30, random_seed=1)
    assert (search.tried >= 10, search.findings) == (True, {})


@pytest.mark.parametrize("name", TARGETS)
def test_a_seed_that_is_not_corrupted_is_accepted(name, tmp_path):
    """Or every input would be refused at the first check, and nothing behind it tried."""
    first = TARGETS[name]()[0]
    first.use(first.text.encode(), tmp_path)


def test_it_finds_a_planted_crash_and_passes_over_refusals(crashes):
    def parse(data, _):
        if not data.startswith(b"share"):
            raise InputError("it is no share")
        return 1 / int(data.split()[-1])

    search = Search([Seed("share.txt", "share of 4", parse)])
    search.run(100, random_seed=1)
    assert "ValueError" in search.findings
    assert all(finding.data.startswith(b"share") for finding in search.findings.values())
    crashes.clear()


def test_it_finds_a_crash_that_became_a_package_s_error(crashes, monkeypatch):
    search = Search(TARGETS["text"]())
    monkeypatch.setattr(Checker, "_read", lambda *_: 1 / 0)
    search.run(1, random_seed=1)
    assert [type(finding.error) for finding in search.findings.values()] == [ZeroDivisionError]
    crashes.clear()
