"""Bytes to text, for every text input."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prestart import Checker, PrestartError
from prestart.facts.files import decode

NAMED = ["utf-8", "cp1252", "latin-1", "utf-16", "utf-16-le", "shift_jis"]


@pytest.mark.parametrize("named", NAMED)
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_sites_encoding_never_garbles_unicode(saved_as, named):
    text = "Toxic gas: ≥10 ppm\r\n✗ Extinguisher\n"
    assert decode(text.encode(saved_as), named) == text


@settings(max_examples=200, derandomize=True)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from(NAMED))
def test_any_valid_utf_8_comes_back_whole(text, named):
    assert decode(text.encode(), named) == text


@pytest.mark.parametrize(
    ("text", "saved_as", "named"),
    [
        ("Zoë – 20 °C, “Süd”", "cp1252", "utf-8"),
        ("Насос", "cp1251", "windows-1251"),
        ("Pump 3", "utf-16-le", "utf-16"),
    ],
)
def test_other_bytes_are_in_the_sites_encoding_or_windows_1252(text, saved_as, named):
    assert decode(text.encode(saved_as), named) == text


@pytest.mark.parametrize("named", ["utf-8", "cp1252"])
def test_one_stray_byte_does_not_garble_the_rest(named):
    with pytest.raises(PrestartError, match="line 2 is UTF-8 and another part of it is not"):
        decode(b"Zo\xeb\n" + "≥10 ppm".encode(), named)


def test_a_site_file_and_its_register_are_decoded_alike(tmp_path):
    (tmp_path / "site.yaml").write_text("registers: {people: équipe.csv}", encoding="utf-16")
    (tmp_path / "équipe.csv").write_text("name,role,until\nZoë Ames,entrant,2027-01-31", encoding="cp1252")
    assert Checker(scheme="osha", site=tmp_path / "site.yaml").registers.rows["people"][0].cells["name"] == "Zoë Ames"
