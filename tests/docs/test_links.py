"""Links and paths in the manual, and references to it in the source, lead somewhere."""

import re

import pytest

from support.manual import PAGES, ROOT, Page

SOURCE_FOLDERS = ("app", "corpus", "engine", "eval", "extract", "facts", "rules", "tests")
# These are never edited, so they keep the references of their day.
FROZEN = ("tests/stored/", "corpus/sets/")


def links(page):
    """Each as a path and an anchor."""
    targets = re.findall(r"\]\((?!https://)([^)]+)\)", page.prose)
    parts = (target.partition("#") for target in targets)
    return [((page.path.parent / path).resolve() if path else page.path, anchor) for path, _, anchor in parts]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(path, anchor):
    return path.exists() and (not anchor or anchor in anchors(Page(path)))


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_every_link_resolves(page):
    assert [link for link in links(page) if not resolves(*link)] == []


def test_every_page_is_linked_from_another():
    linked = {path for page in PAGES for path, _ in links(page) if path != page.path}
    assert [str(page) for page in PAGES if page.path not in linked] == ["README.md"]


@pytest.mark.parametrize("page", [page for page in PAGES if str(page) != "CHANGELOG.md"], ids=str)
def test_every_source_path_that_is_named_exists(page):
    paths = [code for code in page.inline_code if code.partition("/")[0] in SOURCE_FOLDERS and "/" in code]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_reference_to_the_manual_in_the_source_resolves():
    files = [ROOT / "Makefile", *(path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))]
    broken = [
        (name, reference)
        for file in files
        if file.suffix in ("", ".py", ".yaml", ".dl", ".html", ".js") and file.is_file()
        if not (name := file.relative_to(ROOT).as_posix()).startswith(FROZEN)
        for reference, anchor in re.findall(r"\b(docs/[\w/-]+\.md)(?:#([\w-]+))?", file.read_text(errors="replace"))
        if not resolves(ROOT / reference, anchor)
    ]
    assert broken == []
