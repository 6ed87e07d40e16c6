"""Drafts a site file from a site's permits: the answers that the scheme has no words for, each with a suggestion."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from prestart.api import Checker
from prestart.extract.forms.accept import Answers
from prestart.extract.forms.filled import Filled
from prestart.extract.forms.profile import Profile
from prestart.extract.forms.reader import matches_of, read_taught
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import words_of
from prestart.extract.teach.draft import Copy, draft_untaught
from prestart.extract.values.entry import Wanted
from prestart.extract.values.slot_types import parse
from prestart.facts.errors import naming
from prestart.facts.site import SITE_FORMAT
from prestart.teaching.inputs import open_copy

_HEAD = f"""\
# A drafted site file. Pass it with --site.
# Each line that begins with "#?" is a suggestion, and does nothing until you take those two characters off.
# Check each one against the form first: a wrong word here can clear a control that should be held.
# Labels, printed text and standing answers belong to a form: see `prestart form teach`.
format: {SITE_FORMAT}
"""
_LEAST_LIKENESS = 0.6


class Unknown(NamedTuple):
    text: str
    # It should have given a value of one of these.
    vocabularies: tuple[str, ...]


def draft_site(paths: Iterable[Path], checker: Checker) -> str:
    unknowns = {(words_of(it.text), it.vocabularies): it for path in paths for it in _unknowns(path, checker)}
    return "\n".join([_HEAD, *_suggestions(list(unknowns.values()), checker.lexicon), ""])


def _unknowns(path: Path, checker: Checker) -> Iterator[Unknown]:
    copy = open_copy(path, checker)
    with naming(path):
        profile, filled = _filled(copy, checker)
        answers = Answers(profile, filled.entries, checker.lexicon, copy.calendar).all
    for answer in answers:
        value = answer.value
        if answer.slot.kinds[0] == "choice" and answer.refusal and value and not value.is_whole and value.choices:
            wanted = Wanted(["choice"], tuple(value.choices), words=frozenset(words_of(" ".join(answer.slot.words))))
            # A list is no word for one of its items.
            items = [item.strip() for item in re.split("[;,]", answer.entry.text) if words_of(item)]
            unknown = (it for it in items if len(items) == 1 or not parse(it, wanted, checker.lexicon).is_whole)
            yield from (Unknown(item, tuple(value.choices)) for item in unknown)


def _filled(copy: Copy, checker: Checker) -> tuple[Profile, Filled]:
    """By the form that it is a copy of, or else by the profile that teaching would propose."""
    if not (taught := read_taught(copy.document, copy.layout, checker.forms, checker.lexicon, copy.calendar)):
        return draft_untaught(copy, checker.lexicon)[:2]
    return next(matches_of(copy.document, copy.layout, [taught[1]]))


def _suggestions(unknowns: list[Unknown], lexicon: Lexicon) -> Iterator[str]:
    placed: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for unknown in unknowns:
        if similar := _most_similar(unknown, lexicon):
            placed[similar[0]][similar[1]].append(unknown.text)
            continue
        yield f"# {_quoted(unknown.text)} is like no known word. It goes under one of:"
        for name in unknown.vocabularies:
            yield from (f"#     words.values.{name}.{value}" for value in lexicon.shape.vocabularies[name].values)
    if placed:
        yield "# Words that were not known, each under the value whose known words it is most like."
        yield "#?words:\n#?  values:"
    for name, values in sorted(placed.items()):
        yield f"#?    {name}:"
        yield from (f"#?      {value}: [{', '.join(map(_quoted, texts))}]" for value, texts in sorted(values.items()))
    if not unknowns:
        yield "# No answer was found that the scheme lacks words for."


def _most_similar(unknown: Unknown, lexicon: Lexicon) -> tuple[str, str] | None:
    """A vocabulary and its value."""
    known = {
        phrase: (name, value)
        for name in unknown.vocabularies
        for phrase, value in lexicon.values(name).spellings()
        if value in lexicon.shape.vocabularies[name].values
    }
    close = get_close_matches(" ".join(words_of(unknown.text)), known, n=1, cutoff=_LEAST_LIKENESS)
    return known[close[0]] if close else None


def _quoted(text: str) -> str:
    """One line of YAML, whatever the text holds."""
    plain = " ".join(text.split())
    return json.dumps(plain, ensure_ascii=not plain.isprintable())
