"""`scheme diff` says "not looser" only when the prover has seen every difference."""

from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from pydantic import create_model

from prestart.eval.authoring.diff.unproved import unproved_differences
from prestart.rules.load import load_scheme
from prestart.rules.scheme import Scheme
from support.authoring import ROUTES, edited, extension, scheme_command

YARD = Path(__file__).parents[2] / "fuzzing/seeds/yard"
WORDS = ("words.yaml", "", "values: {door_state: {clear: [to be unlocked]}}")


def unproved(old, new):
    return [*map(str, unproved_differences(load_scheme(old), load_scheme(new)))]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("    follow: {load: heavy}\n", "", "registers.licences.follow.load: removed"),
        ("found_by: [name]", "found_by: []", "registers.licences.found_by: loses “name”"),
        ("identity: [name]", "identity: [name, load]", "registers.licences.identity: gains “load”"),
        ("name: [driver]", "name: [driver, witness]", "registers.licences.headers.name: gains “witness”"),
        ("true}, load: load}", "true}, load: {type: load, default: heavy}}", "registers.licences.columns.load.default"),
        (
            "registers:",
            "registers:\n  bans: {called: ban, columns: {by: name}, identity: []}",
            "registers.bans: added",
        ),
        ("heavy: {columns: {mass: number}}", "heavy: {columns: {kg: number}}", "shared.heavy.columns.mass: removed"),
        ("reference, names_a: tag", "reference", "records.lift.fields.tag.names_a: was “tag”, is not given"),
        ("{type: reference, ", "{type: text, ", "records.lift.fields.tag.type: was “reference”, is “text”"),
        ("default: kg", "default: t", "records.lift.fields.unit.default: was “kg”, is “t”"),
        ("number, unit: unit", "number", "records.lift.fields.mass.unit"),
        ("text, many: true", "text, optional: true", "records.lift.fields.over.many: was true, is false"),
        ("    identity: tag\n", "", "records.lift.identity"),
        ("    topic: load\n", "", "records.lift.topic"),
        ("key: lifts", "key: hoists", "records.lift.key"),
        ("called: lift", "called: lift\n    about: Planned ones count too.", "records.lift.about"),
        ("open: true", "open: false", "vocabularies.unit.open"),
        ("[light, heavy]", "[heavy, light]", "vocabularies.load.values: in another order"),
        ("[light, heavy]", "[light, heavy, empty]", "vocabularies.load.values.empty: added"),
        ("hazards:", "hazards:\n  towing: [DRIVER]", "vocabularies.hazard.values.towing: added"),
    ],
)
def test_a_change_to_how_facts_are_made_is_named_in_both_directions(tmp_path, old, new, named):
    folder = edited(tmp_path, YARD, ("scheme.yaml", old, new))
    assert [line for line in unproved(YARD, folder) if line.startswith(named)]
    assert [line for line in unproved(folder, YARD) if line.startswith(named.partition(":")[0])]


def test_what_is_proved_or_only_shown_is_not_named(tmp_path):
    changes = [
        ("id: yard", "id: dock # renamed"),
        ('version: "1"', 'version: "2"'),
        ("For fuzzing.", "For docks."),
        ("[BAD, LATE,", "[LATE, BAD,"),
        ("worst_first", "listed"),
        ("BAD: high", "BAD: low"),
        ("Remedy", "Mend"),
        ("register of licences", "list of licences"),
        ("[DRIVER, MASS]", "[DRIVER]"),
        ("light: 10,", "light: 5,"),
        ("heavy: 900", "heavy: 950"),
        ("rule: R1, text: Each driver", "rule: R9, text: Every driver"),
        ("basis: law, citation: Act 1", "basis: policy"),
        ("\ncontrols:", "\ncontrols:\n  WIND: {rule: R4, text: It must be calm.}"),
        ("shared:", "shared:\n  light: {}"),
        ("vocabularies:", "vocabularies:\n  for_clauses: [only]"),
    ]
    edits = [("scheme.yaml", *change) for change in changes]
    more = [("yard.dl", "", "light() :- lift(load: light)."), ("words.yaml", "", "format: 1 # no words")]
    assert unproved(YARD, edited(tmp_path, YARD, *edits, *more)) == []


def test_a_key_that_is_added_later_is_named_until_it_is_listed():
    scheme = load_scheme(YARD)

    def with_key(model, value):
        return create_model("Later", __base__=type(model), later=(int, value)).model_construct(**dict(model))

    def each(value):
        file, register = scheme.file, with_key(scheme.file.registers["licences"], value)
        controls = file.controls | {"MASS": with_key(file.controls["MASS"], value)}
        file = with_key(file.model_copy(update={"controls": controls, "registers": {"licences": register}}), value)
        own = vars(replace(scheme, file=file, words=with_key(scheme.words, value)))
        return LaterScheme(**own, forms=value)

    @dataclass(frozen=True, eq=False)
    class LaterScheme(Scheme):
        forms: int = 0

    paths = {".".join(found.path) for found in unproved_differences(each(1), each(2))}
    assert paths == {"later", "controls.MASS.later", "registers.licences.later", "words.later", "forms"}


def test_the_shipped_schemes_differ_from_their_copies_and_bare_extensions_only_where_edited(tmp_path):
    assert unproved("osha", extension(tmp_path, "osha")) == []
    unfollowed = edited(tmp_path, "osha", ("scheme.yaml", "    follow: {relation: connected}\n", ""))
    assert unproved("osha", unfollowed) == ["registers.links.follow.relation: removed"]


@pytest.mark.parametrize("options", [[], ["--known-words"]])
def test_a_change_to_words_alone_is_unknown(tmp_path, capsys, options):
    status, said = scheme_command(capsys, "diff", ROUTES, edited(tmp_path, ROUTES, WORDS), "--records", 2, *options)
    assert (status, "not looser" in said) == (2, False)
    assert "unknown These differences" in said and "words.values.door_state: added" in said


def test_a_package_that_is_found_still_exits_1_and_the_rest_is_named(tmp_path, capsys):
    folder = edited(tmp_path, ROUTES, WORDS, ("scheme.yaml", "people_a_metre: 80", "people_a_metre: 81"))
    status, said = scheme_command(capsys, "diff", ROUTES, folder, "--records", 2)
    assert (status, "LOOSER" in said, "words.values" in said) == (1, True, True)


def test_the_desk_is_read_with_the_sites_settings(tmp_path, capsys):
    (tmp_path / "site.yaml").write_text("pass_over: {desk: [Crew]}")
    (tmp_path / "desk.csv").write_text(f"file,Crew\n{YARD.parent / 'routes.json'},Blue")
    options = ["--records", 2, "--desk", tmp_path / "desk.csv", "--site", tmp_path / "site.yaml"]
    status, said = scheme_command(capsys, "diff", ROUTES, ROUTES, *options)
    assert (status, "Of the desk's 1 package" in said) == (0, True)


def test_known_words_passes_over_a_name_that_is_added_and_not_one_that_is_taken_away(tmp_path, capsys):
    ajar = edited(tmp_path, ROUTES, ("scheme.yaml", "[clear, locked]", "[clear, locked, ajar]"))
    assert scheme_command(capsys, "diff", ROUTES, ajar, "--records", 2, "--known-words")[0] == 0
    status, said = scheme_command(capsys, "diff", ajar, ROUTES, "--records", 2, "--known-words")
    assert (status, "vocabularies.door_state.values.ajar: removed" in said) == (2, True)


def test_known_words_passes_a_control_that_only_a_new_record_type_satisfies(tmp_path, capsys):
    edits = [
        ("scheme.yaml", "records:\n", "records:\n  sign: {key: signs, called: sign, fields: {room: text}}\n"),
        ("scheme.yaml", "", "  SIGN: {rule: W-3, text: Each room needs a sign.}"),
        ("routes.dl", "", 'required("SIGN", Room) :- room(name: Room). met("SIGN", Room, "Yes.") :- sign(Room).'),
    ]
    folder = edited(tmp_path, ROUTES, *edits)
    status, said = scheme_command(capsys, "diff", ROUTES, folder, "--records", 2, "--known-words")
    assert (status, "not looser" in said, "    SIGN/" in said) == (0, True, True), said
