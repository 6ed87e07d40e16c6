"""Changes a profile's text in place, so that its comments and its layout stay as their writer left them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from prestart.extract.forms.page import Line, Part, parse_line
from prestart.extract.forms.profile import Profile, Slot
from prestart.extract.forms.profile_check import load_profile
from prestart.extract.lexicon import Lexicon
from prestart.extract.sentences import sentences_in
from prestart.extract.teach.profile.write import HEADINGS, flow, flow_mapping, note_comments, profile_yaml, slot_keys
from prestart.facts.errors import InputError, ProblemsFound, Source
from prestart.facts.tree import Tree, parse_yaml

_NOTE = re.compile(r"^ *# DECIDE(?: the next (\d+))?: (.*)\n", re.MULTILINE)


def notes_in(text: str) -> dict[str, str]:
    """By slot: what a `# DECIDE` above it asks a person to look at."""
    keys, notes = [key for key, _ in _slots(text)], dict[str, str]()
    for note in _notes(text):
        below = [str(key.text) for key in keys if key.start > note.start()]
        notes |= dict.fromkeys(below[: int(note[1] or 1)], note[2].strip())
    return notes


def with_notes(text: str, notes: Mapping[str, str]) -> str:
    for note in reversed(_notes(text)):
        text = text[: note.start()] + text[note.end() :]
    keys = [key for key, _ in _slots(text)]
    comments = note_comments([str(key.text) for key in keys], notes)
    for key in reversed(keys):
        if comment := comments.get(str(key.text)):
            text = f"{text[: key.start]}{comment}\n{_indent(text, key.start)}{text[key.start :]}"
    return text


def with_slot(text: str, name: str, slot: Slot, printed_label: str | None) -> str:
    key, value = next(pair for pair in _slots(text) if pair[0].text == name)
    indent = _indent(text, key.start)
    written = flow_mapping(f"{indent}{name}: ", slot_keys(slot, printed_label))
    lines = [*_comments_within(text, key.start, value), written]
    return text[: key.start] + f"\n{indent}".join(line.lstrip() for line in lines) + text[value.end :]


def printed_sentences(profile: Profile) -> Iterator[tuple[Line, Part, str]]:
    """Each with where it stands. An export's paths are no printed text."""
    for line in profile.lines:
        for part in line.printed[bool(profile.file.keys) :]:
            yield from ((line, part, sentence) for sentence in sentences_in(part.text))


def with_page_line(profile: Profile, old: Line, new: Line) -> str:
    text = profile.text
    start = _page_key(text).end
    written = (it for it in map(str.strip, (profile.file.page or profile.file.keys).splitlines()) if it)
    for line, spelt in zip(profile.lines, (it for it in written if parse_line(it).parts), strict=True):
        if (start := text.find(spelt, start)) < 0:
            break
        if line is old:
            return f"{text[:start]}{new}{text[start + len(spelt) :]}"
        start += len(spelt)
    raise InputError("its profile has its page in quotation marks: write it as a block, after `|`")


def with_new_slot(text: str, name: str, slot: Slot) -> str:
    key, value = _slots(text)[-1]
    end = _line_end(text, value.end)
    return f"{text[:end]}\n{flow_mapping(f'{_indent(text, key.start)}{name}: ', slot_keys(slot, None))}{text[end:]}"


def without_slot(text: str, name: str) -> str:
    text = with_notes(text, {it: note for it, note in notes_in(text).items() if it != name})
    key, value = next(pair for pair in _slots(text) if pair[0].text == name)
    return text[: key.start - len(_indent(text, key.start)) - 1] + text[_line_end(text, value.end) :]


def with_value(text: str, key: str, value: Sequence[str]) -> str:
    """Sets one of the profile's own keys."""
    if found := _pairs(text).get(key):
        return f"{text[: found[0].start]}{key}: {flow(value)}{text[found[1].end :]}"
    return _above_the_page(text, f"{key}: {flow(value)}")


def with_item(text: str, key: str, item: Mapping[str, Any], comment: str = "") -> str:
    """Adds to one of the profile's lists."""
    found = _pairs(text).get(key)
    items = found[1].children or [] if found else []
    if found and items and text[found[1].start] == "[":
        return f"{text[: items[-1].end]}, {flow(item)}{text[items[-1].end :]}"
    indent = _indent(text, text.rfind("-", 0, items[-1].start)) if items else "  "
    # Neither a line break nor a character that YAML refuses may come in by a name or a reason.
    said = " ".join("".join(letter if letter.isprintable() else " " for letter in comment).split())
    lines = "\n".join([*([f"{indent}# {said}"] if said else []), flow_mapping(f"{indent}- ", item)])
    if not found:
        return _above_the_page(text, f"{HEADINGS[key]}\n{key}:\n{lines}")
    if not items:
        return f"{text[: found[0].start]}{key}:\n{lines}{text[found[1].end :]}"
    end = _line_end(text, items[-1].end)
    return f"{text[:end]}\n{lines}{text[end:]}"


def without_item(text: str, key: str, position: int) -> str:
    """With the comment that stands directly above it."""
    _, items = _pairs(text)[key]
    item = (items.children or [])[position]
    if text[items.start] == "[":
        return text[: item.start] + text[item.end :].lstrip(" ").removeprefix(",")
    above = text[: text.rfind("\n", 0, text.rfind("-", 0, item.start))]
    return re.sub(r"\n +#[^\n]*\Z", "", above) + text[_line_end(text, item.end) :]


@lru_cache(maxsize=16)
def _pairs(text: str) -> dict[str | None, tuple[Tree, Tree]]:
    """Each top-level key with its value. One edit looks several up in the same text."""
    return {key.text: (key, value) for key, value in parse_yaml(text)[0].pairs}


def _page_key(text: str) -> Tree:
    return (_pairs(text).get("page") or _pairs(text)["keys"])[0]


def _slots(text: str) -> list[tuple[Tree, Tree]]:
    return found[1].pairs if (found := _pairs(text).get("slots")) else []


def _notes(text: str) -> list[re.Match[str]]:
    """Among the slots alone, since a page may print anything."""
    found = _pairs(text).get("slots")
    return list(_NOTE.finditer(text, found[0].start, found[1].end)) if found else []


def _indent(text: str, offset: int) -> str:
    indent = text[text.rfind("\n", 0, offset) + 1 : offset]
    if indent.strip():
        raise InputError("its profile has several slots or items on one line: give each a line of its own")
    return indent


def _line_end(text: str, offset: int) -> int:
    return f"{text}\n".index("\n", offset)


def _above_the_page(text: str, lines: str) -> str:
    above = re.sub(r"(?:\n#[^\n]*)*\n\Z", "\n", text[: _page_key(text).start])
    return f"{above}{lines}\n\n{text[len(above) :]}"


def _comments_within(text: str, start: int, tree: Tree) -> Iterator[str]:
    """Those between its values, which would be lost when it is written afresh."""
    yield from re.findall(r"(?<=\s)#.*", text[start : tree.start])
    start = tree.start
    for child in tree.children or ():
        yield from _comments_within(text, start, child)
        start = child.end


def with_slots(profile: Profile, changed: dict[str, Slot]) -> Profile:
    return Profile(profile.file.model_copy(update={"slots": profile.file.slots | changed}), profile.lines)


def unloadable(profile: Profile, changed: dict[str, Slot], lexicon: Lexicon) -> set[str]:
    """The changes that make the profile fail to load. Where the fault is another slot's, all that it names."""
    text = profile_yaml(with_slots(profile, changed), {})
    try:
        load_profile(Source("the draft", text), lexicon)
    except ProblemsFound as found:
        above = (text[: place.end] for problem in found.problems for place in problem.places)
        faulty = {name for before in above for name in re.findall(r"(?m)^  (\S+): \{", before)[-1:]}
        named = {name for problem in found.problems for name in re.findall(r"`([^`]+)`", problem.message)}
        return faulty & changed.keys() or named & changed.keys() or set(changed)
    return set()
