"""From the messages of a thread to its facts."""
