"""Screens free text for anything that could bear on a control."""
