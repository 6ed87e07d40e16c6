"""Lists of values from one vocabulary, such as the hazards that are declared."""
