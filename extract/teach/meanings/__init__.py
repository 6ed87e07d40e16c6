"""Stage 2: proposes the kind and meaning of each slot. Each proposer takes only the slots that are still free."""
