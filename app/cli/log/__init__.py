"""`prestart log` and `prestart query --log`."""
