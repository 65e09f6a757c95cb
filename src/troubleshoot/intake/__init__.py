"""Turn paths, streams and pasted text into a stream of named text documents."""

from troubleshoot.intake.sources import Document, Intake, Skipped, Source, Text, Upload

__all__ = ["Document", "Intake", "Skipped", "Source", "Text", "Upload"]
