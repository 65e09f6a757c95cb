"""Throw-away machines and clusters for the scenarios to break."""
