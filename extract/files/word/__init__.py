"""A Word document as text."""
