"""Records on a reading which models read it, their exam passes, their replies and their cost."""

from collections.abc import Sequence
from typing import Any

from prestart.extract.model.calls.client import Answer
from prestart.facts.models import KeptReply, ModelUsed, Usage
from prestart.facts.reading import Doubt, Reading

# Each with its model's name.
Answers = Sequence[tuple[str, Answer[Any]]]


def failures_of(answers: Answers) -> list[Doubt]:
    """There is no falling back to the other look or the other model."""
    causes = (f"{name} {answer.failure}" for name, answer in answers if answer.failure)
    return [Doubt(quote="", reason=f"The document was not read in full: {cause}.") for cause in dict.fromkeys(causes)]


def notices_of(used: Sequence[ModelUsed]) -> list[str]:
    """Why nothing was cleared, where no model has a pass."""
    return [] if any(model.exam for model in used) else [model.notice for model in used]


def with_provenance(reading: Reading, answers: Answers, used: Sequence[ModelUsed], doubts: Sequence[Doubt]) -> Reading:
    usage = Usage.total([reading.usage or Usage(cost=0), *(_usage_of(answer) for _, answer in answers)])
    replies = [
        KeptReply(model=name, content=answer.completion.content, failure=answer.failure)
        for name, answer in answers
        if answer.completion.content or answer.failure
    ]
    return reading.model_copy(
        update={
            "doubts": (*reading.doubts, *doubts),
            "read_by": (*reading.read_by, *(each.name for each in used if each.name not in reading.read_by)),
            "models": (*reading.models, *used),
            "usage": usage,
            "replies": (*reading.replies, *replies),
        }
    )


def _usage_of(answer: Answer[Any]) -> Usage:
    spent = answer.completion
    return Usage(calls=answer.calls, prompt_tokens=spent.tokens_in, completion_tokens=spent.tokens_out, cost=spent.cost)
