"""Runs a query of the log in a process of its own, since clauses can run for ever."""

import gc
import json
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prestart.facts.errors import InputError, PrestartError
from prestart.log.questions import asking
from prestart.log.questions.answer import Answer, AnswerRow
from prestart.log.store import DecisionLog
from prestart.rules.load import load_scheme
from prestart.rules.questions import Question

MOST_SECONDS = 30
_ONE_AT_A_TIME = threading.Lock()


def ask(
    log: Path, question: Question, typed: Mapping[str, str], numbers: Sequence[int], *, with_replaced: bool, scheme: str
) -> Answer:
    """As `asking.ask` does. The question is checked against `scheme` if the log is empty."""
    request = {"log": str(log.absolute()), "question": question.model_dump(), "typed": typed, "numbers": numbers}
    found = _in_a_process(request | {"with_replaced": with_replaced, "scheme": scheme})
    if "error" in found:
        raise InputError(found["error"])
    return Answer(**found | {"rows": [*map(AnswerRow._make, found["rows"])]})


def _in_a_process(request: dict[str, Any]) -> Any:
    # -P, so that no file in the current folder can stand in for a module.
    command, sent = [sys.executable, "-P", "-m", __name__], json.dumps(request)
    try:
        with _ONE_AT_A_TIME:
            done = subprocess.run(command, input=sent, capture_output=True, text=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        advice = "choose fewer days, or use `prestart query --log`, which has no time limit"
        raise InputError(f"the query was stopped after {MOST_SECONDS} s: {advice}") from None
    if done.returncode:
        raise InputError(f"the query could not be run: {done.stderr.strip().rpartition(chr(10))[2]}")
    return json.loads(done.stdout)


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    try:
        with DecisionLog(Path(request["log"])) as log:
            answer = asking.ask(
                log,
                Question.model_validate(request["question"]),
                request["typed"],
                request["numbers"],
                with_replaced=request["with_replaced"],
                otherwise=lambda: load_scheme(request["scheme"]),
            )
        return vars(answer)
    except PrestartError as error:
        return {"error": str(error)}


def _main() -> None:
    # Nearly all that is made is freed by its count of references, or kept to the end.
    gc.set_threshold(100_000)
    print(json.dumps(_answer(json.load(sys.stdin))))


if __name__ == "__main__":
    _main()
