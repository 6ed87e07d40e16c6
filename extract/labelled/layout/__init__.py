"""Finds the outline that a layout stands for: headings, tables, fields and flattened keys."""
