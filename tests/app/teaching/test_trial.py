"""Trials are cached, and must still follow every change that bears on them."""

from pathlib import Path
from unittest.mock import patch

import pytest

from prestart import Checker
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.package.contents import Contents
from prestart.facts.errors import Source
from prestart.teaching.trial import try_on
from support.permits import CHECKER, FORM, PROFILE, changed


def tried(text=FORM, profile=PROFILE, checker=CHECKER, name="copy.txt"):
    return try_on(Path(name), text.encode(), load_profile(Source("form.yaml", profile), checker.lexicon), checker)


def test_a_trial_follows_its_file_its_profile_and_its_site(tmp_path):
    (tmp_path / "site.yaml").write_text("words: {values: {isolation_state: {open: [locked shut]}}}")
    assert tried().is_released and tried() is tried()
    assert not tried(changed("20.9", "15.0")).is_released
    assert not tried(profile=changed("{kind: description}", "{kind: standing}", PROFILE)).is_released
    assert not tried(checker=Checker(site=tmp_path / "site.yaml", engine="compiled")).is_released


@pytest.mark.parametrize(
    ("new", "openings"),
    [
        ("job: {kind: caption, required: true}", 1),
        ("job: {kind: figure}", 2),
        ("job: {kind: description, label: Task}", 2),
    ],
)
def test_a_file_is_opened_again_only_if_a_scan_would_be_read_otherwise(tmp_path, new, openings):
    with patch.object(Contents, "from_bytes", wraps=Contents.from_bytes) as opening:
        for profile in (PROFILE, changed("job: {kind: description}", new, PROFILE)):
            tried(profile=profile, name=f"{tmp_path.name}.txt")
    assert opening.call_count == openings


def test_a_file_is_opened_again_once_a_picture_is_known_as_the_forms_own():
    with patch.object(Contents, "from_bytes", wraps=Contents.from_bytes) as opening:
        for profile in (PROFILE, f"pictures: [abc]\n{PROFILE}"):
            tried(profile=profile, name="with a background.txt")
    assert opening.call_count == 2
