"""Gives each part of an outline to the reader that it calls for."""
