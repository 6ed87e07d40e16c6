"""Drafts a profile from a blank form and filled copies. Start at `draft.py`, which runs three stages.

1. `blanks/` finds where entries go, and gives a `FoundSlot` for each, with its label and heading.
2. `meanings/` proposes each one's kind and meaning, on a `DraftSlot`, from the scheme's words (`labels.py`).
3. `profile/` turns those into the profile's own slots, and writes the YAML.
"""
