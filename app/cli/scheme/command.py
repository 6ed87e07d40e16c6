"""`prestart scheme`: the arguments of each action. Only the one that is asked for imports what it needs."""

import argparse
from importlib import import_module
from pathlib import Path

from prestart.cli.arguments import actions_of, count
from prestart.engine.backends.choice import DEFAULT_ENGINE, ENGINES
from prestart.rules.load import DEFAULT_SCHEME

MOST_RECORDS = 12
# Each action is the function `run_<action>` of its module.
_ACTIONS = {
    "new": ("edit", "start a scheme in a folder, as a copy or an extension of another"),
    "lint": ("edit", "report a scheme's errors, and warn of clauses and controls that do nothing"),
    "test": ("edit", "run a scheme's YAML cases, and list the clauses that none of them fires"),
    "fuzz": ("fuzz", "search for a package that breaks a property or an invariant"),
    "prove": ("prove", "settle the properties and invariants for every package within a bound"),
    "diff": ("diff", "find the smallest package that OLD holds and NEW clears"),
    "mutate": ("mutate", "mutate a scheme in many small ways, and list those that its tests miss"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_action = actions_of(parser)
    own = {name: add_action(name, summary) for name, (_, summary) in _ACTIONS.items()}
    new, lint, test, fuzz, prove, diff, mutate = own.values()
    new.add_argument("folder", type=Path, metavar="DIR", help="new or empty; its name becomes the scheme's id")
    origin = new.add_mutually_exclusive_group()
    origin.add_argument("--extends", metavar="NAME", help="add to a shipped scheme, in place of copying one")
    origin.add_argument("--from", dest="original", default=DEFAULT_SCHEME, metavar="NAME|DIR", help="(%(default)s)")
    for name in ("lint", "test", "fuzz", "prove", "mutate"):
        own[name].add_argument("scheme", metavar="NAME|DIR", help="a shipped scheme, or a folder")
    lint.add_argument("--site", type=Path, metavar="FILE", help="also check the questions.yaml beside this site file")
    diff.add_argument("old", metavar="OLD", help="a shipped scheme, or a folder")
    diff.add_argument("new", metavar="NEW", help="the same, after a change")
    diff.add_argument("--known-words", action="store_true", help="compare only packages that OLD can read")
    diff.add_argument("--desk", type=Path, metavar="CSV", help="also list the packages of this desk that flip")
    diff.add_argument("--site", type=Path, metavar="FILE", help="the site file for reading the desk's packages")
    diff.add_argument("--forms", type=Path, action="append", metavar="DIR", help="the taught forms for reading them")
    fuzz.add_argument("--packages", type=count, default=10_000, metavar="N", help="how many to try (%(default)s)")
    fuzz.add_argument("--seed", type=int, default=1, metavar="N", help="which packages (%(default)s)")
    fuzz.add_argument("--seconds", type=count, metavar="N", help="stop early after this long")
    mutate.add_argument("--only", default="", metavar="FILE", help="mutate just this file, such as scheme.yaml")
    for action, records in ((prove, 4), (diff, 4), (mutate, 3)):
        bound = "the bound: the most records of each type in a package (%(default)s)"
        action.add_argument(
            "--records", type=int, choices=range(1, MOST_RECORDS + 1), default=records, metavar="N", help=bound
        )
        timeout = "give up on one question after this much CPU time (%(default)s)"
        action.add_argument("--seconds", type=count, default=60, metavar="N", help=timeout)
    for action in (fuzz, prove, diff, mutate):
        default = " (the scheme's tests folder; for a shipped scheme, this one)" * (action is fuzz)
        action.add_argument("--save", type=Path, metavar="DIR", help=f"write what is found as YAML cases{default}")
    for action, engine in ((test, DEFAULT_ENGINE), (fuzz, "compiled"), (mutate, "compiled")):
        action.add_argument("--engine", choices=ENGINES, default=engine, help="what runs the clauses (%(default)s)")


def run(arguments: argparse.Namespace) -> int:
    module = import_module(f"prestart.cli.scheme.{_ACTIONS[arguments.action][0]}")
    status: int = getattr(module, f"run_{arguments.action}")(arguments)
    return status
