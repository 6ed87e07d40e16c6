"""A package's bytes, as its documents and the files that gave none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from prestart.extract.document import Document, Empty
from prestart.extract.files.formats import is_picture
from prestart.extract.forms.profile import Profile
from prestart.extract.package.members import Member
from prestart.extract.package.unpack import members_of
from prestart.extract.paper.scans import is_scan, read_paper
from prestart.facts.errors import InputError
from prestart.facts.reading import Paper


@dataclass(frozen=True)
class Contents:
    documents: tuple[Document, ...]
    # Each with its fault.
    unread: tuple[Member, ...] = ()

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        name: str,
        encoding: str = "utf-8",
        forms: Sequence[Profile] = (),
        kept: Sequence[Paper] = (),
        *,
        untaught: bool = False,
    ) -> "Contents":
        """A lone file that cannot be opened is an error. Among others, it is only one that was not read.

        `kept` is what an earlier reading made of its pictures, which are then not read again. With `untaught`, a
        picture need not be of a taught form.
        """
        members = members_of(data, name)
        files = {"": data} if members is None else {it.name: it.data for it in members if not it.fault}
        paper = {file: each for file, each in files.items() if is_picture(each)}
        opened: dict[str, Document | Member] = {
            it.name: _opened(it, encoding) for it in members or () if it.name not in paper
        }
        if members is None and not paper:
            opened[""] = Document.from_bytes(data, name, encoding)
        scans = {file: it for file, it in opened.items() if isinstance(it, Document) and is_scan(it, forms)}
        if kept:
            pictured, faults = [Document(it.text, ".txt", files=it.files) for it in kept], dict[str, str]()
        else:
            pictured, faults = read_paper(paper | {file: files[file] for file in scans}, scans, forms, untaught)
        if members is None and faults:
            raise InputError(faults[""])
        rest = [it for file, it in opened.items() if file not in scans]
        unread = (*(it for it in rest if isinstance(it, Member)), *(Member(it, files[it], faults[it]) for it in faults))
        return cls((*_without_repeats([it for it in rest if isinstance(it, Document)]), *pictured), unread)

    @property
    def is_one_file(self) -> bool:
        """It is a lone file, so its quotes name no file."""
        return len(self.documents) == 1 and not self.documents[0].files

    @property
    def text(self) -> str:
        """For a search of all of it. A quote's offsets are in its own document."""
        return "\n".join(document.text for document in self.documents)

    def document_of(self, file: str | None) -> Document | None:
        """The document that a quote from this file stands in."""
        return next((it for it in self.documents if file in (it.files or (None,))), None)


def _opened(member: Member, encoding: str) -> Document | Member:
    if member.fault:
        return member
    try:
        document = Document.from_bytes(member.data, member.name, encoding)
    except InputError as error:
        if not (member.is_covering and isinstance(error, Empty)):
            return member._replace(fault=str(error))
        document = Document("")
    return replace(document, files=(member.name,), is_covering=member.is_covering)


def _without_repeats(documents: Sequence[Document]) -> Iterator[Document]:
    """An email often has its body twice, as a page and as text. Both are read unless their words are the same."""
    seen: set[tuple[str, ...]] = set()
    for document in documents:
        words = tuple(re.findall(r"[^\s|*_>]+", document.text)) if document.is_covering else ()
        if not document.is_covering or document.asides or words not in seen:
            yield document
        seen |= {words} if document.is_covering else set()
