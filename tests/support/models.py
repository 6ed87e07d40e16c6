"""The ideal reply to the clean note of support/notes.py, and the means to put a reply before the guards."""

import copy
import json
from datetime import datetime

from prestart.api import Checker
from prestart.engine.decide import decide
from prestart.eval.scripted_server import Scripted, ScriptedServer
from prestart.extract.document import Document
from prestart.extract.model.guards import Guards
from prestart.extract.model.reply import parse_reply
from prestart.facts.site import Site
from support.notes import CLEAN, START, note, worksafe

DAY = START[:10]
# The keyless reader doubts this sentence, so that a model is asked. The guards find nothing against it.
WORDY_RESCUE = "Should anyone collapse, the arrangements for getting them out are in RP-208, good until 30 June 2027."


def _entry(part, **fields):
    return {**fields, "quotes": [part]}


def _gas(analyte, value, unit):
    return _entry("gas", analyte=analyte, value=value, unit=unit, taken_at=f"{DAY}T09:30")


_IDEAL = {
    "permit_id": [_entry("window", number="WP-410")],
    "valid_from": [_entry("window", time=f"{DAY}T08:00")],
    "valid_to": [_entry("window", time=f"{DAY}T16:00")],
    "declared_hazards": [_entry("hazards", hazard=hazard) for hazard in ("confined_space", "hot_work")],
    "isolations": [_entry("points", tag=tag, kind="process_line", state="isolated") for tag in ("SP-11", "SP-12")],
    "gas_readings": [_gas("oxygen", 20.9, "pct"), _gas("flammable", 0, "pctLEL"), _gas("toxic", 1, "ppm")],
    "attachments": [
        _entry("rescue", kind="rescue_plan", reference="RP-208", valid_until="2027-06-30"),
        _entry("watch", kind="fire_watch", reference="FW-341"),
        _entry("screens", kind="spark_screen", reference="SC-96"),
    ],
    "signoffs": [
        _entry(
            "signature",
            name="Helen Garside",
            role="area authority",
            authorised_for=["confined_space", "hot_work"],
            signed_at=f"{DAY}T09:40",
        )
    ],
}


def all_is_well(**changed):
    """The reply of a model that sees no change: it quotes each sentence as it stands, and sets new ones aside."""
    parts, reply = CLEAN | changed, copy.deepcopy(_IDEAL)
    for entries in reply.values():
        for entry in entries:
            entry["quotes"] = [parts[part] for part in entry["quotes"]]
    return reply | {"set_aside": [part for part in parts.values() if part]}


def guarded(reply=None, site=None, **changed):
    """The report on the changed note, as one model with this reply and the guards give it."""
    (scheme, lexicon), start = worksafe(), datetime.fromisoformat(START)
    guards = Guards(Document(note(**changed), ".txt"), lexicon, site or Site(), start)
    parsed = parse_reply(json.dumps(reply or all_is_well(**changed)), scheme.shape)
    return decide(scheme, guards.check(parsed, "the model"), start, engine="compiled")


def held(report):
    return {control for control, verdict in report.verdicts.items() if verdict != "SATISFIED"}


def write_note(folder, name="note", **changed):
    """A note that the keyless reader leaves in doubt."""
    path = folder / f"{name}.txt"
    path.write_text(note(**({"rescue": WORDY_RESCUE} | changed)), encoding="utf-8")
    return path


def good_reply(**changed):
    return all_is_well(**({"rescue": WORDY_RESCUE} | changed))


def said(reply):
    return Scripted(json.dumps(reply))


class Listening(ScriptedServer):
    """Keeps each request. Each model says its replies in turn, and then goes on saying the last."""

    def __init__(self):
        super().__init__(self._answer)
        self.requests = []
        self.replies = {"a": [said(good_reply())]}

    def _answer(self, request):
        self.requests.append(request)
        waiting = self.replies[request.model]
        return waiting.pop(0) if len(waiting) > 1 else waiting[0]

    def checker(self, *names, advisory=(), **settings):
        readers = [
            {"name": f"openai/{name}", "api_base": self.api_base, "advisory": name in advisory} for name in names or "a"
        ]
        return Checker(models={"readers": readers, **settings})
