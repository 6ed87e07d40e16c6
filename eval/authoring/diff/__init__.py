"""`prestart scheme diff`: the packages on which two schemes disagree."""
