"""The answer to "why?" about one row: a few plain sentences, then the proof."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from prestart.engine.decide import decide
from prestart.engine.derivation import ProofOrder, premises_of
from prestart.engine.explanations.proof import Line, ProofBuilder, Step, outline
from prestart.engine.matching import Pattern
from prestart.engine.report import ControlRow, Report
from prestart.facts.values import exact
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED

WHY_FORMAT = 1
_MOST_NAMED = 6


class Section(NamedTuple):
    title: str
    roots: tuple[int, ...]


@dataclass(frozen=True)
class Why:
    report: Report
    # None where the question is not about a row of the report.
    row: ControlRow | None
    question: str
    sentences: tuple[str, ...]
    sections: tuple[Section, ...]
    steps: tuple[Step, ...]

    def outlines(self) -> Iterator[tuple[str, list[Line]]]:
        """Each section's title and tree."""
        numbers: dict[int, int] = {}
        return ((title, list(outline(self.steps, roots, numbers))) for title, roots in self.sections)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": WHY_FORMAT,
            **self.report.heading(),
            "question": self.question,
            "row": self.row and self.row.to_json(self.report.lapse_of(self.row)),
            "sentences": list(self.sentences),
            "sections": [{"title": title, "roots": list(roots)} for title, roots in self.sections],
            "steps": [step.to_json() for step in self.steps],
        }


def why(report: Report, row: ControlRow) -> Why:
    proof, key, verdict = ProofBuilder(report), (row.control, row.subject), row.verdict.lower()
    lookup = proof.lookup

    def proofs(predicate: str, *rest: str | None) -> tuple[int, ...]:
        return tuple(proof.why(Pattern(predicate, each)) for each in lookup.rows(Pattern(predicate, (*key, *rest))))

    sections = [Section("The verdict", proofs("verdict", verdict))]
    shown = {line.step.id for line in outline(proof.steps(), sections[0].roots, {})}
    if row.verdict == SATISFIED:
        grounds = proofs("met", None)
    else:
        grounds = proofs("unsettled", None) if row.verdict == UNDETERMINED else proofs("stands", verdict, None)
    doubts = [Pattern("touches", each) for each in lookup.rows(Pattern("touches", (None, *key)))]
    sections.append(Section("More grounds", tuple(each for each in grounds if each not in shown)))
    for lower in dict.fromkeys(each.verdict for each in row.outranked):
        roots = (*proofs("outranked", lower.lower()), *proofs("stands", lower.lower(), None))
        sections.append(Section(f"{lower}, outranked by {row.verdict}", roots))
    sections.append(Section("Doubts beside it", tuple(each for each in map(proof.why, doubts) if each not in shown)))
    if key in report.derived["doubted"]:
        sections.append(Section("Set aside until the doubt is settled", proofs("gap", None, None)))
    passed_over = tuple(map(proof.why, _passed_over(report, row, proof.steps()) if row.verdict == SATISFIED else ()))
    sections.append(Section("Looked at, but not relied on", passed_over))
    steps = proof.steps()
    also = _listed("Not relied on:", [steps[each - 1].says for each in passed_over])
    sentences = (*_verdict_sentences(report, row), *also, *_good_until_sentences(report, row))
    kept = tuple(section for section in sections if section.roots)
    return Why(report, row, f"Why is {row.name} {row.verdict}?", sentences, kept, steps)


def why_not(report: Report, row: ControlRow, verdict: str) -> Why:
    """If the row has that verdict after all, the answer says so and proves it."""
    question = f"Why is {row.name} not {verdict}?"
    if verdict == row.verdict:
        answer = why(report, row)
        return Why(report, row, question, ("It is.", *answer.sentences), answer.sections, answer.steps)
    proof = ProofBuilder(report)
    root = proof.why_not(Pattern("verdict", (row.control, row.subject, verdict.lower())))
    steps = proof.steps()
    standing = proof.lookup.rows(Pattern("stands", (row.control, row.subject, None, None)))
    known = tuple(report.wording.sentence(each[-1]).lower() for each in standing)
    sentences = (*_verdict_sentences(report, row), *nearest_misses(steps, root, known))
    return Why(report, row, question, sentences, (Section(f"What {verdict} would take", (root,)),), steps)


def why_no_row(report: Report, control: str, subject: str | None) -> Why:
    proof = ProofBuilder(report)
    root = proof.why_not(Pattern("required", (control, subject)))
    name = control if subject in (None, PACKAGE) else f"{control}/{subject}"
    steps = proof.steps()
    sentences = (f"{name} is not required of {report.package}, so it has no verdict.", *nearest_misses(steps, root))
    sections = (Section("What would require it", (root,)),)
    return Why(report, None, f"Why has {name} no row?", sentences, sections, steps)


def nearest_misses(steps: Sequence[Step], root: int, known: tuple[str, ...] = ()) -> list[str]:
    """What stood in the way, followed down to the package: nothing if no clause could apply.

    `known` are the failures that the reader has just been told of, in lower case.
    """
    causes: dict[str, None] = {}
    waiting, seen = [steps[root - 1]], {root}
    while waiting:
        step = waiting.pop()
        for failed in (steps[each - 1] for each in step.failed):
            if failed.kind == "comparison":
                causes |= dict.fromkeys([*_compared(failed, step, steps), failed.says])
            elif not failed.misses and not (known and failed.says.lower().endswith(known)):
                causes[failed.says] = None
        waiting += [steps[each - 1] for each in reversed(step.failed or step.misses) if each not in seen]
        seen.update(step.failed or step.misses)
    return _listed("The nearest miss:", causes)


def _listed(lead: str, sentences: Iterable[str]) -> list[str]:
    said = list(dict.fromkeys(sentences))
    more = ["The tree has more."] if len(said) > _MOST_NAMED else []
    return [" ".join([lead, *said[:_MOST_NAMED], *more])] if said else []


def _passed_over(report: Report, row: ControlRow, steps: Sequence[Step]) -> list[Pattern]:
    """The last that the clauses made of each record that they took up for this row, and that its proof does not use.

    A failed test that was replaced is in no proof of a pass, and it is the first thing that an auditor asks about.
    """
    predicates = report.scheme.program.predicates

    def values(fact: Pattern, type_name: str) -> set[Any]:
        columns = predicates[fact.predicate].columns
        return {value for value, column in zip(fact.row, columns, strict=False) if column.type == type_name}

    derived = ProofOrder(report.scheme.program, report.derived)
    about_records = (name for name, it in predicates.items() if any(each.type == "record" for each in it.columns))
    facts = [
        Pattern(name, it) for name in about_records if predicates[name].origin == "clauses" for it in derived[name]
    ]
    own = {fact for fact in facts if row.control in values(fact, "control") and row.subject in (PACKAGE, *fact.row)}
    used = set().union(*(values(step.fact, "record") for step in steps if step.fact and step.kind == "package"))
    unused = set().union(*(values(fact, "record") for fact in own)) - used
    about = [fact for fact in facts if values(fact, "record") & unused and (fact in own or not values(fact, "control"))]
    earlier = {each for name, found in about for each in premises_of(derived[name][found][0])}
    return sorted((fact for fact in about if fact not in earlier), key=lambda fact: min(values(fact, "record")))


def _compared(comparison: Step, miss: Step, steps: Sequence[Step]) -> list[str]:
    """The fact that gave the comparison its first value, since "80 min is more than 60 min" says little alone."""
    names = re.findall(r"\w+", comparison.source.text if comparison.source else "")
    values = [miss.bindings[name][0] for name in names if name in miss.bindings]
    facts = [step for step in (steps[each - 1] for each in miss.premises) if step.fact and step.kind != "absent"]
    return [step.says for value in values for step in facts if step.fact and value in step.fact.row][:1]


def _verdict_sentences(report: Report, row: ControlRow) -> Iterator[str]:
    rule, say = report.scheme.file.controls[row.control], report.wording.say
    start = "".join(f", for a start at {report.wording.in_full(time)}" for (time,) in report.derived["start"])
    yield f"{row.name} is {row.verdict} in {report.package}{start}."
    because = f" It applies because of {say(row.hazard, 'hazard')}." if row.hazard else ""
    yield f"Rule {rule.rule}: {rule.text}{because}"
    if said := " ".join(filter(None, [_authority(row), row.severity and f"Severity: {row.severity}."])):
        yield said
    yield row.why
    for each in row.outranked:
        yield f"It is also {each.verdict}, which {row.verdict} outranks: {each.why}"


def _authority(row: ControlRow) -> str:
    if row.basis is None:
        return f"See {row.citation}." if row.citation else ""
    basis = "This is the law" if row.basis == "law" else "This is policy, not law"
    return f"{basis} ({row.citation})." if row.citation else f"{basis}."


def _good_until_sentences(report: Report, row: ControlRow) -> Iterator[str]:
    if lapse := report.lapse_of(row):
        until = report.wording.say(exact(lapse.good_until), "time")
        if lapse.then is None:
            yield f"It holds for a start up to {until} at least; later starts were not tried."
        else:
            later = decide(
                report.scheme, report.reading, lapse.at, report.package, report.context, engine=report.engine
            )
            reasons = [each.why for each in later.controls if each.name == row.name]
            yield f"It holds for a start up to {until}. A second later it is {lapse.then}: {' '.join(reasons)}"
    others = [each.name for each in report.controls if each.verdict != SATISFIED]
    if row.verdict == SATISFIED and not report.may_start:
        named = ", ".join(others) if len(others) <= _MOST_NAMED else f"{len(others)} other rows"
        yield f"The package is still held, by {named or 'a doubt that a person must settle'}."
