"""Which rows of a long register are weighed against a package's place."""

import pytest

from prestart.engine.inputs import register_doubts
from prestart.engine.inputs.context import RegisterRow
from prestart.facts.places import place_name
from prestart.rules.load import load_scheme


def doubted(assets, place):
    rows = [RegisterRow(row=at, cells={"asset": asset, "point": f"V-{10 * at}"}) for at, asset in enumerate(assets, 2)]
    places = register_doubts.LoosePlaces(load_scheme("osha").file.registers["points"], rows)
    return [assets[at] for at, _ in places.doubted([place_name(place)], set())]


@pytest.mark.parametrize(
    ("listed", "is_doubted"),
    [("Tanks T-480 and up to T-520", True), ("Tanks T-479 and up to T-520", False), ("T-5OO", True), ("T-6OO", False)],
)
def test_a_range_reaches_twenty_numbers_and_a_typo_any_distance(listed, is_doubted):
    assert doubted(["Tank T-100", listed], "Tank T-500") == [listed] * is_doubted


def test_the_work_does_not_grow_with_the_register(monkeypatch):
    weighed = []
    monkeypatch.setattr(register_doubts, "_could_mean", lambda listed, *_, **__: weighed.append(listed.text))
    doubted([f"Tank T-{number}" for number in range(100, 1000)], "Tank T-500")
    assert weighed == [f"Tank T-{number}" for number in range(480, 500)]
