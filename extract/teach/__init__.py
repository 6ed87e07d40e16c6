"""Drafts a profile from a blank form and filled copies. `draft.py` runs the stages: blanks, meanings, profile."""
