import pytest

from prestart.extract.document import Document
from prestart.facts.errors import InputError


def page(body, style=""):
    return Document.from_bytes(f"<!DOCTYPE html><title>PTW</title><style>{style}</style>{body}".encode(), "permit.html")


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            "<h1>HOT\n  WORK</h1><div><p>LEL &lt; 1<b>0</b>&nbsp;%<br>Ann<!-- note --></div>",
            "HOT WORK\nLEL < 10 %\nAnn",
        ),
        (
            "<p>Watch: <input value='Ann Lee'> Phone: <input placeholder=x1><input type=hidden value=a>",
            "Watch: Ann Lee Phone: ___",
        ),
        ("<label><input type=radio checked>Yes</label> <input type=checkbox>No", "☒ Yes ☐ No"),
        ("<select><option>Open<option selected>Closed</select> <textarea>One\nTwo</textarea>", "Closed One; Two"),
        (
            "<table><tr><th colspan=2>Tests<tr><td rowspan=2>O2<td>20.9<tr><td>17.2</table>",
            "Tests\n| O2 | 20.9 |\n| O2 | 17.2 |",
        ),
        ("<table><tr><td>A<td hidden><td>B<br>C</table>", "| A |  | B; C |"),
        ("<select size=2><option>Yes<option>No</select>", "___"),
        ("<pre>Gas   Value\nO2    20.9</pre>", "Gas   Value\nO2    20.9"),
        ("<div style='background:#003'><font color=white>Seen</font></div>", "Seen"),
    ],
)
def test_it_is_read_as_it_is_seen(body, text):
    document = page(body, "@media print {p {display: none}} p:unknown-thing {display: none} div::after {content: ''}")
    assert (document.text.strip(), document.doubts) == (text, ())


@pytest.mark.parametrize(
    ("markup", "style"),
    [
        ("<span hidden>Signed</span>", ""),
        ("<span style='DISPLAY: None !important'>Signed</span>", ""),
        ("<div class=a><span>Signed</span></div>", "@media screen {.a > span {visibility: hidden}}"),
        ("<span style='color:#fefefe'>Signed</span>", ""),
        ("<span style='font-size:0'>Signed</span>", ""),
        ("<span style='position:absolute;left:-9999px'>Signed</span>", ""),
        ("<div style='height:0;overflow:hidden'>Signed</div>", ""),
        ("<input value=Signed style='opacity:0'>", ""),
        ("<table><tr hidden><td>Signed<td>Ann</table>", ""),
        ("<table><tbody class=a><tr><td>Signed<td>Ann</table>", ".a {text-decoration: line-through}"),
        ("<div><p class=a>Signed</div>", "div { @media screen { .a {display: none} } }"),
        ("<p class=a>Signed", "p { &.a { @media screen {display: none} } }"),
        ("<p class=a>Signed", ".a {--shown: none; display: var(--shown)}"),
        ("<p popover>Signed", ""),
        ("<input type=image src=a.png alt=Signed>", ""),
        ("<del>Signed</del>", ""),
        ("<b></b>", "b::after {content: 'Signed'}"),
        ("<img src=a.png alt=Signed>", ""),
    ],
)
def test_what_is_not_plainly_seen_is_left_out_and_holds(markup, style):
    document = page(f"<p>Issuer:</p>{markup}", style)
    assert document.text.strip() == "Issuer:" and "Signed" in document.doubts[0].reason


@pytest.mark.parametrize(
    "markup",
    [
        "<script>show()</script>",
        "<link rel=stylesheet href=a.css>",
        "<iframe></iframe>",
        "<div><template shadowrootmode=open>VOID</template></div>",
        "<div style='background: url(void.png)'></div>",
        "<table background=void.png></table>",
    ],
)
def test_what_could_change_the_page_holds_unless_its_form_has_it(markup):
    (aside,) = page(f"<p>Issuer:</p>{markup}").asides
    assert (
        aside.piece.holds and aside.piece.fingerprint == page(f"<p>Issuer: Ann</p>{markup}").asides[0].piece.fingerprint
    )


def test_a_stamp_that_a_class_shows_is_not_the_blanks_hidden_one():
    style = ".stamp {display: none} .void .stamp {display: block}"
    blank, void = (page(f"<div class='{it}'>Permit <p class=stamp>VOID</p></div>", style) for it in ("", "void"))
    assert blank.asides[0].piece.fingerprint != void.asides[0].piece.fingerprint


def test_a_raised_digit_is_no_part_of_the_figure():
    assert page("<p>Oxygen: 2<sup>1</sup></p>").text.strip() == "Oxygen: 2¹"


def test_its_own_character_set_is_used():
    assert Document.from_bytes("<meta charset=koi8-r>Иван".encode("koi8-r"), "a.htm").text == "Иван\n"


@pytest.mark.parametrize(
    "markup", ["<div>" * 200, "<table><tr><td>" * 60, "<br>" * 20_001, "<table>" + "<td colspan=999>" * 60], ids=len
)
def test_past_a_limit_it_is_refused(markup):
    with pytest.raises(InputError, match=r"more .*than"):
        page(markup)
