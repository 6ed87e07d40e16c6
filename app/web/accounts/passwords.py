"""The rules for a password, and its Argon2 hash."""

import secrets
import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from prestart.facts.errors import InputError

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 1_000
_HASHER = PasswordHasher()
# Each hash takes 64 MB while it is worked out.
_AT_ONCE = threading.Semaphore(2)


def hash_of(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise InputError(f"a password has from {SHORTEST_PASSWORD} to {LONGEST_PASSWORD:,} characters")
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in password):
        raise InputError("the password has a character that cannot be typed in a browser")
    with _AT_ONCE:
        return _HASHER.hash(_as_bytes(password))


def is_password(given: str, hashed: str | None) -> bool:
    """With no hash it takes as long, so that the timing does not tell which names exist."""
    stand_in = _hash_of_nothing()
    try:
        with _AT_ONCE:
            return _HASHER.verify(hashed or stand_in, _as_bytes(given))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _hash_of_nothing() -> str:
    return hash_of(secrets.token_urlsafe())


def _as_bytes(password: str) -> bytes:
    """A phone and a terminal may spell one accent differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
