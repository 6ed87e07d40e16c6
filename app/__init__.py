"""Checks that a permit-to-work package carries every control that its hazards require."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from prestart.api import Checker, check
    from prestart.engine.report import Report
    from prestart.facts.errors import PrestartError

__all__ = ["Checker", "PrestartError", "Report", "check"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that importing one folder does not import all the others.
    if name not in __all__:
        raise AttributeError(f"module 'prestart' has no attribute {name!r}")
    return getattr(import_module("prestart.api"), name)
