"""A chat in memory, for talking to the core with its real workers."""

import asyncio
import itertools
from dataclasses import dataclass

from troubleshoot.bot.core import Bot
from troubleshoot.bot.messages import Attachment, Message
from troubleshoot.bot.reply import Reply, plain

DISK_FULL = "OSError: [Errno 28] No space left on device: '/scratch/run/out.h5'"
TIME_LIMIT = "slurmstepd: error: *** JOB 4242 ON node07 CANCELLED AT 2024-03-01T10:00:00 DUE TO TIME LIMIT ***"
MUNGE = "slurmctld: error: Munge decode failed: Invalid credential"
UNKNOWN = "meshtool: error: boundary patch 'inlet' has no faces"


def attachment(name, content, size=None, media_type=""):
    async def download():
        yield content

    return Attachment(name, len(content) if size is None else size, media_type, download)


@dataclass
class Answer:
    id: str
    thread: str
    reply: Reply

    @property
    def text(self):
        return plain(self.reply)


class Chat:
    def __init__(self, settings):
        self._runner = asyncio.Runner()
        self._ids = (f"m{number}" for number in itertools.count())
        self.bot = Bot(settings)
        self.answers = []

    def __enter__(self):
        self.run(self.bot.__aenter__())
        return self

    def __exit__(self, *_):
        self.run(self.bot.__aexit__())
        self._runner.close()

    def run(self, coroutine):
        return self._runner.run(coroutine)

    def post(self, text, *attachments, **fields):
        """A direct message, unless the fields say otherwise. Call it in the loop."""
        usual = {"room": "room", "id": next(self._ids), "sender": "user", "addressed": True, "private": True}
        message = Message(text=text, attachments=attachments, **usual | fields)

        async def send(reply):
            self.answers.append(Answer(next(self._ids), message.thread or message.id, reply))
            return self.answers[-1].id

        self.bot.receive(message, send)

    def say(self, text, *attachments, **fields):
        """The answer, or None for silence."""

        async def exchange():
            self.post(text, *attachments, **fields)
            await self.bot.finish(120)

        before = len(self.answers)
        self.run(exchange())
        assert len(self.answers) <= before + 1
        return self.answers[-1] if self.answers[before:] else None
