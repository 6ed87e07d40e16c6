"""Keeps each model's reply with the reading that was made of it, for the decision log."""

from collections.abc import Sequence
from datetime import datetime

from prestart.extract.document import Document
from prestart.extract.model.client import Answer
from prestart.extract.model.reader import ModelReader
from prestart.facts.config import Model
from prestart.facts.reading import Reading


class KeptReply(Model):
    model: str
    # As the model gave it, before any guard, but with any key taken out.
    content: str
    # Why it could not be used, if it could not.
    failure: str


class RepliedReading(Reading):
    replies: tuple[KeptReply, ...]


class ReplyKeeper(ModelReader):
    def weigh(
        self, document: Document, start: datetime, by_code: Reading, answers: Sequence[Answer], *, is_prose: bool
    ) -> Reading:
        reading = super().weigh(document, start, by_code, answers, is_prose=is_prose)
        replies = tuple(
            KeptReply(model=model.name, content=answer.completion.content, failure=answer.failure)
            for model, answer in zip(self._models, answers, strict=True)
        )
        return RepliedReading(**vars(reading), replies=replies)
