"""Reading a file within its limit, and noticing that one has changed."""

import pytest

from prestart.facts.errors import InputError
from prestart.facts.files import read_bytes
from prestart.facts.sources import Sources


@pytest.mark.parametrize("limit", [10, 65_535, 65_536, 65_537, 200_000])
def test_a_file_is_read_whole_up_to_its_limit(tmp_path, limit):
    (file := tmp_path / "a").write_bytes(b"x" * limit)
    assert len(read_bytes(file, limit)) == limit
    file.write_bytes(b"x" * (limit + 1))
    with pytest.raises(InputError, match=f"limit of {limit:,} bytes"):
        read_bytes(file, limit)


def test_a_folder_has_changed_when_any_file_in_it_has(tmp_path):
    profile = tmp_path / "entry" / "form.yaml"
    profile.parent.mkdir()
    for change in (profile.touch, lambda: profile.write_text("format: 1"), profile.unlink):
        sources = Sources()
        sources.add(tmp_path)
        assert not sources.have_changed()
        change()
        assert sources.have_changed()
