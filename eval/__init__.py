"""Testing and measuring: the scheme author's tools, scoring, the oracle and benchmarks."""
