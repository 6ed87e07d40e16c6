"""From derived facts to what a person reads: each row's sentence, its proof, and why not."""
