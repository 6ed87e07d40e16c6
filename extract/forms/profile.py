"""A taught form's profile: its page, and the kind and meaning of each slot. See docs/reference/profile.md."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from prestart.extract.forms.page import Line, Page, tidy
from prestart.extract.layout.marks import is_listed
from prestart.extract.values.slot_types import SLOT_TYPES
from prestart.facts.config import Model, format_up_to
from prestart.facts.person import TYPED
from prestart.facts.reading import FormUsed, Serves
from prestart.facts.shape import Shape

PROFILE_FORMAT = 1
PROFILE_FILE = "form.yaml"
PAPER_FOLDER = "paper"
UNDECIDED = "undecided"
ANY = "any"

if TYPE_CHECKING:
    Kind = str
else:
    Kind = Literal[tuple(SLOT_TYPES)]


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _rows(given: Any) -> Any:
    return {"true": 1, "yes": 1, "false": 0, "no": 0}.get(str(given).lower(), given)


Kinds = Annotated[tuple[Kind, ...], BeforeValidator(_listed)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Meaning(Model):
    model_config = ConfigDict(populate_by_name=True)

    # `record.field`, which the entry fills, or a bare `record`.
    means: str = ""
    # The other fields: each a constant, or `$slot`.
    fields: Annotated[dict[str, str], Field(alias="with")] = {}
    # The answers for which it holds.
    when: Texts = ()
    # A slot that must be filled in, and not with a no.
    only_if: str = ""
    # A yes on the form is a no in the record.
    reversed: bool = False

    @property
    def record(self) -> str:
        return self.means.partition(".")[0]

    def sources(self, slot: str) -> dict[str, str]:
        own = self.means.partition(".")[2]
        return ({own: f"${slot}"} if own else {}) | self.fields


class Saying(Meaning):
    """Printed text that amounts to a record, as a title or a limit does."""

    text: str


class Slot(Meaning):
    kind: Annotated[Kinds, Field(min_length=1)]
    # Of an undecided slot: what it seems to be.
    perhaps: Kinds = ()
    label: str = ""
    # In every row that is used, and in at least so many. `row` alone lets the table be empty.
    required: Annotated[Annotated[int, Field(ge=0)] | Literal["row"], BeforeValidator(_rows)] = 0
    safe: Texts | None = None
    needs: Texts = ()
    accepts: Texts = ()
    # What the blank shows here until it is filled in.
    empty: Texts = ()
    words: Texts = ()
    reads: dict[str, str] = {}
    stands_for: str = ""
    # The shapes that a reference may have. Any digits stand for any others.
    like: Texts = ()
    dated: str = ""
    signer: str = ""
    same_as: str = ""
    differs_from: Texts = ()
    unique: bool = False
    at_least: Decimal | None = None
    at_most: Decimal | None = None
    above: Decimal | None = None
    below: Decimal | None = None
    proper: bool = False
    max_words: Annotated[int, Field(ge=1)] | None = None
    max_age_days: Annotated[int, Field(ge=0, le=36_500)] | None = None
    not_expired: bool = False
    # Its entry says where the work is, though it fills no record of that.
    locates: bool = False
    also: tuple[Meaning, ...] = ()

    def says_where(self, shape: Shape) -> bool:
        fields = (shape.records[it.record].fields.get(it.means.partition(".")[2]) for it in self.meanings)
        return self.locates or any(field and field.names_a == "place" for field in fields)

    def identifies(self, shape: Shape) -> bool:
        """It says which permit or which place the paper is for."""
        types = (shape.records[meaning.record] for meaning in self.meanings)
        return self.says_where(shape) or any(it.is_own_number or it.names_another for it in types)

    @property
    def is_undecided(self) -> bool:
        return self.kind[0] == UNDECIDED

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.perhaps or self.kind if self.is_undecided else self.kind

    @property
    def takes_standing(self) -> bool:
        return all(SLOT_TYPES[kind].can_stand for kind in self.kinds)

    @property
    def is_bounded(self) -> bool:
        return any(bound is not None for bound in (self.at_least, self.at_most, self.above, self.below))

    @property
    def has_a_rule(self) -> bool:
        """Whether the form asks anything of an entry, if only that it be a figure. Of free text it need not."""
        is_free_text = self.kinds[0] in ("remarks", "description") and not self.is_undecided
        return not is_free_text or any((self.required, self.max_words, self.same_as, self.differs_from, self.unique))

    @property
    def limits_its_records(self) -> bool:
        """It holds what it fills to more than the scheme does."""
        rules = (self.is_bounded, self.not_expired, self.same_as, self.differs_from, self.unique, self.signer)
        return self.kinds[0] == "standing" or self.max_age_days is not None or any(rules)

    def read_as(self, text: str) -> str:
        """What `reads` says that an entry stands for, or else the entry."""
        for written, meant in self.reads.items():
            if is_listed(text, [written]):
                return meant
        return text

    @property
    def meanings(self) -> list[Meaning]:
        return [meaning for meaning in (self, *self.also) if meaning.means]


class Standing(Model):
    """An exact text that passes at one place: in a slot, or else on a line between two pieces of printed text."""

    text: Annotated[str, Field(min_length=1)]
    slot: str = ""
    # Empty for the top of the form, and for its end.
    after: str = ""
    before: str = ""

    @model_validator(mode="after")
    def _has_one_place(self) -> "Standing":
        if bool(self.slot) == bool(self.after or self.before):
            raise ValueError("give its `slot`, or else the printed text that it comes `after` and `before`")
        return self


class ProfileFile(Model):
    format: Annotated[int, format_up_to(PROFILE_FORMAT)]
    name: Annotated[str, Field(min_length=1)]
    version: str = "1"
    # What `form test` and `form approve` read it with. A path is relative to the form's folder.
    scheme: str | None = None
    site: str | None = None
    serves_as: Serves = "permit"
    # The safe answers of each `tick` slot that gives none of its own.
    safe: Texts = ("yes",)
    slots: dict[str, Slot] = {}
    says: tuple[Saying, ...] = ()
    standing: tuple[Standing, ...] = ()
    # The fingerprint of each picture or drawing on the blank.
    pictures: Texts = ()
    # The digest of the printed blank that is kept beside the profile.
    paper: str = ""
    # One or the other: lines as they stand on paper, or the paths of an export.
    page: str = ""
    keys: str = ""


def profile_digest(text: str) -> str:
    """Line ends make no difference, since version control changes them."""
    return hashlib.sha256("\n".join(text.splitlines()).encode()).hexdigest()


@dataclass(frozen=True, eq=False)
class Profile:
    """Never changed once made: readers cache what follows from it, and callers share one. Make another instead."""

    file: ProfileFile
    lines: list[Line]
    text: str = ""
    approved_by: str | None = None
    known_by: str = TYPED
    # The folder of its printed blank, if it has one.
    paper: Path | None = None

    @cached_property
    def digest(self) -> str:
        return profile_digest(self.text)

    @cached_property
    def as_used(self) -> FormUsed:
        """As a reading names it."""
        return FormUsed(
            name=self.file.name,
            version=self.file.version,
            digest=self.digest,
            approved_by=self.approved_by,
            known_by=self.known_by,
            text=self.text,
            serves_as=self.file.serves_as,
        )

    @property
    def slots(self) -> Mapping[str, Slot]:
        return self.file.slots

    @cached_property
    def page(self) -> Page:
        wraps = {name for name, slot in self.slots.items() if SLOT_TYPES[slot.kinds[0]].wraps}
        return Page(self.lines, wraps, lists={name for name, slot in self.slots.items() if slot.kinds[0] == "name"})

    @cached_property
    def counted(self) -> set[str]:
        """The slots whose being filled in at all says something."""
        conditions = {meaning.only_if[1:] for _, meaning in self.meanings()}
        bare = {name for name, meaning in self.meanings() if f"${name}" not in meaning.sources(name).values()}
        return conditions | bare | {name for name, slot in self.slots.items() if slot.stands_for}

    @cached_property
    def uses(self) -> dict[str, list[tuple[str, Meaning, str]]]:
        """By slot: each slot whose meaning it fills a field of, with that meaning and the field."""
        uses: dict[str, list[tuple[str, Meaning, str]]] = {name: [] for name in self.slots}
        for lead, meaning in self.meanings():
            for field, source in meaning.sources(lead).items():
                if source.startswith("$"):
                    uses[source[1:]].append((lead, meaning, field))
        return uses

    def decides(self, slot: str, shape: Shape) -> bool:
        return self.file.serves_as != "information" or self.slots[slot].identifies(shape)

    def meanings(self) -> Iterator[tuple[str, Meaning]]:
        return ((name, meaning) for name, slot in self.slots.items() for meaning in slot.meanings)

    def options_of(self, slot: str) -> list[str]:
        """The answers that its boxes give. A lone box gives an empty one."""
        parts = (part for line in self.lines for part in line.blanks if part.slot == slot)
        return list(dict.fromkeys(part.option for part in parts if part.option is not None))

    def where(self, standing: Standing) -> str:
        if standing.slot:
            label = self.label_of(standing.slot) if standing.slot in self.slots else standing.slot
            return f"in {'the column ' * bool('.' in standing.slot)}“{label}”"
        sides = (
            f"{side} “{tidy(text)}”" for side, text in (("after", standing.after), ("before", standing.before)) if text
        )
        return " and ".join(sides) + ("" if standing.before else ", at the end")

    def label_of(self, slot: str) -> str:
        return self.slots[slot].label or self.printed_labels.get(slot) or slot.replace("_", " ").replace(".", ": ")

    @cached_property
    def printed_labels(self) -> dict[str, str]:
        """By slot: the text that stands before it, or else above it."""
        labels: dict[str, str] = {}
        above: dict[int, str] = {}
        for line in self.lines:
            for position, part in enumerate(line.parts):
                before = [other.text for other in line.parts[:position] if not other.slot]
                text = (
                    before[-1 if part.option is None else 0] if before and line.is_anchored else above.get(part.column)
                )
                if part.option is not None and not before and line.is_anchored:
                    text = line.printed[0].text if part.option == "" else line.printed[-1].text
                if part.slot and text:
                    labels.setdefault(part.slot, tidy(text.rpartition(" > ")[2]))
            above = {part.column: part.text for part in line.printed} if line.is_anchored else above
        return labels
