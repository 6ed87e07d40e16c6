"""A set's notes, and the ways in which a model's reply to one can be measured: on trust, or behind the guards."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from prestart.engine.decide import decide
from prestart.engine.report import Report
from prestart.eval.gold import Gold, load_set
from prestart.eval.score import PackageScore, score_package
from prestart.eval.scripted_server import Scripted, ScriptedServer
from prestart.extract.calendar import Calendar
from prestart.extract.document import Document, open_document
from prestart.extract.lexicon import Lexicon
from prestart.extract.model.reader import ModelReader
from prestart.extract.model.reply import NoReading, parse_reply
from prestart.extract.prose.spoken import in_digits
from prestart.extract.read import read
from prestart.facts.desk import parse_start
from prestart.facts.files import read_text
from prestart.facts.models import ModelChoice, ModelSettings
from prestart.facts.reading import Reading, Record
from prestart.facts.site import Site
from prestart.rules.load import load_scheme
from prestart.rules.scheme import SATISFIED

IDEAL_REPLIES = "ideal-replies.jsonl"
Json = dict[str, Any]


@dataclass(frozen=True)
class Case:
    gold: Gold
    document: Document
    start: datetime

    @property
    def failing(self) -> set[str]:
        return {row for row, verdict in self.gold.verdicts.items() if verdict != SATISFIED}


@dataclass(frozen=True)
class _Checked:
    package: str
    report: Report
    error: None = None
    seconds: float = 0


class ModelBench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scheme = load_scheme()
        self.lexicon = Lexicon(self.scheme.shape, self.scheme.words)
        labelled = load_set(folder, self.scheme)
        self.desk = labelled.desk
        self.cases = [
            Case(gold, open_document(record.file), parse_start(record.work_start, None))
            for record, gold in zip(labelled.desk, labelled.golds(), strict=True)
        ]

    @cached_property
    def ideal(self) -> dict[str, Json]:
        """The gold readings with quotes. A model wrote them with the gold in view, so they are no model's score."""
        lines = map(json.loads, read_text(self.folder / IDEAL_REPLIES).splitlines())
        return {line["id"]: line["reply"] for line in lines}

    def readers(self, server: ScriptedServer, *names: str) -> ModelReader:
        models = tuple(ModelChoice(name=f"openai/{name}", api_base=server.api_base) for name in names)
        settings = ModelSettings(readers=models, cache=False, retries=0, max_calls=10**9)
        return ModelReader(self.lexicon, Site(models=settings))

    def guarded(self, case: Case, readers: ModelReader) -> Report:
        """The models and the guards, with no help from the keyless reader."""
        return self._decide(case, readers.read(case.document, case.start, Reading(), is_prose=True))

    def routed(self, case: Case, readers: ModelReader) -> Report:
        """As `prestart check` does it: code reads first, and what it has no doubt about stands."""
        return self._decide(case, read(case.document, self.lexicon, Site(), case.start, readers))

    def on_trust(self, case: Case, content: str) -> Report:
        """Every complete record is taken as read. This is for comparison only: no command can check a package so."""
        shape, records = self.scheme.shape, []
        text = "\n".join(map(in_digits, case.document.lines))
        calendar = Calendar(text, Site(), case.start, self.lexicon.zones)
        with suppress(NoReading):
            for claim in parse_reply(content, shape).claims:
                if all(
                    name in claim.fields for name, field in shape.records[claim.type].fields.items() if field.needed
                ):
                    fields = {k: calendar.place(v) if isinstance(v, datetime) else v for k, v in claim.fields.items()}
                    records.append(Record(type=claim.type, fields=fields))
        return self._decide(case, Reading(records=tuple(records)))

    def scores(self, replies: Mapping[str, Scripted], way: Callable[[Case, ModelReader], Report]) -> list[PackageScore]:
        """Of the notes that have a reply, each served through litellm."""
        scores = []
        with ScriptedServer() as server:
            readers = self.readers(server, "replayed")
            for case in [case for case in self.cases if case.gold.id in replies]:
                server.say(replies[case.gold.id])
                scores.append(score_package(case.gold, _Checked(case.gold.id, way(case, readers)), self.scheme))
        return scores

    def _decide(self, case: Case, reading: Reading) -> Report:
        # Thousands of spoilings are decided, and the engines agree.
        return decide(self.scheme, reading, case.start, case.gold.id, engine="compiled")
