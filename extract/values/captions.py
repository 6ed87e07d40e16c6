"""A caption: the short name of a company, a place or a thing, in words that no list need know."""

import re

from prestart.extract.lexicon import Lexicon
from prestart.extract.phrases import blanked, tokens

USUAL_WORDS = 5
# Stands for what another kind took from the beginning, so that the "weeping" of "V-3 weeping" is no first word.
FOLLOWS = "9 "

COMPANY = re.compile(r"(?i),? (?:inc|incorporated|llc|llp|l\.l\.c|lp|ltd|limited|plc|corp|corporation|gmbh)\b\.?")
# A hyphen, slash or point within a word, a short form's full stop, and the marks of a number or a size.
_WITHIN_A_NAME = re.compile(
    r"(?<=\w)[-/.'’](?=\w)|(?<=\b[A-Z][a-z])\.|(?<=\b(?:Bros|Dept|Intl))\.|(?<=\bMfg)\.|\.$|#(?= ?\d)|(?<=\d)[\"'°]|&"
)
_JOINING = re.compile(r"(?<=\w)[-/](?=\w)")
# "Pre-rigged" is one word, and may open a name as "Chilled" does.
_PREFIX = re.compile(r"(?i)^(?:pre|self)-$")
_SIGN = re.compile(r"[^\w\s]")
# The "No" of "No. 2 pump", and the letter of "Pump A".
_NUMBERING = re.compile(r"\b[SP]/N\b|\b[Nn][Oo]\.? ?(?=\d)|\b[A-Z](?:\.|-|(?=&))|(?<=. )[A-Z]\b(?![/'’])")
_PAST = re.compile(r"[a-z]{2,}[^e]ed")
_PRESENT = re.compile(r"[a-z]{2,}[^aisu]s")
_LONGEST_SHORT_FORM = 3
_ONGOING = re.compile(r"[a-z]*[aeiouy][a-z]*ing")


def caption_fault(text: str, lexicon: Lexicon, most_words: int, allowed: frozenset[str], *, is_proper: bool) -> str:
    """Why it is more than a bare noun phrase, if it is. The `allowed` words are never the cause."""
    if company := COMPANY.search(text):
        if after := text[company.end() :].strip():
            return f"“{after}” follows the company's name"
        text = text[: company.start()]
    text = blanked(text, [match.span() for match in _JOINING.finditer(text) if _is_beside(match, text, allowed)])
    text = blanked(text, [it for it in tokens(text) if it.word in allowed])
    text = blanked(text, [match.span() for match in _NUMBERING.finditer(text)])
    if sign := _SIGN.search(_WITHIN_A_NAME.sub(" ", text.strip())):
        return f"it has “{sign[0]}” in it, as a note would"
    if word := _first_word_of_a_statement(text, lexicon, is_proper=is_proper):
        return f"“{word}” may make it a note (if it is part of a name, add it to the slot's `words`)"
    if len(re.findall(r"[^\s&]+", text.removeprefix(FOLLOWS))) > most_words:
        return f"it is longer than the slot's `max_words`, {most_words}"
    return ""


def _is_beside(mark: re.Match[str], text: str, allowed: frozenset[str]) -> bool:
    """The hyphen of "Pre-rigged" goes with either half that is allowed."""
    return any(it.word in allowed and (it.end == mark.start() or it.start == mark.end()) for it in tokens(text))


def _first_word_of_a_statement(text: str, lexicon: Lexicon, *, is_proper: bool) -> str:
    """The first word that says something of a thing, and does not just name it."""
    things = lexicon.terms().find(text)
    names = [it for it in things if not lexicon.is_only(text[it.start : it.end], "statement")]
    names += [it for it in lexicon.roles("modifier").find(text) if it.start == 0 and text[it.end :].strip()]
    said = [*lexicon.cautions(text), *lexicon.roles("statement", "absent", "not_applicable", "warning").find(text)]
    said += lexicon.states(text)
    if found := [it for it in said if not any(name.start <= it.start and it.end <= name.end for name in names)]:
        return text[found[0].start : found[0].end]
    words = list(re.finditer(r"[^\W\d_]+", blanked(text, names)))
    for word in words:
        before, written = _PREFIX.sub("", text[: word.start()]).split(), word[0]
        # "Chilled water" and "Example Welding" are names. "Entrant collapsed" and "Valve weeping" are not.
        is_a_verb = (_PAST.fullmatch(written.lower()) and (before or written.lower().startswith("un"))) or (
            _ONGOING.fullmatch(written) and before and not lexicon.is_only(written, "thing")
        )
        has_an_object = before and _PRESENT.fullmatch(written) and text[word.end() :].strip()
        capitalised = [it for it in before if it.isalpha() and it[0].isupper()]
        is_named = len(capitalised) > 1 or any(it.isupper() and len(it) > _LONGEST_SHORT_FORM for it in capitalised)
        is_plain = written in ("and", "of") or lexicon.is_only(written, "thing", "where", "firm", "context")
        if is_a_verb or has_an_object or ((is_proper or is_named) and written.islower() and not is_plain):
            return written
    return ""
