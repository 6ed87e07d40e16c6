"""All of a form's plans, and which of them stand near which."""

from collections.abc import Iterator, Sequence

from prestart.extract.teach.blanks.slots import Spot
from prestart.extract.teach.labels import Labels, Meant, RowType
from prestart.extract.teach.meanings.draft_slot import Plan
from prestart.facts.words import Wording

# In slots. A signature keeps its name and time close, and a gas test can have them anywhere in its section.
_CLOSE, _FAR = 4, 40


class Form:
    def __init__(self, plans: Sequence[Plan], labels: Labels, *, is_taught: bool) -> None:
        self.plans, self.labels, self.lexicon = plans, labels, labels.lexicon
        # Whoever teaches a form vouches for its examples. Nobody does for an untaught document.
        self.is_taught = is_taught
        # The kinds of work that it is for, which can change what a label means.
        self.declared: list[str] = []
        self._positions = {plan: position for position, plan in enumerate(plans)}
        self._named: dict[tuple[RowType, str], list[Plan]] = {}

    def free(self) -> Iterator[Plan]:
        return (plan for plan in self.plans if not plan.kinds and not plan.is_for_afterwards)

    def around(self, plan: Plan, reach: int = _FAR) -> list[Plan]:
        """The nearest first, and of two as near, the later."""
        at = self._positions[plan]
        positions = (position for step in range(1, reach + 1) for position in (at + step, at - step))
        return [self.plans[position] for position in positions if 0 <= position < len(self.plans)]

    def is_before(self, one: Plan, other: Plan) -> bool:
        return self._positions[one] < self._positions[other]

    def in_row(self, plan: Plan) -> list[Plan]:
        """The others of its table, or else of its line."""
        spot = plan.spot
        alike = [it for it in self.around(plan) if it.spot.table == spot.table]
        on_its_line = [it for it in alike if it.spot.line == spot.line]
        return on_its_line + [it for it in alike if spot.table and it.spot.line != spot.line]

    def near(self, plan: Plan, rows: RowType) -> list[Plan]:
        """The slots that could be of one record with it, the likeliest first."""
        is_in_a_grid = plan.spot.table or plan.spot.column
        reach = _FAR if rows.holds == "number" else 0 if is_in_a_grid else _CLOSE
        others = [it for it in self.around(plan, reach) if _is_elsewhere_in_section(it.spot, plan.spot)]
        return self.in_row(plan) + others

    def topic(self, rows: RowType, text: str) -> Meant:
        """The kind of item that some words name."""
        meanings = [self.labels.topic(rows, text, kind) for kind in self.declared] or [self.labels.topic(rows, text)]
        meant = max(meanings, key=lambda it: it.length)
        if meant or not rows.type.topic or rows.holds not in ("number", "text"):
            return meant
        worded = (it.gives[rows.vocabulary] for it in self.wordings_of(text) if rows.vocabulary in it.gives)
        return Meant(tuple(worded)[:1])

    def wordings_of(self, text: str, *, specific: bool = False) -> list[Wording]:
        return self.lexicon.wordings_of(text, self.declared, specific=specific)

    def named(self, rows: RowType, field: str) -> list[Plan]:
        """The slots, anywhere on the form, whose label names both this field and a kind of person."""
        if (rows, field) not in self._named:
            single = (it for it in self.plans if not it.spot.table)
            apart = (it for it in single if any(kind.holds == "name" for kind, _ in self.labels.topics(it.label)))
            self._named[rows, field] = [it for it in apart if field in self.labels.field(rows.name, it.label)][:_CLOSE]
        return self._named[rows, field]


def _is_elsewhere_in_section(other: Spot, spot: Spot) -> bool:
    """But not in a table, or in another column of a grid."""
    is_in_its_row = not spot.table and other.line == spot.line
    is_in_another_column = spot.column and other.column not in ("", spot.column)
    return other.section == spot.section and not (other.table or is_in_its_row or is_in_another_column)
