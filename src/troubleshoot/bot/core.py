"""Take in messages from any chat, and see that each gets at most one answer."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable

from troubleshoot.bot import phrases
from troubleshoot.bot.case import Search
from troubleshoot.bot.conversations import Conversation, Conversations
from troubleshoot.bot.dialogue import Dialogue
from troubleshoot.bot.intents import Intent, understand
from troubleshoot.bot.memory import Expiring, RateLimit
from troubleshoot.bot.messages import Message, Refusal, Send
from troubleshoot.bot.reply import Reply, marked
from troubleshoot.bot.settings import MEGABYTE, Settings
from troubleshoot.bot.votes import NO_DIAGNOSIS, Votes
from troubleshoot.bot.workers import Workers, whereabouts
from troubleshoot.errors import TroubleshootError

_MOST_WAITING = 500
_FULL_CONVERSATIONS_HELD = 10
_SECONDS_OF_REDELIVERY = 24 * 3600
_SECONDS_BETWEEN_SWEEPS = 5
_SECONDS_TO_FINISH = 10

log = logging.getLogger(__name__)


class Bot:
    """Use it with `async with`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        #: Older messages are history.
        self.started = time.time()
        self.votes = Votes(settings.votes)
        self._workers = Workers(settings)
        self._dialogue = Dialogue(settings, self._workers, self.votes)
        self._conversations = Conversations(
            settings.minutes_to_remember * 60, _FULL_CONVERSATIONS_HELD * settings.most_megabytes * MEGABYTE
        )
        self._seen: Expiring[str, bool] = Expiring(_SECONDS_OF_REDELIVERY)
        self._rate = RateLimit(settings.messages_a_minute)
        #: Those who were told to slow down, and have not been answered since.
        self._warned: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Bot:
        self._sweeper = asyncio.create_task(self._sweep())
        self.in_background(self._workers.run(Search("warm up"), person=""))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.finish()
        self._sweeper.cancel()
        await self._workers.close()

    async def finish(self, seconds: float = _SECONDS_TO_FINISH) -> None:
        """Let the answers under way go out, and drop those that take longer."""
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def receive(self, message: Message, send: Send) -> None:
        """Returns at once. An adapter leaves out history and what bots write, and may pass a message twice."""
        if message.sender in self.settings.ignored or not self._seen.put(message.answer_key, True):
            return
        intent = understand(message.text, bool(message.attachments))
        means_latest = message.addressed and intent.follows_an_answer and not message.attachments
        conversation = self._conversations.find(message, or_latest=means_latest)
        if not (conversation or message.addressed or message.watched):
            return
        conversation = conversation or Conversation()
        is_asked = message.addressed or message.sender in conversation.people
        if not self._admit(message, is_asked, send):
            return
        if message.addressed:
            conversation.people.add(message.sender)
        self._conversations.file_under(conversation, message.room, message.thread, message.id)
        self.in_background(self._take_turn(message, intent, conversation, send))

    def in_background(self, work: Awaitable[object]) -> None:
        task = asyncio.create_task(_logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _admit(self, message: Message, is_asked: bool, send: Send) -> bool:
        """A flood gets one refusal, not a flood of them. Talk in a watched room does not use up one's questions."""
        wait = self._rate.seconds_to_wait((message.sender, is_asked))
        is_admitted = not wait and len(self._tasks) < _MOST_WAITING
        if is_asked and is_admitted:
            self._warned.discard(message.sender)
        elif is_asked and message.sender not in self._warned:
            self._warned.add(message.sender)
            self.in_background(send((marked(phrases.slow_down(wait) if wait else phrases.BUSY),)))
        return is_admitted

    async def _take_turn(self, message: Message, intent: Intent, conversation: Conversation, send: Send) -> None:
        async with conversation.turn:
            before = conversation.verdict
            if not (reply := await self._compose(message, intent, conversation)):
                return
            if conversation.verdict:
                self._conversations.file_under(conversation, message.room, message.sender)
            answer = await send(reply)
            self._conversations.file_under(conversation, message.room, answer)
            if conversation.verdict and conversation.verdict != before:
                conversation.answer = answer
                self.votes.open(message.room, answer, conversation.verdict.leader or NO_DIAGNOSIS)

    async def _compose(self, message: Message, intent: Intent, conversation: Conversation) -> Reply:
        is_asked = message.sender in conversation.people
        speak = self._dialogue.answer if is_asked else self._dialogue.volunteer
        try:
            return await speak(message, intent, conversation)
        except Refusal as refusal:
            apology = str(refusal)
        except Exception as error:
            _log_failure(error)
            apology = phrases.FAILED
        return (marked(apology),) if is_asked else ()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
            self._conversations.sweep()


async def _logging_failure(work: Awaitable[object]) -> None:
    try:
        await work
    except Exception as error:
        _log_failure(error)


def _log_failure(error: Exception) -> None:
    log.error("Could not answer: %s", error if isinstance(error, TroubleshootError) else whereabouts(error))
