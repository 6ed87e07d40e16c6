"""The tools behind `prestart scheme`: new, lint, test, fuzz, prove, diff and mutate."""
