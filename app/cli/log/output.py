"""What the log's actions print for a program."""

import json
import sys
from typing import Any

from prestart.cli.terminal import printable
from prestart.log.entry import LOG_FORMAT


def json_line(value: dict[str, Any]) -> str:
    return json.dumps({"format": LOG_FORMAT, **value})


def print_bytes(data: bytes) -> None:
    if sys.stdout.isatty():
        print(printable(data.decode(errors="backslashreplace")).rstrip("\n"))
    else:
        sys.stdout.buffer.write(data)
