"""Drafts a form's folder from its blank and its examples."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.api import Checker
from prestart.extract.forms.library import BLANK, EXAMPLES, load_form
from prestart.extract.forms.profile import PROFILE_FILE, Profile, Slot
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.teach.draft import Copy, draft
from prestart.extract.teach.profile.revise import carried_over
from prestart.extract.teach.profile.write import Draft, profile_yaml
from prestart.facts.errors import InputError, Source
from prestart.facts.reading import Serves
from prestart.facts.shape import Shape
from prestart.rules.load import shipped_schemes
from prestart.teaching.inputs import Inputs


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
) -> tuple[Draft, str]:
    """Writes the whole folder, or nothing. Only a blank in pictures can be several files. `paper` is it as printed.

    The profile goes `into` that file of the folder, and has the meanings and the use of the one that it `revises`.
    Returns the draft, and what its teacher should know of how paper will be read.
    """
    if not blank and not examples:
        raise InputError("give the form's --blank, a filled-in --example, or both")
    if checker.lexicon.reads_statements:
        raise InputError(f"{checker.scheme.file.id} reads specifications, which have no form to teach")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already, and is left as it is: name a new folder")
    given = Inputs(blank, examples, paper, checker)
    empty, copies = given.blank, [copy for copy, _ in given.examples]
    drafted = draft(empty, copies, checker.lexicon)
    if not drafted.profile.slots or not any(line.is_anchored for line in drafted.profile.lines):
        raise InputError(f"{[*blank, *examples][0]}: it is no form: it has no printed text with places for entries")
    if checker.site.models.readers:
        from prestart.extract.teach.profile.by_model import with_meanings_by_model

        drafted = with_meanings_by_model(drafted, checker.lexicon, checker.site.models)
    serves_as = revises.file.serves_as if revises else serves_as
    scheme = checker.scheme_name
    about = {
        "name": folder.resolve().name,
        "scheme": scheme if scheme in shipped_schemes() else _relative(Path(scheme), folder),
        "site": _relative(site, folder) if site else None,
        "serves_as": serves_as,
        "pictures": _shared_pictures([empty] if empty else copies),
    }
    drafted = _as_information(drafted, checker.lexicon.shape) if serves_as == "information" else drafted
    drafted = drafted._replace(profile=_updated(drafted.profile, about))
    drafted = carried_over(revises, drafted, checker.lexicon) if revises else drafted
    text = profile_yaml(drafted.profile, drafted.notes)
    profile = load_profile(Source(str(folder / PROFILE_FILE), text), checker.lexicon)
    on_paper = _write(folder, profile, given, into)
    return drafted._replace(profile=load_form(folder, checker.lexicon, into)), on_paper


def _updated(profile: Profile, keys: Mapping[str, object]) -> Profile:
    return Profile(profile.file.model_copy(update=keys), profile.lines)


def _as_information(drafted: Draft, shape: Shape) -> Draft:
    """No slot is read but those that say which permit or place the form is for."""
    slots, notes = dict(drafted.profile.slots), dict(drafted.notes)
    for name, slot in drafted.profile.slots.items():
        if not slot.identifies(shape):
            kind = slot.kinds[0] if slot.kinds[0] in ("tick", "ticks") else "description"
            slots[name] = Slot.model_validate({"kind": kind, "label": slot.label})
            notes.pop(name, None)
    return Draft(_updated(drafted.profile, {"slots": slots, "says": ()}), notes, drafted.filled)


def _shared_pictures(copies: Sequence[Copy]) -> tuple[str, ...]:
    fingerprints = ({aside.piece.fingerprint for aside in copy.document.asides} for copy in copies)
    return tuple(sorted(set.intersection(*fingerprints) - {""}))


def _relative(path: Path, folder: Path) -> str:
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
                name = f"{number}-{file.name}" if (within / file.name).exists() else file.name
                shutil.copyfile(file, within / name)
        on_paper = given.add_paper(new, profile)
        (new / PROFILE_FILE).rename(new / into)
        new.replace(folder)
    return on_paper
