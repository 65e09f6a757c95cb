"""Serve a built site, to look at it."""

from __future__ import annotations

import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from troubleshoot.errors import InputError


class _Handler(SimpleHTTPRequestHandler):
    # Browsers refuse a module or WebAssembly of another type, and the system's own table may be wrong.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reader who left the page
            super().handle_error(request, client_address)


def listen(folder: Path, host: str, port: int) -> ThreadingHTTPServer:
    try:
        return _Server((host, port), functools.partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}: {error.strerror}; choose another --port or --host") from None
