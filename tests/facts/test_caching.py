"""The cache of short texts is bounded both in their number and in their length."""

from prestart.facts.caching import cache_short_texts


def counted():
    asked = []
    return asked, cache_short_texts(lambda text: asked.append(text) or text.upper())


def test_only_a_short_text_is_kept():
    asked, upper = counted()
    assert [upper(text)[:1] for text in ("a", "b" * 1000) * 2] == ["A", "B"] * 2
    assert [text[0] for text in asked] == ["a", "b", "b"]


def test_it_does_not_grow_with_a_batch():
    asked, upper = counted()
    for text in ("a", *map(str, range(10_000)), "a"):
        upper(text)
    assert asked.count("a") == 2
