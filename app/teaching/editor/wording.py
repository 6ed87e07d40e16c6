"""A profile in plain words, for someone who will never see its YAML. What a record is called comes from the scheme."""

import re

from prestart.extract.forms.profile import ANY, Meaning, Profile, Slot
from prestart.facts.shape import Shape

KINDS = {
    "name": "a person's name",
    "signature": "a signature",
    "time": "a time",
    "date": "a date",
    "day": "the form's own date",
    "zone": "the form's time zone",
    "period": "a period, from and to",
    "duration": "a length of time",
    "figure": "one figure",
    "reference": "a reference number",
    "phone": "a telephone number",
    "index": "a row's number",
    "tag": "a tag, with known words",
    "terms": "known names of things",
    "caption": "a short name in any words",
    "choice": "one of the scheme's answers",
    "presence": "whether it is there",
    "tick": "yes, no or n/a",
    "ticks": "any of its boxes",
    "standing": "only the listed entries",
    "remarks": "remarks, which hold the job",
    "description": "any text, not checked",
    "undecided": "not decided",
}
STAYS_EMPTY = "must stay empty"
# By key of a slot. Its value goes in the braces.
_RULES = {
    "needs": "must have {}",
    "at_least": "at least {}",
    "at_most": "at most {}",
    "above": "above {}",
    "below": "below {}",
    "max_words": "at most {} words",
    "max_age_days": "at most {} days before the permit",
    "not_expired": "not before the permit's last day",
    "unique": "no two rows alike",
    "differs_from": "not the same as {}",
    "same_as": "the same as {}",
    "signer": "signed by whoever is named in {}",
    "dated": "on the date in {}",
    "proper": "with capitals",
    "like": "shaped like {}",
    "accepts": "accepts {}",
    "empty": "takes {} for no entry",
    "words": "allows the words {}",
    "reads": "reads {}",
    "stands_for": "any entry counts as {}",
    "locates": "says where the work is",
}
# By the opening words of a draft's note, which goes on to name keys of the YAML.
_ASKED = {
    "a longer entry holds": "Any text passes here, up to a length. Is that long enough for other jobs?",
    "any ticks pass": "Any ticks pass here. Must every job have some of them?",
    "check its safe answers": "Only the answers ticked below pass. Are they the safe ones?",
    "only the examples' ticks": "Only the clean copy's ticks pass. May other jobs tick other boxes?",
    "only the examples'": "Only what the clean copy has passes. Will other jobs say other things?",
    "taken as optional": "It passes whether or not it is ticked. Does every job need it?",
    "`max_age_days` is only": "The age that it allows is only the clean copy's. What is the real one?",
    "every example has it": "Only a tick passes, since the clean copy has one. Does every job need it?",
    "unknown words hold": "Only known words pass here. Will other jobs name other things?",
}


def stays_empty(slot: Slot) -> bool:
    return slot.kind == ("standing",) and not slot.accepts


def kind_words(kinds: tuple[str, ...]) -> str:
    if kinds[0] not in KINDS:
        return STAYS_EMPTY
    return KINDS[kinds[0]] + "".join(f", with {KINDS[kind]}" for kind in kinds[1:])


def value_words(record: str, field: str, value: str, shape: Shape) -> str:
    vocabulary = shape.vocabularies.get(shape.records[record].fields[field].type)
    return vocabulary.values.get(value, value) if vocabulary else value


def meaning_words(meaning: Meaning, shape: Shape) -> str:
    record = shape.records[meaning.record]
    constants = ((name, meaning.fields.get(name, "$")) for name in record.fields)
    values = [value_words(meaning.record, name, it, shape) for name, it in constants if not it.startswith("$")]
    # A figure reads on from its limit and into its unit.
    said = re.sub(r", (-?[\d.]+)(?:, |$)", r" \1 ", ", ".join(filter(None, values))).strip()
    when = f" (if {' or '.join(meaning.when)})" if meaning.when else ""
    return f"{record.called}{f': {said}' if said else ''}{when}{' (a yes here is a no)' * meaning.reversed}"


def part_words(record: str, field: str, shape: Shape) -> str:
    return f"{shape.records[record].called}: {field.replace('_', ' ')}"


def slot_words(profile: Profile, name: str, shape: Shape) -> str:
    """What it means, or else what it takes."""
    slot = profile.slots[name]
    parts = (part_words(it.record, field, shape) for lead, it, field in profile.uses[name] if lead != name)
    said = dict.fromkeys([*(meaning_words(meaning, shape) for meaning in slot.meanings), *parts])
    return "; ".join(said) or (STAYS_EMPTY if stays_empty(slot) else kind_words(slot.kind))


def safe_answers(profile: Profile, name: str) -> tuple[str, ...] | None:
    """None where the slot has no answers to choose from."""
    slot = profile.slots[name]
    usual = {"tick": profile.file.safe, "ticks": (ANY,)}.get(slot.kinds[0])
    return usual if slot.safe is None else slot.safe


def rule_words(profile: Profile, name: str) -> list[str]:
    """All that a slot says beside its meaning."""
    slot, safe = profile.slots[name], safe_answers(profile, name)

    def spelt(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"“{written}” as {meant}" for written, meant in value.items())
        if isinstance(value, tuple):
            return ", ".join(map(spelt, value))
        if isinstance(value, str):
            return f"“{profile.label_of(value[1:]) if value[1:] in profile.slots and value[0] == '$' else value}”"
        return str(value)

    given = slot.model_dump(exclude_defaults=True)
    rows = f" in {slot.required} rows" if slot.required not in (1, "row") else ""
    rules = [STAYS_EMPTY if stays_empty(slot) else kind_words(slot.kind)]
    rules += [f"must be filled in{rows}" + " on each row that is used" * (slot.required == "row")] * bool(slot.required)
    if safe is not None:
        rules.append("any answer passes" if ANY in safe else f"passes on {spelt(safe)}" if safe else "any tick holds")
    for meaning in slot.meanings:
        sources = ((field.replace("_", " "), it) for field, it in meaning.fields.items() if it.startswith("$"))
        rules += [f"{field} from {spelt(source)}" for field, source in sources]
        rules += [f"only if {spelt(meaning.only_if)}"] * bool(meaning.only_if)
    return rules + [words.format(spelt(given[key])) for key, words in _RULES.items() if key in given]


def question_for(note: str, profile: Profile) -> str:
    """What a draft's note asks of a person."""
    asked = next((words for opening, words in _ASKED.items() if note.startswith(opening)), None)
    plain = in_labels(without_keys(note), profile)
    return asked or f"{plain[:1].upper()}{plain[1:]}{'.' * (not note.endswith('?'))}"


def without_keys(text: str) -> str:
    """A reader's or a draft's sentence, less its advice on which key of the YAML to set."""
    return re.sub(r" \([^()]*`[^()]*\)|: (?:make it|list under|raise|if copies|if every job|`)[^\n]*", "", text)


def in_labels(text: str, profile: Profile) -> str:
    """With a slot's label for its name."""

    def plain(quoted: re.Match[str]) -> str:
        return f"“{profile.label_of(quoted[1]) if quoted[1] in profile.slots else quoted[1].replace('_', ' ')}”"

    return re.sub("`([^`]*)`", plain, text)
