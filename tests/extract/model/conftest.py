import os

import pytest

from support.models import Listening, answer_in_process


@pytest.fixture(autouse=True)
def _no_keys_and_a_cache_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in [name for name in os.environ if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("prestart.extract.model.calls.client.FIRST_PAUSE_SECONDS", 0)


@pytest.fixture(scope="session")
def _running_server():
    """One for all, since litellm makes a new HTTP client for each new address."""
    with Listening() as running:
        yield running


@pytest.fixture
def server(_running_server):
    _running_server.reset()
    return _running_server


@pytest.fixture
def without_litellm(server, monkeypatch):
    answer_in_process(monkeypatch, lambda request: server.script(request))
