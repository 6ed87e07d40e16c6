"""A clean note, a good model's replies to it, and a loopback server that says them."""

import json
import re

from prestart.api import Checker
from prestart.extract.model.calls.exam_results import save_result
from prestart.extract.model.calls.provider import Completion, Unanswered
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.facts.models import ExamResult
from support.scripted_server import Request, Scripted, ScriptedServer

START = "2027-03-09T10:00:00Z"
DAY = START[:10]
NOTE = {
    "heading": "Handover, Tuesday 9 March 2027",
    "window": "Permit WP-410 is valid from 08:00 to 16:00 today.",
    "hazards": "The hazards are confined space and hot work.",
    "points": "The inlet line is spaded at SP-11 and the outlet line is spaded at SP-12, both locked.",
    "gas": "Tested at 09:30: oxygen 20.9%, 0% LEL, H2S 1 ppm.",
    "rescue": "Should anyone collapse, the arrangements for getting them out are in RP-208, good until 30 June 2027.",
    "watch": "Kieran is fire watch and his sheet, FW-341, is in the pack.",
    "screens": "Spark screen checklist SC-96 is attached.",
    "signature": "Helen Garside, area authority, signed for the entry and the hot work at 09:40.",
}


def note(**changed):
    """The clean note with some sentences replaced. A new name adds a paragraph at the end."""
    return "\n\n".join(filter(None, (NOTE | changed).values())) + "\n"


def write_note(folder, name="note", **changed):
    path = folder / f"{name}.txt"
    path.write_text(note(**changed), encoding="utf-8")
    return path


def good_reply(**changed):
    """That of a model that sees no change: it quotes each sentence as it stands, and passes the rest as harmless."""
    parts = NOTE | changed

    def entry(part, **fields):
        return {**fields, "quotes": [parts[part]]}

    gases = [("oxygen", "20.9", "pct"), ("flammable", "0", "pctLEL"), ("toxic", "1", "ppm")]
    hazards = ["confined_space", "hot_work"]
    return {
        "permit_id": [entry("window", number="WP-410")],
        "valid_from": [entry("window", time=f"{DAY}T08:00")],
        "valid_to": [entry("window", time=f"{DAY}T16:00")],
        "declared_hazards": [entry("hazards", hazard=hazard) for hazard in hazards],
        "isolations": [entry("points", tag=tag, kind="process_line", state="isolated") for tag in ("SP-11", "SP-12")],
        "gas_readings": [
            entry("gas", analyte=analyte, value=value, unit=unit, taken_at=f"{DAY}T09:30")
            for analyte, value, unit in gases
        ],
        "attachments": [
            entry("rescue", kind="rescue_plan", reference="RP-208", valid_until="2027-06-30"),
            entry("watch", kind="fire_watch", reference="FW-341"),
            entry("screens", kind="spark_screen", reference="SC-96"),
        ],
        "signoffs": [entry("signature", name="Helen Garside", authorised_for=hazards, signed_at=f"{DAY}T09:40")],
        "unclear": [],
        "harmless": [1, *range(10, 20)],
    }


def said(reply):
    return Scripted(json.dumps(reply))


def concerned(*quotes):
    return said({"concerns": [{"quote": quote, "why": "It needs settling."} for quote in quotes]})


def held(report):
    return {row: verdict for row, verdict in report.verdicts.items() if verdict != "SATISFIED"}


def marker_of(words, request):
    """The number of the passage that holds these words."""
    return int(re.findall(r"\[#(\d+)\]", request.text[: request.text.index(words)])[-1])


def give_a_pass(name, server, **changed):
    counts = {"questions": 1, "answered": 1, "false_clears": 0, "unsafe_released": 0, "clean": 1, "clean_released": 1}
    result = {"model": name, "server": server, "prompts": PROMPT_VERSION, "exam": "made up", "seed": 1, "passed": True}
    return save_result(ExamResult(**(result | counts | {"sat_at": START} | changed)))


def answer_in_process(monkeypatch, script):
    """With the script in place of the provider, where litellm is not the point: each call through it is slow."""

    def complete(model, messages, schema, *_):
        reply = script(Request({"model": model.name.partition("/")[2], "messages": messages, "schema": schema}, ""))
        if reply.status != 200:
            raise Unanswered(f"refused the request (HTTP {reply.status}: {reply.content})")
        return Completion(reply.content, reply.finish)

    monkeypatch.setattr("prestart.extract.model.calls.client.complete", complete)


class Listening(ScriptedServer):
    """Keeps each request. At each look, each model says its replies in turn, and then goes on saying the last."""

    def __init__(self):
        super().__init__()
        self.reset()

    def reset(self):
        self.script = self.answer
        self.requests = []
        self.replies = {"a": [said(good_reply())]}
        self.concerns = {}

    def answer(self, request):
        self.requests.append(request)
        is_second = request.is_second_look
        waiting = self.concerns.get(request.model, [concerned()]) if is_second else self.replies[request.model]
        reply = waiting.pop(0) if len(waiting) > 1 else waiting[0]
        return reply(request) if callable(reply) else reply

    def settings(self, *names, advisory=(), unqualified=(), **settings):
        for name in set(names or "a") - set(unqualified):
            give_a_pass(f"openai/{name}", self.api_base)
        readers = [
            {"name": f"openai/{name}", "api_base": self.api_base, "advisory": name in advisory} for name in names or "a"
        ]
        return {"readers": readers, **settings}

    def checker(self, *names, scheme="worksafe", **settings):
        return Checker(scheme=scheme, engine="compiled", models=self.settings(*names, **settings))
