"""Looks a form's labels up in the scheme's words. What it finds is only ever a proposal."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from prestart.extract.forms.page import NUMBERING
from prestart.extract.forms.profile import Meaning
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import PhraseTable, blanked, meanings_of, tokens, without_brackets, words_of
from prestart.extract.values.choices import reply_in
from prestart.facts.shape import Field, RecordType
from prestart.facts.words import STANDING, UNCLEAR, Role

_LABEL_ROLES: tuple[Role, ...] = (
    "remark", "job", "context", "detail", "limit", "period", "day", "when", "zone", "index", "field_name",
    "field_value", "group",
)  # fmt: skip
_CACHED = ("role", "is_role", "section", "field", "reply", "topic", "topics", "names_a_field", "is_known")
_CACHE_SIZE = 16384
_RANGE = re.compile(r"\d\s*%?\s*(?:[-–]|to|and)\s*\d[\d.]*\s*(?:%|percent)")
_AFTER_THE_HEAD = re.compile(r"(?i) (?:of|doing|performing) ")
_PARTICIPLE = r"\w*[^\We]ed|held|told|set|done|shut|worn|swept|on|up|off|out|in"
_STATEMENT = re.compile(rf"(?i)\b(?:is|are|has|have|been|was|were)\b|\?|\w (?:{_PARTICIPLE})\b")


def is_a_statement(label: str) -> bool:
    """It has a verb, or a participle or a particle after its first word."""
    return bool(_STATEMENT.search(" ".join(label[word.start : word.end] for word in tokens(label))))


@dataclass(frozen=True, slots=True)
class LabelMatch:
    """What a label names, the likeliest first, and whether that is all that it says."""

    meanings: tuple[str, ...] = ()
    is_whole: bool = False
    # How many of its words say so.
    length: int = 0

    def __bool__(self) -> bool:
        return bool(self.meanings)

    def __contains__(self, meaning: object) -> bool:
        return meaning in self.meanings


_NOTHING = LabelMatch()


class RowType:
    """A record type that has many fields, as a form shows it."""

    def __init__(self, name: str, record: RecordType, lexicon: Lexicon) -> None:
        self.name, self.fields, self.type = name, record.fields, record
        fields, vocabularies = record.fields, lexicon.shape.vocabularies
        chosen = [field for field, it in fields.items() if it.type in vocabularies and not it.many and not it.within]
        keys = [field for field in chosen if field == record.topic] or [it for it in chosen if not fields[it].needed]
        numbers = [field for field, it in fields.items() if it.type == "number"]
        others = [field for field, it in fields.items() if it.needed and field not in keys[:1]]
        # In "Oxygen: 20.9", the entry fills the main field, and the label gives the key field.
        self.main = [*numbers, *others, *fields][0]
        self.key = next((it for it in keys if it != self.main), "")
        self.main_field = fields[self.main]
        # The types of those two fields.
        self.holds, self.vocabulary = self.main_field.type, fields[self.key].type if self.key else ""
        self.is_signed = self.holds == "name" and lexicon.has_label(name, STANDING)
        # By field, for those that take one of a vocabulary's values.
        self.vocabularies = {field: it.type for field, it in fields.items() if it.type in vocabularies}

    def meaning(self, others: dict[str, str], only_if: str = "") -> Meaning:
        """That of a slot whose entry fills the main field."""
        return Meaning(means=f"{self.name}.{self.main}", fields=others, only_if=only_if)


class Labels:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.shape = lexicon, lexicon.shape
        records = self.shape.as_read.records
        self.row_types = [RowType(name, it, lexicon) for name, it in records.items() if it.shape == "rows"]
        self.singles = [name for name, it in records.items() if it.shape == "one"]
        self.lists = [name for name, it in records.items() if it.shape == "list" and name not in lexicon.suggested]
        # Lists of one vocabulary's values, as the kinds of work are.
        self.declarations = [name for name in self.lists if records[name].topic]
        # Each proposer asks the same of the same labels, and labels recur from form to form.
        for name in _CACHED:
            setattr(self, name, lru_cache(_CACHE_SIZE)(getattr(self, name)))

    def match(self, table: PhraseTable, label: str) -> LabelMatch:
        """Words in brackets count only where the rest say nothing."""
        if not table.could_find(label):
            return _NOTHING
        label = NUMBERING.sub("", label)
        text = next((it for it in (without_brackets(label), label) if table.find_in_title(it)), "")
        found = table.find_in_title(text)
        support: dict[str, set[int]] = defaultdict(set)
        for match in found:
            for meaning in match.meanings:
                support[meaning] |= {word.start for word in tokens(text) if match.start <= word.start < match.end}
        ranked = sorted(support, key=lambda meaning: -len(support[meaning]))
        if ranked[:1] in ([], [UNCLEAR]):
            return _NOTHING
        rest = blanked(text, [match for match in found if ranked[0] in match.meanings])
        is_whole = not words_of(blanked(rest, self.lexicon.roles("filler", "qualifier").find(rest)))
        return LabelMatch(tuple(it for it in ranked if it != UNCLEAR), is_whole, len(support[ranked[0]]))

    def role(self, label: str, *roles: Role) -> LabelMatch:
        return self.match(self.lexicon.roles(*roles), label)

    def is_role(self, label: str, *roles: Role) -> bool:
        return self.role(label, *roles).is_whole

    def section(self, record: str, label: str) -> LabelMatch:
        """As the heading of the record's section or, where it has one field, as its label."""
        return self.match(self.lexicon.sections(record), label)

    def field(self, record: str, label: str) -> LabelMatch:
        return self.match(self.lexicon.labels(record), label)

    def value(self, vocabulary: str, label: str, topic: str | None = None) -> LabelMatch:
        return self.match(self.lexicon.values(vocabulary, topic), label) if vocabulary else _NOTHING

    def cued(self, vocabulary: str, text: str) -> list[str]:
        """The values that its words hint at."""
        return meanings_of(self.lexicon.cues(vocabulary).find(text))

    def sole_field(self, record: str) -> tuple[str, Field]:
        return next(iter(self.shape.records[record].fields.items()))

    def reply(self, label: str) -> str | None:
        """X and 1 are answers, but head no column of answers."""
        return reply_in(label, self.lexicon) if re.search(r"[^\W\dxX_]", label) else None

    def topic(self, rows: RowType, label: str, context: str | None = None) -> LabelMatch:
        """The kind of item that it names, as "Oxygen" and "Attendant" do. A gas's name says that it is a toxic one."""
        meant = self.value(rows.vocabulary, label, context)
        for name, implied in self.lexicon.implied.items():
            field = rows.fields.get(name)
            within = self.value(field.type, label) if field and field.within == rows.key else _NOTHING
            if within and within.length >= meant.length:
                return LabelMatch((implied,), within.is_whole or meant.is_whole, within.length)
        return meant

    def topics(self, label: str) -> list[tuple[RowType, LabelMatch]]:
        return [(rows, meant) for rows in self.row_types if (meant := self.topic(rows, label))]

    def text_topics(self, label: str) -> list[tuple[RowType, LabelMatch]]:
        """Those that are given in words, such as the hazards or the gear. The job's own description does not count."""
        return [(rows, meant) for rows, meant in self.topics(self.without_the_job(label)) if rows.holds == "text"]

    def names_a_topic(self, label: str, holds: str = "") -> bool:
        return any(meant.is_whole and holds in ("", rows.holds) for rows, meant in self.topics(label))

    def without_the_job(self, label: str) -> str:
        """The label "Hazards of the work" is about hazards."""
        return blanked(label, self.lexicon.roles("job").find(label))

    def listed_under(self, options: Sequence[str]) -> tuple[RowType, str] | None:
        """The kind of item that most of some boxes are, as gloves and goggles are equipment."""
        for rows in (rows for rows in self.row_types if rows.holds == "text" and len(options) > 1):
            cued = Counter(topic for option in options for topic in self.cued(rows.vocabulary, option))
            for topic, count in cued.most_common(1):
                if 2 * count > len(options) and not any(map(is_a_statement, options)):
                    return rows, topic
        return None

    def asks_for_a_caption(self, label: str) -> bool:
        """As "Performing company" and "Employer of entrants" do, and "Unit status" does not."""
        head = words_of(_AFTER_THE_HEAD.split(label)[0])[-1:]
        return any(self.is_role(text, "firm", "named") for text in (label, "".join(head)))

    def names_a_field(self, label: str) -> bool:
        return any(self.field(rows.name, label).is_whole for rows in self.row_types) or self.is_role(label, "when")

    def names_a_single(self, label: str) -> bool:
        """Something that a form has only one of."""
        return any(self.section(name, label).is_whole for name in self.singles) or self.is_role(label, "job", "period")

    def opens_the_window(self, label: str) -> bool:
        """It asks for the start of the permit's own period."""
        return any(self.section(record, label).is_whole for record in self.lexicon.period[:1])

    def headed_by(self, heading: str) -> Iterator[RowType]:
        return (rows for rows in self.row_types if self.section(rows.name, without_brackets(heading)))

    def kinds_of_work(self, text: str) -> Iterator[tuple[str, str]]:
        for record in self.declarations:
            values = meanings_of(self.lexicon.values(self.sole_field(record)[1].type).find(text))
            yield from ((record, value) for value in values if value != UNCLEAR)

    def is_title(self, text: str) -> bool:
        """It names a kind of work and a kind of document, and nothing else."""
        rest = blanked(text, self.lexicon.roles("document").find(text))
        vocabularies = (self.sole_field(record)[1].type for record in self.declarations)
        return any(self.value(vocabulary, it).is_whole for vocabulary in vocabularies for it in (text, rest))

    def is_a_limit(self, label: str, text: str) -> bool:
        """The text is the form's own rule, though it stands where an entry might."""
        is_bounded = _RANGE.search(text) or (re.search(r"\d", text) and self.role(label, "limit"))
        if not (is_bounded and self.lexicon.limits.record):
            return False
        return any(rows.holds == "number" for rows, _ in self.topics(f"{label} {text}"))

    def is_known(self, label: str) -> bool:
        """All of it is some label that the scheme has words for."""
        return (
            bool(self.reply(label))
            or self.is_role(label, *_LABEL_ROLES)
            or self.names_a_field(label)
            or any(self.section(name, label).is_whole for name in self.shape.records)
            or self.names_a_topic(label)
        )


labels_for = lru_cache(maxsize=8)(Labels)
