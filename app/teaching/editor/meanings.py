"""All that a slot or a printed sentence could mean under a scheme, and how well each suits its words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from prestart.extract.forms.profile import Meaning
from prestart.extract.forms.specs import unfilled_text_fields
from prestart.extract.lexicon import Lexicon
from prestart.extract.teach.labels import LabelMatch, labels_for
from prestart.extract.values.choices import YES, choose
from prestart.facts.shape import Field, RecordType, Shape
from prestart.facts.word_lists import word_list
from prestart.teaching.editor.wording import meaning_words

# On one alone, a hint would lead people to a wrong meaning that happens to release the copy.
_FEWEST_CLUES = 2
_ENDING = re.compile(r"(?:ing|ed|es|e|s)$")
_TOO_COMMON = word_list("too_common_in_labels")
# By type of field: the kinds of slot to try for it, the strictest first.
_KINDS: dict[str, list[tuple[str, ...]]] = {
    "name": [("name",), ("signature", "time", "date"), ("name", "reference")],
    "reference": [("reference",), ("tag",), ("reference", "caption"), ("caption",)],
    "number": [("figure",)],
    "time": [("time",), ("period",), ("duration",)],
    "date": [("date",)],
    "text": [("terms",), ("caption",), ("standing",)],
}


class Offered(NamedTuple):
    meaning: Meaning
    # The field that an entry fills. None where a tick, or printed text, makes the record by itself.
    field: Field | None
    # The field whose value tells it from the record's other meanings, as a role does.
    topic: str = ""

    @property
    def key(self) -> str:
        return f"{self.meaning.means}:{self.meaning.fields.get(self.topic, '')}"

    def is_like(self, meaning: Meaning) -> bool:
        return meaning.means == self.meaning.means and self.meaning.fields.items() <= meaning.fields.items()


def kinds_for(field: Field) -> list[tuple[str, ...]]:
    return _KINDS.get(field.type, [("choice",)])


@lru_cache(maxsize=16)
def offered(lexicon: Lexicon, way: str) -> list[Offered]:
    """`way` is how it is said: `written`, by a `tick`, by `ticks`, or `printed`."""
    return [it for it in _all(lexicon, way) if _can_be_given(it, way, lexicon)]


def _all(lexicon: Lexicon, way: str) -> Iterator[Offered]:
    shape, rows = lexicon.shape.as_read, {it.name: it for it in labels_for(lexicon).row_types}
    for name, record in shape.records.items():
        main, topic = (rows[name].main, rows[name].key) if name in rows else (record.sole_field, "")
        field = record.fields[main]
        is_chosen = field.type in shape.vocabularies
        if is_chosen and name not in rows and way in ("tick", "printed"):
            topic = main
        is_a_reply = is_chosen and way in ("written", "printed") and bool(choose(field.type, YES, lexicon).values)
        is_bare = way == "printed" or is_a_reply or (way == "tick" and (topic == main or field.type == "text"))
        means, filled = (name, None) if is_bare else (f"{name}.{main}", field)
        # Words in place of a tick, such as "in service", say that it is so.
        yes = dict.fromkeys([main], choose(field.type, YES, lexicon).values[0]) if is_a_reply else {}
        values = shape.vocabularies[record.fields[topic].type].values if topic else ()
        named = (value for value in values if value != record.fields[topic].default)
        yield from (Offered(Meaning(means=means, fields={topic: value} | yes), filled, topic) for value in named)
        if not topic or not record.fields[topic].needed:
            yield Offered(Meaning(means=means), filled)


def _can_be_given(it: Offered, way: str, lexicon: Lexicon) -> bool:
    vocabularies, fields = lexicon.shape.vocabularies, lexicon.shape.records[it.meaning.record].fields.values()
    if way == "printed":
        return all(field.type in (*vocabularies, "text", "number") for field in fields if field.needed)
    if way == "written" or it.field is None:
        return True
    if way == "ticks":
        return it.field.type == "text" or (it.field.type in vocabularies and not it.topic)
    return it.field.type in vocabularies


def suitability(it: Offered, label: str, lexicon: Lexicon) -> int:
    """Nothing, unless the scheme has words for it in the label, or its name has all the label's telling words."""
    labels, record = labels_for(lexicon), lexicon.shape.records[it.meaning.record]
    score, called = weight(labels.section(it.meaning.record, label), it.meaning.record), record.called
    if it.topic:
        vocabulary, value = record.fields[it.topic].type, it.meaning.fields[it.topic]
        is_worded = any(each.gives.get(vocabulary) == value for each in lexicon.wordings_of(label, specific=True))
        own = max(weight(labels.value(vocabulary, label), value), 2 * is_worded)
        score = own + score if own and (score or not _is_a_detail(it, record)) else 0
        called = lexicon.shape.vocabularies[vocabulary].values[value]
    stems = _stems(label)
    return score + bool(stems and stems <= _stems(called))


def _is_a_detail(it: Offered, record: RecordType) -> bool:
    """The word "lock" names a method of isolation, and does not by itself make a slot an isolation point."""
    return record.shape == "rows" and not record.topic and not (it.field and it.field.type == "name")


def is_lacking(it: Offered, failures: str, shape: Shape) -> bool:
    """The sentences of the controls that a clean copy fails speak of it."""
    record = shape.records[it.meaning.record]
    if not it.topic:
        return record.called in failures
    value = shape.vocabularies[record.fields[it.topic].type].values[it.meaning.fields[it.topic]]
    is_named = bool(value) and re.search(rf"\b{re.escape(value)}\b", failures, re.IGNORECASE) is not None
    return record.called in failures if record.shape == "list" or _is_a_detail(it, record) else is_named


def for_print(sentence: str, failures: str, lexicon: Lexicon) -> list[Offered]:
    """The likely meanings of a printed sentence, and first those that a clean copy lacks."""
    offers = offered(lexicon, "printed")
    scores = {it.key: suitability(it, sentence, lexicon) for it in offers}
    scores |= {it.key: 2 * relevance(it, sentence, lexicon) for it in offers if is_lacking(it, failures, lexicon.shape)}
    return sorted((it for it in offers if scores[it.key]), key=lambda it: -scores[it.key])


def relevance(it: Offered, text: str, lexicon: Lexicon) -> int:
    """Looser than `suitability`, for a meaning that is known to be lacking: a word in common is a clue."""
    record, labels = lexicon.shape.records[it.meaning.record], labels_for(lexicon)
    vocabulary = record.fields[it.topic].type if it.topic else it.field.type if it.field else ""
    values = labels.value(vocabulary, text).meanings if vocabulary in lexicon.shape.vocabularies else ()
    named = it.meaning.fields[it.topic] in values if it.topic else values
    words = meaning_words(it.meaning, lexicon.shape).rpartition(": ")[2]
    clues = suitability(it, text, lexicon) + len(_stems(text) & _stems(words))
    clues += bool(named) * (_FEWEST_CLUES if record.shape == "list" else 1)
    return clues if clues >= _FEWEST_CLUES else 0


def weight(meant: LabelMatch, meaning: str) -> int:
    """One word of a longer label is too little to go by."""
    return (meant.length - 1 + 2 * meant.is_whole) * (meaning in meant)


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{4,}", text.lower())
    return frozenset(_ENDING.sub("", word) for word in words if word not in _TOO_COMMON)


def with_what_is_named(meaning: Meaning, text: str, lexicon: Lexicon) -> Meaning:
    """With each value that the words leave no doubt of, such as a unit."""
    record, found = lexicon.shape.records[meaning.record], dict[str, str]()
    for name, field in record.fields.items():
        if field.type in lexicon.shape.vocabularies and (field.needed or field.within) and not field.many:
            values = choose(field.type, text, lexicon).values
            found |= {name: values[0]} if len(values) == 1 else {}
    usual = next((lexicon.usual_units[it] for it in meaning.fields.values() if it in lexicon.usual_units), None)
    found |= {field.unit: usual for field in record.fields.values() if field.unit and usual}
    new = {name: value for name, value in found.items() if name not in meaning.sources("")}
    return meaning.model_copy(update={"fields": meaning.fields | new})


def open_fields(meaning: Meaning, shape: Shape, *, says_itself: bool) -> dict[str, Field]:
    """Those that a person may give. A line to tick, or a printed one, `says_itself` in its text fields."""
    record = shape.records[meaning.record]
    taken = {meaning.means.partition(".")[2], *(unfilled_text_fields(record, meaning.fields) if says_itself else ())}
    taken |= {field.bound or "" for field in record.fields.values() if "." in meaning.means}
    return {name: it for name, it in record.fields.items() if name not in taken and not it.lists_what_is_named}
