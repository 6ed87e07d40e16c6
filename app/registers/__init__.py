"""A site's registers, from the CSV and XLSX files that people keep."""
