"""The optional dependencies that scans and photographs need."""

from collections.abc import Iterator
from contextlib import contextmanager

from prestart.facts.errors import InputError

_EXTRA = frozenset({"cv2", "font_intuitive", "numpy", "onnxruntime", "pi_heif", "rapidocr", "reportlab"})


@contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        raise InputError("scans and photographs need an extra: run `pip install 'prestart[scan]'`") from error
