"""What a signature covers: what the words say that it is for, and not what the signer is or did besides."""

from collections.abc import Sequence

from prestart.extract.model.layout import Extent, Stretch, within
from prestart.extract.model.signs import Signs, outside
from prestart.extract.phrases import Match, meanings_of


def scope_words(signs: Signs, vocabulary: str, stretches: Sequence[Extent]) -> list[Match]:
    """Words for the values of a vocabulary, apart from those in a job title such as "lift supervisor"."""
    words = within([*signs.values(vocabulary), *signs.hints(vocabulary)], *stretches)
    in_titles = [
        word
        for title in within(signs.prose("job_title"), *stretches)
        for word in within(signs.leads(words, title, reach=1), signs.layout.clause(title))
        if not within(signs.prose("preposition", "for"), Stretch(word.end, title.start))
    ]
    return outside(words, in_titles)


def covered(signs: Signs, record: str, field: str, stretches: Sequence[Extent], listed: Sequence[str]) -> set[str]:
    """The values that the words give to a field with many. `listed` is what "both hazards" stands for."""
    words = scope_words(signs, signs.shape.records[record].fields[field].type, stretches)
    denied = set(meanings_of(filter(signs.is_denied, words)))
    leading = [*signs.says(record), *signs.labels(record, field), *signs.guard("extending")]
    named = set(meanings_of(word for word in words if _is_led(word, leading, signs)))
    everything = within([*signs.role("everything"), *signs.guard("all_of_them")], *stretches)
    # "Both the welding and the lift" is no more than it names.
    if not named and not all(map(signs.is_denied, everything)):
        named = set(listed)
    return named - denied


def _is_led(word: Match, leading: Sequence[Match], signs: Signs) -> bool:
    """Its clause has "signed" or "for", or is one more item of a list. "And then watched the welding" is neither."""
    layout = signs.layout
    clause = layout.clause(word)
    plain = within(signs.prose("determiner", "padding", "likewise"), Stretch(clause.start, word.start))
    is_an_item = layout.words_between(clause.start, word.start) <= len(plain) + 1
    return bool(within(leading, clause)) or (is_an_item and not within(signs.prose("linking", "past"), clause))
