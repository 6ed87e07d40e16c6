"""Which language models read for a site, and within what bounds. With none named, nothing leaves the machine."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    field_validator,
    model_serializer,
    model_validator,
)

from prestart.facts.config import Model
from prestart.facts.errors import InputError

MOST_READERS = 2
RESULT_FORMAT = 1


class ModelChoice(Model):
    # As litellm names it: provider/model.
    name: Annotated[str, Field(min_length=1)]
    api_base: str | None = None
    # The environment variable that holds the key, where it is not the provider's usual one.
    key_variable: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None
    # It proposes and can hold a package, but clears nothing, even with a pass.
    advisory: bool = False
    # Whether it is sent pictures. Left out, it is sent them only if it has passed the exam for them.
    pictures: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data

    @field_validator("api_base")
    @classmethod
    def _plain_address(cls, address: str | None) -> str | None:
        if address is not None:
            parts = urlsplit(address)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("the server's address must be a URL such as http://127.0.0.1:8080/v1")
            # Messages show the address.
            if parts.username or parts.password or parts.query:
                raise ValueError("the server's address cannot hold a password or a query: keys go in the environment")
        return address


class ModelSettings(Model):
    readers: tuple[ModelChoice, ...] = ()
    concurrency: Annotated[int, Field(ge=1, le=64)] = 4
    retries: Annotated[int, Field(ge=0, le=10)] = 2
    timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] = 300
    # Counts every attempt of one run. A reply from the cache is no call.
    max_calls: Annotated[int, Field(ge=0)] = 1000
    # A model's reasoning counts against it.
    max_reply_tokens: Annotated[int, Field(ge=1)] = 25_000
    cache: bool = True
    cache_dir: Path | None = None

    @field_validator("readers")
    @classmethod
    def _independent(cls, readers: tuple[ModelChoice, ...]) -> tuple[ModelChoice, ...]:
        if len(readers) > MOST_READERS:
            raise ValueError(f"at most {MOST_READERS} models can read: they are compared, and there is no vote")
        if len({(reader.name, reader.api_base) for reader in readers}) < len(readers):
            raise ValueError("the same model is named twice, which is no second opinion")
        return readers

    def with_changes(self, changes: Mapping[str, Any]) -> "ModelSettings":
        try:
            return ModelSettings.model_validate({**self.model_dump(exclude_unset=True), **changes})
        except ValidationError as error:
            detail = error.errors()[0]
            name = next(step for step in reversed(detail["loc"]) if isinstance(step, str))
            raise InputError(f"model settings, `{name}`: {detail['msg'].removeprefix('Value error, ')}") from None


class ExamResult(Model):
    """One sitting of the exam. It counts only for this model, server and version of the prompts."""

    format: int = RESULT_FORMAT
    model: str
    # None for the provider's own.
    server: str | None
    prompts: str
    # A digest of the questions, and the seed that they were drawn from.
    exam: str
    seed: int
    sat_at: str
    passed: bool
    questions: int
    # Fewer, where it was stopped once a pass was out of reach.
    answered: int
    false_clears: int
    unsafe_released: int
    clean: int
    clean_released: int


class ModelUsed(Model):
    """A model that read a package, and the pass that its reading rested on."""

    name: str
    # With none, it cleared nothing.
    exam: ExamResult | None
    # The command to run, where a pass is all that it lacks.
    to_qualify: str | None = None
    # It read pictures, which have an exam of their own. One that read text too is listed twice.
    pictures: bool = False

    @model_serializer(mode="wrap")
    def _only_what_applies(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in write(self).items() if key != "pictures" or value}

    @property
    def notice(self) -> str:
        if self.to_qualify is None:
            return f"{self.name} is named as advisory, so it proposes and holds, and clears nothing even with a pass."
        exam = "exam for pictures" if self.pictures else "exam"
        return f"{self.name} has not passed the {exam}, so it clears nothing. To examine it, run: {self.to_qualify}"


class Usage(Model):
    """What models spent on one package. A reply from the cache spends nothing."""

    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # In US dollars. None where a model's price is not known.
    cost: float | None = None

    @classmethod
    def total(cls, usages: Sequence["Usage"]) -> "Usage":
        costs = [usage.cost for usage in usages]
        return cls(
            calls=sum(usage.calls for usage in usages),
            prompt_tokens=sum(usage.prompt_tokens for usage in usages),
            completion_tokens=sum(usage.completion_tokens for usage in usages),
            cost=None if None in costs else sum(filter(None, costs)),
        )


class KeptReply(Model):
    model: str
    # As the model gave it, before any guard, but with any key taken out.
    content: str
    # Why it could not be used, if it could not.
    failure: str
