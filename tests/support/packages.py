"""One job as four files, and the ways in which they arrive together."""

from email.message import EmailMessage
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from prestart.facts.desk import DeskRecord

PLANT = Path(__file__).parents[1] / "extract/forms/plant"
START = "2027-01-12T08:00-06:00"


def check(checker, files, name="job.zip", start=START):
    data = files if isinstance(files, bytes) else zipped(files)
    outcome = checker.check_bytes(DeskRecord(id="job", file=Path(name), work_start=start), data)
    assert outcome.report, outcome.error
    return outcome.report


def faulty():
    """The gas log has 17.2 % oxygen, and the certificate a valve that is not isolated."""
    names = ("permit.docx", "gaslog.csv", "isocert.txt", "jsa.docx")
    return {name: (PLANT / "package" / name).read_bytes() for name in names}


def mended():
    files = changed(faulty(), "gaslog.csv", "17.2", "20.9")
    files = changed(files, "isocert.txt", "not isolated | ", "blinded | Ray Fontenot ")
    return changed(files, "isocert.txt", "verified: No", "verified: Yes")


def changed(files, name, old, new):
    assert old.encode() in files[name]
    return files | {name: files[name].replace(old.encode(), new.encode())}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(files, method=ZIP_DEFLATED):
    written = BytesIO()
    with ZipFile(written, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


def email(files, subject="", body="", page=None):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "dana@plant.example", "desk@plant.example", subject
    message.set_content(body)
    if page:
        message.add_alternative(page, subtype="html")
    for name, data in files.items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message
