"""`prestart model qualify`"""

import argparse
import secrets
from pathlib import Path

from prestart.api import Checker
from prestart.cli.arguments import actions_of
from prestart.cli.terminal import FOUND, NOTHING_FOUND, say, with_progress
from prestart.extract.model.calls.exam_results import prepare_folder, save_result
from prestart.extract.model.calls.provider import ModelError
from prestart.extract.paper.extra import needing_the_extra
from prestart.facts.errors import InputError
from prestart.facts.models import ExamResult, ModelSettings
from prestart.qualifying.exam import LEAST_PERCENT_RELEASED, Exam
from prestart.qualifying.text import text_exam

_SEEDS = 1_000_000
_OF_TEXT = ("False clears", "Unsafe released", "Clean released")
_OF_PICTURES = ("Figures, ticks and entries misread", "Notes and strikes missed", "Clean pictures read whole")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "give a model the exam that it must pass before it may clear anything"
    qualify = actions_of(parser)("qualify", summary)
    qualify.add_argument("--model", required=True, metavar="NAME", help="provider/model")
    qualify.add_argument("--api-base", metavar="URL", help="its server")
    qualify.add_argument("--key-variable", metavar="NAME", help="where its key is, if not in the provider's usual one")
    qualify.add_argument(
        "--seed", type=int, metavar="N", help="draws the names, tags, figures and times (default: any)"
    )
    qualify.add_argument("--pictures", action="store_true", help="give the exam for scans and photographs instead")
    qualify.add_argument("--to-the-end", action="store_true", help="go on after a pass is out of reach")
    qualify.add_argument("--site", type=Path, metavar="FILE", help="take the bounds on calls from its `models`")
    qualify.add_argument("--scheme", metavar="NAME|DIR", help="the one that the site file is for, if it names none")


def run(arguments: argparse.Namespace) -> int:
    exam = _exam(arguments, secrets.randbelow(_SEEDS) if arguments.seed is None else arguments.seed)
    count, calls = len(exam.items), exam.calls
    if exam.settings.max_calls < calls:
        raise InputError(f"the exam takes {calls} calls, and max_calls is {exam.settings.max_calls}")
    prepare_folder()
    say(f"The exam makes {calls} calls to {arguments.model}, and more if any is retried.")
    say(f"It has {count} {'pictures' if arguments.pictures else 'notes and forms'}, drawn from seed {exam.seed}.")
    for item, grade in with_progress(exam.run(to_the_end=arguments.to_the_end), count, "Examining"):
        if grade.unanswered and len(exam.unanswered) == 1:
            say(f"  {item.id} went unanswered: {arguments.model} {grade.unanswered}")
        elif not grade.unanswered and grade.mistake:
            say(f"  {item.id}: {grade.mistake}")
    if exam.unanswered and not exam.has_failed:
        raise ModelError(
            f"{len(exam.unanswered)} of {count} questions went unanswered, so there is no result: "
            f"{arguments.model} {exam.unanswered[0]}"
        )
    result = exam.result()
    say(_summary(result, is_of_pictures=arguments.pictures))
    say(f"The result is kept in {save_result(result)}")
    return NOTHING_FOUND if result.passed else FOUND


def _exam(arguments: argparse.Namespace, seed: int) -> Exam:
    if not arguments.pictures:
        return text_exam(_settings(arguments), seed)
    with needing_the_extra():
        from prestart.qualifying.pictures import picture_exam
    return picture_exam(_settings(arguments), seed)


def _settings(arguments: argparse.Namespace) -> ModelSettings:
    """The site's own entry for the model gives its server and key, unless the options do."""
    settings = Checker(scheme=arguments.scheme, site=arguments.site).site.models if arguments.site else ModelSettings()
    given = {"name": arguments.model, "api_base": arguments.api_base, "key_variable": arguments.key_variable}
    listed = (it for it in settings.readers if it.name == arguments.model and arguments.api_base in (None, it.api_base))
    reader = next((each.model_dump() for each in listed), {})
    return settings.with_changes({"readers": [reader | {key: it for key, it in given.items() if it is not None}]})


def _summary(result: ExamResult, *, is_of_pictures: bool) -> str:
    wrong, unsafe, clean = _OF_PICTURES if is_of_pictures else _OF_TEXT
    failed = (
        "settles nothing that is read from pictures" if is_of_pictures else "can propose and hold, and clears nothing"
    )
    return (
        f"Answered: {result.answered} of {result.questions}\n"
        f"{wrong}: {result.false_clears} (none is allowed)\n"
        f"{unsafe}: {result.unsafe_released} (none is allowed)\n"
        f"{clean}: {result.clean_released} of {result.clean} ({LEAST_PERCENT_RELEASED} % is needed)\n"
        f"{result.model} {'passed' if result.passed else f'failed, so it {failed}'}."
    )
