"""One sentence of a document, with what was made of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from prestart.extract.statements.syntax.chunks import Thing
from prestart.extract.statements.syntax.grammar import Frame
from prestart.extract.statements.syntax.subjects import SubjectList
from prestart.extract.statements.syntax.tags import Tag, kinds
from prestart.facts.reading import Span

WHOLE = ""


class Place(NamedTuple):
    section: str | None
    # An article, a part, or the whole.
    within: str


@dataclass(frozen=True)
class Statement:
    thing: Thing
    shares: frozenset[str]
    party: str
    # Empty for all of them.
    subjects: tuple[str, ...] = ()
    excepted: tuple[str, ...] = ()
    # It is about those that its party's sections do not name.
    is_of_the_rest: bool = False

    @property
    def labels(self) -> tuple[str, ...]:
        return (*self.subjects, *self.excepted)


@dataclass(frozen=True)
class Unread:
    """The rows that a sentence could change, where it was not understood."""

    reason: str
    aspects: tuple[str, ...]
    # Empty for any.
    subjects: tuple[str, ...] = ()
    # It could add a statement, but take none back.
    only_adds: bool = False
    # What it adds could be work for its own section.
    may_be_own: bool = True


@dataclass(frozen=True)
class Context:
    """What a title, a lead-in or an earlier sentence supplies to the sentences after it."""

    frame: Frame = field(default_factory=Frame)
    # The words that gave the frame its things, its subjects and its acts.
    things_from: tuple[Span, ...] = ()
    where_from: tuple[Span, ...] = ()
    acts_from: tuple[Span, ...] = ()
    # The kinds of tag in the titles above it.
    kinds: frozenset[str] = frozenset()
    # Words above it that were not understood, and could change what it says.
    unparsed_title: str = ""
    # It is unfinished without what follows.
    is_open: bool = False
    # The aspects that a title names among words that were not understood.
    hints: tuple[str, ...] = ()
    # It was not understood, or says several things, so it can only show which rows to doubt.
    is_unsure: bool = False


@dataclass(eq=False)
class Sentence:
    # A sentence that runs over a page's end has a span on either side.
    spans: tuple[Span, ...]
    tags: list[Tag]
    # The party whose section it stands in.
    source: str | None
    is_home: bool
    context: Context
    # The earlier sentences of its own paragraph.
    earlier: Context | None = None
    statements: list[Statement] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    # The lead-ins that its statements rest on.
    rests_on: tuple[Span, ...] = ()
    # The labels that it shows to be subjects.
    subjects: tuple[str, ...] = ()
    # It mentions what the scheme checks, and decides nothing.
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
    def named(self) -> list[SubjectList]:
        return [tag for tag in self.tags if isinstance(tag, SubjectList)]

    @property
    def text(self) -> str:
        return " ".join(span.quote for span in self.spans)

    @property
    def section(self) -> str | None:
        return self.spans[0].section

    @property
    def kinds(self) -> set[str]:
        return kinds(self.tags)

    @property
    def has_labels(self) -> bool:
        return any(each.labels for each in self.named)

    @property
    def is_qualified(self) -> bool:
        return any(each.is_qualified for each in self.named)

    @property
    def scopes(self) -> set[str]:
        """How it names subjects other than by label: `every`, `rest`, `same`, `following` or `some`."""
        return {each.value for each in self.named}

    @property
    def evidence(self) -> tuple[Span, ...]:
        return tuple(sorted(dict.fromkeys((*self.rests_on, *self.spans)), key=lambda span: span.start))
