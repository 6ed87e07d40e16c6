"""PDF with a text layer. All but launch.py runs in a process of its own."""
