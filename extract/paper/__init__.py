"""Scans and photographs, read as the text of a filled-in form. All but scans, doubts and extra need the extra.

scans picks out a package's pictures, and reader sorts them by form. Each is aligned with its blank (registration),
whose print is taken away (sheet). The rest is assigned to slots (place, entries) and written out (transcribe).
"""
