"""The clause language and scheme loading: parse, check, stratify."""
