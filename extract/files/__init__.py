"""PDF, DOCX and XLSX files as text that the readers know, with a doubt for all that text cannot hold."""
