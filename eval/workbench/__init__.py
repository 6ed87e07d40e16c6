"""The scheme author's tools that need no solver: cases, properties, invariants and mutants."""
