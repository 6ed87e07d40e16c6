"""The roles, and the visitor that a request comes from."""

from typing import NamedTuple

from prestart.facts.person import Person

# Each may do all that those before it may.
READER, COORDINATOR, APPROVER = ROLES = ("reader", "coordinator", "approver")
ANYONE = "anyone"
_LADDER = (ANYONE, *ROLES)
# How a name is proved, as the log has it.
PASSWORD, PROXY, TOKEN = "password", "proxy", "token"


class Visitor(NamedTuple):
    role: str
    # None where no name is proved, so that one must be typed.
    person: Person | None = None
    # The session that they can sign out of, if any.
    session: str = ""

    def may(self, role: str) -> bool:
        return _LADDER.index(self.role) >= _LADDER.index(role)


STRANGER = Visitor(ANYONE)
