"""What the scheme commands print alike."""

import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from prestart.cli.terminal import say
from prestart.eval.authoring.cases.saving import as_yaml, package_of, save_cases
from prestart.eval.authoring.packages import Package
from prestart.facts.errors import Place
from prestart.facts.plurals import counted
from prestart.rules.scheme import Scheme


def say_unknown(text: str) -> None:
    say(text, label="unknown", style="yellow")


def say_bound(bound: object, limits: Iterable[str]) -> None:
    say("\n".join([f"every package with {bound}.", *limits]), label="Bound:")


def show_package(scheme: Scheme, package: Package, indent: int = 4) -> None:
    say(as_yaml(package_of(scheme, package)).rstrip(), indent)


def save(folder: Path | None, tool: str, cases: Mapping[str, Any]) -> None:
    if folder is not None and cases:
        say(f"Saved as {counted(len(cases), 'case')} in {save_cases(folder, tool, cases)}")


def located(place: Place) -> str:
    return f"{place.source.name}:{place.line}"


def clause_line(place: Place) -> str:
    return f"{located(place)}  {textwrap.shorten(place.text, 80, placeholder=' ...')}"
