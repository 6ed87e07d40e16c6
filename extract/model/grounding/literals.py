"""Checks that a tag, a name or some text stands in its quote. Each check raises ValueError with the cause."""

import re

from prestart.extract.phrases import words_of
from prestart.extract.values.number_words import all_in_digits
from prestart.extract.values.quantities import find_references, is_placeholder


def not_in_quote(value: object) -> ValueError:
    return ValueError(f"“{value}” is not in its quote")


def check_reference(reference: str, quote: str) -> None:
    """Its case and its joiners may differ. HV-61 is not in HV-612, HV-61-2, HV-61-A or 30-HV-61."""
    letters = re.findall(r"[^\W_]", reference)
    if not letters or is_placeholder(reference):
        raise ValueError(f"“{reference}” is no number or tag")
    # A stroke may part two tags, or stand for what two share, as in SP-11/12.
    digits = len(re.split("[^0-9]", reference)[-1])
    before = r"(?<![^\W_])(?<![A-Z0-9]-)" + r"(?<![A-Z0-9]/)" * letters[0].isdigit()
    after = rf"(?![^\W_]|[-.][0-9]|-[A-Z]{{1,2}}[0-9]*\b|/(?![0-9]{{{digits}}}\b)[0-9])"
    whole = re.compile(before + "(?i:" + r"[\W_]{0,3}".join(letters) + ")" + after)
    if (
        not whole.search(quote)
        and not whole.search(all_in_digits(quote))
        and not _is_in_a_shortened_list(reference, quote)
    ):
        raise not_in_quote(reference)


def _is_in_a_shortened_list(reference: str, quote: str) -> bool:
    """As SP-12 is in "SP-11 and 12"."""
    parts = re.fullmatch(r"(.*[^0-9])([0-9]+)", reference)
    listed = parts and rf"(?<!\w){re.escape(parts[1])}[0-9]+(?:(?:[,/&]| |and)+[0-9]+)*?(?:[,/&]| |and)+{parts[2]}\b"
    return bool(listed and re.search(listed, quote, re.IGNORECASE))


def check_name(name: str, quote: str, document: str) -> None:
    """ "Helen" will do for Helen Garside, if the document gives her whole name elsewhere."""
    words, quoted = set(words_of(name)), set(words_of(quote))
    in_full = re.search(r"\W+".join(map(re.escape, name.split())), document, re.IGNORECASE)
    if not words & quoted or not (words <= quoted or in_full):
        raise not_in_quote(name)


def check_text(text: str, quote: str) -> None:
    """Free text may be shortened or joined up, but its tags and most of its words are the quote's."""
    words, quoted = words_of(text), {*words_of(quote), *words_of(all_in_digits(quote))}
    if sum(word in quoted for word in words) * 2 <= len(words):
        raise not_in_quote(text)
    for reference in find_references(text):
        if "-" in reference[0] or not quoted.issuperset(words_of(reference[0])):
            check_reference(reference[0], quote)
