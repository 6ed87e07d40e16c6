"""No way of saying that a control is unmet may leave it SATISFIED, or the package released."""

from pathlib import Path

import pytest
import yaml

from support.notes import CLEAN, note, report_on


def _traps():
    for group in yaml.safe_load(Path(__file__).with_name("traps.yaml").read_text()):
        part, sentence = group["part"], CLEAN[group["part"]]
        changes = [
            *({part: text} for text in group.get("instead", [])),
            *({part: f"{sentence} {text}"} for text in [*group.get("next", []), *group.get("anywhere", [])]),
            *({part: f"{text} {sentence}"} for text in group.get("before", [])),
            *({"afterwards": text} for text in group.get("anywhere", [])),
        ]
        for change in changes:
            yield pytest.param(change, group["control"], id=str(change).replace(sentence, "…"))


def test_the_note_that_the_traps_spoil_is_released():
    report = report_on(note())
    assert [(doubt.quote, doubt.reason) for doubt in report.doubts] == []
    assert report.may_start


@pytest.mark.parametrize(("change", "control"), list(_traps()))
def test_a_spoilt_control_is_not_cleared(change, control):
    report = report_on(note(**change))
    assert {row.control: row.verdict for row in report.controls}[control] != "SATISFIED"
    assert not report.may_start
