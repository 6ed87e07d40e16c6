"""From scheme.yaml: the types, the predicates that clauses are given, and the facts of its tables."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from prestart.facts.config import Config, KeyPath
from prestart.facts.errors import Place, suggest
from prestart.facts.shape import FIELD_TYPES, TEXT_TYPES, Shape, Vocabulary
from prestart.facts.tree import Tree
from prestart.rules.language.amount_fields import amount_columns, amounts_of_record, is_amount_type, parse_amount
from prestart.rules.language.check import each_checked
from prestart.rules.language.clause_check import GAP
from prestart.rules.language.terms import refuse, typed_value
from prestart.rules.program import BUILT_IN_TYPES, Column, Facts, Predicate, Row
from prestart.rules.scheme import UNDETERMINED, SchemeFile

_TABLE_TYPES = ("text", "number", "minutes", "time", "date")
_DOUBT = Column("doubt", "doubt")
_ALWAYS_GIVEN = (
    Predicate("start", (Column("time", "time"),), "package"),
    Predicate("start_day", (Column("day", "date"),), "package"),
    Predicate("desk_asset", (Column("asset", "text"),), "package"),
    Predicate("document_names", (Column("asset", "text"),), "package"),
    Predicate("desk_place", (Column("place", "text"),), "package"),
    Predicate("desk_job_suggests", (Column("hazard", "hazard"),), "package"),
    Predicate("doubt", (_DOUBT, Column("record", "record_type")), "package"),
    Predicate("doubt_of_everything", (_DOUBT,), "package"),
    Predicate("doubt_of_control", (_DOUBT, Column("control", "control")), "package"),
    Predicate("requires", (Column("hazard", "hazard"), Column("control", "control")), "scheme"),
    Predicate("rule_text", (Column("control", "control"), Column("text", "text")), "scheme"),
    Predicate("outranks", (Column("higher", "verdict"), Column("lower", "verdict")), "scheme"),
)
_PERMIT = Column("permit", "text")
# What the first pass over a desk needs of each permit, to tell which of them can meet.
WHEREABOUTS = (
    Predicate("occupies", (Column("place", "text"),), "clauses"),
    Predicate("reaches", (Column("place", "text"),), "clauses"),
    Predicate("occupies_from", (Column("time", "time"),), "clauses"),
    Predicate("occupies_until", (Column("time", "time"),), "clauses"),
)
_ABOUT_THE_DESK = (
    Predicate("others_examined", (), "package"),
    Predicate("other_unread", (_PERMIT, Column("place", "text")), "package"),
)

# What a permit is told of those that it depends on, besides what they share.
OF_THOSE_NAMED = (
    Predicate("other_held", (_PERMIT, Column("cause", "text")), "package"),
    Predicate("other_clear", (_PERMIT,), "package"),
    Predicate("other_elsewhere", (_PERMIT,), "package"),
)


class Signature:
    def __init__(self, file: SchemeFile, config: Config) -> None:
        self._file = file
        self._config = config
        self.shape = Shape(self._vocabularies(), file.records)
        self.predicates = {predicate.name: predicate for predicate in _ALWAYS_GIVEN}
        self.facts: Facts = {}
        self.places: dict[tuple[str, Row], Place] = {}
        pairs = combinations([name.lower() for name in file.precedence], 2)
        self._add_facts("outranks", ((pair, config.place(["precedence"])) for pair in pairs))
        for name, control in file.controls.items():
            self._add_facts("rule_text", [((name, control.text), config.place(["controls", name, "text"]))])
        each_checked(file.records, self._add_record_type)
        each_checked(file.tables, self._add_table)
        self._add_job_features()
        self._add_registers()
        self._add_shared()
        self._add_dependence()
        self._check_standing()
        for verdict in file.severities:
            self._require(verdict, [*file.precedence, UNDETERMINED], "a verdict", ["severities", verdict])
        self._add_facts("requires", self._rows(["hazards"], ["hazard", "control"]))
        each_checked(file.controls, self._add_control_rows)

    def _vocabularies(self) -> dict[str, Vocabulary]:
        file = self._file
        verdicts = [*file.precedence, UNDETERMINED]
        derived = {
            "hazard": Vocabulary.model_validate(list(file.hazards)),
            "control": Vocabulary(values={control: control for control in file.controls}),
            "verdict": Vocabulary(values={verdict.lower(): verdict for verdict in verdicts}),
            "record_type": Vocabulary(values={name: record.called for name, record in file.records.items()}),
        }
        if file.registers:
            derived["register"] = Vocabulary(values={name: each.called for name, each in file.registers.items()})
        for name in file.vocabularies:
            if name in {*derived, *BUILT_IN_TYPES, *FIELD_TYPES, *_TABLE_TYPES}:
                place = self._config.place(["vocabularies", name], key=True)
                refuse(f"`{name}` is a built-in type", place, help="rename it")
        return {**file.vocabularies, **derived}

    def _declare(self, predicate: Predicate, path: KeyPath) -> None:
        if self.predicates.setdefault(predicate.name, predicate) is not predicate:
            refuse(f"`{predicate.name}` is already declared", self._config.place(path, key=True), help="rename it")

    def _require(self, name: str | None, known: list[str], what: str, path: KeyPath) -> None:
        if name is not None and name not in known:
            refuse(f"`{name}` is not {what}", self._config.place(path), help=suggest(name, known))

    def _add_job_features(self) -> None:
        if vocabulary := self._file.job_features:
            self._require(vocabulary, list(self._file.vocabularies), "a vocabulary", ["job_features"])
            self._declare(Predicate("desk_job_involves", (Column("feature", vocabulary),), "package"), ["job_features"])

    def _add_record_type(self, name: str) -> None:
        record, vocabularies = self._file.records[name], self.shape.vocabularies
        path = ["records", name]
        if not record.fields or (record.shape != "rows" and len(record.fields) > 1):
            refuse(
                f"`{name}` has the wrong number of fields", self._config.place(path), help="only rows can have several"
            )
        if record.key in ("format", "doubts") or self.shape.record_by_key[record.key] != name:
            refuse(f"the key `{record.key}` is taken", self._config.place([*path, "key"]), help="choose another")
        columns = [Column("id", "record")]
        for field_name, field in record.fields.items():
            here = [*path, "fields", field_name]
            if field_name in ("id", "quote", "standing"):
                refuse(f"`{field_name}` is reserved", self._config.place(here, key=True), help="rename the field")
            wordlike = field.many or field.default is not None
            self._require(
                field.type,
                [*(TEXT_TYPES if wordlike else FIELD_TYPES), *vocabularies],
                "a type that fits",
                [*here, "type"],
            )
            if field.type in vocabularies and not vocabularies[field.type].open:
                # Clauses would never match a misspelt default, and so would find no fault.
                known = list(vocabularies[field.type].values)
                self._require(field.default or None, known, f"a known {field.type}", [*here, "default"])
            for link in ("unit", "bound", "within"):
                self._require(getattr(field, link), list(record.fields), f"a field of `{name}`", [*here, link])
            columns.append(Column(field_name, "text" if field.type in TEXT_TYPES else field.type, field.may_be_absent))
        needed = [field_name for field_name, field in record.fields.items() if field.needed]
        self._require(record.identity, needed, f"a needed field of `{name}`", [*path, "identity"])
        listed = [column for column in columns if column.type in vocabularies and not vocabularies[column.type].open]
        self._require(
            record.topic, [column.name for column in listed], "a field with a closed vocabulary", [*path, "topic"]
        )
        for gap in GAP.findall(record.says or ""):
            self._require(gap, list(record.fields), f"a field of `{name}`", [*path, "says"])
        own = self._file.records.items()
        sources = [f"{other}.{field}" for other, each in own if each.is_per_permit for field in each.fields]
        for field_name, source in record.gathers.items():
            here = [*path, "gathers", field_name]
            self._require(field_name, list(record.fields), f"a field of `{name}`", here)
            self._require(source, sources, "a field of a record that is per permit", here)
            other, _, field_there = source.partition(".")
            theirs, ours = self._file.records[other].fields[field_there], record.fields[field_name]
            if theirs.type != ours.type or (ours.needed and not self._file.records[other].is_own_number):
                refuse(f"`{field_name}` must be an optional {theirs.type}", self._config.place(here, key=True))
        amounts = amounts_of_record(record.fields)
        self._declare(Predicate(name, tuple(columns), "package", has_id=True, amounts=amounts), path)
        if record.topic:
            topic = Column(record.topic, record.fields[record.topic].type)
            self._declare(Predicate(f"{name}_doubt", (_DOUBT, topic), "package"), path)

    def _add_table(self, name: str) -> None:
        types = self._file.tables[name].columns
        vocabularies, columns, amounts = self.shape.vocabularies, list[Column](), []
        for column, kind in types.items():
            path = ["tables", name, "columns", column]
            if is_amount_type(kind, vocabularies):
                amount, parts = amount_columns(column, kind, vocabularies, self._config.place(path))
                amounts.append(amount)
                columns += parts
            else:
                self._require(kind, [*_TABLE_TYPES, *vocabularies], "a known type", path)
                columns.append(Column(column, "duration" if kind == "minutes" else kind))
        pairs = {other: [*table.columns] for other, table in self._file.tables.items() if len(table.columns) == 2}
        fitting = [other for other, (first, _) in pairs.items() if first in types]
        what = "a table from one of these columns to a unit"
        self._require(self._file.tables[name].unit_from, fitting, what, ["tables", name, "unit_from"])
        self._declare(Predicate(name, tuple(columns), "scheme", amounts=tuple(amounts)), ["tables", name])
        self._add_facts(name, self._rows(["tables", name, "rows"], list(types.values())))

    def _add_registers(self) -> None:
        if self._file.registers:
            self._declare(Predicate("register_given", (Column("register", "register"),), "package"), ["registers"])
        each_checked(self._file.registers, self._add_register)

    def _add_register(self, name: str) -> None:
        register, path = self._file.registers[name], ["registers", name]
        columns = []
        for column, field in register.columns.items():
            known = [*FIELD_TYPES, *self.shape.vocabularies]
            self._require(field.type, known, "a known type", [*path, "columns", column, "type"])
            columns.append(Column(column, "text" if field.type in TEXT_TYPES else field.type, field.may_be_absent))
        for key in ("identity", "found_by", "follow", "headers"):
            for column in getattr(register, key):
                self._require(column, list(register.columns), f"a column of `{name}`", [*path, key])
        naming = [column for column, field in register.columns.items() if field.names_a]
        for column in register.found_by:
            self._require(column, naming, "a column that has `names_a`", [*path, "found_by"])
        for column, value in register.follow.items():
            if vocabulary := self.shape.vocabularies.get(kind := register.columns[column].type):
                self._require(value, list(vocabulary.values), f"a known {kind}", [*path, "follow", column])
        self._declare(Predicate(name, tuple(columns), "package"), path)

    def _add_shared(self) -> None:
        shared = each_checked(self._file.shared, self._shared_predicate)
        for predicate in _ABOUT_THE_DESK if shared else ():
            self._declare(predicate, ["shared"])
        for predicate in (*WHEREABOUTS, *shared) if shared else ():
            path = ["shared", predicate.name]
            self._declare(predicate, path)
            self._declare(Predicate(f"other_{predicate.name}", (_PERMIT, *predicate.columns), "package"), path)

    def _add_dependence(self) -> None:
        texts = [name for name, each in self._file.shared.items() if [*each.columns.values()] == ["text"]]
        narrow = [name for name, each in self._file.shared.items() if len(each.columns) == 1]
        for key, name in self._file.depends or ():
            if key != "work":
                self._require(name, texts, "a shared predicate with one column of text", ["depends", key])
            elif name:
                self._require(name, narrow, "a shared predicate with one column", ["depends", key])
        for predicate in OF_THOSE_NAMED if self._file.depends else ():
            self._declare(predicate, ["depends"])

    def _check_standing(self) -> None:
        if (standing := self._file.standing) is None:
            return
        records = self._file.records

        def values(record: str, field: str) -> list[str]:
            vocabulary = self.shape.vocabularies.get(records[record].fields[field].type)
            return [*vocabulary.values] if vocabulary else []

        single = [name for name, each in records.items() if each.shape == "one"]
        self._require(standing.status, single, "a record of one value", ["standing", "status"])
        statuses = values(standing.status, records[standing.status].sole_field)
        for key, value in (("suspended", standing.suspended), *(("closed", it) for it in standing.closed)):
            self._require(value, statuses, "a status", ["standing", key])
        for key, record in (("closed_by", standing.closed_by), ("isolation", standing.isolation)):
            self._require(record, [*records], "a record type", ["standing", key])
        for field, value in standing.in_place.items():
            path, record = ["standing", "in_place", field], standing.isolation or ""
            self._require(field, [*records[record].fields] if record else [], "a field of `isolation`", path)
            self._require(value, values(record, field), "one of its values", path)

    def _shared_predicate(self, name: str) -> Predicate:
        types = self._file.shared[name].columns
        for column, type_name in types.items():
            known = ["text", "number", "time", "date", *self.shape.vocabularies]
            self._require(type_name, known, "a known type", ["shared", name, "columns", column])
        return Predicate(name, tuple(Column(*column) for column in types.items()), "clauses")

    def _add_control_rows(self, control: str) -> None:
        tables = {name: list(table.columns.values()) for name, table in self._file.tables.items()}
        about_controls = [name for name, types in tables.items() if types[:1] == ["control"]]
        for name in self._file.controls[control].model_extra or {}:
            path = ["controls", control, name]
            if name not in about_controls:
                place = self._config.place(path, key=True)
                refuse(f"`{name}` is not a table about controls", place, help=suggest(name, about_controls))
            self._add_facts(name, (((control, *row), place) for row, place in self._rows(path, tables[name][1:])))

    def _add_facts(self, predicate: str, entries: Iterable[tuple[Row, Place]]) -> None:
        rows = self.facts.setdefault(predicate, [])
        for row, place in entries:
            rows.append(row)
            self.places[predicate, row] = place

    def _rows(self, path: list[str], types: list[str]) -> list[tuple[Row, Place]]:
        trees = [self._config.tree]
        for step in path:
            trees = [value for tree in trees for key, value in tree.pairs if key.text == step]
        return [row for tree in trees for row in self._expand(tree, types)]

    def _expand(self, tree: Tree, types: list[str]) -> Iterator[tuple[Row, Place]]:
        """A mapping's key fills a column, a list offers alternatives, and a scalar fills the last column."""
        place = self._config.at(tree)
        if tree.is_mapping and len(types) > 1:
            for key, value in tree.pairs:
                for first, _ in self._expand(key, types[:1]):
                    yield from (((*first, *rest), at) for rest, at in self._expand(value, types[1:]))
        elif tree.children is not None and not tree.is_mapping:
            for child in tree.children:
                yield from self._expand(child, types)
        elif tree.text is not None and len(types) == 1 and is_amount_type(types[0], self.shape.vocabularies):
            yield parse_amount(tree.text, types[0], self.shape.vocabularies, place), place
        elif tree.text is not None and len(types) == 1:
            yield (typed_value(tree.text, types[0], self.shape.vocabularies, place),), place
        else:
            refuse(
                "this does not fit the table's columns",
                place,
                help="write it as " + ": ".join(f"<{kind}>" for kind in types),
            )
