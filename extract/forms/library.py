"""A folder of taught forms, and who approved each."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

from prestart.extract.forms.profile import PAPER_FOLDER, PROFILE_FILE, Profile
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.lexicon import Lexicon
from prestart.facts.config import Config, Model, format_up_to
from prestart.facts.errors import InputError, Source
from prestart.facts.files import read_text
from prestart.facts.person import TYPED

APPROVAL_FILE = "approval.yaml"
APPROVAL_FORMAT = 1
BLANK, EXAMPLES = "blank", "examples"
# In a folder of forms, all that bears on a check. A draft does not, and a profile has its printed blank's digest.
FORM_FILES = tuple(f"{within}{name}" for within in ("", "*/") for name in (PROFILE_FILE, APPROVAL_FILE))


class Approval(Model):
    format: Annotated[int, format_up_to(APPROVAL_FORMAT)]
    by: str
    # Typed, or the way in which they had signed in at the desk.
    known_by: str = TYPED
    at: datetime
    # Of the profile as it was then, so that any edit undoes the approval.
    digest: str


def load_forms(folder: Path, lexicon: Lexicon) -> list[Profile]:
    """The folder may also be one form's own."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder of forms")
    files = [file for file in (folder / PROFILE_FILE, *sorted(folder.glob(f"*/{PROFILE_FILE}"))) if file.is_file()]
    return [load_form(file.parent, lexicon) for file in files]


def load_form(folder: Path, lexicon: Lexicon, file: str = PROFILE_FILE) -> Profile:
    profile = load_profile(Source(str(folder / file), read_text(folder / file)), lexicon)
    profile = replace(profile, paper=folder / PAPER_FOLDER if profile.file.paper else None)
    if (approval := approval_in(folder)) and approval.digest == profile.digest:
        return replace(profile, approved_by=approval.by, known_by=approval.known_by)
    return profile


def approval_in(folder: Path) -> Approval | None:
    path = folder / APPROVAL_FILE
    return Config.read(path).validate(Approval) if path.is_file() else None
