"""A chat server on loopback that says what its script tells it to. It stands in for a model, behind real litellm."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from prestart.extract.model.prompt import CONCERNS


@dataclass(frozen=True)
class Scripted:
    content: str = ""
    finish: str = "stop"
    status: int = 200
    refusal: str | None = None
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    body: dict[str, Any]
    authorization: str

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def text(self) -> str:
        return str(self.body["messages"][-1]["content"])

    @property
    def is_second_look(self) -> bool:
        return f'{{"{CONCERNS}":' in self.body["messages"][0]["content"]


class ScriptedServer(ThreadingHTTPServer):
    def __init__(self, script: Callable[[Request], Scripted] = lambda _: Scripted(status=500)) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.api_base = f"http://127.0.0.1:{self.server_port}/v1"

    def say(self, said: Scripted) -> None:
        """To every request from now on."""
        self.script = lambda _: said

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedServer

    def do_POST(self) -> None:
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        request = Request(json.loads(sent), self.headers.get("Authorization", ""))
        said = self.server.script(request)
        body = _completion(request, said, len(sent)) if said.status == 200 else {"error": {"message": said.content}}
        data = json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(data), **said.headers}
        # A client that timed out has gone.
        with suppress(ConnectionError):
            self.send_response(said.status)
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _completion(request: Request, said: Scripted, size: int) -> dict[str, Any]:
    message = {"role": "assistant", "content": said.content, "refusal": said.refusal}
    tokens_in, tokens_out = size // 4, len(said.content) // 4
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.model,
        "choices": [{"index": 0, "message": message, "finish_reason": said.finish}],
        "usage": {"prompt_tokens": tokens_in, "completion_tokens": tokens_out, "total_tokens": tokens_in + tokens_out},
    }
