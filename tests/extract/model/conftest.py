import os

import pytest

from support.models import Listening


@pytest.fixture(autouse=True)
def _no_keys_and_a_cache_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in [name for name in os.environ if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("prestart.extract.model.calls.client.FIRST_PAUSE_SECONDS", 0)


@pytest.fixture
def server():
    with Listening() as running:
        yield running
