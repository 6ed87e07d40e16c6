"""An email's subject, body and attachments, each as a file."""

import mimetypes
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import count
from typing import Any

from prestart.extract.package.members import Budget, LimitExceeded, Member
from prestart.facts.errors import InputError
from prestart.facts.limits import MAX_ARCHIVE_PARTS, MAX_DEPTH, MAX_HEADER_CHARACTERS

SUBJECT, BODY = "subject.txt", "body"
_TEXTS = {"text/plain": ".txt", "text/html": ".html"}
_BOUNDARY = re.compile(rb"boundary\*?\d*\*?\s*=", re.IGNORECASE)
_PICTURE = re.compile(rb"""<img\b[^<>]{0,1000}?\ssrc=["']cid:([^"'<>]{1,200})["'][^<>]{0,1000}>""", re.IGNORECASE)
# They prove who sent it, and say nothing.
_SIGNATURES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")


class _ShortHeaders(policy.EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> Any:
        # Parsing one takes the square of its length. Only those that are used come here.
        if len(value) > MAX_HEADER_CHARACTERS:
            raise LimitExceeded(f"its {name[:40]} is longer than the limit of {MAX_HEADER_CHARACTERS:,} characters")
        return super().header_fetch_parse(name, value)


def parts_of(data: bytes, budget: Budget) -> list[Member]:
    # The parser's work grows with the square of the nesting.
    if len(_BOUNDARY.findall(data)) > MAX_DEPTH:
        raise LimitExceeded(f"it has more than {MAX_DEPTH} groups of parts")
    made = count(1)

    def new_part(policy: Any = None) -> EmailMessage:
        if next(made) > MAX_ARCHIVE_PARTS:
            raise LimitExceeded(f"it has more parts than the limit of {MAX_ARCHIVE_PARTS:,}")
        return EmailMessage(policy)

    try:
        message = message_from_bytes(
            data.removeprefix(b"\xef\xbb\xbf"), new_part, policy=_ShortHeaders(refold_source="none")
        )
        assert isinstance(message, EmailMessage)
        if not message.keys():
            raise InputError("it is named as an email, but is not one")
        subject = "\n".join(map(str, message.get_all("subject", [])))
        members = [Member(SUBJECT, subject.encode(errors="replace"), is_covering=True), *_parts(message)]
        members = _without_inline_pictures(members, message)
    except InputError:
        raise
    # A malformed header raises whatever it happens to.
    except Exception as error:
        raise InputError("it is damaged, and does not open as an email") from error
    budget.take(0, sum(len(member.data) for member in members))
    return [it for it in members if not it.is_covering or it.data.strip()]


def _without_inline_pictures(members: list[Member], message: EmailMessage) -> list[Member]:
    """One that the body shows is a file of the package too, and is read or held as that."""
    pictures = (it for it in message.walk() if it.get_content_maintype() == "image")
    enclosed = {str(it.get("content-id", "")).strip("<> ").encode(errors="replace") for it in pictures}

    def without(page: bytes) -> bytes:
        return _PICTURE.sub(lambda tag: b"" if tag[1] in enclosed else tag[0], page)

    return [it._replace(data=without(it.data)) if it.name == f"{BODY}.html" else it for it in members]


def _parts(part: EmailMessage) -> Iterator[Member]:
    kind, name = part.get_content_type(), re.split(r"[/\\]", part.get_filename() or "")[-1]
    if kind in _SIGNATURES:
        return
    if kind == "message/rfc822":
        inner = part.get_payload(0)
        assert isinstance(inner, EmailMessage)
        yield Member(f"{name.removesuffix('.eml') or 'message'}.eml", inner.as_bytes())
        return
    if part.is_multipart():
        if part.defects:
            raise InputError("it is cut short or damaged, so an attachment may be missing")
        for each in part.get_payload():
            assert isinstance(each, EmailMessage)
            yield from _parts(each)
        return
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    if part.defects:
        yield Member(name or BODY, data, "it is cut short or damaged")
    elif kind in _TEXTS and not name and not part.is_attachment():
        yield Member(BODY + _TEXTS[kind], _as_utf8(data, part), is_covering=True)
    else:
        name = name or f"attachment{mimetypes.guess_extension(kind) or ''}"
        yield Member(name, _as_utf8(data, part) if kind in _TEXTS else data)


def _as_utf8(data: bytes, part: EmailMessage) -> bytes:
    """Where its stated character set is wrong, it is decoded as any file is."""
    try:
        return data.decode(part.get_content_charset("utf-8")).encode()
    except (LookupError, ValueError):
        return data
