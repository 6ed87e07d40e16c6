"""A suspension, or an added file that nobody has seen, still holds a permit that is taken off and comes back."""

from prestart.checking.particulars import Particulars
from prestart.log.entry import ANSWERED, ATTACHED, SUSPENDED, digest_of
from prestart.web.desk.board.card import Decision, decisions_to
from prestart.web.desk.board.identity import are_one_permit
from prestart.web.desk.board.log import BoardLog


class RemovedHolds:
    """The packages that the desk itself was holding when they were taken off."""

    def __init__(self, log: BoardLog) -> None:
        # Only these acts leave such a hold, so the rest of a long log need not be fetched.
        touched = (
            history
            for history in reversed(log.removed.values())
            if any(it.cause in (SUSPENDED, ATTACHED, ANSWERED) for it in history)
        )
        last = (decisions_to(log, log.last_decision(history))[-1] for history in touched)
        self.by_package = {it.entry.package: it for it in last if holds_of(it)}

    def copy_of(self, document: bytes | None, particulars: Particulars) -> Decision | None:
        for decision in self.by_package.values():
            entry = decision.entry
            is_same_file = document is not None and digest_of(document) == entry.parts.get("document")
            if is_same_file or are_one_permit(Particulars(entry.permit, places=entry.places), particulars):
                return decision
        return None


def holds_of(decision: Decision) -> list[str]:
    metadata = decision.metadata
    return [*filter(None, [metadata.suspended]), *(ask.text for ask in metadata.asks if ask.about == "file")]
