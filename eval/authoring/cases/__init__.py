"""`prestart scheme test`: a scheme's own YAML cases, read, run and written."""
