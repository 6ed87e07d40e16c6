"""Measuring the product: the oracle, scoring and benchmarks."""
