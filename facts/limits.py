"""Limits on input, each far above real use. docs/reference/inputs.md states the main ones."""

from prestart.facts.errors import InputError

MAX_TEXT_BYTES = 1_000_000
MAX_LINE_CHARACTERS = 20_000
MAX_DEPTH = 40
MAX_VALUES = 50_000
MAX_RECORDS = 2_000
MAX_DIGITS = 30
MAX_DIGITS_WORKED_OUT = 1_000
MAX_SLOTS = 1_000
MAX_UNTAUGHT_CELLS = 5_000

# For PDF, DOCX and XLSX.
MAX_FILE_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ARCHIVE_PARTS = 2_000
MAX_XML_ELEMENTS = 300_000
MAX_CELLS = 50_000
MAX_RUNS = 30_000
MAX_PAGES = 50
MAX_PAGE_BYTES = 2_000_000
MAX_PAGE_CHARACTERS = 20_000
MAX_PDF_SECONDS = 60
MAX_PDF_MEMORY_BYTES = 1_000_000_000

# For a saved web page.
MAX_PAGE_ELEMENTS = 20_000
MAX_PAGE_DEPTH = 100
# Rules that bear on what is seen, times elements.
MAX_STYLE_WORK = 20_000_000

# For a folder, a zip or an email.
MAX_PACKAGE_BYTES = 60_000_000
MAX_PACKAGE_FILES = 100
MAX_ARCHIVE_DEPTH = 3
MAX_FOLDER_DEPTH = 10
MAX_HEADER_CHARACTERS = 4_000

# For scans and photographs.
MAX_PIXELS = 64_000_000
MAX_PICTURED_PAGES = 20

MAX_QUERY_MEMORY_BYTES = 1_000_000_000
# Of one predicate of a question, for one logged decision.
MAX_QUERY_ROWS = 100_000
MAX_REFUSED_BYTES_LOGGED = MAX_TEXT_BYTES


def limit_for(name: str) -> int:
    """The most bytes that a file of this name may have."""
    return MAX_PACKAGE_BYTES if name.lower().endswith((".zip", ".eml")) else MAX_FILE_BYTES


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"it is larger than the limit of {limit:,} bytes")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(f"it is nested more than {MAX_DEPTH} levels deep")


def check_value_count(count: int) -> None:
    if count > MAX_VALUES:
        raise InputError(f"it holds more than {MAX_VALUES:,} values, counting what any aliases repeat")
