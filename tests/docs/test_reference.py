"""The reference pages leave out nothing that the code has."""

import json
import re
from typing import get_args

import pytest
import yaml

from prestart.api import Checker
from prestart.cli.main import main
from prestart.extract.forms import profile
from prestart.facts import shape
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.facts.site import Site
from prestart.facts.statement_words import StatementWords
from prestart.facts.words import Role, Words
from prestart.log.entry import KINDS, OUTCOMES, PARTS, Statement
from prestart.render.csv_table import COLUMNS
from prestart.rules import scheme as scheme_file
from prestart.rules.load import load_scheme, scheme_texts, shipped_schemes
from prestart.rules.log_predicates import log_predicates
from prestart.rules.questions import check_questions, load_questions, question_files
from support.forms import by_profile, reading_of
from support.manual import ROOT, page

SAMPLES = ROOT / "corpus/samples/osha"


def missing_from(name, words):
    """A word is documented if it is inline code, or a key in an example."""
    keys = [key for block in page(name).blocks for key in re.findall(r"(\w+):", block.text)]
    documented = {*keys, *(re.split(r"[:.]", code)[0] for code in page(name).inline_code)}
    return [word for word in words if word not in documented]


def figures_in(name):
    return set(re.findall(r"\b\d+/\d+\b", page(name).prose))


def keys_of(*models):
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


@pytest.mark.parametrize(
    ("name", "words"),
    {
        "docs/models.md": keys_of(ModelSettings, ModelChoice),
        "docs/reference/site.md": keys_of(Site),
        "docs/reference/profile.md": [*keys_of(profile.ProfileFile, profile.Slot), *get_args(profile.Kind)],
        "docs/reference/scheme.md": keys_of(
            scheme_file.SchemeFile, scheme_file.Register, shape.RecordType, shape.Field, shape.DoubtReach
        ),
        "docs/reference/words.md": [*keys_of(Words), *get_args(Role)],
        "docs/reference/specifications.md": keys_of(StatementWords),
    }.items(),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_key_of_a_file_that_users_write_is_documented(name, words):
    assert missing_from(name, words) == []


def test_every_key_and_column_of_a_report_is_documented():
    checker = Checker(site=SAMPLES / "site.yaml", engine="compiled")
    report = checker.check(SAMPLES / "hot-work.txt", "2026-03-10T12:00").to_json()
    row = report["controls"][0]
    assert missing_from("docs/reference/reports.md", [*report, *row, *row["evidence"][0], *COLUMNS]) == []


def test_every_saved_question_and_predicate_of_the_log_is_documented():
    files = [file for name in shipped_schemes() for file in question_files(scheme_texts(name), None)]
    names = [*load_questions(files)]
    names += [f"{it.name}({', '.join(column.name for column in it.columns)})" for it in log_predicates()]
    assert missing_from("docs/reference/log.md", names) == []


@pytest.mark.parametrize("scheme", ["worksafe", "osha"])
def test_the_example_of_a_saved_question_fits(tmp_path, scheme):
    (block,) = page("docs/reference/log.md").blocks
    (tmp_path / "questions.yaml").write_text(block.text, encoding="utf-8")
    check_questions([tmp_path / "questions.yaml"], load_scheme(scheme))


@pytest.mark.parametrize(("scheme", "file"), [("worksafe", "SAMPLE-08.txt"), ("osha", "hot-work.txt")])
def test_each_example_of_a_query_gives_answers_or_a_reason(capsys, monkeypatch, scheme, file):
    table = page("docs/reference/clauses.md").prose.partition("| to find |")[2].partition("\n\n")[0]
    queries = re.findall(r"\| `(.*)` \|", table)
    assert queries
    monkeypatch.chdir(ROOT / "corpus/samples" / scheme)
    options = ["--site", "site.yaml", "--start", "2026-09-17T11:00Z", "--engine", "compiled", "--format", "json"]
    for query in queries:
        assert main(["query", query, file, *options]) == 0
        answer = json.loads(capsys.readouterr().out)
        assert answer["holds"] or answer["why_not"]["sentences"]


def test_the_slots_for_sources_of_energy_give_their_records(tmp_path):
    (slots,) = [block.text for block in page("docs/reference/osha.md").blocks if "slots" in block.options]
    checker = by_profile(tmp_path, "LOCKOUT SHEET\nSources: {sources: Steam} Steam\nWater supply: {water}", slots)
    reading = reading_of(checker, "LOCKOUT SHEET\nSources: [X] Steam\nWater supply: Yes\n")
    assert [record.fields["text"].lower() for record in reading.records] == ["steam", "water"]


def test_the_readme_gives_no_figure_that_the_figures_page_lacks():
    assert figures_in("README.md") and figures_in("README.md") <= figures_in("docs/figures.md")


@pytest.mark.parametrize("scheme", ["worksafe", "osha"])
def test_each_sets_provisional_false_clears_are_the_most_that_ci_allows(scheme):
    targets = yaml.safe_load((ROOT / f"eval/targets-{scheme}.yaml").read_text(encoding="utf-8"))["targets"]
    allowed = {it["set"]: it["at_most"]["provisional_false_clears"] for it in targets if it["set"] != "generated"}
    rows = re.findall(rf"\| `{scheme}-([\w-]+)` \|.*\| (\d+)/\d+ \|", page("docs/figures.md").prose)
    assert {name: int(count) for name, count in rows} == allowed


def test_the_figure_for_specifications_is_what_their_tests_expect():
    expected = yaml.safe_load((ROOT / "tests/extract/statements/specifications/expected.yaml").read_text("utf-8"))
    verdicts = [verdict for doors in expected.values() for row in doors.values() for verdict in row.split()]
    right = [verdict for verdict in verdicts if not verdict.endswith("*")]
    assert f"{len(right)}/{len(verdicts)}" in figures_in("docs/figures.md")


def test_every_key_and_part_of_a_log_entry_is_documented():
    assert missing_from("docs/reference/log.md", [*keys_of(Statement), *PARTS, *KINDS, *OUTCOMES]) == []


@pytest.mark.parametrize("name", ["docs/desk.md", "docs/forms.md", "docs/auditing.md"])
def test_every_button_and_page_that_is_named_is_on_the_desk(name):
    source = " ".join(path.read_text() for path in (ROOT / "app/web").rglob("*") if path.suffix in (".html", ".py"))
    labels = re.findall(r"(?<!\*)\*([A-Z][^*]+)\*(?!\*)", " ".join(page(name).prose.split()))
    assert labels
    assert [label for label in labels if label not in source] == []
