"""Read each archive format into the same messages."""
