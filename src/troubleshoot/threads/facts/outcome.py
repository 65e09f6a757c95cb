"""Who reported a problem, and how it ended."""

from __future__ import annotations

import itertools
import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from troubleshoot.knowledge.model import Outcome
from troubleshoot.threads.facts import cues
from troubleshoot.threads.facts.posts import Post, sentences

_LONGEST_PASSAGE = 600
_LONGEST_SENTENCE = 600
_MOST_BLOCKS = 40
_LONGEST_GREETING = 3
_SHORTEST_ANSWER = 4
_LONGEST_REMARK = 60
_LONGEST_CLAUSE = 80
_CLAUSE_END = re.compile(r"[.,;:?!]\s|\n| as | but ")


class Ending(NamedTuple):
    problem: bool
    #: The reporter's posts, the report first.
    reports: tuple[Post, ...]
    outcome: Outcome
    fix_message: str | None
    passage: str
    #: The post that says that it works.
    confirmation: Post | None = None


def how_it_ended(subjects: Sequence[str], posts: Sequence[Post], with_errors: Container[int]) -> Ending:
    """`with_errors` are the positions of the posts that hold an error message."""
    subjects = [subject.lower() for subject in subjects]
    position = _report_position(subjects[0], posts, with_errors)
    start = position or 0
    first, *later = posts[start:]
    own = [post for post in later if post.author and post.author == first.author]
    replies = [post for post in later if post not in own and not _is_a_remark(post)]
    confirmation = _confirmation(first, own) or _declaration(subjects, posts[start:], own)
    # Who says that the problem is solved has had one.
    problem = position is not None or any(_claims(each, post) for each in (cues.OWN_FIX, cues.SOLVED) for post in own)
    if problem and confirmation:
        fix = _fix(confirmation, posts[start : posts.index(confirmation)], replies)
        return Ending(problem, (first, *own), "solved", fix.message_id, _passage(fix), confirmation)
    if not replies:
        return Ending(problem, (first, *own), "open", None, "")
    advice = next((post for post in replies if cues.ACTION.search(post.lower_prose)), replies[0])
    return Ending(problem, (first, *own), "answered", None, _passage(advice))


def _report_position(subject: str, posts: Sequence[Post], with_errors: Container[int]) -> int | None:
    """The first post, or someone else's reply to an announcement or a question that brings an error of its own."""
    first = next((number for number, post in enumerate(posts) if post.lines), 0)
    opening = posts[first]
    is_troubled = first in with_errors or cues.TROUBLED_SUBJECT.search(subject) or _complains(opening.lower_prose)
    if is_troubled and not cues.ANNOUNCEMENT.search(subject):
        return first if opening.depth else 0  # the first message may have been scrubbed
    for number, post in enumerate(posts):
        is_first_poster = post.author == posts[0].author
        if number in with_errors and (is_first_poster or _complains(post.lower_prose)):
            return 0 if is_first_poster else number
    return None


def _complains(prose: str) -> bool:
    lead_ins = (
        prose[max(found.start() - _LONGEST_CLAUSE, 0) : found.start()] for found in cues.COMPLAINT.finditer(prose)
    )
    return not all(cues.NOT_A_COMPLAINT.search(_CLAUSE_END.split(each)[-1]) for each in lead_ins)


def _is_a_remark(post: Post) -> bool:
    """A scrubbed reply has no lines, and still counts as an answer."""
    is_me_too = post.words < _LONGEST_REMARK and cues.ME_TOO.search(post.lower_prose) is not None
    return is_me_too or 0 < post.words < _SHORTEST_ANSWER


def _confirmation(first: Post, own: Sequence[Post]) -> Post | None:
    """The reporter's first word that it works, unless their last one takes it back."""
    for post in own:
        is_sure = _claims(cues.OWN_FIX, post) or _claims(cues.SOLVED, post)
        works = _claims(cues.WORKS_NOW, post) or (cues.RELIEF.search(post.lower_prose) and _claims(cues.WORKS, post))
        doubts = (own[-1],) if is_sure else (post, own[-1])
        is_taken_back = any(cues.STILL_BROKEN.search(each.lower_prose) for each in doubts)
        if (is_sure and post is own[-1]) or ((is_sure or works) and not is_taken_back):
            return post
    return first if not own and _tells_its_own_fix(first) else None


def _tells_its_own_fix(report: Post) -> bool:
    """A question often starts with a fault that was overcome, and goes on to the one that was not."""
    claim = next((each for each in (cues.OWN_FIX, cues.SOLVED) if _claims(each, report)), None)
    if not claim or cues.ASKS_FOR_HELP.search(report.lower_prose):
        return False
    return not cues.NEXT_TROUBLE.search(claim.split(report.lower_prose)[-1])


def _declaration(subjects: Sequence[str], posts: Sequence[Post], own: Sequence[Post]) -> Post | None:
    """A subject that says 'solved', or a new thread that quotes an old report and gives its fix."""
    opening = next((post for post in posts if not post.depth), posts[0])
    if any(map(cues.SOLVED_SUBJECT.search, subjects)):
        return own[-1] if own and not cues.SOLVED_SUBJECT.search(subjects[0]) else opening
    return opening if opening is not posts[0] and _claims(cues.OWN_FIX, opening) else None


def _claims(phrases: re.Pattern[str], post: Post) -> bool:
    """Not in a wish, a denial or a question, and not for some cases only."""
    return phrases.search(post.lower_prose) is not None and any(
        not cues.DOUBT_BEFORE.search(re.split(r"[,;:]| - | and ", sentence[: found.start()])[-1] + found[0])
        and not cues.LIMIT_AFTER.search(sentence[found.end() :])
        for sentence in (each[:_LONGEST_SENTENCE] for each in sentences(post.lower_prose))
        for found in phrases.finditer(sentence)
    )


def _fix(confirmation: Post, earlier: Sequence[Post], replies: Sequence[Post]) -> Post:
    """The reply that the reporter followed, unless they found the fix themselves."""
    candidates = [post for post in earlier if post in replies and post.lines]
    tells_how = cues.ACTION.search(confirmation.lower_prose) or any(line.label != "text" for line in confirmation.lines)
    is_their_own = cues.OWN_FIX.search(confirmation.lower_prose) or (
        tells_how and not cues.CREDIT.search(confirmation.lower_prose)
    )
    if not candidates or is_their_own:
        return confirmation
    echoed = _telling_words(confirmation) - _telling_words(earlier[0])
    return max(reversed(candidates), key=lambda post: len(echoed & _telling_words(post)))


def _telling_words(post: Post) -> set[str]:
    return {word for line in post.lines for word in re.findall(r"[\w./=-]{6,}\w", line.text.lower())}


def _passage(post: Post) -> str:
    """From the paragraph that says most about what to do, with the commands that follow it."""
    blocks = []
    for is_paragraph, lines in itertools.groupby(post.lines, lambda line: line.label == "text" and bool(line.text)):
        texts = [line.text.strip() for line in lines if line.text]
        blocks += [" ".join(texts)] if is_paragraph else texts
    if blocks[1:] and len(blocks[0].split()) <= _LONGEST_GREETING:
        del blocks[0]

    def worth(number: int) -> int:
        text = blocks[number].lower()
        return min(len(cues.ACTION.findall(text)), 2) + 3 * bool(cues.OWN_FIX.search(text))

    passage = "\n".join(blocks[max(range(len(blocks))[:_MOST_BLOCKS], key=worth, default=0) :][:8])
    return passage if len(passage) <= _LONGEST_PASSAGE else passage[:_LONGEST_PASSAGE].rsplit(None, 1)[0] + " ..."
