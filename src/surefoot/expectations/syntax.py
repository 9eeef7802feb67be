"""Reading a criterion by steps/expectations.txt. It is taken only if all of it parses."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from math import inf
from typing import NamedTuple

from surefoot.checks.criteria import read_criterion
from surefoot.checks.judging import is_understood
from surefoot.checks.matching import has_words
from surefoot.checks.quantities import compare, read_quantity
from surefoot.core.errors import UsageError
from surefoot.language.templates import fill
from surefoot.language.text import fold
from surefoot.steps.rules import Matches, Slots, match
from surefoot.steps.terminals import Words
from surefoot.steps.tokens import Token

_METHODS = ("get", "post", "put", "patch", "delete", "head", "options")
_SIGNS = {"over": {1}, "under": {-1}, "least": {0, 1}, "most": {-1, 0}}
_MOST_TOKENS = 600  # the rules for lists call themselves once an item
# Every form has one of these, so that other criteria are spared the grammar.
_MAY_BE_ONE = re.compile(
    "cell|row|column|table|pattern|exactly|request|download|[格行列表]|模式|正好|请求|下载"
)


class Malformed(UsageError):
    """It is in the syntax, but no screen could be judged by it."""


class _Words(Words):
    def _figure(self, token: Token, at: int) -> Matches:
        if token.kind == "quoted" or re.fullmatch(r"-?\d+(?:\.\d+)?", token.text):
            yield at + 1, {"value": token.text}

    def _whole(self, token: Token, at: int) -> Matches:
        if token.kind == "word" and re.fullmatch(r"[0-9]{1,6}", token.text):
            yield at + 1, {"value": int(token.text)}
        elif token.kind == "word" and token.text == "one":
            yield at + 1, {"value": 1}
        else:
            yield from self._count(token, at)

    def _method(self, token: Token, at: int) -> Matches:
        if token.kind == "word" and token.text in _METHODS:
            yield at + 1, {"value": token.text.upper()}

    def _place(self, token: Token, at: int) -> Matches:
        if token.kind == "quoted":
            yield at + 1, {"value": token.text}
        elif token.text.startswith(("/", "http://", "https://")):
            yield at + 1, {"value": self.written(at, at + 1)}


@lru_cache(maxsize=1024)
def read(criterion: str) -> tuple[Slots, ...]:
    """The expectations that it joins with "and". There are none unless all of it is in this syntax."""
    if not _MAY_BE_ONE.search(fold(criterion)):
        return ()
    words = _Words(criterion.rstrip())

    def from_here(at: int) -> tuple[Slots, ...]:
        for end, slots in match("expectation", words, at):
            if any(last == len(words.tokens) for last, _ in match("ending", words, end)):
                return (slots,)
            for following, _ in match("also", words, end):
                if rest := from_here(following):
                    return (slots, *rest)
        return ()

    return from_here(0) if len(words.tokens) <= _MOST_TOKENS else ()


def is_exact(criterion: str) -> bool:
    """Whether code can read it, in this syntax or by the older checks. Raises Malformed."""
    pending = list(found := read(criterion))
    while pending:
        slots = pending.pop()
        pending += (each for each in slots.values() if isinstance(each, dict))
        if "is" in slots and (slots["is"] == "pattern" or "{" not in slots.get("text", "")):
            Test.of(slots, {})
        if "address" in slots and not slots["address"].startswith("{"):
            require_address(slots["address"])
    return bool(found) or is_understood(read_criterion(criterion))


def require_address(address: str) -> str:
    if not address.startswith(("/", "*", "http://", "https://")):
        raise Malformed(f'"{address}" is no address of a request; begin it with /, * or http.')
    return address


def listed(slots: Slots | None) -> list[Slots]:
    """The items of a rule that calls itself."""
    return [slots["first"], *listed(slots.get("rest"))] if slots else []


class Amount(NamedTuple):
    low: float
    high: float

    @classmethod
    def of(cls, slots: Slots) -> Amount:
        count = int(slots["count"])
        ranges = {
            "over": (count + 1, inf),
            "under": (0, count - 1),
            "least": (count, inf),
            "most": (0, count),
        }
        return cls(*ranges.get(slots.get("bound", ""), (count, count)))


class Test(NamedTuple):
    """What a cell's or a value's text must be like."""

    kind: str
    text: str
    bound: str
    is_negated: bool
    pattern: re.Pattern[str] | None = None

    @classmethod
    def of(cls, slots: Slots, values: Mapping[str, str]) -> Test:
        written = slots.get("text", "")
        test = cls(slots["is"], fill(written, values), slots.get("bound", ""), "not" in slots)
        if test.kind == "figure" and read_quantity(test.text) is None:
            raise Malformed(f'"{written}" is no figure or date to compare with; write one such as 12.5.')
        if test.kind == "part" and not test.text.strip():
            raise Malformed("Any text contains an empty one; give the words to look for.")
        if test.kind != "pattern":
            return test
        try:
            pattern = re.compile(fill(written, {name: re.escape(each) for name, each in values.items()}))
        except (re.error, OverflowError) as error:
            cause = getattr(error, "msg", error)
            raise Malformed(f'"{written}" is no regular expression ({cause}); correct it.') from None
        return test._replace(pattern=pattern)

    def __call__(self, shown: str) -> bool | None:
        """None if that depends on a convention, or the text is no figure."""
        holds = self._holds(shown)
        return None if holds is None else holds != self.is_negated

    def _holds(self, shown: str) -> bool | None:
        if self.pattern:
            return self.pattern.fullmatch(" ".join(shown.split())) is not None
        if self.kind == "part":
            return has_words(shown, self.text)
        if self.kind != "figure":
            return fold(shown) == fold(self.text)
        figure, wanted = read_quantity(shown), read_quantity(self.text)
        signs = compare(figure, wanted) if figure and wanted else {-1, 0, 1}
        return True if signs <= _SIGNS[self.bound] else None if signs & _SIGNS[self.bound] else False
