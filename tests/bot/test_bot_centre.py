"""A centre's own thread store and pack show in the answers."""

import pytest
from bot_chat import TIME_LIMIT, UNKNOWN, Chat

from troubleshoot.bot.settings import Settings
from troubleshoot.threads.store.database import writing

THREAD = "https://lists.example.org/2024/0001.html"
SUBJECT = "meshtool: boundary patch has no faces"


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("centre")
    with writing(store := str(folder / "threads.sqlite")) as database, database:
        row = ("a@example.org", THREAD, SUBJECT)
        database.execute("INSERT INTO threads VALUES (1, ?, '', ?, '2024-01-02', 'solved', ?, '', '{}')", row)
        database.execute("INSERT INTO words (rowid, subject, errors, text) VALUES (1, ?, ?, '')", (SUBJECT, UNKNOWN))
    (folder / "pack.yaml").write_text("help_desk: help@example.org\nsite_url: https://docs.example.org/kb\n")
    with Chat(Settings(folder / "votes", rules=(str(folder),), store=store)) as chat:
        yield chat


@pytest.mark.parametrize("text", [UNKNOWN, "search boundary patch faces"])
def test_similar_threads_are_offered(chat, text):
    assert f"Similar thread: {SUBJECT} ({THREAD}) (solved)" in chat.say(text).text


def test_the_link_goes_to_the_centres_site_and_the_unknown_to_its_help_desk(chat):
    assert chat.say(TIME_LIMIT).text.endswith("(https://docs.example.org/kb/job/time-limit/)")
    assert chat.say(UNKNOWN).text.endswith("Help desk: help@example.org")
