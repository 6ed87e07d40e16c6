"""A form from draft to retirement. `seen` is the digest that the person saw: if it has changed, nothing is done."""

from collections.abc import Callable
from datetime import UTC, datetime

import yaml

from prestart.extract.forms.library import APPROVAL_FILE, APPROVAL_FORMAT, Approval
from prestart.extract.forms.profile import PROFILE_FILE, Profile, profile_digest
from prestart.extract.package.disk import package_bytes
from prestart.facts.errors import InputError
from prestart.facts.person import Person
from prestart.teaching.folder import DRAFT_FILE, RETIRED_FILE, Changed, FormFolder
from prestart.teaching.history import now
from prestart.teaching.trial import blank_in, releases_its_blank, try_on

_LAST_REQUEST = ".last-request"


def edit(folder: FormFolder, change: Callable[[Profile], str], request: str = "") -> Profile:
    """`change` is given the latest draft, and gives its new text. One that does not load is not kept.

    The same `request` twice running, as from a double click, is done once.
    """
    with folder.locked():
        before = folder.load(folder.working_file)
        if request and folder.text(_LAST_REQUEST) == profile_digest(request + before.digest):
            return before
        after = folder.parse(change(before))
        if after.digest != before.digest:
            if not folder.has(DRAFT_FILE):
                folder.record("drafted", digest=folder.digest())
            folder.write(DRAFT_FILE, after.text)
            folder.write(_LAST_REQUEST, profile_digest(request + after.digest))
        return after


def discard(folder: FormFolder, seen: str, by: Person) -> None:
    """Even then it is kept. A form that was only ever a draft goes to a hidden folder beside the others."""
    with folder.locked(by):
        if not folder.has(DRAFT_FILE):
            return
        folder.expect(DRAFT_FILE, seen)
        folder.record("discarded", by, digest=seen)
        if folder.has(PROFILE_FILE) or folder.has(RETIRED_FILE):
            folder.keep(DRAFT_FILE)
            (folder.path / DRAFT_FILE).unlink()
        else:
            aside = folder.path.with_name(".discarded")
            aside.mkdir(exist_ok=True)
            folder.path.rename(aside / f"{folder.name}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")


def approve(folder: FormFolder, file: str, seen: str, by: Person, *, replaces: str | None = None) -> None:
    """`replaces` is the form's `state_token`, as the person saw it."""
    with folder.locked(by):
        approval, is_promoted = folder.approval, file == PROFILE_FILE or not folder.has(file)
        given = approval and (approval.digest, approval.by, approval.known_by)
        if given == (seen, by.name.strip(), by.known_by) and is_promoted:
            return
        if (profile := folder.load(file)).digest != seen or replaces not in (None, folder.state_token):
            raise Changed(f"{folder.name} has been changed since you opened it")
        path = blank_in(folder.path)
        if path and releases_its_blank(try_on(path, package_bytes(path), profile, folder.checker), profile):
            raise InputError(
                f"{profile.file.name} is not approved: it would release {path.name}, with nothing filled "
                "in. Mark the slots that must be filled in as `required`"
            )
        put_in_use(folder, profile, by)
        folder.record("approved", by, digest=seen)
        folder.keep(RETIRED_FILE)
        for replaced in {file, RETIRED_FILE} - {PROFILE_FILE}:
            (folder.path / replaced).unlink(missing_ok=True)


def withdraw(folder: FormFolder, by: Person, why: str) -> None:
    """Its copies are still read by it, and are held."""
    with folder.locked(by):
        if folder.approval:
            (folder.path / APPROVAL_FILE).unlink()
            folder.record("withdrawn", by, why=why, digest=folder.digest())


def retire(folder: FormFolder, by: Person, why: str) -> None:
    """No copy is read by it until it is approved again."""
    with folder.locked(by):
        if folder.has(PROFILE_FILE):
            (folder.path / PROFILE_FILE).replace(folder.path / RETIRED_FILE)
            (folder.path / APPROVAL_FILE).unlink(missing_ok=True)
            folder.record("retired", by, why=why, digest=folder.digest(RETIRED_FILE))


def put_in_use(folder: FormFolder, profile: Profile, by: Person) -> None:
    """Between the two writes, the form is not approved."""
    name = by.name.strip()
    approval = Approval(format=APPROVAL_FORMAT, by=name, known_by=by.known_by, at=now(), digest=profile.digest)
    plain = approval.model_dump(mode="json", exclude_defaults=True)
    folder.write(APPROVAL_FILE, yaml.safe_dump(plain, sort_keys=False, allow_unicode=True))
    if folder.digest() != profile.digest:
        folder.keep(PROFILE_FILE)
        folder.write(PROFILE_FILE, profile.text)
    # So that an edit by hand can be shown to the next approver.
    folder.keep(PROFILE_FILE)
