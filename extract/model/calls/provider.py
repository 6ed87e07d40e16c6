"""One attempt at one call, through litellm. API keys are redacted from whatever the server says."""

import json
import os
import re
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote, urlsplit

from prestart.extract.model.calls.schema import CallFailed
from prestart.facts.errors import PrestartError
from prestart.facts.models import ModelChoice, ModelSettings

# Left alone, importing litellm fetches a price list and loads whatever .env file it finds.
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
}
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")
_SHORTEST_SECRET = 8
# A local server wants no key, but the client will not call without one.
_NO_KEY = "none"
# What is left of a key that a provider has masked, and one in an address or a header.
_KEY_SHAPED = re.compile(r"\b(?:sk-|AIza)[\w*.-]{6,}|\S*\*{4,}\S*|(?i:(?<=key=)|(?<=bearer ))[^\s&'\"]+")
_MESSAGE = re.compile(r"""["'](?:message|error)["']: ?(?:"((?:[^"\\]|\\.)+)"|'((?:[^'\\]|\\.)+)')""")
_LONGEST_CAUSE = 300
# The most properties and choices in a schema that is to be enforced. Those who publish no limit are held to OpenAI's.
_SCHEMA_LIMITS = {"azure": (100, 500), "openai": (5_000, 1_000)}
# Ollama loads the model again for each new size of context, so sizes go in steps.
_CONTEXT_STEP, _FEWEST_CHARACTERS_A_TOKEN = 16_384, 2
_MOST_TOKENS_A_PICTURE = 6_500
_importing = threading.Lock()


class ModelError(PrestartError):
    """A model that cannot be used as it is set up. Asking again would not help."""


class Unanswered(CallFailed):
    """The question never reached the model, or its answer never came back."""


class TransientError(Unanswered):
    """A failure that is worth a retry."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class SchemaRefused(Unanswered):
    """Some limits on a schema, such as that on the size of Anthropic's grammar, are not published."""


@dataclass(frozen=True)
class Completion:
    content: str
    finish: str = "stop"
    tokens_in: int = 0
    tokens_out: int = 0
    # In US dollars. None where litellm knows no price for the model.
    cost: float | None = None


def server_of(model: ModelChoice) -> str | None:
    """None for the provider's own. litellm also takes an address from the environment."""
    provider = _provider_of(model.name).removesuffix("_chat").upper()
    address = model.api_base or os.environ.get(f"{provider}_BASE_URL") or os.environ.get(f"{provider}_API_BASE")
    if not address:
        return None
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"


def _provider_of(name: str) -> str:
    if "/" in name:
        return name.partition("/")[0]
    listed = _litellm().models_by_provider
    return next((provider for provider, names in listed.items() if name in names), "openai")


def can_enforce(model: ModelChoice, schema: dict[str, Any]) -> bool:
    properties, choices = _SCHEMA_LIMITS.get(model.name.partition("/")[0], _SCHEMA_LIMITS["openai"])
    return _count("properties", schema) <= properties and _count("enum", schema) <= choices


def complete(
    model: ModelChoice, messages: list[dict[str, Any]], schema: dict[str, Any], settings: ModelSettings, enforce: bool
) -> Completion:
    """A schema that the server is not to enforce is put in the prompt."""
    litellm = _litellm()
    key = _key(litellm, model)
    request: dict[str, Any] = {"model": model.name, "api_base": model.api_base, "messages": [*map(dict, messages)]}
    if enforce:
        enforced = {"name": "reply", "strict": True, "schema": schema}
        request["response_format"] = {"type": "json_schema", "json_schema": enforced}
    else:
        request["messages"][0]["content"] += f"\n\nThe reply's JSON Schema: {json.dumps(schema)}"
    request |= _provider_options(litellm, model.name, request["messages"], settings.max_reply_tokens)
    try:
        # drop_params, since some models take no schema. Every reply is validated anyway.
        response = litellm.completion(
            **request, api_key=key, timeout=settings.timeout_seconds, max_retries=0, drop_params=True
        )
        choice, usage = response.choices[0], response.usage
    except Exception as error:
        raise _failure(litellm, model, error, key) from None
    # Where litellm puts a refusal depends on its release.
    refused = choice.message.get("refusal") or (choice.message.get("provider_specific_fields") or {}).get("refusal")
    return Completion(
        content=_redacted(str(choice.message.content or ""), key),
        finish="refusal" if refused else choice.finish_reason,
        tokens_in=usage.prompt_tokens,
        tokens_out=usage.completion_tokens,
        cost=_cost(litellm, response),
    )


@cache
def _litellm() -> Any:
    with _importing:
        os.environ.update(_OFFLINE)
        # It builds its own types as it needs them, and pydantic remarks on them to the user.
        warnings.filterwarnings("ignore", ".*`ReadOnly` qualifier", UserWarning)
        import litellm

    litellm.suppress_debug_info = True
    return litellm


def _provider_options(litellm: Any, name: str, messages: list[dict[str, Any]], cap: int) -> dict[str, Any]:
    provider, _, bare_name = name.partition("/")
    if provider in ("ollama", "ollama_chat"):
        # Left alone, it drops all but the last 4,096 tokens. Only its chat route says when a reply was cut off.
        tokens = sum(_most_tokens(message["content"]) for message in messages) + cap
        context = -(-tokens // _CONTEXT_STEP) * _CONTEXT_STEP
        return {"model": f"ollama_chat/{bare_name}", "num_ctx": context, "max_tokens": cap, "temperature": 0}
    known = litellm.model_cost.get(name) or litellm.model_cost.get(bare_name) or {}
    # A reasoning model refuses a temperature and `max_tokens`, and a name that is not known may be one.
    temperature = {"temperature": 0} if known and not known.get("supports_reasoning") else {}
    return {"max_completion_tokens": min(cap, known.get("max_output_tokens") or cap), **temperature}


def _most_tokens(content: str | list[dict[str, Any]]) -> int:
    if isinstance(content, str):
        return len(content) // _FEWEST_CHARACTERS_A_TOKEN
    return sum(_most_tokens(part["text"]) if "text" in part else _MOST_TOKENS_A_PICTURE for part in content)


def _count(keyword: str, schema: dict[str, Any]) -> int:
    parts = filter(None, [*schema.get("properties", {}).values(), schema.get("items")])
    return len(schema.get(keyword, ())) + sum(_count(keyword, part) for part in parts)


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
    wanted = [name for name in litellm.validate_environment(model.name)["missing_keys"] if "KEY" in name]
    is_azure = model.name.startswith("azure/")
    # For Azure, litellm calls the key missing whenever the address or the version is not in the environment.
    others = ["AZURE_OPENAI_API_KEY", "AZURE_AD_TOKEN", "AZURE_CLIENT_SECRET"] * is_azure
    if not wanted or any(map(os.environ.get, [*wanted, *others])):
        return None
    if is_azure or not server_of(model):
        raise ModelError(f"the model {model.name} needs a key: set {' or '.join(wanted)} in the environment")
    return _NO_KEY


def _failure(litellm: Any, model: ModelChoice, error: Exception, key: str | None) -> Exception:
    server = f"the server at {address}" if (address := server_of(model)) else "the provider"
    status = getattr(error, "status_code", None) or 500
    cause = f"(HTTP {status}: {_cause_of(error, key)})"
    if any(type(each).__name__ in ("ConnectError", "ConnectTimeout") for each in _causes(error)):
        return ModelError(f"{server} cannot be reached for the model {model.name}: is it running, at that address?")
    if status in (401, 403):
        usual = f"{_provider_of(model.name).upper()}_API_KEY"
        fault, remedy = ("wants a key", "set") if key == _NO_KEY else ("did not accept the key", "check")
        variable = "the variable that its key_variable names" if model.key_variable else usual
        return ModelError(f"{server} {fault} for the model {model.name} {cause}: {remedy} {variable}")
    if status == 404:
        return ModelError(f"{server} has no model {model.name}, or the address is wrong {cause}: check both")
    if isinstance(error, litellm.Timeout):
        return TransientError("did not reply in time")
    if isinstance(error, litellm.ContentPolicyViolationError):
        return CallFailed(f"declined to read it {cause}")
    if isinstance(error, litellm.ContextWindowExceededError):
        return Unanswered(f"cannot take a document of this length {cause}")
    if status == 429:
        asked = str((getattr(error, "litellm_response_headers", None) or {}).get("retry-after", ""))
        fault = f"was over its rate limit or quota {cause}. Check again later, or lower the site's `concurrency`"
        return TransientError(fault, int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0)
    if status >= 500:
        return TransientError(f"met an error at its server {cause}. Check again later")
    is_about_the_schema = re.search(r"(?i)schema|grammar|response_format", cause)
    return (SchemaRefused if is_about_the_schema else Unanswered)(f"refused the request {cause}")


def _cause_of(error: Exception, key: str | None) -> str:
    """The server's own words, without litellm's wrapping. Keys go first, so that none is left cut in half."""
    text = _KEY_SHAPED.sub("[key]", _redacted(str(error), key)[: 10 * _LONGEST_CAUSE])
    if message := _MESSAGE.search(text):
        text = message[1] or message[2]
    text = re.sub(r"^(?:(?:litellm\.)?\w*(?:Error|Exception)\b[\s:-]*)+", "", text.partition("\nTraceback")[0])
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())[:_LONGEST_CAUSE]


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _redacted(content: str, key: str | None) -> str:
    """A reply is cached and its quotes are shown, so a server that echoes a key must not get it stored."""
    for secret in [key or "", *(value for name, value in os.environ.items() if _SECRET_NAME.search(name))]:
        if len(secret) >= _SHORTEST_SECRET:
            content = content.replace(secret, "[key]").replace(quote(secret, safe=""), "[key]")
    return content


def _cost(litellm: Any, response: Any) -> float | None:
    try:
        return float(litellm.completion_cost(response)) or None
    except Exception:  # litellm raises a bare Exception for a model with no price
        return None
