"""Each model's last result in the exam, kept on disk. Only a pass lets a model clear anything."""

import hashlib
import os
import shlex
import tempfile
from pathlib import Path

from pydantic import ValidationError

from prestart.extract.model.calls.provider import server_of
from prestart.extract.model.pictures.prompt import PICTURE_PROMPT_VERSION
from prestart.extract.model.prompt import PROMPT_VERSION
from prestart.facts.errors import InputError
from prestart.facts.models import RESULT_FORMAT, ExamResult, ModelChoice, ModelUsed


def results_folder() -> Path:
    home = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (home if home.is_absolute() else Path.home() / ".local" / "share") / "prestart" / "exams"


def pass_of(model: ModelChoice, *, pictures: bool = False) -> ExamResult | None:
    """A result that is damaged, or of a later format, is no pass."""
    prompts = PICTURE_PROMPT_VERSION if pictures else PROMPT_VERSION
    try:
        result = ExamResult.model_validate_json(_path(model.name, server_of(model), prompts).read_bytes())
    except (OSError, ValidationError):
        return None
    is_its_own = (result.model, result.server, result.prompts) == (model.name, server_of(model), prompts)
    return result if result.format == RESULT_FORMAT and is_its_own and result.passed else None


def prepare_folder() -> None:
    """Called before an exam is paid for."""
    try:
        results_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=results_folder()).close()
    except OSError as error:
        raise InputError(f"exam results cannot be kept in {results_folder()}: {error.strerror}") from error


def keep(result: ExamResult) -> Path:
    """It replaces the last, so a failure takes a pass away."""
    prepare_folder()
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=results_folder(), suffix=".part", delete=False) as file:
        file.write(result.model_dump_json(indent=1) + "\n")
    return Path(file.name).replace(_path(result.model, result.server, result.prompts))


def standing(model: ModelChoice, *, pictures: bool = False) -> ModelUsed:
    """Looked up for each package, so that a running server sees a pass that is won or lost."""
    exam = None if model.advisory else pass_of(model, pictures=pictures)
    command = None if exam or model.advisory else _command_for(model) + " --pictures" * pictures
    return ModelUsed(name=model.name, exam=exam, to_qualify=command, pictures=pictures)


def _command_for(model: ModelChoice) -> str:
    options = {"--model": model.name, "--api-base": model.api_base, "--key-variable": model.key_variable and "NAME"}
    return shlex.join(
        ["prestart", "model", "qualify", *(it for pair in options.items() if pair[1] for it in pair if it)]
    )


def _path(*identity: str | None) -> Path:
    return results_folder() / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:32]}.json"
