"""Every command in the manual is run, and prints what its page shows."""

import argparse
import re
import shlex
from functools import cache
from pathlib import Path
from random import Random

import pytest
import trustme

from prestart.cli.main import COMMANDS, _parser
from prestart.corpus.paper.camera import photograph
from prestart.corpus.paper.forms import Form
from support.manual import PAGES, Block
from support.manual_runner import Runner, check_run_elsewhere


def write_paper_forms():
    form, random = Form("hot-work"), Random(1)
    Path("blank.pdf").write_bytes(form.typed({}))
    Path("clean.pdf").write_bytes(form.typed(form.entries(random)))
    Path("photo.jpg").write_bytes(photograph(form.printed(form.entries(random))[0], random))


def write_certificate():
    certificate = trustme.CA().issue_cert("desk.example")
    certificate.cert_chain_pems[0].write_to_path("cert.pem")
    certificate.private_key_pem.write_to_path("key.pem")


# Files that a page expects its reader to have.
READERS_FILES = {"docs/paper.md": write_paper_forms, "docs/reference/server.md": write_certificate}


@pytest.fixture
def runner(tmp_path, monkeypatch):
    with Runner(tmp_path, monkeypatch) as runner:
        yield runner


@pytest.mark.parametrize("page", [page for page in PAGES if page.blocks], ids=str)
def test_a_page_can_be_followed(page, runner):
    READERS_FILES.get(str(page), lambda: None)()
    for block in page.blocks:
        runner.follow(block)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_no_code_block_is_written_in_a_way_that_the_runner_would_miss(page):
    assert re.findall(r"```.*|~~~.*|\n\n {4}.*", page.prose) == []


@pytest.mark.parametrize(
    "block",
    [
        Block("sh", {}, "rsync forms elsewhere\n"),
        Block("sh", {}, "make nothing\n"),
        Block("bash", {}, "prestart user list\n"),
        Block("yaml", {}, "format: 1\n"),
        Block("console", {}, "$ prestart user list\nAnn Sample\n"),
        Block("console", {"exit": "1"}, "$ prestart user list\n...\n"),
        Block("console", {"exit": "2"}, "$ prestart log list --log absent.log\n...\n"),
        Block("pycon", {}, ">>> 1 + 1\n3\n"),
        Block("pycon", {}, "import prestart\n"),
        Block("yaml", {"from": "corpus/samples/osha/site.yaml"}, "scheme: worksafe\n"),
        Block("yaml", {"extends": "worksafe"}, "controls: {ATM-FLAM: {at_mots: 1}}\n"),
        Block("yaml", {"site": ""}, "format: 1\nhold_on_remarks: true\n"),
    ],
)
def test_the_runner_fails_a_block_that_it_cannot_run_or_that_is_wrong(block, runner):
    with pytest.raises(AssertionError):
        runner.follow(block)


@cache
def flags_by_command():
    """Such as {"form approve": {"--by", ...}}."""
    found = {}

    def visit(parser, words):
        subparsers = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
        found[" ".join(words)] = set(parser._option_string_actions)
        for name, child in subparsers[0].choices.items() if subparsers else ():
            if words or name == command:
                visit(child, [*words, name])

    for command in COMMANDS:
        visit(_parser(command), [])
    return found


def is_run(command):
    run = (command for page in PAGES for block in page.blocks for command, _ in block.commands())
    return any(f"{each} ".startswith(f"prestart {command} ") for each in run)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_an_example(command):
    assert is_run(command)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_command_named_in_prose_is_run_by_some_block_and_has_its_flags(page):
    every_flag = set().union(*flags_by_command().values())
    for code in page.inline_code:
        flags = set(re.findall(r"(?<!\S)--[a-z-]+", code))
        assert flags <= every_flag, code
        if named := re.fullmatch(rf"(prestart )?((?:{'|'.join(COMMANDS)})(?: [a-z]+)?)( -.*)?", code):
            if named[1] or " " in code:
                assert is_run(named[2]) and flags <= flags_by_command()[named[2]], code
        # The changelog names modules that are gone.
        elif re.match(r"(prestart|make|pip|curl|pytest|python(?! -m prestart\.eval)) ", code):
            program, *words = shlex.split(code)
            check_run_elsewhere(program, words)
