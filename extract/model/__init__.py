"""A language model reads, and code checks what it read. The only package that knows litellm."""
