"""A report as JSON, one line a package."""

import json
from collections.abc import Iterable, Iterator

from prestart.api import Outcome
from prestart.rules.scheme import Scheme


def document(scheme: Scheme, outcomes: Iterable[Outcome]) -> Iterator[str]:
    return (json.dumps(outcome.to_json()) + "\n" for outcome in outcomes)
