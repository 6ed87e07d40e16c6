"""Drafts a form's folder from its blank and its examples."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from prestart.api import Checker
from prestart.extract.forms.library import BLANK, EXAMPLES, load_form
from prestart.extract.forms.profile import PROFILE_FILE, Profile
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.read import is_of_statements
from prestart.extract.teach.draft import Draft, draft
from prestart.extract.teach.profile.revise import carried_over
from prestart.extract.teach.profile.subject import as_information
from prestart.extract.teach.profile.write import spell_profile
from prestart.facts.errors import InputError, Source
from prestart.facts.reading import Serves
from prestart.rules.load import shipped_schemes
from prestart.teaching.inputs import Inputs


class Taught(NamedTuple):
    draft: Draft
    # What its teacher should know of how paper will be read.
    on_paper: str


def teach(
    folder: Path,
    blank: Sequence[Path],
    examples: Sequence[Path],
    checker: Checker,
    site: Path | None,
    paper: Sequence[Path] = (),
    serves_as: Serves = "permit",
    *,
    revises: Profile | None = None,
    into: str = PROFILE_FILE,
) -> Taught:
    """Writes the whole folder, or nothing. Only a blank in pictures can be several files. `paper` is it as printed.

    The profile goes `into` that file of the folder, and has the meanings and the use of the one that it `revises`.
    """
    if not blank and not examples:
        raise InputError("give the form's --blank, a filled-in --example, or both")
    if is_of_statements(checker.lexicon):
        raise InputError(f"{checker.scheme.file.id} reads specifications, which have no form to teach")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already, and is left as it is: name a new folder")
    given = Inputs(blank, examples, paper, checker)
    empty, copies = given.blank, [copy for copy, _ in given.examples]
    drafted = draft(empty, copies, checker.lexicon, is_taught=True)
    if not drafted.profile.slots or not any(line.is_anchored for line in drafted.profile.lines):
        raise InputError(f"{[*blank, *examples][0]}: it is no form: it has no printed text with places for entries")
    if checker.site.models.readers:
        from prestart.extract.teach.profile.by_model import with_meanings_by_model

        drafted = with_meanings_by_model(drafted, checker.lexicon, checker.site.models)
    marks = [
        {aside.piece.fingerprint for aside in copy.document.asides} - {""} for copy in ([empty] if empty else copies)
    ]
    scheme = (
        checker.scheme_name if checker.scheme_name in shipped_schemes() else _from(folder, Path(checker.scheme_name))
    )
    about = {"name": folder.resolve().name, "scheme": scheme, "site": _from(folder, site) if site else None}
    file = drafted.profile.file.model_copy(update=about | {"pictures": tuple(sorted(set.intersection(*marks)))})
    serves_as = revises.file.serves_as if revises else serves_as
    file = file.model_copy(update={"serves_as": serves_as})
    if serves_as == "information":
        slots = {name: as_information(slot, checker.lexicon.shape) for name, slot in file.slots.items()}
        notes = {name: note for name, note in drafted.notes.items() if slots[name] is file.slots[name]}
        file, drafted = file.model_copy(update={"slots": slots, "says": ()}), drafted._replace(notes=notes)
    drafted = drafted._replace(profile=Profile(file, drafted.profile.lines))
    drafted = carried_over(revises, drafted, checker.lexicon) if revises else drafted
    text = spell_profile(drafted.profile, drafted.notes)
    profile = load_profile(Source(str(folder / PROFILE_FILE), text), checker.lexicon)
    on_paper = _write(folder, profile, given, into)
    return Taught(drafted._replace(profile=load_form(folder, checker.lexicon, into)), on_paper)


def _from(folder: Path, path: Path) -> str:
    relative = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    return relative if relative.startswith(".") else f"./{relative}"


def _write(folder: Path, profile: Profile, given: Inputs, into: str) -> str:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=".teaching-") as scratch:
        new = Path(scratch, "form")
        (new / EXAMPLES).mkdir(parents=True)
        (new / PROFILE_FILE).write_text(profile.text, encoding="utf-8")
        if given.typed_blank:
            shutil.copyfile(given.typed_blank, new / f"{BLANK}{given.typed_blank.suffix}")
        for number, (_, files) in enumerate(given.examples, 1):
            # The pictures of one copy go in a folder.
            within = new / EXAMPLES / (f"{number}-{files[0].stem}" if files[1:] else "")
            within.mkdir(exist_ok=True)
            for file in files:
                shutil.copyfile(
                    file, within / (f"{number}-{file.name}" if (within / file.name).exists() else file.name)
                )
        on_paper = given.add_paper(new, profile)
        (new / PROFILE_FILE).rename(new / into)
        new.replace(folder)
    return on_paper
