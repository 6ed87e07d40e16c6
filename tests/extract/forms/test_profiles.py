"""A profile's life: drafted, tested, approved, edited, and refused where it is wrong."""

import json
import re
import shutil

import pytest

from prestart import Checker, PrestartError
from prestart.rules.load import load_scheme, scheme_folder
from support.forms import FORM, START, Taught, blank, by_profile, filled, shown
from support.logs import prestart
from support.scripted_server import Scripted, ScriptedServer

PAGE = "HOT WORK PERMIT\nWatch: {watch}\nTime | LEL\n{tests.time} | {tests.lel} ...\nSwept {swept: Yes} {swept: No}"
SLOTS = """watch: {kind: name, means: person.name, with: {role: fire_watch}}
tests.time: {kind: time}
tests.lel: {kind: figure, means: gas_reading.value, with: {analyte: flammable, taken_at: $tests.time}}
swept: {kind: tick, safe: [yes]}"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("person.name", "persn.name", "no record type `persn`"),
        ("person.name", "person.nam", "no field `nam`"),
        ("fire_watch", "fire_wach", "did you mean `fire_watch`"),
        (", with: {role: fire_watch}", "", "needs its `role`"),
        ("kind: name", "kind: nam", "kind"),
        ("kind: name", "kind: time", "cannot fill `name`"),
        ("kind: name", "kind: name, requird: true", "did you mean `required`"),
        ("kind: name", "kind: name, safe: [yes]", "only for a presence or tick"),
        ("kind: name", "kind: name, required: row", "is in no table"),
        ("$tests.time", "$tests.tim", "is not a slot"),
        ("$tests.time", "08:00", "must come from a slot"),
        (
            "person.name, with: {role: fire_watch}",
            "signoff.name, with: {signed_at: $tests.time}",
            "a column of a table",
        ),
        ("safe: [yes]", "safe: [yse]", "is not an answer"),
        ("kind: tick, safe: [yes]", "kind: description", "has boxes"),
        ("Watch: {watch}", "Watch: {watch} {wach}", "not under `slots`"),
        ("Watch: {watch}", "Watch: {watch", "is not a slot such as"),
    ],
)
def test_a_wrong_profile_is_refused_with_its_line(tmp_path, old, new, message):
    with pytest.raises(PrestartError) as refusal:
        by_profile(tmp_path, PAGE.replace(old, new), SLOTS.replace(old, new))
    lines = (tmp_path / "written/form.yaml").read_text().splitlines()
    line = int(re.search(r"form.yaml:(\d+):", str(refusal.value))[1])
    assert message in str(refusal.value) and new in lines[line - 1]


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("says: [{text: COLD WORK, means: declared, with: {hazard: cold_work}}]", "is not printed"),
        ("safe: [maybe]", "is not an answer"),
    ],
)
def test_what_it_says_of_the_whole_form_is_checked(tmp_path, top, message):
    with pytest.raises(PrestartError, match=message):
        by_profile(tmp_path, PAGE, SLOTS, top)


def test_a_profile_of_another_scheme_or_a_later_format_is_refused(tmp_path):
    taught = Taught(tmp_path)
    with pytest.raises(PrestartError, match="the scheme has no record type"):
        Checker(scheme="worksafe", forms=taught.folder)
    taught.edit(("format: 1", "format: 2"))
    with pytest.raises(PrestartError, match="format 2 is not one"):
        taught.load()


def test_an_edit_undoes_the_approval_but_a_change_of_line_ends_does_not(tmp_path):
    taught = Taught(tmp_path)
    profile = taught.folder / "form.yaml"
    profile.write_bytes(profile.read_bytes().replace(b"\n", b"\r\n"))
    taught.load()
    assert taught.check(filled()).may_start
    taught.edit((", required: true", ""))
    taught.load()
    report = taught.check(filled())
    assert not report.may_start and "form approve" in shown(report)
    assert {row.verdict for row in report.provisional} == {"SATISFIED"}
    taught.approve()
    assert taught.check(filled()).to_json()["form"]["digest"] in (taught.folder / "approval.yaml").read_text()


def test_its_examples_are_its_tests(tmp_path):
    taught = Taught(tmp_path)
    ran = prestart("form", "test", taught.folder)
    assert (ran.status, ran.text.splitlines()[-1]) == (0, "2 passed, 0 failed. ex is approved by Ann Sample (typed).")
    (taught.folder / "examples/new.txt").write_text(filled() + "Gas smell\n")
    ran = prestart("form", "test", taught.folder)
    assert ran.status == 1 and "Gas smell" in ran.text


def test_teaching_says_what_is_left_to_decide_and_approval_repeats_it(tmp_path):
    form = FORM.replace(
        "Sprinklers in service: «Yes»",
        "Rinse history: «Brine, then water was run through it»\nKeep cylinders 20 ft away.",
    )
    taught = Taught(tmp_path, form)
    assert all(each in taught.teaching.text for each in ("rinse_history", "Keep cylinders 20 ft", "HW-SPRINKLERS"))
    assert "rinse_history" in prestart("form", "approve", taught.folder, "--by", "Bo Sample").text


def test_teaching_overwrites_nothing_and_leaves_nothing_when_it_fails(tmp_path):
    taught = Taught(tmp_path)
    before = (taught.folder / "form.yaml").read_bytes()
    again = prestart("form", "teach", taught.folder, "--blank", tmp_path / "blank.txt")
    assert (again.status, (taught.folder / "form.yaml").read_bytes()) == (2, before)
    (tmp_path / "note.txt").write_text("All is well today.\n")
    for files in ([], ["--blank", tmp_path / "note.txt"], ["--example", tmp_path / "absent.txt"]):
        assert prestart("form", "teach", tmp_path / "forms/new", *files).status == 2
    assert [each.name for each in (tmp_path / "forms").iterdir()] == ["ex"]


def test_a_site_file_names_its_scheme_and_its_forms(tmp_path):
    Taught(tmp_path)
    (tmp_path / "site.yaml").write_text("format: 2\nscheme: osha\nforms: forms\n")
    assert prestart("check", tmp_path / "copy-0.txt", "--start", START, "--site", tmp_path / "site.yaml").status == 0


def test_osha_works_with_every_record_type_renamed(tmp_path):
    folder = shutil.copytree(scheme_folder("osha"), tmp_path / "renamed", ignore=shutil.ignore_patterns("tests"))
    names = "|".join(load_scheme("osha").shape.records)
    for file in folder.glob("*.dl"):
        text = re.sub(rf"(?<![\w.])({names})(_doubt)?\(", r"x_\1\2(", file.read_text())
        text = re.sub(r"(?m)^\.import .*", lambda it: re.sub(rf"(?<=: )({names})\b", r"x_\1", it[0]), text)
        file.write_text(
            re.sub(
                rf"(?<=\.says )({names})(_doubt)?\b|(?<=doubt\(_, )({names})\b|(?<=doubt\(Doubt, )({names})\b",
                r"x_\g<0>",
                text,
            )
        )
    for file in folder.glob("*.yaml"):
        text = re.sub(
            r"(?ms)^records:.*?(?=^\w)", lambda it: re.sub(rf"(?m)^  ({names}):", r"  x_\1:", it[0]), file.read_text()
        )
        text = re.sub(r"\bgathers:\s*\{[^}]*", lambda it: re.sub(rf"(?<=: )({names})\b", r"x_\1", it[0]), text)
        text = re.sub(r"(?m)^standing:(?:\n .*)+", lambda it: re.sub(rf"(?<=: )({names})\b", r"x_\1", it[0]), text)
        listing = r"\b(?:reads|period|job_suggests|record|window):\s*(?:\[[^\]]*\]|\w+)"
        file.write_text(re.sub(listing, lambda it: re.sub(rf"\b({names})\b(?!:)", r"x_\1", it[0]), text))
    taught = Taught(tmp_path, scheme=folder)
    assert all(name.startswith("x_") for name in taught.checker.scheme.shape.records)
    assert taught.check(filled()).may_start
    assert taught.check(filled().replace("| 20.8 | 0 |", "| 20.8 | 14 |")).verdicts["GAS-LIMITS"] == "INCONSISTENT"


def test_a_model_drafts_meanings_and_only_those_that_fit_are_kept(tmp_path):
    form = FORM.replace("Fire watch: ", "Sentinel: ").replace("Welder: ", "Pressure: «0»\nArtisan: ")
    for name, text in (("blank", blank(form)), ("copy", filled(form))):
        (tmp_path / f"{name}.txt").write_text(text)
    said = [("sentinel", "fire_watch"), ("artisan", "wizard"), ("nowhere", "welder")]
    slots = [
        {"slot": it, "kind": "name", "means": "person.name", "fields": [{"field": "role", "value": role}]}
        for it, role in said
    ]
    loosened = {"contractor": "description", "pressure": "reference", "floors_swept": "tick"}
    slots += [{"slot": it, "kind": kind, "means": "", "fields": []} for it, kind in loosened.items()]
    with ScriptedServer(lambda _: Scripted(json.dumps({"slots": [*slots, 7]}))) as server:
        files = ["--blank", tmp_path / "blank.txt", "--example", tmp_path / "copy.txt"]
        ran = prestart(
            "form",
            "teach",
            tmp_path / "ex",
            "--scheme",
            "osha",
            *files,
            "--model",
            "openai/m",
            "--api-base",
            server.api_base,
        )
    assert ran.status == 0 and "sentinel: drafted by the model" in ran.text, ran.error
    (profile,) = Checker(scheme="osha", forms=tmp_path / "ex").forms
    assert (profile.slots["sentinel"].fields, profile.slots["sentinel"].required) == ({"role": "fire_watch"}, 1)
    assert "wizard" not in profile.text and "artisan: the model took it for a `name`" in ran.text
    # It cannot loosen a slot.
    assert profile.slots["contractor"].kind != ("description",) and profile.slots["pressure"].at_most == 0
    assert profile.slots["floors_swept"].means
