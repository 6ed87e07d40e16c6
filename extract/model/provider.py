"""One attempt at one call, through litellm. Nothing that a server says in an error is passed on: it may echo a key."""

import os
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from prestart.extract.model.reply import NoReading
from prestart.facts.errors import PrestartError
from prestart.facts.models import ModelChoice

# Left alone, importing litellm fetches a price list and loads whatever .env file it finds.
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
}
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")
_SHORTEST_SECRET = 8
_importing = threading.Lock()


class ModelError(PrestartError):
    """A model that cannot be used as it is set up. Asking again would not help."""


class Passing(NoReading):
    """A failure that may be gone on the next attempt."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


@dataclass(frozen=True)
class Completion:
    content: str
    finish: str = "stop"
    tokens_in: int = 0
    tokens_cached: int = 0
    tokens_out: int = 0
    # In US dollars. None where litellm knows no price for the model.
    cost: float | None = None


def complete(model: ModelChoice, request: dict[str, Any], timeout_seconds: float) -> Completion:
    with _importing:
        litellm = _litellm()
    key = _key(litellm, model)
    try:
        # drop_params, since some models refuse a temperature or a schema. Every reply is validated anyway.
        response = litellm.completion(**request, api_key=key, timeout=timeout_seconds, max_retries=0, drop_params=True)
        choice, usage = response.choices[0], response.usage
    except Exception as error:
        raise _failure(litellm, model, error) from None
    # Where litellm puts a refusal depends on its release.
    refused = choice.message.get("refusal") or (choice.message.get("provider_specific_fields") or {}).get("refusal")
    return Completion(
        content=_without_keys(str(choice.message.content or ""), key),
        finish="refusal" if refused else choice.finish_reason,
        tokens_in=usage.prompt_tokens,
        tokens_cached=getattr(usage.prompt_tokens_details, "cached_tokens", None) or 0,
        tokens_out=usage.completion_tokens,
        cost=_cost(litellm, response),
    )


@cache
def _litellm() -> Any:
    os.environ.update(_OFFLINE)
    import litellm

    litellm.suppress_debug_info = True
    return litellm


def _key(litellm: Any, model: ModelChoice) -> str | None:
    """None leaves litellm to find the provider's usual variable."""
    if not model.name.rpartition("/")[0] and model.name not in litellm.model_list_set:
        raise ModelError(f"the model “{model.name}” has no provider: write provider/model, as in openai/{model.name}")
    if model.key_variable:
        if key := os.environ.get(model.key_variable):
            return key
        raise ModelError(f"the model {model.name} needs a key: set the variable that its key_variable names")
    if "/" in model.name and (provider := model.name.partition("/")[0]) not in litellm.provider_list:
        raise ModelError(f"litellm has no provider “{provider}”: a local or compatible server is openai/{model.name}")
    missing = [name for name in litellm.validate_environment(model.name)["missing_keys"] if "KEY" in name]
    if missing and not model.api_base:
        raise ModelError(f"the model {model.name} needs a key: set {' or '.join(missing)} in the environment")
    # A local server wants no key, but the client will not call without one.
    return "none" if missing else None


def _failure(litellm: Any, model: ModelChoice, error: Exception) -> Exception:
    server = f"the server at {model.api_base}" if model.api_base else "the provider"
    status = getattr(error, "status_code", None) or 500
    if any(type(cause).__name__ in ("ConnectError", "ConnectTimeout") for cause in _causes(error)):
        return ModelError(f"{server} cannot be reached for the model {model.name}: is it running, at that address?")
    if status in (401, 403):
        return ModelError(f"{server} did not accept the key for the model {model.name} (HTTP {status})")
    if status == 404:
        return ModelError(f"{server} has no model {model.name}, or the address is wrong (HTTP 404)")
    if isinstance(error, litellm.Timeout):
        return Passing("did not reply in time")
    if isinstance(error, litellm.ContextWindowExceededError):
        return NoReading("cannot take a document of this length")
    if status == 429:
        asked = str((getattr(error, "litellm_response_headers", None) or {}).get("retry-after", ""))
        return Passing("was over its rate limit (HTTP 429)", int(asked) if asked.isdecimal() else 0)
    if status >= 500:
        return Passing("met an error at its server")
    return NoReading(f"refused the request (HTTP {status})")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _without_keys(content: str, key: str | None) -> str:
    """A reply is cached and its quotes are shown, so a server that echoes a key must not get it stored."""
    for secret in [key or "", *(value for name, value in os.environ.items() if _SECRET_NAME.search(name))]:
        if len(secret) >= _SHORTEST_SECRET:
            content = content.replace(secret, "[key]")
    return content


def _cost(litellm: Any, response: Any) -> float | None:
    try:
        return float(litellm.completion_cost(response)) or None
    except Exception:  # litellm raises a bare Exception for a model with no price
        return None
