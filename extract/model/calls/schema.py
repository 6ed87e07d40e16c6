"""A prompt with the JSON Schema of its reply, and the checks that hold a reply to that schema."""

import json
import re
from dataclasses import dataclass
from typing import Any

TEXT, INTEGER = {"type": "string"}, {"type": "integer"}
# Servers that cannot enforce a schema often give the JSON in a Markdown fence, or after the model's reasoning.
_REASONING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)


class CallFailed(Exception):
    """A call that gave nothing to check. The message ends a sentence that begins with the model's name."""


class OutsideSchema(CallFailed):
    def __init__(self, what: str) -> None:
        super().__init__(f"gave a reply outside the schema, with {what}")


@dataclass(frozen=True)
class Prompt:
    instructions: str
    # With no union, pattern, optional key or least length, since some provider refuses each.
    reply_schema: dict[str, Any]
    # The same question with a schema that does not grow, for a provider that cannot enforce this one.
    flat: "Prompt | None" = None


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def array_of(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}


def parse_json(content: str, **numbers: Any) -> Any:
    text = _REASONING.sub("", content).strip()
    if text.startswith("```") and text.endswith("```"):
        text = text[3:-3].removeprefix("json")
    try:
        return json.loads(text, object_pairs_hook=without_repeats, **numbers)
    except (ValueError, RecursionError):
        raise CallFailed("gave a reply that is not valid JSON") from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON would keep the last, and so drop a list unseen.
    if len(mapping := dict(pairs)) < len(pairs):
        raise OutsideSchema("a key twice")
    return mapping


def as_object(given: Any, keys: set[str]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise OutsideSchema("something else where an object belongs")
    if not given.keys() <= keys:
        raise OutsideSchema("a key that was not asked for")
    return given


def as_list(given: Any) -> list[Any]:
    if not isinstance(given, list | None):
        raise OutsideSchema("something else where a list belongs")
    return given or []


def as_text(given: Any) -> str:
    if not isinstance(given, str):
        raise OutsideSchema("something else where text belongs")
    # Half a surrogate pair is valid JSON, but cannot be printed.
    return given.encode(errors="replace").decode().strip()
