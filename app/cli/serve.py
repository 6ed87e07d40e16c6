"""`prestart serve`"""

import argparse
import os
import ssl
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import NoReturn

from prestart.cli.options import add_checker_options, checker_from
from prestart.cli.terminal import NOTHING_FOUND, complain, printable
from prestart.facts.errors import InputError
from prestart.web.access import SESSION_HOURS, TOKEN_VARIABLE, Access, default_log, is_loopback
from prestart.web.accounts.authentication import Authenticator
from prestart.web.accounts.roles import ROLES

DEFAULT_PORT = 8530


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 takes a free one (%(default)s)")
    parser.add_argument("--log", type=Path, metavar="FILE", help="the decision log, which also keeps the board")
    need = f"Other machines need accounts (see `prestart user`), --user-header, or a shared token in {TOKEN_VARIABLE}."
    add = parser.add_argument_group("other machines, and signing in", need).add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="the address to listen on (%(default)s)")
    add("--allow-host", action="append", default=[], metavar="NAME", help="a name that browsers use")
    add("--tls-cert", type=Path, metavar="FILE", help="serve HTTPS with this certificate and its chain, in PEM")
    add("--tls-key", type=Path, metavar="FILE", help="its private key, unless that is in the same file")
    add("--accounts", type=Path, metavar="FILE", help="the accounts, if they are not beside the log")
    add(
        "--session-hours", type=float, default=SESSION_HOURS, metavar="N", help="how long a sign-in lasts (%(default)g)"
    )
    add("--proxy", type=_address, action="append", default=[], metavar="ADDRESS", help="the IP address of your proxy")
    add("--user-header", metavar="NAME", help="the header in which that proxy names whom it has signed in")
    add("--proxy-role", type=str.lower, choices=ROLES, help="of such a name with no account (default: it is refused)")
    add_checker_options(parser)


def _address(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address or range, such as 127.0.0.1") from None


def run(arguments: argparse.Namespace) -> int:
    access, log = _access(arguments), arguments.log or default_log()
    auth, tls = Authenticator(access, log), _tls(arguments.tls_cert, arguments.tls_key)
    checker = checker_from(arguments)
    # Imported here, so that --help and a refusal do not wait for the web framework.
    from prestart.web.desk.desk import Desk
    from prestart.web.desk.samples import Samples
    from prestart.web.pages import ServerState
    from prestart.web.server import application, listen, server_for

    with listen(arguments.host, arguments.port) as listener:
        server = ServerState(Desk(checker, log), Samples(checker), access)
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host

        def announce() -> None:
            print(f"The desk is at {'https' if tls else 'http'}://{host}:{listener.getsockname()[1]}/")
            print(f"Its decision log is {printable(str(log.absolute()))}")
            print(f"{_who_may_enter(auth)}\nCtrl-C stops it.", flush=True)
            if not (tls or access.proxies or is_loopback(access.address)):
                complain("without --tls-cert, passwords, tokens and permits cross the network unencrypted")

        server_for(application(server, announce), tls).run([listener])
    return NOTHING_FOUND


def _access(arguments: argparse.Namespace) -> Access:
    return Access(
        arguments.host,
        os.environ.get(TOKEN_VARIABLE) or None,
        tuple(arguments.allow_host),
        arguments.accounts,
        arguments.session_hours,
        tuple(arguments.proxy),
        arguments.user_header,
        arguments.proxy_role,
    )


def _who_may_enter(auth: Authenticator) -> str:
    ways = {
        f"an account in {printable(str(auth.accounts.path.absolute()))}": auth.accounts.are_in_use(),
        f"a name in the proxy's {auth.access.user_header}": auth.access.user_header,
        f"the token in {TOKEN_VARIABLE}": auth.access.token,
    }
    needed = ", or ".join(way for way, is_in_use in ways.items() if is_in_use)
    return f"It asks for {needed}" if needed else "It has no accounts, so anyone on this machine can use it."


def _tls(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if certificate is None:
        if key:
            raise InputError("--tls-key needs --tls-cert")
        return None

    def refuse_passphrase() -> NoReturn:
        raise InputError(f"{key or certificate}: the key is encrypted: give a copy with no passphrase")

    for file in (certificate, key or certificate):
        # The library's own error would not say which file is wanting.
        file.open("rb").close()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, refuse_passphrase)
    except ssl.SSLError as error:
        files = f"{certificate} and {key}" if key else f"{certificate}, with no --tls-key,"
        raise InputError(f"{files} must hold a certificate and its own private key, in PEM") from error
    return context
