import pytest

from support.accounts import COLIN, RITA, add_staff, sign_in_at, signed_in, user
from support.browser import PHONE, button, scrolls_sideways, submit
from support.web import CLEAN

pytestmark = pytest.mark.browser


@pytest.fixture
def permit(web, log):
    web.put(CLEAN)
    add_staff(log)
    return f"{web.base_url}/entries/1"


def test_a_crew_signs_in_on_a_phone_lands_on_its_permit_and_signs_out(permit, open_page, expect):
    page = open_page(permit, **PHONE)
    sign_in_at(page, RITA.lower(), "a slip of the thumb")
    expect(page.get_by_role("alert")).to_contain_text("name or password is wrong")
    assert not scrolls_sideways(page)
    sign_in_at(page, RITA.lower())
    assert page.url == permit
    expect(page.locator("form[action$=confirm]")).to_have_count(0)
    submit(page.get_by_role("link", name=RITA))
    expect(page.locator("main")).to_contain_text("You are a reader")
    assert not scrolls_sideways(page)
    submit(button(page, "Sign out"))
    expect(page.get_by_role("status")).to_have_text("You have signed out.")
    page.goto(permit)
    expect(page.get_by_role("heading")).to_have_text("Sign in to the desk")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_session_that_ends_while_someone_types_loses_nothing(web, log, permit, open_page, expect, scripts):
    page = open_page(permit, java_script_enabled=scripts)
    sign_in_at(page, COLIN)
    form = page.locator("form[action$=confirm]")
    form.locator("[name=why]").fill("Walked the job")
    for action in ("disable", "enable"):
        user(log, action, COLIN)
    if scripts:
        form.get_by_role("button").click()
        submit(page.get_by_role("link", name="Sign in again"))
    else:
        submit(form.get_by_role("button"))
    sign_in_at(page, COLIN)
    submit(form.get_by_role("button"))
    (confirmation,) = signed_in(web, RITA).board()[CLEAN]["confirmations"]
    assert [confirmation[key] for key in ("person", "known_by", "why")] == [COLIN, "password", "Walked the job"]
