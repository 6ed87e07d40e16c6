"""`prestart token`"""

import argparse
import sys

from prestart.cli.terminal import NOTHING_FOUND, aligned, print_lines, say
from prestart.cli.user import account_actions, accounts_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_action = account_actions(parser)
    adding = add_action("add", "print a new token, which acts with an account's name and role")
    adding.add_argument("name", metavar="NAME", help="the program's account, from `user add NAME --no-password`")
    adding.add_argument("--label", default="", metavar="TEXT", help="what it is for")
    add_action("list", "list the tokens by number")
    add_action("revoke", "stop a token at once").add_argument("number", type=int, metavar="NUMBER")


def run(arguments: argparse.Namespace) -> int:
    accounts = accounts_from(arguments)
    if arguments.action == "add":
        user = accounts.named(arguments.name)
        number, secret = accounts.add_token(user, arguments.label)
        print(secret)
        print(f"That is token {number}, of {user.name} ({user.role}). It cannot be shown again.", file=sys.stderr)
    elif arguments.action == "revoke":
        token = accounts.revoke(arguments.number)
        print(f"Token {token.number}, of {token.name}, is revoked.")
    elif tokens := accounts.tokens():
        rows = [(*token[:-1], f"revoked {token.revoked}" if token.revoked else "in use") for token in tokens]
        print_lines(aligned([("number", "account", "label", "added", "state"), *rows]))
    else:
        say(f"There are no tokens in {accounts.path}")
    return NOTHING_FOUND
