"""One form's folder: the state of its profile and its draft, and safe writes to them."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from prestart.api import Checker
from prestart.extract.forms.library import Approval, approval_in, load_form
from prestart.extract.forms.profile import PROFILE_FILE, Profile, profile_digest
from prestart.extract.forms.profile_check import load_profile
from prestart.facts.errors import InputError, Source
from prestart.facts.files import read_text
from prestart.facts.person import Person
from prestart.teaching.history import HISTORY_FILE, Act, Action, now, read_history

# No check reads any of these.
DRAFT_FILE, RETIRED_FILE, EARLIER = "draft.yaml", "retired.yaml", "earlier"
_NOBODY = Person("")


class Changed(InputError):
    """The form is no longer as the person saw it."""


class FormFolder:
    """Many threads and processes may act on one, so every change is made while it is `locked`."""

    def __init__(self, path: Path, checker: Checker) -> None:
        self.path, self.checker = path, checker
        self.name = path.resolve().name

    def has(self, file: str) -> bool:
        return (self.path / file).is_file()

    def text(self, file: str) -> str:
        return read_text(self.path / file) if self.has(file) else ""

    def load(self, file: str) -> Profile:
        return load_form(self.path, self.checker.lexicon, file)

    def digest(self, file: str = PROFILE_FILE) -> str:
        """Of a file that may not load, or be there."""
        return profile_digest(self.text(file)) if self.has(file) else ""

    @property
    def working_file(self) -> str:
        """The draft, if there is one."""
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
        return read_history(self.path)

    @property
    def endings(self) -> list[Act]:
        return [act for act in self.history if act.act in ("withdrawn", "retired")]

    @property
    def state_token(self) -> str:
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

    def record(self, act: Action, by: Person = _NOBODY, **more: Any) -> None:
        """In its history."""
        done = Act(act=act, at=now(), person=by.name.strip(), known_by=by.known_by, **more)
        line = json.dumps({"format": done.format} | done.model_dump(mode="json", exclude_defaults=True))
        self.write(HISTORY_FILE, f"{self.text(HISTORY_FILE)}{line}\n")

    @contextmanager
    def locked(self, by: Person | None = None) -> Iterator[None]:
        if by and not by.name.strip():
            raise InputError("this needs the name of whoever does it")
        with writing_in(self.path), FileLock(self.path / ".lock"):
            yield

    def expect(self, file: str, seen: str) -> None:
        if self.digest(file) != seen:
            raise Changed(f"{self.name} has been changed since you opened it")

    def parse(self, text: str) -> Profile:
        return load_profile(Source(str(self.path / DRAFT_FILE), text), self.checker.lexicon)

    def keep(self, file: str) -> None:
        """A copy of it, under its digest."""
        if self.has(file):
            (self.path / EARLIER).mkdir(exist_ok=True)
            self.write(_kept_as(self.digest(file)), self.text(file))

    def write(self, file: str, text: str) -> None:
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
