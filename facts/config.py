"""YAML that a person writes (schemes, words, site files), validated with errors that point at the line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from prestart.facts.errors import InputError, Place, Problem, ProblemsFound, Source, naming, suggest
from prestart.facts.files import read_text
from prestart.facts.tree import Tree, parse_yaml

KeyPath = Sequence[str | int]


class Model(BaseModel):
    """Base of every model: immutable, and an unknown key is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


ModelT = TypeVar("ModelT", bound=BaseModel)


@dataclass(frozen=True)
class Config:
    source: Source
    tree: Tree

    @classmethod
    def parse(cls, source: Source) -> "Config":
        with naming(source.name):
            documents = parse_yaml(source.text)
        if len(documents) != 1 or not documents[0].is_mapping:
            raise InputError(f"{source.name}: it must be one YAML mapping of keys to values")
        return cls(source, documents[0])

    @classmethod
    def read(cls, path: Path) -> "Config":
        return cls.parse(Source(str(path), read_text(path)))

    @property
    def plain(self) -> dict[str, Any]:
        return dict(self._plain(self.tree))

    def validate(self, model: type[ModelT], plain: dict[str, Any] | None = None) -> ModelT:
        """`plain` stands in for the file's own values, once a migration has been over them."""
        try:
            return model.model_validate(self.plain if plain is None else plain)
        except ValidationError as error:
            raise ProblemsFound(*(self._explain(dict(detail), model) for detail in error.errors())) from error

    def place(self, path: KeyPath, *, key: bool = False) -> Place:
        """Where the value at `path` (or its key) stands; failing that, the key of its nearest parent."""
        name = tree = self.tree
        for step in path:
            if isinstance(step, int) and not tree.is_mapping and tree.children and step < len(tree.children):
                name = tree = tree.children[step]
            elif found := [pair for pair in tree.pairs if pair[0].text == step]:
                name, tree = found[0]
        return self.at(name if key or tree.children is not None else tree)

    def at(self, tree: Tree) -> Place:
        return Place(tree.source or self.source, tree.start, tree.end)

    def _plain(self, tree: Tree) -> Any:
        if tree.children is None:
            return tree.text
        if not tree.is_mapping:
            return [self._plain(child) for child in tree.children]
        keys: dict[str | None, Tree] = {}
        for key, _ in tree.pairs:
            if (first := keys.setdefault(key.text, key)) is not key:
                places = [self.at(first), self.at(key)]
                raise ProblemsFound(Problem(f"`{key.text}` is given twice", places, "keep one of them"))
        # A key with nothing under it is a key left at its default.
        return {key.text: plain for key, value in tree.pairs if (plain := self._plain(value)) is not None}

    def _explain(self, detail: dict[str, Any], model: type[BaseModel]) -> Problem:
        path = detail["loc"]
        name = ".".join(str(step) for step in path)
        if detail["type"] == "extra_forbidden":
            hint = suggest(str(path[-1]), _keys_of(model))
            return Problem(f"`{name}` is not a known key", [self.place(path, key=True)], hint)
        if detail["type"] == "missing":
            return Problem(f"`{name}` is missing", [self.place(path, key=True)])
        return Problem(f"`{name}`: {detail['msg'].removeprefix('Value error, ')}", [self.place(path)])


def _keys_of(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in [schema, *schema.get("$defs", {}).values()] for key in part.get("properties", {})}


def format_up_to(newest: int) -> AfterValidator:
    """For the `format` of a file."""

    def check(version: int) -> int:
        if not 1 <= version <= newest:
            raise ValueError(f"format {version} is not one that this release reads (it reads up to {newest})")
        return version

    return AfterValidator(check)
