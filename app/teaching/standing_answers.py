"""A standing answer is proposed from a held package, and joins the profile once an approver accepts it."""

import json
from collections.abc import Mapping
from typing import Any

from prestart.extract.forms.profile import PROFILE_FILE
from prestart.extract.teach.profile.edit import with_item
from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.teaching.folder import DRAFT_FILE, Changed, FormFolder
from prestart.teaching.history import Act, Action
from prestart.teaching.lifecycle import put_in_use


def is_waiting(folder: FormFolder, answer: Mapping[str, Any]) -> bool:
    return json.loads(json.dumps(answer)) in [act.answer for act in folder.proposals.values()]


def propose(folder: FormFolder, answer: Mapping[str, Any], by: Person, *, why: str, entry: int, package: str) -> None:
    """`answer` has the keys of an item of `standing`. No profile changes."""
    with folder.locked(by):
        if not is_waiting(folder, answer):
            folder.record("proposed", by, why=why, answer=dict(answer), entry=entry, package=package)


def accept(folder: FormFolder, number: int, seen: str, by: Person) -> None:
    """It joins the approved profile, which stays in use, and any draft."""
    with folder.locked(by):
        if not (proposal := _undecided(folder, number, "accepted")):
            return
        folder.expect(PROFILE_FILE, seen)
        if not folder.approval:
            raise InputError(f"{folder.name} is not in use: approve the form first")
        said = f"From {proposal.package}, by {proposal.by}; accepted by {by}. {proposal.why}"
        files = filter(folder.has, (PROFILE_FILE, DRAFT_FILE))
        added = {it: folder.parse(with_item(folder.load(it).text, "standing", proposal.answer, said)) for it in files}
        was_behind = folder.is_draft_behind
        put_in_use(folder, added[PROFILE_FILE], by)
        if DRAFT_FILE in added:
            folder.write(DRAFT_FILE, added[DRAFT_FILE].text)
            folder.record("drafted", digest=seen if was_behind else folder.digest())
        folder.record("accepted", by, answer=proposal.answer, digest=folder.digest())


def refuse(folder: FormFolder, number: int, by: Person, why: str) -> None:
    with folder.locked(by):
        if proposal := _undecided(folder, number, "refused"):
            folder.record("refused", by, why=why, answer=proposal.answer)


def _undecided(folder: FormFolder, number: int, wanted: Action) -> Act | None:
    """None if it was decided in just that way."""
    if proposal := folder.proposals.get(number):
        return proposal
    since = folder.history[max(0, number - 1) :]
    decided = next((it for it in since[1:] if it.answer and it.answer == since[0].answer), None)
    if decided and decided.act == wanted:
        return None
    raise Changed(f"it was {decided.act} by {decided.by}" if decided else "no such answer waits for approval")
