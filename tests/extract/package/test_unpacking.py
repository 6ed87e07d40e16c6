import os
import stat
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest

from prestart.extract.package import members
from prestart.extract.package.contents import Contents
from prestart.extract.package.disk import package_bytes
from prestart.facts.errors import InputError
from support.packages import email, write, zipped


def opened(data, name="job.zip"):
    contents = Contents.from_bytes(data, name)
    return {it.files[0]: it.text.strip() for it in contents.documents}, {it.name: it.fault for it in contents.unread}


def test_a_name_in_an_archive_is_only_a_label(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read, _ = opened(zipped({"../a.txt": "one", "/a.txt": "two", "b\\c.txt": "three", "d/": ""}))
    assert read == {"a.txt": "one", "a (2).txt": "two", "b/c.txt": "three"} and not list(tmp_path.iterdir())


def test_a_link_or_a_pipe_in_a_folder_is_not_opened(tmp_path):
    folder = write(tmp_path / "job", {"a.txt": b"one"})
    (tmp_path / "private.txt").write_text("private")
    (folder / "b.txt").symlink_to(tmp_path / "private.txt")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    read, unread = opened(data := package_bytes(folder))
    assert (read, list(unread)) == ({"a.txt": "one"}, ["b.txt", "loop", "pipe"]) and b"private" not in data


def test_a_folder_gives_the_same_bytes_whenever_it_was_saved(tmp_path):
    before = package_bytes(write(tmp_path, {"b.txt": b"two", "a.txt": b"one"}))
    os.utime(write(tmp_path, {"Thumbs.db": b"\0"}) / "a.txt", (0, 0))
    assert package_bytes(tmp_path) == before


def test_an_entry_that_cannot_be_unpacked_is_one_file_not_read():
    link = ZipInfo("a.txt")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    damaged = zipped({"a.txt": "oxygen 17.2"}, ZIP_STORED).replace(b"17.2", b"20.9")
    for data, fault in [
        (zipped({link: "b"}), "link"),
        (zipped({"a.txt": "b"}, ZIP_BZIP2), "method"),
        (damaged, "damaged"),
    ]:
        read, unread = opened(data)
        assert not read and fault in unread["a.txt"]


def test_a_forwarded_email_and_its_archive_are_opened():
    outer = email({}, "Fwd", "Über")
    outer.add_attachment(email({"in.zip": zipped({"a.txt": "one"}), "empty.txt": b""}, "Job"))
    read, unread = opened(outer.as_bytes(), "job.eml")
    inner = {"message.eml/subject.txt": "Job", "message.eml/in.zip/a.txt": "one"}
    assert (read, list(unread)) == ({"subject.txt": "Fwd", "body.txt": "Über", **inner}, ["message.eml/empty.txt"])


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.txt": "one"})


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("job.zip", zipped({}), "it has no files"),
        ("job.zip", zipped({"Thumbs.db": "x"}), "it has no files"),
        ("job.zip", nested(1)[:-30], "damaged or cut short"),
        ("job.zip", nested(4), "nested more than 3"),
        ("job.zip", zipped({f"{it}.txt": "x" for it in range(101)}), "more files than the limit of 100"),
        ("job.zip", zipped({f"{it}.zip": zipped({"a.txt": "x" * 40_000}) for it in range(3)}), "more than the limit"),
        ("job.eml", email({"a.txt": b"one", "b.txt": b"two"}).as_bytes()[:-200], "cut short"),
        ("job.eml", b"Subject: " + b"a " * 3000 + b"\n\nHello", "is longer than the limit"),
        ("job.eml", b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\n\n" * 2100, "more parts than"),
        ("job.zip", zipped({f"{it}.zip": "x" for it in range(101)}), "more files than the limit of 100"),
        ("job.eml", b"Not an email", "is not one"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_is_refused_whole(name, data, cause, monkeypatch):
    monkeypatch.setattr(members, "MAX_PACKAGE_BYTES", 100_000)
    with pytest.raises(InputError, match=cause):
        opened(data, name)
