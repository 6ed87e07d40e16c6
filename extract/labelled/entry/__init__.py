"""One entry: its cells, the record that they fill, and the words that are left over."""
