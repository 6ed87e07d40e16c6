import pytest

from support.packages import START, faulty, mended, zipped
from support.settling import add, answers, screen
from support.web import serving

AT = {"start": "2027-01-12T08:00", "zone": "America/Chicago"}


@pytest.fixture
def web(tmp_path, checker):
    with serving(tmp_path / "log", checker) as client:
        yield client


def within(folder, files):
    return [(f"{folder}/{name}", data) for name, data in files.items()]


def released(web):
    return {name: entry["report"]["may_start"] for name, entry in web.board().items()}


def test_a_part_that_would_be_left_out_is_refused(web):
    permit, log = (mended()[name] for name in ("permit.docx", "gaslog.csv"))
    stray = web.post("/api/check", files={"file": ("a.docx", permit), "file2": ("b.csv", log)}, data={"start": START})
    assert stray.status_code == 422 and "`file2` holds a file" in stray.text
    text = web.post("/api/check", files={"file": (None, "permit.docx")}, data={"start": START})
    assert text.status_code == 422 and "`file` was sent as text" in text.text


def test_several_parts_of_one_call_are_one_package(web):
    def posted(files):
        return web.post("/api/check", files=[("file", it) for it in files], data={"start": START, "package": "job"})

    parts = posted(faulty().items())
    assert parts.content == posted([("job.zip", zipped(faulty()))]).content
    assert {doubt["file"] for doubt in parts.json()["doubts"]} == {"isocert.txt"}
    assert posted(mended().items()).json()["may_start"]
    # The second of two files with one name is not lost.
    assert not posted([*mended().items(), ("gaslog.csv", faulty()["gaslog.csv"])]).json()["may_start"]


def test_a_folder_that_a_desk_file_does_not_list_is_not_taken_apart(web):
    desk = [("day/desk.csv", f"file,start\nisocert.txt,{START}".encode()), ("day/isocert.txt", mended()["isocert.txt"])]
    files = {name: faulty()[name] for name in ("permit.docx", "gaslog.csv")}
    web.drop(*desk, *within("day/job", files), **AT)
    assert released(web) == {"isocert": True, "job": False}


def test_a_dropped_folder_is_one_package_and_shows_each_file(web):
    web.drop(*within("job", faulty()), ("job/Thumbs.db", b"\0"), **AT)
    assert released(web) == {"job": False}
    page = web.get(f"/entries/{web.board()['job']['number']}").text
    assert page.count('class="file-top"') == 4 and "gaslog.csv, line 3" in page
    assert 'class="doubted">Zero energy verified: No<' in page
    web.drop(*mended().items(), package="job")
    assert released(web) == {"job": True}


def test_a_desk_file_says_which_folders_are_packages(web):
    rows = f"id,file,start\nA,jobs/a,{START}\nB,b/,{START}\n".encode()
    web.drop(("shift/desk.csv", rows), *within("shift/jobs/a", mended()), *within("shift/b", faulty()))
    assert released(web) == {"A": True, "B": False}
    web.drop(("desk.csv", rows.replace(b"T08:00", b"T18:00")))
    assert web.verdicts("A")["IN-FORCE"] == "EXPIRED"


def test_each_unread_file_is_settled_by_itself(web):
    web.drop(*within("job", mended() | {"a.bin": b"\0\1", "b.bin": b"\0\1"}), **AT)
    for left in (["b.bin"], []):
        form = screen(web, "job")
        web.submit(form, "/reading", {next(iter(answers(form))): "nothing"}, why="It is the meter's own backup")
        assert [doubt["file"] for doubt in web.board()["job"]["report"]["doubts"]] == left
    report = web.board()["job"]["report"]
    assert report["may_start"] and {"a.bin", "b.bin"} <= {remark["file"] for remark in report["remarks"]}


def test_what_a_person_adds_names_its_file(web):
    web.drop(*within("job", mended()), **AT)
    add(web, "job", "status", status="suspended", file="isocert.txt", line="2")
    row = next(it for it in web.board()["job"]["report"]["controls"] if it["control"] == "IN-FORCE")
    assert ("isocert.txt", "Certificate No: LOTO-27-0088") in [(it["file"], it["quote"]) for it in row["evidence"]]


def test_the_board_is_decided_again_when_a_certificate_changes(web):
    def linked():
        return web.verdicts("permit")["LINKED"], released(web)["permit"]

    web.drop(("permit.docx", mended()["permit.docx"]), **AT)
    assert linked() == ("MISSING", False)
    web.drop(("isocert.txt", faulty()["isocert.txt"]), **AT)
    assert linked() == ("INCONSISTENT", False)
    web.drop(("isocert.txt", mended()["isocert.txt"]))
    assert linked() == ("SATISFIED", True)
    add(web, "isocert", "status", status="suspended", line="2")
    assert linked() == ("EXPIRED", False)
    ticked = {"entry": web.board()["isocert"]["number"]}
    web.submit(web.page("/board/remove", **ticked), "/remove", ticked, why="Over")
    assert linked() == ("MISSING", False)
