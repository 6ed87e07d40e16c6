"""What a person did is shown wherever it bears, in Chromium and in print, and nothing untrue is said of it."""

import pytest

from support.browser import DESK
from support.package_page import at, in_print
from support.settling import correct, settle, with_doubts
from support.web import CLEAN, CORPUS, EXPIRED, PACKAGES, file_of, quick_checker, serving

pytestmark = pytest.mark.browser

OSHA = CORPUS / "samples/osha"


def marked_rows(page):
    return page.locator(".control .name:has(.by-person)").evaluate_all(
        "all => all.map(it => it.firstChild.data.trim())"
    )


def test_a_corrected_figure_is_marked_by_the_badge_on_its_row_in_print_and_in_the_api(open_page, expect, web):
    web.put(EXPIRED)
    correct(web, EXPIRED, "2026-09-17 09:40", taken_at="2026-09-17 10:40", why="The meter's log says 10:40")
    page = open_page(at(web, EXPIRED), **DESK)
    expect(page.locator(".top .by-person")).to_have_text("Corrected by A. Okafor (typed)")
    expect(page.locator(".top .by-person")).to_be_in_viewport()
    rows = web.get("/api/entries/2").json()["corrections"][0]["rows"]
    assert "ATM-FLAM" in rows
    assert "ATT-ANCHOR" not in rows
    assert sorted(marked_rows(page)) == sorted(rows)
    printed = in_print(page)
    assert printed.count("Corrected by A. Okafor") == 1 + len(rows)
    assert "The meter's log says 10:40" in printed
    assert "cleared by" not in printed


def test_a_row_that_rests_on_the_absence_of_what_was_taken_out_is_marked(open_page, expect, web):
    name, data = file_of(CLEAN)
    failed = b"    Oxygen                            12.0 %        17 Sep 2026 08:55\n"
    head, heading, rest = data.partition(b"Tested\n")
    web.drop((name, head + heading + failed + rest), start=PACKAGES[CLEAN].work_start)
    before = web.verdicts(CLEAN)
    form = web.page("/entries/1/reading")
    web.submit(form, "/reading", {form.slot_with("12.0") + "-ticked": "yes"}, why="Another tank's test")
    changed = {name for name, verdict in web.verdicts(CLEAN).items() if verdict != before[name]}
    page = open_page(at(web, CLEAN))
    assert changed
    assert changed <= set(marked_rows(page)) < set(before)
    expect(page.locator(".cleared")).to_contain_text(f"cleared by the correction of {CLEAN} by A. Okafor")


def test_what_changes_nothing_keeps_its_words(open_page, expect, web):
    with_doubts(web, "unread")
    settle(web, "job", why="Bob is the storeman")
    page = open_page(at(web, "job"))
    expect(page.locator(".top .by-person")).to_contain_text("Doubt set aside by A. Okafor")
    expect(page.locator(".amendment")).to_contain_text("See Bob")
    assert all(words in in_print(page) for words in ("See Bob", "Changes nothing", "Bob is the storeman"))


def test_the_report_before_a_correction_says_who_later_corrected_it(open_page, expect, web):
    web.put(EXPIRED)
    correct(web, EXPIRED, "2026-09-17 09:40", taken_at="2026-09-17 10:40")
    page = open_page(at(web, EXPIRED))
    page.get_by_role("link", name="See the report before").click()
    expect(page.locator(".past")).to_contain_text("later corrected by A. Okafor")
    expect(page.locator(".past")).to_contain_text("It was never confirmed.")
    expect(page.locator("main")).not_to_contain_text("afresh")
    assert page.locator(".by-person").count() == 0


def test_an_undone_correction_leaves_no_mark(open_page, expect, web):
    web.put(EXPIRED)
    correct(web, EXPIRED, "2026-09-17 09:40", taken_at="2026-09-17 10:40")
    web.submit(web.open(EXPIRED), "/2/undo")
    page = open_page(at(web, EXPIRED))
    expect(page.locator(".control").first).to_contain_text("EXPIRED")
    assert page.locator(".by-person, .amendment").count() == 0
    expect(page.locator("main")).not_to_contain_text("not carried over")


def test_a_restart_says_whose_correction_of_another_permit_cleared_it(open_page, expect, log):
    lockout, restart = ((OSHA / name).read_bytes() for name in ("lockout.md", "restart.yaml"))
    restart = restart.replace(b"Compressor K-3", b"Transfer pump P-7").replace(b"the compressor", b"the pump")
    with serving(log, checker=quick_checker("osha", OSHA / "site.yaml")) as web:
        web.drop(("lockout.md", lockout), ("restart.yaml", restart), start="2026-03-10T09:00-06:00")
        assert not web.board()["restart"]["report"]["may_start"]
        correct(web, "lockout", "Transfer pump P-7", person="B. Lindqvist", name="Transfer pump P-8")
        page = open_page(at(web, "restart"), **DESK)
        said = "cleared by the correction of lockout by B. Lindqvist"
        expect(page.locator(".top .badge")).to_have_text("NOTHING FOUND")
        expect(page.locator(".cleared")).to_contain_text(said)
        expect(page.locator(".cleared")).to_be_in_viewport()
        assert said in in_print(page)
        web.submit(web.open("restart", start="2026-03-10T09:05-06:00"), "/start")
        assert said in web.open("restart").text
