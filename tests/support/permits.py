"""One clean permit, in several layouts, for tests that change one thing in it."""

import tempfile
from pathlib import Path

import prestart

START = "2026-09-17T10:00:00Z"
CHECKER = prestart.Checker()
CONTROLS = [
    "WIN-VALID", "DEC-CONS", "ATM-INIT", "ISO-PROC", "ATT-RESCUE", "AUTH-CS", "ISO-ELEC", "ATT-LOTO", "AUTH-EE",
]  # fmt: skip

FORM = """\
EXAMPLE WORKS - PERMIT TO WORK (times in UTC)

Permit number: PK-0001
Job: Replace the agitator
Valid from: 17 Sep 2026 08:00
Valid to: 17 Sep 2026 18:00
Status: Issued
Hazards: Confined space; Electrical work

ISOLATIONS
| Tag | Description | Type | State |
| HV-3406 | Feed inlet | Process line | Locked shut |
| CB-12 | Agitator supply | Electrical | Locked off |

GAS TESTS
| Gas | Reading | Unit | Time |
| Oxygen | 20.9 | % | 17 Sep 2026 09:10 |
| Flammable | 0 | %LEL | 17 Sep 2026 09:10 |
| H2S | 2 | ppm | 17 Sep 2026 09:10 |

DOCUMENTS
| Document | Reference | Expires | Status |
| Rescue plan | RP-77 | 28 Feb 2027 | Attached |
| Lockout register | LR-51 | n/a | Attached |

SIGNATURES
| Name | Role | Signs for | Signature | Time |
| Ann Sample | Area authority | Confined space; Electrical work | /s/ | 17 Sep 2026 09:20 |
"""


def check(text, suffix=".txt", *, start=START, site=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"permit{suffix}")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        if site is None:
            return CHECKER.check(path, start)
        Path(folder, "site.yaml").write_text(site, encoding="utf-8")
        return prestart.check(path, start, site=Path(folder, "site.yaml"))


def changed(old, new, text=FORM):
    assert old in text
    return text.replace(old, new)


def failing(report):
    return {control: verdict for control, verdict in report.verdicts.items() if verdict != "SATISFIED"}
