"""A title or heading that could set a register's rows aside is refused."""

import pytest

from prestart import PrestartError
from support.registers import HEAD, cells, checker


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HEAD.replace("name", "Name (suspended)"), "row 1: “suspended” in the heading"),
        ("WITHDRAWN AUTHORISATIONS\n" + HEAD, "row 1: “withdrawn” in the title"),
        (HEAD + "Those below,revoked,", "row 3: “revoked” is not a known role"),
        (HEAD + "Bo Bell,unauthorised employee for lockout,2027-01-31", "is not a known role: choose from"),
    ],
)
def test_words_that_could_set_rows_aside_are_refused(tmp_path, text, said):
    with pytest.raises(PrestartError, match=said):
        checker(tmp_path, people=text)


@pytest.mark.parametrize(
    "title",
    ["Leavers", "Former staff", "Former Site Staff", "Ex-employees", "Alumni 2026", "Authorised persons (old)",
     "Leavers - Riverside Plant", "Leavers Riverside Plant", "Riverside Plant,,Leavers", "Left Site", "Banned Site",
     "No longer authorised", "Training required", "In training", "For authorisation", "Valid until 31 Dec 2025",
     "Authorised persons ✗", "Authorised?", "OLD-2025", "LEAVERS2", "Trainee attendants", "Ehemalige", "Do not use",
     "Former Plant", "Inactive Site", "Previous Works"],
)  # fmt: skip
def test_a_title_that_is_not_understood_authorises_nobody(tmp_path, title):
    with pytest.raises(PrestartError, match=r"row 1: .* in the title .*pass_over"):
        checker(tmp_path, people=f"{title}\n{HEAD}")


def test_ordinary_titles_are_understood(tmp_path):
    titles = [
        "Authorised persons - January 2027",
        "AUTHORIZED PERSONNEL LIST",
        "Riverside Refinery",
        "Acme Chemicals Ltd.,,Page 1 of 2",
        "Confined space entrants and attendants at Port Arthur Terminal",
        "Hot work training matrix (Unit 3)",
        "Doc no. HSE-012 Rev B",
        "Last updated: 2026-09-01 10:15",
        "Prepared by J. Okafor on 1 Sep 2026",
    ]
    points = "Lockout isolation points for TK-21\nasset,point\nTK-21,V-1"
    links = "Connected and adjacent equipment\nasset,other,relation\nT-1,T-2,connected"
    assert len(cells(checker(tmp_path, people="\n".join([*titles, HEAD]), points=points, links=links))) == 1


def test_the_cure_that_is_given_for_a_title_works(tmp_path):
    people = f"Baton Rouge authorised persons\n{HEAD}"
    with pytest.raises(PrestartError) as error:
        checker(tmp_path, people=people)
    cure = str(error.value).split("`")[1]
    assert len(cells(checker(tmp_path, cure, people=people))) == 1
    with pytest.raises(PrestartError, match="“leavers” in the title"):
        checker(tmp_path, cure, people=people.replace("authorised persons", "leavers"))


def test_a_register_that_only_adds_duties_may_have_any_name(tmp_path):
    points = "\nasset,point\nTK-21,V-1"
    assert len(cells(checker(tmp_path, points=f"Baton Rouge valves{points}"), "points")) == 1
    with pytest.raises(PrestartError, match="“superseded” in the title"):
        checker(tmp_path, points=f"Baton Rouge valves, superseded{points}")
