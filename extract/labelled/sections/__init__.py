"""Parts a section into entries, and keeps each as a record or a doubt."""
