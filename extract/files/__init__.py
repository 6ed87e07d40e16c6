"""Files as text, with a doubt for all that text cannot hold. formats.py lists the formats."""
