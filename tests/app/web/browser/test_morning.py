"""The real command, in real Chromium. Run by `make test-browser`, which fails if there is no browser."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pypdfium2
import pytest

from support.browser import chosen, press, write
from support.logs import prestart
from support.web import CLEAN, DOUBTED, EXPIRED, FORMS, PACKAGES, desk_file, file_of, serving

pytestmark = pytest.mark.browser


@contextmanager
def command(data_home):
    """With no --log. It is killed, not stopped, so that it has no chance to save anything."""
    words = [sys.executable, "-c", "from prestart.cli.main import main; main()", "serve", "--port", "0"]
    words += ["--forms", str(FORMS), "--engine", "compiled"]
    environment = os.environ | {"XDG_DATA_HOME": str(data_home), "TMPDIR": str(data_home), "PRESTART_TOKEN": ""}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert str(data_home / "prestart/decisions.log") in process.stdout.readline()
            yield address
        finally:
            process.kill()


def lit_lines(page):
    return page.locator(".line:has(.lit)").evaluate_all("lines => lines.map(line => Number(line.dataset.number))")


def test_the_morning_by_keyboard_survives_a_restart(open_page, expect, tmp_path):
    packages = (CLEAN, DOUBTED, EXPIRED)
    with command(tmp_path) as address:
        page = open_page(address)
        expect(page.get_by_text("These packages are invented")).to_be_visible()
        press(page, page.locator(".drop summary"))
        page.get_by_label("Files", exact=True).set_input_files(chosen(desk_file(*packages), *map(file_of, packages)))
        press(page, page.get_by_role("button", name="Check", exact=True))
        expect(page.locator(".board a.id")).to_have_text([EXPIRED, DOUBTED, CLEAN])

        press(page, page.locator(".board a.id").first, "ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(".top .badge")).to_have_text("HELD")
        press(page, page.locator(".control > summary", has_text="ISO-PRESS"))
        expect(page.locator(".control[open]")).to_contain_text("Until the doubts are settled it is UNDETERMINED.")
        assert lit_lines(page) == [20, 21]

        press(page, page.get_by_role("link", name=re.compile("^Settle")).first)
        expect(page.locator(".item")).to_be_focused()
        page.keyboard.press("c")
        # The one record that the remark names is open already.
        expect(page.locator(".item .slot [open]")).to_contain_text("HV-3406")
        press(page, page.locator(".item .slot [open]").get_by_label("State"), "o")
        write(page, "Your name", "A. Okafor")
        write(page, "Reason", "The remark says that it was opened\n")
        expect(page.locator(".control").first).to_contain_text("HV-3406 is listed but open.")
        press(page, page.locator(".control > summary").first)
        expect(page.locator(".plain")).to_contain_text("Every listed source of pressure must be isolated.")
        expect(page.locator(".proof").first).to_be_hidden()
        press(page, page.locator(".tree > summary"))
        expect(page.locator(".proof").first).to_be_visible()

        press(page, page.get_by_role("link", name="Go to confirm"))
        expect(page.locator("#confirm").get_by_label("Your name")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#next")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text(EXPIRED)

    with command(tmp_path) as address:
        page.goto(address)
        row = page.locator(".board tr", has_text=DOUBTED)
        expect(row).to_contain_text("Inconsistent ISO-PRESS")
        expect(row).to_contain_text("✓ A. Okafor")
        expect(page.locator(".counts")).to_contain_text("1 of 3 confirmed")
        press(page, row.get_by_role("link"))
        expect(page.locator(".amendment")).to_contain_text("The remark says that it was opened")
    logged = prestart("log", "list", "--format", "json", "--log", tmp_path / "prestart/decisions.log").lines
    assert [each["kind"] for each in logged] == ["check", "check", "check", "correction", "confirmation"]


def test_files_dropped_on_the_page_outlast_a_refusal_and_take_their_own_starts(open_page, expect, web):
    page = open_page(web.base_url.join("/board"))
    files = [[name, data.decode()] for name, data in map(file_of, (CLEAN, EXPIRED))]
    carry = "files => { const moved = new DataTransfer(); for (const [name, text] of files) "
    carry += "moved.items.add(new File([text], name)); return moved; }"
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(carry, files)})
    page.get_by_label("SAMPLE-08.txt").fill("2026-09-17T12:00")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("give the start of SAMPLE-05.txt")
    page.get_by_label("Start of work").fill("2026-09-17T11:05")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".board a.id")).to_have_text([EXPIRED, CLEAN])
    assert {name: each["report"]["work_start"] for name, each in web.board().items()} == {
        name: PACKAGES[name].work_start for name in (CLEAN, EXPIRED)
    }


def test_open_pages_keep_up_with_other_people(open_page, expect, web):
    web.put(CLEAN)
    board, package = open_page(web.base_url.join("/board")), open_page(web.base_url.join("/entries/1"))
    web.post("/entries/1/start", data={"start": "2026-09-17T12:00Z", "person": "B. Lindqvist"})
    expect(board.locator("#changed")).to_contain_text("Start moved by B. Lindqvist")
    expect(package.get_by_text("This package has changed since you opened it.")).to_be_visible()


def test_on_a_tablet_the_lit_line_is_in_view_and_nothing_runs_off_the_side(open_page, expect, web):
    name, data = file_of(EXPIRED)
    # Each of these is one character to the server and two to a script.
    web.drop((name, data.replace(b"WORKS", "WORKS 🔥🔥🔥".encode())), start=PACKAGES[EXPIRED].work_start)
    page = open_page(web.base_url.join("/entries/1"), viewport={"width": 768, "height": 1024}, has_touch=True)
    page.locator(".control > summary", has_text="ATT-ANCHOR").tap()
    expect(page.locator(".lit")).to_have_text(re.compile(r"^Anchor point certificate .* 9 Sep 2026$"))
    expect(page.locator(".lit")).to_be_in_viewport()
    for path in ("/entries/1", "/entries/1/reading", "/board", "/log", "/query", "/scheme", "/evaluation", "/api"):
        page.goto(str(web.base_url.join(path)))
        assert page.evaluate("document.documentElement.scrollWidth") == 768, path


def test_a_package_prints_on_two_sheets_at_most_with_every_row(open_page, web):
    web.put("SAMPLE-12")
    printed = pypdfium2.PdfDocument(open_page(web.base_url.join("/entries/1")).pdf(format="A4"))
    text = "".join("".join(sheet.get_textpage().get_text_range().split()) for sheet in printed)
    assert len(printed) <= 2
    assert all(row["why"].replace(" ", "")[:20] in text for row in web.board()["SAMPLE-12"]["report"]["controls"])
    assert "Nobodyhasconfirmedthisreport" in text


def test_it_works_with_no_script(open_page, expect, log):
    with serving(log) as web:
        page = open_page(web.base_url.join("/board"), java_script_enabled=False)
        page.get_by_label("Files", exact=True).set_input_files(chosen(desk_file(EXPIRED), file_of(EXPIRED)))
        page.get_by_role("button", name="Check", exact=True).click()
        while web.desk.intake.waiting:
            page.reload()
        page.goto(str(web.base_url.join("/entries/1")))
        page.locator(".control > summary").first.click()
        page.get_by_role("link", name="Why is this EXPIRED?").click()
        expect(page.locator(".plain")).to_contain_text("is 80 min old")
