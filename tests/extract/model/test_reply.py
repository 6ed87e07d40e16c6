import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prestart.extract.model.prompt import Prompt
from prestart.extract.model.reply import NoReading, parse_reply
from prestart.rules.load import load_scheme
from support.models import all_is_well, guarded
from support.notes import note, worksafe

SHAPE = worksafe()[0].shape
DOORS = Path(__file__).parents[2] / "support" / "doors"


@pytest.mark.parametrize("scheme", ["worksafe", DOORS])
def test_the_schema_has_the_schemes_fields_and_quotes_and_nothing_else(scheme):
    shape = load_scheme(scheme).shape
    prompt = Prompt.of(shape)
    lists = prompt.reply_schema["properties"]
    assert list(lists) == [*shape.record_by_key, "unclear", "set_aside"]
    for record in shape.records.values():
        entry = lists[record.key]["items"]
        assert list(entry["properties"]) == entry["required"] == [*record.fields, "quotes"]
        assert entry["additionalProperties"] is False
        assert f'"{record.key}"' in prompt.instructions


def test_the_prompt_names_no_control_rule_or_verdict():
    file, text = worksafe()[0].file, repr(Prompt.of(SHAPE))
    assert not [name for name in (*file.controls, *file.precedence, "R-ISO-01") if name in text]


@pytest.mark.parametrize(
    "content",
    [
        "[]",
        "[" * 100_000,
        '{"isolations": {}}',
        '{"isolations": ["SP-11"]}',
        '{"isolations": [{"tag": 11}]}',
        '{"isolations": [{"tag": "SP-11", "start": 4}]}',
        '{"isolations": [{"tag": "SP-11"}], "isolations": []}',
        '{"gas_readings": [{"value": true}]}',
        '{"gas_readings": [{"value": NaN}]}',
        '{"set_aside": "all"}',
    ],
    ids=lambda content: content[:50],
)
def test_a_reply_outside_the_schema_is_no_reading(content):
    with pytest.raises(NoReading):
        parse_reply(content, SHAPE)


def test_a_fence_is_allowed_and_no_digit_is_lost():
    (claim,) = parse_reply('```json\n{"gas_readings": [{"value": 5.00000000000000001}]}\n```', SHAPE).claims
    assert str(claim.fields["value"]) == "5.00000000000000001"


_IDEAL = all_is_well()
_PLACES = [(key, n, name) for key in list(_IDEAL)[:-1] for n, entry in enumerate(_IDEAL[key]) for name in entry]
_WORDS = (
    st.sampled_from(note().split())
    | st.text(max_size=8)
    | st.sampled_from([str(_IDEAL[k][n][f]) for k, n, f in _PLACES])
)


@settings(max_examples=settings.default.max_examples // 2)
@given(st.lists(st.tuples(st.sampled_from(_PLACES), st.none() | _WORDS), min_size=1, max_size=3))
def test_whatever_a_reply_holds_every_record_let_through_is_the_true_one(changes):
    reply = json.loads(json.dumps(_IDEAL))
    for (key, position, name), value in changes:
        is_list = isinstance(_IDEAL[key][position][name], list)
        reply[key][position][name] = [value] if is_list and value is not None else value
    report = guarded(reply)
    if report.may_start:
        read, true = (each.reading.to_json(SHAPE) for each in (report, guarded()))
        for reading in (read, true):
            for entry in (entry for key in list(_IDEAL)[4:-1] for entry in reading[key]):
                # These decide no verdict.
                entry |= dict.fromkeys(("quote", "role", "name", "reference"))
        assert read == true
