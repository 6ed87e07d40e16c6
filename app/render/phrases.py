"""What every form of a report says in the same words. None of it is escaped yet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from prestart.api import Outcome
from prestart.engine.good_until.lapse import Lapse
from prestart.engine.report import ControlRow, OpenDoubt, Report
from prestart.engine.report_parts import CureStep, RegisterQuote
from prestart.facts.reading import Description, FormUsed, Proposal, Span
from prestart.facts.values import exact, spell_time
from prestart.render.outline import DoubtGroup, Shown, failing_rows, unconfirmed, waiting_rows
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import SATISFIED, UNDETERMINED, Scheme

if TYPE_CHECKING:
    from prestart.engine.explanations.proof import Step

HELD, NOTHING_FOUND, NOT_CHECKED = "HELD", "NOTHING FOUND", "NOT CHECKED"
CONFIRM = "A person must confirm this report. prestart does not authorise work."
AS_WRITTEN = "As written, and not checked"
_LONGEST_QUOTE = 400
_MOST_FAILING, _MOST_TOUCHED = 3, 6
_ZONE_SOURCES = {"document": "as the document says", "site": "from the site file", "start": "assumed from the start"}


def standing(outcome: Outcome) -> str:
    if outcome.report is None:
        return NOT_CHECKED
    return NOTHING_FOUND if outcome.report.may_start else HELD


def tally(report: Report) -> str:
    if report.doubts:
        return " ".join([f"{in_doubt(report)}.", _otherwise(report), *["See the advice."] * bool(report.advice)])
    total, failing = len(report.controls), sum(row.verdict != SATISFIED for row in report.controls)
    if report.may_start:
        rows = f"all {total} controls are satisfied"
    else:
        rows = f"{failing} of {total} controls not satisfied" if failing else "there is no control to check"
    until = good_until(report, report.lapse, in_full=True)
    return "; ".join(filter(None, [rows, until, "see the advice" if report.advice else ""]))


def in_doubt(report: Report) -> str:
    unread = {(doubt.reason, doubt.span, doubt.quote) for doubt in report.reading.doubts if doubt.quote}
    lines: set[str] = set()
    # The clauses may have many things to say of one passage.
    points: set[tuple[Span | None, str]] = set()
    breaches = 0
    pictured = {*map(id, unconfirmed(report))}
    for doubt in (it for it in report.doubts if id(it) not in pictured and it.reason not in report.context.desk_holds):
        if doubt.breach:
            breaches += 1
        elif (doubt.reason, doubt.span, doubt.quote) in unread:
            lines.update(_lines_of(doubt.span) if doubt.span else [doubt.quote])
        else:
            points.add((doubt.span, doubt.quote or doubt.reason))
    counts = [
        report.context.desk_holds and "held at the desk",
        breaches and f"{_counted(breaches, 'entry', 'entries')} not as the form asks",
        lines and f"{_counted(len(lines), 'line', 'lines')} not read",
        points and f"{_counted(len(points), 'point', 'points')} to settle",
        pictured and f"{_counted(len(pictured), 'line', 'lines')} to check against the paper",
    ]
    return ", ".join(str(each) for each in counts if each)


def read_once(report: Report) -> str:
    """Empty where no line waits for a second reader."""
    count = len(unconfirmed(report))
    said = f"{_counted(count, 'line was', 'lines were')} read from pictures by one reader, and may be misread."
    return f"{said} Accept each beside its picture at the desk. `--format html` shows them." if count else ""


def _lines_of(span: Span) -> list[str]:
    numbers = [span.line + offset for offset, line in enumerate(span.quote.splitlines()) if line.strip()]
    return [place(span.model_copy(update={"line": number})) for number in numbers or [span.line]]


def _otherwise(report: Report) -> str:
    if not report.controls and not report.provisional:
        return "No control could be checked."
    failing: dict[str, str] = {}
    for each in sorted(failing_rows(report), key=lambda each: each.row.verdict == UNDETERMINED):
        failing.setdefault(row_name(each.row), verdict_of(each))
    if not failing:
        return "Otherwise no control fails."
    named = [f"{name} is {verdict}" for name, verdict in failing.items()]
    return f"Otherwise {_counted(len(named), 'control fails', 'controls fail')}: {_first_few(named, _MOST_FAILING)}."


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def _first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def verdict_of(shown: Shown) -> str:
    return f"provisionally {shown.row.verdict}" if shown.is_provisional else shown.row.verdict


def waiting(report: Report) -> str:
    """Empty where no row waits."""
    names = ", ".join(map(row_name, waiting_rows(report)))
    return names and f"{UNDETERMINED} until the doubts are settled, with no fault seen: {names}."


def form_used(report: Report) -> str:
    """Empty where no taught form was used."""
    return "; ".join(forms_used(report))


def forms_used(report: Report) -> list[str]:
    """Of several files, it says how each was read."""
    reading = report.reading
    if not reading.files:
        return [_form_named(reading.form)] if reading.form else []
    said = ((it.name, _form_named(it.form) if it.form else "not read" if it.fault else "") for it in reading.files)
    return [f"{name}: {how or 'no taught form'}" for name, how in said]


def _form_named(form: FormUsed) -> str:
    role = ", which decides nothing" * (form.serves_as == "information")
    return f"form {form.name}{role}, version {form.version}, digest {form.digest[:12]}, {form.approval}"


def described(description: Description) -> str:
    """Never cut short: nothing but a person's reading checks it."""
    return f"{labelled(description)}: {description.span.quote}"


def labelled(description: Description) -> str:
    file = description.span.file
    return f"{description.label} ({file})" if file else description.label


def batch_tally(standings: Iterable[str]) -> str:
    counts = Counter(standings)
    names = {HELD: "held", NOTHING_FOUND: "with nothing found", NOT_CHECKED: "not checked"}
    return f"{counts.total()} packages: {', '.join(f'{counts[key]} {names[key]}' for key in names if counts[key])}."


def start_and_zone(report: Report) -> str:
    """Empty where there is neither."""
    start = f"start {spell_time(report.work_start)}" if report.work_start else ""
    return "; ".join(filter(None, [start, zone_and_order(report)]))


def zone_and_order(report: Report) -> str:
    zone = report.reading.zone
    times = f"times are in {zone.name}, {_ZONE_SOURCES[zone.source]}" if zone else ""
    order = report.reading.date_order
    dates = f"dates such as {order.example} are assumed to be {order.order.replace('_', ' ')}" if order else ""
    return "; ".join(filter(None, [times, dates]))


def good_until(report: Report, lapse: Lapse | None, *, in_full: bool = False) -> str:
    """Down to the minute, so that it is never later than the truth."""
    if lapse is None or report.work_start is None:
        return ""
    last = exact(max(lapse.good_until.replace(second=0, microsecond=0), report.work_start))
    said = report.wording.in_full(last) if in_full else report.wording.say(last, "time")
    return f"good until {said}" if lapse.then else f"good until {said} at least"


def row_name(row: ControlRow) -> str:
    return row.control if row.subject == PACKAGE else f"{row.control} {row.subject}"


def authority(row: ControlRow) -> str:
    """Whether it is law or policy, and where it is written."""
    return ": ".join(filter(None, [row.basis and row.basis.capitalize(), row.citation]))


def severity(row: ControlRow) -> str:
    return f"severity {row.severity}" if row.severity else ""


def conflict_notes(report: Report) -> list[str]:
    """What was not compared. One package alone says so, unless its scheme's advice does."""
    if (conflicts := report.conflicts) is None:
        return []
    if not conflicts.examined:
        advice = report.scheme.program.clauses_for["advice"]
        is_advised = any(atom.predicate == "others_examined" for clause in advice for atom in clause.atoms)
        return [] if is_advised else ["Conflicts with other permits were not examined."]
    if not conflicts.unplaced:
        return []
    rest = conflicts.unplaced_count - len(conflicts.unplaced)
    named = ", ".join(conflicts.unplaced) + (f" and {rest:,} more" if rest else "")
    cause = "it has" if conflicts.unplaced_count == 1 else "they have"
    return [f"Conflicts with {named} were not examined: {cause} no asset on the desk, and no place could be read."]


def cure(step: CureStep, scheme: Scheme) -> str:
    return f"{step.what} {scheme.file.terms.who}: {step.who}." if step.who else step.what


def cure_title(scheme: Scheme) -> str:
    terms = scheme.file.terms
    return terms.cure if "cure" in terms.model_fields_set else "To cure"


def caution(scheme: Scheme) -> str:
    return scheme.file.terms.caution or CONFIRM


def doubt_reason(doubt: OpenDoubt | DoubtGroup) -> str:
    return touching(doubt.reason, doubt.controls)


def touching(reason: str, controls: Sequence[str]) -> str:
    return f"{reason} It touches {_first_few(controls, _MOST_TOUCHED)}." if controls else reason


def doubts_title(report: Report, *, breach: bool) -> str:
    return "Not as the form asks" if breach else report.scheme.file.terms.doubts


def proposed(report: Report, proposals: Iterable[Proposal]) -> str:
    """Empty where there are none."""
    return " ".join(_proposed(report.scheme, proposal) for proposal in proposals)


def _proposed(scheme: Scheme, proposal: Proposal) -> str:
    record_type = scheme.shape.records.get(proposal.record)
    fields, said = record_type.fields if record_type else {}, []
    for name in {**fields, **proposal.fields}:
        field, value = fields.get(name), proposal.fields.get(name, ())
        vocabulary = scheme.shape.vocabularies.get(field.type) if field else None
        texts = [value] if isinstance(value, str) else value
        if text := " and ".join(vocabulary.values.get(it) or it if vocabulary else it for it in texts):
            said.append(text if len(proposal.fields) == 1 else f"{name.replace('_', ' ')} {text}")
    by = f" by {proposal.by}" if proposal.by else ""
    return f"Proposed{by} as {record_type.called if record_type else proposal.record}: {', '.join(said)}."


def place(span: Span | RegisterQuote) -> str:
    if isinstance(span, RegisterQuote):
        return f"{span.file}, row {span.row}"
    parts = {"section": span.section, "page": span.page, "line": span.line}
    return ", ".join([*filter(None, [span.file]), *(f"{name} {number}" for name, number in parts.items() if number)])


def places(passages: Sequence[Span | RegisterQuote]) -> str:
    """Where they stand, in short."""
    numbers: dict[tuple[str, str], dict[int, None]] = {}
    for each in (it for it in passages if isinstance(it, RegisterQuote) or it.line):
        *lead, unit, number = place(each).split(" ")
        numbers.setdefault((" ".join(lead), unit), {})[int(number)] = None
    return "; ".join(
        f"{lead} {unit}{'s' * (len(each) > 1)} {', '.join(map(str, each))}".strip()
        for (lead, unit), each in numbers.items()
    )


def shortened(quote: str) -> str:
    quote = "\n".join(" ".join(line.split()) for line in quote.splitlines() if line.strip())
    if len(quote) > _LONGEST_QUOTE:
        return f"{quote[:_LONGEST_QUOTE]}… ({len(quote) - _LONGEST_QUOTE:,} more characters)"
    return quote


def quoted(passage: Span | RegisterQuote | str) -> str:
    if isinstance(passage, str):
        return shortened(passage)
    is_whole_file = isinstance(passage, Span) and not passage.line and not passage.quote
    return place(passage) if is_whole_file else f"{place(passage)}: {shortened(passage.quote)}"


def scheme_notice(scheme: Scheme) -> str:
    return f"Scheme {scheme.file.id} {scheme.file.version}. {scheme.file.notice}".strip()


def cited(step: "Step") -> str:
    return f"{step.source.source.name}:{step.source.line}" if step.source else ""
