"""Reading what people write, and writing what a log cannot bend."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troubleshoot.bot import pastes
from troubleshoot.bot.intents import understand
from troubleshoot.bot.matrix.content import notice, without_mention
from troubleshoot.bot.reply import link, listing, plain, prose
from troubleshoot.bot.slack.markup import payload


@pytest.mark.parametrize(
    ("sent", "words", "blocks"),
    [
        ("look:\n```bash\nls a\n```\nand ```b``` too", "look:\nand \n too", ["ls a", "b"]),
        ("```Killed\nnext", "", ["Killed\nnext"]),
        ("`error: no 'x'`", "error: no 'x'", []),
        ("undefined reference to `f' in `g'", "undefined reference to `f' in `g'", []),
        ("a &amp;&amp; b &lt;10.0.0.1:9618&gt; &amp;lt; x&copy=1", "a && b <10.0.0.1:9618> &lt; x&copy=1", []),
        ("<http://n1.example|n1.example>:6817 <https://example.org/a>", "n1.example:6817 https://example.org/a", []),
        ("<mailto:a@example.org|a@example.org> [fit.py](http://fit.py)", "a@example.org fit.py", []),
        ("“a” ‘b’\u00a0sbatch —mem=1G\r\nc", "\"a\" 'b' sbatch --mem=1G\nc", []),
    ],
)
def test_what_chat_does_to_a_paste_is_undone(sent, words, blocks):
    assert pastes.split(sent) == (words, blocks)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("yes", ["yes", "Yep!", "y", "yes it is", "yes thanks", "Yes, here:\n```out```"]),
        ("no", ["No.", "nope", "no, they are the same"]),
        ("unsure", ["I don’t know", "not sure, sorry", "skip"]),
        ("tried", ["I already tried that", "we've tried this already", "No, that didn't work", "still fails"]),
        ("tried", ["Thanks, but I already did that and it failed", "that's not it", "same error"]),
        ("tried", ["That didn't work for me :(", "already tried that one 😞", "I did that too"]),
        ("thanks", ["thanks!", "That worked, thanks", "ok thank you :)"]),
        ("job", ["job 1234", "Job #1234_7?", "job 12.0"]),
        ("output", ["No space left on device", "No such file or directory", "yes: standard output: Broken pipe"]),
        ("output", ["job 1234 failed: Killed", "job 1; id", "job ../x", "job -1", "explain why\nthis failed"]),
        ("output", ["help, my job says Killed", "search path is wrong\nKilled", "it doesn't work on the GPU nodes"]),
    ],
)
def test_commands_and_answers_are_told_from_output(kind, texts):
    assert {text: understand(text).kind for text in texts} == dict.fromkeys(texts, kind)
    assert kind != "tried" or not any(understand(text).argument for text in texts)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"body": "Log Helper: help", "m.mentions": {"user_ids": ["@ts:example.org"]}}, ("help", True)),
        ({"body": "Log Helper help", "m.mentions": {"user_ids": ["@ts:example.org"]}}, ("help", True)),
        ({"body": "@ts:example.org: help"}, ("help", True)),
        ({"body": "[Log Helper](https://matrix.to/#/@ts:example.org) help"}, ("help", True)),
        ({"body": "@ts help"}, ("help", True)),
        ({"body": "ts, help"}, ("help", True)),
        ({"body": "Log Helper help"}, ("help", True)),
        ({"body": "Log Helper\nhelp"}, ("help", True)),
        ({"body": "hey Log Helper, help"}, ("help", True)),
        ({"body": "hi @ts:example.org help"}, ("help", True)),
        ({"body": "what is this @ts"}, ("what is this", True)),
        ({"body": "ask the Log Helper"}, ("ask the Log Helper", False)),
        ({"body": "@ts:other.org help"}, ("@ts:other.org help", False)),
        ({"body": "/troubleshoot"}, ("", True)),
        ({"body": "ts is a bot"}, ("ts is a bot", False)),
        ({"body": "@ts:example.org.uk help"}, ("@ts:example.org.uk help", False)),
        ({"body": "> <@ts:example.org> a\n\nb", "m.relates_to": {"m.in_reply_to": {"event_id": "$a"}}}, ("b", False)),
        ({"msgtype": "m.file", "body": "ts: look", "filename": "a.log"}, ("look", True)),
    ],
)
def test_matrix_mentions(content, expected):
    assert without_mention(content, "@ts:example.org", "Log Helper") == expected


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.outside_code, self._in_code = set(), "", False
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self._in_code = tag == "code"

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        self.outside_code += " " if self._in_code else data


PIECES = "@room @channel <!here> <@U1> </code> <a> <img> ``` * _ & &lt; https://a.example www.example.org \n \x1b ( x"


@given(st.lists(st.sampled_from([*PIECES.split(" "), " "]), min_size=1).map("".join))
def test_text_from_a_log_stays_text(text):
    reply = (prose(f"x{text}", bold=True), listing(text))
    content, message = notice(reply), payload(reply, "id")
    page = Page(content["formatted_body"])
    assert page.tags <= {"p", "strong", "code", "pre"}
    assert "example" not in page.outside_code
    assert "https://" not in content["body"] and "\x1b" not in content["body"]
    assert not {"@room", "@channel"} & set(f"{content['body']} {message['text']}".split())
    assert "<" not in message["text"]
    elements = [element for part in message["blocks"][0]["elements"] for element in part["elements"]]
    assert all(element["type"] == "text" and element["text"] for element in elements)


def test_only_web_addresses_become_links():
    assert plain((link("a", "https://example.org/a"), link("b", "file:///mail/b"))) == "a (https://example.org/a)\nb"
