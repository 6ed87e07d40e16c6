"""The shipped clause files that a scheme can import, and the binding of their parameters to its own names."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from prestart.facts.errors import Problem, ProblemsFound, Source, suggest
from prestart.facts.files import read_text
from prestart.rules import syntax
from prestart.rules.language.parse import parse
from prestart.rules.language.terms import refuse

DERIVED_DOUBTS = "(derived from what the clauses read)"
BUILT_IN = ("prelude.dl", DERIVED_DOUBTS)
_FOLDER = Path(__file__).parents[1] / "lib"
# The brackets keep it apart from a scheme in a folder called library.
_SHOWN_AS = "(library)/{}.dl"
_MAY_IMPORT = re.compile(r"\.import\b")


def libraries() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.dl"))


def is_library(source: Source) -> bool:
    return source.name.startswith("(library)/")


def is_supplied(source: Source) -> bool:
    """Not written by a scheme's author."""
    return source.name in BUILT_IN or is_library(source)


def imported_by(sources: Sequence[Source], already: Collection[Source]) -> list[Source]:
    """They become part of the scheme's texts, so its digest covers them and the decision log keeps them."""
    statements = (each for source in sources if _MAY_IMPORT.search(source.text) for each in parse(source).statements)
    names = {each.library.name for each in statements if isinstance(each, syntax.Import)} & {*libraries()}
    files = (Source(_SHOWN_AS.format(name), read_text(_FOLDER / f"{name}.dl")) for name in sorted(names))
    return [file for file in files if file not in already]


def with_imports_bound(
    statements: Sequence[syntax.Statement], sources: Sequence[Source], given: Collection[str]
) -> tuple[syntax.Statement, ...]:
    """In each imported file, a parameter becomes the predicate that the import names for it."""
    known = {*given, *(each.predicate.name for each in statements if isinstance(each, syntax.Declaration))}
    parameters: dict[str, list[str]] = {source.name: [] for source in sources if is_library(source)}
    for name, place in (each.name for each in statements if isinstance(each, syntax.Parameter)):
        if place.source.name not in parameters:
            refuse("only a file of the library has parameters", place, help=f"declare it: .decl {name}(...)")
        parameters[place.source.name].append(name)
    bound: dict[str, dict[str, str]] = {}
    for each in (statement for statement in statements if isinstance(statement, syntax.Import)):
        name, place = each.library
        if (file := _SHOWN_AS.format(name)) not in parameters:
            hint = "import it in one of the scheme's own files" if name in libraries() else suggest(name, libraries())
            refuse(f"`{name}` cannot be imported", place, help=hint)
        names = _bindings(each, parameters[file], known)
        if bound.setdefault(file, names) != names:
            refuse(f"`{name}` is already imported, for other predicates", place, help="import it once")
    return tuple(
        _renamed(each, bound[each.place.source.name])
        if isinstance(each, syntax.Clause) and each.place.source.name in bound
        else each
        for each in statements
    )


@contextmanager
def faults_at_its_import(clause: syntax.Clause, statements: Sequence[syntax.Statement]) -> Iterator[None]:
    """A clause of the library is sound, so any fault in it is in what the scheme bound it to."""
    try:
        yield
    except ProblemsFound as found:
        imports = (each.library for each in statements if isinstance(each, syntax.Import))
        library = next((each for each in imports if _SHOWN_AS.format(each.name) == clause.place.source.name), None)
        if library is None:
            raise
        message = f"this does not fit `{library.name}`: {found.problems[0].message}"
        hint = "bind it to a predicate that has the fields and types that the library reads"
        raise ProblemsFound(Problem(message, [library.place], hint)) from None


def _bindings(statement: syntax.Import, parameters: list[str], known: Collection[str]) -> dict[str, str]:
    library, names = statement.library, dict[str, str]()
    for parameter, own in statement.bindings:
        if parameter.name not in parameters:
            hint = suggest(parameter.name, parameters)
            refuse(f"`{library.name}` has no parameter `{parameter.name}`", parameter.place, help=hint)
        if parameter.name in names:
            refuse(f"`{parameter.name}` is given twice", parameter.place, help="keep one of them")
        if own.name not in known:
            refuse(f"`{own.name}` is not a declared predicate", own.place, help=suggest(own.name, known))
        names[parameter.name] = own.name
    for name in parameters:
        if names.setdefault(name, name) not in known:
            hint = f"name the scheme's own: .import {library.name}({name}: ...)"
            refuse(f"`{library.name}` needs a predicate for `{name}`", library.place, help=hint)
    return names


def _renamed(clause: syntax.Clause, names: Mapping[str, str]) -> syntax.Clause:
    def side(value: syntax.Expression) -> syntax.Expression:
        return value._replace(body=body(value.body)) if isinstance(value, syntax.Tally) else value

    def literal(part: syntax.Literal) -> syntax.Literal:
        if isinstance(part, syntax.Either):
            return part._replace(alternatives=tuple(map(body, part.alternatives)))
        if isinstance(part, syntax.Comparison):
            return part._replace(left=side(part.left), right=side(part.right))
        name, place = part.predicate
        return part._replace(predicate=syntax.Symbol(names.get(name, name), place))

    def body(parts: tuple[syntax.Literal, ...]) -> tuple[syntax.Literal, ...]:
        return tuple(map(literal, parts))

    return clause._replace(body=body(clause.body))
