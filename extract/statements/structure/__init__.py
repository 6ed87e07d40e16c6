"""Splits a specification into sections, paragraphs, sentences and table rows."""
