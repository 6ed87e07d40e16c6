"""Models as second readers of scans and photographs, compared with OCR."""
