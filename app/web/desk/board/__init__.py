"""The board: a card for each live package, kept in step with the decision log."""
