"""Find the root cause of a batch job's or a cluster's failure in its logs."""

from troubleshoot.errors import InputError, RuleError, TroubleshootError
from troubleshoot.intake import Text, Upload
from troubleshoot.pipeline import diagnose
from troubleshoot.report.model import Finding, Report

__version__ = "0.1.0"

__all__ = ["Finding", "InputError", "Report", "RuleError", "Text", "TroubleshootError", "Upload", "diagnose"]
