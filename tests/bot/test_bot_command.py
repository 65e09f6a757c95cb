"""Options, and the files that the operator keeps."""

import json

import pytest
import yaml

from troubleshoot.bot.jobs import read_users
from troubleshoot.bot.votes import Votes, read_counts
from troubleshoot.errors import InputError

#: Each of these runs stops before it would connect.
UNUSED = {
    "TROUBLESHOOT_MATRIX_URL": "http://127.0.0.1:9",
    "TROUBLESHOOT_MATRIX_USER": "@bot:localhost",
    "TROUBLESHOOT_MATRIX_TOKEN": "",
    "TROUBLESHOOT_SLACK_API_URL": "http://127.0.0.1:9",
}


def test_the_manifest_is_printed(cli):
    assert yaml.safe_load(cli("bot", "manifest").stdout)["settings"]["socket_mode_enabled"] is True


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["matrix", "--jobs"], "--jobs needs"),
        (["matrix", "--admin", "@a:localhost"], "need --jobs"),
        (["matrix", "--jobs", "--users", "missing.txt"], "missing.txt: No such file"),
        (["slack", "--watch", "#support"], "channel's id"),
    ],
)
def test_a_wrong_option_gives_one_line(cli, arguments, message):
    result = cli("bot", *arguments, env=UNUSED)
    assert result.returncode == 2 and message in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_users_file(tmp_path, encoding):
    (path := tmp_path / "users").write_text("# chat, Unix\r\n@a:example.org\ta  # staff\r\n\r\nU2 b", encoding)
    assert read_users(path) == {"@a:example.org": "a", "U2": "b"}


@pytest.mark.parametrize("text", ["U1 a\nU2,b", "U1 a\nU1 b"])
def test_a_mistake_in_the_users_file_names_its_line(tmp_path, text):
    (path := tmp_path / "users").write_text(text)
    with pytest.raises(InputError, match="users:2: "):
        read_users(path)


def test_each_person_has_one_vote_on_each_answer(tmp_path):
    path = tmp_path / "state" / "votes.json"
    one, other = Votes(path), Votes(path)
    one.open("room", "answer", "a/b")
    other.open("room", "second", "a/b")
    for emoji in ("👍", "👍🏽", "👎", "🎉"):
        one.cast("room", "answer", "person", emoji)
    one.cast("room", "not an answer", "person", "👍")
    other.cast("room", "second", "person", "👎")
    assert read_counts(path) == {"a/b": {"up": 0, "down": 2}}
    one.cast("room", "answer", "person", "👎", withdrawn=True)
    assert read_counts(path) == {"a/b": {"up": 1, "down": 1}}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (json.dumps({"kind": "troubleshoot-votes", "version": 2}), "newer"),
        ("[]", "not a file of"),
        ("\0", "not a file"),
    ],
)
def test_a_newer_or_foreign_votes_file_is_refused_and_left_alone(tmp_path, text, reason):
    (path := tmp_path / "votes.json").write_text(text)
    with pytest.raises(InputError, match=reason):
        Votes(path)
    assert path.read_text() == text
