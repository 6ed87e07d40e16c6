"""Whether what has the look of a name is a person, and not a post, a firm, a place or a note."""

import re
from collections.abc import Iterable

from prestart.extract.forms.filled import Entry
from prestart.extract.forms.profile import Profile
from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, without_brackets, words_of
from prestart.extract.values.captions import COMPANY
from prestart.extract.values.entry import BADGE_SIGN
from prestart.extract.values.names import find_names
from prestart.facts.person_names import could_be_one, person_name
from prestart.facts.words import Role

_LONGEST_NAME_IN_CAPITALS = 2
_LONGEST_WORD = 100
# Shorter words are names too often to go by: May, Do, Guy.
_SHORTEST_TELLING = 4
_VERB = re.compile(r"(?i)\w{3,}(?:[^em]ed|ing)")
_FEWEST_INITIALS = 2
_TO_BE_DONE = re.compile(r"(?i)t\.? ?b\.? ?\w{3,}ed")
_INITIALS_AND_SURNAME = re.compile(r"(?:\w\. ?){1,2}[^\W\d_][\w'’-]+")
_BETWEEN = re.compile(r"[,;/&]| and(?: |$)")


class People:
    """Each name is judged beside the rest of its copy."""

    def __init__(self, profile: Profile, entries: Iterable[Entry], lexicon: Lexicon) -> None:
        self._profile, self._lexicon = profile, lexicon
        written = [(entry, profile.slots[entry.slot]) for entry in entries if entry.text]
        names = [it.text for it, slot in written if slot.kinds[0] == "name" and len(it.text.split()) > 1]
        # A name is known by its capitals, unless whoever typed this copy uses only one case.
        self._is_all_lower = len(names) > 1 and all(map(str.islower, names))
        self._has_small_letters = not all(map(str.isupper, names))
        cased = (text for text in dict.fromkeys(names) if not text.isupper() or not self._has_small_letters)
        self._in_full = {person_name(name.text) for text in cased for name in find_names(text, lexicon)}
        self._things = {
            _bare(entry.text): entry.slot
            for entry, slot in written
            if slot.kinds[0] == "caption"
            or (slot.kinds[0] == "description" and slot.meanings)
            or self.is_for_a_firm(entry.slot)
        }
        records = (it.fields.values() for it in lexicon.shape.records.values())
        of_people = (it.type for fields in records if any(it.type == "name" for it in fields) for it in fields)
        self._known = [lexicon.values(name) for name in set(of_people) & lexicon.shape.vocabularies.keys()]
        self._known += [lexicon.terms(), lexicon.roles("who", "where", "context", "job", "statement")]

    def is_for_a_firm(self, slot: str) -> bool:
        """The label "Fire watch on site" ends as a firm's would, but its entry is taken for a person."""
        records, uses = self._lexicon.shape.records, self._profile.uses[slot]
        is_a_person = any(records[it.record].fields[field].names_a == "person" for _, it, field in uses)
        return self.asks_for(slot, "firm") and not (is_a_person and len(self._label_words(slot)) > 1)

    def asks_for(self, slot: str, *roles: Role) -> bool:
        """By the last word of its label."""
        return bool(self._lexicon.roles(*roles).exactly(self._label_words(slot)[-1:]))

    def _label_words(self, slot: str) -> list[str]:
        return [word for word in words_of(without_brackets(self._profile.label_of(slot))) if word not in ("name", "of")]

    def cased(self, text: str) -> str:
        """Among names with capitals, one with none must be "a. lee", or someone whom the copy names elsewhere."""
        if len(text) == _FEWEST_INITIALS and text.isupper() and self._is_named_elsewhere(text):
            # Ida North's initials are no preposition.
            return ".".join(text)
        is_a_name = text.islower() and (_INITIALS_AND_SURNAME.fullmatch(text) or self._is_named_elsewhere(text))
        if not self._is_all_lower and not is_a_name:
            return text
        return text.upper() if len(text) <= 3 else text.title().replace(" And ", " and ")

    def fault(self, entry: Entry, names: list[str]) -> str:
        names = [name.partition(BADGE_SIGN)[0] for name in names]
        for name in names:
            is_shouted = name.isupper() and len(re.findall(r"\w{2,}", name)) > _LONGEST_NAME_IN_CAPITALS
            if is_shouted and self._has_small_letters and not self._is_named_elsewhere(name):
                return "it is in capitals, unlike the other names, and may be a note"
        if self.is_for_a_firm(entry.slot):
            return ""
        for name in names:
            if other := self._things.get(_bare(name)) or self._things.get(_bare(entry.text)):
                return f"it is the same as “{self._profile.label_of(other)}”, and so may be no person"
            if word := self._telling(name):
                return f"“{word}” may be no person's name (if it is one, add the entry to the slot's `accepts`)"
        return ""

    def _is_named_elsewhere(self, text: str) -> bool:
        name = person_name(text)
        return any(could_be_one(name, other) for other in self._in_full if other.is_in_full)

    def _telling(self, name: str) -> str:
        lexicon, words = self._lexicon, name.replace(",", " ").split()
        if person_name(name).is_initials:
            letters = re.sub(r"\W", "", name)
            is_known = len(letters) > 2 and self._is_known(letters)
            is_short_form = is_known or lexicon.is_only(letters, "no_person", "not_a_name", "absent")
            return name if is_short_form and not self._is_named_elsewhere(name) else ""
        if COMPANY.search(name) or _TO_BE_DONE.fullmatch(name) or self._is_known(name):
            return name
        for position, word in enumerate(words):
            is_long = len(word) >= _SHORTEST_TELLING + (position == 0) and not lexicon.is_only(word, "modifier")
            if lexicon.is_only(word, "no_person", "thing", "firm") or (
                is_long and lexicon.is_only(word, "statement", "hedge")
            ):
                return word
        if state := next(
            filter(lexicon.states, (word for word in words[1:-1] if len(word) >= _SHORTEST_TELLING)), None
        ):
            return state
        # What follows a whole name is seldom more of it.
        is_added = len(words[-1]) >= _SHORTEST_TELLING and sum(len(word.strip(".")) > 1 for word in words[:-1]) > 1
        return words[-1] if is_added and (_VERB.fullmatch(words[-1]) or self._is_known(words[-1])) else ""

    def _is_known(self, text: str) -> bool:
        """Every word is an ordinary one. One such word can be a surname: West, Gates, Foreman."""
        return not words_of(blanked(text, [match for table in self._known for match in table.find(text)]))


def as_one_list(lines: list[str]) -> str:
    """A list of names that runs over several lines. A line's end parts two names, unless one is cut in two there."""
    pieces, last_name = lines[:1], _BETWEEN.split(lines[0])[-1]
    for line in lines[1:]:
        is_between = " " in last_name.strip() and " " in _BETWEEN.split(line)[0].strip()
        gap = "" if last_name.endswith("-") else "; " if is_between and not line.startswith("and ") else " "
        pieces.append(gap + line)
        # Its end is enough to show whether it has two words.
        last_name = _BETWEEN.split(last_name[-_LONGEST_WORD:] + pieces[-1])[-1]
    return "".join(pieces)


def _bare(text: str) -> tuple[str, ...]:
    return words_of(COMPANY.sub("", text))
