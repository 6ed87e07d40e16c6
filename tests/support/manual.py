"""The README, the changelog and the pages of docs/, split into code blocks and prose."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
_BLOCK = re.compile(r"^```(\w*)(.*?)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    language: str
    options: dict[str, str]
    text: str

    def commands(self):
        """Each command, with the output that is shown under it. An `sh` block shows none."""
        if self.language == "sh":
            return [(line, "...") for line in self.text.splitlines()]
        if self.language == "console":
            assert self.text.startswith("$ ")
            return [each.partition("\n")[::2] for each in re.split(r"^\$ ", self.text, flags=re.MULTILINE)[1:]]
        return []


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self):
        return self.path.relative_to(ROOT).as_posix()

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    @property
    def blocks(self):
        return [
            Block(language, dict(option.partition("=")[::2] for option in options.split()), text)
            for language, options, text in _BLOCK.findall(self.text)
        ]

    @property
    def prose(self):
        return _BLOCK.sub("", self.text)

    @property
    def inline_code(self):
        return re.findall(r"`([^`]+)`", " ".join(self.prose.split()))


PAGES = [Page(path) for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md")))]


def page(name):
    return Page(ROOT / name)
