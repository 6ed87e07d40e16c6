"""How the desk is reached: by which names, from which pages, through which proxy, and with what shared token."""

import os
import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from pathlib import Path
from urllib.parse import urlsplit

from prestart.facts.errors import InputError
from prestart.facts.folders import data_folder

TOKEN_VARIABLE = "PRESTART_TOKEN"
SHORTEST_TOKEN = 16
# A long shift, with its handover.
SESSION_HOURS = 13.0
_MOST_SESSION_HOURS = 24 * 365


@dataclass(frozen=True)
class Access:
    address: str = "127.0.0.1"
    token: str | None = None
    # Other names by which browsers know this machine.
    names: tuple[str, ...] = ()
    # Where the accounts are, if not beside the log.
    accounts: Path | None = None
    session_hours: float = SESSION_HOURS
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    # The header in which a proxy names whom it has signed in, and their role if they have no account.
    user_header: str | None = None
    proxy_role: str | None = None

    def __post_init__(self) -> None:
        if self.token is not None and (len(self.token) < SHORTEST_TOKEN or not self.token.isascii()):
            raise InputError(f"{TOKEN_VARIABLE} must have at least {SHORTEST_TOKEN} characters, all of them ASCII")
        if not 0 < self.session_hours <= _MOST_SESSION_HOURS:
            raise InputError(f"--session-hours must be more than 0, and at most {_MOST_SESSION_HOURS:,}")
        if self.user_header is not None and not re.fullmatch(r"[A-Za-z0-9_-]+", self.user_header):
            raise InputError("--user-header takes the name of a header, such as X-Forwarded-User")
        if self.user_header and not self.proxies:
            raise InputError("--user-header needs --proxy, the only address from which that header is believed")
        if self.proxy_role and not self.user_header:
            raise InputError("--proxy-role needs --user-header")
        if any(network.prefixlen == 0 for network in self.proxies):
            raise InputError("--proxy cannot be every address: anyone could then give any name")

    @property
    def is_local(self) -> bool:
        """Whether the desk is meant for this machine only."""
        return is_loopback(self.address) and not self.names and not self.proxies

    def knows_host(self, header: str) -> bool:
        """Guards against DNS rebinding, which needs a name and cannot be done with a bare address."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        if is_loopback(name) or name in (each.lower() for each in (self.address, *self.names) if each):
            return True
        return (self.token is not None or not self.is_local) and as_address(name) is not None

    def is_proxy(self, peer: str) -> bool:
        address = as_address(peer)
        return address is not None and any(address in network for network in self.proxies)


def is_loopback(name: str) -> bool:
    address = as_address(name)
    return address.is_loopback if address else name.lower() == "localhost"


def is_own_origin(origin: str, host: str) -> bool:
    return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")


def as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(name)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def default_log() -> Path:
    """Not in the current folder, so that the board is the same wherever the desk is started."""
    # A relative path is followed too. To ignore it would open an empty board, on which nothing conflicts.
    folder = Path(given, "prestart") if (given := os.environ.get("XDG_DATA_HOME")) else data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / "decisions.log"
