"""The decision log. docs/decision-log.md describes its format."""
