"""The report as one self-contained page."""

from troubleshoot.report.model import Report


def render_html(report: Report) -> str:
    raise NotImplementedError
