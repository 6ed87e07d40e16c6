"""A batch in two passes: what each permit tells the others, and which of them it meets or depends on."""
