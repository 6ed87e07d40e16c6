"""Late decisions: a job that is left on the board is decided again on any change, even long after it was done."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from prestart.log.entry import REMOVAL, SURROUNDINGS, Listed

_A_DAY = timedelta(days=1)


def late_decisions(oldest_first: Mapping[int, Listed]) -> dict[int, int]:
    """From each late decision that nobody has acted on, to the decision of the job's own day."""
    found: dict[int, int] = {}
    last_acts: dict[int, Listed] = {}
    for each in oldest_first.values():
        if not (before := oldest_first.get(each.about or 0)):
            continue
        if each.cause == SURROUNDINGS:
            last_act = last_acts[each.number] = last_acts.get(before.number, before)
            if before.number in found or _is_late(each, last_act):
                found[each.number] = found.get(before.number, before.number)
        elif each.kind != REMOVAL:
            while found.pop(before.number, None) and before.about:
                before = oldest_first[before.about]
    return found


def _is_late(decision: Listed, last_act: Listed) -> bool:
    """Past permits that are dropped together still bear on each other, so lateness alone is not enough."""
    if not decision.work_start:
        return False
    logged, start, acted = map(datetime.fromisoformat, (decision.logged_at, decision.work_start, last_act.logged_at))
    return logged - start > _A_DAY and (logged - acted > _A_DAY or decision.scheme_part != last_act.scheme_part)
