"""Each model's last result in the exam, kept on disk. Only a pass lets a model clear anything."""

import hashlib
import shlex
import tempfile
from pathlib import Path

from pydantic import ValidationError

from prestart.extract.model.calls.cache import replace_file
from prestart.extract.model.calls.provider import server_of
from prestart.facts.errors import InputError
from prestart.facts.folders import data_folder
from prestart.facts.models import RESULT_FORMAT, ExamResult, ModelChoice, ModelUsed


def results_folder() -> Path:
    return data_folder() / "exams"


def pass_of(model: ModelChoice, prompts: str) -> ExamResult | None:
    """`prompts` is their version. A result that is damaged, or of a later format, is no pass."""
    identity = (model.name, server_of(model), prompts)
    try:
        result = ExamResult.model_validate_json(_path(*identity).read_bytes())
    except (OSError, ValidationError):
        return None
    is_its_own = (result.model, result.server, result.prompts) == identity
    return result if result.format == RESULT_FORMAT and is_its_own and result.passed else None


def prepare_folder() -> None:
    """Called before an exam is paid for."""
    try:
        results_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=results_folder()).close()
    except OSError as error:
        raise InputError(f"exam results cannot be kept in {results_folder()}: {error.strerror}") from error


def save_result(result: ExamResult) -> Path:
    """It replaces the last, so a failure takes a pass away."""
    prepare_folder()
    path = _path(result.model, result.server, result.prompts)
    replace_file(path, result.model_dump_json(indent=1) + "\n")
    return path


def exam_status(model: ModelChoice, prompts: str, *, pictures: bool = False) -> ModelUsed:
    """Looked up for each package, so that a running server sees a pass that is won or lost."""
    exam = None if model.advisory else pass_of(model, prompts)
    command = None if exam or model.advisory else _command_for(model) + " --pictures" * pictures
    return ModelUsed(name=model.name, exam=exam, to_qualify=command, pictures=pictures)


def _command_for(model: ModelChoice) -> str:
    server = ["--api-base", model.api_base] if model.api_base else []
    key = ["--key-variable", "NAME"] if model.key_variable else []
    return shlex.join(["prestart", "model", "qualify", "--model", model.name, *server, *key])


def _path(*identity: str | None) -> Path:
    return results_folder() / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:32]}.json"
