"""Checks that each value a model gives really stands in the passage that it quotes."""
