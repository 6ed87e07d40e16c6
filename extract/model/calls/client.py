"""Asking a model: the cache first, then calls within the run's bounds on concurrency, retries and count."""

import threading
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from time import sleep
from typing import Any, Generic, TypeVar

from prestart.extract.model.calls.cache import ReplyCache, default_folder
from prestart.extract.model.calls.provider import (
    Completion,
    ModelError,
    Passing,
    SchemaRefused,
    Unanswered,
    can_enforce,
    complete,
    server_of,
)
from prestart.extract.model.prompt import Prompt
from prestart.extract.model.reply import NoReading, parse_json
from prestart.facts.models import ModelChoice, ModelSettings

MAX_SENT_CHARACTERS = 50_000
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 60
ReplyT = TypeVar("ReplyT")
Content = str | list[dict[str, Any]]


@dataclass
class Answer(Generic[ReplyT]):
    """What came of asking one model one question: a reply, or why there is none."""

    reply: ReplyT | None = None
    failure: str = ""
    # The fault was not in what the model said, since it said nothing.
    is_unanswered: bool = False
    completion: Completion = field(default_factory=lambda: Completion("", cost=0))
    calls: int = 0


def ask_for_json(settings: ModelSettings, system: str, user: str, schema: dict[str, Any]) -> Any:
    """The first of the settings' models is asked. Not every server enforces the schema, so check what comes back.

    Raises ModelError, with the cause, where there is no valid JSON.
    """
    if not settings.readers:
        raise ModelError("no model is named: give --model")
    model = settings.readers[0]
    answer = Client(settings).ask(model, Prompt(system, schema), user, parse_json)
    if answer.failure:
        raise ModelError(f"the model {model.name} {answer.failure}")
    return answer.reply


class Client:
    """Shared by the threads of a run."""

    def __init__(self, settings: ModelSettings) -> None:
        self.settings = settings
        self._cache = ReplyCache((settings.cache_dir or default_folder()).expanduser()) if settings.cache else None
        self._slots = threading.Semaphore(settings.concurrency)
        self._counting = threading.Lock()
        self._calls = 0
        self._schema_refused: set[tuple[ModelChoice, str]] = set()

    def ask(
        self,
        model: ModelChoice,
        prompt: Prompt,
        text: str,
        parse: Callable[[str], ReplyT],
        pictures: Sequence[bytes] = (),
    ) -> Answer[ReplyT]:
        """`pictures` are JPEGs. Raises ModelError where the model cannot be used at all."""
        answer = Answer[ReplyT]()
        try:
            if len(text) > MAX_SENT_CHARACTERS:
                raise Unanswered(f"was not asked, as the document is longer than {MAX_SENT_CHARACTERS:,} characters")
            answer.reply = self._reply(model, prompt, _content(text, pictures), parse, answer)
        except NoReading as failure:
            answer.failure, answer.is_unanswered = str(failure), isinstance(failure, Unanswered)
        return answer

    def _reply(
        self, model: ModelChoice, prompt: Prompt, asked: Content, parse: Callable[[str], ReplyT], answer: Answer[ReplyT]
    ) -> ReplyT:
        messages = _messages(prompt, asked)
        request = {"model": model.name, "server": server_of(model), "messages": messages, "schema": prompt.reply_schema}
        if self._cache:
            if (content := self._cache.get(request)) is not None:
                answer.completion = Completion(content, cost=0)
                # An entry that was damaged on disk is asked for again.
                with suppress(NoReading):
                    return parse(content)
            self._cache.prepare()
        answer.completion = completion = self._call(model, prompt, asked, answer)
        if completion.finish == "length":
            raise NoReading("had its reply cut off")
        if completion.finish in ("refusal", "content_filter") or not completion.content.strip():
            raise NoReading("declined to read it")
        reply = parse(completion.content)
        # Only now, so that a failure is tried again on the next run.
        if self._cache:
            self._cache.put(request, completion.content)
        return reply

    def _call(self, model: ModelChoice, prompt: Prompt, content: Content, answer: Answer[ReplyT]) -> Completion:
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
                except Passing as failure:
                    if answer.calls > self.settings.retries:
                        raise
                    pause = max(FIRST_PAUSE_SECONDS * 2 ** (answer.calls - 1), failure.wait_seconds)
                    sleep(min(pause, LONGEST_PAUSE_SECONDS))

    def _count_call(self) -> None:
        with self._counting:
            if self._calls >= self.settings.max_calls:
                raise Unanswered(f"was not asked, as this run reached its cap of {self.settings.max_calls:,} calls")
            self._calls += 1


def _content(text: str, pictures: Sequence[bytes]) -> Content:
    """A picture goes in the request itself. Left to choose, OpenAI may look at a small copy of it."""
    urls = (f"data:image/jpeg;base64,{b64encode(picture).decode()}" for picture in pictures)
    shown = [{"type": "image_url", "image_url": {"url": url, "detail": "high"}} for url in urls]
    return [*shown, {"type": "text", "text": text}] if shown else text


def _messages(prompt: Prompt, content: Content) -> list[dict[str, Any]]:
    """The fixed part comes first, so that a provider can cache it."""
    return [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": content}]
