"""Parses one sentence: words to tags, tags to chunks, chunks to frames."""
