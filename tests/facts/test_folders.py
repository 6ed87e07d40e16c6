"""Where the log, the exam results and the replies are kept when nothing else says."""

import pytest

from prestart.extract.model.calls.cache import ReplyCache
from prestart.extract.model.calls.exam_results import results_folder
from prestart.web.access import default_log


@pytest.mark.parametrize(
    ("given", "data", "cache"),
    [("{}/own", "own", "own"), ("", "home/.local/share", "home/.cache"), ("own", "home/.local/share", "home/.cache")],
)
def test_a_relative_path_is_ignored_except_for_the_log(tmp_path, monkeypatch, given, data, cache):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for variable in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, given.format(tmp_path))
    assert default_log().resolve() == tmp_path / ("own" if given else data) / "prestart/decisions.log"
    assert results_folder() == tmp_path / data / "prestart/exams"
    assert ReplyCache(None).folder == tmp_path / cache / "prestart/replies"
