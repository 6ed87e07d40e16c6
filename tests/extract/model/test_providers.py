"""The request that litellm really sends to each provider, caught on loopback and held to that provider's limits."""

import json
import re
import threading
from base64 import b64decode
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from itertools import cycle
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

from prestart.extract.model.calls.client import MAX_SENT_CHARACTERS, Client, Request
from prestart.extract.model.calls.provider import ModelError
from prestart.extract.model.calls.schema import Prompt, parse_json
from prestart.extract.model.pictures.reader import page_request, slot_requests
from prestart.extract.model.prompt import first_look, second_look
from prestart.extract.model.statements import shape_asked_for
from prestart.extract.paper.untaught import jpeg_to_send
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.facts.shape import Shape
from prestart.rules.load import load_scheme

KEY = "made-up/key+0123456789"
REPLY = '{"concerns": []}'
KEYS = {
    "openai": "OPENAI_API_KEY",
    "anthropic": "ANTHROPIC_API_KEY",
    "azure": "AZURE_API_KEY",
    "gemini": "GEMINI_API_KEY",
}
EVERY_SCHEME = pytest.mark.parametrize("scheme", ["worksafe", "osha", "scope-seam", "forty types"])


class Sent(NamedTuple):
    path: str
    headers: dict
    body: dict


class Provider(BaseHTTPRequestHandler):
    """Replies in the format of whichever provider the path belongs to."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, reply = 404, {}
        if not self.path.endswith("/api/show"):
            self.server.sent.append(Sent(self.path, {key.lower(): it for key, it in self.headers.items()}, body))
            status, reply = self.server.refusal or (200, self.reply(body, self.server.is_cut_off))
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def reply(self, body, is_cut_off):
        message, reason = {"role": "assistant", "content": REPLY}, "length" if is_cut_off else "stop"
        if "/messages" in self.path:
            used = {"type": "tool_use", "id": "1", "name": "json_tool_call", "input": json.loads(REPLY)}
            content = [used if body.get("tools") else {"type": "text", "text": REPLY}]
            stop = "max_tokens" if is_cut_off else "tool_use" if body.get("tools") else "end_turn"
            usage = {"input_tokens": 1, "output_tokens": 1}
            return {"id": "1", "type": "message", "model": "m", "content": content, "stop_reason": stop, "usage": usage}
        if "generateContent" in self.path:
            content, stop = {"role": "model", "parts": [{"text": REPLY}]}, "MAX_TOKENS" if is_cut_off else "STOP"
            usage = {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2}
            return {"candidates": [{"content": content, "finishReason": stop}], "usageMetadata": usage}
        if "/api/" in self.path:
            return {"message": message, "done": True, "done_reason": reason, "prompt_eval_count": 1, "eval_count": 1}
        choices = [{"index": 0, "message": message, "finish_reason": reason}]
        return {"id": "1", "model": "m", "choices": choices, "usage": {"prompt_tokens": 1, "completion_tokens": 1}}

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def running():
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def provider(running, monkeypatch):
    server = running
    server.sent, server.refusal, server.is_cut_off = [], None, False
    address = f"http://127.0.0.1:{server.server_port}"
    for variable in KEYS.values():
        monkeypatch.setenv(variable, KEY)

    def ask(name, prompt=None, text="[#1] A note.", pictures=()):
        client = Client(ModelSettings(cache=False, retries=0))
        model = ModelChoice(name=name, api_base=address)
        return client.ask(model, Request(prompt or prompts("worksafe")[1], text, parse_json, pictures))

    def requests(name, scheme, **more):
        assert [ask(name, prompt, **more).reply for prompt in prompts(scheme)] == [json.loads(REPLY)] * 2
        return zip(server.sent, prompts(scheme), strict=True)

    server.ask, server.requests = ask, requests
    return server


@cache
def prompts(scheme):
    shape = forty_types() if scheme == "forty types" else load_scheme(scheme).shape
    of_statements = scheme == "scope-seam"
    shape = shape_asked_for(shape) if of_statements else shape
    return [look(shape, of_statements=of_statements) for look in (first_look, second_look)]


def forty_types():
    shape = load_scheme("osha").shape
    records = zip((f"type_{number}" for number in range(40)), cycle(shape.records.values()))
    return Shape(shape.vocabularies, {key: record.model_copy(update={"key": key}) for key, record in records})


def nodes(schema, depth=1):
    yield schema, depth
    for child in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        yield from nodes(child, depth + 1)


def check_schema(sent, prompt, most_properties=5_000, most_choices=1_000):
    """No union or optional key, few keywords, and 5 levels. The counts are OpenAI's, unless they are given."""
    every = [node for node, _ in nodes(sent)]
    assert sent["properties"].keys() == prompt.reply_schema["properties"].keys()
    assert {key for node in every for key in node} <= {
        "type",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "enum",
    }
    assert all(isinstance(node["type"], str) for node in every)
    assert all(set(node["required"]) == set(node["properties"]) for node in every if "properties" in node)
    assert sum(len(node.get("properties", ())) for node in every) <= most_properties
    assert max(depth for node, depth in nodes(sent) if node["type"] in ("object", "array")) <= 5
    choices = [choice for node in every for choice in node.get("enum", ())]
    assert len(choices) <= most_choices and all(choices)


@EVERY_SCHEME
@pytest.mark.parametrize(
    ("name", "cap", "temperature"),
    [("gpt-4o", 16_384, 0), ("o3", 25_000, None), ("gpt-5", 25_000, None), ("not-out-yet", 25_000, None)],
)
def test_openai(provider, scheme, name, cap, temperature):
    for sent, prompt in provider.requests(f"openai/{name}", scheme):
        assert sent.body["response_format"]["json_schema"]["strict"]
        check_schema(sent.body["response_format"]["json_schema"]["schema"], prompt)
        assert (sent.body["max_completion_tokens"], sent.body.get("temperature")) == (cap, temperature)
        assert "max_tokens" not in sent.body
        assert sent.headers["authorization"] == f"Bearer {KEY}"


@EVERY_SCHEME
@pytest.mark.parametrize("name", ["claude-sonnet-4-5", "claude-not-out-yet"])
def test_anthropic(provider, scheme, name):
    for sent, prompt in provider.requests(f"anthropic/{name}", scheme):
        native = sent.body.get("output_format") or sent.body.get("output_config", {}).get("format")
        check_schema(native["schema"] if native else sent.body["tools"][0]["input_schema"], prompt)
        assert (sent.body["max_tokens"], sent.headers["x-api-key"]) == (25_000, KEY)
        assert "temperature" not in sent.body


@EVERY_SCHEME
@pytest.mark.parametrize("name", ["gpt-4o", "our-deployment"])
def test_azure(provider, scheme, name):
    for sent, prompt in provider.requests(f"azure/{name}", scheme):
        schema = sent.body["response_format"]["json_schema"]["schema"]
        asked = prompt.flat if "Records" in schema["properties"] else prompt
        check_schema(schema, asked, most_properties=100, most_choices=500)
        assert sent.body["messages"][0]["content"] == asked.instructions
        assert sent.headers["api-key"] == KEY
        assert sent.path.partition("api-version=")[2] >= "2024-08-01"
        assert "max_tokens" not in sent.body


def test_azure_is_not_called_without_a_key(provider, monkeypatch):
    monkeypatch.delenv("AZURE_API_KEY")
    with pytest.raises(ModelError, match="set AZURE_API_KEY"):
        provider.ask("azure/gpt-4o")
    assert provider.sent == []


@EVERY_SCHEME
def test_gemini(provider, scheme):
    for sent, prompt in provider.requests("gemini/gemini-2.5-pro", scheme):
        config = sent.body["generationConfig"]
        check_schema(config["response_json_schema"], prompt)
        assert (config["max_output_tokens"], config["response_mime_type"]) == (25_000, "application/json")
        assert sent.headers["x-goog-api-key"] == KEY


@EVERY_SCHEME
@pytest.mark.parametrize("route", ["ollama", "ollama_chat"])
def test_ollama(provider, scheme, route):
    for sent, prompt in provider.requests(f"{route}/qwen3", scheme, text="x" * MAX_SENT_CHARACTERS):
        check_schema(sent.body["format"], prompt)
        options = sent.body["options"]
        assert sent.path == "/api/chat"
        assert options["num_ctx"] - options["num_predict"] >= (len(prompt.instructions) + MAX_SENT_CHARACTERS) / 2


EVERY_PROVIDER = pytest.mark.parametrize(
    "name", ["openai/gpt-4o", "anthropic/claude-sonnet-4-5", "azure/gpt-4o", "gemini/gemini-2.5-pro", "ollama/qwen3"]
)


@EVERY_PROVIDER
def test_a_reply_that_is_cut_off_is_never_taken(provider, name):
    provider.is_cut_off = True
    assert provider.ask(name).failure == "had its reply cut off"


@EVERY_PROVIDER
def test_a_refusal_names_its_cause_and_no_key(provider, name):
    cause = f"Too many unions for {KEY}, sk-abc*****xyz or made-up%2Fkey%2B0123456789"
    provider.refusal = (
        400,
        {"error": cause if "ollama" in name else {"type": "invalid_request_error", "message": cause}},
    )
    assert provider.ask(name).failure == "refused the request (HTTP 400: Too many unions for [key], [key] or [key])"


@cache
def largest_picture_requests():
    """Of noise, which no JPEG shrinks, and from pictures that are over every provider's limit."""
    noise = np.random.default_rng(0).integers(0, 256, (8400, 2200), np.uint8)
    page, slot = (jpeg_to_send(it) for it in (noise, noise[:60, :300]))
    return [page_request(page, page), *slot_requests([("words", "", page), *[("box", "", slot)] * 60])[:2]]


@pytest.mark.parametrize(
    ("name", "where"),
    [
        ("openai/gpt-4o", r'"url": "data:image/jpeg;base64,([^"]+)", "detail": "high"'),
        ("azure/gpt-4o", r'"url": "data:image/jpeg;base64,([^"]+)", "detail": "high"'),
        ("anthropic/claude-sonnet-4-5", r'"type": "base64", "media_type": "image/jpeg", "data": "([^"]+)"'),
        ("gemini/gemini-2.5-pro", r'"inline_data": \{"data": "([^"]+)", "mime_type": "image/jpeg"'),
        ("ollama/qwen2.5vl", r'(?:"images": \[|, )"(/9j/[^"]+)"'),
    ],
)
def test_pictures_go_in_each_providers_own_form_and_within_the_strictest_limits(provider, name, where):
    """Azure's 10 pictures, Anthropic's 5 MB and 2,000 pixels a picture, and Gemini's 20 MB a request."""
    for request in largest_picture_requests():
        assert provider.ask(name, request.prompt, request.text, request.pictures).reply == json.loads(REPLY)
        body = json.dumps(provider.sent[-1].body)
        sent = re.findall(where, body)
        assert tuple(map(b64decode, sent)) == request.pictures and json.dumps(request.text) in body
        assert len(sent) <= 10 and len(body) < 20e6 and max(map(len, sent)) < 5e6
        assert max(max(Image.open(BytesIO(it)).size) for it in request.pictures) <= 2000
        if options := provider.sent[-1].body.get("options"):
            assert options["num_ctx"] - options["num_predict"] >= 6_500 * len(sent)


def test_a_schema_that_is_too_large_to_enforce_goes_in_the_prompt(provider):
    schema = {"type": "object", "properties": {f"field_{number}": {"type": "string"} for number in range(101)}}
    provider.ask("azure/gpt-4o", Prompt("Fill it in.", schema))
    (sent,) = provider.sent
    assert "response_format" not in sent.body
    assert sent.body["messages"][0]["content"].endswith(json.dumps(schema))
