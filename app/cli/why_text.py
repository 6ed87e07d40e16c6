"""An answer and its proof tree, for a person at a terminal."""

from collections.abc import Iterator

from prestart.cli.report_text import cure_lines, quoted, wrapped
from prestart.cli.terminal import styled
from prestart.engine.explanations.proof import Line
from prestart.engine.explanations.why import Why
from prestart.render import phrases
from prestart.render.safe import one_line

_DEEPEST_INDENT = 20
_MARGIN = 5


def why_lines(answer: Why) -> Iterator[str]:
    yield styled(one_line(answer.question), "bold")
    for sentence in answer.sentences:
        yield from wrapped(sentence, 2)
    if answer.row:
        yield from quoted([*answer.row.evidence, *answer.row.registers], 4)
        yield from cure_lines(answer.row, answer.report.scheme, 2)
    for title, lines in answer.outlines():
        yield from ("", styled(title, "bold"))
        for line in lines:
            yield from _step_lines(line)


def _step_lines(line: Line) -> Iterator[str]:
    step, bars = line.step, "| " * min(line.depth, _DEEPEST_INDENT)
    indent = _MARGIN + len(bars)
    says = f"Because: {step.says}" if line.blocks else step.says
    if line.repeated:
        says += f" (see {line.number})"
    elif step.source and step.kind in ("comparison", "scheme"):
        needs = f"the clause needs {step.source.text}" if line.blocks else step.source.text
        says += f" [{needs if step.kind == 'comparison' else phrases.cited(step)}]"
    texts = wrapped(says, indent, "red" if line.blocks else None)
    if not line.repeated:
        texts += quoted([*step.quotes, step.register], indent + 2)
    if not line.repeated and step.kind in ("derived", "miss"):
        values = "; ".join(f"{name} = {said}" for name, said in step.written.items())
        texts += wrapped(f"[{phrases.cited(step)}] {values}", indent + 2, "dim")
    number = "" if line.repeated else str(line.number)
    for text in texts:
        yield styled(f"{number:>{_MARGIN - 2}}  {bars}", "dim") + text[indent:]
        number = ""
