"""Mailing-list archives as facts."""
