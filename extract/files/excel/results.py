"""A workbook's saved results beside its formulas, and whether Excel would show those results."""

import re
import warnings
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element

import openpyxl

from prestart.extract.files.excel.package import Package
from prestart.extract.files.excel.visibility import Cell

UNSAVED = "is a formula with no saved result"
RECALCULATED = "is a formula that is worked out anew when the file is opened"
FOLLOWS_THE_CLOCK = "changes whenever the file is opened"
_CLOCK = re.compile(r"(?i)\b(?:NOW|TODAY|RAND|RANDBETWEEN)\(")


def results_and_formulas(package: Package) -> tuple[Any, Any]:
    """The same workbook twice, since openpyxl loads only one or the other."""
    data = package.tidied()
    with warnings.catch_warnings():
        # It warns of the shapes and extensions that it drops. floating_things sees to those.
        warnings.filterwarnings("ignore", module="openpyxl")
        results = openpyxl.load_workbook(BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        return results, openpyxl.load_workbook(BytesIO(data), keep_links=False)


def is_recalculated(workbook: Element, sheet: Element) -> bool:
    """A program that cannot work formulas out saves any result, and leaves Excel to replace it."""
    settings = workbook.findall("{*}calcPr")
    asks = (each.get("fullCalcOnLoad") in ("1", "true") for each in (*settings, *sheet.findall("{*}sheetCalcPr")))
    return not settings or any(asks) or settings[0].get("calcId") == "0" or settings[0].get("calcCompleted") == "0"


def fault_of_result(result: Cell, source: Cell, *, is_stale: bool) -> str | None:
    """None for a result that Excel would show, and for a cell that is no formula."""
    if source is None or source.data_type != "f":
        return None
    # A result that is the empty text is saved with its type.
    if result.value is None and result.data_type == "n":
        return UNSAVED
    if is_stale:
        return RECALCULATED
    return FOLLOWS_THE_CLOCK if _CLOCK.search(formula_of(source)) else None


def formula_of(source: Cell) -> str:
    return str(getattr(source.value, "text", source.value))
