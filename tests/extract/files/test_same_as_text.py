import csv
import textwrap
from datetime import datetime
from pathlib import Path

import pytest

from prestart.extract.files.pdf import launch, worker
from prestart.extract.files.transcript import Transcript
from support.permit import report_of
from support.saving import blocks_of, blocks_of_csv, saved, typeset_pdf, typewritten_pdf, word_document, workbook

SETS = Path(__file__).parents[3] / "corpus" / "sets"


def packages(name):
    rows = csv.DictReader((SETS / name / "desk.csv").read_text().splitlines())
    return [
        pytest.param(SETS / name / row["file"], datetime.fromisoformat(row["work_start"]), id=row["id"])
        for row in rows
        if row["file"].endswith((".txt", ".csv"))
    ]


@pytest.mark.parametrize(("path", "start"), [*packages("labelled"), *packages("prose")[:12]])
def test_a_package_gets_the_verdicts_of_its_text(path, start, monkeypatch):
    # Spares starting a process for each. test_refusals.py goes through one.
    monkeypatch.setattr(launch, "transcribe_pdf", lambda data: Transcript.of(worker.pdf_lines(data)))
    text = path.read_text("utf-8-sig")
    blocks = blocks_of_csv(text) if path.suffix == ".csv" else blocks_of(text)
    printed = "\n".join(textwrap.fill(line, 80) for line in text.splitlines()) if "prose" in path.parts else text
    files = {
        "typewritten.pdf": typewritten_pdf(printed),
        "typeset.pdf": typeset_pdf(blocks),
        "saved.docx": saved(word_document(blocks)),
        "saved.xlsx": saved(workbook(blocks)),
    }
    wanted = report_of(path.read_bytes(), path.name, start)
    reports = {name: report_of(data, name, start) for name, data in files.items()}
    got = {name: (report.may_start, report.verdicts) for name, report in reports.items()}
    assert got == dict.fromkeys(files, (wanted.may_start, wanted.verdicts))
