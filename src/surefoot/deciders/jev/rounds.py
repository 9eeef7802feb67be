"""More options than one question should hold: groups, whose best few go on to the next round."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.answers import Answer, Question, ranked
from surefoot.deciders.prompting.lines import size

T = TypeVar("T")
Send = Callable[[object, Mapping[str, Question]], dict[str, Answer]]
Wording = Callable[[Mapping[str, str]], Question]  # makes the question, given its options
Rated = list[tuple[str, float]]  # keys of options with their probabilities, best first

_KEY_BYTES = 9


class Limits(NamedTuple):
    most_options: int
    step_bytes: int = ask.STEP_BYTES
    request_bytes: int = ask.REQUEST_BYTES


class Round:
    """One question over many options. Its groups share one request."""

    def __init__(self, name: str, wording: Wording, options: Mapping[str, str], each_group: int) -> None:
        listed = list(options.items())
        groups = [dict(listed[at : at + each_group]) for at in range(0, len(listed), each_group)]
        self.questions = {
            f"{name}_{at}" if groups[1:] else name: wording(each) for at, each in enumerate(groups)
        }
        self._best_few = max(1, min(ask.BEST_OF_GROUP, each_group // 2))

    def survivors(self, answers: Mapping[str, Answer]) -> Rated:
        """The best few of each group that did not clearly choose none."""
        found: Rated = []
        for name in self.questions:
            if answers[name]["probabilities"].get(ask.NONE, 0) < ask.YES:
                found += [pair for pair in ranked(answers[name]) if pair[0] != ask.NONE][: self._best_few]
        return sorted(found, key=lambda pair: -pair[1])


def sole(rated: Rated) -> Rated:
    """The one option that beat "none" clearly while no other came near: a final would only repeat that."""
    contenders = [pair for pair in rated if pair[1] > ask.NO]
    return contenders if len(contenders) == 1 and contenders[0][1] >= ask.SURE else []


def room_for_options(room: int, wording: Wording, each_group: int, option_bytes: float) -> int:
    """What is left of a request's room once each group has paid for the wording of its question."""
    overhead = (size(wording({})) + 16) / each_group
    return int(room * option_bytes / (option_bytes + overhead))


@dataclass
class Picker:
    """Has Jev pick one of any number of options, in as few requests as they fit in."""

    send: Send
    state: Mapping[str, Any]
    limits: Limits
    along: dict[str, Question] = field(default_factory=dict)  # these go with the next request
    answers: dict[str, Answer] = field(default_factory=dict)

    def pick(self, name: str, wording: Wording, options: Iterable[tuple[str, T]]) -> tuple[T, float] | None:
        """`options` pair words with their meaning, likeliest first. Later ones are sent only if need be."""
        best = None
        for page in self._pages(wording, options):
            keyed = {f"t{at}": option for at, option in enumerate(page, 1)}
            for key, chance in self._winner(name, wording, {key: words for key, (words, _) in keyed.items()}):
                best = best if best and best[1] >= chance else (keyed[key][1], chance)
            if best and best[1] >= ask.SURE:
                break
        return best

    def _pages(self, wording: Wording, options: Iterable[tuple[str, T]]) -> Iterator[Sequence[tuple[str, T]]]:
        overhead = (size(wording({})) + 16) / (self.limits.most_options - 1) + _KEY_BYTES
        whole = self.limits.request_bytes - size([self.state, self.along])
        # The state and any one question must fit in half of a request.
        most = max(whole - self.limits.request_bytes // 2, self.limits.step_bytes // 2)
        room: float = min(2 * ask.FOLLOW_UP_BYTES, most)
        page: list[tuple[str, T]] = []
        for option in options:
            cost = size(option[0]) + overhead
            if page and cost > room:
                yield page
                page, room = [], most
            page.append(option)
            room -= cost
        if page:
            yield page

    def _winner(self, name: str, wording: Wording, options: Mapping[str, str]) -> Rated:
        asked = Round(name, wording, options, self.limits.most_options - 1)
        answers = self.send(self.state, asked.questions | self.along)
        self.answers |= {each: answers[each] for each in self.along}
        self.along = {}
        if name in asked.questions:
            return [pair for pair in ranked(answers[name])[:1] if pair[0] != ask.NONE]
        rated = asked.survivors(answers)
        if not rated or sole(rated):
            return sole(rated)
        return self._winner(name, wording, {key: options[key] for key, _ in rated[: len(options) - 1]})
