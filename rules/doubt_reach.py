"""Which rows a doubt touches, worked out from the records that each control's clauses can read."""

from collections.abc import Iterator, Sequence

from prestart.facts.config import Config
from prestart.facts.errors import Place, Source, suggest
from prestart.facts.shape import DoubtReach
from prestart.rules.language.library import DERIVED_DOUBTS
from prestart.rules.language.terms import refuse
from prestart.rules.program import Column, Predicate, Program, Row, Saying
from prestart.rules.reads import Read, reads_by_control
from prestart.rules.scheme import SchemeFile
from prestart.rules.signature import Signature

_EVERY = "reads_every"
_CONTROL = Column("control", "control")
_CLAUSES = f"""\
.decl bears_on(doubt: doubt, control: control)
bears_on(Doubt, Control) :- doubt(Doubt, Record), {_EVERY}(Control, Record), required(Control, _).
bears_on(Doubt, Control) :- doubt_of_control(Doubt, Control), required(Control, _).
touches(Doubt, Control, Subject) :- bears_on(Doubt, Control), required(Control, Subject).
% A doubt with nowhere to land must still show on a row.
touches(Doubt, Control, Subject) :-
    doubt(Doubt, _) or doubt_of_control(Doubt, _), not bears_on(Doubt, _),
    takes_other_doubts(Control), required(Control, Subject).
.says bears_on "{{doubt}} bears on {{control}}." "{{doubt}} bears on no required control."
    "No doubt bears on {{control}}."
"""
_BY_TOPIC = "bears_on(Doubt, Control) :- {0}_doubt(Doubt, Topic), {0}_read_by(Control, Topic), required(Control, _).\n"
_STRAY = """\
.decl {0}_is_read(topic: {1})
{0}_is_read(Topic) :- {0}_read_by(Control, Topic), required(Control, _).
bears_on(Doubt, Control) :-
    {0}_doubt(Doubt, Topic), not {0}_is_read(Topic), {0}_strays_to(Control), required(Control, _).
.says {0}_is_read "A required control reads {{topic}}." "No required control reads {{topic}}."
"""


class DerivedDoubts:
    """It declares its tables in the signature, and fills them once the clauses are checked."""

    def __init__(self, file: SchemeFile, config: Config, signature: Signature) -> None:
        self._file, self._config, self._signature = file, config, signature
        self._tables: list[str] = []
        record_type = Column("record", "record_type")
        self._declare(_EVERY, "{control} reads this kind of record: {record}.", record_type)
        self._declare("takes_other_doubts", "{control} takes any doubt that bears on no other row.")
        self._add("takes_other_doubts", (file.doubts_fall_to,), config.place(["doubts_fall_to"]))
        text = _CLAUSES
        for name, record in file.records.items():
            stray, place = record.doubts and record.doubts.stray, self._declared_at(name)
            if record.topic:
                topic = Column("topic", record.fields[record.topic].type)
                self._declare(f"{name}_read_by", "{control} reads what the package has on: {topic}.", topic)
                text += _BY_TOPIC.format(name) + (_STRAY.format(name, topic.type) if stray else "")
            elif record.doubts and (stray or record.doubts.by):
                refuse(f"`{name}` has no `topic`", place, help="`by` and `stray` go by a record's topic")
            if stray:
                self._declare(f"{name}_strays_to", "{control} looks for what no other row reads.")
                self._add(f"{name}_strays_to", (stray,), place)
        self.source = Source(DERIVED_DOUBTS, text)

    def fill_tables(self, program: Program) -> None:
        found = reads_by_control(program, self._signature.shape, self._tables)
        for name, record in self._file.records.items():
            reach, place = record.doubts or DoubtReach(), self._declared_at(name)
            topics: Sequence[str | None] = self._signature.shape.topics(name) or [None]
            self._check(reach, name, program)
            for control in self._file.controls:
                read = {topic: place for topic in topics if control in reach.also}
                read |= dict(self._narrowed(found.get(control, {}), control, name, reach, program))
                if len(read) == len(topics):
                    self._add(_EVERY, (control, name), read[topics[0]])
                if record.topic and (len(read) < len(topics) or reach.stray):
                    for topic, where in read.items():
                        self._add(f"{name}_read_by", (control, topic), where)

    def _narrowed(
        self, reads: dict[Read, Place], control: str, record: str, reach: DoubtReach, program: Program
    ) -> Iterator[tuple[str | None, Place]]:
        if control == reach.stray or reach.spares.get(control) == () or control not in (reach.only or [control]):
            return
        listed = [row[1] for row in program.facts[reach.by] if row[0] == control] if reach.by else []
        for (name, topic), place in reads.items():
            if name == record and topic not in reach.spares.get(control, ()) and topic in (listed or [topic]):
                yield topic, place

    def _check(self, reach: DoubtReach, record: str, program: Program) -> None:
        place, topics = self._declared_at(record), self._signature.shape.topics(record)
        for control in (*(reach.only or ()), *reach.also, *reach.spares):
            self._check_control(control, place)
        for topic in {topic for spared in reach.spares.values() for topic in spared} - {*topics}:
            refuse(f"`{topic}` is not a topic of `{record}`", place, help=suggest(topic, topics))
        if reach.by:
            wanted = [column.type for column in program.predicates[f"{record}_read_by"].columns]
            if reach.by not in self._file.tables or [*self._file.tables[reach.by].columns.values()] != wanted:
                refuse(f"`{reach.by}` is not a table with the columns {' and '.join(wanted)}", place)

    def _check_control(self, control: str, place: Place) -> None:
        if control not in self._file.controls:
            refuse(f"`{control}` is not a control", place, help=suggest(control, self._file.controls))

    def _declared_at(self, record: str) -> Place:
        return self._config.place(["records", record, *["doubts"] * bool(self._file.records[record].doubts)], key=True)

    def _declare(self, name: str, saying: str, *columns: Column) -> None:
        if name in self._signature.predicates:
            refuse(f"`{name}` is already declared", self._config.place(["doubts_fall_to"]), help=f"rename `{name}`")
        self._signature.predicates[name] = Predicate(name, (_CONTROL, *columns), "scheme", saying=Saying(saying, ()))
        self._signature.facts[name] = []
        self._tables.append(name)

    def _add(self, table: str, row: Row, place: Place) -> None:
        self._check_control(str(row[0]), place)
        self._signature.facts[table].append(row)
        self._signature.places[table, row] = place
