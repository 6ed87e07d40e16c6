"""Words and site files of format 1 keep what still has meaning, and say what has none.

copied-schemes.log has a check under a copy of each shipped scheme, as format 1's `scheme new` made it.
"""

import shutil
from pathlib import Path

import pytest

from prestart import Checker, PrestartError
from prestart.log.serialise import texts_from
from prestart.log.store import DecisionLog
from support.logs import listed, prestart

STORED = Path(__file__).parent / "format-1"
SAMPLES = Path(__file__).parents[2] / "corpus/samples"
ENTRIES = {"worksafe": 1, "osha": 2, "scope-seam": 3}


@pytest.fixture
def log(tmp_path):
    return shutil.copy(STORED / "copied-schemes.log", tmp_path / "decisions.log")


@pytest.fixture
def copy_of(log, tmp_path):
    """The scheme's folder, as its user had it."""

    def unpacked(name):
        with DecisionLog(log) as opened:
            texts = texts_from(opened.part(opened.entry(ENTRIES[name]), "scheme"))
        (folder := tmp_path / texts.name).mkdir()
        for source in (texts.scheme, *texts.clauses, *texts.words):
            if source.name.startswith(f"{texts.name}/"):
                (tmp_path / source.name).write_text(source.text, encoding="utf-8")
        assert "format: 1" in (folder / "words.yaml").read_text(encoding="utf-8")
        return folder

    return unpacked


def checker_at(folder, site, scheme="osha"):
    (folder / "site.yaml").write_text(site, encoding="utf-8")
    return Checker(scheme=scheme, site=folder / "site.yaml")


def meanings(table, text):
    return [meaning for match in table.find(text) for meaning in match.meanings]


def test_entries_under_copied_schemes_verify_and_replay(log):
    assert [each["outcome"] for each in listed(log)] == ["held"] * 3
    assert prestart("log", "verify", "--log", log).status == 0
    replayed = prestart("log", "replay", "--log", log)
    assert replayed.status == 0 and "3 the same" in replayed.text


@pytest.mark.parametrize("name", ENTRIES)
def test_an_entry_compares_with_its_own_scheme_unchanged_and_with_todays(log, copy_of, name):
    replay = ["log", "replay", ENTRIES[name], "--log", log, "--scheme"]
    assert prestart(*replay, copy_of(name)).text == "Compared: 1. Changed: 0.\n"
    today = prestart(*replay, name)
    assert "Compared: 1." in today.text and "Newly cleared" not in today.text and not today.error


@pytest.mark.parametrize(
    ("name", "retired"), [("worksafe", ["prose", "guards", "records.status.cues"]), ("osha", ["form.roles.errand"])]
)
def test_a_copy_says_which_of_its_words_mean_nothing_now(copy_of, name, retired):
    folder = copy_of(name)
    (notice,) = Checker(scheme=folder).notices
    assert f"my-{name}/words.yaml" in notice and all(f" {key}," in notice for key in retired)
    linted = prestart("scheme", "lint", folder)
    assert linted.status == 1 and "0 errors, 1 warning" in linted.text and notice in " ".join(linted.text.split())


@pytest.mark.parametrize(
    ("name", "sample", "form", "start"),
    [
        ("worksafe", "SAMPLE-13.xml", "kestrelle-xml", "2026-09-17T14:15Z"),
        ("osha", "hot-work-tank.md", "hot-work-tank", "2026-03-10T09:00-06:00"),
        ("scope-seam", "specification.txt", None, None),
    ],
)
def test_a_copy_finds_the_faults_that_it_found_then(log, copy_of, name, sample, form, start):
    checker = Checker(scheme=copy_of(name), forms=form and SAMPLES / name / "forms" / form, engine="compiled")
    now = checker.check(SAMPLES / name / sample, start).to_json()
    (then,) = prestart("log", "show", ENTRIES[name], "--log", log, "--format", "json").lines

    def faults(rows):
        return {(it["control"], it.get("subject"), it["verdict"]) for it in rows if it["verdict"] != "SATISFIED"}

    assert faults(now["controls"]) == faults(then["report"]["controls"])


def test_the_stored_site_file_keeps_its_settings_and_words_and_names_the_rest():
    checker = Checker(scheme=STORED / "policy", site=STORED / "site.yaml")
    assert (str(checker.site.time_zone), checker.site.date_order) == ("America/Chicago", "month_first")
    assert meanings(checker.lexicon.values("role"), "bottle watch") == ["attendant"]
    (notice,) = checker.notices
    assert "hold_on_remarks, boilerplate, words.form.roles.errand." in notice


def test_a_command_prints_the_notice_apart_from_its_report():
    options = ["--scheme", STORED / "policy", "--site", STORED / "site.yaml", "--start", "2026-03-10T09:00"]
    ran = prestart("check", STORED / "osha-reading.json", *options, "--format", "json", "--engine", "compiled")
    assert len(ran.lines) == 1 and "hold_on_remarks" in ran.error


@pytest.mark.parametrize(
    ("words", "table", "meaning"),
    [
        ("values: {isolation_state: {isolated: [zork]}}", lambda it: it.values("isolation_state"), "isolated"),
        ("roles: {decoy: [zork]}", lambda it: it.roles("limit"), "limit"),
        ("form: {people: {welder: [zork]}}", lambda it: it.values("role"), "welder"),
        ("form: {people_on: {lockout: {worker: [zork]}}}", lambda it: it.values("role", "lockout"), "worker"),
        ("form: {items: {equipment: {labels: [zork]}}}", lambda it: it.values("item"), "equipment"),
        ("form: {items: {equipment: {shown_by: [zork]}}}", lambda it: it.cues("item"), "equipment"),
        ("form: {labels: {remark: [zork]}}", lambda it: it.roles("remark"), "remark"),
        ("form: {labels: {ends: [zork]}}", lambda it: it.headings(), "valid_to"),
        ("form: {labels: {object: [zork]}}", lambda it: it.headings(), "place"),
        ('form: {roles: {"yes": [zork]}}', lambda it: it.roles("affirmative"), "affirmative"),
        ("form: {settings: [{says: [[zork]], method: blind}]}", lambda it: it.values("isolation_method"), "blind"),
    ],
)
def test_a_word_that_still_has_meaning_is_carried_over_with_no_notice(tmp_path, words, table, meaning):
    checker = checker_at(tmp_path, f"format: 1\nwords: {{{words}}}")
    assert (meanings(table(checker.lexicon), "zork"), checker.notices) == ([meaning], [])


def test_a_checklist_line_becomes_a_wording(tmp_path):
    check = "{says: [[zork], [blat]], question: area_inspected, reversed: true}"
    (wording,) = checker_at(tmp_path, f"format: 1\nwords: {{form: {{checks: [{check}]}}}}").site.words.wordings
    assert (wording.gives, wording.reversed) == ({"question": "area_inspected"}, True)


def test_a_setting_with_a_condition_is_named_and_never_made_unconditional(tmp_path):
    setting = "{says: [[zork]], unless: [blat], state: isolated}"
    checker = checker_at(tmp_path, f"format: 1\nwords: {{form: {{settings: [{setting}]}}}}")
    assert not checker.lexicon.values("isolation_state").find("zork") and "form.settings.1" in checker.notices[0]


def test_a_specifications_boilerplate_is_kept(tmp_path):
    checker = checker_at(tmp_path, "format: 1\nboilerplate: [See the drawings.]", "scope-seam")
    assert ([*checker.site.boilerplate], checker.notices) == (["See the drawings."], [])


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ("format: 2\nhold_on_remarks: true", "hold_on_remarks"),
        ("format: 2\nwords: {form: {people: {welder: [zork]}}}", "form"),
        ("format: 1\nwords: {form: {people: {wleder: [zork]}}}", "did you mean `welder`"),
        ("format: 1\nwords: {form: 3}", "form"),
        ("format: 1\nwords: {form: {people: [zork]}}", "people"),
        ("format: 1\nwords: {form: {items: {equipment: [zork]}}}", "equipment"),
        ("format: 1\nwords: {form: {checks: [zork]}}", "checks"),
        ("format: 1\nwords: {form: {settings: [zork]}}", "settings"),
    ],
)
def test_nothing_is_dropped_in_silence(tmp_path, site, cause):
    try:
        (said,) = checker_at(tmp_path, site).notices
    except PrestartError as error:
        said = str(error)
    assert cause in said
