"""A saved web page as text."""
