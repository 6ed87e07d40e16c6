"""Stage 3: turns the proposals into a profile, writes it as YAML, and edits or revises that."""
