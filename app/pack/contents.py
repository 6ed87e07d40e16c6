"""The files of a pack, and their names."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any

from pydantic import BaseModel, ConfigDict

from prestart.engine.explanations.why import why
from prestart.facts.person import approval_said
from prestart.log.entry import CHECK, CORRECTION, Entry
from prestart.log.jobs.acts import standing_confirmations, what_happened
from prestart.log.replaying.replay import outcome_of, replay
from prestart.log.serialise import texts_from
from prestart.pack.excerpt import Excerpt, parts_of
from prestart.render import html
from prestart.rules.load import SchemeTexts

PACK_FORMAT, KIND = 1, "prestart evidence pack"
MANIFEST, ENTRIES, INDEX = "manifest.json", "log/entries.jsonl", "index.html"
MAX_PACK_BYTES, MAX_PACK_FILES, MAX_PACK_ENTRIES = 500_000_000, 10_000, 50_000
_LONGEST_NAME = 80


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    format: int
    kind: str
    # The one that made the pages, on the pack's word alone.
    release: str
    # The job's own.
    entries: list[int]
    # Whether ENTRIES has every entry of the log from the job's first to the head, or just the job's own.
    has_chain: bool
    head_entry: int
    head: str
    # Each other file's SHA-256.
    files: dict[str, str] = {}


def plain_name(name: str) -> str:
    """One that is safe to unpack on any system, whatever was typed."""
    return re.sub(r"[^A-Za-z0-9_.-]+", "_", name)[-_LONGEST_NAME:].strip("._") or "file"


def is_a_page(name: str) -> bool:
    """Worded by a release, where every other file is what the log kept."""
    return name == INDEX or bool(re.fullmatch(r"entries/\d+/(report|proofs)\.html", name))


def part_names(log: Excerpt) -> dict[str, str]:
    """By digest. Those that a person would open go under names that say what they are."""
    names = {}
    for digest, (entry, part) in parts_of(log.entries).items():
        if part == "document":
            name = PurePosixPath(json.loads(log.part(entry, "desk"))["file"])
            is_a_folder = not name.suffix[1:].isalpha() and log.kept(digest).startswith(b"PK")
            names[digest] = f"documents/{entry.number}-{plain_name(name.name)}" + ".zip" * is_a_folder
        elif part == "attachment":
            names[digest] = f"documents/{entry.number}-added-{plain_name(entry.attachment or '')}"
        elif part == "report":
            names[digest] = f"entries/{entry.number}/report.json"
        else:
            names[digest] = f"forms/{digest[:12]}.yaml" if part == "form" else f"log/parts/{digest}"
    return names


def kept_files(log: Excerpt) -> dict[str, bytes]:
    """The parts, and the texts that some of them hold."""
    files = {name: log.kept(digest) for digest, name in part_names(log).items()}
    for digest, (_, part) in parts_of(log.entries).items():
        files |= _texts_in(log, part, digest)
    return files


def pages(log: Excerpt, handovers: list[Entry], manifest: Manifest) -> dict[str, bytes]:
    written = {}
    for entry in (each for each in log.entries if each.is_decision):
        # A proof of some other report would pass for the reason that was given at the time.
        if not replay(log, entry).cause and (report := (outcome := outcome_of(log, entry)).report):
            page = html.document(report.scheme, [html.part(report.scheme, outcome)])
            written[f"entries/{entry.number}/report.html"] = "".join(page)
            if answers := [why(report, row) for row in report.controls]:
                written[f"entries/{entry.number}/proofs.html"] = html.why_page(answers)
    written[INDEX] = _index(log, handovers, manifest, set(written))
    return {name: text.encode(errors="backslashreplace") for name, text in written.items()}


def _index(log: Excerpt, handovers: list[Entry], manifest: Manifest, written: set[str]) -> str:
    decisions = [each for each in log.entries if each.kind in (CHECK, CORRECTION)]
    last = decisions[-1]
    zone = log.zones[last.parts.get("site")] or datetime.fromisoformat(last.work_start or last.logged_at).tzinfo
    names = part_names(log)
    shown: dict[str, Any] = {
        "manifest": manifest,
        "last": last,
        "confirmations": standing_confirmations(log, last),
        "story": sorted([*log.entries, *handovers], key=lambda each: each.number),
        "reports": {each.number: json.loads(log.part(each, "report")) for each in decisions},
        "names": names,
        "written": written,
        "texts": [
            (entry, part, [*_texts_in(log, part, digest)] or [names[digest]])
            for digest, (entry, part) in parts_of(log.entries).items()
            if part in ("scheme", "form", "forms")
        ],
        "what_happened": what_happened,
        "approval_said": approval_said,
        "at_site": lambda moment: f"{datetime.fromisoformat(moment).astimezone(zone):%Y-%m-%d %H:%M %Z}",
    }
    return html.environment().get_template("pack.html").render(shown)


def _texts_in(log: Excerpt, part: str, digest: str) -> dict[str, bytes]:
    texts: dict[str, str] = {}
    if part == "scheme":
        for name, text in _sources(texts_from(log.kept(digest))):
            name = f"schemes/{digest[:12]}/{'/'.join(map(plain_name, PurePosixPath(name).parts[-2:]))}"
            texts[f"{name}-{len(texts)}" if texts.get(name, text) != text else name] = text
    elif part == "forms":
        profiles = json.loads(log.kept(digest)).values()
        texts = {f"forms/{digest[:12]}-{position}.yaml": text for position, text in enumerate(profiles, 1)}
    return {name: text.encode(errors="surrogatepass") for name, text in texts.items()}


def _sources(texts: SchemeTexts) -> Iterator[tuple[str, str]]:
    yield from ((each.name, each.text) for each in (texts.scheme, *texts.clauses, *texts.words))
    yield from _sources(texts.base) if texts.base else ()
