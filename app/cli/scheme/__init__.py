"""`prestart scheme`: the author's tools."""
