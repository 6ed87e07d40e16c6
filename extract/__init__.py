"""Documents in, readings out. A reader says what a document says, never what it means."""
