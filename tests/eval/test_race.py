"""The race runs. Nothing here depends on how fast."""

import re

from prestart.cli.main import main
from prestart.eval.race import race
from prestart.rules.load import load_scheme


def test_every_runner_gives_the_planted_verdicts():
    scheme = load_scheme()
    cases = list(race.generated_cases(scheme, 60, seed=2))
    results = race.race(list(race.runners(scheme.program)), [race.laps(cases)])
    assert {"oracle", "compiled", "pydatalog", "clingo", "Rego"} <= {result.name for result in results}
    assert [result for result in results if result.wrong] == []
    assert len({verdict for case in cases for verdict in case.verdicts.values()}) == 4


def test_a_runner_that_is_fast_and_wrong_fails_the_race(monkeypatch, capsys):
    monkeypatch.setattr(race.Clingo, "verdicts", lambda *_: {})
    assert main(["bench", "--count", "2"]) == 1
    printed = capsys.readouterr()
    assert re.search(r"^clingo .* 2$", printed.out, re.MULTILINE)
    assert "clingo gives other verdicts than were planted, first on PK-0001" in printed.err


def test_without_regopy_the_rest_still_race(monkeypatch, capsys):
    monkeypatch.setattr(race, "find_spec", lambda _: None)
    assert main(["bench", "--count", "1"]) == 0
    printed = capsys.readouterr()
    assert "Rego" not in printed.out
    assert "regopy is not installed" in printed.err


def test_a_race_of_no_packages_is_refused(capsys):
    assert main(["bench", "--count", "0"]) == 2
    assert "the count must be from 1" in capsys.readouterr().err
