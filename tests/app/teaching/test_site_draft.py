"""A site gives its own words in a site file, and `site draft` writes the first one."""

import pytest
import yaml

from prestart import PrestartError
from prestart.cli.main import main
from support.approving import approved_form
from support.permits import FORM, PROFILE, changed, check

OWN_FORM = changed("Locked shut", "Lockt shut")


@pytest.fixture(params=["taught", "untaught"])
def draft(request, tmp_path, capsys):
    def drafted(text, *options):
        (tmp_path / "a.txt").write_text(text, encoding="utf-8")
        forms = ["--forms", approved_form(tmp_path / "form", PROFILE)] if request.param == "taught" else []
        assert main(["site", "draft", *map(str, [tmp_path / "a.txt", *forms, *options])]) == 0
        return capsys.readouterr().out

    return drafted


def test_a_draft_changes_nothing_until_its_suggestions_are_confirmed(draft, tmp_path):
    site = draft(OWN_FORM)
    confirmed = site.replace("\n#?", "\n")
    assert yaml.safe_load(site) == {"format": 2} and "prestart form teach" in site
    assert yaml.safe_load(confirmed)["words"]["values"]["isolation_state"] == {"isolated": ["Lockt shut"]}
    assert not check(OWN_FORM, site=site).may_start
    assert check(OWN_FORM, site=confirmed).may_start
    (tmp_path / "site.yaml").write_text(confirmed)
    assert "\n#?" not in draft(OWN_FORM, "--site", tmp_path / "site.yaml")


def test_a_word_that_is_like_none_is_listed_with_the_places_for_it(draft):
    site = draft(changed("Locked shut", "Xyzzy"))
    assert '# "Xyzzy" is like no known word' in site and "#     words.values.isolation_state.not_applied" in site


def test_a_list_is_not_suggested_as_a_word_for_one_of_its_items(draft):
    site = draft(changed("Hazards: Confined space; Electrical work", "Hazards: Confined space; Excavashun"))
    assert 'excavation: ["Excavashun"]' in site and "Confined space" not in site


def test_a_documents_text_cannot_become_a_setting(draft):
    site = draft(changed("Locked shut", 'Lockt shut"]}\u2028encoding: [\x85'))
    assert yaml.safe_load(site) == {"format": 2}


def test_a_draft_does_not_overwrite_a_site_file(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(FORM)
    (tmp_path / "site.yaml").write_text("time_zone: UTC")
    assert main(["site", "draft", str(tmp_path / "a.txt"), "-o", str(tmp_path / "site.yaml")]) == 2
    assert (tmp_path / "site.yaml").read_text() == "time_zone: UTC"


def test_a_sites_word_replaces_the_schemes():
    site = "words: {values: {isolation_state: {open: [locked shut]}}}"
    assert check(FORM, site=site).verdicts["ISO-PROC"] == "INCONSISTENT"


def test_a_sites_label_is_proposed_for_an_untaught_form():
    def verdict(site):
        rows = check(changed("Valid to:", "Curfew:"), site=site, profile=None).provisional
        return next(row.verdict for row in rows if row.control == "WIN-VALID")

    assert (verdict(None), verdict("words: {records: {valid_to: {sections: [curfew]}}}")) == ("MISSING", "SATISFIED")


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ("timezone: UTC", "did you mean `time_zone`"),
        ("time_zone: Mars", "not a time zone"),
        ("format: 3", "format 3"),
        ("words: {values: {isolation_state: {isolatd: [x]}}}", "did you mean `isolated`"),
    ],
)
def test_a_bad_site_file_is_refused_at_its_line(site, cause):
    with pytest.raises(PrestartError, match=cause):
        check(FORM, site=site)
