"""The thread store: one SQLite file."""
