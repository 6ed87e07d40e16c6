"""Opening a pack that anyone may have made. It is read into memory, within limits, and never unpacked."""

import json
import signal
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import ValidationError

from prestart.engine.queries.memory_limit import OutOfMemory, QueryMemory
from prestart.log.entry import DamagedLog, LogError
from prestart.pack.contents import KIND, MANIFEST, MAX_PACK_BYTES, MAX_PACK_FILES, PACK_FORMAT, Manifest

MAX_SECONDS = 300
_MAX_MANIFEST_BYTES = 5_000_000
# Begins each name in a zip's directory, which is read whole. A zip among the documents may show its own too.
_LISTED_FILE, _MOST_LISTED = b"PK\x01\x02", 20 * MAX_PACK_FILES


class _TimeUp(KeyboardInterrupt):
    """No handler of a package's faults may take it for one."""


def files_in(path: Path) -> tuple[Manifest, dict[str, bytes]]:
    """Raises DamagedLog for a pack that was changed, and LogError for a file that is none."""
    too_large = LogError(f"{path} has more than a pack may: {MAX_PACK_FILES:,} files and {MAX_PACK_BYTES:,} bytes")
    if path.stat().st_size > MAX_PACK_BYTES or (data := path.read_bytes()).count(_LISTED_FILE) > _MOST_LISTED:
        raise too_large
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if each.file_size or not each.is_dir()]
            if len(members) > MAX_PACK_FILES or sum(each.file_size for each in members) > MAX_PACK_BYTES:
                raise too_large
            if MANIFEST not in archive.namelist():
                raise LogError(f"{path} is not a prestart decision log or evidence pack, so it was left as it is")
            # Only these two are expanded no further than is asked for.
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
                raise DamagedLog(f"{path} was packed again, in a way that prestart does not read")
            files = {each.filename: archive.open(each).read(each.file_size + 1) for each in members}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise DamagedLog(f"{path} is damaged: {error}") from error
    if len(files) < len(members):
        raise DamagedLog(f"{path} has two files of one name")
    return _manifest(path, files.pop(MANIFEST)), files


def _manifest(path: Path, data: bytes) -> Manifest:
    try:
        said = json.loads(data[:_MAX_MANIFEST_BYTES])
        if not isinstance(said, dict) or said.get("kind") != KIND:
            raise LogError(f"{path} is not a prestart decision log or evidence pack, so it was left as it is")
        if said.get("format") != PACK_FORMAT:
            raise LogError(
                f"{path} is a pack of format {said.get('format')}, and this release knows only {PACK_FORMAT}"
            )
        return Manifest.model_validate_json(data)
    except (ValidationError, ValueError, RecursionError) as error:
        raise DamagedLog(f"{path}: {MANIFEST} is not as it was written") from error


@contextmanager
def within_limits(path: Path) -> Iterator[None]:
    """A pack brings its own clauses, which could run for ever. This binds the whole process: it is not for a server."""

    def stop(*_: object) -> None:
        raise _TimeUp

    # Windows has no such timer.
    has_timer = hasattr(signal, "setitimer")
    if has_timer:
        before = signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
    try:
        with QueryMemory().kept_to():
            yield
    except (_TimeUp, OutOfMemory):
        raise LogError(f"{path} was stopped at its limit of time or memory, so it has not been checked") from None
    finally:
        if has_timer:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, before)
