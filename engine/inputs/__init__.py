"""What the clauses are given: the reading, the desk's record, the registers and what other permits tell it."""
