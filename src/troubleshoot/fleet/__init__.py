"""See many jobs and nodes at once: where and when each cause struck, and what stands out."""
