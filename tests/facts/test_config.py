"""YAML and JSON that a person writes: nothing is converted behind their back, and each fault has its line."""

import pytest

from prestart.facts.config import Config, Model
from prestart.facts.errors import InputError, ProblemsFound, Source
from prestart.facts.tree import parse_json, parse_yaml


class Settings(Model):
    name: str
    retries: int = 0


def config(text):
    return Config.parse(Source("a.yaml", text))


def test_every_scalar_stays_text_and_an_empty_key_is_left_out():
    plain = config("a: no\nb: 08:00\nc: [5.00000001]\nd:\n").plain
    assert plain == {"a": "no", "b": "08:00", "c": ["5.00000001"]}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name: a\nretrys: 2", r"(?s)`retrys` is not a known key.*a.yaml:2:1.*did you mean `retries`"),
        ("name: a\nretries: often", r"(?s)`retries`: .*a.yaml:2:10"),
        ("name: a\nname: b", r"(?s)`name` is given twice.*a.yaml:1:1.*a.yaml:2:1"),
        ("retries: 2", "`name` is missing"),
    ],
)
def test_a_fault_is_shown_where_it_stands(text, said):
    with pytest.raises(ProblemsFound, match=said):
        config(text).validate(Settings)


def test_an_alias_of_itself_is_refused():
    with pytest.raises(InputError, match="refers to itself"):
        parse_yaml("a: &a [*a]")


def test_a_json_value_knows_its_place():
    text = '{"a": [1.50, "\\u00e9", null]}'
    ((_, listed),) = parse_json(text).pairs
    found = [(it.text, text[it.start : it.end]) for it in listed.children]
    assert found == [("1.50", "1.50"), ("é", '"\\u00e9"'), (None, "null")]
