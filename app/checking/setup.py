"""What packages are checked with: a scheme, a site file, its forms, registers and models."""

import os
from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from pathlib import Path
from typing import Any, Self

from prestart.checking.lexicons import lexicon_for
from prestart.engine.backends.choice import DEFAULT_ENGINE, known_engine
from prestart.engine.inputs.registers import Registers
from prestart.extract.forms.library import FORM_FILES, load_forms
from prestart.facts.site import Site, load_site, scheme_named_in
from prestart.facts.sources import Sources
from prestart.rules.load import DEFAULT_SCHEME, SCHEME_FILES, scheme_of, scheme_texts, shipped_schemes

PathLike = str | os.PathLike[str]


class Setup:
    """It is loaded once, and again whenever one of its files changes."""

    def __init__(
        self,
        *,
        scheme: PathLike | None = None,
        site: PathLike | None = None,
        forms: PathLike | Sequence[PathLike] | None = None,
        models: Mapping[str, Any] | None = None,
        engine: str = DEFAULT_ENGINE,
    ) -> None:
        """`scheme`, `forms` and each key of `models` override the site file's. `forms` is one folder or several."""
        self._options: dict[str, Any] = {
            "scheme": scheme,
            "site": site,
            "forms": forms,
            "models": models,
            "engine": engine,
        }
        self._forms_beside: Path | None = None
        self.site_file = None if site is None else Path(site)
        # The files and folders that it was loaded from.
        self.sources = Sources()
        self.engine = known_engine(engine)
        self.scheme_name = scheme_for(scheme, site)
        if self.scheme_name not in shipped_schemes():
            self.sources.add(Path(self.scheme_name), SCHEME_FILES)
        self.scheme_texts = scheme_texts(self.scheme_name)
        self.scheme = scheme_of(self.scheme_texts)
        shape, words = self.scheme.shape, self.scheme.words
        self.site, notices = (Site(), []) if site is None else load_site(self.sources.add(Path(site)), shape, words)
        self.notices = [*self.scheme.notices, *notices]
        self.lexicon = lexicon_for(self.scheme, self.site)
        folders = [forms] if isinstance(forms, str | os.PathLike) else forms
        if folders is None:
            folders = [Path(site).parent / self.site.forms] if site is not None and self.site.forms else []
        self.form_folders = [self.sources.add(Path(it), FORM_FILES) for it in folders]
        self.forms = [profile for folder in self.form_folders for profile in load_forms(folder, self.lexicon)]
        self.registers, self._register_files = Registers(self.scheme, {}), set[Path]()
        if site is not None and self.site.registers:
            # Imported here, since most checks have none.
            from prestart.registers.load import read_registers

            files = {name: self.sources.add(path) for name, path in self.site.register_files(Path(site)).items()}
            self._register_files = {path.absolute() for path in files.values()}
            self.registers = Registers(self.scheme, read_registers(self.scheme, self.site, Path(site), self.lexicon))
        if models:
            self.site = self.site.model_copy(update={"models": self.site.models.with_changes(models)})
        self._models = None
        if self.site.models.readers:
            # Imported here, since most checks have no model.
            from prestart.checking.model_reader import model_reader

            self._models = model_reader(self.scheme, self.lexicon, self.site)

    @property
    def settings(self) -> dict[str, Any]:
        """All that bears on how a document is read, apart from the scheme."""
        forms = [[profile.digest, profile.approved_by] for profile in self.forms]
        return {"site": self.site.model_dump(mode="json", exclude_unset=True), **({"forms": forms} if forms else {})}

    def with_forms_beside(self, log: Path) -> Self:
        """Itself, if it has a folder of forms. If not, one that uses a folder beside a log, which need not exist."""
        if self.form_folders:
            return self
        folder, checker = log.with_name(f"{log.stem}-forms"), copy(self)
        checker.sources = deepcopy(self.sources)
        checker.form_folders = [checker.sources.add(folder, FORM_FILES)]
        checker.forms = load_forms(folder, self.lexicon) if folder.is_dir() else []
        checker._forms_beside = log
        return checker

    def reloaded(self) -> Self:
        """Itself, or a new one if any of its sources has changed. Raises PrestartError if they no longer load."""
        if not self.sources.have_changed():
            return self
        checker = type(self)(**self._options)
        if self._forms_beside:
            checker = checker.with_forms_beside(self._forms_beside)
        if checker.reads_as(self):
            # The budget of calls is for the whole run.
            checker._models = self._models
        return checker

    def reads_as(self, other: "Setup") -> bool:
        """It would make the same reading of any document: at most its registers differ."""
        differences = self.sources.differences(other.sources)
        return self.scheme_texts == other.scheme_texts and differences <= self._register_files


def scheme_for(given: PathLike | None, site: PathLike | None) -> str | Path:
    if given is not None:
        return given if isinstance(given, str) else Path(given)
    if site is None or not (named := scheme_named_in(Path(site))):
        return DEFAULT_SCHEME
    return named if named in shipped_schemes() else Path(site).parent / named
