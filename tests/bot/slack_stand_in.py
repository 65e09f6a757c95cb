"""A loopback stand-in for the parts of Slack that the bot uses: Socket Mode, four methods, files and responses.

It holds the bot to the scopes and events of the app's manifest, and to Slack's limits on a message.
"""

import asyncio
import itertools
import json
import threading
import time
from importlib import resources

import yaml
from aiohttp import web
from bot_process import wait_for

MANIFEST = yaml.safe_load(resources.files("troubleshoot.bot.slack").joinpath("manifest.yaml").read_text())
BOT_TOKEN, APP_TOKEN, BOT_USER = "xoxb-test", "xapp-test", "UBOT"
SCOPES = {"chat.postMessage": "chat:write", "conversations.replies": "channels:history", "files.info": "files:read"}


def shown(message):
    """What a person reads in a message of the bot's."""
    parts = message["blocks"][0]["elements"]
    return "\n".join("".join(element["text"] for element in part["elements"]) for part in parts)


def _is_valid(message):
    parts = [part for block in message["blocks"] for part in block["elements"]]
    texts = [element["text"] for part in parts for element in part["elements"]]
    is_short = len(message["blocks"]) <= 50 and len(message["text"]) <= 4000
    return is_short and all(part["elements"] for part in parts) and all(0 < len(text) <= 3000 for text in texts)


class Slack:
    def __init__(self):
        self.messages, self.posts, self.responses, self.requests = [], [], [], []
        self.files, self.acknowledged, self.unacknowledged = {}, {}, {}
        #: What goes wrong with the next posts, or the next connections.
        self.post_faults, self.connection_faults = [], []
        self.connections = 0
        self._tickets, self._numbers, self._socket = set(), itertools.count(1), None

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._call(self._start())
        self.env = {
            "TROUBLESHOOT_SLACK_API_URL": f"{self.url}/api/",
            "TROUBLESHOOT_SLACK_BOT_TOKEN": BOT_TOKEN,
            "TROUBLESHOOT_SLACK_APP_TOKEN": APP_TOKEN,
        }
        return self

    def __exit__(self, *_):
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    async def _start(self):
        app = web.Application()
        app.router.add_route("*", "/api/{method}", self._api)
        app.router.add_get("/link/{ticket}", self._link)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_post("/respond", self._respond)
        self._runner = web.AppRunner(app, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def _timestamp(self):
        return f"{time.time():.3f}{next(self._numbers) % 1000:03}"

    # What people do.

    def write(self, text, channel="D1", user="U1", **fields):
        kind = "im" if channel.startswith("D") else "channel"
        event = {"type": "message", "channel": channel, "channel_type": kind, "user": user, "text": text}
        event |= {"ts": self._timestamp(), **fields}
        self.messages.append(event)
        if f"<@{BOT_USER}>" in text and kind == "channel":
            self.deliver({key: event[key] for key in event if key != "channel_type"} | {"type": "app_mention"})
        self.deliver(event)
        return event

    def upload(self, name, content, **fields):
        file_id = f"F{next(self._numbers)}"
        file = {"id": file_id, "name": name, "size": len(content), "mimetype": "application/octet-stream"}
        file |= {"url_private_download": f"{self.url}/files/{file_id}", **fields}
        self.files[file_id] = file, content
        return file

    def deliver(self, event):
        name = {"im": "message.im", "channel": "message.channels"}.get(event.get("channel_type"), event["type"])
        assert name in MANIFEST["settings"]["event_subscriptions"]["bot_events"]
        return self._envelope("events_api", {"type": "event_callback", "team_id": "T1", "event": event})

    def command(self, text, user="U1"):
        before = len(self.responses)
        fields = {"command": MANIFEST["features"]["slash_commands"][0]["command"], "text": text, "user_id": user}
        fields |= {"team_id": "T1", "channel_id": "CELSEWHERE", "trigger_id": self._timestamp()}
        self._envelope("slash_commands", fields | {"response_url": f"{self.url}/respond"})
        return wait_for(lambda: self.responses[before:])[0]

    def answers(self, event):
        root = event.get("thread_ts", event["ts"])
        return [post for post in self.posts if post["thread_ts"] == root and post["ts"] > event["ts"]]

    def answer(self, event):
        return wait_for(lambda: self.answers(event))[0]

    # What Slack does.

    def _envelope(self, kind, payload):
        envelope = {"envelope_id": f"E{next(self._numbers)}", "type": kind, "payload": payload}
        self.unacknowledged[envelope["envelope_id"]] = envelope
        if self._socket:
            self._call(self._socket.send_json(envelope))
        return envelope["envelope_id"]

    def ask_to_reconnect(self):
        self._call(self._socket.send_json({"type": "disconnect", "reason": "refresh_requested"}))

    def cut_connection(self):
        self._socket = None
        self._loop.call_soon_threadsafe(self._transport.abort)

    async def _link(self, request):
        if request.match_info["ticket"] not in self._tickets:
            return web.Response(status=401)
        self._tickets.remove(request.match_info["ticket"])
        if self.connection_faults:
            return web.Response(status=self.connection_faults.pop())
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._socket, self._transport = socket, request.transport
        self.connections += 1
        for envelope in list(self.unacknowledged.values()):
            await socket.send_json(envelope | {"retry_attempt": 1, "retry_reason": "timeout"})
        async for frame in socket:
            envelope_id = json.loads(frame.data)["envelope_id"]
            self.unacknowledged.pop(envelope_id, None)
            self.acknowledged[envelope_id] = time.monotonic()
        return socket

    async def _api(self, request):
        method = request.match_info["method"]
        self.requests.append((method, time.monotonic()))
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        if request.headers.get("Authorization") != f"Bearer {token}":
            return web.json_response({"ok": False, "error": "invalid_auth"})
        if method in SCOPES and SCOPES[method] not in MANIFEST["oauth_config"]["scopes"]["bot"]:
            return web.json_response({"ok": False, "error": "missing_scope"})
        if method == "chat.postMessage":
            return self._post(request, await request.json())
        return web.json_response({"ok": True, **self._look_up(method, {**request.query, **await request.post()})})

    def _look_up(self, method, arguments):
        if method == "auth.test":
            return {"user_id": BOT_USER, "bot_id": "B1", "user": "troubleshoot", "team": "Test", "team_id": "T1"}
        if method == "apps.connections.open":
            self._tickets.add(ticket := str(next(self._numbers)))
            return {"url": f"{self.url.replace('http', 'ws')}/link/{ticket}"}
        if method == "files.info":
            return {"file": self.files[arguments["file"]][0]}
        assert method == "conversations.replies"
        return {"messages": [m for m in self.messages + self.posts if arguments["ts"] in (m["ts"], m.get("thread_ts"))]}

    def _post(self, request, message):
        fault = self.post_faults.pop(0) if self.post_faults else None
        if fault == "429":
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers={"Retry-After": "1"})
        if fault == "503":
            return web.Response(status=503, text="<html>unavailable</html>", content_type="text/html")
        if not _is_valid(message):
            return web.json_response({"ok": False, "error": "invalid_blocks"})
        self.posts.append(message | {"ts": self._timestamp(), "user": BOT_USER, "bot_id": "B1"})
        if fault == "posted, but the connection drops":
            request.transport.abort()
        return web.json_response({"ok": True, "ts": self.posts[-1]["ts"]})

    async def _file(self, request):
        self.requests.append((request.path, time.monotonic()))
        file, content = self.files[request.match_info["id"]]
        if request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or file.get("needs_sign_in"):
            return web.Response(text="<!DOCTYPE html><title>Sign in</title>", content_type="text/html")
        return web.Response(body=content)

    async def _respond(self, request):
        message = await request.json()
        if not _is_valid(message):
            return web.Response(status=400, text="invalid_blocks")
        self.responses.append(message)
        return web.Response(text="ok")
