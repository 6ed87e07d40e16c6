"""Replies on disk, one file each, so that an interrupted batch resumes and a rerun is free."""

import hashlib
import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prestart.facts.errors import InputError

CACHE_FORMAT = 1


def default_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prestart" / "replies"


@dataclass(frozen=True)
class ReplyCache:
    """It holds replies as the model gave them, so a cached reply faces the same guards as a fresh one."""

    folder: Path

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
        try:
            with tempfile.NamedTemporaryFile("w", dir=self.folder, suffix=".part", delete=False) as file:
                json.dump({"format": CACHE_FORMAT, "model": request["model"], "content": content}, file)
            Path(file.name).replace(self._path(request))
        except OSError as error:
            raise self._unwritable(error) from error

    def _path(self, request: dict[str, Any]) -> Path:
        return self.folder / f"{hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()}.json"

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(f"the reply cache {self.folder} cannot be written: {error.strerror}")
