"""Clause text to a checked program: tokens, parse, check, lower, order and strata."""
