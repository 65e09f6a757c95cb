"""The real command, slack-bolt and its Socket Mode client, against the stand-in."""

import gzip
import json
import time

import pytest
from bot_chat import DISK_FULL, MUNGE, TIME_LIMIT
from bot_process import running_bot, wait_for
from slack_stand_in import BOT_USER, Slack, shown

from troubleshoot.bot.slack.workspace import is_slacks_own

MENTION = f"<@{BOT_USER}>"


@pytest.fixture(scope="module")
def votes(tmp_path_factory):
    return tmp_path_factory.mktemp("slack") / "votes.json"


@pytest.fixture(scope="module")
def slack(votes):
    options = ["--watch", "CWATCHED", "--ignore", "UNOISY", "--votes", votes, "--max-size", 1, "--rate", 1000]
    with Slack() as slack:
        with running_bot("slack", *options, env=slack.env) as bot:
            wait_for(lambda: slack.connections)
            yield slack
            wait_for(lambda: not slack.unacknowledged)
        keys = [post["blocks"][0]["block_id"] for post in slack.posts]
        assert len(keys) == len(set(keys)), "a message was answered twice"
        assert "No space left" not in bot.log()


def settle(slack):
    """Two answers in turn: by then, earlier messages have had theirs."""
    for _ in range(2):
        slack.answer(slack.write(TIME_LIMIT, channel="DLAST"))


def test_a_mention_comes_as_two_events_and_gets_one_answer_in_its_thread(slack):
    event = slack.write(f"{MENTION} why? ```{TIME_LIMIT}```", channel="C1")
    answer = slack.answer(event)
    assert answer["channel"] == "C1"
    assert "wall time limit" in shown(answer)
    assert not answer["unfurl_links"] and not answer["unfurl_media"]


def test_a_mention_that_brings_the_bot_to_a_channel_is_answered(slack):
    event = {"type": "app_mention", "channel": "CNEW", "user": "U1", "text": f"{MENTION} help", "ts": str(time.time())}
    slack.deliver(event)
    assert "explain ID" in shown(slack.answer(event))


def test_a_follow_up_needs_no_mention(slack):
    first = slack.write(f"{MENTION} {MUNGE}", channel="C1")
    slack.answer(first)
    second = slack.write("I already tried that", channel="C1", thread_ts=first["ts"])
    assert "slurm/munged-not-restarted" in shown(slack.answer(second))


def test_a_mention_in_a_thread_reads_the_threads_first_message(slack):
    paste = slack.write(DISK_FULL, channel="C1")
    call = slack.write(MENTION, channel="C1", user="USUPPORT", thread_ts=paste["ts"])
    assert "/scratch/run/out.h5 is full" in shown(slack.answer(call))


def test_it_stays_silent_unless_asked_or_sure(slack):
    silent = [
        slack.write(TIME_LIMIT, channel="C1"),
        slack.write(DISK_FULL, channel="CWATCHED"),
        slack.write(TIME_LIMIT, user=BOT_USER),
        slack.write(TIME_LIMIT, user="UOTHERBOT", bot_id="B2"),
        slack.write(TIME_LIMIT, user="UNOISY"),
        slack.write(TIME_LIMIT, subtype="message_changed"),
        slack.write(TIME_LIMIT, ts="1600000000.000100"),
    ]
    assert "wall time limit" in shown(slack.answer(slack.write(TIME_LIMIT, channel="CWATCHED")))
    settle(slack)
    assert not any(map(slack.answers, silent))


def test_slacks_escapes_are_undone_and_a_log_stays_text(slack):
    typed = "&lt;!channel&gt; *@here* &lt;<http://example.org/x>|click&gt; <http://a.example.org|a.example.org> &amp;"
    answer = slack.answer(slack.write(f"```{TIME_LIMIT} {typed}```"))
    assert "<!channel> *@\u2060here* <http://example.org/x|click> a.example.org &" in shown(answer)
    elements = [element for part in answer["blocks"][0]["elements"] for element in part["elements"]]
    assert {element["type"] for element in elements} == {"text", "link"}
    assert not any("example.org" in element.get("url", "") for element in elements)
    assert "<" not in answer["text"] and "http://example.org" not in answer["text"]
    assert answer["mrkdwn"] is False


def test_a_slash_command_is_answered_in_private_and_can_be_followed_up(slack):
    first = slack.command(MUNGE)
    assert first["response_type"] == "ephemeral"
    assert "/troubleshoot explain slurm/munge-key-mismatch" in shown(first)
    assert "/troubleshoot yes" in shown(slack.command("that didn't help"))
    assert "explain ID" in shown(slack.command(""))


@pytest.mark.parametrize("shared_channel", [False, True])
def test_a_compressed_attachment(slack, shared_channel):
    file = slack.upload("slurm-4242.out.gz", gzip.compress(f"step 1\n{TIME_LIMIT}\n".encode()))
    sent = {"id": file["id"], "file_access": "check_file_info"} if shared_channel else file
    answer = shown(slack.answer(slack.write("", subtype="file_share", files=[sent])))
    assert "wall time limit" in answer and "line 2" in answer


@pytest.mark.parametrize(
    ("fields", "content", "reason"),
    [
        ({"needs_sign_in": True}, b"x", "did not give me the file"),
        ({"size": 1}, b"x" * 1_000_001, "too large"),
        ({"mimetype": "image/png"}, b"x", "only read text"),
    ],
    ids=["sign-in page", "larger than it claims", "screenshot"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(slack, fields, content, reason):
    event = slack.write("see the log", subtype="file_share", files=[slack.upload("job.log", content, **fields)])
    assert reason in shown(slack.answer(event))


def test_the_token_goes_to_no_other_host(slack):
    with Slack() as elsewhere:
        event = slack.write("", subtype="file_share", files=[elsewhere.upload("job.log", TIME_LIMIT.encode())])
        assert "did not give me the file" in shown(slack.answer(event))
        assert not elsewhere.requests


def test_which_hosts_are_slacks_own():
    api = "https://chat.example/api/"
    assert is_slacks_own("https://files.chat.example/files-pri/a", api)
    for other in ("http://files.chat.example/a", "https://files.chat.example.org/a", "https://chat.example@b.example/"):
        assert not is_slacks_own(other, api)


def test_a_429_is_waited_out_and_does_not_hold_up_the_acknowledgement(slack):
    slack.post_faults.append("429")
    slack.answer(slack.write(TIME_LIMIT))
    refused, accepted = [moment for method, moment in slack.requests if method == "chat.postMessage"][-2:]
    assert accepted - refused >= 1
    assert not slack.unacknowledged and max(slack.acknowledged.values()) < accepted


@pytest.mark.parametrize("fault", ["503", "posted, but the connection drops"])
def test_a_failed_post_is_neither_lost_nor_doubled(slack, fault):
    slack.post_faults.append(fault)
    event = slack.write(TIME_LIMIT)
    slack.answer(event)
    slack.answer(slack.write("help"))  # a channel's answers go out in turn
    assert not slack.post_faults
    assert len(slack.answers(event)) == 1


def test_a_redelivered_event_is_acknowledged_and_not_answered_again(slack):
    event = slack.write(TIME_LIMIT)
    slack.answer(event)
    again = slack.deliver(event)
    wait_for(lambda: again in slack.acknowledged)
    settle(slack)
    assert len(slack.answers(event)) == 1


def test_it_reconnects_when_asked_to(slack):
    before = slack.connections
    slack.ask_to_reconnect()
    wait_for(lambda: slack.connections > before)
    assert "wall time limit" in shown(slack.answer(slack.write(TIME_LIMIT)))


def test_it_reconnects_after_a_cut_even_if_the_first_attempt_fails(slack):
    slack.connection_faults.append(503)
    slack.cut_connection()
    assert "wall time limit" in shown(slack.answer(slack.write(TIME_LIMIT)))
    assert not slack.connection_faults


def test_thumbs_are_counted(slack, votes, cli):
    answer = slack.answer(slack.write(MUNGE))
    item = {"type": "message", "channel": "D1", "ts": answer["ts"]}

    def first_vote_counts():
        slack.deliver({"type": "reaction_added", "user": "U1", "reaction": "+1", "item": item})
        return votes.exists() and '"up": 1' in votes.read_text()

    wait_for(first_vote_counts)  # unlike a person, the test can react before the bot has heard its answer's id
    for kind, user, reaction in [
        ("added", "U2", "+1::skin-tone-3"),
        ("removed", "U1", "+1"),
        ("added", "U3", "eyes"),
        ("added", "U4", "-1"),
    ]:
        slack.deliver({"type": f"reaction_{kind}", "user": user, "reaction": reaction, "item": item})
    wait_for(lambda: votes.exists() and '"down": 1' in votes.read_text())
    counts = json.loads(cli("bot", "votes", "--votes", votes, "--format", "json").stdout)
    assert counts == [{"id": "slurm/munge-key-mismatch", "up": 1, "down": 1}]


@pytest.mark.parametrize(("name", "wrong"), [("BOT", "xoxb-wrong"), ("APP", "xapp-wrong"), ("BOT", ""), ("APP", "x")])
def test_a_missing_or_wrong_token_gives_one_line(slack, cli, name, wrong):
    variable = f"TROUBLESHOOT_SLACK_{name}_TOKEN"
    no_proxy = dict.fromkeys(["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"], "")
    result = cli("bot", "slack", env=slack.env | no_proxy | {variable: wrong})
    assert result.returncode == 2
    assert variable in result.stderr and result.stderr.count("\n") == 1
