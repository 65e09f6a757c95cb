"""Label each line of a message. Nothing is deleted: a question may survive only as a quote."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from troubleshoot.threads.facts import shapes

Label = Literal["text", "quote", "signature", "command", "output"]
_LONGEST_SIGNATURE = 14
_LONGEST_LINE = 2000


class Line(NamedTuple):
    label: Label
    text: str


def label_lines(texts: Sequence[str], was_said: Callable[[str], bool] = lambda _: False) -> list[Line]:
    """`was_said` tells whether a line occurs in an earlier message of the thread."""
    texts = [_mended(text[:_LONGEST_LINE].rstrip()) for text in texts]
    end = earlier_mail_start(texts)
    labels = _quotes(texts[:end], was_said)
    _mark_signatures(texts, labels)
    _mark_own(texts, labels)
    return [Line(label or "quote", text) for label, text in itertools.zip_longest(labels, texts)]


def _mended(text: str) -> str:
    """Pipermail's text has '?' for each no-break space of an indentation."""
    return text.lstrip("? ").rjust(len(text)).rstrip() if "?" in text[:2] and text[0] in "? " else text


def earlier_mail_start(texts: Sequence[str]) -> int:
    """Where a mail that is quoted whole, without marks, begins; the end if none does."""
    for number, text in enumerate(texts):
        if not text or text[0] == ">" or not (":" in text or "--" in text):
            continue
        if shapes.EARLIER_MAIL.match(text) or (
            shapes.SENDER.match(text)
            and sum(bool(shapes.HEADER.match(each)) for each in texts[number : number + 6]) >= 3
        ):
            return number
    return len(texts)


def _quotes(texts: Sequence[str], was_said: Callable[[str], bool]) -> list[Label | None]:
    """Settles the attributions, and each run of lines that start with '>' or '|'."""
    labels: list[Label | None] = []
    attributed = announced = error_follows = False
    for is_marked, group in itertools.groupby(texts, shapes.is_marked):
        run = list(group)
        if is_marked:
            following = texts[len(labels) + len(run) : len(labels) + len(run) + 1]
            label = "quote" if announced else _marked_run(run, "".join(following), attributed, was_said)
            if label == "quote" and error_follows and not (announced or any(map(was_said, run))):
                label = "output"  # some people set off what they paste with quote marks
            labels += [label] * len(run)
            announced = error_follows = False
            continue
        for text in run:
            is_attribution = shapes.is_attribution(text)
            if is_attribution and labels and shapes.ATTRIBUTION_START.match(texts[len(labels) - 1]):
                labels[-1] = "quote"
            is_spill = len(run) == 1 and labels[-1:] == ["quote"] and was_said(text)  # a mailer wrapped a quoted line
            labels.append("quote" if is_attribution or is_spill else None)
            attributed |= is_attribution
            announced = is_attribution or (announced and not text)
            error_follows = shapes.announces_output(text) and not attributed if text else error_follows
    return labels


def _marked_run(run: list[str], following: str, attributed: bool, was_said: Callable[[str], bool]) -> Label:
    """A leading '>' is also the prompt of R and of some shells, and '|' draws tables."""
    bare = [text for text in map(shapes.unmarked, run) if text.strip()]
    repeated = any(map(was_said, bare))
    if run[0].lstrip().startswith("|"):
        return "quote" if attributed or repeated else "output"
    if any(map(shapes.is_attribution, bare[:3])):
        return "quote"
    commands = sum(shapes.is_code(text.removeprefix(">> ")) for text in bare)
    if not bare or 2 * commands < len(bare):
        return "quote"
    has_output = bool(following) and not shapes.is_prose(following)
    return "command" if has_output or not (repeated or attributed) else "quote"


def _mark_signatures(texts: Sequence[str], labels: list[Label | None]) -> None:
    for is_open, group in itertools.groupby(range(len(labels)), lambda number: labels[number] is None):
        numbers = list(group)
        start = _signature_start([texts[number] for number in numbers]) if is_open else len(numbers)
        for number in numbers[start:]:
            labels[number] = "signature"


def _signature_start(texts: list[str]) -> int:
    """A signature is short and ends the sender's words. Dashes alone may frame an error instead."""
    end = next((number for number, text in enumerate(texts) if text and shapes.FOOTER.match(text)), len(texts))
    while 0 < end < len(texts) and (shapes.RULER.match(texts[end - 1]) or not texts[end - 1]):
        end -= 1
    filled = [number for number in range(end) if texts[number]][-_LONGEST_SIGNATURE:]
    for position, number in enumerate(filled):
        rest = [texts[each] for each in filled[position + 1 :]]
        signs_off = number > 0 and shapes.SIGN_OFF.match(texts[number]) and not any(map(shapes.is_prose, rest))
        may_start = signs_off or shapes.SIGNATURE_MARK.match(texts[number])
        if may_start and not any("rror" in text or shapes.PROMPT.match(text) for text in rest):
            return number
    is_card = len(filled) > 5 and all(len(texts[each].split()) < 5 and texts[each][0].isupper() for each in filled[-3:])
    return filled[-4] if is_card and shapes.RULER.match(texts[filled[-4]]) else end


def _mark_own(texts: Sequence[str], labels: list[Label | None]) -> None:
    """A line that shows no sign of its own is like the one above it."""
    above: Label = "text"
    in_box = announced = False
    for number, settled in enumerate(labels):
        text = texts[number]
        label: Label
        if settled:
            label = settled
        elif not text:
            label = "output" if in_box else "text"
        elif shapes.PROMPT.match(text) or (
            above == "command" and text.startswith("+ ") and _is_open(texts[number - 1])
        ):
            label = "command"
        elif shapes.RULER.match(text):
            label, in_box = "output", not in_box and len(text) > 60 and text in texts[number + 2 : number + 30]
        elif shapes.is_prose(text):
            is_pasted = in_box or announced or above in ("command", "output")
            label = "output" if is_pasted and not shapes.is_speech(text) else "text"
        elif above == "text" and _continues_a_sentence(texts[number - 1] if number else "", text):
            label = "text"
        else:
            label = "output"
        labels[number] = above = label
        announced = (label == "text" and shapes.announces_output(text)) if text else announced


def _is_open(command: str) -> bool:
    """R prompts with '+' for the rest of a command. A shell's trace starts with it too."""
    return command.startswith("+ ") or command.endswith(("{", "(", ","))


def _continues_a_sentence(above: str, text: str) -> bool:
    if shapes.is_machine_made(text):
        return False
    if not above:
        return len(text.split()) < 5 and text[0].isupper() and all(each.isalpha() or each in " ,.!'-" for each in text)
    return not above.endswith(":")
