"""What the board decides long after a job's day does not change the answers about that day."""

from datetime import UTC, datetime

import pytest

from prestart.log.jobs.trends import NEVER_HELD, STILL_HELD, TAKEN_OFF, trends
from prestart.log.search import Selection
from prestart.log.store import DecisionLog
from prestart.pack.job import job_of
from support import lockout
from support.lockout import ANN, LOCKOUT, RESTART, at, clear, put
from support.logs import changed_scheme, prestart
from support.web import quick_checker


@pytest.fixture
def on_day(monkeypatch):
    """Sets the log's clock to a day of September 2026. The permits start on the 17th."""

    def set_clock(day):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime(2026, 9, day, 13, tzinfo=UTC)

        monkeypatch.setattr("prestart.log.store.datetime", Clock)

    return set_clock


def answer(log, question, *options):
    return prestart("query", question, "--log", log, "--format", "json", *options).lines[0]


def entries(log, question, *options):
    return [row["entry"] for row in answer(log, question, "--package", "restart", *options)["answers"]]


def endings(log):
    with DecisionLog(log) as opened:
        return [job.ending for job in trends(opened, Selection(package="restart")).jobs]


@pytest.mark.parametrize(("dropped", "changed", "stands"), [(17, 17, False), (17, 25, True), (25, 25, True)])
def test_a_later_scheme_does_not_hold_a_job_that_was_done(log, on_day, dropped, changed, stands):
    on_day(dropped)
    with lockout.opened(log) as desk:
        put(desk, ("restart.txt", RESTART))
        desk.confirm(at(desk, "restart"), person=ANN, why="")
    on_day(changed)
    scheme = changed_scheme(log.parent, of="osha")
    (scheme / "stricter.dl").write_text('finding("RS-CLEAR", package, missing, "No.") :- declared(restart).\n')
    with lockout.opened(log, quick_checker(scheme, lockout.CASES / "site.yaml")) as desk:
        assert clear(desk) == set()
    assert (entries(log, "who-confirmed"), entries(log, "held-by")) == (([1], []) if stands else ([], [3]))
    assert endings(log) == [NEVER_HELD if stands else STILL_HELD]
    assert [each["entries"] for each in answer(log, "held-by")["cautions"]] == [[1]] * stands
    assert entries(log, "held-by", "--replaced") == [3]


def test_a_held_job_is_not_released_by_tidying_the_board_a_week_later(log, on_day):
    on_day(17)
    with lockout.opened(log) as desk:
        put(desk, ("lockout.txt", LOCKOUT), ("restart.txt", RESTART))
        held = at(desk, "restart")
        on_day(25)
        desk.remove([at(desk, "lockout")], person=ANN, why="Done")
        assert clear(desk) == {"restart"}
        desk.remove([late := at(desk, "restart")], person=ANN, why="Never started")
        assert {held, late} < {each.number for each in job_of(desk.log, held).entries}
    assert (entries(log, "never-confirmed"), entries(log, "held-by"), endings(log)) == ([], [held], [TAKEN_OFF])
    assert entries(log, 'log_act(act: "removal", name: Name)') == [held]
    assert entries(log, "log_cleared(cause: Cause)", "--replaced") == [late]


def test_a_late_decision_stands_once_somebody_acts_on_it(log, on_day):
    on_day(17)
    with lockout.opened(log) as desk:
        put(desk, ("lockout.txt", LOCKOUT), ("restart.txt", RESTART))
        on_day(25)
        desk.remove([at(desk, "lockout")], person=ANN, why="Done")
        desk.confirm(late := at(desk, "restart"), person=ANN, why="")
    assert (entries(log, "who-confirmed"), entries(log, "held-by")) == ([late], [])
