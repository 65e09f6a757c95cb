"""A polite HTTP client that cannot leave one archive."""

from __future__ import annotations

import contextlib
import email.utils
import ipaddress
import json
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

import httpx

import troubleshoot
from troubleshoot.errors import InputError
from troubleshoot.threads.fetch.lists import hyperkitty_root
from troubleshoot.threads.fetch.robots import Robots
from troubleshoot.threads.fetch.run import Listener
from troubleshoot.threads.formats.headers import UnreadableError

AGENT = "troubleshoot"
#: Seconds between requests. A server on this machine is the user's own.
DELAY, LOOPBACK_DELAY = 1.0, 0.1
LONGEST_WAIT = 600
_ATTEMPTS = 4
_MOST_REDIRECTS = 5
_MOST_FAILURES_IN_A_ROW = 8
_LARGEST_ROBOTS = 512 << 10
_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}

Read = TypeVar("Read")


class Reply(NamedTuple):
    url: str
    #: None if the page is as it was.
    data: bytes | None
    #: What to send next time, to be told so.
    version: str


class RefusedError(UnreadableError):
    """Asking again would not help."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


class Client:
    def __init__(self, url: str, delay: float | None, listener: Listener) -> None:
        self.root = _root_of(url)
        is_local = _is_loopback(self.root.host)
        self._delay = delay if delay is not None else LOOPBACK_DELAY if is_local else DELAY
        self._listener = listener
        self._not_before = 0.0
        self._failures = 0
        self._robots: Robots | None = None
        agent = f"{AGENT}/{troubleshoot.__version__} (reads list archives for a cluster troubleshooting tool)"
        self._http = httpx.Client(headers={"User-Agent": agent}, timeout=30, trust_env=not is_local)

    def close(self) -> None:
        self._http.close()

    def path_in_archive(self, url: str) -> str | None:
        """The part of `url` below the archive's own; None if it is elsewhere."""
        try:
            parsed = httpx.URL(url)
        except (httpx.InvalidURL, UnicodeError):
            return None
        climbs = ".." in unquote(parsed.path).replace("\\", "/").replace(";", "/").split("/")
        if climbs or not self._is_same_site(parsed) or not f"{parsed.path}/".startswith(self.root.path):
            return None
        return parsed.path[len(self.root.path) :]

    def get(self, url: str, read: Callable[[Reply], Read], most_bytes: int, version: str = "") -> Read:
        """Tries again while the server fails or `read` finds the reply cut. Raises UnreadableError in the end."""
        robots = self._robots = self._robots or self._read_robots()

        def vet(target: httpx.URL) -> None:
            if self.path_in_archive(str(target)) is None:
                raise RefusedError(f"it leads out of the archive, to {target}")
            if not robots.allows(target.raw_path.decode()):
                raise RefusedError("the site's robots.txt forbids it")

        return self._persist(lambda: read(self._follow(httpx.URL(url), vet, most_bytes, version)))

    def _is_same_site(self, url: httpx.URL) -> bool:
        is_safe_scheme = url.scheme in (self.root.scheme, "https")
        return is_safe_scheme and (url.host, url.port) == (self.root.host, self.root.port)

    def _read_robots(self) -> Robots:
        def vet(target: httpx.URL) -> None:
            if not self._is_same_site(target):
                raise InputError(f"{self.root}: the site has moved to {target.join('/')}; scrape the archive there")

        url = self.root.join("/robots.txt")
        try:
            data = self._persist(lambda: self._follow(url, vet, _LARGEST_ROBOTS, "")).data or b""
        except UnreadableError as error:
            if not (isinstance(error, RefusedError) and error.status):
                raise InputError(f"{url}: {error}; nothing is fetched from a site whose rules cannot be read") from None
            data = b""
        robots = Robots(data.decode("utf-8-sig", "replace"), AGENT)
        self._delay = max(self._delay, robots.delay)
        self._pause(self._delay)
        return robots

    def _persist(self, attempt: Callable[[], Read]) -> Read:
        reason = ""
        for number in range(1, _ATTEMPTS + 1):
            try:
                result = attempt()
            except RefusedError:
                raise
            except (httpx.HTTPError, httpx.InvalidURL, UnreadableError) as error:
                reason = str(error) or "the server did not answer in time"
                self._pause(self._delay * 2**number)
            else:
                self._failures = 0
                return result
        self._failures += 1
        if self._failures >= _MOST_FAILURES_IN_A_ROW:
            raise InputError(f"{self.root}: {self._failures} pages in a row failed ({reason}); run this again later")
        raise UnreadableError(reason)

    def _follow(self, url: httpx.URL, vet: Callable[[httpx.URL], None], most_bytes: int, version: str) -> Reply:
        for _ in range(_MOST_REDIRECTS + 1):
            vet(url)
            self._wait()
            try:
                with self._http.stream("GET", url, headers=json.loads(version or "{}")) as response:
                    if not response.has_redirect_location:
                        return self._receive(response, most_bytes)
                    url = url.join(response.headers["Location"])
            finally:
                self._pause(self._delay)
        raise RefusedError("it redirects too often")

    def _receive(self, response: httpx.Response, most_bytes: int) -> Reply:
        status = response.status_code
        if status == httpx.codes.NOT_MODIFIED:
            return Reply(str(response.url), None, "")
        if status != httpx.codes.OK:
            self._pause(_seconds_asked_for(response.headers.get("Retry-After", "")))
            reason = f"the server answered {status} {response.reason_phrase}".strip()
            raise UnreadableError(reason) if status in (408, 429) or status >= 500 else RefusedError(reason, status)
        data = bytearray()
        deadline = time.monotonic() + LONGEST_WAIT
        for piece in response.iter_bytes():
            data += piece
            if len(data) > most_bytes:
                raise RefusedError(f"it is larger than {most_bytes / (1 << 20):g} MB")
            if time.monotonic() > deadline:
                raise RefusedError(f"it took more than {LONGEST_WAIT // 60} minutes")
        given = {ask: response.headers.get(name, "") for name, ask in _VALIDATORS.items()}
        version = json.dumps({ask: value for ask, value in given.items() if value and value.isascii()})
        return Reply(str(response.url), bytes(data), version)

    def _pause(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def _wait(self) -> None:
        seconds = self._not_before - time.monotonic()
        if seconds > max(LONGEST_WAIT, self._delay):
            raise InputError(
                f"{self.root}: the site asks for a pause of {seconds / 60:.0f} minutes; run this again then"
            )
        if seconds > self._delay + 5:
            self._listener.warn(f"the site is busy: waiting {seconds:.0f} s")
        time.sleep(max(seconds, 0))


def _root_of(url: str) -> httpx.URL:
    """The folder that holds the page. A last part with no file's ending is a folder itself."""
    try:
        parsed = httpx.URL(hyperkitty_root(url) or url)
    except (httpx.InvalidURL, UnicodeError) as error:
        raise InputError(f"{url}: not a usable address ({error})") from None
    if not parsed.host or parsed.userinfo:
        raise InputError("an archive's address needs a host, and may hold no user name or password")
    is_file = parsed.path.endswith(("html", ".htm", ".php", ".txt", ".mbox", ".gz", ".eml"))
    return parsed.join("./" if is_file else parsed.raw_path.decode().partition("?")[0].rstrip("/") + "/")


def _is_loopback(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _seconds_asked_for(retry_after: str) -> float:
    if retry_after.strip().isdecimal():
        return float(retry_after)
    moment = email.utils.parsedate_tz(retry_after)
    return email.utils.mktime_tz(moment) - time.time() if moment else 0
