"""The real command against a real Synapse."""

import asyncio
import contextlib
import io
import json
import signal
import tarfile
import uuid
from importlib.util import find_spec
from urllib.parse import quote

import pytest
from bot_chat import DISK_FULL, MUNGE, TIME_LIMIT
from bot_process import running_bot, wait_for
from synapse_server import Synapse, answered

from troubleshoot.bot.core import Bot
from troubleshoot.bot.matrix.adapter import MatrixAdapter
from troubleshoot.bot.matrix.homeserver import Homeserver
from troubleshoot.bot.settings import Settings


class Scene:
    """A bot account, someone who asks, and a colleague."""

    def __init__(self, synapse, bot):
        self.bot = bot
        self.asker, self.colleague = (synapse.register(f"person-{uuid.uuid4().hex}") for _ in range(2))

    def direct_chat(self, **options):
        room = self.asker.create_room(self.bot, is_direct=True, preset="trusted_private_chat", **options)
        return self.with_bot(room)

    def channel(self, **options):
        room = self.asker.create_room(self.bot, self.colleague, **options)
        self.colleague.join(room)
        return room

    def with_bot(self, room):
        wait_for(lambda: self.asker.membership(room, self.bot) == "join")
        return room

    def answers(self, room):
        return self.asker.messages_of(room, self.bot)

    def answer(self, room, event_id):
        return wait_for(lambda: [each for each in self.answers(room) if answered(each) == event_id])[0]

    def ask(self, room, body, **more):
        return self.answer(room, self.asker.write(room, body, **more))["content"]

    def all_answered(self, room):
        """The ids of the messages that got an answer, once two later ones have had theirs."""
        last = [self.ask(room, TIME_LIMIT, mention=self.bot)["m.relates_to"]["event_id"] for _ in range(2)]
        return sorted(answered(each) for each in self.answers(room) if answered(each) not in last)


@pytest.fixture(scope="module")
def synapse(tmp_path_factory, require):
    require(find_spec("twisted"), "matrix-synapse")
    with Synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture(scope="module")
def helper(synapse):
    """The bot runs with its three variables and no option."""
    account = synapse.register("helper")
    with running_bot("matrix", env=account.env) as process:
        yield account, process
    assert "Could not answer" not in process.log()


@pytest.fixture
def scene(synapse, helper):
    """New people each time: on a fast machine, the same ones would reach the bot's rate limit."""
    account, process = helper
    scene = Scene(synapse, account)
    scene.process = process
    return scene


@contextlib.contextmanager
def paused(bot):
    bot.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        bot.process.send_signal(signal.SIGCONT)


def test_a_paste_is_answered_in_its_thread_and_follow_ups_refine_it(scene):
    room = scene.direct_chat()
    root = scene.asker.write(room, f"```\n{MUNGE}\n```")
    first = scene.answer(room, root)["content"]
    assert (first["msgtype"], first["m.relates_to"]["rel_type"]) == ("m.notice", "m.thread")
    assert "MUNGE key does not match" in first["body"] and MUNGE in first["body"]
    second = scene.ask(room, "I already tried that", thread=root)
    assert second["m.relates_to"]["event_id"] == root
    assert "Was munge.key copied after munged had started?" in second["body"]
    assert scene.ask(room, "yes", thread=root)["body"].startswith("Probably: munged still uses the old key")


def test_a_reply_from_a_client_without_threads_continues_the_conversation(scene):
    room = scene.direct_chat()
    first = scene.answer(room, scene.asker.write(room, MUNGE))
    body = f"> <{scene.bot.user}> The MUNGE key does not match\n> {DISK_FULL}\n\nI already tried that"
    second = scene.ask(room, body, **{"m.relates_to": {"m.in_reply_to": {"event_id": first["event_id"]}}})
    assert "munged-not-restarted" in second["body"] and "disk-full" not in second["body"]


def test_an_attached_bundle(scene):
    bundle = io.BytesIO()
    with tarfile.open(fileobj=bundle, mode="w:gz") as archive:
        log = ("step done\n" * 20_000 + TIME_LIMIT).encode()
        member = tarfile.TarInfo("run/slurm-4242.out")
        member.size = len(log)
        archive.addfile(member, io.BytesIO(log))
    room = scene.direct_chat()
    body = scene.answer(room, scene.asker.attach(room, "logs.tar.gz", bundle.getvalue()))["content"]["body"]
    assert "wall time limit" in body and "run/slurm-4242.out`, line 20001" in body
    assert "send it again" in scene.ask(room, "a.log", msgtype="m.file", url="mxc://localhost/gone")["body"]


def test_in_a_channel_it_answers_only_those_who_call_on_it(scene):
    room = scene.with_bot(scene.channel())
    pill = {"formatted_body": f'<a href="https://matrix.to/#/{quote(scene.bot.user)}">Helper</a>: help'}
    scene.asker.write(room, TIME_LIMIT)
    scene.colleague.write(room, TIME_LIMIT, mention=scene.bot, msgtype="m.notice")
    file = scene.asker.attach(room, "job.out", DISK_FULL.encode())
    called = [
        scene.asker.write(room, "Helper: help", **pill),
        scene.asker.write(room, "!troubleshoot explain job/time-limit"),
        scene.asker.write(room, f"{scene.bot.user} search disk full"),
        scene.colleague.write(room, "helper", mention=scene.bot, thread=file),
    ]
    edit = {"m.relates_to": {"rel_type": "m.replace", "event_id": called[0]}, "m.new_content": {"body": "help!"}}
    scene.asker.write(room, "* helper: help!", mention=scene.bot, **edit)
    for event_id, words in zip(called, ["explain ID", "--time", "system/disk-full", "out.h5 is full"], strict=True):
        assert words in scene.answer(room, event_id)["content"]["body"]
    assert scene.all_answered(room) == sorted(called)


def test_a_log_cannot_ping_or_inject_and_its_secret_is_hidden(scene):
    room = scene.with_bot(scene.channel(power_level_content_override={"notifications": {"room": 0}}))
    noise = f'@room {scene.colleague.user} <a href="https://example.org">x</a> API_TOKEN=abcd1234efgh'
    answer = scene.answer(room, scene.asker.write(room, f"{TIME_LIMIT} {noise}", mention=scene.bot))
    content = answer["content"]
    assert "&lt;a href" in content["formatted_body"] and '<a href="https://example' not in content["formatted_body"]
    assert "abcd1234" not in json.dumps(content) and "password or token" in content["body"]
    assert "@room" not in json.dumps(content) and content["m.mentions"] == {}
    highlights = scene.colleague.call("GET", "notifications?only=highlight")["notifications"]
    assert answer["event_id"] not in [each["event"]["event_id"] for each in highlights]


def test_thumbs_are_counted_and_can_be_taken_back(scene, cli):
    room = scene.with_bot(scene.channel())
    answer = scene.answer(room, scene.asker.write(room, DISK_FULL, mention=scene.bot))["event_id"]

    def react(person, key):
        relation = {"rel_type": "m.annotation", "event_id": answer, "key": key}
        return person.send(room, "m.reaction", {"m.relates_to": relation})

    def counts():
        scene.ask(room, "help", mention=scene.bot)
        return cli("bot", "votes").stdout.splitlines()[1].split()

    up = react(scene.asker, "👍️")
    react(scene.colleague, "👎")
    assert counts() == ["1", "1", "system/disk-full"]
    scene.asker.call("PUT", f"rooms/{quote(room)}/redact/{quote(up)}/1", {})
    assert counts() == ["1", "0", "system/disk-full"]


def test_an_encrypted_room_is_told_once_that_it_cannot_be_read(scene):
    algorithm = {"algorithm": "m.megolm.v1.aes-sha2"}
    room = scene.direct_chat(initial_state=[{"type": "m.room.encryption", "content": algorithm}])
    sealed = {**algorithm, "ciphertext": "AAAA", "sender_key": "k", "session_id": "s", "device_id": "d"}
    scene.asker.send(room, "m.room.encrypted", sealed)
    scene.ask(room, "help")
    assert sum("encrypted" in each["content"]["body"] for each in scene.answers(room)) == 1


def test_malformed_events_do_not_stop_it(scene):
    room = scene.direct_chat()
    for kind in ("m.reaction", "m.room.encrypted", "m.sticker", "m.call.invite", "org.example.other"):
        for content in ({}, {"m.relates_to": {"event_id": 3}}, {"algorithm": 3, "body": []}):
            scene.asker.send(room, kind, content)
    scene.asker.send(room, "m.room.encrypted", {"algorithm": "m.olm.v1.curve25519-aes-sha2", "ciphertext": 3})
    scene.asker.send(room, "m.room.message", {"msgtype": "m.image", "body": "", "file": {"key": 3}, "info": 3})
    for more in (
        {"msgtype": "m.file", "url": 3, "info": []},
        {"msgtype": "m.file", "url": "mxc://localhost/../../v3/sync", "filename": {}},
        {"m.relates_to": {"m.in_reply_to": "x"}, "formatted_body": 3},
        {"m.relates_to": {"m.in_reply_to": {"event_id": "$missing"}}},
    ):
        assert scene.ask(room, "x", **more)["body"]


def test_what_it_missed_in_a_gap_is_answered_but_not_what_came_before_its_invitation(scene):
    old = scene.direct_chat()
    scene.ask(old, "help")
    with paused(scene.process):
        scene.asker.write(old, "thanks")  # ends the sync that is under way
        missed = scene.asker.write(old, DISK_FULL)
        for number in range(25):
            scene.asker.write(old, f"line {number}", msgtype="m.notice")
        new = scene.asker.create_room()
        scene.asker.write(new, MUNGE, mention=scene.bot)
        scene.asker.call("POST", f"rooms/{quote(new)}/invite", {"user_id": scene.bot.user})
        before_it_joined = scene.asker.write(new, TIME_LIMIT)
    assert "is full" in scene.answer(old, missed)["content"]["body"]
    assert scene.all_answered(scene.with_bot(new)) == [before_it_joined]


def test_a_new_start_takes_up_invitations_and_leaves_history_alone(synapse):
    scene = Scene(synapse, synapse.register("watcher"))
    watched, invited = scene.channel(room_alias_name="support"), scene.channel()
    unwelcome = scene.colleague.create_room(scene.bot)
    scene.bot.join(watched)
    scene.asker.write(watched, TIME_LIMIT, mention=scene.bot)
    with running_bot("matrix", "--watch", "#support:localhost", "--ignore", scene.colleague.user, env=scene.bot.env):
        scene.with_bot(invited)
        wait_for(lambda: scene.colleague.membership(unwelcome, scene.bot) == "leave")
        scene.asker.write(watched, DISK_FULL)
        sure = scene.asker.write(watched, MUNGE)
        assert scene.all_answered(watched) == [sure]


def test_an_invitation_from_a_server_that_is_not_allowed_is_declined(synapse, tmp_path):
    """With federation off every user is local, so here the bot is told that only another server may invite it."""
    scene = Scene(synapse, synapse.register("wary"))
    room = scene.channel()

    async def listen():
        server = Homeserver(*scene.bot.env.values())
        await server.sign_in()
        adapter = MatrixAdapter(Bot(Settings(tmp_path / "votes")), server, {"elsewhere.example"}, set())
        listening = asyncio.create_task(adapter.listen())
        await asyncio.to_thread(wait_for, lambda: scene.asker.membership(room, scene.bot) != "invite")
        listening.cancel()
        await server.client.close()

    asyncio.run(listen())
    assert scene.asker.membership(room, scene.bot) == "leave"


@pytest.mark.parametrize(("name", "value"), [("TOKEN", "wrong"), ("TOKEN", ""), ("USER", "@other:localhost")])
def test_a_missing_or_wrong_setting_gives_one_line(scene, cli, name, value):
    variable = f"TROUBLESHOOT_MATRIX_{name}"
    result = cli("bot", "matrix", env=scene.bot.env | {variable: value})
    assert result.returncode == 2
    assert variable in result.stderr and result.stderr.count("\n") == 1


def test_it_outlasts_a_server_restart_and_then_429s_with_no_answer_lost_or_doubled(synapse, scene, cli):
    room = scene.with_bot(scene.channel())
    root = scene.asker.write(room, MUNGE, mention=scene.bot)
    scene.answer(room, root)
    under_way = scene.asker.write(room, DISK_FULL, mention=scene.bot)
    synapse.stop()
    assert "cannot reach" in cli("bot", "matrix", env=scene.bot.env).stderr
    synapse.config["rc_message"] = {"per_second": 0.5, "burst_count": 2}
    with paused(scene.process):
        synapse.start()
        asked = [scene.colleague.write(room, TIME_LIMIT, mention=scene.bot) for _ in range(2)]
        follow_up = scene.asker.write(room, "I already tried that", thread=root)
    assert "munged-not-restarted" in scene.answer(room, follow_up)["content"]["body"]
    expected = [root, under_way, *asked, follow_up]
    for event_id in expected:
        scene.answer(room, event_id)
    assert sorted(map(answered, scene.answers(room))) == sorted(expected)
    assert any(scene.bot.user in line and ' 429 "PUT' in line for line in synapse.log().splitlines())
