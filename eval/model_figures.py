"""A model's figures on a set, with and without the guards: `python -m prestart.eval.model_figures --help`"""

import argparse
import json
import sys
from collections.abc import Mapping
from pathlib import Path

from prestart.eval.figures import figures
from prestart.eval.model_bench import ModelBench
from prestart.eval.recording import load_recording, record
from prestart.eval.scripted_server import Scripted
from prestart.extract.model.client import Client
from prestart.facts.errors import InputError, PrestartError
from prestart.facts.models import ModelChoice, ModelSettings

_SHOWN = (
    "rows_right", "failing_rows_right", "false_clears", "false_holds", "wrong_findings", "undetermined",
    "rows_not_reported", "rows_invented", "held_packages_released", "clean_packages_released",
)  # fmt: skip
# Room for any honest reply to a short note, and an end to a small model that repeats itself.
_REPLY_TOKENS = 1500
_SLOW_SERVER_SECONDS = 7200


def table(bench: ModelBench, replies: Mapping[str, Scripted]) -> list[str]:
    columns = {
        "no guards": bench.scores(replies, lambda case, _: bench.on_trust(case, replies[case.gold.id].content)),
        "guards": bench.scores(replies, bench.guarded),
        "guards, after the keyless reader": bench.scores(replies, bench.routed),
    }
    found = [figures(scores) for scores in columns.values()]
    return [
        f"| {len(replies)} of {len(bench.cases)} notes | {' | '.join(columns)} |",
        "|---" * (len(columns) + 1) + "|",
        *(f"| {name.replace('_', ' ')} | {' | '.join(str(each[name]) for each in found)} |" for name in _SHOWN),
    ]


def _run(arguments: argparse.Namespace) -> None:
    bench = ModelBench(arguments.set)
    if arguments.replies is None:
        print("The ideal replies, which were written from the gold readings and are no model's score.\n")
        print(*table(bench, {name: Scripted(json.dumps(reply)) for name, reply in bench.ideal.items()}), sep="\n")
        return
    if arguments.model:
        settings = ModelSettings(max_reply_tokens=_REPLY_TOKENS, timeout_seconds=_SLOW_SERVER_SECONDS)
        model = ModelChoice(name=arguments.model, api_base=arguments.api_base)
        for each in record(bench.desk, Client(settings, bench.scheme.shape), model, arguments.replies):
            print(f"{each.id}: {each.tokens_out} tokens in {each.seconds} s", file=sys.stderr)
    recorded = load_recording(arguments.replies)
    if len(models := {each.model for each in recorded.values()}) != 1:
        raise InputError(f"{arguments.replies} must hold the replies of one model")
    cut_off = sum(each.finish == "length" for each in recorded.values())
    print(f"{models.pop()}, with {cut_off} of {len(recorded)} replies cut off.\n")
    print(*table(bench, {name: Scripted(each.content, each.finish) for name, each in recorded.items()}), sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m prestart.eval.model_figures", allow_abbrev=False)
    parser.add_argument("set", type=Path, metavar="SET_DIR")
    parser.add_argument("--replies", type=Path, metavar="FILE", help="recorded replies; without it, the ideal ones")
    parser.add_argument("--model", metavar="NAME", help="first ask this model about each note that FILE lacks")
    parser.add_argument("--api-base", metavar="URL")
    arguments = parser.parse_args()
    if arguments.model and not arguments.replies:
        parser.error("--model needs --replies, the file to keep its replies in")
    try:
        _run(arguments)
    except PrestartError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
