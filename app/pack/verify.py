"""Finds what in a pack is not as it was written, with nothing but the pack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from prestart.log.entry import CHECK, NO_ENTRY, DamagedLog, Entry, digest_of
from prestart.log.store import intact_entry
from prestart.log.verify import Verification
from prestart.pack.archive import files_in
from prestart.pack.contents import ENTRIES, MAX_PACK_ENTRIES, is_a_page, kept_files, pages
from prestart.pack.excerpt import Excerpt, parts_of
from prestart.pack.job import handovers_of, left_out


@dataclass(frozen=True)
class PackVerification(Verification):
    head_entry: int = 0
    has_chain: bool = False
    # Nothing in a pack can show whether such a page was doctored or is another release's, so it is a fault either way.
    only_pages_differ: bool = False
    # Entries under the job's id that the pack leaves out, as another job's.
    namesakes: list[int] = field(default_factory=list)
    # Of the job's own entries, by number.
    hashes: dict[int, str] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"pack": True}


class Pack:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.manifest, self._files = files_in(path)
        self._digests = {name: digest_of(data) for name, data in self._files.items()}
        self._bodies = self._files.get(ENTRIES, b"").split(b"\n", MAX_PACK_ENTRIES)[:-1]
        self._read = [intact_entry(digest_of(body), body) for body in self._bodies]
        self.chain, own = [each for each in self._read if each], set(self.manifest.entries)
        self.job = [each for each in self.chain if each.number in own]
        self.others = [each for each in self.chain if each.number not in own]

    def faults(self) -> list[str]:
        """All that can be found without running a clause. Later kinds of fault would only repeat earlier ones."""
        kinds = (self._file_faults(), self._chain_faults(), self._job_faults(), self._kept_faults())
        return next(filter(None, map(list, kinds)), [])

    def excerpt(self, entries: Sequence[Entry]) -> Excerpt:
        wanted = {each.number for each in entries}
        bodies = [body for body, entry in zip(self._bodies, self.chain, strict=True) if entry.number in wanted]
        return Excerpt(self._path, bodies, {digest: self._files[name] for name, digest in self._digests.items()})

    def differing_pages(self) -> list[str]:
        with self.excerpt(self.job) as log:
            made = pages(log, [*handovers_of(self.job, self.others)], self.manifest)
        return _differing(made, {name: data for name, data in self._files.items() if is_a_page(name)})

    def _file_faults(self) -> Iterator[str]:
        for name in _differing(self.manifest.files, self._digests):
            how = "changed" if name in self.manifest.files else "added"
            yield f"The file {name} was {how if name in self._digests else 'removed'}."

    def _chain_faults(self) -> Iterator[str]:
        if not self._read or None in self._read or self._files[ENTRIES] != b"\n".join([*self._bodies, b""]):
            yield f"{ENTRIES} has a line that is no entry."
            return
        for earlier, later in pairwise(self.chain):
            is_next = later.number == earlier.number + 1
            if later.number <= earlier.number or (self.manifest.has_chain and not is_next):
                yield f"Entry {later.number} comes straight after entry {earlier.number}: one was removed or moved."
            elif is_next and later.previous != earlier.hash:
                yield f"Entry {later.number} does not follow from entry {earlier.number}: one of them was rewritten."
        if (self.chain[-1].number, self.chain[-1].hash) != (self.manifest.head_entry, self.manifest.head):
            yield "The last entry is not the head that the manifest gives."

    def _job_faults(self) -> Iterator[str]:
        if [each.number for each in self.job] != self.manifest.entries or not self.job or self.job[0].kind != CHECK:
            yield "The entries that the manifest lists are not those of a job."
        for number in sorted(set(left_out(self.job, self.others))):
            yield f"Entry {number} belongs to this job, and was left out."
        for digest, (entry, part) in parts_of(self.job).items():
            if digest not in self._digests.values():
                yield f"The {part} of entry {entry.number} was changed or removed: no file has its digest."

    def _kept_faults(self) -> Iterator[str]:
        try:
            with self.excerpt(self.job) as log:
                kept = kept_files(log)
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
            yield "An entry or a part is not in the form that prestart writes."
            return
        found = {name: data for name, data in self._files.items() if name != ENTRIES and not is_a_page(name)}
        yield from (f"The file {name} does not agree with the entries." for name in _differing(kept, found))


def verify_pack(path: Path, kept_head: str | None = None) -> PackVerification:
    """Raises LogError if the file is not a pack."""
    try:
        pack = Pack(path)
    except DamagedLog as error:
        return PackVerification(0, NO_ENTRY, [f"{error}."], None)
    manifest, faults = pack.manifest, pack.faults()
    differing = [] if faults else pack.differing_pages()
    kept_entry = next((each.number for each in pack.chain if each.hash == kept_head), None)
    if kept_head and kept_entry is None:
        causes = "is of another time or log, or was rewritten" if manifest.has_chain else "has no chain to lead to it"
        faults.append(f"No entry of the pack has the head that was kept: the pack {causes}.")
    only_pages_differ = bool(differing) and not faults
    faults += [f"The page {name} is not what this release makes of the entries." for name in differing]
    ids = {(each.scheme, each.package) for each in pack.job}
    namesakes = [each.number for each in pack.others if (each.scheme, each.package) in ids]
    hashes = {each.number: each.hash for each in pack.job}
    found = (len(pack.job), manifest.head, faults, kept_entry)
    return PackVerification(*found, manifest.head_entry, manifest.has_chain, only_pages_differ, namesakes, hashes)


def intact_pack(path: Path) -> Pack:
    """To list, show, replay or pack again. None of those reads its pages."""
    if faults := (pack := Pack(path)).faults():
        raise DamagedLog(f"{path} is not as it was written: {faults[0]} Run `prestart log verify`")
    return pack


def _differing(wanted: Mapping[str, object], found: Mapping[str, object]) -> list[str]:
    return sorted(name for name in wanted.keys() | found.keys() if wanted.get(name) != found.get(name))
