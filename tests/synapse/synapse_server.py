"""A real Synapse on loopback, with no federation, and people who use it."""

import base64
import json
import os
import socket
import subprocess
import sys
import urllib.request
import uuid
from urllib.parse import quote

from bot_process import wait_for, without_proxies

_GENEROUS = {"per_second": 1000, "burst_count": 1000}
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Synapse:
    def __init__(self, folder):
        self._folder = folder
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        (folder / "signing.key").write_text(f"ed25519 test {base64.b64encode(os.urandom(32)).decode().rstrip('=')}\n")
        listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "resources": [{"names": ["client"]}]}
        self.config = {
            "server_name": "localhost",
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "url_preview_enabled": False,
            "listeners": [listener],
            "database": {"name": "sqlite3", "args": {"database": str(folder / "synapse.db")}},
            "signing_key_path": str(folder / "signing.key"),
            "media_store_path": str(folder / "media"),
            "macaroon_secret_key": "test-only",
            "enable_registration": True,
            "enable_registration_without_verification": True,
            "bcrypt_rounds": 4,
            **dict.fromkeys(["rc_message", "rc_registration", "rc_room_creation", "rc_joins_per_room"], _GENEROUS),
            "rc_joins": {"local": _GENEROUS},
            "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], _GENEROUS),
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        (self._folder / "homeserver.yaml").write_text(json.dumps(self.config))
        command = [sys.executable, "-m", "synapse.app.homeserver", "-c", "homeserver.yaml"]
        with open(self._folder / "synapse.log", "a") as log:
            self._process = subprocess.Popen(command, cwd=self._folder, env=without_proxies(), stdout=log, stderr=log)
        try:
            wait_for(self._is_up, 120)
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self._process.kill()
        self._process.wait()

    def log(self):
        return (self._folder / "synapse.log").read_text()

    def _is_up(self):
        assert self._process.poll() is None, self.log()[-2000:]
        try:
            return self.request("GET", "client/versions")
        except OSError:
            return False

    def request(self, method, path, body=None, token=""):
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = {"Content-Type": "application/octet-stream"} | ({"Authorization": f"Bearer {token}"} if token else {})
        request = urllib.request.Request(f"{self.url}/_matrix/{path}", data, headers, method=method)
        with _OPENER.open(request, timeout=60) as response:
            return json.load(response)

    def register(self, name):
        body = {"username": name, "password": "test-only", "auth": {"type": "m.login.dummy"}}
        account = self.request("POST", "client/v3/register", body)
        return Person(self, account["user_id"], account["access_token"])


class Person:
    def __init__(self, server, user, token):
        self._server, self.user, self._token = server, user, token
        self.env = {
            "TROUBLESHOOT_MATRIX_URL": server.url,
            "TROUBLESHOOT_MATRIX_USER": user,
            "TROUBLESHOOT_MATRIX_TOKEN": token,
        }

    def call(self, method, path, body=None):
        return self._server.request(method, f"client/v3/{path}", body, self._token)

    def create_room(self, *invited, **options):
        return self.call("POST", "createRoom", {"invite": [each.user for each in invited], **options})["room_id"]

    def join(self, room):
        self.call("POST", f"join/{quote(room)}", {})

    def membership(self, room, other):
        return self.call("GET", f"rooms/{quote(room)}/state/m.room.member/{quote(other.user)}")["membership"]

    def send(self, room, kind, content):
        return self.call("PUT", f"rooms/{quote(room)}/send/{kind}/{uuid.uuid4().hex}", content)["event_id"]

    def write(self, room, body, thread=None, mention=None, **more):
        content = {"msgtype": "m.text", "body": body, **more}
        if thread:
            content["m.relates_to"] = {"rel_type": "m.thread", "event_id": thread}
        if mention:
            content["m.mentions"] = {"user_ids": [mention.user]}
        return self.send(room, "m.room.message", content)

    def attach(self, room, name, content, **more):
        address = self._server.request("POST", "media/v3/upload", content, self._token)["content_uri"]
        return self.write(room, name, msgtype="m.file", url=address, **more)

    def messages_of(self, room, sender):
        only = quote(json.dumps({"senders": [sender.user], "types": ["m.room.message"]}))
        return self.call("GET", f"rooms/{quote(room)}/messages?dir=b&limit=500&filter={only}")["chunk"]


def answered(event):
    return event["content"].get("m.relates_to", {}).get("m.in_reply_to", {}).get("event_id")
