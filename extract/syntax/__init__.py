"""One module a syntax, each turning text into an outline of labelled fields and rows."""
