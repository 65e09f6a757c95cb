"""`explain ID` and `search TEXT`."""

from __future__ import annotations

from collections.abc import Iterator

from troubleshoot.bot.answers import fixes, further_reading, rule_list, steps, threads
from troubleshoot.bot.reply import Block, code, marked, prose
from troubleshoot.intake import Text
from troubleshoot.knowledge.articles import read_sections
from troubleshoot.knowledge.model import Knowledge, Rule, Step
from troubleshoot.knowledge.search import search as search_words
from troubleshoot.knowledge.template import fill
from troubleshoot.pipeline import Observation, state
from troubleshoot.report.model import Action
from troubleshoot.threads.citing import similar_threads

_MOST_RESULTS = 5
_MOST_FIXES = 5


def explain(knowledge: Knowledge, wanted: str) -> Iterator[Block]:
    rules = knowledge["rules"]
    named = [rules[each] for each in rules if wanted.lower() in (each, each.partition("/")[2])]
    if len(named) == 1:
        yield from _article(named[0], knowledge)
    elif nearest := (named or search_words(knowledge, wanted))[:_MOST_RESULTS]:
        yield prose("No diagnosis has just that id. Did you mean one of these?")
        yield from rule_list(nearest)
    else:
        yield marked("No diagnosis has that id. `search TEXT` finds one by words or by an error line.")


def _article(rule: Rule, knowledge: Knowledge) -> Iterator[Block]:
    yield prose(rule["heading"], bold=True)
    yield marked(" ".join(read_sections(rule)["Cause"].partition("\n\n")[0].split()))
    yield from steps("Confirm", _actions(rule["checks"][:1]))
    yield from fixes(_actions(rule["fixes"][:_MOST_FIXES]))
    whole = code(f"troubleshoot explain {rule['id']}")
    yield (*prose("The whole article, in a terminal: "), *whole, *further_reading(rule, knowledge))


def _actions(templates: list[Step]) -> list[Action]:
    return [Action(fill(step["text"], {}), fill(step["command"], {}), step["who"]) for step in templates]


def search(knowledge: Knowledge, store: str | None, text: str) -> Iterator[Block]:
    fired = Observation(knowledge, [Text(text)]).report(state(knowledge, {}, ())).findings
    found = {rule["id"]: rule for rule in [*(knowledge["rules"][f.id] for f in fired), *search_words(knowledge, text)]}
    if found:
        yield marked("The nearest diagnoses; `explain ID` tells more:")
        yield from rule_list(list(found.values())[:_MOST_RESULTS])
    else:
        yield prose("No diagnosis matches. Try fewer words, or the message without its paths and numbers.")
    yield from threads("Similar thread: ", similar_threads(knowledge, store, text))
