"""What people did, as the log has it: in words, and whether it still stands."""

from prestart.log.entry import (
    CHECK,
    CONFIRMATION,
    CORRECTION,
    DROPPED,
    HANDOVER,
    LISTED,
    REMOVAL,
    SURROUNDINGS,
    WITHDRAWAL,
    Entry,
    Listed,
)
from prestart.log.store import DecisionLog

_KINDS = {
    CORRECTION: "Reading corrected",
    CONFIRMATION: "Confirmed",
    WITHDRAWAL: "Confirmation withdrawn",
    REMOVAL: "Taken off the board",
    HANDOVER: "Desk handed over",
}
_CAUSES = {
    "start-moved": "Start moved",
    "suspended": "Suspended",
    "resumed": "Resumed",
    "attached": "File added",
    "answered": "Question answered",
    "undone": "Undone",
}


def what_happened(entry: Entry | Listed) -> str:
    """An entry says more than its row of a list, which has no room for the acts behind it."""
    by = f" by {entry.by}" if entry.by else ""
    full = entry if isinstance(entry, Entry) else None
    if entry.kind != CHECK:
        return _KINDS.get(entry.kind, entry.kind.capitalize()) + by + (f" to {full.to}" if full and full.to else "")
    own = next((act for act in full.because if act.package == entry.package), None) if full else None
    if entry.cause == SURROUNDINGS:
        acts = "; ".join(map(str, full.because)) if full else ""
        return f"Changed by {acts}" if acts else "Another permit, a register or the scheme changed"
    if entry.cause == DROPPED:
        what = own.detail.capitalize() if own and own.detail and entry.about else "Dropped again"
        return f"{what}{', dropped' * bool(by)}{by}" if entry.about else f"Put on the board{by}"
    # An earlier release kept the cause elsewhere, and named a person only for a moved start.
    unstated = "Checked" if not entry.about else _CAUSES["start-moved"] if by else "Checked again"
    return _CAUSES.get(entry.cause or "", unstated) + by + (f": {own.detail}" if own and own.detail else "")


def standing_confirmations(log: DecisionLog, decision: Entry | Listed) -> list[Listed]:
    """Of this decision, or of an earlier one with the same reading and verdicts. None that was withdrawn."""
    first, found = decision.same_as or decision.number, []
    at: Listed | None = _listed(log, "number", decision.number)[0]
    while at and at.number >= first:
        if (at.same_as or at.number) == first:
            found += [it for it in _listed(log, "about", at.number) if it.kind == CONFIRMATION]
        at = next(iter(_listed(log, "number", at.about)), None) if at.about else None
    return sorted(it for it in found if all(later.kind != WITHDRAWAL for later in _listed(log, "about", it.number)))


def _listed(log: DecisionLog, column: str, number: int) -> list[Listed]:
    return [*map(Listed._make, log.rows(f"SELECT {LISTED} FROM listing WHERE {column} = ?", [number]))]
