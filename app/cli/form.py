"""`prestart form teach`, `paper`, `approve` and `test`"""

import argparse
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from prestart.api import Checker
from prestart.cli.arguments import actions_of
from prestart.cli.options import add_model_options, model_settings
from prestart.cli.terminal import FOUND, NOTHING_FOUND
from prestart.extract.forms.library import load_form
from prestart.extract.forms.profile import PROFILE_FILE, Profile
from prestart.facts.config import Config
from prestart.facts.person import Person, approval_said
from prestart.facts.reading import Serves
from prestart.render.safe import one_line
from prestart.rules.load import shipped_schemes
from prestart.teaching.folder import DRAFT_FILE, FormFolder
from prestart.teaching.inputs import Inputs
from prestart.teaching.lifecycle import approve
from prestart.teaching.teach import teach
from prestart.teaching.trial import Trial, releases_its_blank, try_out, unbound_figures, uncompared

_MOST_SHOWN = 15
_FILES: dict[str, Any] = {"type": Path, "nargs": "+", "action": "extend", "default": [], "metavar": "FILE"}
_UNCOMPARED = "No slot says which permit or place it is for, so a copy from another job would not be noticed."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_action = actions_of(parser)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        own = add_action(name, summary)
        own.add_argument("folder", type=Path, metavar="DIR", help="the form's own folder")
        own.add_argument("--scheme", metavar="NAME|DIR", help="the rulebook, if not the site file's or the profile's")
        own.add_argument("--site", type=Path, metavar="FILE", help="the site's zone, date order and own words")
        return own

    teaching = action("teach", "draft a profile from a form's blank and clean copies of it")
    teaching.add_argument("--blank", **_FILES, help="the form with nothing filled in, or a picture of each page of it")
    teaching.add_argument("--paper", **_FILES, help="the blank as printed, if copies come as scans or photographs")
    teaching.add_argument("--example", **_FILES, help="a copy with no fault")
    teaching.add_argument("--revises", type=Path, metavar="DIR", help="the last revision, whose meanings are kept")
    teaching.add_argument(
        "--serves-as",
        choices=get_args(Serves),
        default="permit",
        help="evidence goes with a permit, as a gas log does; information decides nothing",
    )
    add_model_options(teaching, "A model drafts the meanings, from the form's printed text and its examples.")
    printing = action("paper", "add the blank as printed, which scans and photographs are laid over")
    printing.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a PDF, a scan, or a picture of each page"
    )
    approving = action("approve", "record that a person has checked the profile against the paper")
    approving.add_argument("--by", required=True, metavar="NAME", help="who approves it")
    for each in (approving, action("test", "read the form's blank and examples by its profile")):
        each.add_argument("--draft", action="store_true", help=f"the changes made at the desk, in {DRAFT_FILE}")


def run(arguments: argparse.Namespace) -> int:
    return {"teach": _teach, "paper": _paper, "approve": _approve, "test": _test}[arguments.action](arguments)


def _teach(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    checker = Checker(scheme=arguments.scheme, site=arguments.site, forms=[], models=model_settings(arguments))
    old = load_form(arguments.revises, checker.lexicon) if arguments.revises else None
    given = arguments.blank, arguments.example, checker, arguments.site, arguments.paper, arguments.serves_as
    drafted, on_paper = teach(folder, *given, revises=old)
    profile, slots = drafted.profile, drafted.profile.slots
    bound = sum(bool(slot.meanings or profile.uses[name]) for name, slot in slots.items())
    _say(f"Wrote {folder / PROFILE_FILE}: {len(slots)} slots, of which {bound} fill records.")
    _say(*filter(None, [on_paper]))
    _, trials = try_out(folder, profile, checker)
    _say(*(line for trial in trials if trial.reading.doubts or not trial.is_matched for line in _doubts(trial)))
    unseen = [name for name, slot in slots.items() if slot.is_undecided and not slot.accepts]
    alike = {note: [name for name in slots if drafted.notes.get(name) == note] for note in drafted.notes.values()}
    _list("To decide:", [f"{', '.join(names)}: {note}" for note, names in alike.items()])
    _list(
        "No example fills these in, so an entry in one holds until its kind is set:", [", ".join(unseen)] * bool(unseen)
    )
    _list(
        "Taken from the printed text. Check each under `says`:",
        [f"“{it.text}” gives {it.means}: {' '.join(it.fields.values())}" for it in profile.file.says],
    )
    _list("Printed, with a figure, and bound to nothing. Add any rule under `says`:", unbound_figures(profile))
    failing = [{row.control for row in trial.failing} for trial in trials]
    everywhere = [row for trial in trials[:1] for row in trial.failing if all(row.control in it for it in failing)]
    title = "No example meets these controls. The form has no place for them, or a slot needs its meaning:"
    _list(title, [f"{row.control}: {row.why}" for row in everywhere])
    _say(*[_UNCOMPARED] * uncompared(profile, checker.lexicon.shape))
    if not trials:
        _say("", "With no example, much is guessed. One clean copy as --example would show what is required and safe.")
    where = shlex.quote(str(folder))
    _say("", f"Edit it, run `prestart form test {where}`, and then `prestart form approve {where} --by NAME`.")
    return NOTHING_FOUND


def _paper(arguments: argparse.Namespace) -> int:
    profile, checker = _open(arguments)
    _say(Inputs((), (), arguments.files, checker).add_paper(arguments.folder, profile))
    _say(f"That changes the form: run `prestart form approve {shlex.quote(str(arguments.folder))} --by NAME`.")
    return NOTHING_FOUND


def _approve(arguments: argparse.Namespace) -> int:
    profile, checker = _open(arguments)
    blank, trials = try_out(arguments.folder, profile, checker)
    approve(FormFolder(arguments.folder, checker), _file_of(arguments), profile.digest, Person(arguments.by))
    _say(f"{profile.file.name}, version {profile.file.version}, is approved by {arguments.by}: {profile.digest[:12]}.")
    undecided = [f"{name}: {profile.label_of(name)}" for name, slot in profile.slots.items() if slot.is_undecided]
    _list("Still undecided, so anything but what the examples have there holds:", undecided)
    _say(*[_UNCOMPARED] * uncompared(profile, checker.lexicon.shape))
    held = [trial for trial in trials if not trial.is_read_whole] + ([blank] if blank and not blank.is_matched else [])
    _list(
        "WARNING: `form test` fails, so clean copies may be held. Mend the profile, and approve it again:",
        [line for trial in held for line in _doubts(trial)],
    )
    return NOTHING_FOUND


def _test(arguments: argparse.Namespace) -> int:
    profile, checker = _open(arguments)
    blank, trials = try_out(arguments.folder, profile, checker)
    faults = sum(not trial.is_read_whole for trial in trials)
    if blank:
        is_held = not releases_its_blank(blank, profile)
        outcome = "is held, as it should be" if is_held else "is released"
        _say(f"{blank.file.name} {outcome if blank.is_matched else 'is not a copy of this form'}")
        faults += not (blank.is_matched and is_held)
    for trial in trials:
        if trial.is_read_whole:
            _say(f"{trial.file.name} is read whole: {len(trial.reading.records)} records")
        else:
            _say(*_doubts(trial))
        _say(*(f"  {row.control} would be {row.verdict}: {row.why}" for row in trial.failing if trial.is_matched))
    standing = approval_said(profile.approved_by, profile.known_by)
    _say(f"{len(trials) + bool(blank) - faults} passed, {faults} failed. {profile.file.name} is {standing}.")
    return FOUND if faults or not (blank or trials) else NOTHING_FOUND


def _open(arguments: argparse.Namespace) -> tuple[Profile, Checker]:
    """With the scheme and site file that it was taught with, unless others are given."""
    folder: Path = arguments.folder
    file = folder / _file_of(arguments)
    named = Config.read(file).plain
    scheme, site = (str(named[key]) if key in named else None for key in ("scheme", "site"))
    own = scheme if scheme is None or scheme in shipped_schemes() else folder / scheme
    checker = Checker(scheme=arguments.scheme or own, site=arguments.site or (site and folder / site) or None, forms=[])
    return load_form(folder, checker.lexicon, file.name), checker


def _file_of(arguments: argparse.Namespace) -> str:
    """A form that was taught at the desk has only a draft until it is approved."""
    has_only_a_draft = (arguments.folder / DRAFT_FILE).is_file() and not (arguments.folder / PROFILE_FILE).exists()
    return DRAFT_FILE if "draft" in arguments and (arguments.draft or has_only_a_draft) else PROFILE_FILE


def _doubts(trial: Trial) -> Iterator[str]:
    if not trial.is_matched:
        yield f"{trial.file.name} is not a copy of this form"
        return
    doubts = trial.reading.doubts
    yield f"{trial.file.name} is held:"
    for doubt in doubts[:_MOST_SHOWN]:
        yield f"  line {doubt.span.line}: {doubt.reason} {doubt.quote}" if doubt.span else f"  {doubt.reason}"
    if len(doubts) > _MOST_SHOWN:
        yield f"  and {len(doubts) - _MOST_SHOWN} more"


def _list(title: str, items: list[str]) -> None:
    if items:
        _say("", title, *(f"  {item}" for item in items))


def _say(*lines: str) -> None:
    for line in lines:
        print(line[: len(line) - len(line.lstrip(" "))] + one_line(line))
