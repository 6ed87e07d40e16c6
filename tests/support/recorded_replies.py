"""A model's replies, recorded so that they can be scored again with no model.

`python -m support.recorded_replies FILE COMMAND...` runs a command with a loopback server that replays them, and with
exam results of its own. The server's address is in $API_BASE.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from prestart.extract.model.prompt import PROMPT_VERSION
from support.scripted_server import Request, Scripted, ScriptedServer


def key_of(request: Request) -> str:
    """Of the look, the wording of the prompts and the document as it was sent."""
    return hashlib.sha256(f"{PROMPT_VERSION} {request.is_second_look} {request.text}".encode()).hexdigest()[:16]


def replaying(path: Path) -> Callable[[Request], Scripted]:
    """The file has a JSON object on each line, with a `key` and the `content` that was given."""
    lines = map(json.loads, path.read_text(encoding="utf-8").split("\n")[:-1])
    recorded = {line["key"]: Scripted(line["content"]) for line in lines}
    return lambda request: recorded.get(key_of(request), Scripted("no reply to this prompt was recorded", status=400))


def main(path: str, *command: str) -> int:
    with ScriptedServer(replaying(Path(path))) as server, tempfile.TemporaryDirectory() as home:
        own = {"API_BASE": server.api_base, "XDG_DATA_HOME": home, "XDG_CACHE_HOME": home, "OPENAI_API_KEY": "none"}
        return subprocess.run(command, env=os.environ | own, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
