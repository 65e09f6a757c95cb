"""Limits, failures and expiry."""

import asyncio
import os
import signal
import time
from types import SimpleNamespace

import pytest
from bot_chat import MUNGE, TIME_LIMIT, Chat, attachment

from troubleshoot.bot import conversations, memory
from troubleshoot.bot.case import Case
from troubleshoot.bot.messages import Attachment, Message
from troubleshoot.bot.settings import Settings
from troubleshoot.intake import Upload


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0)
    clock.monotonic = lambda: time.monotonic() + clock.ahead
    monkeypatch.setattr(memory, "time", clock)
    monkeypatch.setattr(conversations, "time", clock)
    return clock


@pytest.fixture
def started(monkeypatch):
    """The worker processes, as they start."""
    processes, start = [], asyncio.create_subprocess_exec

    async def recording(*arguments, **options):
        processes.append(await start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", recording)
    return processes


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def test_a_flood_gets_one_refusal_and_others_are_not_affected(tmp_path, clock):
    with Chat(Settings(tmp_path / "votes", messages_a_minute=2)) as chat:
        answers = [chat.say("help") for _ in range(5)]
        assert ["too many" in answer.text for answer in answers[:3]] == [False, False, True]
        assert answers[3:] == [None, None]
        assert "explain ID" in chat.say("help", sender="other").text
        clock.ahead = 61
        assert "explain ID" in chat.say("help").text


def test_a_conversation_expires(tmp_path, clock):
    with Chat(Settings(tmp_path / "votes")) as chat:
        thread = chat.say(MUNGE).thread
        clock.ahead = 3601
        assert "expired" in chat.say("I already tried that", thread=thread).text


def test_the_oldest_conversations_make_room_and_the_expired_are_dropped(clock):
    kept = conversations.Conversations(seconds=60, most_bytes=25)

    def remembered():
        kept.sweep()
        return [name for name in "abc" if kept.find(Message("room", "id", "user", "", thread=name), False)]

    for name in "abc":
        clock.ahead += 1
        kept.file_under(conversations.Conversation(Case((Upload("log", bytes(10)),))), "room", name)
    assert remembered() == ["b", "c"]
    clock.ahead += 61
    kept.sweep()
    clock.ahead = 0
    assert remembered() == []


def test_a_stuck_or_dying_worker_costs_only_its_own_message(tmp_path, started):
    async def scene():
        await chat.bot.finish(120)
        os.kill(started[0].pid, signal.SIGSTOP)
        for name in ("first", "second"):
            chat.post("", attachment("big.log", MUNGE.encode()), sender="uploader", id=name)
        await asyncio.sleep(0.05)
        chat.post(TIME_LIMIT, sender="paster", id="paste")
        chat.post("", attachment("small.log", TIME_LIMIT.encode()), sender="other", id="file")
        await until(lambda: len(chat.answers) == 2)
        assert {answer.thread for answer in chat.answers} == {"paste", "file"}
        os.kill(started[0].pid, signal.SIGKILL)
        await chat.bot.finish(120)

    with Chat(Settings(tmp_path / "votes")) as chat:
        chat.run(scene())
    answers = {answer.thread: answer.text for answer in chat.answers}
    assert "something went wrong" in answers["first"] and "MUNGE key" in answers["second"]
    assert all(process.returncode is not None for process in started)


def test_a_diagnosis_past_the_time_limit_is_refused_and_its_worker_ended(tmp_path, started):
    with Chat(Settings(tmp_path / "votes", seconds_to_read=0.001)) as chat:
        assert "more than I can read in 0.001 seconds" in chat.say(TIME_LIMIT).text
        assert started and all(process.returncode is not None for process in started)


def test_a_download_that_hangs_stalls_nobody_else(tmp_path):
    async def scene():
        release = asyncio.Event()

        async def download():
            await release.wait()
            yield MUNGE.encode()

        chat.post("", Attachment("slow.log", 0, "", download), sender="uploader", id="slow")
        chat.post("", attachment("quick.log", TIME_LIMIT.encode()), id="quick")
        await until(lambda: chat.answers)
        release.set()
        await chat.bot.finish(120)

    with Chat(Settings(tmp_path / "votes")) as chat:
        chat.run(scene())
    assert [answer.thread for answer in chat.answers] == ["quick", "slow"]
