"""All that a decision rests on besides the document and the start. It is plain JSON, so a log can keep it."""

from prestart.facts.config import Model

# A vocabulary's value, a text, or a number, date or time as a reading's JSON spells it. A time may be in seconds.
Cell = str | int


class RegisterRow(Model):
    # As the site file names it, and the row as a spreadsheet would number it.
    file: str = ""
    row: int = 0
    # A column that was left blank is absent.
    cells: dict[str, Cell]
    # What is not understood in it. Any package that is given the row has this doubt.
    doubt: str = ""


class OtherPermit(Model):
    id: str
    # By shared predicate. A package sees each as `other_NAME`, with the id first.
    facts: dict[str, tuple[tuple[Cell, ...], ...]] = {}
    # The texts that each place in those facts goes by, where they say more than the place itself.
    known_as: dict[str, tuple[str, ...]] = {}


class UnreadPermit(Model):
    id: str
    asset: str


class Neighbourhood(Model):
    others: tuple[OtherPermit, ...] = ()
    unread: tuple[UnreadPermit, ...] = ()


class Context(Model):
    # The desk's asset, and whether the document names it. None where the document has no place for one.
    asset: str = ""
    asset_in_document: bool | None = None
    # The desk's job, and the hazards and features that its words imply.
    job: str = ""
    job_suggests: tuple[str, ...] = ()
    # The site's, which says on which day the start falls.
    time_zone: str = ""
    # Why the desk itself holds the job, whatever its verdicts. Each becomes a doubt that touches no row.
    desk_holds: tuple[str, ...] = ()
    # A person has suspended it at the desk, so other permits are told that in place of its own status.
    is_suspended: bool = False
    # Each register that the site gave, with those of its rows that could bear on this package.
    registers: dict[str, tuple[RegisterRow, ...]] = {}
    # The permits that could meet this one. None where conflicts were not examined.
    others: tuple[OtherPermit, ...] | None = None
    unread: tuple[UnreadPermit, ...] = ()
    # Permits of the batch whose place is not known: the first few, and how many in all.
    unplaced: tuple[str, ...] = ()
    unplaced_count: int = 0
    # The permits that it would meet if every proposal in the batch were right. None where that changes nothing.
    provisional: Neighbourhood | None = None

    def provisionally(self) -> "Context":
        return self.model_copy(update={**dict(self.provisional), "provisional": None}) if self.provisional else self

    def alone(self, registers: dict[str, tuple[RegisterRow, ...]]) -> "Context":
        """What the desk says of the package, with these rows of registers and no other permit."""
        of_desk = {"asset", "asset_in_document", "job", "job_suggests", "time_zone", "desk_holds", "is_suspended"}
        return Context(**self.model_dump(include=of_desk), registers=registers)
