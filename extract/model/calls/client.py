"""Asking a model: the cache first, then calls within the run's bounds on concurrency, retries and count."""

import threading
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from multiprocessing.pool import ThreadPool
from time import sleep
from typing import Any, Generic, NamedTuple, TypeVar

from prestart.extract.model.calls.cache import ReplyCache
from prestart.extract.model.calls.provider import (
    Completion,
    ModelError,
    SchemaRefused,
    TransientError,
    Unanswered,
    can_enforce,
    complete,
    server_of,
)
from prestart.extract.model.calls.schema import CallFailed, Prompt, parse_json
from prestart.facts.models import ModelChoice, ModelSettings

MAX_SENT_CHARACTERS = 50_000
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 60
_NO_COMPLETION = Completion("", cost=0)
ReplyT = TypeVar("ReplyT")
Content = str | list[dict[str, Any]]


class Request(NamedTuple):
    prompt: Prompt
    text: str
    # Raises CallFailed.
    parse: Callable[[str], Any]
    # JPEGs.
    pictures: tuple[bytes, ...] = ()


@dataclass
class Answer(Generic[ReplyT]):
    """What came of asking one model one question: a reply, or why there is none."""

    reply: ReplyT | None = None
    failure: str = ""
    # No reply came at all, so the failure says nothing of the model's ability.
    is_unanswered: bool = False
    completion: Completion = _NO_COMPLETION
    calls: int = 0


def ask_for_json(settings: ModelSettings, system: str, user: str, schema: dict[str, Any]) -> Any:
    """The first of the settings' models is asked. Not every server enforces the schema, so check what comes back.

    Raises ModelError, with the cause, where there is no valid JSON.
    """
    if not settings.readers:
        raise ModelError("no model is named: give --model")
    model = settings.readers[0]
    answer = Client(settings).ask(model, Request(Prompt(system, schema), user, parse_json))
    if answer.failure:
        raise ModelError(f"the model {model.name} {answer.failure}")
    return answer.reply


class Client:
    """Shared by the threads of a run."""

    def __init__(self, settings: ModelSettings) -> None:
        self.settings = settings
        self._cache = ReplyCache(settings.cache_dir) if settings.cache else None
        self._slots = threading.Semaphore(settings.concurrency)
        self._counting = threading.Lock()
        self._calls = 0
        self._schema_refused: set[tuple[ModelChoice, str]] = set()

    def ask_each(self, models: Sequence[ModelChoice], requests: Sequence[Request]) -> list[list[Answer[Any]]]:
        """Every model is sent every request, side by side. The answers are by model, and then by request."""
        with ThreadPool(min(self.settings.concurrency, len(models) * len(requests))) as pool:
            calls = [[pool.apply_async(self.ask, (model, request)) for request in requests] for model in models]
            # All are waited for before any raises, so that no call outlives its package.
            for call in chain(*calls):
                call.wait()
            return [[call.get() for call in own] for own in calls]

    def ask(self, model: ModelChoice, request: Request) -> Answer[Any]:
        """Raises ModelError where the model cannot be used at all."""
        answer = Answer[Any]()
        try:
            answer.reply = self._reply(model, request, answer)
        except CallFailed as failure:
            answer.failure, answer.is_unanswered = str(failure), isinstance(failure, Unanswered)
        return answer

    def _reply(self, model: ModelChoice, request: Request, answer: Answer[Any]) -> Any:
        if len(request.text) > MAX_SENT_CHARACTERS:
            raise Unanswered(f"was not asked, as the document is longer than {MAX_SENT_CHARACTERS:,} characters")
        prompt, content = request.prompt, _content(request)
        messages = _messages(prompt, content)
        key = {"model": model.name, "server": server_of(model), "messages": messages, "schema": prompt.reply_schema}
        if self._cache:
            if (cached := self._cache.get(key)) is not None:
                answer.completion = Completion(cached, cost=0)
                # An entry that was damaged on disk is asked for again.
                with suppress(CallFailed):
                    return request.parse(cached)
            self._cache.prepare()
        answer.completion = completion = self._call(model, prompt, content, answer)
        if completion.finish == "length":
            raise CallFailed("had its reply cut off")
        if completion.finish in ("refusal", "content_filter") or not completion.content.strip():
            raise CallFailed("declined to read it")
        reply = request.parse(completion.content)
        # Only now, so that a failure is tried again on the next run.
        if self._cache:
            self._cache.put(key, completion.content)
        return reply

    def _call(self, model: ModelChoice, prompt: Prompt, content: Content, answer: Answer[Any]) -> Completion:
        within_limits = [each for each in (prompt, prompt.flat) if each and can_enforce(model, each.reply_schema)]
        with self._slots:
            while True:
                enforced = [each for each in within_limits if (model, each.instructions) not in self._schema_refused]
                asked = enforced[0] if enforced else prompt
                self._count_call()
                answer.calls += 1
                try:
                    return complete(model, _messages(asked, content), asked.reply_schema, self.settings, bool(enforced))
                except SchemaRefused:
                    if not enforced:
                        raise
                    self._schema_refused.add((model, asked.instructions))
                except TransientError as failure:
                    if answer.calls > self.settings.retries:
                        raise
                    pause = max(FIRST_PAUSE_SECONDS * 2 ** (answer.calls - 1), failure.wait_seconds)
                    sleep(min(pause, LONGEST_PAUSE_SECONDS))

    def _count_call(self) -> None:
        with self._counting:
            if self._calls >= self.settings.max_calls:
                raise Unanswered(f"was not asked, as this run reached its cap of {self.settings.max_calls:,} calls")
            self._calls += 1


def _content(request: Request) -> Content:
    """A picture goes in the request itself. Left to choose, OpenAI may look at a small copy of it."""
    urls = (f"data:image/jpeg;base64,{b64encode(picture).decode()}" for picture in request.pictures)
    shown = [{"type": "image_url", "image_url": {"url": url, "detail": "high"}} for url in urls]
    return [*shown, {"type": "text", "text": request.text}] if shown else request.text


def _messages(prompt: Prompt, content: Content) -> list[dict[str, Any]]:
    """The fixed part comes first, so that a provider can cache it."""
    return [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": content}]
