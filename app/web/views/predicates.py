"""What a query can ask about, each with the words in which it is read aloud."""

from typing import NamedTuple

from prestart.rules.language.clause_check import GAP
from prestart.rules.log_predicates import log_predicates
from prestart.rules.program import Predicate
from prestart.rules.scheme import Scheme

_ORIGINS = {"package": "What a package gives", "clauses": "What the clauses conclude", "scheme": "The scheme's tables"}


class Said(NamedTuple):
    name: str
    fields: list[str]
    # Words and the names of fields, by turns.
    saying: list[str]


def predicate_groups(scheme: Scheme) -> dict[str, list[Said]]:
    own = [each for name, each in sorted(scheme.program.predicates.items()) if name.isidentifier()]
    groups = {title: [each for each in own if each.origin == origin] for origin, title in _ORIGINS.items()}
    return {
        title: [Said(it.name, [each.name for each in it.columns], GAP.split(_saying(it, scheme))) for it in predicates]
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
