"""Turn paths, streams and pasted text into a stream of named text documents."""

from troubleshoot.intake.model import Document, File, Skipped, Source, Text, Upload
from troubleshoot.intake.sources import Intake

__all__ = ["Document", "File", "Intake", "Skipped", "Source", "Text", "Upload"]
