"""Calls to a scripted server on loopback, through real litellm."""

import json
import re
import socket
import subprocess
import sys
import threading

import pytest

from prestart.api import Checker
from prestart.cli.main import main
from prestart.extract.model.calls import provider
from prestart.extract.model.calls.client import ask_for_json
from prestart.extract.model.calls.exam_results import results_folder
from prestart.extract.model.calls.provider import server_of
from prestart.facts.desk import DeskRecord
from prestart.facts.errors import PrestartError
from prestart.facts.models import ModelChoice, ModelSettings
from support.models import START, give_a_pass, good_reply, said, write_note
from support.scripted_server import Scripted

KEY = "sk-not-a-real-key-0123456789"
GOOD = json.dumps(good_reply())


def desk_of(folder, count):
    files = [write_note(folder, f"n{number}", remark=f"Radio channel {number}.") for number in range(count)]
    return [DeskRecord(id=file.stem, file=file, work_start=START) for file in files]


def arguments(server, path):
    give_a_pass("openai/a", server.api_base)
    model = ["--model", "openai/a", "--api-base", server.api_base]
    return ["check", str(path), "--start", START, "--format", "json", "--engine", "compiled", *model]


def test_a_model_releases_a_note_that_the_keyless_reader_holds(server, tmp_path):
    path = write_note(tmp_path)
    assert not Checker(engine="compiled").check(path, START).may_start
    report = server.checker().check(path, START)
    assert report.may_start
    assert report.reading.read_by[-1] == "openai/a"


def test_only_the_fixed_prompt_and_then_the_text_are_sent(server, tmp_path):
    desk = desk_of(tmp_path, 2)
    list(server.checker(concurrency=1).check_all(desk))
    assert len({request.body["messages"][0]["content"] for request in server.requests}) == 2
    for request, record in zip(server.requests, [desk[0], desk[0], desk[1], desk[1]], strict=True):
        sent = re.sub(r"\[#\d+\] ", "", request.text)
        assert sent == f"The document follows, to the end of this message.\n\n{record.file.read_text()}"
        assert len(request.body["messages"]) == 2
        assert request.body.keys() == {"model", "messages", "response_format", "max_completion_tokens"}


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Scripted(GOOD, finish="length"), "cut off"),
        (Scripted(GOOD, finish="content_filter"), "declined"),
        (Scripted(GOOD, refusal="No."), "declined"),
        (Scripted(""), "declined"),
        (Scripted(GOOD[:-20]), "not valid JSON"),
        (said(good_reply() | {"verdict": "SATISFIED"}), "outside the schema"),
        (Scripted(status=500), "error at its server"),
        (Scripted(status=429), "rate limit"),
        (Scripted("Too many unions", status=400), "refused the request (HTTP 400: Too many unions)"),
    ],
)
def test_a_failed_reply_holds_every_row_and_is_not_cached(server, tmp_path, reply, cause):
    path, checker = write_note(tmp_path), server.checker(retries=0)
    server.replies["a"] = [reply, said(good_reply())]
    report = checker.check(path, START)
    assert set(report.verdicts.values()) == {"UNDETERMINED"}
    assert any(cause in doubt.reason for doubt in report.doubts)
    assert checker.check(path, START).may_start


def test_a_reply_that_never_comes_is_a_doubt(server, tmp_path):
    released = threading.Event()
    server.script = lambda _: released.wait() and Scripted(GOOD)
    report = server.checker(retries=0, timeout_seconds=0.5).check(write_note(tmp_path), START)
    released.set()
    assert any("did not reply in time" in doubt.reason for doubt in report.doubts)


@pytest.mark.parametrize(("failures", "calls", "may_start"), [(2, 4, True), (9, 4, False)])
def test_retries_are_bounded(server, tmp_path, failures, calls, may_start):
    server.replies["a"][:0] = [Scripted(status=503)] * failures
    report = server.checker(retries=2).check(write_note(tmp_path), START)
    assert (len(server.requests), report.reading.usage.calls, report.may_start) == (calls, calls, may_start)


def test_a_server_that_asks_for_a_wait_gets_it(server, tmp_path, monkeypatch):
    pauses = []
    monkeypatch.setattr("prestart.extract.model.calls.client.sleep", pauses.append)
    server.replies["a"][:0] = [Scripted(status=429, headers={"Retry-After": seconds}) for seconds in ("7", "9999")]
    assert server.checker().check(write_note(tmp_path), START).may_start
    assert pauses == [7, 60]


def test_the_cap_holds_the_rest_and_a_rerun_resumes(server, tmp_path):
    desk = desk_of(tmp_path, 5)

    def released(**settings):
        return sum(outcome.report.may_start for outcome in server.checker(**settings).check_all(desk))

    assert (released(max_calls=4, concurrency=1), len(server.requests)) == (2, 4)
    assert (released(), len(server.requests)) == (5, 10)
    assert (released(max_calls=0), len(server.requests)) == (5, 10)
    assert (released(cache=False), len(server.requests)) == (5, 20)


def test_a_damaged_cache_entry_is_asked_again(server, tmp_path):
    path = write_note(tmp_path)
    server.checker().check(path, START)
    entry, _ = (tmp_path / "cache").rglob("*.json")
    for damage in ("{", json.dumps({"format": 1, "content": "{"}), json.dumps({"format": 2, "content": GOOD})):
        entry.write_text(damage)
        assert server.checker().check(path, START).reading.usage.calls == 1


def test_calls_overlap_up_to_the_limit_and_outcomes_keep_their_order(server, tmp_path):
    three, in_flight, most = threading.Barrier(3), [], []

    def script(request):
        in_flight.append(request)
        three.wait(timeout=60)
        most.append(len(in_flight))
        three.wait(timeout=60)
        in_flight.remove(request)
        return Scripted(GOOD)

    server.script, desk = script, desk_of(tmp_path, 6)
    assert [outcome.package for outcome in server.checker(concurrency=3).check_all(desk)] == [each.id for each in desk]
    assert (len(most), max(most)) == (12, 3)


def test_usage_goes_to_standard_error_and_the_report_never_varies(server, tmp_path, capsys):
    runs = []
    for _ in range(2):
        assert main(arguments(server, write_note(tmp_path))) == 0
        runs.append(capsys.readouterr())
    assert runs[0].out == runs[1].out
    assert "note: 2 calls, " in runs[0].err and f"{len(GOOD) // 4 + 4} out" in runs[0].err
    assert "note: no call" in runs[1].err


def test_a_priced_model_has_a_cost(server, tmp_path):
    server.replies["gpt-4o-mini"] = server.replies["a"]
    assert server.checker("gpt-4o-mini").check(write_note(tmp_path), START).reading.usage.cost > 0
    assert server.checker().check(write_note(tmp_path), START).reading.usage.cost is None


@pytest.mark.parametrize(
    "echo", [Scripted(f"Bad key {KEY}", status=401), Scripted(KEY, status=500), said(good_reply() | {"unclear": [KEY]})]
)
def test_a_key_that_the_server_echoes_is_neither_shown_nor_kept(server, tmp_path, monkeypatch, capfd, caplog, echo):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.replies["a"] = [echo]
    assert main(arguments(server, write_note(tmp_path))) != 0
    assert server.requests[0].authorization == f"Bearer {KEY}"
    kept = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
    assert KEY not in "".join([*capfd.readouterr(), caplog.text, *kept])


def test_a_reader_can_name_its_own_key_variable(server, tmp_path, monkeypatch):
    give_a_pass("openai/a", server.api_base)
    checker = Checker(models={"readers": [{"name": "openai/a", "api_base": server.api_base, "key_variable": "OURS"}]})
    with pytest.raises(PrestartError, match="needs a key"):
        checker.check(write_note(tmp_path), START)
    monkeypatch.setenv("OURS", KEY)
    assert checker.check(write_note(tmp_path), START).may_start
    assert server.requests[0].authorization == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("openai/gpt-4o-mini", "set OPENAI_API_KEY"),
        ("anthropic/some-model", "set ANTHROPIC_API_KEY"),
        ("my-model", "write provider/model"),
        ("nowhere/my-model", "no provider “nowhere”"),
    ],
)
def test_a_model_that_cannot_be_used_says_why_before_any_call(tmp_path, monkeypatch, name, message):
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    monkeypatch.setattr(provider._litellm(), "completion", lambda **_: pytest.fail("a call was made"))
    with pytest.raises(PrestartError, match=message):
        Checker(models={"readers": [name]}).check(write_note(tmp_path), START)


def test_a_dead_server_is_named(tmp_path, capsys):
    # Bound and not listening, so that nothing else can have the port.
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{dead.getsockname()[1]}/v1"
        status = main(
            ["check", str(write_note(tmp_path)), "--start", START, "--model", "openai/a", "--api-base", address]
        )
    assert status == 2
    assert f"the server at {address} cannot be reached" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--api-base", "http://127.0.0.1/v1"], "give --api-base with --model"),
        (["--model", "x/a", "--model", "x/a"], "named twice"),
        (["--model", "x/a", "--model", "x/b", "--advisory-model", "x/c"], "at most 2"),
        (["--model", "x/a", "--api-base", "127.0.0.1:80"], "must be a URL"),
        (["--model", "x/a", "--api-base", f"http://me:{KEY}@127.0.0.1/v1"], "cannot hold a password"),
        (["--max-calls", "-1"], "max_calls"),
    ],
)
def test_bad_options_are_refused_by_name(tmp_path, capsys, options, message):
    assert main(["check", str(write_note(tmp_path)), "--start", START, *options]) == 2
    error = capsys.readouterr().err
    assert message in error and KEY not in error


def test_the_site_file_names_models_and_a_cache(server, tmp_path):
    site = tmp_path / "site.yaml"
    give_a_pass("openai/a", server.api_base)
    reader = f"{{name: openai/a, api_base: '{server.api_base}'}}"
    site.write_text(f"models:\n  readers: [{reader}]\n  cache_dir: '{tmp_path / 'kept'}'\n")
    assert Checker(site=site).check(write_note(tmp_path), START).may_start
    assert len(list((tmp_path / "kept").iterdir())) == 2


def test_litellm_is_not_imported_for_a_cached_reply(server, tmp_path):
    words = arguments(server, write_note(tmp_path))
    main(words)
    code = f"import sys; from prestart.cli.main import main; sys.exit(main({words!r}) or 'litellm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_any_question_with_a_schema_goes_through_the_same_client(server):
    settings = ModelSettings.model_validate(server.settings(retries=1))
    schema = {"type": "object", "properties": {"size": {"type": "integer"}}}
    server.replies["a"] = [Scripted(status=503), Scripted('```json\n{"size": 3}\n```'), Scripted("Three.")]
    assert [ask_for_json(settings, "Count.", "a b c", schema) for _ in range(2)] == [{"size": 3}] * 2
    assert len(server.requests) == 2
    with pytest.raises(PrestartError, match="the model openai/a gave a reply that is not valid JSON"):
        ask_for_json(settings, "Count.", "d e f", schema)


def flattened(reply):
    records = [
        {
            "key": key,
            "fields": [
                {"name": name, "value": value}
                for name, given in entry.items()
                for value in (given if isinstance(given, list) else [given])
                if name != "quotes"
            ],
            "quotes": entry["quotes"],
        }
        for key, entries in reply.items()
        for entry in entries
        if isinstance(entry, dict)
    ]
    return {"Records": records, "unclear": reply["unclear"], "harmless": reply["harmless"]}


@pytest.mark.parametrize(
    ("refusals", "asked"), [(1, ["permit_id", "Records", "Records"]), (2, ["permit_id", "Records", None, None])]
)
def test_a_schema_that_is_refused_is_made_flat_and_then_goes_in_the_prompt(server, tmp_path, refusals, asked):
    reply = flattened(good_reply()) if refusals == 1 else good_reply()
    server.replies["a"] = [*[Scripted("The compiled grammar is too large", status=400)] * refusals, said(reply)]
    outcomes = server.checker(concurrency=1, retries=0).check_all(desk_of(tmp_path, 2))
    assert [outcome.report.may_start for outcome in outcomes] == [True, True]
    formats = [it.body.get("response_format") for it in server.requests if not it.is_second_look]
    assert [each and each["json_schema"]["schema"]["required"][0] for each in formats] == asked


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"key": "lunches"}, "a key that was not asked for"),
        ({"fields": [{"name": "colour", "value": "red"}]}, "a key that was not asked for"),
        ({"fields": [{"name": "number", "value": value} for value in ("WP-410", "WP-411")]}, "a key twice"),
    ],
)
def test_a_flat_reply_is_held_to_the_scheme(server, tmp_path, changed, cause):
    reply = flattened(good_reply())
    reply["Records"][0] |= changed
    server.replies["a"] = [said(reply)]
    (outcome,) = server.checker().check_all(desk_of(tmp_path, 1))
    assert any(cause in doubt.reason for doubt in outcome.report.reading.doubts)


def test_the_log_names_the_pass_that_a_decision_rested_on(server, tmp_path, capsys):
    log = str(tmp_path / "decisions.log")
    assert main([*arguments(server, write_note(tmp_path)), "--log", log]) == 0
    capsys.readouterr()
    main(["log", "show", "1", "--log", log])
    assert f"openai/a at {server.api_base}, on its pass of {START} (exam made up, seed 1," in capsys.readouterr().out


@pytest.mark.parametrize(
    ("status", "key", "message"),
    [
        (401, "", "wants a key for the model openai/a (HTTP 401: No.): set OPENAI_API_KEY"),
        (401, KEY, "did not accept the key for the model openai/a (HTTP 401: No.): check OPENAI_API_KEY"),
        (404, KEY, "has no model openai/a, or the address is wrong (HTTP 404: No.)"),
        (429, KEY, "openai/a was over its rate limit or quota (HTTP 429: No.). Check again later"),
        (500, KEY, "openai/a met an error at its server (HTTP 500: No.). Check again later"),
    ],
)
def test_an_http_error_gives_its_cause_and_what_to_do(server, tmp_path, monkeypatch, capsys, status, key, message):
    if key:
        monkeypatch.setenv("OPENAI_API_KEY", key)
    server.say(Scripted("No.", status=status))
    assert main(arguments(server, write_note(tmp_path))) != 0
    assert message in "".join(capsys.readouterr())


def test_a_pass_for_the_provider_does_not_follow_an_address_in_the_environment(server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_BASE", server.api_base)
    give_a_pass("openai/a", None)
    assert not Checker(models={"readers": ["openai/a"]}).check(write_note(tmp_path), START).may_start
    assert len(server.requests) == 2
    assert results_folder().is_relative_to(tmp_path.parent)


def test_a_name_with_no_provider_has_its_own_providers_address(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_BASE", "http://127.0.0.1/other")
    servers = [server_of(ModelChoice(name=name)) for name in ("claude-sonnet-4-5", "gpt-4o")]
    assert servers == ["http://127.0.0.1/other", None]
