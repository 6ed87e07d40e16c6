"""The third guard: all that code finds in the note must be accounted for, so that what a model drops is noticed."""

from collections.abc import Iterator

from prestart.extract.model.accounting.items import Items
from prestart.extract.model.accounting.ledger import Omission
from prestart.extract.model.accounting.lists import Lists
from prestart.extract.model.accounting.literals import Literals
from prestart.extract.model.accounting.permit import Permit
from prestart.extract.model.support import Support


def omissions(support: Support) -> Iterator[Omission]:
    for part in (Permit(support), Lists(support), Items(support), Literals(support)):
        yield from part.omissions()
