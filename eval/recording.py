"""A real model's replies to a set, kept so that its figures can be worked out again without it."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import perf_counter

from prestart.extract.document import open_document
from prestart.extract.model.client import Client
from prestart.facts.config import Model
from prestart.facts.desk import DeskRecord
from prestart.facts.files import read_text
from prestart.facts.models import ModelChoice

RECORDING_FORMAT = 1


class Recorded(Model):
    format: int = RECORDING_FORMAT
    id: str
    model: str
    content: str
    finish: str
    # All zero for a reply that came from the cache.
    tokens_in: int
    tokens_out: int
    seconds: float


def load_recording(path: Path) -> dict[str, Recorded]:
    lines = read_text(path).splitlines() if path.exists() else []
    return {recorded.id: recorded for recorded in map(Recorded.model_validate_json, lines)}


def record(desk: Sequence[DeskRecord], client: Client, model: ModelChoice, path: Path) -> Iterator[Recorded]:
    """Asks about each package that the file lacks. A reply that was cut off is kept; a call that got none is not."""

    def ask(package: DeskRecord) -> Recorded | None:
        began = perf_counter()
        got = client.ask(model, open_document(package.file).text).completion
        if not got.content:
            return None
        return Recorded(
            id=package.id,
            model=model.name,
            content=got.content,
            finish=got.finish,
            tokens_in=got.tokens_in,
            tokens_out=got.tokens_out,
            seconds=round(perf_counter() - began, 1),
        )

    done = load_recording(path)
    with ThreadPoolExecutor(client.settings.concurrency) as pool, path.open("a", encoding="utf-8") as file:
        for recorded in filter(None, pool.map(ask, [package for package in desk if package.id not in done])):
            print(json.dumps(recorded.model_dump()), file=file, flush=True)
            yield recorded
