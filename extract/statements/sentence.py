"""One sentence of a document, with what was made of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from prestart.extract.statements.syntax.chunks import Thing
from prestart.extract.statements.syntax.grammar import Frame
from prestart.extract.statements.syntax.subjects import Named
from prestart.extract.statements.syntax.tags import Tag
from prestart.facts.reading import Span

WHOLE = ""


class Place(NamedTuple):
    section: str | None
    # An article, a part, or the whole.
    within: str


@dataclass(frozen=True)
class Said:
    thing: Thing
    shares: frozenset[str]
    party: str
    # None means all of them.
    subjects: tuple[str, ...] = ()
    excepted: tuple[str, ...] = ()
    # It is about those that its party's sections do not name.
    is_of_the_rest: bool = False


@dataclass(frozen=True)
class Unread:
    reason: str
    aspects: tuple[str, ...]
    # None means any.
    subjects: tuple[str, ...] = ()
    # It could add a statement, but take none back.
    only_adds: bool = False
    # What it adds could be work for its own section.
    may_be_own: bool = True


@dataclass(frozen=True)
class Lead:
    """What a title, a lead-in or an earlier sentence lends to the sentences after it."""

    frame: Frame = field(default_factory=Frame)
    # The words that gave the frame its things, its subjects and its acts.
    things_from: tuple[Span, ...] = ()
    where_from: tuple[Span, ...] = ()
    acts_from: tuple[Span, ...] = ()
    # The kinds of tag in the titles above it.
    kinds: frozenset[str] = frozenset()
    # Words above it that were not understood, and could change what it says.
    clouded_by: str = ""
    # It is unfinished without what follows.
    is_open: bool = False
    # The aspects that a title names among words that were not understood.
    hints: tuple[str, ...] = ()
    # It was not understood, or says several things, so what is borrowed from it can only aim a doubt.
    is_unsure: bool = False


@dataclass(eq=False)
class Passage:
    # A sentence that runs over a page's end has a span on either side.
    spans: tuple[Span, ...]
    tags: list[Tag]
    # The party whose section it stands in.
    source: str | None
    is_home: bool
    lead: Lead
    # The earlier sentences of its own paragraph.
    earlier: Lead | None = None
    said: list[Said] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    # The lead-ins that its statements rest on.
    rests_on: tuple[Span, ...] = ()
    # The labels that it shows to be subjects.
    subjects: tuple[str, ...] = ()
    # It touches on the scheme's business and decides nothing.
    is_remark: bool = False
    # Its article's number, or another name for one with only a title. Above the first, its part or the whole.
    article: str = WHOLE
    part: str = WHOLE
    # The article above an empty one, or the section whose end it comes after.
    follows: Place | None = None
    # It is a sentence that fits no pattern. A title that only names what is under it is no sentence.
    is_unparsed: bool = False
    # It stands between the marks of an option that nobody has chosen yet.
    is_optional: bool = False

    @property
    def named(self) -> list[Named]:
        return [tag for tag in self.tags if isinstance(tag, Named)]

    @property
    def evidence(self) -> tuple[Span, ...]:
        return tuple(sorted({*self.rests_on, *self.spans}, key=lambda span: span.start))
