"""A site teaches its own form with a site file, and `site draft` writes the first one."""

import pytest
import yaml

from prestart import PrestartError
from prestart.cli.main import main
from support.permits import FORM, changed, check

NOTICE = "Stop work at once if the siren sounds."
OWN_FORM = changed("Locked shut", "Lockt shut") + f"\n{NOTICE}\n"


def draft(tmp_path, capsys, *texts):
    paths = [tmp_path / f"{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    assert main(["site", "draft", *map(str, paths)]) == 0
    return capsys.readouterr().out


def test_a_draft_changes_nothing_until_its_suggestions_are_confirmed(tmp_path, capsys):
    site = draft(tmp_path, capsys, OWN_FORM, OWN_FORM + "\nRemarks: CB-12 is live.\n")
    confirmed = site.replace("\n#?", "\n")
    assert yaml.safe_load(site) == {"format": 1}
    assert yaml.safe_load(confirmed) == {
        "format": 1,
        "boilerplate": [NOTICE],
        "words": {"values": {"isolation_state": {"isolated": ["Lockt shut"]}}},
    }
    assert not check(OWN_FORM, site=site).may_start
    assert check(OWN_FORM, site=confirmed).may_start


def test_a_documents_text_cannot_become_a_setting(tmp_path, capsys):
    site = draft(tmp_path, capsys, changed("Locked shut", 'x"]}\u2028hold_on_remarks: [\x85'))
    assert yaml.safe_load(site) == {"format": 1}


def test_a_draft_does_not_overwrite_a_site_file(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(FORM)
    (tmp_path / "site.yaml").write_text("time_zone: UTC")
    assert main(["site", "draft", str(tmp_path / "a.txt"), "-o", str(tmp_path / "site.yaml")]) == 2
    assert (tmp_path / "site.yaml").read_text() == "time_zone: UTC"


def test_boilerplate_matches_only_whole():
    site = f"boilerplate: [{NOTICE}]"
    assert check(f"{FORM}\n{NOTICE}\n", site=site).may_start
    assert not check(f"{FORM}\n{NOTICE} It has sounded, so stop work.\n", site=site).may_start


def test_a_sites_word_replaces_the_schemes():
    site = "words: {values: {isolation_state: {open: [locked shut]}}}"
    assert check(FORM, site=site).verdicts["ISO-PROC"] == "INCONSISTENT"


def test_a_site_can_teach_a_label():
    text = changed("Valid to:", "Site: Works\nCurfew:")
    assert not check(text).may_start
    assert check(text, site="words: {records: {valid_to: {sections: [curfew]}}}").may_start


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ("timezone: UTC", "did you mean `time_zone`"),
        ("time_zone: Mars", "not a time zone"),
        ("format: 2", "format 2"),
        ("words: {values: {isolation_state: {isolatd: [x]}}}", "did you mean `isolated`"),
    ],
)
def test_a_bad_site_file_is_refused_at_its_line(site, cause):
    with pytest.raises(PrestartError, match=cause):
        check(FORM, site=site)
