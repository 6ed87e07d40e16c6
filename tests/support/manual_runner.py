"""Follows a page of the manual as a reader would, block by block, in a scratch copy of the samples.

The words after a block's language say what to do with it:

    sh, console [exit=N,...]    run each command. `...` in a console block stands for any output
    pycon                       run it as a doctest
    file=PATH [replaces=KEY]    add the text to that file, or put it in place of that key
    from=PATH                   the text must be in that file
    extends=SCHEME[/FILE]       the text must pass lint as part of an extension of that scheme
    site, slots, gold           the text must load as a site file, an osha form's slots, or a set's answers
    mermaid                     a diagram

Any other block or command fails, so that a page cannot show something that nothing runs.
"""

import doctest
import io
import os
import re
import shlex
import shutil
import sys
import threading
import time
import tomllib
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp

import httpx
import uvicorn
import yaml

from prestart.api import Checker
from prestart.cli.main import main
from prestart.eval.scoring.gold import load_set
from prestart.rules.load import load_scheme
from support.forms import by_profile
from support.manual import ROOT
from support.recorded_replies import replaying
from support.scripted_server import ScriptedServer

DESK = "http://127.0.0.1:8530"
MODEL_SERVER = "http://127.0.0.1:8080/v1"
# The kept replies answer the exam that this seed draws.
EXAM_SEED = "2027"
# Targets that CI leaves out for their length, and the tests that run the same code on a small input.
SHORT_RUNS = {
    "bench": "tests/eval/test_benchmarks.py",
    "fuzz": "tests/fuzzing",
    "replay": "tests/extract/model/test_recorded_replies.py",
}


class Runner(ExitStack):
    """Servers that a page starts are stopped when this exits."""

    def __init__(self, folder, monkeypatch):
        super().__init__()
        self.folder, self.monkeypatch = folder, monkeypatch
        self.desk = self.model = None
        shutil.copytree(ROOT / "corpus/samples", folder / "corpus/samples")
        for read_only in ("corpus/sets", "rules", "tests"):
            (folder / read_only).symlink_to(ROOT / read_only)
        monkeypatch.chdir(folder)

    def follow(self, block):
        match block.language, block.options:
            case (("sh" | "console"), _):
                self._run_all(block)
            case "pycon", _:
                test = doctest.DocTestParser().get_doctest(block.text, {}, "pycon", None, 0)
                assert test.examples and doctest.DocTestRunner(verbose=False).run(test).failed == 0
            case "mermaid", _:
                pass
            case _, {"file": file}:
                _write(Path(file), block.text, block.options.get("replaces"))
            case _, {"from": file}:
                assert _squeezed(block.text) in _squeezed(Path(file).read_text(encoding="utf-8"))
            case _, {"extends": target}:
                self._lint_extension(block.text, *target.split("/"))
            case _, {"slots": _}:
                self._load_slots(block.text)
            case _, {"site": _}:
                self._load_site(block.text)
            case _, {"gold": _}:
                self._load_gold(block.text)
            case _:
                raise AssertionError(f"nothing runs this block:\n{block.text}")

    def _run_all(self, block):
        """`exit` gives the status of each `prestart` command, or one for all."""
        statuses = []
        for command, shown in block.commands():
            program, *words = shlex.split(os.path.expandvars(command), comments=True)
            if program == "prestart":
                status, said = self._prestart(words)
                statuses.append(status)
                assert status != 2, f"{command}\n{said}"
            else:
                said = self._other(program, words) or ""
            assert shows(shown, said), f"{command}\n{said}"
        expected = [*map(int, block.options.get("exit", "0").split(","))]
        assert statuses == (expected * len(statuses) if len(expected) == 1 else expected), block.text

    def _other(self, program, words):
        match program, words:
            case "cd", [folder]:
                self.monkeypatch.chdir(folder)
            case "cp", ["-r", folder, copy]:
                shutil.copytree(folder, copy)
            case "export", [setting]:
                self.monkeypatch.setenv(*setting.split("="))
            case "curl", [*options, url]:
                return self._curl(options, url)
            case _:
                check_run_elsewhere(program, words)
        return None

    def _prestart(self, words):
        if words[0] == "serve":
            return 0, self._serve(words)
        if MODEL_SERVER in words:
            words[words.index(MODEL_SERVER)] = self._model_server()
        if words[:2] == ["model", "qualify"]:
            words += ["--seed", EXAM_SEED]
        self.monkeypatch.setattr(sys, "stdin", io.StringIO("the password that was asked for\n"))
        with redirect_stdout(_Output()) as output, redirect_stderr(output):
            status = main(words)
        if words[:2] == ["token", "add"]:
            self.monkeypatch.setenv("TOKEN", output.text.split()[0])
        return status, output.text

    def _model_server(self):
        if not self.model:
            self.model = self.enter_context(ScriptedServer(replaying(ROOT / "corpus/sets/model-replies.jsonl")))
        return self.model.api_base

    def _serve(self, words):
        """On loopback and a free port, whatever the page says. Gives what it prints as it starts."""
        servers, run = [], uvicorn.Server.run
        thread = threading.Thread(target=main, args=([*words, "--host", "127.0.0.1", "--port", "0"],), daemon=True)
        with self.monkeypatch.context() as patch, redirect_stdout(_Output()) as output, redirect_stderr(output):
            patch.setattr(uvicorn.Server, "run", lambda server, *rest: (servers.append(server), run(server, *rest)))
            thread.start()
            while not (servers and servers[0].started):
                assert thread.is_alive(), output.text
                time.sleep(0.01)
        self.callback(thread.join)
        self.callback(setattr, servers[0], "should_exit", True)
        self.desk = re.search(r"https?://[\d.:]+", output.text)[0]
        return output.text.replace(self.desk, DESK)

    def _curl(self, options, url):
        """The same request by httpx, since curl need not be installed."""
        assert url.startswith(DESK)
        headers, parts = {}, {}
        for flag, value in zip(options[::2], options[1::2], strict=True):
            assert flag in ("-H", "-F")
            name, _, value = value.partition(": " if flag == "-H" else "=")
            if flag == "-H":
                headers[name] = value
            else:
                parts[name] = (Path(value).name, Path(value[1:]).read_bytes()) if value[0] == "@" else (None, value)
        return httpx.post(
            url.replace(DESK, self.desk), headers=headers, files=parts, timeout=None, trust_env=False
        ).text

    def _new_folder(self):
        """Not in the working folder, which may be a link into the real tree."""
        return Path(mkdtemp(dir=self.folder))

    def _lint_extension(self, text, base, file="scheme.yaml"):
        folder = self._new_folder()
        _write(folder / "scheme.yaml", f"format: 1\nid: site\nversion: 1.0.0\nextends: {base}\n")
        _write(folder / file, text)
        status, said = self._prestart(["scheme", "lint", str(folder)])
        assert status == 0, said

    def _load_slots(self, text):
        page = "".join(f"{name}: {{{name}: Yes}} Yes\n" for name in yaml.safe_load(text))
        assert by_profile(self._new_folder(), page, text).forms

    def _load_site(self, text):
        folder = self._new_folder()
        (folder / "forms").mkdir()
        _write(folder / "people.csv", "name,role,until\nAnn Sample,attendant,2030-01-01\n")
        _write(folder / "site.yaml", text)
        assert Checker(site=folder / "site.yaml").notices == []

    def _load_gold(self, text):
        folder = self._new_folder()
        _write(folder / "permit.txt", "A permit")
        _write(folder / "desk.csv", "id,file,work_start\nPK-0001,permit.txt,2026-09-17T10:00Z\n")
        _write(folder / "gold.jsonl", text)
        assert load_set(folder, load_scheme("worksafe"))


def check_run_elsewhere(program, words):
    """Commands that install, or that run the tests, cannot be run from inside a test."""
    makefile, ci = ((ROOT / name).read_text(encoding="utf-8") for name in ("Makefile", ".ci/run"))
    in_ci = {word for line in ci.splitlines() if line.startswith("make ") for word in line.split()}
    match program, words:
        case "make", [target, *settings]:
            assert re.search(rf"^{target}:", makefile, re.MULTILINE), f"the Makefile has no {target}"
            assert target in in_ci or (ROOT / SHORT_RUNS[target]).exists()
            for name, _, value in (setting.partition("=") for setting in settings):
                assert f"$({name})" in makefile
                if name == "NAMES":
                    assert set(value.split()) <= set(re.search(r"^NAMES \?= (.*)", makefile, re.MULTILINE)[1].split())
        case "pip", ["install", target]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
            assert target in (".", *(f".[{extra}]" for extra in project["optional-dependencies"]))
            assert "test-install" in in_ci
        case ".", [".venv/bin/activate"]:
            assert "BIN := .venv/bin\n" in makefile
        case ".ci/run", []:
            assert os.access(ROOT / program, os.X_OK)
        case _:
            raise AssertionError(f"nothing runs this command: {shlex.join([program, *words])}")


def shows(shown, said):
    """White space is ignored, since a terminal wraps lines where it likes."""
    pattern = ".*".join(re.escape(_squeezed(part)) for part in shown.split("..."))
    return re.fullmatch(pattern, _squeezed(said)) is not None


def _squeezed(text):
    return "".join(text.split())


def _write(path, text, replaces=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.read_text(encoding="utf-8") if path.exists() else ""
    start = end = len(old)
    if replaces:
        (entry,) = re.finditer(rf"^( *){replaces}:.*\n(\1 .*\n)*", old, re.MULTILINE)
        start, end = entry.span()
    path.write_text(old[:start] + text + old[end:], encoding="utf-8")


class _Output(io.TextIOWrapper):
    """Unlike StringIO it has a `buffer`, to which some commands write."""

    def __init__(self):
        super().__init__(io.BytesIO(), encoding="utf-8", write_through=True)

    @property
    def text(self):
        return self.buffer.getvalue().decode()
