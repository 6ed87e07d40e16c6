"""A scheme folder to a checked Scheme."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from prestart.facts.config import Config
from prestart.facts.errors import InputError, ProblemsFound, SchemeError, Source, suggest
from prestart.facts.files import read_text
from prestart.facts.migration import migrate_words, retired_notice
from prestart.facts.shape import Shape
from prestart.facts.tree import Tree
from prestart.facts.words import Words
from prestart.rules.doubt_reach import DerivedDoubts
from prestart.rules.extend import extended
from prestart.rules.language.check import check_program, each_checked
from prestart.rules.language.library import imported_by
from prestart.rules.language.terms import refuse
from prestart.rules.language.unsettled_check import check_unsettled_is_held
from prestart.rules.program import Clause, Const, Program
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme, SchemeFile
from prestart.rules.shared import check_first_pass, shared_predicates
from prestart.rules.signature import Signature

DEFAULT_SCHEME = "worksafe"
_HERE = Path(__file__).parent
_SHIPPED = _HERE / "schemes"
_PRELUDE = "prelude.dl"
_LEFT_TO_THE_SCHEME = ("required", "under", "met", "finding", "gap", "unsettled", "cure", "advice")
# What is read of a scheme's folder.
SCHEME_FILES = ("scheme.yaml", "words.yaml", "[!.]*.[dD][lL]")
_ONLY_THE_PRELUDE_DERIVES = ("doubted", "stands", "in_the_running", "outranked", "verdict", "held", "to_do")
_NOT_FAILURES = (Const(SATISFIED.lower()), Const(UNDETERMINED.lower()))


class SchemeTexts(NamedTuple):
    """All that a scheme is made from, with the prelude, imports and borrowed words. The decision log keeps it."""

    name: str
    scheme: Source
    clauses: tuple[Source, ...]
    words: tuple[Source, ...]
    # The shipped scheme that it extends. The clauses and words above are then only what it adds.
    base: "SchemeTexts | None" = None


def shipped_schemes() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob("*/scheme.yaml"))


def scheme_folder(name_or_folder: str | Path) -> Path:
    """A shipped scheme's name wins over a folder of that name: write ./worksafe to mean the folder."""
    if name_or_folder in shipped_schemes():
        return _SHIPPED / name_or_folder
    if not Path(name_or_folder, "scheme.yaml").is_file():
        hint = suggest(str(name_or_folder), shipped_schemes())
        raise SchemeError(f"`{name_or_folder}` is neither a shipped scheme nor a folder with a scheme.yaml: {hint}")
    return Path(name_or_folder)


def load_scheme(name_or_folder: str | Path = DEFAULT_SCHEME) -> Scheme:
    return scheme_of(scheme_texts(name_or_folder))


def scheme_texts(name_or_folder: str | Path) -> SchemeTexts:
    folder = scheme_folder(name_or_folder)
    with _as_scheme_error():
        # A user's folder may change between calls; a shipped one cannot.
        return _shipped_texts(folder) if folder.parent == _SHIPPED else _texts(folder, str(folder))


@lru_cache(maxsize=16)
def scheme_of(texts: SchemeTexts) -> Scheme:
    """Reads no file."""
    with _as_scheme_error():
        return _load(texts)


@contextmanager
def _as_scheme_error() -> Iterator[None]:
    try:
        yield
    except (InputError, ProblemsFound) as error:
        raise SchemeError(str(error)) from error


@cache
def _shipped_texts(folder: Path) -> SchemeTexts:
    return _texts(folder, folder.name)


def _texts(folder: Path, shown_as: str) -> SchemeTexts:
    def source(name: str) -> Source:
        return Source(f"{shown_as}/{name}", read_text(folder / name))

    config = _config(source("scheme.yaml"))
    clause_files = [source(path.name) for path in sorted(folder.glob("[!.]*.[dD][lL]"), key=lambda path: path.name)]
    word_files = [source("words.yaml")] if (folder / "words.yaml").is_file() else []
    if lender := _shipped_named(config, "words_from"):
        word_files.insert(0, Source(f"{lender}/words.yaml", read_text(_SHIPPED / lender / "words.yaml")))
    base = _shipped_named(config, "extends")
    if base is None:
        clause_files.insert(0, Source(_PRELUDE, read_text(_HERE / _PRELUDE)))
    base_texts = _shipped_texts(_SHIPPED / base) if base else None
    clause_files += imported_by(clause_files, base_texts.clauses if base_texts else ())
    return SchemeTexts(shown_as, config.source, tuple(clause_files), tuple(word_files), base_texts)


def _shipped_named(config: Config, key: str) -> str | None:
    name = next((value.text for given, value in config.tree.pairs if given.text == key), None)
    if name is not None and name not in shipped_schemes():
        refuse(f"`{name}` is not a shipped scheme", config.place([key]), help=suggest(name, shipped_schemes()))
    return name


# Every extension of a shipped scheme has the same base.
_parsed = lru_cache(maxsize=8)(Config.parse)


@lru_cache(maxsize=8)
def _config(source: Source) -> Config:
    config = Config.parse(source)
    _refuse_blanks(config.tree, config)
    return config


def _load(texts: SchemeTexts) -> Scheme:
    base = texts.base
    config = extended(_config(base.scheme), _config(texts.scheme)) if base else _config(texts.scheme)
    layers = [base, texts] if base else [texts]
    file = config.validate(SchemeFile)
    signature = Signature(file, config)
    doubts = DerivedDoubts(file, config, signature) if file.doubts_fall_to else None
    program = check_program(
        [*(source for layer in layers for source in layer.clauses), *([doubts.source] if doubts else [])],
        signature.shape.vocabularies,
        signature.predicates.values(),
        signature.facts,
        _LEFT_TO_THE_SCHEME,
    )
    if doubts:
        doubts.fill_tables(program)
    check_unsettled_is_held(program, shared_predicates(file))
    each_checked(program.clauses, _check_fails_closed)
    if not program.clauses_for["required"]:
        hint = "in a .dl file, write a clause such as `required(Control, package) :- ...`"
        refuse(f"no clause of {texts.name} derives `required`, so it would check nothing", help=hint)

    check_first_pass(file, program)
    _check_window(file, program, config)

    digest = _digest([source for layer in layers for source in (layer.scheme, *layer.clauses)])
    words, retired = _words([source for layer in layers for source in layer.words], signature.shape)
    site_files = frozenset([texts.scheme, *texts.clauses] if base else [])
    return Scheme(file, digest, signature.shape, program, words, signature.places, site_files, tuple(retired))


def _check_window(file: SchemeFile, program: Program, config: Config) -> None:
    times = [name for name, it in program.predicates.items() if it.columns and it.columns[-1].type == "time"]
    for name in (file.standing and file.standing.window) or ():
        if name not in times:
            place = config.place(["standing", "window"])
            refuse(f"`{name}` is not a predicate that ends in a time", place, help=suggest(name, times))


def _refuse_blanks(tree: Tree, config: Config) -> None:
    """Elsewhere a blank means the default. Here it would silently drop a limit, a hazard or a control."""
    for key, value in tree.pairs:
        if value.text is None and value.children is None:
            refuse(f"`{key.text}` is blank", config.at(key), help="give it a value, or remove it")
        _refuse_blanks(value, config)


def _check_fails_closed(clause: Clause) -> None:
    """Only the prelude gives verdicts, so no scheme can clear a row that is doubted or failing."""
    if clause.place.source.name == _PRELUDE:
        return
    if clause.predicate in _ONLY_THE_PRELUDE_DERIVES:
        refuse(f"only the prelude derives `{clause.predicate}`", clause.place, help="derive `met`, `finding` or `gap`")
    if clause.predicate in ("finding", "gap") and clause.head[2] in _NOT_FAILURES:
        refuse(f"a {clause.predicate} names a failure", clause.place, help="derive `met` or `unsettled` instead")


def _words(sources: Iterable[Source], shape: Shape) -> tuple[Words, list[str]]:
    words, dropped = Words(), []
    for source in sources:
        config = _parsed(source)
        plain, unused = migrate_words(config.plain, shape)
        more = config.validate(Words, plain)
        dropped += [retired_notice(source.name, unused)] if unused else []
        more.check(shape, config, contexts=words.contexts)
        words = words.plus(more)
    return words, dropped


def _digest(sources: list[Source]) -> str:
    # Line ends are made alike, so that a checkout on Windows has the same digest.
    parts = (hashlib.sha256(source.text.replace("\r\n", "\n").encode()).digest() for source in sources)
    return hashlib.sha256(b"".join(parts)).hexdigest()
