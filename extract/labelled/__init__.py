"""The matcher: an outline of labelled fields to records, driven by the scheme's words."""
