from prestart.engine.conflicts.neighbours import Neighbours
from prestart.engine.conflicts.summary import Summary, summary_of, unread_summary

__all__ = ["Neighbours", "Summary", "summary_of", "unread_summary"]
