"""Reads each file of a package by itself, and joins what they say."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from prestart.extract.document import Document
from prestart.extract.files.formats import is_picture
from prestart.extract.lexicon import Lexicon
from prestart.extract.package.contents import Contents
from prestart.extract.package.email_lines import ApprovedLines
from prestart.extract.package.join import join_readings
from prestart.extract.package.members import Member
from prestart.extract.package.parts import Part
from prestart.facts.desk import has_desk_header, parse_desk
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_RECORDS
from prestart.facts.places import place_name
from prestart.facts.reading import Doubt, FileRead, Reading, Span
from prestart.facts.site import Site

_Read = Callable[[Document], Reading]


def read_package(contents: Contents, read: _Read, lexicon: Lexicon, site: Site) -> Reading:
    if contents.is_one_file:
        return read(contents.documents[0])
    shape = lexicon.shape
    unread = {it.name: _fault_of(it, contents) for it in contents.unread if it.digest not in site.email_pictures}

    def parts_of(documents: Iterable[Document], reader: _Read) -> Iterator[Part]:
        for document in documents:
            try:
                yield Part(document.files[0], reader(document), shape)
            except InputError as error:
                unread[document.files[0]] = str(error)

    lists = [it for it in contents.documents if _is_a_desk_file_for_the_rest(it, contents, site)]
    parts = [*parts_of((it for it in contents.documents if not it.is_covering and it not in lists), read)]
    parts += parts_of(lists, _as_a_remark)
    if covering := [it for it in contents.documents if it.is_covering]:
        lines = ApprovedLines(site.email_lines, parts)
        parts += parts_of(covering, lambda document: _read_email_text(document, read, lines))
    reading = join_readings(parts, shape)
    if len(reading.records) > MAX_RECORDS:
        raise InputError(f"it holds more than the limit of {MAX_RECORDS:,} records")
    doubts = (
        Doubt(quote="", reason=f"{name} was not read: {why}.", span=Span.of_file(name)) for name, why in unread.items()
    )
    named = _voided_by_name(contents, lexicon)
    files = (*reading.files, *(FileRead(name=name, fault=why) for name, why in unread.items()))
    return reading.model_copy(update={"doubts": (*doubts, *named, *reading.doubts), "files": files})


def _fault_of(member: Member, contents: Contents) -> str:
    if not (is_picture(member.data) and any(it.is_covering for it in contents.documents)):
        return member.fault
    return f"{member.fault}. If it is only a logo, list {member.digest} under `email_pictures` in the site file"


def _voided_by_name(contents: Contents, lexicon: Lexicon) -> Iterator[Doubt]:
    """People void a file by renaming it, or by moving it to a folder."""
    warnings = lexicon.roles("absent", "negation", "retraction")
    for name in (file for document in contents.documents for file in document.files):
        text = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)
        words = (text[match.start : match.end] for match in warnings.find(text))
        # "No" is for a number, and a letter or a digit is part of one.
        if word := next((it for it in words if len(it) > 2), None):
            yield Doubt(quote="", reason=f"The name of {name} says “{word}”.", span=Span.of_file(name))


def _as_a_remark(document: Document) -> Reading:
    whole = document.span(0, len(document.text))
    return document.with_asides(Reading(remarks=(whole,) if whole.quote else ()))


def _is_a_desk_file_for_the_rest(document: Document, contents: Contents, site: Site) -> bool:
    """It is a desk file for the files beside it, with no words in it that could be a note."""
    if document.suffix != ".csv" or not has_desk_header(document.text, site):
        return False
    try:
        rows = parse_desk(document.text, Path(document.files[0]), site.model_copy(update={"pass_over": {}}))
    except InputError:
        return False
    names = {file for it in contents.documents for file in it.files}
    return len(document.text.strip().splitlines()) == len(rows) + 1 and all(
        row.file.as_posix() in names
        and row.id == row.file.stem
        and not row.job
        and row.asset in ("", *place_name(row.asset).numbers)
        and re.fullmatch(r"[\d\s:/+TZ-]*", row.work_start)
        for row in rows
    )


def _read_email_text(document: Document, read: _Read, lines: ApprovedLines) -> Reading:
    """Unless every line is approved, it is read as any file is."""
    if lines.approve_all_of(document.text):
        return _as_a_remark(document)
    reading = read(document)
    of_the_text = (it for it in reading.doubts if it.span and it.quote and not it.breach and it not in document.doubts)
    passed = [] if reading.form else [it for it in of_the_text if lines.approve_all_of(it.quote)]
    return reading.model_copy(update={"doubts": tuple(it for it in reading.doubts if it not in passed)})
