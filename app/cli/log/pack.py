"""`prestart log pack`, and the other actions when they are given a pack in place of a log."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from prestart.cli.log.output import json_line
from prestart.cli.terminal import NOTHING_FOUND, one_line, styled
from prestart.facts.errors import InputError
from prestart.log.entry import HANDOVER, digest_of
from prestart.log.store import DecisionLog
from prestart.pack.job import Job, job_of
from prestart.pack.make import file_name, pack_of
from prestart.pack.verify import Pack, PackVerification

_WITH_CHAIN = "It has the chain, which shows other jobs' ids, places and verdicts, and people's names and reasons."
_WITHOUT_CHAIN = "It has this job's entries alone, so it cannot show that none is left out. --chain adds the others."
_PAGES_DIFFER = "The pack's pages are NOT VERIFIED: they were changed, or another release made them."


def write_pack(log: DecisionLog, chosen: list[int], arguments: argparse.Namespace) -> int:
    if not chosen:
        raise InputError("no entry matches: give the number of any entry of the job")
    job = job_of(log, chosen[-1])
    own = {each.number for each in job.entries}
    if stray := next((it for it in chosen if it not in own and log.entry(it).kind != HANDOVER), None):
        raise InputError(
            f"a pack is of one job, and entries {stray} and {chosen[-1]} are of two: give an entry's number"
        )
    return _write(log, job, arguments)


def write_pack_again(pack: Pack, arguments: argparse.Namespace) -> int:
    """The same entries and documents, with this release's pages."""
    if arguments.chain and not pack.manifest.has_chain:
        raise InputError(f"{arguments.log} has no chain: only the log itself can give one")
    with pack.excerpt(pack.chain) as log:
        return _write(log, Job(pack.job, pack.manifest.head_entry), arguments)


def _write(log: DecisionLog, job: Job, arguments: argparse.Namespace) -> int:
    own = [each.number for each in job.entries]
    path, data = arguments.out or Path(file_name(job)), pack_of(log, job, with_chain=arguments.chain)
    try:
        # As private as the log that it comes from.
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
    except FileExistsError:
        raise InputError(f"{path} is there already: name another file with --out") from None
    if arguments.format == "json":
        print(json_line({"file": str(path), "entries": own, "sha256": digest_of(data)}))
    else:
        print(one_line(f"Wrote {path}, with entries {', '.join(map(str, own))} of {job.entries[-1].package}."))
        print(f"Its SHA-256 is {digest_of(data)}. Unzip it and open index.html.")
        print(_WITH_CHAIN if arguments.chain else _WITHOUT_CHAIN)
    return NOTHING_FOUND


def verification_lines(found: PackVerification) -> Iterator[str]:
    if found.faults:
        yield styled(_PAGES_DIFFER if found.only_pages_differ else "The pack is NOT as it was written.", "red")
        yield from (f"  {one_line(fault)}" for fault in found.faults)
        if found.only_pages_differ:
            yield "Its entries and other files agree. For pages that can be relied on, make them again from those:"
            yield "  prestart log pack --log PACK.zip --out NEW.zip" + " --chain" * found.has_chain
        return
    yield f"No fault found in the pack. Entries of its job: {found.entries:,}."
    if found.has_chain:
        yield f"Head: {found.head} (entry {found.head_entry})"
    if found.namesakes:
        yield f"Left out as another job's, though under the same id: entries {', '.join(map(str, found.namesakes))}."
    if not found.has_chain:
        if found.kept_entry:
            yield f"The head that was kept is that of entry {found.kept_entry}. It vouches for no other entry."
        yield "It has no chain, so it cannot show that none of the job's entries was left out or rewritten."
        yield "Compare each entry's hash with the site's own: prestart log show --log LOG ENTRY"
        yield from (f"  {digest} (entry {number})" for number, digest in found.hashes.items())
    elif found.kept_entry is None:
        yield "A pack that was rewritten whole can pass. Compare the head with one that was kept elsewhere,"
        yield "or look for it in the log: prestart log verify --log LOG --head HEAD"
    else:
        yield f"The head that was kept is that of entry {found.kept_entry}, so nothing up to that entry has changed."
