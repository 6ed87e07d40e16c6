"""Trends, on the page and from `log stats`."""

from datetime import datetime, timedelta

import pytest

from eval.benchmarks.log import fill
from prestart.facts.person import Person
from prestart.log import store
from support.browser import PHONE, scrolls_sideways
from support.logs import LABELLED, check_doors, labelled_drafts, prestart
from support.settling import settle
from support.web import CLEAN, DOUBTED, EXPIRED, serving


def trends_of(log, *filters):
    return prestart("log", "stats", "--log", log, "--format", "json", *filters).lines[0]["trends"]


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    """One job is clean, one is settled after 40 min, and one is held in the next week as in this, and taken off."""

    class Clock(datetime):
        time = datetime.fromisoformat("2026-09-17T08:00Z")

        @classmethod
        def now(cls, _):
            return cls.time

    with pytest.MonkeyPatch.context() as patch, serving(tmp_path_factory.mktemp("trends") / "decisions.log") as web:
        patch.setattr(store, "datetime", Clock)
        web.put(CLEAN, DOUBTED, EXPIRED)
        Clock.time += timedelta(minutes=40)
        settle(web, DOUBTED)
        act = {"person": Person("A. Okafor"), "why": "Put off"}
        moved = web.desk.move_start(web.board()[EXPIRED]["number"], "2026-09-22T11:00Z", **act)
        web.desk.remove([moved.entry.number], **act)
        patch.undo()
        yield web


def test_a_job_counts_once_and_one_that_was_cleared_was_still_a_hold(week):
    found = trends_of(week.desk.log.path)
    assert [{name: count for name, count in each.items() if count} for each in found["weeks"]] == [
        {"week": "2026-W38", "jobs": 2, "never-held": 1, "cleared": 1, "median_seconds": 2400, "longest_seconds": 2400},
        {"week": "2026-W39", "jobs": 1, "taken-off-held": 1},
    ]
    assert [len(jobs) for jobs in found["holds_by_rule"]["ATM-FLAM"].values()] == [1]
    assert found["holds_by_rule"]["(a doubt, or a hold at the desk)"] == {"2026-W38": [week.board()[DOUBTED]["number"]]}
    assert len(found["holds_by_area"]) == 2
    assert found["holds_by_form"] and "(no taught form)" not in found["holds_by_form"]
    assert "40 min" in prestart("log", "stats", "--log", week.desk.log.path).text


def test_a_job_that_was_moved_is_in_its_last_week_alone(week):
    for filters, jobs in [(("--until", "2026-09-20"), [2]), (("--since", "2026-09-21"), [1])]:
        assert [each["jobs"] for each in trends_of(week.desk.log.path, *filters)["weeks"]] == jobs


def test_a_filter_chooses_jobs_and_hides_none_of_their_holds(tmp_path):
    for width in (0.1, 2):
        check_doors(tmp_path, {"width": width})
    for filters in [(), ("--outcome", "held"), ("--outcome", "nothing-found")]:
        assert [each["cleared"] for each in trends_of(tmp_path / "decisions.log", *filters)["weeks"]] == [1], filters


def test_each_figure_leads_to_its_jobs(week):
    page = week.page("/trends")
    assert "3 jobs 2 held at some time (67 %) 40 min to settle" in page.text
    assert "Week of 14 Sep" in page.text
    figures = {link for link in page.links if link.endswith("#jobs")}
    assert len(figures) > 10
    for link in figures:
        assert any(each.startswith("/entries/") for each in week.page(link).links), link
    cleared = week.page("/trends", ending="cleared")
    assert f"/entries/{week.board()[DOUBTED]['number']}" in cleared.links
    assert CLEAN not in cleared.text


def test_what_cannot_be_meant_is_refused_and_text_stays_text(week):
    assert [week.page("/trends", **it).status for it in ({"since": "soon"}, {"week": "x"}, {"by": "x"})] == [422] * 3
    assert "did you mean `ATM-FLAM`" in week.page("/trends", rule="ATM-FLAN").text
    assert "blink" not in week.page("/trends", name="<blink>").tags
    assert "No job matches" in week.page("/trends", asset="nowhere").text


def test_weeks_are_those_of_the_site(tmp_path):
    (tmp_path / "site.yaml").write_text("time_zone: America/Chicago")
    options = ["--site", tmp_path / "site.yaml", "--engine", "compiled", "--log", tmp_path / "log"]
    prestart("check", LABELLED / "packages/OL-02.txt", "--start", "2026-09-21T01:00Z", *options)
    assert [each["week"] for each in trends_of(tmp_path / "log")["weeks"]] == ["2026-W38"]


def test_a_long_log_gives_its_newest_weeks_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("eval.benchmarks.log._BETWEEN_STARTS", timedelta(weeks=1))
    fill(tmp_path / "log", labelled_drafts(), 20)
    usual, whole = trends_of(tmp_path / "log"), trends_of(tmp_path / "log", "--weeks", 52)
    assert [(len(it["weeks"]), it["earlier_weeks_left_out"]) for it in (usual, whole)] == [(12, True), (20, False)]


@pytest.mark.browser
def test_a_bar_can_be_chosen_on_a_phone(week, open_page, expect):
    page = open_page(f"{week.base_url}/trends", **PHONE)
    page.locator("rect.taken-off-held").click()
    expect(page.locator("#jobs")).to_contain_text(EXPIRED)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert not scrolls_sideways(page)
