"""When each satisfied row lapses if the start slips."""
