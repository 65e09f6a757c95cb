"""An archive on loopback that can be told to misbehave."""

import contextlib
import threading
import time
import zlib
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    time: float
    agent: str


class Site:
    def __init__(self):
        self.url = ""
        self.pages = {}
        #: By path: functions that each answer one request, before the page itself is served.
        self.faults = defaultdict(list)
        self.requests = []

    def paths(self):
        return [request.path for request in self.requests]


def status(code, **headers):
    def answer(handler):
        handler.reply(code, b"", {name.replace("_", "-"): value for name, value in headers.items()})

    return answer


def cut(with_length):
    def answer(handler):
        page = handler.server.site.pages[handler.path]
        handler.reply(200, page[: len(page) * 2 // 5], {"Content-Length": len(page)} if with_length else {})

    return answer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(Request(self.path, time.monotonic(), self.headers["User-Agent"]))
        page = site.pages.get(self.path)
        page = page.encode() if isinstance(page, str) else page
        if site.faults[self.path]:
            site.faults[self.path].pop(0)(self)
        elif page is None:
            self.reply(404, b"", {})
        elif self.headers["If-None-Match"] == (tag := f'"{zlib.crc32(page)}"'):
            self.reply(304, b"", {})
        else:
            self.reply(200, page, {"Content-Length": len(page), "ETag": tag})

    def reply(self, code, body, headers):
        self.send_response(code)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.site = Site()
        server.site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.site
        finally:
            server.shutdown()


def index(*links):
    return "<html><body>" + "".join(f'<a href="{link}">link</a>' for link in links) + "</body></html>"
