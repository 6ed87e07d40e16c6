"""Property tests are seeded and quick. `pytest --hypothesis-profile=thorough` searches afresh, for much longer."""

import gc
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from support.crashes import crashes_seen

# As the command does. Loaded schemes are kept to the end, so frequent collections would find little.
gc.set_threshold(100_000)
_NUMBERS = count()
# No deadline, since speed belongs in the benchmark.
_UNTIMED = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _UNTIMED, max_examples=100, derandomize=True)
settings.register_profile("thorough", _UNTIMED, max_examples=3000, derandomize=False)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def crashes():
    """A crash looks like any other refusal, so it fails its test here. One that causes a crash clears this list."""
    with crashes_seen() as seen:
        yield seen
    if seen:
        raise seen[0]


@pytest.fixture(autouse=True)
def _folders_of_its_own(tmp_path_factory, monkeypatch):
    """No test may see or change the user's own exam results or cached replies."""
    home = tmp_path_factory.getbasetemp() / "homes" / str(next(_NUMBERS))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))


@pytest.fixture(autouse=True)
def _no_office(monkeypatch):
    """Whether LibreOffice is installed must change no test, and it takes seconds to start."""
    monkeypatch.setattr("prestart.teaching.inputs.which", lambda name: None)
