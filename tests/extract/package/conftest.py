from functools import cache

import pytest

from prestart import Checker
from prestart.extract import document
from support.logs import prestart
from support.packages import PLANT, mended, write

_transcribe_once = cache(document.transcribe)


@pytest.fixture(autouse=True)
def _each_file_is_opened_once(monkeypatch):
    """Most packages here hold the same two Word documents, and how they are opened is not the point."""
    monkeypatch.setattr(document, "transcribe", _transcribe_once)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The four forms of one job, approved just as they were drafted."""
    folder = tmp_path_factory.mktemp("site")
    (site := folder / "site.yaml").write_text(
        "format: 2\nscheme: osha\nforms: forms\ntime_zone: America/Chicago\ndate_order: month_first\n"
        "email_lines: ['Permit {number} for {place}', 'Hi all', 'Please see attached.', 'Thanks, Dana']\n"
    )
    clean = write(folder / "clean", mended())
    lessons = {
        "entry": ("--blank", PLANT / "CSE-blank.docx", "--example", PLANT / "CSE-1.docx"),
        "gas-log": ("--example", clean / "gaslog.csv", "--serves-as", "evidence"),
        "isolation": ("--example", clean / "isocert.txt", "--serves-as", "evidence"),
        "job-analysis": ("--example", clean / "jsa.docx", "--serves-as", "information"),
    }
    for name, lesson in lessons.items():
        with pytest.MonkeyPatch.context() as patch:
            # Or LibreOffice would print each blank, which takes seconds and is only for photographs.
            patch.setenv("PATH", "")
            assert prestart("form", "teach", folder / "forms" / name, "--site", site, *lesson).status == 0
        assert prestart("form", "approve", folder / "forms" / name, "--by", "Sam Sample").status == 0
    return site


@pytest.fixture(scope="session")
def checker(site):
    return Checker(site=site, engine="compiled")
