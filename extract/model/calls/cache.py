"""Replies on disk, one file each, so that an interrupted batch resumes and a rerun is free."""

import hashlib
import json
import tempfile
from pathlib import Path
from typing import Any

from prestart.facts.errors import InputError
from prestart.facts.folders import cache_folder

CACHE_FORMAT = 1


def replace_file(path: Path, text: str) -> None:
    """Atomically, so that another process never reads half of it."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, suffix=".part", delete=False) as file:
        file.write(text)
    Path(file.name).replace(path)


class ReplyCache:
    """It holds replies as the model gave them, so a cached reply faces the same guards as a fresh one."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder.expanduser() if folder else cache_folder() / "replies"

    def get(self, request: dict[str, Any]) -> str | None:
        try:
            entry = json.loads(self._path(request).read_bytes())
        except (OSError, ValueError):
            return None
        readable = isinstance(entry, dict) and entry.get("format") == CACHE_FORMAT
        return content if readable and isinstance(content := entry.get("content"), str) else None

    def prepare(self) -> None:
        """Called before a call is paid for."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise self._unwritable(error) from error

    def put(self, request: dict[str, Any], content: str) -> None:
        entry = {"format": CACHE_FORMAT, "model": request["model"], "content": content}
        try:
            replace_file(self._path(request), json.dumps(entry))
        except OSError as error:
            raise self._unwritable(error) from error

    def _path(self, request: dict[str, Any]) -> Path:
        return self.folder / f"{hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()}.json"

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(f"the reply cache {self.folder} cannot be written: {error.strerror}")
