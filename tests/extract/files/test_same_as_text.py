import re
from pathlib import Path

import pytest

from prestart.extract.document import Document
from support.saving import blocks_of, blocks_of_csv, saved, typeset_pdf, typewritten_pdf, word_document, workbook

SETS = Path(__file__).parents[3] / "corpus" / "sets"
PACKAGES = [
    *sorted(
        path for path in (SETS / "worksafe-forms").rglob("*") if path.suffix in (".txt", ".csv") and path.stem != "desk"
    )[::3],
    *sorted((SETS / "worksafe-notes").rglob("*.txt"))[:4],
]


def letters_of(text):
    return re.sub(r"[\W_]", "", text)


@pytest.mark.parametrize("path", PACKAGES, ids=lambda path: path.name)
def test_every_letter_and_figure_comes_back_in_order(path):
    text = path.read_text("utf-8-sig")
    blocks = blocks_of_csv(text) if path.suffix == ".csv" else blocks_of(text)
    rows = [[[block]] if isinstance(block, str) else block for block in blocks]
    files = {
        "typewritten.pdf": typewritten_pdf(text),
        "typeset.pdf": typeset_pdf(blocks, (842, 1600)),
        "saved.docx": saved(word_document(blocks)),
        "saved.xlsx": saved(workbook(rows, is_typed=False)),
    }
    for name, data in files.items():
        document = Document.from_bytes(data, name)
        assert (name, letters_of(document.text), document.doubts) == (name, letters_of(text), ())
