"""Two people, two days, one desk, which is stopped overnight."""

from datetime import datetime

import pytest

from prestart.log.verify import verify
from support.accounts import APRIL, COLIN, add_staff, sign_in_at
from support.browser import DESK, TABLET, button, chosen, drop, look_now, submit
from support.forms import blank, filled
from support.logs import prestart
from support.settling import settle_in
from support.web import serving

pytestmark = pytest.mark.browser

CHICAGO = {"timezone_id": "America/Chicago"}


def permit(number, day, comment=""):
    text = filled().replace("HW-301", f"HW-{number}").replace("CV-12", f"CV-{number}")
    text = text.replace("01/14/2027", f"01/{day}/2027").replace("Comments: ", f"Comments: {comment}")
    return f"HW-{number}.txt", text.encode()


def desk_at(log, moment, port=0):
    return serving(log, scheme="osha", port=port, clock=lambda: datetime.fromisoformat(f"2027-01-{moment}-06:00"))


def follow(page, name):
    submit(page.get_by_role("link", name=name).first)


def to_the_board(page):
    submit(page.get_by_role("navigation", name="Pages").get_by_role("link", name="Board"))


def row(page, name):
    return page.locator(".board tr", has=page.get_by_role("link", name=name, exact=True))


def open_row(page, name):
    to_the_board(page)
    submit(row(page, name).locator("a.id"))


def test_two_days_with_two_people(open_page, expect, log):
    add_staff(log)
    with desk_at(log, "14T07:00") as web:
        april = open_page(web.base_url.join("/board"), **DESK, **CHICAGO)
        sign_in_at(april, APRIL)
        morning = [permit(1, 14), permit(2, 14, comment="See Bob about the crane"), permit(3, 14)]
        drop(april, *morning, start="2027-01-14T09:00")
        expect(april.locator(".counts")).to_contain_text("3 held")

        submit(row(april, "HW-1").get_by_role("link", name="Teach this form"))
        april.get_by_label("is clean").check()
        april.locator("[name=blank]").set_input_files(chosen(("blank.txt", blank().encode())))
        submit(button(april, "Draft it"))
        follow(april, "Review and approve")
        submit(button(april, "Approve"))
        to_the_board(april)
        expect(april.locator(".counts")).to_contain_text("1 held 2 nothing found")
        expect(row(april, "HW-1")).to_contain_text("Hot work Conveyor frame CV-1")

        open_row(april, "HW-2")
        follow(april, "Settle")
        settle_in(april, why="The crane has gone")
        open_row(april, "HW-2")
        submit(button(april, "Confirm the report"))
        open_row(april, "HW-3")
        april.get_by_text("Suspend the permit").click()
        april.get_by_label("Why it is suspended").fill("Gas alarm in the bay")
        submit(button(april, "Suspend"))
        to_the_board(april)
        expect(row(april, "HW-2")).to_contain_text(f"NOTHING FOUND ✓ {APRIL}")
        expect(row(april, "HW-2")).to_contain_text(f"Cleared by the correction of HW-2 by {APRIL}")

        colin = open_page(web.base_url.join("/board"), **TABLET, **CHICAGO)
        sign_in_at(colin, COLIN)
        follow(april, "Hand over")
        expect(april.locator("section", has_text="Suspended")).to_contain_text("Gas alarm in the bay")
        april.get_by_label("Handing over to").fill(COLIN)
        april.get_by_label("Note for the next shift").fill("HW-3 waits for the gas tester")
        submit(button(april, "Hand over"))
        submit(button(april, "Sign out"))
        look_now(colin)
        expect(colin.locator("[data-handover]")).to_contain_text("HW-3 waits for the gas tester")

    with desk_at(log, "15T07:00", web.base_url.port) as web:
        drop(colin, permit(4, 15), permit(5, 15), start="2027-01-15T09:00")
        expect(colin.locator(".board a.id")).to_have_text(["HW-3", "HW-4", "HW-5"])
        expect(row(colin, "HW-3")).to_contain_text("Thu 14 Jan Suspended")
        expect(colin.locator("[data-hiding]")).to_contain_text("2 packages of other days not shown")

        follow(colin, "Close out yesterday")
        expect(colin.locator("[data-going] a.id")).to_have_text(["HW-1", "HW-2"])
        expect(colin.locator("[data-staying]")).to_contain_text("It is suspended")
        submit(button(colin, "Close out"), clicks=2)
        expect(colin.locator("[data-just-off]")).to_contain_text(f"Taken off by {COLIN}: HW-1, HW-2.")
        assert sorted(web.desk.cards()) == ["HW-3", "HW-4", "HW-5"]

    acts = prestart("log", "list", "--format", "json", "--log", log).lines
    assert [(each["kind"], each["person"]) for each in acts if each["kind"] != "check"] == [
        ("correction", APRIL),
        ("confirmation", APRIL),
        ("handover", APRIL),
        ("removal", COLIN),
        ("removal", COLIN),
    ]
    assert (verify(log, None).faults, prestart("log", "replay", "--log", log).status) == ([], 0)
