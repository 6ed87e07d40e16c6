"""The package generator and the labelled sets."""
