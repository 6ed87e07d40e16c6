"""A person's answers to doubts and corrections of a reading."""
