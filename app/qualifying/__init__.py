"""`prestart model qualify`: the exam that a model must pass before it may clear anything."""
