"""`prestart user`"""

import argparse
import getpass
import sys
from pathlib import Path

from prestart.cli.arguments import AddAction, actions_of
from prestart.cli.terminal import NOTHING_FOUND, aligned, print_lines, say
from prestart.facts.errors import InputError
from prestart.web.access import default_log
from prestart.web.accounts.passwords import LONGEST_PASSWORD, hash_of
from prestart.web.accounts.roles import READER, ROLES
from prestart.web.accounts.store import Accounts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_action = account_actions(parser)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        own = add_action(name, summary)
        own.add_argument("name", metavar="NAME", help="as it is typed to sign in, and as the log will have it")
        return own

    adding = action("add", "add an account; its password is asked for, or read from standard input")
    adding.add_argument("--role", type=str.lower, choices=ROLES, default=READER, help="(default: %(default)s)")
    adding.add_argument("--no-password", action="store_true", help="for a program, or someone whom a proxy signs in")
    add_action("list", "list the accounts")
    action("disable", "stop an account at once, and end its sessions and tokens")
    action("enable", "let a disabled account sign in again")
    action("password", "give an account a new password, and end its sessions")
    action("role", "change an account's role").add_argument("role", type=str.lower, choices=ROLES)


def account_actions(parser: argparse.ArgumentParser) -> AddAction:
    add_action = actions_of(parser)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        own = add_action(name, summary)
        own.add_argument("--log", type=Path, metavar="FILE", help="the desk's log, as given to `serve`")
        own.add_argument("--accounts", type=Path, metavar="FILE", help="the accounts, if they are not beside the log")
        return own

    return action


def accounts_from(arguments: argparse.Namespace) -> Accounts:
    if arguments.accounts and not arguments.log:
        return Accounts(arguments.accounts)
    return Accounts.of(arguments.log or default_log(), arguments.accounts)


def run(arguments: argparse.Namespace) -> int:
    accounts = accounts_from(arguments)
    if arguments.action == "list":
        _list(accounts)
    else:
        say((_add if arguments.action == "add" else _change)(accounts, arguments))
    return NOTHING_FOUND


def _list(accounts: Accounts) -> None:
    if not accounts.are_in_use():
        say(f"There are no accounts in {accounts.path}")
        return
    with_tokens, rows = {token.name for token in accounts.tokens() if not token.revoked}, []
    for user in accounts.users():
        ways = ", ".join(["password"] * bool(user.password) + ["token"] * (user.name in with_tokens)) or "-"
        rows.append(
            (user.name, user.role, ways, user.added, f"disabled {user.disabled}" if user.disabled else "in use")
        )
    print_lines(aligned([("name", "role", "has", "added", "state"), *rows]))


def _add(accounts: Accounts, arguments: argparse.Namespace) -> str:
    name, is_first = accounts.new_name(arguments.name), not accounts.users()
    accounts.add(name, arguments.role, None if arguments.no_password else hash_of(_password(name)))
    first = "\nThe desk that uses this file now asks everyone to sign in."
    return f"Added {name}, as {arguments.role}, to {accounts.path}" + first * is_first


def _change(accounts: Accounts, arguments: argparse.Namespace) -> str:
    user = accounts.named(arguments.name)
    match arguments.action:
        case "disable":
            accounts.disable(user)
            last = " No account is in use now, and the desk stays closed."
            is_last = all(each.disabled for each in accounts.users())
            return f"{user.name} is disabled, and their sessions and tokens have ended." + last * is_last
        case "enable":
            accounts.enable(user)
            return f"{user.name} is enabled, as {user.role}."
        case "role":
            accounts.set_role(user, arguments.role)
            return f"The role of {user.name} is now {arguments.role}."
    accounts.set_password(user, hash_of(_password(user.name)))
    return f"{user.name} has a new password, and their sessions have ended."


def _password(name: str) -> str:
    """Never an argument, which other users of the machine and the shell's history would see."""
    try:
        if not sys.stdin.isatty():
            return sys.stdin.readline(2 * LONGEST_PASSWORD).rstrip("\r\n")
        if (password := getpass.getpass(f"Password for {name}: ")) != getpass.getpass("Again: "):
            raise InputError("the two passwords differ, so nothing was changed")
    except (EOFError, UnicodeDecodeError) as error:
        raise InputError("no password could be read, so nothing was changed") from error
    return password
