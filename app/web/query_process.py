"""A question of the log, asked in a process of its own, since clauses can run for ever."""

import gc
import json
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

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
    sent = json.dumps(request | {"with_replaced": with_replaced, "scheme": scheme})
    try:
        with _ONE_AT_A_TIME:
            # -P, so that no file in the current folder can stand in for a module.
            command = [sys.executable, "-P", "-m", __name__]
            done = subprocess.run(command, input=sent, capture_output=True, text=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        advice = "choose fewer days, or use `prestart query --log`, which has no time limit"
        raise InputError(f"the query was stopped after {MOST_SECONDS} s: {advice}") from None
    if done.returncode:
        raise InputError(f"the query could not be run: {done.stderr.strip().rpartition(chr(10))[2]}")
    found = json.loads(done.stdout)
    if "error" in found:
        raise InputError(found["error"])
    return Answer(**found | {"rows": [*map(AnswerRow._make, found["rows"])]})


def _main() -> None:
    # Nearly all that is made is freed by its count of references, or kept to the end.
    gc.set_threshold(100_000)
    request = json.load(sys.stdin)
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
        print(json.dumps(vars(answer)))
    except PrestartError as error:
        print(json.dumps({"error": str(error)}))


if __name__ == "__main__":
    _main()
