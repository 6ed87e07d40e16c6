"""Questions about every package within a bound, put to clingo. Numbers stay symbolic, and exact."""
