"""The same rulebook in other engines, raced on the same packages."""
