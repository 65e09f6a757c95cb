"""Decide what, if anything, to say to one message."""

from __future__ import annotations

from dataclasses import replace

from troubleshoot.bot import phrases
from troubleshoot.bot.case import Case, Diagnose, Explain, Outcome, Search, Task, Verdict
from troubleshoot.bot.conversations import Conversation
from troubleshoot.bot.downloads import Downloads
from troubleshoot.bot.intents import Intent, understand
from troubleshoot.bot.messages import Message, Refusal
from troubleshoot.bot.reply import Paragraph, Reply, marked
from troubleshoot.bot.settings import Settings
from troubleshoot.bot.votes import Votes
from troubleshoot.bot.workers import Workers


class Dialogue:
    """Each method returns the reply, which is empty for silence, and updates the conversation."""

    def __init__(self, settings: Settings, workers: Workers, votes: Votes) -> None:
        self._settings = settings
        self._workers = workers
        self._votes = votes
        self._downloads = Downloads(settings.most_megabytes)

    async def answer(self, message: Message, intent: Intent, conversation: Conversation) -> Reply:
        """To someone who is talking with the bot."""
        verdict = conversation.verdict
        match intent.kind:
            case "help":
                is_greeting_to_others = intent.argument and not message.addressed
                return () if is_greeting_to_others else self._help(message)
            case "thanks":
                return (marked(phrases.THANKS),) if message.addressed else ()
            case "search" if intent.argument:
                return await self._look_up(Search(intent.argument), message)
            case "search":
                return (marked(phrases.SEARCH_USAGE),)
            case "explain" if wanted := intent.argument or (verdict and verdict.leader):
                return await self._look_up(Explain(wanted), message)
            case "explain" if verdict or not message.parent:
                return (marked(phrases.EXPLAIN_USAGE),)
            case "job":
                return await self._job(message, intent.argument, conversation)
            case "thumb" if verdict:
                self._votes.cast(message.room, conversation.answer, message.sender, intent.argument)
                return (marked(phrases.VOTED),) if message.addressed else ()
            case "yes" | "no" | "unsure" | "tried" | "thumb" if (
                intent.follows_an_answer and not verdict and not message.attachments
            ):
                return (marked(phrases.FORGOTTEN),) if message.addressed else ()
        return await self._diagnose(message, intent, conversation)

    async def volunteer(self, message: Message, intent: Intent, conversation: Conversation) -> Reply:
        """Unasked, it speaks only of a new cause that it is sure of, and keeps nothing otherwise."""
        case, _ = await self._take_in(message, intent, conversation.case)
        if case == conversation.case:
            return ()
        outcome = await self._examine(message, case, conversation)
        verdict, before = outcome.verdict or Verdict(), conversation.verdict or Verdict()
        if verdict.confidence != "high" or (verdict.leader, verdict.confidence) == (before.leader, before.confidence):
            return ()
        conversation.case, conversation.verdict = case, verdict
        conversation.people.add(message.sender)
        return _with_warning(outcome)

    def _help(self, message: Message) -> Reply:
        return phrases.help_reply(self._settings.jobs is not None, self._settings.most_megabytes, message.command)

    async def _look_up(self, task: Task, message: Message) -> Reply:
        return _with_warning(await self._workers.run(task, message.sender))

    async def _job(self, message: Message, job_id: str, conversation: Conversation) -> Reply:
        if not self._settings.jobs:
            raise Refusal(phrases.JOBS_OFF)
        if not job_id:
            raise Refusal(phrases.JOB_USAGE)
        if not message.private:
            raise Refusal(phrases.JOB_IN_PRIVATE)
        if not (request := self._settings.jobs.request(message.sender, job_id)):
            raise Refusal(phrases.JOB_DENIED)
        case = Case(job=request) if conversation.case.job else replace(conversation.case, job=request)
        outcome = await self._workers.run(Diagnose(case, command=message.command), message.sender)
        conversation.case, conversation.verdict = case, outcome.verdict
        return outcome.reply

    async def _diagnose(self, message: Message, intent: Intent, conversation: Conversation) -> Reply:
        before = conversation.verdict
        case, refusals = conversation.case, list[Paragraph]()
        if not before and message.addressed and message.parent and (parent := await message.parent()):
            case, refusals = await self._take_in(parent, understand(parent.text), case)
            conversation.people.add(parent.sender)
        case, more_refusals = await self._take_in(message, intent, case)
        refusals += more_refusals
        if not case.sources and not case.job:
            return tuple(refusals) or self._help(message)
        informed = _with_answer(case, intent, before) if before else case
        remedy = intent.argument if intent.kind == "tried" else ""
        outcome = await self._examine(message, informed, conversation, remedy)
        conversation.case = replace(informed, tried=informed.tried + outcome.tried)
        conversation.verdict = outcome.verdict
        # People also talk to each other in the thread. And beside a refused file, the words alone mean little.
        is_chatter = intent.is_remark and not (message.addressed or message.attachments or remedy or informed != case)
        if not outcome.is_news and (is_chatter or refusals):
            outcome = replace(outcome, reply=())
        return (*_with_warning(outcome), *refusals)

    async def _take_in(self, message: Message, intent: Intent, case: Case) -> tuple[Case, list[Paragraph]]:
        uploads, refusals = await self._downloads.fetch(message.attachments, message.sender, case.size)
        return case.with_more([intent.words, *intent.blocks], uploads), refusals

    async def _examine(self, message: Message, case: Case, conversation: Conversation, remedy: str = "") -> Outcome:
        fresh = frozenset(source.name for source in case.sources if source not in conversation.case.sources)
        task = Diagnose(case, fresh, conversation.verdict, remedy, message.command)
        return await self._workers.run(task, message.sender)


def _with_answer(case: Case, intent: Intent, before: Verdict) -> Case:
    if intent.kind in ("yes", "no", "unsure") and before.question:
        return replace(case, answers=(*case.answers, (before.question, "" if intent.kind == "unsure" else intent.kind)))
    if intent.kind == "tried" and not intent.argument and before.leader:
        return replace(case, tried=(*case.tried, before.leader))
    return case


def _with_warning(outcome: Outcome) -> Reply:
    return (phrases.SECRET, *outcome.reply) if outcome.has_secret else outcome.reply
