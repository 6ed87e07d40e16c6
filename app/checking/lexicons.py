"""One lexicon for each scheme and set of a site's words, since its tables are slow to build."""

from functools import lru_cache

from prestart.extract.lexicon import Lexicon
from prestart.facts.site import Site
from prestart.facts.words import Words
from prestart.rules.scheme import Scheme


def lexicon_for(scheme: Scheme, site: Site | None = None) -> Lexicon:
    return _lexicon(
        scheme, site.words.model_dump_json(exclude_unset=True) if site and site.words.model_fields_set else "{}"
    )


@lru_cache(maxsize=8)
def _lexicon(scheme: Scheme, site_words: str) -> Lexicon:
    return Lexicon(scheme.shape, scheme.words, Words.model_validate_json(site_words))
