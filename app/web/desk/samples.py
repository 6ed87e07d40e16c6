"""A desk of invented packages to try things on. It has a log of its own, which is thrown away."""

import shutil
import threading
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from prestart.api import Checker
from prestart.facts.desk import read_desk
from prestart.facts.errors import InputError
from prestart.web.desk.desk import Desk
from prestart.web.desk.uploads.dropped import Arrival


class Samples:
    def __init__(self, real: Checker) -> None:
        self._real = real
        shipped = {
            each.parent.name: each.parent for each in Path(str(files("prestart.corpus"))).glob("samples/*/desk.csv")
        }
        self._folder = shipped.get(real.scheme.file.id) or shipped.get(real.scheme.file.extends or "")
        self._opening = threading.Lock()
        self._opened: tuple[Desk, TemporaryDirectory[str]] | None = None

    @property
    def exist(self) -> bool:
        return self._folder is not None

    def desk(self) -> Desk:
        """Built on first use."""
        if self._folder is None:
            raise InputError(f"there are no sample packages for {self._real.scheme.file.id}")
        with self._opening:
            self._opened = self._opened or self._open(self._folder)
            return self._opened[0]

    def close(self) -> None:
        if self._opened:
            desk, scratch = self._opened
            desk.close()
            scratch.cleanup()

    def _open(self, folder: Path) -> tuple[Desk, TemporaryDirectory[str]]:
        # Not the real site's file: samples must neither meet its registers nor be sent to its models.
        site = folder / "site.yaml"
        scratch = TemporaryDirectory(prefix="prestart-samples-")
        # A copy, since they can be changed at the desk.
        forms = [shutil.copytree(it, Path(scratch.name, it.name)) for it in folder.glob("forms")]
        scheme, engine = self._real.scheme_name, self._real.engine
        checker = Checker(scheme=scheme, site=site if site.is_file() else None, forms=forms, engine=engine)
        desk = Desk(checker, Path(scratch.name, "samples.log"))
        records = read_desk(folder / "desk.csv", needs_start=checker.scheme.needs_start)
        named = [(record.model_copy(update={"file": Path(record.file.name)}), record.file) for record in records]
        desk.receive([Arrival(record, path.read_bytes()) for record, path in named]).wait()
        return desk, scratch
