"""Reading an instruction as steps. It is taken only if it parses from its first word to its last."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from surefoot.core.step import Do, Scope, Step, Target
from surefoot.core.task import Input
from surefoot.steps.printing import show
from surefoot.steps.rules import Matches, Slots, match, matches_at
from surefoot.steps.statements import statement_in
from surefoot.steps.terminals import Words

_MOST_TIMES = 100


class Written(NamedTuple):
    """A step, and the words that it was read from."""

    step: Step
    text: str
    start: int  # in the instruction


class Parse(NamedTuple):
    steps: tuple[Written, ...] = ()  # none if any of it is no step
    unread: str = ""  # then, the instruction from where it stops being steps
    is_chain: bool = False  # it gives labels alone: "A > B > C"


def parse(
    instruction: str,
    inputs: Sequence[Input] = (),
    is_on_screen: Callable[[str], bool] | None = None,
    *,
    among_steps: bool = False,
    in_chain: bool = False,
) -> Parse:
    """`among_steps`, a statement is an assertion. `in_chain`, it is what is left of "A > B > C"."""
    words = Words(instruction.rstrip(), inputs, is_on_screen)
    reading = _Reading(words)
    steps = () if in_chain else reading.whole(_step, lambda at: match("then", words, at))
    if not steps and (in_chain or any(token[:2] == ("mark", ">") for token in words.tokens)):
        if chain := reading.whole(_link, reading.chevron):
            return Parse(chain, is_chain=True)
    if not steps and among_steps and words.tokens and (span := statement_in(words)):
        steps = (Written(Step(Do.EXPECT, text=words.written(*span)), words.text, 0),)
    is_cut = not steps and reading.farthest < len(words.tokens)
    return Parse(steps, words.text[words.tokens[reading.farthest].start :] if is_cut else "")


def is_quoted(step: Step) -> bool:
    """Whether it names everything in quotes, so that no screen could have it read another way."""
    targets = [each for each in (step.target, step.destination) if each]
    return step.quoted and all(each.quoted and (each.scope is None or each.scope.quoted) for each in targets)


def _step(words: Words, at: int) -> Matches:
    return match("step", words, at)


def _link(words: Words, at: int) -> Matches:
    yield from match("link", words, at)
    yield from match("step", words, at)


class _Reading:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.farthest = 0  # the first token that no step has accounted for

    def chevron(self, at: int) -> Matches:
        if self._words.tokens[at][:2] == ("mark", ">"):
            yield at + 1, {}

    def whole(
        self, step: Callable[[Words, int], Matches], joint: Callable[[int], Matches]
    ) -> tuple[Written, ...]:
        """A depth-first search, with a stack of its own since an instruction may hold a thousand steps."""
        words, count = self._words, len(self._words.tokens)

        def ways(at: int, *, is_first: bool) -> Iterator[tuple[int, list[Written]]]:
            words.is_first_step = is_first
            for end, slots in step(words, at):
                if written := self._written(slots, at, end):
                    if any(last == count for last, _ in match("ending", words, end)):
                        yield count, written
                    elif matches_at("then", words, end) or end > self.farthest:
                        self.farthest = max(self.farthest, end)
                    yield from ((following, written) for following, _ in joint(end) if following < count)
                words.is_first_step = is_first  # a later step may have been tried meanwhile

        start = next(match("opening", words, 0))[0]
        stack, tried = [ways(start, is_first=True)], {start}
        path: list[list[Written]] = []
        while stack:
            at, written = next(stack[-1], (None, []))
            del path[len(stack) - 1 :]
            if at is None:
                stack.pop()
            elif at == count:
                return tuple(each for some in (*path, written) for each in some)
            elif at not in tried:
                tried.add(at)
                self.farthest = max(self.farthest, at)
                path.append(written)
                stack.append(ways(at, is_first=False))
        return ()

    def _written(self, slots: Slots, start: int, end: int) -> list[Written]:
        times, words = int(slots.get("times", 1)), self._words
        if "more" in slots:
            return [Written(step, show(step), words.tokens[start].start) for step in _ticks(slots)]
        written = Written(_built(slots), words.written(start, end), words.tokens[start].start)
        return [written] * times if times <= _MOST_TIMES else []


def _ticks(slots: Slots) -> list[Step]:
    """One step for each box of `tick "A", "B" and "C"`."""
    do, boxes = Do(slots["do"]), [Target(slots["name"])]
    while slots := slots.get("more", {}):
        boxes.append(Target(slots["name"]))
    steps = [Step(do, boxes[0], together=tuple(boxes[1:])), *(Step(do, each) for each in boxes[1:])]
    return steps if all(each.name.strip() for each in boxes) else []


def _built(slots: Slots) -> Step:
    do, text = Do(slots["do"]), slots.get("text", "")
    option = text if isinstance(text, dict) else {"name": text}
    return Step(
        do,
        _target(slots.get("target")),
        option["name"],
        slots.get("old", ""),
        slots.get("key", ""),
        slots.get("direction", "down"),
        "to_end" in slots,
        _target(slots.get("destination")),
        slots.get("seconds", 0.0),
        option.get("quoted", True),
    )


def _target(slots: Slots | None) -> Target | None:
    if slots is None:
        return None
    holder = slots.get("scope")
    scope = holder and Scope(
        holder.get("name", ""), holder.get("kind", ""), _nth(holder), "quoted" not in holder
    )
    name, kind = slots.get("name", ""), slots.get("kind", "")
    return Target(name, kind, _nth(slots), scope, slots.get("by", "name"), "quoted" not in slots)


def _nth(slots: Slots) -> int | None:
    place = int(slots.get("nth", 0))
    return place - (place > 0) if place else None
