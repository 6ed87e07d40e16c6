"""The SQLite file of accounts, tokens and sessions. It is opened for each query, so a change counts at once."""

import hashlib
import os
import secrets
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from time import time
from typing import Any, NamedTuple

from prestart.facts.errors import InputError, PrestartError, suggest

ACCOUNTS_FORMAT = 1
LONGEST_NAME = 100
_APPLICATION_ID = int.from_bytes(b"PSAC")
_TABLES = (
    "users (key TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, password TEXT, added TEXT, disabled TEXT)",
    "tokens (number INTEGER PRIMARY KEY, user TEXT NOT NULL, digest TEXT UNIQUE, label TEXT, added TEXT, revoked TEXT)",
    # With no user, it was begun with the shared token.
    "sessions (digest TEXT PRIMARY KEY, user TEXT, expires REAL NOT NULL)",
)
_USERS = "SELECT name, role, password, users.added, disabled FROM users"


class AccountsUnusable(PrestartError):
    """Nobody is let in while this lasts."""


class User(NamedTuple):
    name: str
    role: str
    # Its hash. None for a program, or for someone whom a proxy signs in.
    password: str | None
    added: str
    disabled: str | None


class Token(NamedTuple):
    number: int
    name: str
    label: str
    added: str
    revoked: str | None


class Accounts:
    def __init__(self, path: Path, marker: Path | None = None, *, are_needed: bool = True) -> None:
        self.path, self._marker, self._are_needed = path, marker, are_needed

    @classmethod
    def of(cls, log: Path, path: Path | None = None) -> "Accounts":
        """A marker beside the log remembers that it has had accounts, wherever they were kept."""
        log = log.resolve()
        return cls(path or Path(f"{log}.accounts"), Path(f"{log}.needs-accounts"), are_needed=path is not None)

    def are_in_use(self) -> bool:
        """Once there have been accounts, a lost or emptied file is an error, and never a desk that is open to all."""
        if self._rows("SELECT 1 FROM users LIMIT 1"):
            self._mark()
            return True
        is_marked = self._marker is not None and os.path.lexists(self._marker)
        if self._are_needed or is_marked:
            cause = f"the desk needs accounts, and {self.path} has none: restore it, or use `prestart user add`"
            raise AccountsUnusable(cause + f". To do without, delete {self._marker} and start it again" * is_marked)
        return False

    def users(self) -> list[User]:
        return [User(*row) for row in self._rows(f"{_USERS} ORDER BY key")]

    def user(self, name: str) -> User | None:
        return self._user("WHERE key = ?", key_of(name))

    def named(self, name: str) -> User:
        if user := self.user(name):
            return user
        names = [each.name for each in self.users()]
        hint = suggest(name, names) if names else "give the --log that `serve` is given, or use `prestart user add`"
        raise InputError(f"{self.path} has no account for {name}: {hint}")

    def new_name(self, name: str) -> str:
        if user := self.user(name := checked_name(name)):
            raise InputError(f"{user.name} has an account already" + ", which is disabled" * bool(user.disabled))
        return name

    def add(self, name: str, role: str, password: str | None) -> None:
        row = (key_of(name), self.new_name(name), role, password, _now())
        self._write("INSERT INTO users VALUES (?, ?, ?, ?, ?, NULL)", row)
        self._mark()

    def set_role(self, user: User, role: str) -> None:
        self._write("UPDATE users SET role = ? WHERE key = ?", (role, key_of(user.name)))

    def set_password(self, user: User, password: str, *, keeping: str = "") -> None:
        """Ends all of their sessions, apart from `keeping`."""
        key = key_of(user.name)
        with self._transaction() as file:
            file.execute("UPDATE users SET password = ? WHERE key = ?", (password, key))
            file.execute("DELETE FROM sessions WHERE user = ? AND digest != ?", (key, _digest(keeping)))

    def disable(self, user: User) -> None:
        """Their sessions and tokens end for good, so that enabling them revives none."""
        values = (_now(), key_of(user.name))
        with self._transaction() as file:
            file.execute("UPDATE users SET disabled = ? WHERE key = ? AND disabled IS NULL", values)
            file.execute("UPDATE tokens SET revoked = ? WHERE user = ? AND revoked IS NULL", values)
            file.execute("DELETE FROM sessions WHERE user = ?", values[1:])

    def enable(self, user: User) -> None:
        self._write("UPDATE users SET disabled = NULL WHERE key = ?", (key_of(user.name),))

    def tokens(self) -> list[Token]:
        query = "SELECT number, name, label, tokens.added, revoked FROM tokens JOIN users ON key = user ORDER BY number"
        return [Token(*row) for row in self._rows(query)]

    def add_token(self, user: User, label: str) -> tuple[int | None, str]:
        """Gives the token's number and its secret, of which only a digest is stored."""
        if user.disabled:
            raise InputError(f"the account of {user.name} is disabled")
        token = f"prestart_{secrets.token_urlsafe()}"
        row = (key_of(user.name), _digest(token), checked_name(label, "label") if label else "", _now())
        with self._transaction() as file:
            return file.execute("INSERT INTO tokens VALUES (NULL, ?, ?, ?, ?, NULL)", row).lastrowid, token

    def revoke(self, number: int) -> Token:
        token = next((each for each in self.tokens() if each.number == number), None)
        if token is None:
            raise InputError(f"{self.path} has no token {number}")
        self._write("UPDATE tokens SET revoked = ? WHERE number = ? AND revoked IS NULL", (_now(), number))
        return token

    def user_of_token(self, token: str) -> User | None:
        live = "JOIN tokens ON user = key WHERE digest = ? AND revoked IS NULL AND disabled IS NULL"
        return self._user(live, _digest(token))

    def begin_session(self, secret: str, user: User | None, seconds: float) -> None:
        """None begins if the account has changed since its password was checked."""
        key, now = key_of(user.name) if user else None, time()
        with self._transaction() as file:
            file.execute("DELETE FROM sessions WHERE expires < ?", (now,))
            if user is None or file.execute(f"{_USERS} WHERE key = ?", (key,)).fetchone() == user:
                file.execute("INSERT INTO sessions VALUES (?, ?, ?)", (_digest(secret), key, now + seconds))

    def user_of_session(self, secret: str) -> User | None:
        live = "JOIN sessions ON user = key WHERE digest = ? AND expires > ? AND disabled IS NULL"
        return self._user(live, _digest(secret), time())

    def has_shared_session(self, secret: str) -> bool:
        live = "SELECT 1 FROM sessions WHERE digest = ? AND expires > ? AND user IS NULL"
        return bool(self._rows(live, _digest(secret), time()))

    def end_session(self, secret: str) -> None:
        self._write("DELETE FROM sessions WHERE digest = ?", (_digest(secret),))

    def _mark(self) -> None:
        self._are_needed = True
        with self._named_errors():
            if self._marker and not self._marker.exists():
                self._marker.write_text("prestart serves the log beside this file only with accounts.\n")

    def _user(self, which: str, *values: object) -> User | None:
        return next((User(*row) for row in self._rows(f"{_USERS} {which}", *values)), None)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._named_errors():
            if not self.path.exists():
                return []
            with closing(self._connect()) as file:
                return file.execute(query, values).fetchall() if self._has_tables(file) else []

    def _write(self, statement: str, values: tuple[object, ...]) -> None:
        with self._transaction() as file:
            file.execute(statement, values)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._named_errors():
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with closing(self._connect()) as file, file:
                file.execute("BEGIN IMMEDIATE")
                if not self._has_tables(file):
                    for table in _TABLES:
                        file.execute(f"CREATE TABLE {table}")
                    file.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    file.execute(f"PRAGMA user_version = {ACCOUNTS_FORMAT}")
                # It may have been restored from a copy that others could read.
                if self.path.stat().st_mode & 0o077:
                    self.path.chmod(0o600)
                yield file

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=rw", uri=True, timeout=10, isolation_level=None)

    def _has_tables(self, file: sqlite3.Connection) -> bool:
        query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        application, version, tables = file.execute(query).fetchone()
        if tables and application != _APPLICATION_ID:
            raise AccountsUnusable(f"{self.path} is not a file of accounts, and is left as it is")
        if version > ACCOUNTS_FORMAT:
            raise AccountsUnusable(f"{self.path} has format {version}, and this release reads up to {ACCOUNTS_FORMAT}")
        return bool(tables)

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise AccountsUnusable(f"the accounts in {self.path} cannot be used: {error}") from error


def key_of(name: str) -> str:
    """A user's key, which ignores letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).encode(errors="replace").decode()


def checked_name(name: str, noun: str = "name") -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise InputError(f"a {noun} has from 1 to {LONGEST_NAME} characters, all of them printable")
    return name


def _digest(secret: str) -> str:
    """Tokens and sessions are random and long, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
