"""The tables of a log file."""

# "PSLG", in the header of the file.
APPLICATION_ID = 0x50534C47

# `entries` and `parts` are the record. `listing` and `verdicts` repeat what entries say, so that it can be searched.
_TABLES = {
    "entries": "(number INTEGER PRIMARY KEY, hash TEXT NOT NULL, body TEXT NOT NULL)",
    "parts": "(id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, zlib BLOB NOT NULL)",
    "listing": "(number INTEGER PRIMARY KEY, logged_at TEXT NOT NULL, kind TEXT NOT NULL, about INTEGER, person TEXT, "
    "why TEXT, package TEXT NOT NULL, asset TEXT NOT NULL, job TEXT NOT NULL, work_start TEXT, outcome TEXT NOT NULL, "
    "failing TEXT NOT NULL, scheme TEXT NOT NULL, scheme_part TEXT NOT NULL)",
    "verdicts": "(entry INTEGER, position INTEGER, scheme TEXT NOT NULL, control TEXT NOT NULL, subject TEXT NOT NULL, "
    "rule TEXT NOT NULL, verdict TEXT NOT NULL, fired INTEGER NOT NULL, PRIMARY KEY (entry, position)) WITHOUT ROWID",
}
_INDEXES = {
    "listing_by_about": "listing (about) WHERE about IS NOT NULL",
    "verdicts_by_rule": "verdicts (scheme, rule, control, verdict, fired)",
}

# By name. `log verify` compares these texts with the file's, so they are part of the format.
DEFINITIONS = {
    **{name: f"CREATE TABLE {name} {columns}" for name, columns in _TABLES.items()},
    **{name: f"CREATE INDEX {name} ON {columns}" for name, columns in _INDEXES.items()},
    **{
        f"{table}_no_{change.lower()}": f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
        "BEGIN SELECT RAISE(ABORT, 'a decision log is append-only'); END"
        for table in _TABLES
        for change in ("UPDATE", "DELETE")
    },
}
