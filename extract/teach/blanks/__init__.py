"""Stage 1: finds where a form takes entries, and the words that label each place. Start at `page` or `export`."""
