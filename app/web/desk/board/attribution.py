"""For a new decision on the board: which acts led to it, and whether earlier confirmations still count for it."""

from collections.abc import Sequence

from prestart.api import Outcome
from prestart.log.entry import ANSWERED, DROPPED, SURROUNDINGS, Act, Draft, Statement, digest_of
from prestart.web.desk.board.card import Card
from prestart.web.desk.board.metadata import Question

_MOST_ACTS = 10
# These leave the package itself as it was, unless its document, reading or start differs.
_PASSED_THROUGH = (SURROUNDINGS, ANSWERED, DROPPED)


def acts_behind(
    card: Card | None, outcome: Outcome, draft: Draft, acts: Sequence[Act], questions: Sequence[Question]
) -> tuple[Act, ...]:
    """Which of the acts that are logged together led to this decision: its own, and those of the permits it names."""
    own = [act for act in acts if act.package == outcome.package]
    if card is None:
        return tuple(own)
    reports = [report for report in (card.report, outcome.report) if report]
    named = {permit for report in reports for row in report.controls for permit in row.other_permits}
    named |= {question.other for question in (*card.questions, *questions)}
    met = {it.id for report in reports for it in report.context.others or ()}
    met |= {it.id for report in reports for it in report.context.unread}
    met |= {permit for report in reports for permit in report.context.unplaced}
    found = [*own, *(act for act in acts if act.package in named)] or [act for act in acts if act.package in met]
    return tuple(found[:_MOST_ACTS]) or (Act(SURROUNDINGS, detail=_change_at_the_site(card, outcome, draft)),)


def _change_at_the_site(card: Card, outcome: Outcome, draft: Draft) -> str:
    def differs(part: str) -> bool:
        return card.entry.parts.get(part) != (digest_of(draft.parts[part]) if part in draft.parts else None)

    before, after = (report.reading.forms() if report else [] for report in (card.report, outcome.report))
    if form := next((it for it in after if it not in before and it.approved_by), None):
        return f"the form {form.name}, {form.approval}"
    changes = {
        "scheme": f"a new version of the scheme {draft.statement.scheme}",
        "site": "the site's new settings or forms",
        "registers": "the site's new registers",
    }
    return next((said for part, said in changes.items() if differs(part)), "a new check of the whole board")


def earliest_with_same_findings(card: Card, draft: Draft, cause: str) -> int | None:
    """The earliest decision with the same findings, going back only as far as the package itself is unchanged."""
    if cause not in _PASSED_THROUGH or "reading" not in draft.parts:
        return None
    new, first = draft.statement, None
    digests = {name: digest_of(draft.parts[name]) for name in ("document", "reading", "desk")}
    for entry, _ in reversed(card.decisions):
        if any(entry.parts.get(name) != digest for name, digest in digests.items()):
            break
        first = (entry.same_as or entry.number) if _findings(entry) == _findings(new) else first
        if entry.cause not in _PASSED_THROUGH:
            break
    return first


def _findings(statement: Statement) -> object:
    return statement.outcome, [row for row in statement.verdicts if row.fired]
