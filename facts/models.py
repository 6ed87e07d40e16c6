"""Which language models read for a site, and within what bounds. With none named, nothing leaves the machine."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, field_validator, model_validator

from prestart.facts.config import Model
from prestart.facts.errors import InputError

MOST_READERS = 2


class ModelChoice(Model):
    # As litellm names it: provider/model.
    name: Annotated[str, Field(min_length=1)]
    api_base: str | None = None
    # The environment variable that holds the key, where it is not the provider's usual one.
    key_variable: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None
    # What it alone reads is proposed and can hold a package, but clears nothing.
    advisory: bool = False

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
    max_reply_tokens: Annotated[int, Field(ge=1)] = 8000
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
