"""`prestart scheme lint`: a scheme's errors, and warnings about one that loads."""
