"""The chat bot. `core.Bot` holds the conversations; `slack` and `matrix` carry its messages."""
