"""An Excel workbook as text."""
