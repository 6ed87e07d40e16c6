"""One form's folder: the profile in use, its draft, and each thing that a person can do to them."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import yaml
from filelock import FileLock
from pydantic import ValidationError, field_validator

from prestart.api import Checker
from prestart.extract.forms.library import APPROVAL_FILE, APPROVAL_FORMAT, Approval, approval_in, load_form
from prestart.extract.forms.profile import PROFILE_FILE, Profile, profile_digest
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.package.disk import package_bytes
from prestart.extract.teach.profile.edit import with_item
from prestart.facts.config import Model, check_format
from prestart.facts.errors import InputError, Source
from prestart.facts.files import read_text
from prestart.log.entry import TYPED, Person
from prestart.teaching.trial import blank_in, releases_its_blank, try_on

# No check reads any of these.
DRAFT_FILE, RETIRED_FILE, HISTORY_FILE, EARLIER = "draft.yaml", "retired.yaml", "history.jsonl", "earlier"
HISTORY_FORMAT = 1
_LAST_REQUEST = ".last-request"

Deed = Literal["taught", "drafted", "discarded", "approved", "withdrawn", "retired", "proposed", "accepted", "refused"]


class Changed(InputError):
    """The form is no longer as the person saw it."""


class Act(Model):
    format: int = HISTORY_FORMAT
    act: Deed
    at: datetime
    person: str = ""
    known_by: str = TYPED
    why: str = ""
    # Of the profile that it was done to, or that a draft began from. For `taught`, of the files that were given.
    digest: str = ""
    # The form that was `taught` is a revision of the one in this folder.
    revises: str = ""
    # A standing answer, and the log entry and the package that it was proposed from.
    answer: dict[str, Any] = {}
    entry: int | None = None
    package: str = ""

    @property
    def by(self) -> Person:
        return Person(self.person, self.known_by)

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        return check_format(version, HISTORY_FORMAT)


class FormFolder:
    """Many threads and processes may act on one. Each act names the digest that its person saw."""

    def __init__(self, path: Path, checker: Checker) -> None:
        self.path, self.checker = path, checker
        self.name = path.resolve().name

    def has(self, file: str) -> bool:
        return (self.path / file).is_file()

    def load(self, file: str) -> Profile:
        return load_form(self.path, self.checker.lexicon, file)

    def digest(self, file: str = PROFILE_FILE) -> str:
        """Of a file that may not load, or be there."""
        return profile_digest(read_text(self.path / file)) if self.has(file) else ""

    @property
    def working_file(self) -> str:
        return next(filter(self.has, (DRAFT_FILE, PROFILE_FILE, RETIRED_FILE)), PROFILE_FILE)

    @property
    def settled_file(self) -> str:
        """The one in use, if any is."""
        return PROFILE_FILE if self.has(PROFILE_FILE) else self.working_file

    @property
    def approval(self) -> Approval | None:
        """Of the profile as it now is."""
        approval = approval_in(self.path)
        return approval if approval and approval.digest == self.digest() else None

    @property
    def approved_file(self) -> str | None:
        """The profile as it was last approved, whatever has become of it since."""
        if self.approval:
            return PROFILE_FILE
        digests = [act.digest for act in self.history if act.act in ("approved", "accepted")]
        return next(filter(self.has, map(_kept_as, digests[-1:])), None)

    @property
    def history(self) -> list[Act]:
        lines = read_text(self.path / HISTORY_FILE).split("\n") if self.has(HISTORY_FILE) else []
        try:
            return [Act.model_validate_json(line) for line in lines if line.strip()]
        except ValidationError as error:
            raise InputError(f"{self.path / HISTORY_FILE}: {error.errors()[0]['msg']}") from error

    @property
    def endings(self) -> list[Act]:
        return [act for act in self.history if act.act in ("withdrawn", "retired")]

    @property
    def as_it_stands(self) -> str:
        """It changes with the profile in use, and with each withdrawal, so that an old page cannot undo one."""
        return f"{self.digest()} {len(self.endings)}"

    @property
    def is_draft_behind(self) -> bool:
        """The profile in use was edited by hand after the draft was begun from it."""
        began = [act.digest for act in self.history if act.act == "drafted"]
        return self.has(DRAFT_FILE) and self.digest() not in ("", *began[-1:])

    @property
    def proposals(self) -> dict[int, Act]:
        """The standing answers that wait for an approver, by their place in the history."""
        waiting: dict[int, Act] = {}
        for number, act in enumerate(self.history, 1):
            if act.answer:
                waiting = {at: it for at, it in waiting.items() if it.answer != act.answer}
                waiting |= {number: act} if act.act == "proposed" else {}
        return waiting

    def is_waiting(self, answer: Mapping[str, Any]) -> bool:
        return json.loads(json.dumps(answer)) in [act.answer for act in self.proposals.values()]

    def propose(self, answer: Mapping[str, Any], by: str, known_by: str, *, why: str, entry: int, package: str) -> None:
        """`answer` has the keys of an item of `standing`. No profile changes."""
        with self._acting(by):
            if not self.is_waiting(answer):
                self.note("proposed", by, known_by, why=why, answer=dict(answer), entry=entry, package=package)

    def accept(self, number: int, seen: str, by: str, known_by: str) -> None:
        """It joins the approved profile, which stays in use, and any draft."""
        with self._acting(by):
            if not (proposal := self._undecided(number, "accepted")):
                return
            self._expect(PROFILE_FILE, seen)
            if not self.approval:
                raise InputError(f"{self.name} is not in use: approve the form first")
            said = f"From {proposal.package}, by {proposal.by}; accepted by {Person(by, known_by)}. {proposal.why}"
            files = filter(self.has, (PROFILE_FILE, DRAFT_FILE))
            added = {it: self._loaded(with_item(self.load(it).text, "standing", proposal.answer, said)) for it in files}
            was_behind = self.is_draft_behind
            self._put_in_use(added[PROFILE_FILE], by, known_by)
            if DRAFT_FILE in added:
                self._write(DRAFT_FILE, added[DRAFT_FILE].text)
                self.note("drafted", digest=seen if was_behind else self.digest())
            self.note("accepted", by, known_by, answer=proposal.answer, digest=self.digest())

    def refuse(self, number: int, by: str, known_by: str, why: str) -> None:
        with self._acting(by):
            if proposal := self._undecided(number, "refused"):
                self.note("refused", by, known_by, why=why, answer=proposal.answer)

    def edit(self, change: Callable[[Profile], str], request: str = "") -> Profile:
        """`change` is given the latest draft, and gives its new text. One that does not load is not kept.

        The same `request` twice running, as from a double click, is done once.
        """
        with self._acting():
            before = self.load(self.working_file)
            last = read_text(self.path / _LAST_REQUEST) if self.has(_LAST_REQUEST) else ""
            if request and last == profile_digest(request + before.digest):
                return before
            after = self._loaded(change(before))
            if after.digest != before.digest:
                if not self.has(DRAFT_FILE):
                    self.note("drafted", digest=self.digest())
                self._write(DRAFT_FILE, after.text)
                self._write(_LAST_REQUEST, profile_digest(request + after.digest))
            return after

    def discard(self, seen: str, by: str, known_by: str) -> None:
        """Even then it is kept. A form that was only ever a draft goes to a hidden folder beside the others."""
        with self._acting(by):
            if not self.has(DRAFT_FILE):
                return
            self._expect(DRAFT_FILE, seen)
            self.note("discarded", by, known_by, digest=seen)
            if self.has(PROFILE_FILE) or self.has(RETIRED_FILE):
                self._keep(DRAFT_FILE)
                (self.path / DRAFT_FILE).unlink()
            else:
                aside = self.path.with_name(".discarded")
                aside.mkdir(exist_ok=True)
                self.path.rename(aside / f"{self.name}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")

    def approve(self, file: str, seen: str, by: str, known_by: str = TYPED, *, replaces: str | None = None) -> None:
        """`replaces` is the form `as_it_stands`, as the person saw it."""
        with self._acting(by):
            approval, is_promoted = self.approval, file == PROFILE_FILE or not self.has(file)
            given = approval and (approval.digest, approval.by, approval.known_by)
            if given == (seen, by.strip(), known_by) and is_promoted:
                return
            if (profile := self.load(file)).digest != seen or replaces not in (None, self.as_it_stands):
                raise Changed(f"{self.name} has been changed since you opened it")
            path = blank_in(self.path)
            if path and releases_its_blank(try_on(path, package_bytes(path), profile, self.checker), profile):
                raise InputError(
                    f"{profile.file.name} is not approved: it would release {path.name}, with nothing filled "
                    "in. Mark the slots that must be filled in as `required`"
                )
            self._put_in_use(profile, by, known_by)
            self.note("approved", by, known_by, digest=seen)
            self._keep(RETIRED_FILE)
            for replaced in {file, RETIRED_FILE} - {PROFILE_FILE}:
                (self.path / replaced).unlink(missing_ok=True)

    def withdraw(self, by: str, known_by: str, why: str) -> None:
        """Its copies are still read by it, and are held."""
        with self._acting(by):
            if self.approval:
                (self.path / APPROVAL_FILE).unlink()
                self.note("withdrawn", by, known_by, why=why, digest=self.digest())

    def retire(self, by: str, known_by: str, why: str) -> None:
        """No copy is read by it until it is approved again."""
        with self._acting(by):
            if self.has(PROFILE_FILE):
                (self.path / PROFILE_FILE).replace(self.path / RETIRED_FILE)
                (self.path / APPROVAL_FILE).unlink(missing_ok=True)
                self.note("retired", by, known_by, why=why, digest=self.digest(RETIRED_FILE))

    def note(self, act: Deed, by: str = "", known_by: str = TYPED, **more: Any) -> None:
        done = Act(act=act, at=_now(), person=by.strip(), known_by=known_by, **more)
        line = json.dumps({"format": done.format} | done.model_dump(mode="json", exclude_defaults=True))
        before = read_text(self.path / HISTORY_FILE) if self.has(HISTORY_FILE) else ""
        self._write(HISTORY_FILE, f"{before}{line}\n")

    @contextmanager
    def _acting(self, by: str | None = None) -> Iterator[None]:
        if by is not None and not by.strip():
            raise InputError("this needs the name of whoever does it")
        with writing_in(self.path), FileLock(self.path / ".lock"):
            yield

    def _undecided(self, number: int, wanted: Deed) -> Act | None:
        """None if it was decided in just that way."""
        if proposal := self.proposals.get(number):
            return proposal
        since = self.history[max(0, number - 1) :]
        decided = next((it for it in since[1:] if it.answer and it.answer == since[0].answer), None)
        if decided and decided.act == wanted:
            return None
        raise Changed(f"it was {decided.act} by {decided.by}" if decided else "no such answer waits for approval")

    def _expect(self, file: str, seen: str) -> None:
        if self.digest(file) != seen:
            raise Changed(f"{self.name} has been changed since you opened it")

    def _loaded(self, text: str) -> Profile:
        return load_profile(Source(str(self.path / DRAFT_FILE), text), self.checker.lexicon)

    def _put_in_use(self, profile: Profile, by: str, known_by: str) -> None:
        """Between the two writes, the form is not approved."""
        approval = Approval(format=APPROVAL_FORMAT, by=by.strip(), known_by=known_by, at=_now(), digest=profile.digest)
        plain = approval.model_dump(mode="json", exclude_defaults=True)
        self._write(APPROVAL_FILE, yaml.safe_dump(plain, sort_keys=False, allow_unicode=True))
        if self.digest() != profile.digest:
            self._keep(PROFILE_FILE)
            self._write(PROFILE_FILE, profile.text)
        # So that an edit by hand can be shown to the next approver.
        self._keep(PROFILE_FILE)

    def _keep(self, file: str) -> None:
        if self.has(file):
            (self.path / EARLIER).mkdir(exist_ok=True)
            self._write(_kept_as(self.digest(file)), read_text(self.path / file))

    def _write(self, file: str, text: str) -> None:
        """Whole or not at all."""
        scratch = self.path / ".writing"
        with scratch.open("wb") as opened:
            opened.write(text.encode())
            opened.flush()
            os.fsync(opened.fileno())
        scratch.replace(self.path / file)


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{folder} cannot be written to: {error.strerror}") from error


def _kept_as(digest: str) -> str:
    return f"{EARLIER}/{digest[:12]}.yaml"


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
