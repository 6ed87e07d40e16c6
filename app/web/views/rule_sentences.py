"""A scheme's sentences with no package to hand: known values are filled in, and the other gaps are named."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from prestart.engine.wording import Wording
from prestart.rules.language.clause_check import GAP
from prestart.rules.log_predicates import log_predicates
from prestart.rules.possible import Known, possible_under, values_of
from prestart.rules.program import PACKAGE, Clause, Predicate, Row, Template
from prestart.rules.scheme import Scheme

THIS_RULE = "this rule"
_DEEPEST = 2
_ORIGINS = {"package": "What a package gives", "clauses": "What the clauses conclude", "scheme": "The scheme's tables"}


class Limit(NamedTuple):
    """Rows of a control's tables that say one thing, if in several units."""

    sentence: str
    has_figure: bool
    is_the_sites: bool


def said_values(scheme: Scheme, predicate: Predicate, row: Row) -> dict[str, str]:
    wording = Wording(scheme.shape.vocabularies, None)
    return {
        column.name: "this package" if (column.name, value) == ("subject", PACKAGE) else wording.say(value, column.type)
        for column, value in zip(predicate.columns, row, strict=False)
        if value is not None and column.type not in ("message", "record", "doubt")
    }


def sentence_of(predicate: Predicate, said: Mapping[str, str]) -> str:
    if predicate.saying:
        return _sentence(GAP.sub(lambda gap: said.get(gap[1], _gap(gap[1])), predicate.saying.holds))
    values = (f"{_words(name)} {value}" for name, value in said.items() if value != THIS_RULE)
    return _sentence(": ".join(filter(None, [_words(predicate.name), ", ".join(values)])) + ".")


def messages_of(scheme: Scheme, clause: Clause, column: int, known: Known, depth: int = 0) -> list[str]:
    """What the clause can say in that column of its head. A message that it passes on is looked for at its source."""
    term = clause.head[column]
    if isinstance(term, Template):
        values, wording = dict(known), Wording(scheme.shape.vocabularies, None)
        gaps = [
            wording.say(values[name], kind) if name in values else _gap(name)
            for name, kind in zip(term.variables, term.types, strict=True)
        ]
        return [_sentence("".join(text + gap for text, gap in zip(term.texts, [*gaps, ""], strict=True)))]
    source = next((atom for atom in clause.atoms if term in atom.terms and not atom.negated), None)
    if source is None or depth > _DEEPEST:
        return []
    possible, wanted, found = possible_under(scheme.program), values_of(source.terms, known), []
    for each in scheme.program.clauses_for[source.predicate]:
        if cases := possible.cases(each, wanted):
            found += messages_of(scheme, each, source.terms.index(term), frozenset.intersection(*cases), depth + 1)
    return [*dict.fromkeys(found)]


def limits_in(scheme: Scheme, table: str, rows: list[Row]) -> list[Limit]:
    predicate = scheme.program.predicates[table]
    figures = [column.name for column in predicate.columns if column.type in ("number", "duration")]
    unit = next((it.name for it in predicate.columns if figures and it.type in _unit_types(scheme)), None)
    alike: dict[tuple[tuple[tuple[str, str], ...], bool], list[str]] = {}
    for row in rows:
        said = said_values(scheme, predicate, row) | {predicate.columns[0].name: THIS_RULE}
        amount = said.pop(figures[-1]) if figures else ""
        amount += f" {said.pop(unit) if unit else _unit_from(scheme, predicate, row)}"
        is_the_sites = scheme.places[table, row].source in scheme.site_files
        alike.setdefault((tuple(said.items()), is_the_sites), []).append(amount.strip())
    found = []
    for (rest, is_the_sites), amounts in alike.items():
        said = dict(rest) | ({figures[-1]: " or ".join(amounts)} if figures else {}) | ({unit: ""} if unit else {})
        if not predicate.saying:
            said = {name: value for name, value in said.items() if value}
        found.append(Limit(sentence_of(predicate, said), bool(figures), is_the_sites))
    return found


@lru_cache(maxsize=8)
def _unit_types(scheme: Scheme) -> set[str]:
    return {
        column.type
        for predicate in scheme.program.predicates.values()
        for column in predicate.columns
        if any(column.name == amount.unit for amount in predicate.amounts)
    }


def _unit_from(scheme: Scheme, table: Predicate, row: Row) -> str:
    if (name := scheme.file.tables[table.name].unit_from) is None:
        return ""
    units = scheme.program.predicates[name]
    key, unit = units.columns[0].name, units.columns[1].name
    own = row[[column.name for column in table.columns].index(key)]
    return next((said_values(scheme, units, it)[unit] for it in scheme.program.facts.get(name, ()) if it[0] == own), "")


def _gap(name: str) -> str:
    """An amount is three gaps to the engine, and one to a reader."""
    whole, _, part = name.partition(".")
    return "" if part in ("bound", "unit") else f"‹{_words(whole).lower()}›"


def _words(name: str) -> str:
    return name.replace("_", " ")


def _sentence(text: str) -> str:
    text = " ".join(text.split()).replace(" .", ".")
    return text[:1].upper() + text[1:]


class PredicateHelp(NamedTuple):
    name: str
    fields: list[str]
    # Words and the names of fields, by turns.
    saying: list[str]


def predicate_groups(scheme: Scheme) -> dict[str, list[PredicateHelp]]:
    """What a query can ask about, by heading."""
    own = [each for name, each in sorted(scheme.program.predicates.items()) if name.isidentifier()]
    groups = {title: [each for each in own if each.origin == origin] for origin, title in _ORIGINS.items()}
    return {
        title: [
            PredicateHelp(it.name, [each.name for each in it.columns], GAP.split(_saying(it, scheme)))
            for it in predicates
        ]
        for title, predicates in {"What the log knows": log_predicates(), **groups}.items()
    }


def _saying(predicate: Predicate, scheme: Scheme) -> str:
    if predicate.saying:
        return predicate.saying.holds
    if record := scheme.shape.records.get(predicate.name):
        return f"The package has this {record.called}."
    if register := scheme.file.registers.get(predicate.name):
        return f"A row of the {register.called}."
    return ""
