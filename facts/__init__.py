"""What a package says, and the shapes that a scheme gives it. Imports nothing else of prestart."""
