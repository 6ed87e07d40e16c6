import pytest

from prestart.eval.authoring.lint.warnings import lint
from prestart.rules.load import load_scheme, shipped_schemes
from support.authoring import ROUTES, edited
from support.clauses import DOORS


def clause(body):
    return (
        "doors.dl",
        "",
        f'finding("EXIT", Door, blocked, "No.") :- door(label: Door, width: Width), Width > 0, {body}.',
    )


@pytest.mark.parametrize("name", [*shipped_schemes(), DOORS, ROUTES])
def test_a_sound_scheme_has_no_warning(name):
    assert [*map(str, lint(load_scheme(name)))] == []


@pytest.mark.parametrize(
    ("edit", "message", "underlined"),
    [
        (("a.dl", "", ".decl spare(d: text)\nspare(D) :- door(label: D)."), "no clause reads `spare`", ["spare"]),
        (("scheme.yaml", "tables:", "tables:\n  spare: {columns: {n: number}, rows: [7]}"), "table `spare`", ["7"]),
        (clause("door(label: Dor)"), "`Dor` is used only once", ["Dor"]),
        (clause("not door(label: Door)"), "cannot both hold", ["door(label: Door, width: Width)", "door(label: Door)"]),
        (clause("0 >= Width"), "cannot both hold", ["Width > 0", "0 >= Width"]),
        (clause("Width = -1"), "cannot both hold", ["Width > 0", "Width = -1"]),
        (clause('least_width("EXIT", _)'), "no package can get past", ['least_width("EXIT", _)']),
        (clause('not least_width("WIDTH", _)'), "no package can get past", ['least_width("WIDTH", _)']),
        (clause("least_width(_, Least), Least > 1"), "no package can get past", ["Least > 1"]),
        (
            ("doors.dl", 'required("WIDTH"', 'required("EXIT"'),
            "nothing requires WIDTH",
            ["A door must be wide enough."],
        ),
        (("doors.dl", "met(Control, Door,", 'met("EXIT", Door,'), "nothing can satisfy WIDTH", None),
        (("doors.dl", "finding(Control, Door,", 'finding("EXIT", Door,'), "nothing can fail WIDTH", None),
    ],
)
def test_a_warning_points_at_its_cause(tmp_path, edit, message, underlined):
    (warning,) = [each for each in lint(load_scheme(edited(tmp_path, DOORS, edit))) if message in each.message]
    assert [place.text for place in warning.places] == (underlined or ["A door must be wide enough."])


@pytest.mark.parametrize(
    "body",
    ["Width < 0.1", "Width != 1, Width != 2", "not door(label: Door, state: locked)", "door(label: _Any)",
     "not least_width(_, Width)", "Width >= 1, Width <= 1"],
)  # fmt: skip
def test_a_clause_that_can_fire_is_left_alone(tmp_path, body):
    assert lint(load_scheme(edited(tmp_path, DOORS, clause(body)))) == []
