"""The pages of a scheme, a rule and a predicate."""

import pytest

from prestart.engine.explanations.why import why
from prestart.facts.desk import read_desk
from prestart.facts.errors import SchemeError
from prestart.rules.language.library import BUILT_IN
from prestart.rules.load import load_scheme, shipped_schemes
from prestart.rules.possible import possible_under
from prestart.web.views.rulebook import rulebook_of
from support.browser import PHONE, button, scrolls_sideways, submit
from support.logs import prestart
from support.web import CORPUS, EXPIRED, quick_checker, serving

POLICY = """format: 1
id: strict-site
version: 1.0.0
extends: osha
controls:
  HW-LEL: {at_most: {flammable: 2}}
  GAS-TOXIC: {ppm_at_most: {H2S: 5, SO2: 2}}
  OWN: {rule: R-OWN-1, text: Barriers must be up., checks: where_spoken_of, confirms: guards_up}
hazards:
  cold_work: [OWN]
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A desk under a site's policy, on a log whose first entry was made under worksafe."""
    folder = tmp_path_factory.mktemp("policy")
    (folder / "scheme.yaml").write_text(POLICY)
    with serving(folder / "decisions.log") as web:
        web.put(EXPIRED)
    with serving(folder / "decisions.log", scheme=folder) as web:
        yield web


def written(book, control):
    return {each.place for clauses in book.clauses(control).values() for each in clauses}


def test_a_rule_has_only_its_own_clauses():
    book = rulebook_of(load_scheme("osha"))
    files = {control: {place.source.name for place in written(book, control)} for control in book.scheme.file.controls}
    assert files["CS-PURPOSE"] == {"osha/particulars.dl", "osha/required.dl", "osha/cures.dl"}
    assert [control for control, own in files.items() if "osha/hot_work.dl" in own and "HW-" not in control] == []
    every = {clause.place for stratum in book.scheme.program.strata for clause in stratum.clauses}
    assert max(len(written(book, control)) for control in files) < len(every) / 10


def test_no_clause_that_concluded_something_of_a_control_is_left_off_its_page():
    folder = CORPUS / "samples/field-cases"
    checker = quick_checker("osha", folder / "site.yaml")
    book, seen = rulebook_of(checker.scheme), set()
    for outcome in checker.check_all(read_desk(folder / "desk.csv")):
        for row in outcome.report.controls:
            for step in why(outcome.report, row).to_json()["steps"]:
                is_about_it = step["kind"] == "derived" and step["fact"]["values"][:1] == [row.control]
                if is_about_it and step["source"]["file"] not in BUILT_IN:
                    seen.add((row.control, step["source"]["file"], step["source"]["line"]))
    shown = {(name, it.source.name, it.line) for name in checker.scheme.file.controls for it in written(book, name)}
    assert len(seen) > 100
    assert seen - shown == set()


@pytest.mark.parametrize("name", shipped_schemes())
def test_a_shipped_scheme_says_when_each_rule_applies_and_each_limit_in_words(name):
    book = rulebook_of(scheme := load_scheme(name))
    assert book.conditional == {control for control, rule in scheme.file.controls.items() if rule.only_when}
    for table in scheme.file.tables:
        predicate = scheme.program.predicates[table]
        if predicate.columns[0].type == "control":
            assert predicate.saying, table
            assert all(
                possible_under(scheme.program).is_used(table, row) for row in scheme.program.facts.get(table, ())
            )


def test_the_scheme_page_gives_conditions_and_units(site):
    text = site.page("/scheme").text
    assert "Only when the permit has a test for a toxic gas." in text
    assert "oxygen to be at least 19.5 %." in text
    assert "at least 2 ft or 24 in or 0.61 m" in text
    assert "own clauses" not in text


def test_a_sites_values_are_shown_in_place_of_those_that_they_replace(site):
    flammable, toxic = (site.page("/scheme", control=name).text for name in ("hw-lel", "GAS-TOXIC"))
    assert "at most 2 %LEL. set by this site" in flammable
    assert "at most 0 %LEL" not in flammable
    assert "SO2 to be at most 2 ppm. set by this site" in toxic
    assert "SO2 to be at most 5 ppm" not in toxic
    assert "CO to be at most 35 ppm." in toxic


def test_a_condition_that_nobody_worded_is_worked_out(site):
    text = site.page("/scheme", control="OWN").text
    assert "All of these: The permit is raised for cold work. Any of these: On whether" in text


def test_what_a_clause_rests_on_is_a_click_away(site):
    rule = site.page("/scheme", control="CS-PURPOSE")
    assert "MISSING The permit does not give the purpose" in rule.text
    assert "/scheme?predicate=given" in rule.links
    assert "The permit gives ‹item›." in site.page("/scheme", predicate="given").text
    assert [site.page("/scheme", **asked).status for asked in ({"control": "NO"}, {"predicate": "no"})] == [404, 404]


def test_a_past_entry_has_the_scheme_of_its_day(site):
    rule = site.page("/scheme", control="ATM-FLAM", entry=1)
    assert "It is not the scheme in force now" in rule.text
    assert "upper limit of 1 %LEL" in rule.text
    assert all(link.endswith("entry=1") for link in rule.links if "predicate=" in link)
    assert site.page("/scheme", entry=99).status == 404


def test_a_unit_must_come_from_a_table_that_can_give_it(tmp_path):
    (tmp_path / "scheme.yaml").write_text(POLICY + "tables:\n  high_over: {unit_from: measured_in}\n")
    with pytest.raises(SchemeError, match="a table from one of these columns to a unit"):
        load_scheme(tmp_path)


@pytest.mark.browser
def test_no_page_scrolls_sideways_on_a_phone(site, open_page):
    for path in ("/scheme", "/scheme?control=EX-SLOPE", "/scheme?predicate=approach_over", "/evaluation"):
        page = open_page(f"{site.base_url}{path}", **PHONE)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert not scrolls_sideways(page), path


@pytest.mark.browser
def test_nor_does_a_run_with_misses(site, open_page, tmp_path):
    run = tmp_path / "run.json"
    prestart("eval", CORPUS / "sets/worksafe-forms", "--where", "format=csv", "--engine", "compiled", "--save", run)
    page = open_page(f"{site.base_url}/evaluation", **PHONE)
    page.set_input_files("[name=file]", run)
    submit(button(page, "Show it"))
    assert page.locator("table.misses").count() == 1
    assert not scrolls_sideways(page)


def test_a_rule_s_page_has_the_table_that_only_it_rests_on(site):
    said = "On connected assets, hot work cannot go on with confined space entry."
    assert [said in site.page("/scheme", control=it).text for it in ("CONFLICTS", "HW-LEL")] == [True, False]


def test_a_rule_that_a_site_has_widened_loses_the_sentence_of_its_base(tmp_path, log):
    (tmp_path / "scheme.yaml").write_text("format: 1\nid: wider-site\nversion: 1\nextends: osha\n")
    (tmp_path / "wider.dl").write_text('required("HW-GUARDS", package) :- declared(hot_work).\n')
    with serving(log, scheme=tmp_path) as web:
        every, own = web.page("/scheme").text, web.page("/scheme", control="HW-GUARDS").text
    assert "when combustibles stay near the work" not in every + own
    assert "Only when the permit has a test for a toxic gas." in every
