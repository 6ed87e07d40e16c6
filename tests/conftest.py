"""Property tests are seeded and quick. `pytest --hypothesis-profile=thorough` searches afresh, for much longer."""

from hypothesis import HealthCheck, settings

# No deadline, since speed belongs in the benchmark.
_UNTIMED = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _UNTIMED, max_examples=100, derandomize=True)
settings.register_profile("thorough", _UNTIMED, max_examples=3000, derandomize=False)
settings.load_profile("quick")
