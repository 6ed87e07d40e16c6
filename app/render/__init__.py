"""Reports and proofs as CSV, Markdown and HTML. Nothing here prints, or knows of the command line."""
