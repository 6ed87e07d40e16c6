"""One job's evidence pack: what it holds, and what verifying it finds."""

import json
import re
import shutil
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import httpx
import pytest

from prestart.facts.person import Person
from prestart.pack import archive
from prestart.pack.job import job_of
from prestart.pack.make import pack_of
from support.lockout import ANN, BEN, LOCKOUT, PHOTO, RESTART, at, opened, put, with_status
from support.logs import START, check_doors, listed, prestart
from support.settling import settle
from support.web import CLEAN, DOUBTED, EXPIRED, Page, file_of, serving

ENTRIES = "log/entries.jsonl"


def unzipped(data):
    with ZipFile(BytesIO(data)) as pack:
        return {name: pack.read(name) for name in pack.namelist()}


@pytest.fixture(scope="module")
def morning(tmp_path_factory):
    """A job that is held, settled, confirmed and handed over. The log, and its packs with and without the chain."""
    log = tmp_path_factory.mktemp("pack") / "decisions.log"
    with serving(log) as web:
        web.put(DOUBTED, CLEAN)
        settle(web, DOUBTED, why="Another <b>job's</b> valve")
        web.put(EXPIRED)
        web.submit(web.open(DOUBTED), "/confirm", person="Ian Petrie")
        web.submit(web.open(CLEAN), "/confirm", person="Una Other")
        web.desk.hand_over("B. Night", person=Person("A. Okafor"), why=f"Chase {EXPIRED}")
        address = f"/entries/{listed(log, '--package', DOUBTED)[0]['number']}/pack"
        chained, usual = web.get(f"{address}?chain=yes"), web.get(address)
    assert usual.headers["content-disposition"] == f'attachment; filename="{DOUBTED}-evidence.zip"'
    return log, chained.content, usual.content


@pytest.fixture
def files(morning):
    return unzipped(morning[1])


def run_on(folder, files, *words, manifest=None, compression=ZIP_DEFLATED):
    """With `manifest`, as a forger would: it gets those changes, and every digest in it is made afresh."""
    if manifest is not None:
        digests = {name: sha256(data).hexdigest() for name, data in files.items() if name != "manifest.json"}
        files = files | {
            "manifest.json": json.dumps(json.loads(files["manifest.json"]) | manifest | {"files": digests})
        }
    with ZipFile(folder / "pack.zip", "w", compression) as pack:
        for name, data in files.items():
            pack.writestr(name, data)
    return prestart("log", *(words or ["verify"]), "--log", folder / "pack.zip")


def named(files, ending):
    return next(name for name in files if name.endswith(ending))


def test_it_tells_the_whole_story_and_every_link_leads_to_a_file(files):
    index = Page(httpx.Response(200, content=files["index.html"], request=httpx.Request("GET", "/")))
    for said in ("Put on the board", "Reading corrected by", "Another <b>job's</b> valve", "Cleared by the correction"):
        assert said in index.text
    assert "Confirmed by Ian Petrie (typed)" in index.text
    assert "to B. Night" in index.text
    assert "Una Other" not in index.text
    links = {link for link in index.links if not link.startswith("#")}
    assert links <= files.keys()
    assert {link.split("/")[0] for link in links} == {"documents", "entries", "forms", "schemes"}
    assert files[named(files, file_of(DOUBTED)[0])] == file_of(DOUBTED)[1]
    assert b"The verdict" in files[named(files, "proofs.html")]


def test_it_verifies_and_replays_alone_and_has_the_logs_head(morning, files, tmp_path):
    head = prestart("log", "verify", "--log", morning[0], "--format", "json").lines[0]["head"]
    ran = run_on(tmp_path, files, "verify", "--head", head)
    assert ran.status == 0 and "nothing up to that entry has changed" in ran.text
    assert "2 the same, byte for byte" in run_on(tmp_path, files, "replay").text
    assert run_on(tmp_path, files, "show").status == 0
    assert run_on(tmp_path, files, "verify", "--head", "1" * 64).status == 1


def test_the_command_gives_the_same_bytes_and_overwrites_nothing(morning, tmp_path):
    words = ["log", "pack", "--package", DOUBTED.lower(), "--log", morning[0], "--out", tmp_path / "a.zip"]
    assert prestart(*words).status == 0
    assert (tmp_path / "a.zip").read_bytes() == morning[2]
    assert prestart(*words[:-1], tmp_path / "b.zip", "--chain").status == 0
    assert (tmp_path / "b.zip").read_bytes() == morning[1]
    assert "is there already" in prestart(*words).error
    assert "a pack is of one job" in prestart("log", "pack", "--log", morning[0], "--kind", "check").error


def test_it_has_nothing_of_other_jobs_unless_the_chain_is_asked_for_and_never_their_documents(morning, files):
    def others_in(pack):
        return [it for it in (CLEAN, EXPIRED, "Una Other", "B. Night") if it.encode() in b"".join(pack.values())]

    assert others_in(unzipped(morning[2])) == []
    assert len(others_in(files)) == 4
    assert [name for name in files if name.startswith("documents/")] == [named(files, file_of(DOUBTED)[0])]


def test_with_no_chain_it_gives_each_entrys_hash_and_claims_no_more(morning, tmp_path):
    own = prestart("log", "show", "--package", DOUBTED, "--log", morning[0], "--format", "json").lines
    ran = run_on(tmp_path, unzipped(morning[2]), "verify", "--head", own[-1]["hash"])
    assert ran.status == 0 and "It vouches for no other entry" in ran.text and "left out or rewritten" in ran.text
    assert [each for each in own if f"{each['hash']} (entry {each['number']})" not in ran.text] == []


def test_an_act_that_is_logged_while_a_pack_is_made_does_not_break_it(tmp_path):
    with opened(tmp_path / "decisions.log") as desk:
        put(desk, ("restart.txt", RESTART))
        job = job_of(desk.log, at(desk, "restart"))
        desk.confirm(at(desk, "restart"), person=ANN, why="")
        assert run_on(tmp_path, unzipped(pack_of(desk.log, job, with_chain=True))).status == 0


@pytest.mark.parametrize("manifest", [None, {}], ids=["by a slip", "with the manifest made to match"])
@pytest.mark.parametrize("ending", [".txt", "index.html", "proofs.html", "report.json", "scheme.yaml", ENTRIES])
def test_a_changed_or_removed_file_is_found(files, tmp_path, ending, manifest):
    name = named(files, ending)
    assert run_on(tmp_path, files | {name: files[name].replace(b"e", b"a", 1)}, manifest=manifest).status == 1
    del files[name]
    assert run_on(tmp_path, files, manifest=manifest).status == 1


@pytest.mark.parametrize("name", ["../outside.txt", "documents/9-extra.txt", "entries/9/proofs.html"])
def test_an_added_file_is_found_and_never_unpacked(files, tmp_path, name):
    (inner := tmp_path / "inner").mkdir()
    ran = run_on(inner, files | {name: b"x"}, manifest={})
    assert ran.status == 1 and name in ran.text
    assert [each.name for each in tmp_path.rglob("*") if each.is_file()] == ["pack.zip"]


def test_an_act_that_was_left_out_is_found(files, tmp_path):
    *rest, confirmation = json.loads(files["manifest.json"])["entries"]
    assert f"Entry {confirmation} belongs to this job" in run_on(tmp_path, files, manifest={"entries": rest}).text
    files[ENTRIES] = b"".join(line for line in files[ENTRIES].splitlines(True) if b"Ian Petrie" not in line)
    assert "one was removed or moved" in run_on(tmp_path, files, manifest={"entries": rest}).text
    assert run_on(tmp_path, files, "replay", manifest={"entries": rest}).status == 2


def test_a_rewritten_entry_is_found(files, tmp_path):
    files[ENTRIES] = files[ENTRIES].replace(b"Ian Petrie", b"Ian Other")
    assert "one of them was rewritten" in run_on(tmp_path, files, manifest={}).text


def test_a_doctored_page_fails_whatever_release_is_claimed(tmp_path):
    # With no chain, the release that an entry names is as easily rewritten as the manifest's.
    check_doors(tmp_path, {"width": 0.1})
    prestart("log", "pack", 1, "--log", tmp_path / "decisions.log", "--out", tmp_path / "a.zip")
    files = unzipped((tmp_path / "a.zip").read_bytes())
    files[ENTRIES] = re.sub(rb'"release":"[^"]*"', b'"release":"0.0.1"', files[ENTRIES])
    files["index.html"] = b"NOTHING FOUND"
    claim = {"release": "0.0.1", "head": sha256(files[ENTRIES].splitlines()[-1]).hexdigest()}
    ran = run_on(tmp_path, files, manifest=claim)
    assert ran.status == 1 and "NOT VERIFIED" in ran.text and "The page index.html" in ran.text
    assert run_on(tmp_path, files, "verify", "--format", "json", manifest=claim).lines[0]["intact"] is False


def test_its_pages_can_be_made_again_but_only_from_what_is_intact(morning, files, tmp_path):
    files["index.html"] = b"Worded otherwise."
    for name, options, wanted in [("a.zip", ["--chain"], morning[1]), ("b.zip", [], morning[2])]:
        assert run_on(tmp_path, files, "pack", "--out", tmp_path / name, *options, manifest={}).status == 0
        assert (tmp_path / name).read_bytes() == wanted
    assert "has no chain" in prestart("log", "pack", "--chain", "--log", tmp_path / "b.zip").error
    files[named(files, ".txt")] = b"Another document."
    assert run_on(tmp_path, files, "pack", "--out", tmp_path / "c.zip", manifest={}).status == 2


def test_what_is_no_pack_of_this_release_is_refused(morning, files, tmp_path, monkeypatch):
    assert "not a prestart decision log or evidence pack" in run_on(tmp_path, {"a.txt": b""}).error
    assert "format 2" in run_on(tmp_path, files, manifest={"format": 2}).error
    assert "packed again" in run_on(tmp_path, files, compression=ZIP_BZIP2).text
    (tmp_path / "cut.zip").write_bytes(morning[1][:-100])
    assert prestart("log", "verify", "--log", tmp_path / "cut.zip").status == 1
    monkeypatch.setattr(archive, "MAX_PACK_BYTES", 1_000_000)
    assert "more than a pack may" in run_on(tmp_path, files | {"zeros": bytes(1_000_000)}).error


def test_a_packs_own_clauses_are_stopped_in_time(files, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_SECONDS", 0.001)
    ran = run_on(tmp_path, files)
    assert ran.status == 2 and "limit of time or memory" in ran.error


def test_checks_of_one_permit_from_the_command_line_are_one_job(tmp_path):
    for name, width in (("a.json", 0.1), ("b.json", 2), ("a.json", 1)):
        check_doors(tmp_path, {"width": width}, name=name)
    options = ["--log", tmp_path / "decisions.log", "--out", tmp_path / "a.zip", "--format", "json"]
    assert prestart("log", "pack", 1, *options).lines[0]["entries"] == [1, 3]
    assert prestart("log", "verify", "--log", tmp_path / "a.zip").status == 0


def test_every_kind_of_act_is_there_with_what_another_permit_did_but_not_its_document(tmp_path):
    act = {"person": ANN, "why": "As agreed"}
    with opened(tmp_path / "decisions.log") as desk:
        put(desk, ("lockout.txt", LOCKOUT), ("restart.txt", RESTART))
        desk.correct(at(desk, "lockout"), with_status(desk.cards()["lockout"], "closed"), **act)
        desk.confirm(at(desk, "restart"), **act)
        desk.undo(desk.log.head()[0], **act)
        desk.suspend(at(desk, "restart"), **act)
        desk.undo(at(desk, "restart"), **act)
        desk.attach(at(desk, "restart"), "../<i>.jpg", PHOTO, person=BEN)
        desk.remove([at(desk, "restart")], **act)
        desk.hand_over("Cy Night", **act)
        own = [each["number"] for each in listed(desk.log.path, "--package", "restart")]
        files = unzipped(pack_of(desk.log, job_of(desk.log, own[-1]), with_chain=True))
    assert json.loads(files["manifest.json"])["entries"] == own
    index = files["index.html"].decode()
    said = [
        "CONFLICTS",
        "Cleared by the correction of lockout by Ann Lee",
        "withdrawn",
        "Suspended",
        "Undone",
        "Taken off",
    ]
    assert [each for each in said if each not in index] == []
    assert "Cy Night" not in index and "<i>" not in index
    assert {data for name, data in files.items() if name.startswith("documents/")} == {RESTART, PHOTO}
    assert not [name for name, data in files.items() if ".." in name or LOCKOUT in data]
    assert [run_on(tmp_path, files, action).status for action in ("verify", "replay")] == [0, 0]


def test_a_package_that_could_not_be_checked_has_a_pack_too(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.7 and no more")
    prestart("check", tmp_path / "a.pdf", "--start", START, "--log", tmp_path / "decisions.log")
    assert prestart("log", "pack", 1, "--log", tmp_path / "decisions.log", "--out", tmp_path / "a.zip").status == 0
    assert b"NOT CHECKED" in unzipped((tmp_path / "a.zip").read_bytes())["index.html"]
    assert prestart("log", "verify", "--log", tmp_path / "a.zip").status == 0


def test_a_log_of_the_first_release_gives_a_pack_without_the_other_permits(tmp_path):
    log = shutil.copy(Path(__file__).parents[2] / "stored/format-1/decisions.log", tmp_path)
    assert prestart("log", "pack", 11, "--log", log, "--out", tmp_path / "a.zip").status == 0
    assert [prestart("log", it, "--log", tmp_path / "a.zip").status for it in ("verify", "replay")] == [0, 0]
    batch = prestart("log", "show", 11, "--part", "batch", "--log", log).data
    assert batch and batch not in unzipped((tmp_path / "a.zip").read_bytes()).values()
