"""What the paste box calls, in Pyodide. It needs only the standard library."""

from __future__ import annotations

import json

from troubleshoot import Text, TroubleshootError, diagnose
from troubleshoot.report.html import render_html, render_sections

_PASTE_NAME = "pasted text"


def answer(request_json: str) -> str:
    """The request has `text`, `paths`, `facts`, and the `site` that holds the articles."""
    request = json.loads(request_json)
    pasted = [Text(request["text"], _PASTE_NAME)] if request["text"].strip() else []
    paths = ["./-" if path == "-" else path for path in request["paths"]]
    try:
        report = diagnose(*paths, *pasted, facts=request["facts"])
    except TroubleshootError as error:
        return json.dumps({"error": str(error)})
    return json.dumps({"sections": render_sections(report, request["site"]), "page": render_html(report)})
