"""The decision log. docs/reference/log.md describes its format."""
