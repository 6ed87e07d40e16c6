import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from prestart.api import Checker
from prestart.log.verify import verify
from support.logs import START, prestart
from support.web import CLEAN, EXPIRED, FORMS, PACKAGES, file_of, serving


def check(web, package, /, **fields):
    return web.post(
        "/api/check", files={"file": file_of(package)}, data={"start": PACKAGES[package].work_start} | fields
    )


def test_the_report_is_the_command_lines_byte_for_byte_and_is_logged(shared):
    record = PACKAGES[EXPIRED]
    answer = check(shared, EXPIRED)
    assert answer.status_code == 200
    assert (
        answer.content
        == prestart("check", record.file, "--start", record.work_start, "--forms", FORMS, "--format", "json").data
    )
    logged = shared.get(f"/api/entries/{answer.headers['Prestart-Entry']}").json()
    assert (logged["report"], logged["failing"]) == (answer.json(), ["ATM-FLAM", "ATT-ANCHOR"])
    assert shared.board() == {}


def test_the_desks_id_and_asset_can_be_given(shared):
    report = check(shared, CLEAN, package="P/7", asset="Tank T-999").json()
    assert report["package"] == "P/7"
    assert "T-999" in report["advice"][0]["text"]


@pytest.mark.parametrize(
    ("file", "start", "cause"),
    [
        (None, START, "`file`"),
        (("a.txt", b"Permit"), "", "give `start`"),
        (("a.txt", b"Permit"), "tomorrow", "is not a time"),
        (("a.txt", b"Permit"), "2026-09-17T10:00", "has no time zone"),
        (("a.txt", b""), START, "a.txt: it is empty"),
        (("a.txt", b"\xff\xfe\0"), START, "it is binary"),
        (("a.json", b"{"), START, "a.json"),
        (("a" * 300, b"Permit"), START, "at most 255"),
    ],
)
def test_bad_input_gets_its_cause(shared, file, start, cause):
    answer = shared.post("/api/check", files={"file" if file else "other": file or ("a", b"a")}, data={"start": start})
    assert (answer.status_code, answer.json()["may_start"]) == (422, False)
    assert cause in answer.json()["error"]


@pytest.mark.parametrize("path", ["/api/entries/99999", "/api/entries/0", "/api/entries/" + "9" * 30, "/api/none"])
def test_what_is_not_there_is_a_404_in_json(shared, path):
    answer = shared.get(path)
    assert (answer.status_code, answer.json()["may_start"]) == (404, False)


def test_a_files_name_is_never_a_path(shared):
    name = str(PACKAGES[CLEAN].file)
    answer = shared.post(
        "/api/check", files={"file": (name, file_of(EXPIRED)[1])}, data={"start": PACKAGES[CLEAN].work_start}
    )
    assert (answer.json()["package"], answer.json()["may_start"]) == (CLEAN, False)


def test_twenty_clients_at_once_get_their_own_reports(log):
    """On the default engine, whose state is global."""
    packages, barrier = [*PACKAGES, *PACKAGES][:20], Barrier(20)
    checker = Checker(forms=FORMS, engine="compiled")
    expected = [checker.check(PACKAGES[each].file, PACKAGES[each].work_start).to_json() for each in packages]
    with serving(log, Checker(forms=FORMS)) as web, ThreadPoolExecutor(20) as clients:
        answers = list(clients.map(lambda each: (barrier.wait(), check(web, each))[1], packages))
    assert [answer.json() for answer in answers] == json.loads(json.dumps(expected))
    assert sorted(int(answer.headers["Prestart-Entry"]) for answer in answers) == [*range(1, 21)]
    assert not verify(log, None).faults


def test_openapi_lists_only_the_api_and_its_page_needs_nothing_from_outside(shared):
    paths = shared.get("/openapi.json").json()["paths"]
    assert {(path, *methods) for path, methods in paths.items()} == {
        ("/api/check", "post"),
        ("/api/board", "get"),
        ("/api/entries/{number}", "get"),
    }
    page = shared.page("/api")
    assert "POST /api/check" in page.text
    assert "It is not an authorisation" in page.text
    assert all(link.startswith(("/", "#")) for link in page.links)
    assert shared.get("/docs").status_code == 404
