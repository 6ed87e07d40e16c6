"""The facts of one invented job. Every layout, and the gold reading, is written from these."""

from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from prestart.facts.values import spell_time, to_json


@dataclass
class Point:
    tag: str
    kind: str
    state: str = "isolated"


@dataclass
class GasTest:
    analyte: str
    value: Decimal
    unit: str
    taken_at: datetime
    substance: str = ""


@dataclass
class Attachment:
    kind: str
    reference: str
    valid_until: date | None
    # One that was only asked for is still written about, but is no part of the reading.
    in_package: bool = True


@dataclass
class Signature:
    name: str
    role: str
    hazards: list[str]
    # None while it is awaited: the name is written down, but is no part of the reading.
    signed_at: datetime | None


@dataclass
class Job:
    permit: str
    site: str
    asset: str
    task: str
    start: datetime
    opens: datetime
    closes: datetime
    hazards: list[str]
    points: list[Point] = field(default_factory=list)
    tests: list[GasTest] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    signatures: list[Signature] = field(default_factory=list)

    def reading(self) -> dict[str, Any]:
        return {
            "permit_id": self.permit,
            "valid_from": spell_time(self.opens),
            "valid_to": spell_time(self.closes),
            "declared_hazards": self.hazards,
            "isolations": [{"tag": point.tag, "kind": point.kind, "state": point.state} for point in self.points],
            "gas_readings": [
                {
                    "analyte": test.analyte,
                    "value": to_json(test.value),
                    "unit": test.unit,
                    "taken_at": spell_time(test.taken_at),
                    **({"substance": test.substance} if test.substance else {}),
                }
                for test in self.tests
            ],
            "attachments": [
                {
                    "kind": attachment.kind,
                    "reference": attachment.reference,
                    "valid_until": attachment.valid_until.isoformat() if attachment.valid_until else None,
                }
                for attachment in self.attachments
                if attachment.in_package
            ],
            "signoffs": [
                {
                    "name": signature.name,
                    "role": signature.role,
                    "authorised_for": signature.hazards,
                    "signed_at": spell_time(signature.signed_at),
                }
                for signature in self.signatures
                if signature.signed_at
            ],
        }
