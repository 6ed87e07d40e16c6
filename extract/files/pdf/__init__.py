"""A PDF with a text layer, as text. All of it runs in a child process."""
