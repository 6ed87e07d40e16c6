"""What evaluates the checked clauses: pyDatalog, or Python compiled from them. Both give the same facts and proofs."""
