"""Bring the messages of an archive, from the web or from files, to a store."""
