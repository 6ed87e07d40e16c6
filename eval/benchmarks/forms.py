"""The taught forms on which the benchmarks' permits are written."""

from collections.abc import Sequence
from pathlib import Path

from prestart.api import Checker
from prestart.extract.forms.profile import PROFILE_FILE
from prestart.facts.person import Person
from prestart.teaching.folder import FormFolder
from prestart.teaching.lifecycle import approve
from prestart.teaching.teach import teach


def teach_and_approve(folder: Path, blank: Path, examples: Sequence[Path], site: Path | None = None) -> None:
    """Under osha, and as drafted."""
    checker = Checker(scheme="osha", site=site, engine="compiled")
    teach(folder, [blank], examples, checker, site)
    form = FormFolder(folder, checker)
    approve(form, PROFILE_FILE, form.digest(), Person("A. Sample"))
