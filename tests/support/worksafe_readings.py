"""Hypothesis strategies for worksafe readings. Each choice is most often sound, and otherwise on or beside an edge."""

from datetime import datetime, timedelta, timezone
from decimal import Decimal

from hypothesis import strategies as st

from prestart.eval import oracle

# Late in the day, so that the zone decides the date.
START = datetime.fromisoformat("2026-09-17T22:00:00Z")
HAZARDS = list(oracle.REQUIRES)
STEP = Decimal("1e-12")
SOUND_VALUES = {"oxygen": "20.9", "flammable": "0.5", "toxic": "2"}
LIMITS = {"oxygen": ["19.5", "23.5"], "flammable": ["1.0", "5.0"], "toxic": ["10.0"]}
WINDOWS = [minutes * 60 for minutes in (60, 120, 240)]
TOPICS = {
    "isolation": [*oracle.ISOLATIONS.values(), "other"],
    "gas_reading": list(oracle.UNITS),
    "attachment": list(oracle.ATTACHMENTS.values()),
    "signoff": HAZARDS,
    "declared": HAZARDS,
}
ITEMS = {
    "isolation": ["V-1", "V-2"],
    "gas_reading": list(oracle.UNITS),
    "attachment": ["D-1", "D-2"],
    "signoff": ["A. One", "B. Two"],
    **{record: [record] for record in ("valid_from", "valid_to", "status", "permit_id")},
}


class _Writer:
    def __init__(self, random):
        self._random = random
        self._risk = random.choice([0.05, 0.2, 0.5])
        self._hours = random.choice([0, 0, -5, 1, 2, 10])

    def mostly(self, usual, others):
        return self._random.choice(others) if self._random.random() < self._risk else usual

    def time(self, seconds_before):
        zone = timezone(timedelta(hours=self.mostly(self._hours, [self._hours] * 8 + [0, 2])))
        return (
            None if seconds_before is None else (START - timedelta(seconds=seconds_before)).astimezone(zone).isoformat()
        )

    def some(self, needed, every, write):
        """An entry for each needed kind, give or take."""
        kinds = [kind for kind in sorted(needed) for _ in range(self.mostly(1, [0, 2, 2, 3]))]
        return [write(kind) for kind in kinds + self.mostly([], [[], [self._random.choice(every)]])]

    def isolation(self, kind):
        state = self.mostly("isolated", ["open", "not_applied"])
        return {"tag": self._random.choice(ITEMS["isolation"]), "kind": kind, "state": state}

    def gas_reading(self, analyte):
        edges = [str(Decimal(limit) + side * STEP) for limit in LIMITS[analyte] for side in (-1, 0, 0, 1, 1)]
        ages = [0, -1, 20_000, *WINDOWS, *(window + 1 for window in WINDOWS)]
        return {
            "analyte": analyte,
            "value": self.mostly(SOUND_VALUES[analyte], [*edges * 2, "0", "-1", "100", "101"]),
            "unit": self.mostly(oracle.UNITS[analyte], [*[oracle.UNITS[analyte]] * 8, "pct", "mg/m3"]),
            "taken_at": self.time(self._random.choice([self.mostly(600, ages), self._random.choice([600, *ages])])),
            **self.mostly({}, [{}, {"bound": "below"}, {"bound": "above"}, {"place": "sump"}]),
            **(self.mostly({}, [{"substance": "H2S"}, {"substance": "CO"}]) if analyte == "toxic" else {}),
        }

    def attachment(self, kind):
        usual = "2026-09-18" if kind in oracle.DATED else None
        until = self.mostly(usual, [None, "2026-09-16", "2026-09-17", "2026-09-17", "2026-09-18"])
        return {"kind": kind, "reference": self._random.choice(ITEMS["attachment"]), "valid_until": until}

    def signoff(self, hazards):
        return {
            "name": self._random.choice(ITEMS["signoff"]),
            "authorised_for": [hazard for hazard in hazards if self.mostly(True, [True, False])],
            "signed_at": self.time(self.mostly(600, [0, -1])),
        }

    def reading(self):
        # Half of the hazards come from the three with gas tests, which have the most edges.
        likely = [*HAZARDS, *["confined_space", "hot_work", "hazardous_substance"] * 2]
        hazards = list(dict.fromkeys(self._random.sample(likely, self._random.choice([0, *[1, 2, 3] * 6]))))
        controls = {control for hazard in hazards for control in oracle.REQUIRES[hazard]}
        analytes = {analyte for control in controls & oracle.TESTS.keys() for analyte in oracle.TESTS[control][1]}
        points = {kind for control, kind in oracle.ISOLATIONS.items() if control in controls}
        papers = {kind for control, kind in oracle.ATTACHMENTS.items() if control in controls}
        return {
            "valid_from": self.time(self.mostly(7200, [None, 0, 0, -1])),
            "valid_to": self.time(self.mostly(-7200, [None, 0, 0, -1, 7200])),
            **self.mostly({}, [{}, {"status": "active"}, {"status": self._random.choice(["draft", "suspended"])}]),
            "declared_hazards": hazards,
            "isolations": self.some(points, TOPICS["isolation"], self.isolation),
            "gas_readings": self.some(analytes, TOPICS["gas_reading"], self.gas_reading),
            "attachments": self.some(papers, TOPICS["attachment"], self.attachment),
            "signoffs": [self.signoff(hazards) for _ in range(self.mostly(1, [0, 2]))],
        }


# True randomness from a drawn seed keeps the odds above. Hypothesis's own draws lean to the first choice.
readings = st.randoms(use_true_random=True).map(lambda random: _Writer(random).reading())


@st.composite
def doubts(draw):
    doubt = {"quote": "a passage", "reason": "Not understood."}
    if record := draw(st.sampled_from([*ITEMS, "declared", "mentioned", None])):
        doubt["record"] = record
    if record in TOPICS:
        doubt["topics"] = draw(st.lists(st.sampled_from(TOPICS[record]), max_size=1))
    if record in ITEMS:
        doubt["item"] = draw(st.sampled_from([*ITEMS[record], None]))
    return doubt | {"controls": draw(st.lists(st.sampled_from(["ATM-TOX", "ISO-PROC", "AUTH-HW"]), max_size=1))}


doubted_readings = st.builds(lambda reading, some: reading | {"doubts": some}, readings, st.lists(doubts(), max_size=2))
