"""Counts in messages."""


def counted(count: int, noun: str) -> str:
    """Such as "1 case" and "1,200 cases". The noun must have a regular plural."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
