"""Run the bot until it is told to stop."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Awaitable, Callable

from troubleshoot.bot.core import Bot
from troubleshoot.bot.settings import Settings
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.report.wording import visible
from troubleshoot.threads.citing import similar_threads

_USUAL_COLLECTOR_THRESHOLD = 700


class _OneLine(logging.Formatter):
    """Slack's SDK adds a traceback to each failed attempt to connect."""

    def format(self, record: logging.LogRecord) -> str:
        return visible(" ".join(record.getMessage().split()))


def serve(settings: Settings, adapter: Callable[[Bot], Awaitable[None]]) -> None:
    # The command puts off collecting garbage, which suits a short run. Here it would keep logs in memory.
    gc.set_threshold(_USUAL_COLLECTOR_THRESHOLD)
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("troubleshoot").setLevel(logging.INFO)
    bot = Bot(settings)
    # A broken pack or store should stop the start, and not each answer.
    similar_threads(load_knowledge(settings.rules), settings.store, "error")
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_until_signalled(bot, adapter))


async def _until_signalled(bot: Bot, adapter: Callable[[Bot], Awaitable[None]]) -> None:
    async with bot:
        listening = asyncio.ensure_future(adapter(bot))
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, listening.cancel)
        await listening
