"""`prestart scheme lint`: warnings about a scheme that loads."""
