"""Schemathesis holds the desk's answers to its OpenAPI description. PRESTART_FUZZ_EXAMPLES makes the run longer."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
import schemathesis

from prestart.api import Checker
from prestart.facts.crashes import Crash
from prestart.facts.limits import MAX_FILE_BYTES
from prestart.facts.person import Person
from prestart.log.entry import KINDS
from prestart.web.access import Access
from support import models, packages
from support.accounts import COLIN, RITA, add_staff, another, bearer, token_of
from support.logs import START
from support.settling import correct, settle
from support.web import CLEAN, CORPUS, DOUBTED, EXPIRED, file_of, quick_checker, serving

STORED = Path(__file__).parents[3] / "stored/format-1/decisions.log"
FIELD_CASES, SEAM = CORPUS / "samples/field-cases", CORPUS / "samples/scope-seam"
SETTINGS = """
[[operations]]
include-operation-id = "check"
# No schema can say which bytes are a package that can be read.
checks.positive_data_acceptance.expected-statuses = ["2xx", "422"]
# Beside a file, schemathesis cannot tell that a number which it sends in a form arrives as text.
checks.negative_data_rejection.enabled = false
"""


class Described:
    """The description, with no room for a key that it does not name."""

    def __init__(self, web):
        description = web.get("/openapi.json").json()
        self.shapes = description["components"]["schemas"]
        for shape in self.shapes.values():
            shape["additionalProperties"] = False
        self.api = schemathesis.openapi.from_dict(description, config=schemathesis.Config())

    def holds(self, answer, route=None):
        operation = self.api[route or answer.url.path][answer.request.method]
        described = operation.definition.raw["responses"][str(answer.status_code)]
        needed = [name for name, header in described.get("headers", {}).items() if header["required"]]
        assert all(name in answer.headers for name in needed)
        assert "Prestart-Entry" not in answer.headers or "Prestart-Entry" in described["headers"]
        answer.request.read()
        operation.validate_response(answer)
        return answer.json()

    def holds_for_the_log(self, web):
        self.holds(web.get("/api/board"))
        answers = (web.get(f"/api/entries/{number + 1}") for number in range(web.entries()))
        return [self.holds(answer, "/api/entries/{number}") for answer in answers]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    log = tmp_path_factory.mktemp("api") / "decisions.log"
    with serving(log, access=Access(token="an-invented-token-for-tests")) as web:
        add_staff(log)
        web.headers.update(bearer(token_of(log, COLIN)))
        web.drop(("empty.txt", b""), start=START)
        web.put(CLEAN, DOUBTED, EXPIRED)
        yield web


def check(web, *files, start=START, **more):
    return web.post("/api/check", files=[("file", file) for file in files], data={"start": start}, **more)


def files_in(folder):
    return [(path.name, path.read_bytes()) for path in sorted(folder.iterdir()) if path.is_file()]


def test_entries_of_each_kind_are_as_described(desk):
    described, person = Described(desk), {"person": Person(COLIN, "password"), "why": "Looked at it"}
    described.holds(desk.get("/api/board"))
    settle(desk, DOUBTED)
    correct(desk, EXPIRED, "hot_work", hazard="confined_space")
    desk.submit(desk.open(CLEAN), "/confirm")
    confirmation = desk.entries()
    described.holds(desk.get("/api/board"))
    desk.desk.undo(confirmation, **person)
    desk.desk.hand_over(RITA, **person)
    desk.desk.remove([desk.board()[CLEAN]["number"]], **person)
    entries = described.holds_for_the_log(desk)
    assert {entry["kind"] for entry in entries} == set(KINDS)
    assert {"provisional", "settled", "error"} <= {key for entry in entries for key in entry["report"]}


def test_reports_of_each_shape_are_as_described(tmp_path, monkeypatch):
    policy = Checker(scheme=FIELD_CASES / "policy", site=FIELD_CASES / "site.yaml", engine="compiled")
    with serving(tmp_path / "osha.log", policy) as web:
        web.drop(*[file for file in files_in(FIELD_CASES) if file[0].endswith((".txt", "desk.csv"))])
        check(web, *packages.faulty().items(), ("stray.bin", b"\0\1"), start=packages.START)
        reports = [entry["report"] for entry in Described(web).holds_for_the_log(web)]
    with serving(tmp_path / "seam.log", quick_checker("scope-seam")) as web:
        reports.append(Described(web).holds(check(web, files_in(SEAM)[1], start="")))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    models.give_a_pass("openai/a", None)
    replies = {False: models.said(models.good_reply()), True: models.concerned()}
    models.answer_in_process(monkeypatch, lambda request: replies[request.is_second_look])
    with serving(
        tmp_path / "model.log", Checker(models={"readers": ["openai/a"], "cache": False}, engine="compiled")
    ) as web:
        reports.append((described := Described(web)).holds(check(web, ("note.txt", models.note()), start=models.START)))
    rows = [row for report in reports for row in report["controls"]]
    assert {key for row in rows for key in row} == set(described.shapes["Row"]["properties"])
    assert {key for report in reports for key in report} | {"settled"} == set(described.shapes["Report"]["properties"])
    assert '"rect"' in json.dumps(reports)


def test_entries_that_an_earlier_release_logged_are_as_described(log):
    shutil.copy(STORED, log)
    with serving(log) as web:
        assert len(Described(web).holds_for_the_log(web)) > 3


def test_refusals_are_as_described(desk, monkeypatch):
    described, accounts = Described(desk), desk.server.auth.accounts
    with another(desk) as other:
        answers = [
            desk.get("/api/board", headers={"Host": "other.example"}),
            other.get("/api/board"),
            check(other, file_of(CLEAN), headers=bearer(token_of(desk.desk.log.path, RITA))),
            check(desk, ("a.txt", b"a" * (MAX_FILE_BYTES + 1))),
            check(desk, ("a.txt", b"")),
            [other.get("/api/board", headers=bearer(number)) for number in range(6)][-1],
        ]
    with patch.object(desk.desk, "cards", side_effect=Crash("an invented crash")):
        answers.append(desk.get("/api/board"))
    monkeypatch.setattr(accounts, "path", accounts.path.with_name("lost"))
    answers.append(desk.get("/api/board"))
    assert [answer.status_code for answer in answers] == [400, 401, 403, 413, 422, 429, 500, 503]
    assert [described.holds(answer)["may_start"] for answer in answers] == [False] * len(answers)


def test_schemathesis_finds_no_fault(web, log, tmp_path):
    web.put(CLEAN, DOUBTED)
    add_staff(log)
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{web.base_url}/openapi.json"]
    options = ["--seed", "19", "--max-examples", os.environ.get("PRESTART_FUZZ_EXAMPLES", "15")]
    options += ["--header", f"Authorization: Bearer {token_of(log, COLIN)}", "--suppress-health-check", "too_slow"]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run([*command, *options], cwd=tmp_path, env=direct, capture_output=True, text=True)
    print(done.stdout)
    assert (done.returncode, "Tested: 3" in done.stdout) == (0, True)
