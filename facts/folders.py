"""The user's folders for prestart's own files, by the XDG Base Directory Specification."""

import os
from pathlib import Path


def data_folder() -> Path:
    return _folder("XDG_DATA_HOME", ".local/share")


def cache_folder() -> Path:
    return _folder("XDG_CACHE_HOME", ".cache")


def _folder(variable: str, within_home: str) -> Path:
    """A relative path is ignored, since it would name another folder wherever a command was started."""
    given = Path(os.environ.get(variable, ""))
    return (given if given.is_absolute() else Path.home() / within_home) / "prestart"
